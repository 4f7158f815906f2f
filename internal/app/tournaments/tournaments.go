// Package tournaments holds the use cases about tournaments: setting one up,
// entering it, directing it and following it.
package tournaments

import (
	"cmp"
	"context"
	"reflect"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/pots"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

type Tournaments struct{ env txn.Env }

func New(env txn.Env) Tournaments { return Tournaments{env} }

// Create lets a director open a tournament for entries, alone or in one of the club's events.
// There it has the event's start and tables, unless it is given its own.
func (c Tournaments) Create(ctx context.Context, slug string, event model.ID, s setup.Settings) (view.Tournament, error) {
	return access.Write(ctx, c.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (none view.Tournament, err error) {
		t := setup.Defaults()
		if t.ClubID = club.ID; event != "" {
			if err := placeIn(tx, &t, event); err != nil {
				return none, err
			}
		}
		if err := cmp.Or(s.Apply(&t, club.Club, tx.Now().Time), view.CheckCategory(tx.Tx, t.Policy.Category, club.Club)); err != nil {
			return none, err
		}
		if t, err = matches.OpenTournament(tx, t); err != nil {
			return none, err
		}
		return view.OneTournament(tx.Tx, t)
	})
}

func placeIn(tx *txn.Tx, t *model.Tournament, event model.ID) error {
	e, err := tx.Events().Lock(event)
	switch found, err := store.Found(err); {
	case err != nil:
		return err
	case !found || e.ClubID != t.ClubID:
		return fault.Invalid("event_id", "error.no_event")
	case e.Cancelled():
		return fault.Conflict("error.event_cancelled")
	}
	if t.EventID, t.Break, t.Policy.Tables = e.ID, e.Break, cmp.Or(e.Tables, t.Policy.Tables); t.StartsAt.IsZero() && e.StartsAt.After(tx.Now().Time) {
		t.StartsAt, t.DrawDueAt = e.StartsAt, e.StartsAt
	}
	return nil
}

// Update is for a director. After the draw only the name, the text, the policy, the
// timetable, the added points and the prizes may change.
func (c Tournaments) Update(ctx context.Context, id model.ID, s setup.Settings) (view.Tournament, error) {
	return c.direct(ctx, id, func(t lockedTournament) error {
		was, now := t.Tournament.Tournament, &t.Tournament.Tournament
		if err := s.Apply(now, t.club.Club, t.Now.Time); err != nil {
			return err
		}
		if err := view.CheckCategory(t.tx.Tx, now.Policy.Category, t.club.Club); err != nil && now.Policy.Category != was.Policy.Category {
			return err
		}
		frozen := was
		if frozen.Name, frozen.About = t.Name, t.About; t.State == model.Running {
			frozen.Policy, frozen.Timetable = t.Policy, t.Timetable
			frozen.Stakes.Added, frozen.Stakes.Prizes = t.Stakes.Added, t.Stakes.Prizes
		}
		if t.Format == model.Ladder {
			frozen.MatchLength, frozen.Plan = t.MatchLength, t.Plan // each challenge keeps its own length
		}
		if t.State != model.Registration && !reflect.DeepEqual(*now, frozen) {
			return fault.Conflict("error.settings_frozen")
		}
		if changed := setup.Changed(was, *now); len(changed) > 0 {
			t.Log = append(t.Log, conduct.LogEntry{Action: "tournament-changed", Details: model.Details{Settings: changed}})
		}
		t.Schedule().Retime(was.Timetable)
		if t.State == model.Running && !model.Same(was.Stakes, t.Stakes) {
			if err := pots.CheckFixedPrizes(*now, t.Entries, t.club.Currency); err != nil {
				return err
			}
		}
		return t.Entrants().CheckSidePoolsKept()
	})
}

// Cancel lets a director call off a tournament. Matches already played stay rated.
func (c Tournaments) Cancel(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(d lockedTournament) error {
		was := d.State
		if err := d.Cancel(); err != nil || was == model.Cancelled {
			return err
		}
		return d.TellCancelled()
	})
}

// Close lets a director end a tournament that has no match left to decide.
func (c Tournaments) Close(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, lockedTournament.Close)
}

// Reopen lets a director take a closing back.
func (c Tournaments) Reopen(ctx context.Context, id model.ID) (view.Tournament, error) {
	return c.direct(ctx, id, lockedTournament.Reopen)
}

// lockedTournament is a whole, locked tournament in the hands of a caller.
type lockedTournament struct {
	*matches.WholeTournament
	tx   *txn.Tx
	club access.Club
}

// conducted runs a change for a caller who must have the role, and stores all that follows
// from it. Show then makes the answer.
func conducted[T any](ctx context.Context, c Tournaments, id model.ID, role model.Role, change func(lockedTournament) error, show func(lockedTournament) (T, error)) (T, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (none T, _ error) {
		t, club, err := open(tx, tx.Tournaments().Lock, id, role)
		if err != nil {
			return none, err
		}
		d, err := changeTournament(tx, t, club, change)
		if err != nil {
			return none, err
		}
		return show(d)
	})
}

func changeTournament(tx *txn.Tx, t model.Tournament, club access.Club, change func(lockedTournament) error) (d lockedTournament, err error) {
	d = lockedTournament{tx: tx, club: club}
	if d.WholeTournament, err = matches.LoadTournament(tx, t); err != nil {
		return d, err
	}
	if err := change(d); err != nil {
		return d, err
	}
	return d, d.Save()
}

// direct runs a director's change, and shows the tournament as it then stands.
func (c Tournaments) direct(ctx context.Context, id model.ID, change func(lockedTournament) error) (view.Tournament, error) {
	return conducted(ctx, c, id, model.Director, change, lockedTournament.shown)
}

func (t lockedTournament) shown() (view.Tournament, error) {
	return view.OneTournament(t.tx.Tx, t.Tournament.Tournament)
}

// open finds a tournament, with or without its lock, for a caller who must have
// the role in its club.
func open(tx *txn.Tx, find func(model.ID) (model.Tournament, error), id model.ID, role model.Role) (model.Tournament, access.Club, error) {
	return access.Find(tx, find, id, "error.no_tournament", role)
}

func record(tx *txn.Tx, t model.Tournament, action string, who model.Entrant) error {
	return tx.Record(txn.Change{Action: action, Club: t.ClubID, Tournament: t.ID, Subject: t.ID, Details: model.Details{}.Naming(who)})
}
