// Package setup checks a tournament's settings and applies them, for whatever makes tournaments:
// a director, a series or a league.
package setup

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Settings are a tournament's settings. A nil field keeps its value, or its default.
type Settings struct {
	Name, About *string
	// A new format brings its usual plan, less what is given too.
	Format *model.Format
	// A new variant brings its usual rules and rating, unless those are given too.
	Variant     *engine.Variant
	Rules       *cube.Options
	Rated       *bool
	MatchLength *int
	Plan        PlanChange
	Policy      PolicyChange
	Timetable   TimetableChange
	Stakes      StakesChange
	// StartsAt is read by [model.ParseTime]. Empty leaves the start to a director.
	StartsAt *string
}

// Defaults is a tournament before its settings are chosen.
func Defaults() model.Tournament {
	return model.Tournament{
		Format: model.SingleElimination, Plan: model.UsualPlan(model.SingleElimination),
		Variant: engine.Short, MatchLength: 7, State: model.Registration,
	}
}

// LadderDefaults is a ladder before its settings are chosen.
func LadderDefaults() model.Tournament {
	t := Defaults()
	t.Format, t.Plan = model.Ladder, model.Plan{}
	t.Policy = model.Policy{Reach: model.UsualReach, RestDays: model.UsualRestDays}
	t.Timetable = model.Timetable{Mode: model.Window, WindowDays: model.UsualWindowDays}
	return t
}

func (s Settings) Apply(t *model.Tournament, club model.Club, now time.Time) error {
	model.Patch(&t.Name, s.Name)
	model.Patch(&t.About, s.About)

	var badName, badAbout error
	t.Name, badName = usertext.Name("name", t.Name, usertext.MaxName)
	t.About, badAbout = usertext.Paragraphs("about", t.About, usertext.MaxAbout)
	return fault.Join(badName, badAbout, s.ApplyPlay(t), s.Policy.checkFederated(club), s.applyStart(t, club, now), s.Timetable.Apply(t, club, now), s.Stakes.apply(t, club))
}

// Template applies the settings to a template, or to the defaults where that is nil. The
// tournaments made from it get their names and their times from elsewhere.
func (s Settings) Template(from *model.Template, club model.Club, now time.Time) (model.Template, error) {
	t := Defaults()
	if from != nil {
		t = from.Onto(t)
	}
	switch s.Name = new("any"); {
	case s.StartsAt != nil && *s.StartsAt != "":
		return t.Template(), fault.Invalid("starts_at", "error.not_in_template")
	case lo.FromPtr(s.Plan.StartsWhen) != 0:
		return t.Template(), fault.Invalid("starts_when", "error.not_in_template")
	case len(s.Timetable.Schedule.Times) > 0:
		return t.Template(), fault.Invalid("round_times", "error.not_in_template")
	}
	err := s.Apply(&t, club, now)
	return t.Template(), err
}

// ApplyPlay applies the settings that say how the tournament is played.
func (s Settings) ApplyPlay(t *model.Tournament) error {
	if s.Format != nil && *s.Format != t.Format {
		if t.Format == model.Ladder {
			return fault.Invalid("format", "error.not_for_ladder")
		}
		if !slices.Contains(model.Formats(), *s.Format) {
			return fault.OneOf("format", model.Formats()...)
		}
		old := t.Plan
		t.Format, t.Plan = *s.Format, model.UsualPlan(*s.Format)
		t.Plan.Draw, t.Plan.CheckIn, t.Plan.Side, t.Plan.Boards = old.Draw, old.CheckIn, old.Side, old.Boards
		t.Plan.TieBreaks = model.UsualTieBreaks(t.Format, old.Side)
	}
	if err := s.Plan.applySide(t); err != nil {
		return err
	}
	return fault.Join(s.applyTerms(t), s.Plan.apply(t), s.Policy.apply(t))
}

func (s Settings) applyTerms(t *model.Tournament) error {
	proposal := model.TermsRequest{Variant: t.Variant, Length: t.MatchLength, Rated: s.Rated}
	model.Patch(&proposal.Variant, s.Variant)
	model.Patch(&proposal.Length, s.MatchLength)
	model.Patch(&proposal.Rules, s.Rules)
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
	t.Variant, t.MatchLength, t.Rated = terms.Variant, terms.Length, t.Rated && t.Plan.Side != model.Pairs
	if t.Plan.Side == model.Pairs && lo.FromPtr(s.Rated) {
		return fault.Invalid("rated", "error.pairs_unrated")
	}
	return nil
}

// A form gives minutes only, so "now" may already be a little past.
const startGrace = time.Minute

func (s Settings) applyStart(t *model.Tournament, club model.Club, now time.Time) error {
	if s.StartsAt == nil {
		return nil
	}
	at, err := model.ParseTime("starts_at", *s.StartsAt, club)
	switch {
	case err != nil || at.Equal(t.StartsAt.Time):
		return err
	case t.Format == model.Ladder:
		return fault.Invalid("starts_at", "error.not_in_format")
	case !at.IsZero() && at.Before(now.Add(-startGrace)):
		return fault.Invalid("starts_at", "error.in_the_past")
	}
	t.StartsAt, t.DrawDueAt = at, at
	return nil
}

// Changed names the settings that differ, as the API does.
func Changed(was, now model.Tournament) []string {
	named := func(t model.Tournament) map[string]any {
		settings := map[string]any{
			"name": t.Name, "about": t.About, "variant": t.Variant, "rules": t.Rules, "rated": t.Rated,
			"format": t.Format, "match_length": t.MatchLength, "starts_at": t.StartsAt,
			"round_mode": t.Timetable.Mode, "round_schedule": t.Timetable.Schedule, "window_days": t.Timetable.WindowDays,
		}
		for _, part := range []any{t.Plan, t.Policy, t.Stakes} {
			text, _ := json.Marshal(part) // both are plain data
			_ = json.Unmarshal(text, &settings)
		}
		return settings
	}
	before, after := named(was), named(now)
	names := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after)))))
	return slices.DeleteFunc(names, func(name string) bool { return model.Same(before[name], after[name]) })
}
