package conduct

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// A line-up stays with its tie until it may be seen, and only then reaches the boards. So nothing that shows a board can give it away.

// usualSeats are the squad's in order, without those who have been erased.
func usualSeats(e model.Entry) []int {
	return lo.FilterMap(e.Members, func(p model.Person, i int) (int, bool) { return i + 1, !p.Erased })
}

// lineUpsOpen reports whether both captains have handed theirs in, or a board has begun.
func (b Boards) lineUpsOpen(tie model.Fixture) bool {
	return tie.LineUps[0] != "" && tie.LineUps[1] != "" || !undecided(tie) || slices.ContainsFunc(b.Of(tie), model.Fixture.Begun)
}

// seat puts the players on those boards of a tie that have not begun, and gives the walkovers that nobody has to enter.
// Unless open, it only notes whether a line-up is waiting.
func (b Boards) seat(tie *model.Fixture, entries roster, open bool) {
	boards := b.Of(*tie)
	// A walkover that nobody entered is judged afresh until play has gone on from it.
	walkoversStand := !tie.Forfeited && (!undecided(*tie) || len(begun(boards[tie.Boards:])) > 0)
	for i := range boards {
		board := &boards[i]
		if !undecided(*board) && (!board.Forfeited || walkoversStand) {
			continue
		}
		for side, slot := range lo.Ternary(board.Started, nil, tie.Slots[:]) {
			e := *entries[slot.Entry]
			seat := b.shownSeat(boards, i, side, e)
			if lineUp := tie.LineUps[side]; open && lineUp != "" {
				seat = cmp.Or(present(e, lineUp.Seat(board.Board)), lo.Ternary(board.Deciding, seat, 0))
			}
			b.reseat(board, side, seat)
		}
		b.force(board, *tie, entries)
	}
	for i := range boards {
		boards[i].Sealed = !open && tie.LineUps != [2]model.LineUp{} && undecided(boards[i])
	}
}

// shownSeat is a side's seat on a board, whatever a line-up may say. A deciding match has the first board's player. Any other
// keeps its own or, if it has none, takes the first of the squad who has no board.
func (Boards) shownSeat(boards []model.Fixture, i, side int, e model.Entry) int {
	seats := lo.FilterMap(boards, func(f model.Fixture, _ int) (int, bool) {
		return f.Seats[side], !f.Deciding && present(e, f.Seats[side]) > 0
	})
	if boards[i].Deciding {
		return lo.FirstOrEmpty(append(seats, usualSeats(e)...))
	}
	return cmp.Or(present(e, boards[i].Seats[side]), lo.FirstOrEmpty(lo.Without(usualSeats(e), seats...)))
}

// present is the seat, or 0 if its holder has been erased.
func present(e model.Entry, seat int) int {
	return lo.Ternary(seat > 0 && e.Members[seat-1].Erased, 0, seat)
}

// reseat makes a board another match, which keeps only its deadline.
func (b Boards) reseat(board *model.Fixture, side, seat int) {
	if board.Seats[side] == seat {
		return
	}
	if board.Seats[side], board.HeadStart = seat, [2]int{}; b.t.Timetable.Mode == model.Window {
		b.t.Appointments().setTimes(board, model.Instant{}, board.Deadline)
	}
}

// force decides a board that cannot be played, and opens one again that now can.
func (b Boards) force(board *model.Fixture, tie model.Fixture, entries roster) {
	d := b.withoutPlay(*board, tie, entries)
	if d != (tournament.Decision{Outcome: board.Outcome, Winner: board.Winner}) {
		b.decide(board, d, d.Outcome != tournament.Undecided && (undecided(tie) || tie.Forfeited))
	}
}

// withoutPlay is the decision that an empty seat, a withdrawal or a tie given away forces, or the zero one.
func (Boards) withoutPlay(board, tie model.Fixture, entries roster) tournament.Decision {
	absent := func(side int) bool {
		return board.Seats[side] == 0 || lo.Ternary(undecided(tie), entries[board.Slots[side].Entry].Withdrawn(), !tie.WonBy(side))
	}
	switch {
	case absent(0) && absent(1):
		return tournament.Decision{Outcome: tournament.DoubleNoShow}
	case absent(0):
		return tournament.Decision{Outcome: tournament.Walkover, Winner: 1}
	case absent(1):
		return tournament.Decision{Outcome: tournament.Walkover}
	}
	return tournament.Decision{}
}

// unseal shows the line-ups of a board's tie, which is about to be called. The side that has handed none in is held to
// its usual order, so that the tie stays open even if the call has to wait.
func (b Boards) unseal(board model.Fixture) {
	tie := b.t.Fixture(board.TieID)
	for side, lineUp := range tie.LineUps {
		usual := lo.Times(tie.Boards+1, func(i int) int { return lo.NthOrEmpty(b.Of(*tie), i).Seats[side] })
		tie.LineUps[side] = cmp.Or(lineUp, model.NewLineUp(usual...))
	}
	b.seat(tie, b.t.entriesByKey(), true)
}

