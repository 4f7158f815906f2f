package conduct

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/tournament"
)

// KeepApart puts an entry into a named set, or with no name into none.
func (dr Drawing) KeepApart(e *model.Entry, set string) (err error) {
	if set = usertext.Tidy(set); set != "" {
		set, err = usertext.Name("set", set, usertext.MaxName)
	}
	if err != nil || set == e.Apart {
		return err
	}
	e.Apart = set
	dr.t.log(lo.Ternary(set == "", "not-kept-apart", "kept-apart"), 0, keyOf(*e))
	return dr.t.Need(model.Registration)
}

func (dr Drawing) keptApart(drawn []tournament.Entry, entries roster) []tournament.Entry {
	sets := map[tournament.Entry]string{}
	for _, key := range drawn {
		if name := entries[key].Apart; name != "" {
			sets[key] = usertext.Key(name)
		}
	}
	if len(sets) == 0 || dr.t.Format == model.RoundRobin {
		return drawn
	}
	return tournament.KeepApart(drawn, dr.cells(drawn), sets)
}

// cells says in which match of the first round, or in which group, each place of the draw will be.
func (dr Drawing) cells(drawn []tournament.Entry) []int {
	switch half := len(drawn) / 2; dr.t.Format {
	case model.Groups:
		groups, _ := tournament.Groups{Size: dr.t.Plan.GroupSize}.Split(drawn) // laying them out reports a fault
		groupOf := map[tournament.Entry]int{}
		for i, group := range groups {
			for _, key := range group {
				groupOf[key] = i
			}
		}
		return lo.Map(drawn, func(key tournament.Entry, _ int) int { return groupOf[key] })
	case model.Swiss, model.SwissLives:
		return lo.Times(len(drawn), func(i int) int { return lo.Ternary(dr.t.Plan.Draw == model.ByRating && i < 2*half, i%half, i/2) })
	}
	return tournament.FirstRoundCells(len(drawn))
}

// Unparted lists those of one set who meet in the first round, or share a group.
func (dr Drawing) Unparted() (all [][]model.Entry) {
	var cells [][]tournament.Entry
	for _, s := range dr.t.openingStages() {
		if s.Group > 0 {
			cells = append(cells, s.Entries)
		}
	}
	for _, f := range dr.t.withoutBoards() {
		if f.Kind.Opening() && f.Kind != model.RoundRobinStage && f.Round == 1 && f.Flight == tournament.MainFlight {
			cells = append(cells, []tournament.Entry{f.Slots[0].Entry, f.Slots[1].Entry})
		}
	}
	entries := dr.t.entriesByKey()
	for _, cell := range cells {
		members := lo.FilterMap(cell, func(key tournament.Entry, _ int) (model.Entry, bool) {
			e := lo.FromPtr(entries[key])
			return e, e.Apart != ""
		})
		sets := lo.PartitionBy(members, func(e model.Entry) string { return usertext.Key(e.Apart) })
		all = append(all, lo.Filter(sets, func(set []model.Entry, _ int) bool { return len(set) > 1 })...)
	}
	return all
}
