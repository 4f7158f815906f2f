package cube

import "math"

// MaxLength is the longest match, in points.
const MaxLength = 99

type crawford int8

const (
	beforeCrawford crawford = iota
	inCrawford
	afterCrawford
)

// Match is the score and the cube of a match or a money session. Make one with
// [NewMatch] or [NewSession]. A step that fails returns the match unchanged.
// Matches are comparable.
type Match struct {
	rules    Rules
	length   int64 // 0 in a money session
	score    [2]int64
	crawford crawford
	games    int
	last     Game
	game     game
}

// Game is a finished game, as a line of a score sheet. Its JSON form is stable.
type Game struct {
	Winner Seat `json:"winner"`
	Kind   Kind `json:"kind"`
	// Cube is the value at the end; for a drop, the value before the offer.
	Cube int64 `json:"cube"`
}

// NewMatch starts a match to length points, from 1 to [MaxLength].
func NewMatch(rules Rules, length int) (Match, error) {
	m, err := NewSession(rules)
	switch {
	case err != nil:
		return Match{}, err
	case length < 1 || length > MaxLength:
		return Match{}, ErrLength
	case rules.forMoney():
		return Match{}, ErrMoneyOnly
	}
	m.length = int64(length)
	return m, nil
}

// NewSession starts a money session, which has no length and no Crawford game.
func NewSession(rules Rules) (Match, error) {
	if err := rules.check(); err != nil {
		return Match{}, err
	}
	return Match{rules: rules, game: newGame()}, nil
}

// StartAt sets the score before the first game, as after a lateness penalty. If
// just one player needs one point, the first game is the Crawford game, unless
// crawfordPlayed says that it is past.
func (m Match) StartAt(score [2]int64, crawfordPlayed bool) (Match, error) {
	low, high := min(score[0], score[1]), max(score[0], score[1])
	if m.games > 0 || m.game.phase != opening {
		return m, ErrNotNow
	}
	if low < 0 || m.length > 0 && high >= m.length {
		return m, ErrScore
	}
	m.score, m.crawford = score, beforeCrawford
	if high == m.length-1 {
		m.crawford = inCrawford
		if crawfordPlayed || low == high {
			m.crawford = afterCrawford
		}
	}
	return m, nil
}

// Rules are the rules of the match.
func (m Match) Rules() Rules { return m.rules }

// Length is the number of points that wins, or 0 in a money session.
func (m Match) Length() int { return int(m.length) }

// Score is each seat's points. Points past the length are not counted.
func (m Match) Score() [2]int64 { return m.score }

// Games is the number of finished games.
func (m Match) Games() int { return m.games }

// LastGame is the game that ended last, if one has.
func (m Match) LastGame() (Game, bool) { return m.last, m.games > 0 }

// Crawford reports whether the present game is the Crawford game.
func (m Match) Crawford() bool { return m.crawford == inCrawford }

// Winner is the seat that has won the match, if one has.
func (m Match) Winner() (Seat, bool) {
	for _, seat := range []Seat{First, Second} {
		if m.length > 0 && m.score[seat] == m.length {
			return seat, true
		}
	}
	return First, false
}

func (m Match) over() bool {
	_, over := m.Winner()
	return over
}

// Value is what a game of that kind is worth with the cube at that value,
// before the match length caps it. A cube above 1 counts as turned.
func (r Rules) Value(kind Kind, cube int64) (int64, error) {
	if kind != Drop && kind.multiplier() == 0 {
		return 0, ErrKind
	}
	if err := r.check(); err != nil {
		return 0, err
	}
	if err := r.shows(cube); err != nil {
		return 0, err
	}
	return product(r.multiplier(kind, cube > 1), cube)
}

func product(multiplier, cube int64) (int64, error) {
	if cube > math.MaxInt64/multiplier {
		return 0, ErrOverflow
	}
	return multiplier * cube, nil
}

// gain is what a game adds to its winner's score.
func (m Match) gain(g Game, turned bool) (int64, error) {
	multiplier := m.rules.multiplier(g.Kind, turned)
	if m.length > 0 {
		needs := m.length - m.score[g.Winner]
		return min(multiplier*min(g.Cube, needs), needs), nil
	}
	points, err := product(multiplier, g.Cube)
	if err != nil || m.score[g.Winner] > math.MaxInt64-points {
		return 0, ErrOverflow
	}
	return points, nil
}

// end scores a game and sets up the next. Every way of ending one comes here.
func (m Match) end(g Game, turned bool) (Match, error) {
	points, err := m.gain(g, turned)
	if err != nil {
		return m, err
	}
	m.score[g.Winner] += points
	switch {
	case m.crawford == inCrawford:
		m.crawford = afterCrawford
	case m.crawford == beforeCrawford && m.score[g.Winner] == m.length-1:
		m.crawford = inCrawford
	}
	m.games++
	m.last, m.game = g, newGame()
	return m, nil
}