// unsealNext does so for the first tie that waits for nothing else, and reports whether there was one. Such a tie is
// called after the others, which gives the second captain time.
func (b Boards) unsealNext() bool {
	if b.t.Plan.Side != model.Teams || b.t.Policy.Tables > 0 && len(b.t.Hall().FreeTables()) == 0 {
		return false
	}
	next, found := lo.Find(queue(b.t.Hall().hall(), b.t.is), func(p pairing) bool { return p.Sealed && !p.Held })
	if found {
		b.unseal(*next.Fixture)
	}
	return found
}

// lookAgain is when a tie with a secret line-up next looks for a table in an event's hall, where the results that free
// tables read too little to open it. It is zero if none waits.
func (b Boards) lookAgain() model.Instant {
	if b.t.EventID == "" || !b.t.calling() || !slices.ContainsFunc(b.t.Fixtures, func(f model.Fixture) bool { return f.Sealed && !f.Early && !f.Held }) {
		return model.Instant{}
	}
	return model.At(b.t.Now.Add(10 * time.Second))
}

// LineUp is who is to play for a side of a tie as its captain sees it: a player for each board, and then one for a
// deciding match. An id is empty for an empty board, and for a deciding match that is left to the first board's player.
func (b Boards) LineUp(tie model.Fixture, side int) []model.ID {
	e, boards := *b.t.entry(tie.Slots[side].Entry), b.Of(tie)
	return lo.Times(tie.Boards+1, func(i int) model.ID {
		switch {
		case i < len(boards) && (boards[i].Begun() || tie.LineUps[side] == "" && i < tie.Boards):
			return e.In(boards[i], side).PlayerID
		case tie.LineUps[side] != "":
			return e.Seated(present(e, tie.LineUps[side].Seat(i+1))).PlayerID
		case i < tie.Boards:
			return e.Seated(lo.NthOrEmpty(usualSeats(e), i)).PlayerID
		}
		return ""
	})
}

// HandIn sets a side's line-up, with a player for each board in order. An empty id, or too short a list, leaves a board empty.
// With no decider, the first board's player plays any deciding match. A tie that has ended is recounted.
func (b Boards) HandIn(tie *model.Fixture, side int, players []model.ID, decider model.ID) error {
	if err := b.t.Need(model.Running, model.Finished); err != nil {
		return err
	}
	e := *b.t.entry(tie.Slots[side].Entry)
	lineUp, err := seatsOf(e, tie.Boards, players, decider)
	if err != nil || lineUp == tie.LineUps[side] {
		return err
	}
	for _, board := range begun(b.Of(*tie)) {
		if seat := lineUp.Seat(board.Board); seat != board.Seats[side] && (seat > 0 || !board.Deciding) {
			return fault.Conflict("error.board_begun", "Board", board.Board, "Name", e.In(board, side).Name)
		}
	}
	if tie.LineUps[side] == "" && tie.LineUps[1-side] == "" && tie.Ready() && !tie.Started {
		b.t.alert(Alert{Kind: model.LineUpDue, Match: *tie, By: keyOf(e)})
	}
	tie.LineUps[side] = lineUp
	b.t.log("line-up-handed-in", tie.Round, keyOf(e))
	if undecided(*tie) || !b.laidOut(*tie) {
		return nil
	}
	b.seat(reopened(*tie), b.t.entriesByKey(), true) // only its empty boards can have changed
	return b.recount(tie, tournament.Refuse)
}

// reopened is a copy of a tie without its result.
func reopened(tie model.Fixture) *model.Fixture {
	tie.Outcome, tie.Winner, tie.Forfeited = tournament.Undecided, 0, false
	return &tie
}

func seatsOf(e model.Entry, boards int, players []model.ID, decider model.ID) (model.LineUp, error) {
	if len(players) > boards {
		return "", fault.Invalid("player_ids", "error.too_many_items", "Limit", boards)
	}
	seats := make([]int, boards+1)
	for i, id := range slices.Concat(players, make([]model.ID, boards-len(players)), []model.ID{decider}) {
		seats[i] = 1 + slices.IndexFunc(e.Members, func(p model.Person) bool { return p.PlayerID == id && !p.Erased })
		switch {
		case id == "":
		case seats[i] == 0:
			return "", fault.Invalid(lo.Ternary(i < boards, "player_ids", "decider_id"), "error.not_in_squad", "Team", e.Name)
		case i < boards && slices.Contains(seats[:i], seats[i]):
			return "", fault.Invalid("player_ids", "error.listed_twice", "Name", e.Seated(seats[i]).Name)
		}
	}
	if slices.Max(seats[:boards]) == 0 {
		return "", fault.Invalid("player_ids", "error.empty_line_up")
	}
	return model.NewLineUp(seats...), nil
}
