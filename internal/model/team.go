package model

import (
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// Limits and defaults of teams.
const (
	MaxBoards   = 8
	UsualBoards = 4
	MaxSquad    = 32
)

// Team belongs to a club, and outlives its tournaments.
type Team struct {
	ID, ClubID ID
	Name       string
	CreatedAt  Instant
	// Squad is in order, and its first is the captain. It is empty only if they have all left the roster.
	Squad []Person `gorm:"-"`
}

// Entrant is the team with its squad as it now is.
func (t Team) Entrant() (Entrant, error) {
	if len(t.Squad) == 0 {
		return Entrant{}, fault.Conflict("error.empty_squad", "Name", t.Name)
	}
	return Entrant{TeamID: t.ID, Title: t.Name}.Of(t.Squad...), nil
}

var ErrSquadSize = fault.Invalid("player_ids", "error.squad_size", "Max", MaxSquad)

// CheckSquad refuses one that is empty or too large, or has somebody twice.
func CheckSquad(squad []Person) error {
	if twice := lo.FindDuplicatesBy(squad, func(p Person) ID { return p.PlayerID }); len(twice) > 0 {
		return fault.Invalid("player_ids", "error.listed_twice", "Name", twice[0].Name)
	}
	if len(squad) == 0 || len(squad) > MaxSquad {
		return ErrSquadSize
	}
	return nil
}

// TeamPlay is what a fixture has besides in a tournament of teams. There the formats' fixtures are ties, and each board
// of a tie is a further fixture between the same two entries.
type TeamPlay struct {
	// Boards is how many a tie has, without a deciding match.
	Boards    int
	BoardsWon [2]int
	// LineUps are as the captains have handed them in. They are secret until the boards show them.
	LineUps [2]LineUp

	// TieID is a board's tie, and Board counts from 1.
	TieID    ID
	Board    int
	Deciding bool
	// Seats are the places of a board's players in their squads, from 1. An empty one is 0. A merge of players changes no seat.
	Seats [2]int
	// Sealed says that a line-up for the board's tie is still secret, so that nobody knows who plays.
	Sealed bool
}

func (p TeamPlay) IsTie() bool { return p.Boards > 0 }

func (p TeamPlay) IsBoard() bool { return p.Board > 0 }

// Boards are numbered after every tie of their stage, tie by tie, so that a list by number has each one's together.
const (
	FirstBoardNumber = 1 << 24
	numbersPerTie    = 16
)

// BoardNumber is the number in its stage of a tie's board.
func BoardNumber(tie Fixture, board int) int {
	return FirstBoardNumber + tie.Number*numbersPerTie + board
}

// NumbersAround are the number of a board's tie, and the range of those of its boards.
func NumbersAround(board Fixture) (tie, first, last int) {
	first = board.Number - board.Board + 1
	return (board.Number - FirstBoardNumber) / numbersPerTie, first, first + MaxBoards
}

// LineUp has a seat for each board and then one for a deciding match, each as a digit in base 36. That keeps a fixture
// comparable. It is empty until it has been handed in.
type LineUp string

// NewLineUp takes the seats in order.
func NewLineUp(seats ...int) (l LineUp) {
	for _, seat := range seats {
		l += LineUp(strconv.FormatInt(int64(seat), 36))
	}
	return l
}

// Seat is that of a board, counted from 1.
func (l LineUp) Seat(board int) int {
	seat, _ := strconv.ParseInt(string(l[board-1]), 36, 0) // only NewLineUp makes one
	return int(seat)
}

// nobody is the name of an empty seat.
const nobody = "—"

// Seated is the member of a team's entry in a seat, or nobody.
func (e Entry) Seated(seat int) Side {
	if seat < 1 || seat > len(e.Members) {
		return Side{Name: nobody}
	}
	return e.Members[seat-1].Side()
}

// In is who of the entry plays on a side of a fixture: on a board, one of the squad.
func (e Entry) In(f Fixture, side int) Side {
	if f.IsBoard() {
		return e.Seated(f.Seats[side])
	}
	return e.Side
}
