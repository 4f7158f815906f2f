package competitions

import (
	"context"
	"errors"
	"fmt"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Start lets a director make the draw. Starting again changes nothing.
func (c Competitions) Start(ctx context.Context, id store.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(tx *step.Tx, t *store.Tournament, _ step.Access) error {
		switch t.State {
		case store.Registration:
			return draw(tx, t)
		case store.Running:
			return nil
		}
		return closed(*t)
	})
}

// DrawDue lets the operator make every draw whose time has come, and returns how
// many it made. A tournament with too few entries is left to its directors. One
// that fails stays due and does not hold up the others.
func (c Competitions) DrawDue(ctx context.Context) (made int, err error) {
	due, err := step.Read(ctx, c.env, func(tx *step.Tx) ([]store.ID, error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return nil, err
		}
		return tx.Tournaments().DrawsDue(tx.Now())
	})
	for _, id := range due {
		drawn, failure := step.Write(ctx, c.env, func(tx *step.Tx) (bool, error) { return drawIfDue(tx, id) })
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("tournament %s: %w", id, failure))
		}
		if drawn {
			made++
		}
	}
	return made, err
}

func drawIfDue(tx *step.Tx, id store.ID) (bool, error) {
	t, err := tx.Tournaments().Lock(id)
	if err != nil || t.DrawDueAt.IsZero() || t.DrawDueAt.After(tx.Now().Time) {
		return false, err // a director or another instance came first
	}
	if err := draw(tx, &t); !errors.Is(err, errTooFew) {
		return true, err
	}
	t.DrawDueAt = store.Instant{}
	return false, save(tx, t, "draw-put-off")
}

var errTooFew = fault.Conflict("error.too_few_entries")

func draw(tx *step.Tx, t *store.Tournament) error {
	entries, err := tx.Entries().OfTournament(t.ID, store.Page{})
	if err != nil {
		return err
	}
	if len(entries) < 2 {
		return errTooFew
	}
	field := make([]tournament.Entry, len(entries))
	for i, entry := range entries {
		field[i] = tournament.Entry(entry.ID)
	}
	layout, err := t.Knockout().Fixtures(tournament.Draw(field, t.Seed))
	if err != nil {
		return err
	}

	stage := store.Stage{TournamentID: t.ID, Number: 1, Format: t.Format, CreatedAt: tx.Now()}
	if err := tx.Fixtures().CreateStage(stage); err != nil {
		return err
	}
	rounds := map[tournament.Flight]int{}
	for _, f := range layout {
		rounds[f.Flight] = max(rounds[f.Flight], f.Round)
	}
	fixtures := make([]store.Fixture, len(layout))
	for i, f := range layout {
		fixtures[i] = store.Fixture{ID: store.NewID(), TournamentID: t.ID, Stage: stage.Number, Rounds: rounds[f.Flight], Fixture: f}
	}
	if err := tx.Fixtures().Put(fixtures); err != nil {
		return err
	}
	t.State, t.StartedAt, t.DrawDueAt = store.Running, stage.CreatedAt, store.Instant{}
	return save(tx, *t, "draw-made")
}
