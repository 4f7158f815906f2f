package judge

import "github.com/zaryclub/zary/engine"

// shots counts, of the 36 rolls, those that hit a blot and those that reach two, and sums the pips that they cost.
type shots struct{ rolls, twice, pips int }

// shotsOf packs what one roll adds to each count into one number, without a branch.
func shotsOf(hit points) int {
	return int(-hit>>31) | int(-(hit&(hit-1))>>31)<<8 | hit.highest()<<16
}

// shotsAt counts a side's shots at some blots. It is an estimate: it leaves out the rules of the other variants.
func shotsAt(blots points, me *side, open points) shots {
	if blots == 0 {
		return shots{}
	}
	const bar = points(1) << engine.Bar
	entering, from := int(me.stacks[engine.Bar]), me.held
	if me.stacks[engine.Waiting] > 0 {
		from |= bar
	}
	// first is where a die lands if it is played first, and then from where the other may go.
	var first, then [7]points
	sum := 0
	for die := 1; die <= 6; die++ {
		if first[die] = from >> die & open; entering == 0 {
			then[die] = first[die]
		} else if first[die] = bar >> die & open; first[die] != 0 && entering == 1 {
			then[die] = first[die] | from
		}
		reached := first[die]
		for steps := max(entering, 1); steps < 4 && reached != 0; steps++ {
			reached |= (reached | from) >> die & open
		}
		sum += shotsOf(reached & blots)
		for other := 1; other < die; other++ {
			sum += 2 * shotsOf((first[die]|first[other]|then[die]>>other|then[other]>>die)&blots)
		}
	}
	return shots{sum & 0xff, sum >> 8 & 0xff, sum >> 16}
}

// escape counts the rolls with which a checker can go the sum of both dice, and those of them that pass every block in its reach.
type escape struct{ moving, clear uint8 }

// escapes has an entry for each set of blocks on the twelve points ahead, the nearest being the highest bit.
var escapes = func() (table [1 << 12]escape) {
	for ahead := range points(len(table)) {
		blocked := func(pips int) bool { return ahead>>(12-pips)&1 != 0 }
		farthest := 12 - (ahead &^ below(4)).lowest() // of those within eight pips
		for roll := range 36 {
			a, b := roll/6+1, roll%6+1
			if blocked(a+b) || blocked(a) && blocked(b) {
				continue
			}
			if table[ahead].moving++; a+b > farthest {
				table[ahead].clear++
			}
		}
	}
	return table
}()

func escapesFrom(place int, blocks points) escape {
	return escapes[uint64(blocks)<<12>>(place&31)&(1<<12-1)]
}
