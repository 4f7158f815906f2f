package ratings

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// CubeRecord is how a player's games have gone, in the matches and money sessions that have a score sheet.
type CubeRecord struct {
	Games     int
	Won, Lost map[cube.Kind]int
	// Points are those won less those lost. In a match, points past its length do not count.
	Points float64
	// Offered are the player's doubles, and Faced the opponents'. Only a live sheet has them.
	Offered, Faced scoresheet.Doubles
}

// PerGame is the points gained in an average game.
func (c CubeRecord) PerGame() float64 { return c.Points / float64(max(c.Games, 1)) }

func (c *CubeRecord) add(play scoresheet.Sheet, side cube.Seat) {
	for _, g := range play.Played() {
		c.Games++
		lo.Ternary(g.Winner == side, c.Won, c.Lost)[g.Kind]++
	}
	lead := func(m cube.Match) float64 { return float64(m.Score()[side] - m.Score()[side.Other()]) }
	c.Points += lead(play.Match) - lead(play.Progress()[0])
	doubles := play.Doubles()
	for total, by := range map[*scoresheet.Doubles]cube.Seat{&c.Offered: side, &c.Faced: side.Other()} {
		total.Offered, total.Taken = total.Offered+doubles[by].Offered, total.Taken+doubles[by].Taken
	}
}

// CubeRecord sums up a player's games in a variant, for anybody.
func (r Ratings) CubeRecord(ctx context.Context, id model.ID, variant engine.Variant) (CubeRecord, error) {
	return overRecord(ctx, r.env, id, func(tx *txn.Tx) (CubeRecord, error) {
		record := CubeRecord{Won: map[cube.Kind]int{}, Lost: map[cube.Kind]int{}}
		_, _, err := access.Player(tx, id, access.Anybody)
		if err := cmp.Or(err, model.CheckVariant(variant)); err != nil {
			return record, err
		}
		sheets, err := sheetsOf(tx, id, variant)
		for i := 0; i < len(sheets) && err == nil; i++ {
			var play scoresheet.Sheet
			play, err = sheets[i].Play()
			record.add(play, lo.Ternary(sheets[i].FirstID == id, cube.First, cube.Second))
		}
		return record, err
	})
}

// sheetsOf are a player's live sheets that count, and one made up for each other result with games.
func sheetsOf(tx *txn.Tx, player model.ID, variant engine.Variant) ([]model.Sheet, error) {
	sheets, badSheets := tx.Sheets().List(store.SheetFilter{PlayerID: player}, model.Page{})
	results, badResults := tx.Results().List(store.ResultFilter{PlayerID: player, Variant: variant, WithGames: true}, model.Page{})
	sheets = lo.Filter(sheets, func(s model.Sheet, _ int) bool { return s.Counts && s.Variant == variant && len(s.Taps) > 0 })
	live := lo.GroupBy(sheets, func(s model.Sheet) model.ID { return s.ID })
	for _, r := range results {
		if live[r.MatchID()] == nil {
			s := model.Sheet{FirstID: r.Players()[0], Rules: r.RulesOrUsual(), Length: r.Length, Taps: scoresheet.TapsOf(r.Games)}
			model.Patch(&s.HeadStart, r.HeadStart)
			sheets = append(sheets, s)
		}
	}
	return sheets, cmp.Or(badSheets, badResults)
}
