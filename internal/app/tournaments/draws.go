package tournaments

import (
	"context"

	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
)

// OpenRound lets a director pair a round of a Swiss, or open one before its time.
// Asking again changes nothing.
func (c Tournaments) OpenRound(ctx context.Context, id model.ID, round int) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error { return t.Swiss().OpenRound(round) })
}

// PairAgain lets a director pair the latest round afresh, while none of its matches has begun.
func (c Tournaments) PairAgain(ctx context.Context, id model.ID, round int) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error { return t.Swiss().PairAgain(round) })
}

// TakeBackRound lets a director remove the latest round, while none of its matches has begun.
func (c Tournaments) TakeBackRound(ctx context.Context, id model.ID, round int) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error { return t.Swiss().TakeBackRound(round) })
}

// Swap lets a director have two entries change places in a round.
func (c Tournaments) Swap(ctx context.Context, id model.ID, entries [2]model.ID) (warnings []naming.Warning, err error) {
	_, err = c.direct(ctx, id, func(t lockedTournament) (err error) {
		warnings, err = t.Drawing().Swap(entries[0], entries[1])
		return err
	})
	return warnings, err
}

// TieDecision is how a director parts a tie at a qualifying cut.
type TieDecision struct {
	// Group is 0 in a Swiss.
	Group int
	// By is "match" or "lot".
	By string
	// Length is 0 for the tournament's.
	Length int
}

// BreakTie is for a director.
func (c Tournaments) BreakTie(ctx context.Context, id model.ID, d TieDecision) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error {
		if err := fault.Among("by", d.By, "match", "lot"); err != nil {
			return err
		}
		if err := model.CheckLength("length", d.Length); err != nil && d.Length != 0 {
			return err
		}
		return t.Playoff().BreakTie(d.Group, d.By == "lot", d.Length)
	})
}

// OpenPlayoff lets a director draw the playoff. Asking again changes nothing.
func (c Tournaments) OpenPlayoff(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(d lockedTournament) error { return d.Playoff().Open() })
}

// DrawLastChance lets a director close its list and draw it. Asking again changes nothing.
func (c Tournaments) DrawLastChance(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(d lockedTournament) error { return d.LastChance().Draw() })
}

// Start lets a director make the draw. Starting again changes nothing.
func (c Tournaments) Start(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error {
		if t.State == model.Running {
			return nil
		}
		return t.Draw()
	})
}

// Arrange lets a director give entries the first numbers of a manual draw.
func (c Tournaments) Arrange(ctx context.Context, id model.ID, order []model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error { return t.Drawing().Arrange(order) })
}

// UndoDraw lets a director go back to taking entries, until the first result.
func (c Tournaments) UndoDraw(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error { return t.Drawing().Undo(c.env.Seed()) })
}

// SetApart is [Tournaments.KeepApart] for many entries at once.
func (c Tournaments) SetApart(ctx context.Context, id model.ID, sets map[model.ID]string) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error {
		for i, e := range t.Entries {
			if set, given := sets[e.ID]; given {
				if err := t.Drawing().KeepApart(&t.Entries[i], set); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
