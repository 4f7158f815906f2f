package cube

// Kind is how a game ended.
type Kind string

// The ways in which a game ends.
const (
	Oin  Kind = "oin"  // the loser has borne off a checker
	Mars Kind = "mars" // the loser has borne off none
	Koks Kind = "koks" // a mars with a checker on the bar or in the winner's home
	Drop Kind = "drop" // the loser refused a double
)

// KindOf names a game that was played to the end, from the number of checkers
// that the loser has borne off and whether he has left one behind, on the bar
// or in the winner's home.
func KindOf(borneOff int, leftBehind bool) Kind {
	switch {
	case borneOff > 0:
		return Oin
	case leftBehind:
		return Koks
	default:
		return Mars
	}
}

// multiplier is 0 for a drop and for anything that is no kind.
func (k Kind) multiplier() int64 {
	switch k {
	case Oin:
		return 1
	case Mars:
		return 2
	case Koks:
		return 3
	default:
		return 0
	}
}

// Seat is one of the two players.
type Seat int

// The two seats. The rules treat them alike.
const (
	First Seat = iota
	Second
)

// Other is the opponent's seat.
func (s Seat) Other() Seat { return 1 - s }

func (s Seat) valid() bool { return s == First || s == Second }
