package web

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/page"
)

// tournamentFields are a tournament's settings as the form's names and values.
func tournamentFields(t model.Tournament, club model.Club) []string {
	usual, _ := t.Variant.Rules(cube.Options{Preset: t.Rules.Preset})
	unusual := func(value, usually bool) string {
		switch {
		case value == usually || t.Rules == (cube.Rules{}):
			return ""
		case value:
			return "yes"
		default:
			return "no"
		}
	}
	return slices.Concat(planFields(t), policyFields(t.Policy), timetableFields(t.Timetable, club), stakesFields(t.Stakes), []string{
		"name", t.Name, "about", t.About, "format", string(t.Format), "variant", string(t.Variant), "match_length", strconv.Itoa(t.MatchLength),
		"preset", string(cmp.Or(t.Rules.Preset, cube.Standard)), "progression", string(cmp.Or(t.Rules.Progression, cube.Geometric)),
		"cube_cap", blankIfZero(t.Rules.CubeCap), "one_from_head", page.Tick(t.Rules.OneFromHead),
		"throws_afresh", unusual(t.Rules.StarterThrowsAfresh, usual.StarterThrowsAfresh),
		"no_hit_and_run", unusual(t.Rules.NoHitAndRun, usual.NoHitAndRun),
		"rated", unusual(t.Rated, t.Variant.Rated()), "starts_at", page.LocalTime(t.StartsAt, club.Zone()),
	})
}

// planFields also fill in those of the other formats, for a director who changes to one.
func planFields(t model.Tournament) []string {
	p, groups := t.Plan, model.UsualPlan(model.Groups)
	fields := []string{
		"draw", string(p.Draw), "check_in", page.Tick(p.CheckIn),
		"lengths", page.Numbers(p.Lengths), "consolation_lengths", page.Numbers(p.ConsolationLengths), "round_lengths", page.Numbers(p.RoundLengths),
		"third_place", page.Tick(p.ThirdPlace), "reset", page.Tick(p.Reset || !model.FormatHas(t.Format, "reset")), "two_cycles", page.Tick(p.TwoCycles),
		"rounds", blankIfZero(p.Rounds), "lives", blankIfZero(cmp.Or(p.Lives, model.UsualPlan(model.SwissLives).Lives)), "playoff", blankIfZero(p.Playoff),
		"group_size", blankIfZero(cmp.Or(p.GroupSize, groups.GroupSize)), "qualifiers", blankIfZero(cmp.Or(p.Qualifiers, groups.Qualifiers)),
	}
	if slices.Equal(p.TieBreaks, model.UsualPlan(t.Format).TieBreaks) {
		return fields
	}
	fields = append(fields, page.TieBreakField(0), page.NoTieBreaks)
	for i, by := range p.TieBreaks {
		fields = append(fields, page.TieBreakField(i), string(by))
	}
	return fields
}

func policyFields(p model.Policy) []string {
	return []string{
		"capacity", blankIfZero(p.Capacity), "min_rating", blankIfZero(p.MinRating), "max_rating", blankIfZero(p.MaxRating),
		"rebuys", blankIfZero(p.Rebuys), "last_chance", page.Tick(p.LastChance), "tables", blankIfZero(p.Tables),
		"reserved_tables", page.Numbers(p.ReservedTables), "disabled_tables", page.Numbers(p.DisabledTables),
		"manual_calls", page.Tick(p.ManualCalls), "manual_rounds", page.Tick(p.ManualRounds), "manual_close", page.Tick(p.ManualClose),
		"confirm_results", page.Tick(p.ConfirmResults), "online", page.Tick(p.Online), "reach", blankIfZero(p.Reach), "rest_days", strconv.Itoa(p.RestDays),
	}
}

