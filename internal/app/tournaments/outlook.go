package tournaments

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Outlooks has a checksum, by account, of all that an entrant is told about themselves: their matches, and how they stand. While
// it stays the same, a change to the tournament means no more to them than to a spectator.
func (w Whole) Outlooks() map[model.ID]string { return w.outlooks() }

func (w Whole) sumOutlooks() map[model.ID]string {
	own := map[model.ID][]any{}
	for _, m := range lo.Ternary(w.Plan.Side == model.Teams, slices.Concat(w.Matches, w.Boards), w.Matches) {
		for _, entry := range m.Fixture.EntryIDs() {
			own[entry] = append(own[entry], m.ID, m.State, m.Length, m.Fixture.Call, lo.FromPtr(m.Elsewhere).Match.ID, m.Fixture.Outcome, sideName(m, 0), sideName(m, 1))
		}
	}
	for _, s := range w.Overall {
		own[s.ID] = append(own[s.ID], s.Out)
	}
	for _, e := range w.LastChanceCandidates() {
		own[e.ID] = append(own[e.ID], "candidate")
	}
	common := fmt.Sprint(w.State, w.Round, w.RoundsLeft, w.ComingRound, w.NextRoundAt, len(w.Playing)+len(w.Queue) > 0, w.Policy.Tables, w.Policy.Online, w.OnBreak(w.Now), w.Break)
	outlooks := map[model.ID]string{}
	for _, e := range model.ByPerson(w.List) {
		if e.AccountID != "" && e.Status != model.Replaced {
			sum := fnv.New64a()
			_, _ = fmt.Fprint(sum, common, e, own[e.ID]) // A hash takes any bytes.
			outlooks[e.AccountID] = strconv.FormatUint(sum.Sum64(), 36)
		}
	}
	return outlooks
}

func sideName(m view.Match, side int) string { return lo.FromPtr(m.Sides[side]).Name }
