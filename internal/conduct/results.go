package conduct

import (
	"cmp"
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Decide enters the first result of a ready fixture. It needs of the tournament only that
// fixture, those that it feeds, and their entries. For a board, that is its tie with all of that.
func (t *Tournament) Decide(f *model.Fixture, d tournament.Decision) error {
	if err := cmp.Or(t.Need(model.Running), checkOpened(*f)); err != nil {
		return err
	}
	if f.IsBoard() {
		t.Boards().decide(f, d, false)
		return t.Boards().follow()
	}
	return t.inBracket(t.reach(*f), func(b *tournament.Bracket) error { return b.Decide(f.Number, d) })
}

// Correct replaces the result of a decided fixture. The rounds of a Swiss stand, and a
// playoff is seeded again. The loser's score is nil where it is not known.
func (t *Tournament) Correct(f *model.Fixture, d tournament.Decision, loserScore *int, dependents tournament.Dependents) error {
	if f.IsBoard() {
		return t.Boards().revise(f, d, dependents)
	}
	return t.correct(f, d, dependents, func() {
		if t.LoserScores = maps.Clone(t.LoserScores); t.LoserScores != nil && loserScore != nil {
			t.LoserScores[f.ID] = *loserScore
		} else {
			delete(t.LoserScores, f.ID)
		}
	})
}

// correct calls rescore to change what the standings count besides the decision.
func (t *Tournament) correct(f *model.Fixture, d tournament.Decision, dependents tournament.Dependents, rescore func()) error {
	if f.Rebought && dependents != tournament.RecordOnly && (d.Outcome == tournament.DoubleNoShow || f.Slots[d.Winner].Entry == f.Loser()) {
		t.Entrants().undoRebuy(f)
	}
	t.Closed = t.Closed || t.State == model.Finished && dependents == tournament.RecordOnly
	id := f.ID
	err := t.revise(f, dependents, func(b *tournament.Bracket) error {
		rescore()
		return b.Correct(f.Number, d, dependents)
	})
	if f = t.Fixture(id); err == nil && f.RecordOnly && dependents == tournament.RecordOnly {
		t.log("record-only", 0, f.Slots[0].Entry, f.Slots[1].Entry)
	}
	return err
}

// Erase takes the result of a decided fixture away, so that it is to be played.
func (t *Tournament) Erase(f *model.Fixture, dependents tournament.Dependents) error {
	switch {
	case dependents == tournament.RecordOnly:
		return t.refusal(tournament.ErrRecordOnly, nil)
	case f.IsBoard():
		return t.Boards().revise(f, tournament.Decision{}, dependents)
	case f.Kind == model.SwissStage && f.Round < t.Swiss().Round():
		return fault.Conflict("error.later_round_paired", "Round", f.Round+1)
	case f.Rebought:
		t.Entrants().undoRebuy(f)
	}
	if err := t.Ladder().checkReopening(*f); err != nil {
		return err
	}
	return t.revise(f, dependents, func(b *tournament.Bracket) error { return b.Reopen(f.Number, dependents) })
}

func (t *Tournament) revise(f *model.Fixture, dependents tournament.Dependents, change func(*tournament.Bracket) error) error {
	if f.Kind.Bracket() {
		was := slices.Clone(t.reach(*f))
		if err := t.inBracket(t.reach(*f), change); err != nil || f.Kind != model.BracketStage {
			return err
		}
		return t.LastChance().leave(f, was, dependents)
	}
	before, err := t.Playoff().presentSeeding()
	if err == nil {
		err = t.inBracket(t.reach(*f), change)
	}
	if err != nil {
		return err
	}
	return t.Playoff().reseed(f, before, dependents)
}
