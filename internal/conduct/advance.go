package conduct

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Advance does all that follows from an action without anybody's say: it fills places from
// the waiting list, gives walkovers, pairs and opens rounds, draws the playoff, calls matches
// to tables, and finishes or reopens the tournament.
func (t *Tournament) Advance() error {
	if t.State == model.Registration {
		t.Entrants().fillPlaces()
		t.Entrants().leaveLostSidePools()
	}
	if t.State == model.Registration || t.State == model.Cancelled {
		t.Hall().Seat() // its neighbours, at the tables that it may just have left
		return nil
	}
	if err := t.Boards().follow(); err != nil {
		return err
	}
	if err := t.forfeit(); err != nil {
		return err
	}
	if err := t.Playoff().dropStaleDeciders(); err != nil {
		return err
	}
	t.Closed = t.Closed && !t.unresolved()
	t.suspend()
	for {
		due, err := t.Due()
		automatic := !t.Policy.ManualRounds && t.Disputes == 0
		switch {
		case err != nil:
		case due.Round > 0 && automatic && !t.Schedule().early(due.Round):
			t.Swiss().addRound(due.pairings)
		case due.Playoff != nil && automatic:
			err = t.Playoff().draw(due.Playoff)
		default:
			t.Schedule().openWaves()
			if t.Hall().Seat(); t.calling() && t.Boards().unsealNext() {
				break
			}
			// A dispute keeps a tournament from ending, but does not reopen it.
			undisputed := t.Disputes == 0 || t.State == model.Finished
			return t.settle(t.Closed || !t.unresolved() && !due.waits() && t.closesItself() && undisputed)
		}
		if err == nil {
			err = t.Boards().follow()
		}
		if err != nil {
			return err
		}
	}
}

func (t *Tournament) closesItself() bool { return !t.Policy.ManualClose && !t.ladder() }

// Due is what has to happen before a tournament can go on or end.
type Due struct {
	// Round is the round of a Swiss that can be paired, or 0.
	Round    int
	pairings []tournament.Fixture
	Ties     []Tie
	// Playoff is the qualifiers in the order of seeding, once the playoff can be drawn.
	Playoff []tournament.Entry
	// LastChance says that enough players are out for it, and it has not been drawn.
	LastChance bool
}

func (d Due) waits() bool { return d.Round > 0 || len(d.Ties) > 0 || d.Playoff != nil || d.LastChance }

// Due works out what is due.
func (t *Tournament) Due() (due Due, err error) {
	switch {
	case t.Closed || len(t.Stages) == 0 || t.stageOf(model.PlayoffStage) != nil:
		return due, nil
	case t.Stages[0].Kind.Bracket():
		due.LastChance = len(t.LastChance().Candidates()) >= 2
		return due, nil
	case t.Stages[0].Kind == model.SwissStage:
		if round, err := t.Swiss().nextRound(); len(round) > 0 {
			return Due{Round: round[0].Round, pairings: round}, nil
		} else if err != nil {
			return due, err
		}
	}
	if t.Playoff().places() == 0 {
		return due, nil
	}
	cuts, err := t.Playoff().cuts()
	for _, c := range cuts {
		if c.tie != nil {
			due.Ties = append(due.Ties, *c.tie)
		}
	}
	if !t.unresolved() {
		due.Playoff = t.Playoff().seeding(cuts)
	}
	return due, err
}

// forfeit gives the walkovers that withdrawals call for.
func (t *Tournament) forfeit() error {
	withdrawn := t.withdrawn()
	if len(withdrawn) == 0 {
		return nil
	}
	gone := make(map[tournament.Entry]bool, len(withdrawn))
	for _, key := range withdrawn {
		gone[key] = true
	}
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Ready() && (gone[f.Slots[0].Entry] || gone[f.Slots[1].Entry]) {
			if err := t.inBracket(t.reach(*f), func(b *tournament.Bracket) error { b.Withdraw(); return nil }); err != nil {
				return err
			}
		}
	}
	return nil
}

// settle gives the tournament its state, and the entries their final places or none.
func (t *Tournament) settle(finished bool) error {
	final := map[model.ID]model.Standing{}
	if finished {
		standings, err := t.ranker().standingsWith(t.ranker().unplayed())
		if err != nil {
			return err
		}
		for _, s := range standings.Overall {
			final[s.ID] = s
		}
	}
	for i, e := range t.Entries {
		t.Entries[i].Place, t.Entries[i].Unplayed = final[e.ID].Place, final[e.ID].Unplayed
	}
	switch {
	case finished == (t.State == model.Finished):
	case finished:
		t.State, t.EndedAt = model.Finished, t.Now
		t.log("tournament-finished", 0)
	default:
		t.State, t.EndedAt = model.Running, model.Instant{}
		t.log("tournament-reopened", 0)
	}
	return nil
}

// Close ends the tournament as it stands, without the rounds and sections that have not begun.
func (t *Tournament) Close() error {
	if err := t.Need(model.Running, model.Finished); err != nil || t.State == model.Finished {
		return err
	}
	if t.unresolved() {
		return t.inTheWay("error.unresolved", lo.Filter(t.Fixtures, func(f model.Fixture, _ int) bool { return f.Playable() }))
	}
	t.Closed = true
	t.log("tournament-closed", 0)
	return nil
}

// Reopen takes back a director's closing, so that what was left unplayed is due again.
func (t *Tournament) Reopen() error {
	if err := t.Need(model.Running, model.Finished); err != nil || t.State == model.Running {
		return err
	}
	t.Closed = false
	if due, err := t.Due(); err != nil || due.waits() || !t.closesItself() {
		return err
	}
	return fault.Conflict("error.played_out")
}

// Cancel calls the tournament off.
func (t *Tournament) Cancel() error {
	if err := t.Need(model.Registration, model.Running, model.Cancelled); err != nil || t.State == model.Cancelled {
		return err
	}
	t.State, t.EndedAt, t.DrawDueAt = model.Cancelled, t.Now, model.Instant{}
	t.log("tournament-cancelled", 0)
	return nil
}

// Revive takes back the cancelling of a tournament that had not been drawn.
func (t *Tournament) Revive() {
	if t.State == model.Cancelled && t.StartedAt.IsZero() {
		t.State, t.EndedAt, t.DrawDueAt = model.Registration, model.Instant{}, t.StartsAt
		t.log("tournament-revived", 0)
	}
}
