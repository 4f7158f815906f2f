package engine

// Step is one die played by one checker.
type Step struct {
	From int  `json:"from"` // a point, Bar or Waiting
	To   int  `json:"to"`   // a point or Off
	Die  int  `json:"die"`
	Hit  bool `json:"hit,omitempty"`
}

func (s step) public() Step {
	return Step{From: int(s.from), To: int(s.to), Die: int(s.die), Hit: s.hit}
}

// Play is a whole move: its steps, and the position after them.
type Play struct {
	after Position
	steps [4]step
	n     int
}

// Position is the position after the play, still seen by the one who made it.
func (p Play) Position() Position { return p.after }

// Len is the number of steps.
func (p Play) Len() int { return p.n }

// Steps are the steps, in an order in which they may be made.
func (p Play) Steps() []Step {
	steps := make([]Step, p.n)
	for i := range steps {
		steps[i] = p.steps[i].public()
	}
	return steps
}

// Plays appends to buffer one legal play for each position that the dice can lead
// to. There is none if the turn passes, the game is over or the dice are not valid.
// It allocates only to grow the buffer. The position must pass [Board.Check].
func (b Board) Plays(buffer []Play, p Position, dice Dice) []Play {
	if !dice.Valid() || p.over() {
		return buffer
	}
	g := generator{plays: buffer, first: len(buffer)}
	g.path[0], g.law = b.begin(p, dice)
	g.strict = g.law != law{}
	if dice.Double() {
		for g.want = 4; g.want > 0 && g.none(); g.want-- {
			g.double(dice[0], 0, ^places(0), true)
		}
		return g.plays
	}
	g.want = 2
	g.both(dice.high(), dice.low())
	for _, die := range [2]int{dice.high(), dice.low()} {
		if g.want = 1; g.none() {
			g.double(die, 0, ^places(0), true)
		}
	}
	return g.plays
}

// generator finds the plays of exactly want steps.
type generator struct {
	law
	strict bool // whether the law forbids anything
	want   int
	path   [5]state // before the first step, and after each
	steps  [4]step
	plays  []Play
	first  int // where ours begin in plays
}

func (g *generator) none() bool { return len(g.plays) == g.first }

func (g *generator) keep(steps *[4]step) {
	g.plays = append(g.plays, Play{after: g.path[g.want].Position, steps: *steps, n: g.want})
	clear(g.plays[len(g.plays)-1].steps[g.want:])
}

// advance makes the step at a depth, and reports whether the law allows it.
func (g *generator) advance(depth, from, die int) bool {
	before, after := &g.path[depth], &g.path[depth+1]
	*after = *before
	g.steps[depth] = after.move(from, die)
	return !g.strict || g.allows(before, after, g.steps[depth])
}

// double plays one die again and again. The places that the steps leave decide the
// position, so taking them from the back forwards meets each position just once.
// That order is always possible in short nardy. Where the law forbids it, the same
// steps may yet be legal in another.
func (g *generator) double(die, depth int, among places, legal bool) {
	for sources := g.path[depth].sources(die) & among; sources != 0; {
		from := sources.highest()
		sources &^= only(from)
		legal := g.advance(depth, from, die) && legal
		switch {
		case depth+1 < g.want && from >= Bar: // the bar comes before those waiting
			g.double(die, depth+1, among, legal)
		case depth+1 < g.want:
			g.double(die, depth+1, only(from+1)-1, legal)
		case legal:
			g.keep(&g.steps)
		default:
			if steps := g.steps; g.reorder(g.path[0], &steps, 0) {
				g.keep(&steps)
			}
		}
	}
}

// reorder puts the steps from depth on into a legal order, if they have one.
func (g *generator) reorder(s state, steps *[4]step, depth int) bool {
	if depth == g.want {
		return true
	}
	var tried places
	for i := depth; i < g.want; i++ {
		from := int(steps[i].from)
		if tried.has(from) {
			continue
		}
		tried |= only(from)
		if after, made, legal := g.try(s, from, int(steps[i].die)); legal {
			was := *steps
			if steps[i], steps[depth] = steps[depth], made; g.reorder(after, steps, depth+1) {
				return true
			}
			*steps = was
		}
	}
	return false
}

// both plays two different dice, in either order.
func (g *generator) both(high, low int) {
	// For each source of the low die, those of the high die that went with it.
	var paired [32]places
	for firsts := g.path[0].sources(high); firsts != 0; {
		first := firsts.highest()
		if firsts &^= only(first); !g.advance(0, first, high) {
			continue
		}
		for seconds := g.path[1].sources(low); seconds != 0; {
			second := seconds.highest()
			if seconds &^= only(second); g.advance(1, second, low) {
				paired[second&31] |= only(first)
				g.keepPair()
			}
		}
	}
	for firsts := g.path[0].sources(low); firsts != 0; {
		first := firsts.highest()
		if firsts &^= only(first); !g.advance(0, first, low) {
			continue
		}
		for seconds := g.path[1].sources(high) &^ paired[first&31]; seconds != 0; {
			second := seconds.highest()
			if seconds &^= only(second); g.advance(1, second, high) {
				g.keepPair()
			}
		}
	}
}

// keepPair keeps two steps, unless others have led to the same position. That can
// be only if one goes on where the other ends, or both enter, or a checker is borne off.
func (g *generator) keepPair() {
	a, b := g.steps[0], g.steps[1]
	if a.to == b.from || b.to == a.from || a.to == Off || b.to == Off || min(a.from, b.from) >= Bar {
		for i := g.first; i < len(g.plays); i++ {
			if g.plays[i].after == g.path[2].Position {
				return
			}
		}
	}
	g.keep(&g.steps)
}
