package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// Boards plays the ties of a tournament of teams. The formats decide which ties there are, and know nothing of this. The
// boards of a tie decide how it ends.
type Boards struct{ t *Tournament }

func (t *Tournament) Boards() Boards { return Boards{t} }

// Of are a tie's boards in order, with any deciding match last. They share the tournament's memory.
func (b Boards) Of(tie model.Fixture) []model.Fixture {
	from, to := b.t.position(tie.Stage, model.BoardNumber(tie, 1)), b.t.position(tie.Stage, model.BoardNumber(tie, tie.Boards+2))
	return b.t.Fixtures[from:to:to]
}

// withoutBoards are the fixtures that the formats have laid out.
func (t *Tournament) withoutBoards() []model.Fixture {
	if t.Plan.Side != model.Teams {
		return t.Fixtures
	}
	return lo.Reject(t.Fixtures, func(f model.Fixture, _ int) bool { return f.IsBoard() })
}

// follow gives every tie that has both its teams its boards, and ends those whose boards are over.
func (b Boards) follow() error {
	if b.t.Plan.Side != model.Teams {
		return nil
	}
	entries := b.t.entriesByKey()
	for again := true; again; {
		b.layOut(entries)
		again = false
		for i := range b.t.Fixtures {
			tie := &b.t.Fixtures[i]
			if !tie.IsTie() || !b.laidOut(*tie) {
				continue
			}
			b.seat(tie, entries, b.lineUpsOpen(*tie))
			count := b.count(*tie)
			if tie.BoardsWon = count.won; !undecided(*tie) {
				continue
			}
			if err := b.conclude(tie, count, entries); err != nil {
				return err
			}
			again = again || !undecided(*tie) || count.level == (len(b.Of(*tie)) == tie.Boards)
		}
	}
	return nil
}

// laidOut reports whether a tie has boards between the teams that are in it now.
func (b Boards) laidOut(tie model.Fixture) bool {
	boards := b.Of(tie)
	return len(boards) > 0 && boards[0].TieID == tie.ID && boards[0].Slots == tie.Slots
}

// layOut adds the boards and the deciding matches that are missing, and removes those that are no longer wanted.
func (b Boards) layOut(entries roster) {
	var added []model.Fixture
	wanted := map[model.ID]int{}
	for i := range b.t.Fixtures {
		tie := &b.t.Fixtures[i]
		switch {
		case !tie.IsTie():
		case !tie.Slots[0].Filled() || !tie.Slots[1].Filled():
			tie.BoardsWon = [2]int{}
		case !b.laidOut(*tie):
			added = append(added, lo.Times(tie.Boards, func(i int) model.Fixture { return b.newBoard(*tie, i+1, entries) })...)
		case !b.count(*tie).level || !undecided(*tie) && len(b.Of(*tie)) == tie.Boards:
			wanted[tie.ID] = tie.Boards
		default:
			if wanted[tie.ID] = tie.Boards + 1; len(b.Of(*tie)) == tie.Boards {
				added = append(added, b.newBoard(*tie, tie.Boards+1, entries))
			}
		}
	}
	b.t.Fixtures = slices.DeleteFunc(b.t.Fixtures, func(f model.Fixture) bool { return f.Board > wanted[f.TieID] })
	if len(added) > 0 {
		b.t.Fixtures = append(b.t.Fixtures, added...)
		slices.SortFunc(b.t.Fixtures, func(x, y model.Fixture) int { return cmp.Or(x.Stage-y.Stage, x.Number-y.Number) })
	}
}

// newBoard keeps its tie's links, which name the round and say what a result may reach. Nothing follows them from a board.
func (b Boards) newBoard(tie model.Fixture, number int, entries roster) model.Fixture {
	board := model.Fixture{
		ID: model.NewID(), TournamentID: tie.TournamentID, Stage: tie.Stage, Kind: tie.Kind, Group: tie.Group, Rounds: tie.Rounds, Wave: tie.Wave,
		TeamPlay: model.TeamPlay{TieID: tie.ID, Board: number, Deciding: number > tie.Boards},
	}
	for side, slot := range tie.Slots {
		board.Seats[side] = lo.NthOrEmpty(usualSeats(*entries[slot.Entry]), number-1)
	}
	b.t.set(&board, tournament.Fixture{
		Number: model.BoardNumber(tie, number), Flight: tie.Flight, Round: tie.Round, Index: tie.Index, Length: tie.Length, Slots: tie.Slots,
		WinnerTo: tie.WinnerTo, LoserTo: tie.LoserTo, Rematch: tie.Rematch,
	})
	return board
}

