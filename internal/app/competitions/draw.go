package competitions

import (
	"context"
	"errors"
	"fmt"

	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// Start lets a director make the draw. Starting again changes nothing.
func (c Competitions) Start(ctx context.Context, id store.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t desk) error {
		if t.State == store.Running {
			return nil
		}
		return t.draw()
	})
}

func (t desk) draw() error {
	if t.Plan.Draw != store.ByRating {
		return t.Draw(nil)
	}
	var players []store.ID
	for _, e := range t.Entries {
		players = append(players, e.PlayerID)
	}
	ratingOf, err := t.tx.RatingsIn(t.Variant, t.club.Club, players...)
	if err != nil {
		return err
	}
	return t.Draw(ratingOf)
}

// Arrange lets a director give entries the first numbers of a manual draw.
func (c Competitions) Arrange(ctx context.Context, id store.ID, order []store.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t desk) error { return t.Arrange(order) })
}

// UndoDraw lets a director go back to taking entries, until the first result.
func (c Competitions) UndoDraw(ctx context.Context, id store.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t desk) error { return t.UndoDraw(c.env.Seed()) })
}

// DrawDue lets the operator make every draw whose time has come, and returns how
// many it made. A tournament with check-in or too few entries is left to its directors. One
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
	club, err := tx.ClubByID(t.ClubID, store.Director)
	if err != nil {
		return false, err
	}
	d, err := runAtDesk(tx, t, club, func(d desk) error {
		if !t.Plan.CheckIn && d.CheckField() == nil {
			return d.draw()
		}
		d.DrawDueAt = store.Instant{}
		return record(tx, t, "draw-put-off")
	})
	return err == nil && d.State == store.Running, err
}
