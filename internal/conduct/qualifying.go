package conduct

import (
	"cmp"
	"math"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Tie is entries level at a qualifying cut, for a director to part.
type Tie struct {
	Group int
	// Entries are by lot. Places is how many of them can qualify.
	Entries []tournament.Entry
	Places  int
}

// cut is the table of a stage that counts points, with who goes on from it.
type cut struct {
	stage     model.Stage
	standings []tournament.Standing
	// made says that the stage is over, and no tie at the cut is left.
	made      bool
	qualified []tournament.Standing
	// tie is nil also while a deciding match is being played.
	tie *Tie
	// deciders are the numbers of the stages that bear on a tie.
	deciders []int
}

// places is how many go on from each opening stage, or 0 if there is no playoff.
func (po Playoff) places() int { return cmp.Or(po.t.Plan.Qualifiers, po.t.Plan.Playoff) }

func (po Playoff) cuts() ([]cut, error) { return po.cutsWith(po.t.ranker().unplayed()) }

func (po Playoff) cutsWith(unplayed map[tournament.Entry]bool) ([]cut, error) {
	var cuts []cut
	for _, s := range po.t.openingStages() {
		c, err := po.cutOf(s, unplayed)
		if err != nil {
			return nil, err
		}
		cuts = append(cuts, c)
	}
	return cuts, nil
}

func (po Playoff) cutOf(s model.Stage, unplayed map[tournament.Entry]bool) (c cut, err error) {
	c.stage = s
	stage, over := po.t.formats().soFar(s), !slices.ContainsFunc(po.t.fixturesOf(s.Number), undecided)
	if s.Kind == model.RoundRobinStage {
		c.standings, err = po.t.formats().roundRobin().Standings(stage)
	} else if c.standings, err = po.t.formats().swiss(s).Standings(stage); err == nil && over && po.places() > 0 {
		var next []tournament.Fixture
		next, err = po.t.Swiss().nextRound()
		over = len(next) == 0
	}
	c.standings = tournament.PlaceLast(c.standings, unplayed)
	if err != nil || !over || po.places() == 0 {
		return c, err
	}
	for {
		in := lo.Filter(c.standings, func(s tournament.Standing, _ int) bool { return !s.Out })
		if len(in) <= po.places() || in[po.places()-1].Place != in[po.places()].Place {
			c.made, c.qualified = true, in[:min(len(in), po.places())]
			return c, nil
		}
		place := in[po.places()].Place
		first := slices.IndexFunc(in, func(s tournament.Standing) bool { return s.Place == place })
		tie := Tie{Group: s.Group, Places: po.places() - first}
		for _, s := range lo.Filter(in, func(s tournament.Standing, _ int) bool { return s.Place == place }) {
			tie.Entries = append(tie.Entries, s.Entry)
		}
		if !po.part(&c, tie, place) {
			return c, nil
		}
	}
}

// part applies the director's decision about a tie, and reports whether there was one to apply.
func (po Playoff) part(c *cut, tie Tie, place int) bool {
	i := slices.IndexFunc(po.t.Stages, func(s model.Stage) bool {
		return decides(s) && slices.Equal(s.Entries, tie.Entries) && !slices.Contains(c.deciders, s.Number)
	})
	if i < 0 {
		c.tie = &tie
		return false
	}
	c.deciders = append(c.deciders, po.t.Stages[i].Number)
	round := po.t.fixturesOf(po.t.Stages[i].Number)
	if slices.ContainsFunc(round, undecided) {
		return false
	}
	values := tie.values(po.t.Stages[i].Kind, model.Layout(round))
	atPlace := func(s tournament.Standing) bool { return s.Place == place }
	level := c.standings[slices.IndexFunc(c.standings, atPlace):][:lo.CountBy(c.standings, atPlace)]
	for i, s := range level {
		if value, tied := values[s.Entry]; tied {
			level[i].TieBreaks = append(slices.Clip(s.TieBreaks), value)
		}
	}
	rank := func(s tournament.Standing) int {
		if value, tied := values[s.Entry]; tied {
			return -value.Value
		}
		return math.MaxInt // level with them, but withdrawn
	}
	slices.SortStableFunc(level, func(a, b tournament.Standing) int { return cmp.Compare(rank(a), rank(b)) })
	for i := 1; i < len(level); i++ {
		if level[i].Place = place + i; rank(level[i]) == rank(level[i-1]) {
			level[i].Place = level[i-1].Place
		}
	}
	return true
}

// values are what the lots, or a round of deciding matches, gave each of the tied.
func (tie Tie) values(by model.StageKind, round []tournament.Fixture) map[tournament.Entry]tournament.TieBreakValue {
	values := make(map[tournament.Entry]tournament.TieBreakValue, len(tie.Entries))
	for lot, key := range tie.Entries {
		if by == model.LotStage {
			values[key] = tournament.TieBreakValue{TieBreak: tournament.Lot, Value: len(tie.Entries) - lot}
		} else {
			values[key] = tournament.Decider{Places: tie.Places}.Value(key, tie.Entries, round)
		}
	}
	return values
}

func decides(s model.Stage) bool { return s.Kind == model.DeciderStage || s.Kind == model.LotStage }

// BreakTie parts the tie at a group's cut, or at the only one if group is 0: by the stored
// lots, or by a round of matches to that length. A length of 0 is the tournament's.
func (po Playoff) BreakTie(group int, byLot bool, length int) error {
	due, err := po.t.Due()
	if err := cmp.Or(err, po.t.Need(model.Running)); err != nil {
		return err
	}
	i := slices.IndexFunc(due.Ties, func(tie Tie) bool { return tie.Group == group })
	if i < 0 {
		return fault.Conflict("error.no_tie")
	}
	tie := due.Ties[i]
	if byLot {
		po.t.addStage(model.Stage{Kind: model.LotStage, Group: group, Entries: tie.Entries}, nil)
		po.t.log("tie-by-lot", group, tie.Entries...)
		return nil
	}
	layout, err := tournament.Decider{Places: tie.Places, Length: cmp.Or(length, po.t.MatchLength)}.Fixtures(tie.Entries)
	earlier := lo.CountBy(po.t.Stages, func(s model.Stage) bool { return s.Kind == model.DeciderStage && s.Group == group })
	for i := range layout {
		layout[i].Round += earlier
	}
	po.t.addStage(model.Stage{Kind: model.DeciderStage, Group: group, Entries: tie.Entries}, layout)
	po.t.log("tie-by-match", group, tie.Entries...)
	return err
}

// dropStaleDeciders removes the unplayed matches for ties that a correction or a withdrawal has ended.
func (po Playoff) dropStaleDeciders() error {
	idle := lo.Filter(po.t.Stages, func(s model.Stage, _ int) bool {
		return s.Kind == model.DeciderStage && len(begun(po.t.fixturesOf(s.Number))) == 0
	})
	if len(idle) == 0 {
		return nil
	}
	cuts, err := po.cuts()
	for _, s := range idle {
		if !slices.ContainsFunc(cuts, func(c cut) bool { return slices.Contains(c.deciders, s.Number) }) {
			po.t.dropStage(s.Number)
		}
	}
	return err
}
