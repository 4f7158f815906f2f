package engine

const headPoint = 24

// state is a position in the course of a turn, with what its next step depends on.
// All places are by the mover's numbering.
type state struct {
	Position
	held  places // where the mover has checkers
	open  places // the points that he may land on
	blots places // those of them where he would hit
	head  int    // how many more checkers may leave the 24 point
	// leader is the opponent's place nearest to bearing off, by his numbering.
	leader   int
	readings readings
}

type step struct {
	from, to, die uint8
	hit           bool
}

// law is what binds the steps of one turn beyond the rules of short nardy.
type law struct {
	restriction *restriction
	noHitAndRun bool
}

func (b *Board) begin(p Position, dice Dice) (s state, l law) {
	d := b.definition()
	theirs := p.opponent.occupied()
	s = state{Position: p, held: p.mover.occupied(), head: Checkers, readings: noneHasHit}
	if d.chase {
		if s.open = allPoints &^ theirs.turned(); p.opponent.total() == Checkers {
			s.leader = theirs.lowest()
		}
	} else {
		s.open = allPoints &^ p.opponent.stacked().mirrored()
		s.blots = theirs.mirrored() & s.open
	}
	if d.head != nil {
		s.head = d.head(p, dice, b.rules)
	}
	if d.restriction != nil && d.restriction.binds(s, dice) {
		l.restriction = d.restriction
	}
	l.noHitAndRun = b.rules.NoHitAndRun && s.blots&home != 0
	return s, l
}

// sources are the places from which a die can be played, as far as the rules go
// that do not care about the order of steps. The law may still forbid some.
func (s *state) sources(die int) (from places) {
	die &= 7
	enters := s.open.has(Bar - die)
	if s.held.has(Bar) {
		if enters {
			return only(Bar)
		}
		return 0
	}
	from = s.held & (s.open << die) & allPoints
	switch {
	case s.held&^home == 0:
		if from |= s.held & only(die); s.held != 0 && s.held < only(die) {
			from |= only(s.held.highest())
		}
	case enters:
		from |= s.held & only(Waiting)
	}
	if s.head == 0 {
		from &^= only(headPoint)
	}
	return from
}

// move makes a step from one of the sources.
func (s *state) move(from, die int) step {
	to := max(min(from, Bar)-die, Off)
	if s.mover.remove(from); s.mover.at(from) == 0 {
		s.held &^= only(from)
	}
	if from == headPoint {
		s.head--
	}
	if to != Off {
		s.mover.add(to)
		s.held |= only(to)
	}
	hit := s.blots.has(to)
	if hit {
		s.blots &^= only(to)
		s.opponent.remove(Bar - to)
		s.opponent.add(Bar)
	}
	return newStep(from, to, die, hit)
}

func newStep(from, to, die int, hit bool) step {
	return step{from: uint8(from & 31), to: uint8(to & 31), die: uint8(die & 7), hit: hit}
}

// allows reports whether the law lets a step lead from before to after, and brings
// the readings of after up to date.
func (l law) allows(before, after *state, s step) bool {
	if l.noHitAndRun {
		if after.readings = before.readings.after(before, s); after.readings == 0 {
			return false
		}
	}
	return l.restriction == nil || !l.restriction.forbids(*before, *after, s)
}

// try makes a step under all the rules.
func (l law) try(before state, from, die int) (after state, s step, legal bool) {
	if !before.sources(die).has(from) {
		return before, s, false
	}
	after = before
	s = after.move(from, die)
	return after, s, l.allows(&before, &after, s)
}
