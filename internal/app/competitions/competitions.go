// Package competitions holds the use cases about tournaments: setting one up,
// entering it, making the draw and following it.
package competitions

import (
	"context"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/usertext"
	"github.com/zaryclub/zary/internal/view"
)

// Competitions is the use cases.
type Competitions struct{ env step.Env }

// New makes the use cases.
func New(env step.Env) Competitions { return Competitions{env} }

// Settings are a tournament's settings. A nil field keeps its value, or its default.
type Settings struct {
	Name, About *string
	Format      *store.Format
	// A new variant brings its usual rules and rating, unless those are given too.
	Variant     *engine.Variant
	Rules       *cube.Options
	Rated       *bool
	MatchLength *int
	ThirdPlace  *bool
	// StartsAt is read by [step.ParseTime]. Empty leaves the start to a director.
	StartsAt *string
}

// Defaults is a tournament before its settings are chosen.
func Defaults() store.Tournament {
	return store.Tournament{Format: store.SingleElimination, Variant: engine.Short, MatchLength: 7, State: store.Registration}
}

func (s Settings) apply(t *store.Tournament, club store.Club, now time.Time) error {
	step.Take(&t.Name, s.Name)
	step.Take(&t.About, s.About)
	step.Take(&t.Format, s.Format)
	step.Take(&t.ThirdPlace, s.ThirdPlace)

	var badName, badAbout, badFormat error
	t.Name, badName = usertext.Name("name", t.Name, usertext.MaxName)
	t.About, badAbout = usertext.Paragraphs("about", t.About, usertext.MaxAbout)
	if t.Format != store.SingleElimination {
		badFormat = step.OneOf("format", store.SingleElimination)
	}
	return fault.Join(badName, badAbout, badFormat, s.applyTerms(t), s.applyStart(t, club, now))
}

func (s Settings) applyTerms(t *store.Tournament) error {
	proposal := step.Proposal{Variant: t.Variant, Length: t.MatchLength, Rated: s.Rated}
	step.Take(&proposal.Variant, s.Variant)
	step.Take(&proposal.Length, s.MatchLength)
	step.Take(&proposal.Rules, s.Rules)
	terms, err := proposal.Terms("match_length")
	if err != nil {
		return err
	}
	afresh := t.Rules == (cube.Rules{}) || terms.Variant != t.Variant
	if afresh || s.Rules != nil {
		t.Rules = terms.Rules
	}
	if afresh || s.Rated != nil {
		t.Rated = terms.Rated
	}
	t.Variant, t.MatchLength = terms.Variant, terms.Length
	return nil
}

// A form gives minutes only, so "now" may already be a little past.
const startGrace = time.Minute

func (s Settings) applyStart(t *store.Tournament, club store.Club, now time.Time) error {
	if s.StartsAt == nil {
		return nil
	}
	at, err := step.ParseTime("starts_at", *s.StartsAt, club)
	switch {
	case err != nil || at.Equal(t.StartsAt.Time):
		return err
	case !at.IsZero() && at.Before(now.Add(-startGrace)):
		return fault.Invalid("starts_at", "error.in_the_past")
	}
	t.StartsAt, t.DrawDueAt = at, at
	return nil
}

// Create lets a director open a tournament for entries.
func (c Competitions) Create(ctx context.Context, slug string, s Settings) (view.Tournament, error) {
	return step.Write(ctx, c.env, func(tx *step.Tx) (view.Tournament, error) {
		club, err := tx.Club(slug, store.Director)
		if err != nil {
			return view.Tournament{}, err
		}
		t := Defaults()
		t.ID, t.ClubID, t.Seed, t.CreatedAt = store.NewID(), club.ID, c.env.Seed(), tx.Now()
		if err := s.apply(&t, club.Club, t.CreatedAt.Time); err != nil {
			return view.Tournament{}, err
		}
		if err := tx.Tournaments().Create(t); err != nil {
			return view.Tournament{}, err
		}
		if err := record(tx, t, "tournament-created", t.ID); err != nil {
			return view.Tournament{}, err
		}
		return view.OneTournament(tx.Tx, t)
	})
}

// Update is for a director. After the draw only the name and the text may change.
func (c Competitions) Update(ctx context.Context, id store.ID, s Settings) (view.Tournament, error) {
	return c.direct(ctx, id, func(tx *step.Tx, t *store.Tournament, club step.Access) error {
		frozen := *t
		if err := s.apply(t, club.Club, tx.Now().Time); err != nil {
			return err
		}
		if frozen.Name, frozen.About = t.Name, t.About; t.State != store.Registration && *t != frozen {
			return fault.Conflict("error.settings_frozen")
		}
		return save(tx, *t, "tournament-changed")
	})
}

// Cancel lets a director call off a tournament. Matches already played stay rated.
func (c Competitions) Cancel(ctx context.Context, id store.ID) (view.Tournament, error) {
	return c.direct(ctx, id, func(tx *step.Tx, t *store.Tournament, _ step.Access) error {
		switch t.State {
		case store.Cancelled:
			return nil
		case store.Finished:
			return closed(*t)
		}
		t.State, t.EndedAt, t.DrawDueAt = store.Cancelled, tx.Now(), store.Instant{}
		return save(tx, *t, "tournament-cancelled")
	})
}

// direct runs a director's change to a locked tournament, and shows the outcome.
func (c Competitions) direct(ctx context.Context, id store.ID, change func(*step.Tx, *store.Tournament, step.Access) error) (view.Tournament, error) {
	return step.Write(ctx, c.env, func(tx *step.Tx) (view.Tournament, error) {
		t, club, err := open(tx, tx.Tournaments().Lock, id, store.Director)
		if err == nil {
			err = change(tx, &t, club)
		}
		if err != nil {
			return view.Tournament{}, err
		}
		return view.OneTournament(tx.Tx, t)
	})
}

// open finds a tournament, with or without its lock, for a caller who must have
// the role in its club.
func open(tx *step.Tx, find func(store.ID) (store.Tournament, error), id store.ID, role store.Role) (store.Tournament, step.Access, error) {
	t, err := find(id)
	if err != nil {
		return t, step.Access{}, step.Missing(err, "error.no_tournament")
	}
	club, err := tx.ClubByID(t.ClubID, role)
	return t, club, err
}

func save(tx *step.Tx, t store.Tournament, action string) error {
	if err := tx.Tournaments().Update(t); err != nil {
		return err
	}
	return record(tx, t, action, t.ID)
}

func record(tx *step.Tx, t store.Tournament, action string, subject store.ID) error {
	return tx.Record(step.Change{Action: action, Club: t.ClubID, Tournament: t.ID, Subject: subject})
}

// closed says why a tournament that is past registration refuses a request.
func closed(t store.Tournament) error {
	switch t.State {
	case store.Finished:
		return fault.Conflict("error.tournament_finished")
	case store.Cancelled:
		return fault.Conflict("error.tournament_cancelled")
	}
	return fault.Conflict("error.entries_closed")
}
