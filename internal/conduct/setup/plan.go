package setup

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// PlanChange sets the fields of a [model.Plan] that are not nil.
type PlanChange struct {
	Draw                                      *model.DrawMethod
	CheckIn                                   *bool
	Lengths, ConsolationLengths, RoundLengths *[]int
	ThirdPlace, Reset, TwoCycles              *bool
	Rounds, Lives, Playoff                    *int
	GroupSize, Qualifiers                     *int
	TieBreaks                                 *[]tournament.TieBreak
	StartsWhen, ClockMinutes                  *int
	ClockPerPoint                             *bool
	ClockDelay                                *int
	// Side is one of [model.SideKindNames]. A new one brings its usual boards and tie-breaks, unless those are given too.
	Side   *string
	Boards *int
}

// PolicyChange sets the fields of a [model.Policy] that are not nil.
type PolicyChange struct {
	Capacity, MinRating, MaxRating, Rebuys *int
	LastChance                             *bool
	Tables                                 *int
	ReservedTables, DisabledTables         *[]int
	ManualCalls, ManualRounds, ManualClose *bool
	ConfirmResults, Online                 *bool
	Reach, RestDays                        *int
	Repeats                                *bool
	Priority                               *int
	EventDivision                          *bool
	NeedsNumber, NeedsDues                 *bool
	Category                               *model.Category
	FederationRatings                      *bool
}

const maxRatingLimit = 10_000

func (c PlanChange) apply(t *model.Tournament) error {
	p, f := &t.Plan, t.Format
	err := fault.Join(
		set(f, "draw", &p.Draw, c.Draw, oneOf(model.AtRandom, model.ByRating, model.ByHand)),
		set(f, "check_in", &p.CheckIn, c.CheckIn),
		setList(f, "lengths", &p.Lengths, c.Lengths, model.MaxRounds, between(1, cube.MaxLength)),
		setList(f, "consolation_lengths", &p.ConsolationLengths, c.ConsolationLengths, model.MaxRounds, between(1, cube.MaxLength)),
		setList(f, "round_lengths", &p.RoundLengths, c.RoundLengths, model.MaxRounds, between(1, cube.MaxLength)),
		set(f, "third_place", &p.ThirdPlace, c.ThirdPlace),
		set(f, "reset", &p.Reset, c.Reset),
		set(f, "two_cycles", &p.TwoCycles, c.TwoCycles),
		set(f, "rounds", &p.Rounds, c.Rounds, noneOr(1, model.MaxRounds)),
		set(f, "lives", &p.Lives, c.Lives, between(1, model.MaxLives)),
		set(f, "playoff", &p.Playoff, c.Playoff, noneOr(2, tournament.MaxField)),
		set(f, "group_size", &p.GroupSize, c.GroupSize, between(2, model.MaxGroupSize)),
		set(f, "qualifiers", &p.Qualifiers, c.Qualifiers, between(1, model.MaxGroupSize)),
		setList(f, "tie_breaks", &p.TieBreaks, c.TieBreaks, len(tournament.TieBreaks()), oneOf(model.TieBreaksFor(p.Side)...)),
		set(f, "starts_when", &p.StartsWhen, c.StartsWhen, noneOr(model.LeastField(f), model.MaxFlight)),
		set(f, "clock_minutes", &p.ClockMinutes, c.ClockMinutes, between(0, model.MaxClockMinutes)),
		set(f, "clock_per_point", &p.ClockPerPoint, c.ClockPerPoint),
		set(f, "clock_delay", &p.ClockDelay, c.ClockDelay, between(0, model.MaxClockDelay)),
	)
	switch {
	case err != nil:
		return err
	case p.ClockMinutes == 0 && (p.ClockPerPoint || p.ClockDelay > 0):
		return between(1, model.MaxClockMinutes)("clock_minutes", 0)
	case p.Qualifiers > p.GroupSize:
		return between(1, p.GroupSize)("qualifiers", p.Qualifiers)
	case len(slices.Compact(slices.Sorted(slices.Values(p.TieBreaks)))) < len(p.TieBreaks):
		return fault.Invalid("tie_breaks", "error.repeats")
	}
	return nil
}

// applySide comes before the other settings, some of which depend on it.
func (c PlanChange) applySide(t *model.Tournament) error {
	p := &t.Plan
	if c.Side != nil && *c.Side != p.Side.Name() {
		if err := fault.Among("side", *c.Side, model.SideKindNames()...); err != nil {
			return err
		}
		side := lo.Ternary(*c.Side == model.Singles.Name(), model.Singles, model.SideKind(*c.Side))
		if (side == model.Teams) != (p.Side == model.Teams) {
			p.TieBreaks, p.Boards = model.UsualTieBreaks(t.Format, side), lo.Ternary(side == model.Teams, model.UsualBoards, 0)
		}
		t.Rated, p.Side = side != model.Pairs && (t.Rated || p.Side == model.Pairs && t.Variant.Rated()), side
	}
	switch model.Patch(&p.Boards, c.Boards); {
	case t.Format == model.Ladder && p.Side != model.Singles:
		return fault.Invalid("side", "error.not_in_format")
	case p.Side == model.Teams:
		return fault.Between("boards", p.Boards, 1, model.MaxBoards)
	case p.Boards != 0:
		return fault.Invalid("boards", "error.boards_for_teams")
	}
	return nil
}

