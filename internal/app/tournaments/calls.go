package tournaments

import (
	"cmp"
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
)

// changeMatch runs a change to a tournament's match for a caller who must have the role.
func (c Tournaments) changeMatch(ctx context.Context, id model.ID, role model.Role, change func(lockedTournament, *model.Fixture) error) (view.Match, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (view.Match, error) {
		if err := atMatch(tx, id, role, change); err != nil {
			return view.Match{}, err
		}
		return view.MatchByID(tx.Tx, id)
	})
}

func atMatch(tx *txn.Tx, id model.ID, role model.Role, change func(lockedTournament, *model.Fixture) error) error {
	t, club, err := access.Find(tx, tx.Tournaments().LockByFixture, id, "error.no_match", role)
	if err != nil {
		return err
	}
	_, err = changeTournament(tx, t, club, func(d lockedTournament) error {
		if f := d.Fixture(id); f != nil {
			return change(d, f)
		}
		return fault.NotFound("error.no_match") // it went while we waited for the lock
	})
	return err
}

// Call lets a scorekeeper start a match or move it to another table. Table 0 is any.
func (c Tournaments) Call(ctx context.Context, match model.ID, table int) (view.Match, error) {
	return c.changeMatch(ctx, match, model.Scorekeeper, func(t lockedTournament, f *model.Fixture) error { return t.Hall().Call(f, table) })
}

// TakeBackCall lets a scorekeeper say that a match has not started after all.
func (c Tournaments) TakeBackCall(ctx context.Context, match model.ID) (view.Match, error) {
	return c.changeMatch(ctx, match, model.Scorekeeper, func(t lockedTournament, f *model.Fixture) error { return t.Hall().TakeBackCall(f) })
}

// CallAll lets a scorekeeper start every match that can start.
func (c Tournaments) CallAll(ctx context.Context, id model.ID) (view.Tournament, error) {
	return conducted(ctx, c, id, model.Scorekeeper, func(d lockedTournament) error { return d.Hall().CallAll() }, lockedTournament.shown)
}

// HoldAll lets a scorekeeper take back every call.
func (c Tournaments) HoldAll(ctx context.Context, id model.ID) (view.Tournament, error) {
	return conducted(ctx, c, id, model.Scorekeeper, func(d lockedTournament) error { return d.Hall().HoldAll() }, lockedTournament.shown)
}

// Latecomer is a player who is late for a match.
type Latecomer struct {
	PlayerID model.ID
	// Minutes is nil for the time since the match was due to start, or was called if that was later.
	Minutes *int
}

const maxMinutesLate = 24 * 60

// Penalise lets a director apply the penalty for lateness, in place of any earlier one. With
// nobody late it waives it.
func (c Tournaments) Penalise(ctx context.Context, match model.ID, late []Latecomer) (view.Match, error) {
	return c.changeMatch(ctx, match, model.Director, func(t lockedTournament, f *model.Fixture) error {
		var by [2]time.Duration
		since := model.LateSince(t.Tournament.Tournament, *f)
		for _, l := range late {
			switch side := t.Sides(*f).OfPlayer(l.PlayerID); {
			case !f.Ready(): // which the penalty refuses
			case side < 0:
				return fault.Invalid("player_id", "error.left_not_playing")
			case l.Minutes != nil:
				if err := fault.Between("minutes", *l.Minutes, 0, maxMinutesLate); err != nil {
					return err
				}
				by[side] = time.Duration(*l.Minutes) * time.Minute
			case since.Passed(t.Now):
				by[side] = t.Now.Sub(since.Time)
			default:
				return fault.Conflict("error.not_called")
			}
		}
		if err := t.Penalise(f, by); err != nil {
			return err
		}
		if err := t.Save(); err != nil {
			return err
		}
		return matches.ExcuseOnline(t.tx, match)
	})
}

// TakeBreak lets a director hold a tournament's calls and counts of lateness until a time, as [model.ParseBreak] reads it. Empty
// text ends the break.
func (c Tournaments) TakeBreak(ctx context.Context, id model.ID, until string) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error {
		at, err := model.ParseBreak(until, t.club.Club, t.Now.Time)
		if err == nil {
			t.Hall().TakeBreak(at)
		}
		return cmp.Or(err, t.Need(model.Registration, model.Running))
	})
}