// tally is what a tie's boards come to.
type tally struct {
	won [2]int
	// level says that the boards are over, and call for a deciding match.
	level bool
	// decision is zero while the tie goes on.
	decision tournament.Decision
}

func (b Boards) count(tie model.Fixture) (c tally) {
	boards := b.Of(tie)
	regular := boards[:tie.Boards]
	for side := range c.won {
		c.won[side] = lo.CountBy(regular, func(f model.Fixture) bool { return f.WonBy(side) })
	}
	outcome := lo.Ternary(slices.ContainsFunc(boards, model.Fixture.WasPlayed), tournament.Played, tournament.Walkover)
	switch {
	case slices.ContainsFunc(regular, undecided):
	case c.won[0] != c.won[1]:
		c.decision = tournament.Decision{Outcome: outcome, Winner: lo.Ternary(c.won[0] > c.won[1], 0, 1)}
	case c.won[0] == 0:
		c.decision.Outcome = tournament.DoubleNoShow
	case b.t.DrawsStand(tie.Kind):
		c.decision.Outcome = tournament.Drawn
	default:
		c.level = true
		if decider := boards[len(boards)-1]; decider.Deciding && decider.HasWinner() {
			c.decision = tournament.Decision{Outcome: outcome, Winner: decider.Winner}
		} else if decider.Deciding {
			c.decision.Outcome = decider.Outcome
		}
	}
	return c
}

// conclude marks an undecided tie as under way or not, and decides it if its boards have.
func (b Boards) conclude(tie *model.Fixture, count tally, entries roster) error {
	underWay := len(begun(b.Of(*tie))) > 0
	if b.mark(tie, underWay); count.decision.Outcome == tournament.Undecided {
		return nil
	}
	err := b.t.inBracket(b.t.reach(*tie), func(bracket *tournament.Bracket) error { return bracket.Decide(tie.Number, count.decision) })
	// A team that comes back gets the ties again that its withdrawal alone has lost.
	tie.Forfeited = !underWay && (entries[tie.Slots[0].Entry].Withdrawn() || entries[tie.Slots[1].Entry].Withdrawn())
	return err
}

func (b Boards) mark(tie *model.Fixture, underWay bool) {
	if tie.Started = underWay; underWay {
		tie.StartedAt = cmp.Or(tie.StartedAt, b.t.Now)
	} else {
		tie.StartedAt = model.Instant{}
	}
}

// decide gives a board an outcome, or with the zero decision opens it again.
func (b Boards) decide(board *model.Fixture, d tournament.Decision, forfeited bool) {
	now := board.Fixture
	now.Outcome, now.Winner, now.Started, now.Forfeited = d.Outcome, d.Winner, false, forfeited
	b.t.set(board, now)
}

// revise changes a board's result, or with the zero decision takes it away, and recounts its tie.
func (b Boards) revise(board *model.Fixture, d tournament.Decision, dependents tournament.Dependents) error {
	tie := b.t.Fixture(board.TieID)
	forced := b.withoutPlay(*board, *reopened(*tie), b.t.entriesByKey())
	switch {
	case d.Outcome != tournament.Undecided || forced.Outcome == tournament.Undecided:
		b.decide(board, d, false)
	case board.Forfeited:
		return b.t.refusal(tournament.ErrWithdrawn, nil)
	default:
		b.decide(board, forced, true)
	}
	return b.recount(tie, dependents)
}

// recount brings a tie into line with boards that have been changed, by the rules for correcting any match.
func (b Boards) recount(tie *model.Fixture, dependents tournament.Dependents) error {
	count, boards := b.count(*tie), b.Of(*tie)
	if needless := underWay(boards[tie.Boards:]); !count.level && len(needless) > 0 && dependents == tournament.Refuse {
		return b.t.inTheWay("error.dependents", needless)
	}
	// Where play has gone on from a tie that turns out level, it is too late for a deciding match.
	tooLate := dependents == tournament.RecordOnly || tie.Kind == model.SwissStage && tie.Round < b.t.Swiss().Round()
	switch {
	case undecided(*tie):
	case count.decision.Outcome != tournament.Undecided:
		return b.t.correct(tie, count.decision, dependents, func() { tie.BoardsWon = count.won })
	case !count.level || len(boards) > tie.Boards || !tooLate:
		return b.t.Erase(tie, dependents)
	}
	return nil
}
