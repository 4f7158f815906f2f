package view

import (
	"cmp"
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// Sheet is a score sheet with its players and the state of play.
type Sheet struct {
	model.Sheet
	Sides model.Sides
	// Tournament is nil for a friendly and a money session.
	Tournament *model.Tournament
	Play       scoresheet.Sheet
	// Sealed says that its match is a board whose players a secret line-up may yet change.
	Sealed bool
}

// SheetByID shows a sheet. A match that has none yet gets a blank one. It fails with store.ErrNotFound.
func SheetByID(tx store.Tx, id model.ID) (Sheet, error) {
	stored, err := tx.Sheets().Get(id)
	if errors.Is(err, store.ErrNotFound) {
		stored, err = blankSheet(tx, id)
	}
	if err != nil {
		return Sheet{}, err
	}
	shown, err := Sheets(tx, []model.Sheet{stored})
	if err != nil {
		return Sheet{}, err
	}
	return shown[0], nil
}

func blankSheet(tx store.Tx, id model.ID) (model.Sheet, error) {
	m, err := MatchByID(tx, id)
	if err != nil || m.IsTie() || slices.Contains(m.Players().List(), "") {
		return model.Sheet{}, cmp.Or(err, store.ErrNotFound)
	}
	s := model.BlankSheet(id, m.ClubID(), lo.FromPtr(m.Fixture), m.Terms(), m.Players(), nil)
	if m.State == Finished { // A walkover that a withdrawal caused has no result.
		s.State, s.Counts = model.SheetSettled, true
	}
	if m.Result != nil {
		s.Score, s.PlayedAt = &m.Result.Score, m.Result.PlayedAt
	}
	return s, nil
}

// Sheets shows sheets, in the same order.
func Sheets(tx store.Tx, sheets []model.Sheet) ([]Sheet, error) {
	var playerIDs, tournamentIDs []model.ID
	for _, s := range sheets {
		playerIDs, tournamentIDs = append(playerIDs, s.FirstID, s.SecondID), append(tournamentIDs, s.TournamentID)
	}
	players, badPlayers := tx.Players().ByIDs(playerIDs)
	tournaments, badTournaments := tournamentsByID(tx, tournamentIDs)
	pairs, badPairs := pairsOf(tx, lo.Filter(sheets, func(s model.Sheet, _ int) bool {
		return lo.FromPtr(tournaments[s.TournamentID]).Plan.Side == model.Pairs
	}))
	boards, badBoards := tx.Fixtures().ByIDs(lo.FilterMap(sheets, func(s model.Sheet, _ int) (model.ID, bool) {
		return s.FixtureID, lo.FromPtr(tournaments[s.TournamentID]).Plan.Side == model.Teams
	}))
	sealed := lo.Associate(boards, func(f model.Fixture) (model.ID, bool) { return f.ID, f.Sealed })
	shown, err := make([]Sheet, len(sheets)), cmp.Or(badPlayers, badTournaments, badPairs, badBoards)
	for i := 0; i < len(sheets) && err == nil; i++ {
		s := &shown[i]
		s.Sheet, s.Tournament, s.Sealed = sheets[i], tournaments[sheets[i].TournamentID], sealed[sheets[i].FixtureID]
		for side, id := range s.Players() {
			s.Sides[side] = players[id].Side()
		}
		if both, ofPairs := pairs[s.ID]; ofPairs {
			s.Sides = both
		}
		s.Play, err = s.Sheet.Play()
	}
	return shown, err
}

// pairsOf finds the sides of some sheets of pairs, which name only the first of each.
func pairsOf(tx store.Tx, sheets []model.Sheet) (map[model.ID]model.Sides, error) {
	fixtures, err := tx.Fixtures().ByIDs(lo.Map(sheets, func(s model.Sheet, _ int) model.ID { return s.ID }))
	if err != nil {
		return nil, err
	}
	entries, err := tx.Entries().ByIDs(model.EntriesOf(fixtures))
	return lo.Associate(fixtures, func(f model.Fixture) (model.ID, model.Sides) { return f.ID, f.Sides(entries) }), err
}

// unfinished shows a friendly that does not count yet as a match.
func unfinished(tx store.Tx, id model.ID) ([]Match, error) {
	stored, err := tx.Sheets().Get(id)
	if err != nil || stored.Session() || stored.State == model.SheetVoid {
		return nil, cmp.Or(err, store.ErrNotFound)
	}
	players, err := tx.Players().ByIDs([]model.ID{stored.FirstID, stored.SecondID})
	m := Match{ID: id, State: Playing, Variant: stored.Variant, Rules: stored.Rules, Length: stored.Length}
	for side, player := range stored.Players() {
		m.Sides[side] = &Side{Side: players[player].Side()}
	}
	return []Match{m}, err
}