func tournamentSettings(f page.Form) setup.Settings {
	p, format := proposal(f, "match_length"), model.Format(f.Get("format"))
	return setup.Settings{
		Name: f.Given("name"), About: f.Given("about"), Format: &format, Variant: &p.Variant, Rules: &p.Rules, MatchLength: &p.Length,
		Rated: cmp.Or(p.Rated, new(p.Variant.Rated())), StartsAt: f.Given("starts_at"),
		Plan: settingsForm{f, format}.plan(), Policy: settingsForm{f, format}.policy(), Timetable: timetableIn(f), Stakes: settingsForm{f, format}.stakes(),
	}
}

// settingsForm reads only the fields of its format. The others are sent too, though hidden.
type settingsForm struct {
	page.Form
	format model.Format
}

func (f settingsForm) plan() setup.PlanChange {
	return setup.PlanChange{
		Draw: (*model.DrawMethod)(f.Given("draw")), CheckIn: f.ticked("check_in"),
		Lengths: f.list("lengths"), ConsolationLengths: f.list("consolation_lengths"), RoundLengths: f.list("round_lengths"),
		ThirdPlace: f.ticked("third_place"), Reset: f.ticked("reset"), TwoCycles: f.ticked("two_cycles"),
		Rounds: f.count("rounds"), Lives: f.count("lives"), Playoff: f.count("playoff"),
		GroupSize: f.count("group_size"), Qualifiers: f.count("qualifiers"), TieBreaks: inFormat(f, "tie_breaks", f.tieBreaks()),
	}
}

func (f settingsForm) policy() setup.PolicyChange {
	return setup.PolicyChange{
		Capacity: f.count("capacity"), MinRating: f.count("min_rating"), MaxRating: f.count("max_rating"),
		Rebuys: f.count("rebuys"), LastChance: f.ticked("last_chance"),
		Tables: f.count("tables"), ReservedTables: f.list("reserved_tables"), DisabledTables: f.list("disabled_tables"),
		ManualCalls: f.ticked("manual_calls"), ManualRounds: f.ticked("manual_rounds"), ManualClose: f.ticked("manual_close"),
		ConfirmResults: f.ticked("confirm_results"), Online: f.ticked("online"),
	}
}

func inFormat[T any](f settingsForm, name string, value T) *T {
	if !model.FormatHas(f.format, name) {
		return nil
	}
	return &value
}

func (f settingsForm) ticked(name string) *bool { return inFormat(f, name, f.Has(name)) }
func (f settingsForm) count(name string) *int   { return inFormat(f, name, numberOrZero(f.Get(name))) }
func (f settingsForm) list(name string) *[]int  { return inFormat(f, name, numbers(f.Get(name))) }

func (f settingsForm) tieBreaks() (list []tournament.TieBreak) {
	chosen := false
	for i := range tournament.TieBreaks() {
		by := f.Get(page.TieBreakField(i))
		if chosen = chosen || by != ""; by != "" && by != page.NoTieBreaks {
			list = append(list, tournament.TieBreak(by))
		}
	}
	if !chosen {
		return model.UsualPlan(f.format).TieBreaks
	}
	return list
}

// keepUnshown leaves alone what the form cannot show in full, such as seconds or a rare
// rule, unless the fields for it differ from those that were shown.
func keepUnshown(s *setup.Settings, posted page.Form, fields []string, rules cube.Rules) {
	shown := page.Form{}.Or(fields...)
	changed := func(field string) bool { return posted.Get(field) != shown.Get(field) }
	if !slices.ContainsFunc(ruleFields, changed) {
		s.Rules = nil
	}
	// The form chooses these two only by its variant and its preset.
	if s.Rules != nil && !changed("variant") && !changed("preset") {
		s.Rules.Scoring, s.Rules.Cube = rules.Scoring, &rules.Cube
	}
	if !changed("starts_at") {
		s.StartsAt = nil
	}
	if reflect.DeepEqual(s.Timetable.Schedule, scheduleIn(shown, page.RoundPicker)) {
		s.Timetable.Schedule = setup.ScheduleChange{}
	}
}
