// Package setupui draws and reads the settings of a match, a tournament and a schedule.
package setupui

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

// TemplateValues leave the name and the text to the series or the league.
func TemplateValues(template model.Template, club model.Club) []string {
	template.About = ""
	return TournamentValues(template.Onto(model.Tournament{}), club)
}

// TournamentValues are a tournament's settings as the form's names and values.
func TournamentValues(t model.Tournament, club model.Club) []string {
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
	return slices.Concat(planValues(t), policyValues(t.Policy), timetableValues(t.Timetable, club), stakesValues(t.Stakes), []string{
		"name", t.Name, "about", t.About, "format", string(t.Format), "variant", string(t.Variant), "match_length", strconv.Itoa(t.MatchLength),
		"preset", string(cmp.Or(t.Rules.Preset, cube.Standard)), "progression", string(cmp.Or(t.Rules.Progression, cube.Geometric)),
		"cube_cap", kit.BlankIfZero(t.Rules.CubeCap), "one_from_head", ui.Tick(t.Rules.OneFromHead),
		"throws_afresh", unusual(t.Rules.StarterThrowsAfresh, usual.StarterThrowsAfresh),
		"no_hit_and_run", unusual(t.Rules.NoHitAndRun, usual.NoHitAndRun),
		"rated", unusual(t.Rated, t.Variant.Rated() && t.Plan.Side != model.Pairs), "starts_at", ui.LocalTime(t.StartsAt, club.Zone()),
	})
}

// planValues also fill in those of the other formats, for a director who changes to one.
func planValues(t model.Tournament) []string {
	p, groups := t.Plan, model.UsualPlan(model.Groups)
	fields := []string{
		"starts_when", kit.BlankIfZero(p.StartsWhen), "clock_minutes", kit.BlankIfZero(p.ClockMinutes), "clock_per_point", ui.Tick(p.ClockPerPoint), "clock_delay", kit.BlankIfZero(p.ClockDelay),
		"side", p.Side.Name(), "boards", strconv.Itoa(cmp.Or(p.Boards, model.UsualBoards)),
		"draw", string(p.Draw), "check_in", ui.Tick(p.CheckIn),
		"lengths", ui.Numbers(p.Lengths), "consolation_lengths", ui.Numbers(p.ConsolationLengths), "round_lengths", ui.Numbers(p.RoundLengths),
		"third_place", ui.Tick(p.ThirdPlace), "reset", ui.Tick(p.Reset || !model.FormatHas(t.Format, "reset")), "two_cycles", ui.Tick(p.TwoCycles),
		"rounds", kit.BlankIfZero(p.Rounds), "lives", kit.BlankIfZero(cmp.Or(p.Lives, model.UsualPlan(model.SwissLives).Lives)), "playoff", kit.BlankIfZero(p.Playoff),
		"group_size", kit.BlankIfZero(cmp.Or(p.GroupSize, groups.GroupSize)), "qualifiers", kit.BlankIfZero(cmp.Or(p.Qualifiers, groups.Qualifiers)),
	}
	if slices.Equal(p.TieBreaks, model.UsualTieBreaks(t.Format, p.Side)) {
		return fields
	}
	fields = append(fields, tieBreakField(0), noTieBreaks)
	for i, by := range p.TieBreaks {
		fields = append(fields, tieBreakField(i), string(by))
	}
	return fields
}

func policyValues(p model.Policy) []string {
	return append(CategoryValues(p.Category),
		"needs_number", ui.Tick(p.NeedsNumber), "needs_dues", ui.Tick(p.NeedsDues), "federation_ratings", ui.Tick(p.FederationRatings),
		"capacity", kit.BlankIfZero(p.Capacity), "min_rating", kit.BlankIfZero(p.MinRating), "max_rating", kit.BlankIfZero(p.MaxRating),
		"rebuys", kit.BlankIfZero(p.Rebuys), "last_chance", ui.Tick(p.LastChance), "tables", kit.BlankIfZero(p.Tables),
		"reserved_tables", ui.Numbers(p.ReservedTables), "disabled_tables", ui.Numbers(p.DisabledTables),
		"manual_calls", ui.Tick(p.ManualCalls), "manual_rounds", ui.Tick(p.ManualRounds), "manual_close", ui.Tick(p.ManualClose),
		"confirm_results", ui.Tick(p.ConfirmResults), "online", ui.Tick(p.Online), "reach", kit.BlankIfZero(p.Reach), "rest_days", strconv.Itoa(p.RestDays),
		"repeats", ui.Tick(p.Repeats), "priority", kit.BlankIfZero(p.Priority), "event_division", ui.Tick(p.EventDivision),
	)
}

