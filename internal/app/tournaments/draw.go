package tournaments

import (
	"context"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Start lets a director make the draw. Starting again changes nothing.
func (c Tournaments) Start(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t desk) error {
		if t.State == model.Running {
			return nil
		}
		return t.Draw()
	})
}

// Arrange lets a director give entries the first numbers of a manual draw.
func (c Tournaments) Arrange(ctx context.Context, id model.ID, order []model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t desk) error { return t.Drawing().Arrange(order) })
}

// UndoDraw lets a director go back to taking entries, until the first result.
func (c Tournaments) UndoDraw(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(t desk) error { return t.Drawing().Undo(c.env.Seed()) })
}