// checkFederated refuses to ask for a register or a list that the club does not have.
func (c PolicyChange) checkFederated(club model.Club) error {
	if club.FederationID == "" && (lo.FromPtr(c.NeedsNumber) || lo.FromPtr(c.NeedsDues) || lo.FromPtr(c.Category) != "" || lo.FromPtr(c.FederationRatings)) {
		return fault.Invalid("", "error.not_affiliated")
	}
	return nil
}

func (c PolicyChange) apply(t *model.Tournament) error {
	p, f := &t.Policy, t.Format
	err := fault.Join(
		set(f, "capacity", &p.Capacity, c.Capacity, noneOr(model.LeastField(f), model.GreatestField(f))),
		set(f, "min_rating", &p.MinRating, c.MinRating, noneOr(1, maxRatingLimit)),
		set(f, "rebuys", &p.Rebuys, c.Rebuys, between(0, model.MaxRebuys)),
		set(f, "last_chance", &p.LastChance, c.LastChance),
		set(f, "tables", &p.Tables, c.Tables, between(0, model.MaxTables)),
		set(f, "manual_calls", &p.ManualCalls, c.ManualCalls),
		set(f, "manual_rounds", &p.ManualRounds, c.ManualRounds),
		set(f, "manual_close", &p.ManualClose, c.ManualClose),
		set(f, "confirm_results", &p.ConfirmResults, c.ConfirmResults),
		set(f, "online", &p.Online, c.Online),
		set(f, "reach", &p.Reach, c.Reach, between(1, model.MaxReach)),
		set(f, "rest_days", &p.RestDays, c.RestDays, between(0, model.MaxWindowDays)),
		set(f, "repeats", &p.Repeats, c.Repeats),
		set(f, "priority", &p.Priority, c.Priority, noneOr(1, model.MaxPriority)),
		set(f, "event_division", &p.EventDivision, c.EventDivision),
		set(f, "needs_number", &p.NeedsNumber, c.NeedsNumber),
		set(f, "needs_dues", &p.NeedsDues, c.NeedsDues),
		set(f, "category", &p.Category, c.Category, func(name string, c model.Category) error { return c.Check(name) }),
		set(f, "federation_ratings", &p.FederationRatings, c.FederationRatings),
	)
	switch {
	case err != nil:
		return err
	case p.Online && t.Plan.Side == model.Pairs:
		return fault.Invalid("online", "error.pairs_over_the_board")
	case p.Repeats && t.Plan.StartsWhen == 0:
		return fault.Invalid("starts_when", "error.repeats_when")
	}
	// Tables that have been taken away are neither reserved nor disabled.
	for _, list := range []*[]int{&p.ReservedTables, &p.DisabledTables} {
		*list = slices.DeleteFunc(slices.Clone(*list), func(table int) bool { return table > p.Tables })
	}
	table := between(1, p.Tables)
	if p.Tables == 0 {
		table = func(name string, _ int) error { return fault.Invalid(name, "error.no_tables") }
	}
	err = fault.Join(
		set(f, "max_rating", &p.MaxRating, c.MaxRating, noneOr(max(p.MinRating, 1), maxRatingLimit)),
		setList(f, "reserved_tables", &p.ReservedTables, c.ReservedTables, model.MaxTables, table),
		setList(f, "disabled_tables", &p.DisabledTables, c.DisabledTables, model.MaxTables, table),
	)
	for _, list := range []*[]int{&p.ReservedTables, &p.DisabledTables} {
		*list = slices.Compact(slices.Sorted(slices.Values(*list)))
	}
	return err
}

type check[T any] func(name string, value T) error

// set takes a setting if it is given, and checks it either way, since the format may have
// changed. One that the format does not have is cleared, and may not be asked for.
func set[T any](format model.Format, name string, field, given *T, checks ...check[T]) error {
	model.Patch(field, given)
	if !model.FormatHas(format, name) {
		asked := given != nil && !reflect.ValueOf(*given).IsZero()
		if *field = *new(T); asked {
			return fault.Invalid(name, "error.not_in_format")
		}
		return nil
	}
	for _, check := range checks {
		if err := check(name, *field); err != nil {
			return err
		}
	}
	return nil
}

// setList keeps an empty list as nil, which is how it reads back.
func setList[T any](format model.Format, name string, field, given *[]T, most int, each check[T]) error {
	if given != nil && len(*given) == 0 {
		given = new([]T)
	}
	return set(format, name, field, given, func(name string, items []T) (err error) {
		if len(items) > most {
			return fault.Invalid(name, "error.too_many_items", "Limit", most)
		}
		for _, item := range items {
			err = cmp.Or(err, each(name, item))
		}
		return err
	})
}

func between(least, most int) check[int] {
	return func(name string, n int) error { return fault.Between(name, n, least, most) }
}

func noneOr(least, most int) check[int] {
	return func(name string, n int) error { return between(least, most)(name, cmp.Or(n, least)) }
}

func oneOf[S ~string](choices ...S) check[S] {
	return func(name string, value S) error { return fault.Among(name, value, choices...) }
}
