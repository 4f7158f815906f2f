package competitions

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/usertext"
)

// Settings are a tournament's settings. A nil field keeps its value, or its default.
type Settings struct {
	Name, About *string
	// A new format brings its usual plan, less what is given too.
	Format *store.Format
	// A new variant brings its usual rules and rating, unless those are given too.
	Variant     *engine.Variant
	Rules       *cube.Options
	Rated       *bool
	MatchLength *int
	Plan        PlanChange
	Policy      PolicyChange
	// StartsAt is read by [step.ParseTime]. Empty leaves the start to a director.
	StartsAt *string
}

// Defaults is a tournament before its settings are chosen.
func Defaults() store.Tournament {
	return store.Tournament{
		Format: store.SingleElimination, Plan: conduct.UsualPlan(store.SingleElimination),
		Variant: engine.Short, MatchLength: 7, State: store.Registration,
	}
}

func (s Settings) apply(t *store.Tournament, club store.Club, now time.Time) error {
	step.Take(&t.Name, s.Name)
	step.Take(&t.About, s.About)

	var badName, badAbout error
	t.Name, badName = usertext.Name("name", t.Name, usertext.MaxName)
	t.About, badAbout = usertext.Paragraphs("about", t.About, usertext.MaxAbout)
	return fault.Join(badName, badAbout, s.applyPlay(t), s.applyStart(t, club, now))
}

// applyPlay applies the settings that say how the tournament is played.
func (s Settings) applyPlay(t *store.Tournament) error {
	if s.Format != nil && *s.Format != t.Format {
		if !slices.Contains(store.Formats(), *s.Format) {
			return step.OneOf("format", store.Formats()...)
		}
		old := t.Plan
		t.Format, t.Plan = *s.Format, conduct.UsualPlan(*s.Format)
		t.Plan.Draw, t.Plan.CheckIn = old.Draw, old.CheckIn
	}
	return fault.Join(s.applyTerms(t), s.Plan.apply(t), s.Policy.apply(t))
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

// changedSettings names them as the API does.
func changedSettings(was, now store.Tournament) []string {
	named := func(t store.Tournament) map[string]any {
		settings := map[string]any{
			"name": t.Name, "about": t.About, "variant": t.Variant, "rules": t.Rules, "rated": t.Rated,
			"format": t.Format, "match_length": t.MatchLength, "starts_at": t.StartsAt,
		}
		for _, part := range []any{t.Plan, t.Policy} {
			text, _ := json.Marshal(part) // both are plain data
			_ = json.Unmarshal(text, &settings)
		}
		return settings
	}
	before, after := named(was), named(now)
	names := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after)))))
	return slices.DeleteFunc(names, func(name string) bool { return reflect.DeepEqual(before[name], after[name]) })
}