// TournamentSettings reads a tournament's whole form.
func TournamentSettings(f ui.Form) setup.Settings {
	p, format := TermsIn(f, "match_length"), model.Format(f.Get("format"))
	return setup.Settings{
		Name: f.Given("name"), About: f.Given("about"), Format: &format, Variant: &p.Variant, Rules: &p.Rules, MatchLength: &p.Length,
		Rated: cmp.Or(p.Rated, new(p.Variant.Rated() && sideIn(f) != model.Pairs)), StartsAt: f.Given("starts_at"),
		Plan: SettingsForm{f, format}.plan(), Policy: SettingsForm{f, format}.Policy(), Timetable: TimetableIn(f), Stakes: SettingsForm{f, format}.Stakes(),
	}
}

// SettingsForm reads only the fields of its format. The others are sent too, though hidden.
type SettingsForm struct {
	ui.Form
	Format model.Format
}

func (f SettingsForm) plan() setup.PlanChange {
	side := SideIn(f.Form)
	return setup.PlanChange{
		Side: side.Side, Boards: side.Boards,
		Draw: (*model.DrawMethod)(f.Given("draw")), CheckIn: f.ticked("check_in"),
		Lengths: f.list("lengths"), ConsolationLengths: f.list("consolation_lengths"), RoundLengths: f.list("round_lengths"),
		ThirdPlace: f.ticked("third_place"), Reset: f.ticked("reset"), TwoCycles: f.ticked("two_cycles"),
		Rounds: f.count("rounds"), Lives: f.count("lives"), Playoff: f.count("playoff"),
		GroupSize: f.count("group_size"), Qualifiers: f.count("qualifiers"), TieBreaks: ifInFormat(f, "tie_breaks", f.tieBreaks()),
		StartsWhen: f.count("starts_when"), ClockMinutes: f.count("clock_minutes"), ClockPerPoint: f.ticked("clock_per_point"), ClockDelay: f.count("clock_delay"),
	}
}

func sideIn(f ui.Form) model.SideKind { return model.SideKind(f.Get("side")) }

// SideIn reads what entries are made of. The field for boards is sent even while it is hidden.
func SideIn(f ui.Form) setup.PlanChange {
	return setup.PlanChange{Side: f.Given("side"), Boards: lo.Ternary(sideIn(f) == model.Teams, new(kit.NumberOrZero(f.Get("boards"))), nil)}
}

// Policy reads the settings that may still change after the draw.
func (f SettingsForm) Policy() setup.PolicyChange {
	c := f.Conditions()
	c.Capacity, c.Rebuys, c.LastChance = f.count("capacity"), f.count("rebuys"), f.ticked("last_chance")
	c.Tables, c.ReservedTables, c.DisabledTables = f.count("tables"), f.list("reserved_tables"), f.list("disabled_tables")
	c.ManualCalls, c.ManualRounds, c.ManualClose = f.ticked("manual_calls"), f.ticked("manual_rounds"), f.ticked("manual_close")
	c.ConfirmResults, c.Online = f.ticked("confirm_results"), f.ticked("online")
	c.Repeats, c.Priority, c.EventDivision = f.ticked("repeats"), f.count("priority"), f.ticked("event_division")
	return c
}

func ifInFormat[T any](f SettingsForm, name string, value T) *T {
	if !model.FormatHas(f.Format, name) {
		return nil
	}
	return &value
}

func (f SettingsForm) ticked(name string) *bool { return ifInFormat(f, name, f.Has(name)) }

func (f SettingsForm) count(name string) *int {
	return ifInFormat(f, name, kit.NumberOrZero(f.Get(name)))
}

func (f SettingsForm) list(name string) *[]int { return ifInFormat(f, name, kit.Numbers(f.Get(name))) }

func (f SettingsForm) tieBreaks() (list []tournament.TieBreak) {
	chosen := false
	for i := range tournament.TieBreaks() {
		by := f.Get(tieBreakField(i))
		if chosen = chosen || by != ""; by != "" && by != noTieBreaks {
			list = append(list, tournament.TieBreak(by))
		}
	}
	if !chosen {
		return model.UsualTieBreaks(f.Format, sideIn(f.Form))
	}
	return list
}

// KeepUnshown leaves alone what the form cannot show in full, such as seconds or a rare
// rule, unless the fields for it differ from those that were shown.
func KeepUnshown(s *setup.Settings, posted ui.Form, fields []string, rules cube.Rules) {
	shown := ui.Form{}.Or(fields...)
	changed := func(field string) bool { return posted.Get(field) != shown.Get(field) }
	if !slices.ContainsFunc(RuleFields, changed) {
		s.Rules = nil
	}
	// The form chooses these two only by its variant and its preset.
	if s.Rules != nil && !changed("variant") && !changed("preset") {
		s.Rules.Scoring, s.Rules.Cube = rules.Scoring, &rules.Cube
	}
	if !changed("starts_at") {
		s.StartsAt = nil
	}
	if reflect.DeepEqual(s.Timetable.Schedule, ScheduleIn(shown, roundPicker)) {
		s.Timetable.Schedule = setup.ScheduleChange{}
	}
}
