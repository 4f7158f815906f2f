package view

import (
	"errors"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// MatchByID shows a fixture or a friendly. It fails with store.ErrNotFound.
func MatchByID(tx store.Tx, id model.ID) (Match, error) {
	var matches []Match
	fixture, err := tx.Fixtures().Get(id)
	if err == nil {
		matches, err = Fixtures(tx, []model.Fixture{fixture})
	} else if errors.Is(err, store.ErrNotFound) {
		var result model.Result
		if result, err = tx.Results().Loose(id); err == nil {
			matches, err = Results(tx, []model.Result{result})
		} else if errors.Is(err, store.ErrNotFound) {
			matches, err = unfinished(tx, id)
		}
	}
	if err != nil {
		return Match{}, err
	}
	sheets, err := tx.Sheets().ByIDs([]model.ID{id})
	if s, kept := sheets[id]; kept {
		matches[0].Sheet = &s
	}
	return matches[0], err
}

// Fixtures shows fixtures as matches, in the same order.
func Fixtures(tx store.Tx, fixtures []model.Fixture) ([]Match, error) {
	var tournamentIDs []model.ID
	for _, f := range fixtures {
		tournamentIDs = append(tournamentIDs, f.TournamentID)
	}
	tournaments, err := tournamentsByID(tx, tournamentIDs)
	if err != nil {
		return nil, err
	}
	entries, err := tx.Entries().ByIDs(model.EntriesOf(fixtures))
	if err != nil {
		return nil, err
	}
	return withResults(tx, fixtures, tournaments, entries)
}

// FixturesOf is [Fixtures] for whole tournaments, by their ids.
func FixturesOf(tx store.Tx, all ...*conduct.Tournament) (map[model.ID][]Match, error) {
	fixtures := make([]model.Fixture, 0, lo.SumBy(all, func(t *conduct.Tournament) int { return len(t.Fixtures) }))
	entries := make(map[model.ID]model.Entry, lo.SumBy(all, func(t *conduct.Tournament) int { return len(t.Entries) }))
	tournaments := map[model.ID]*model.Tournament{}
	for _, t := range all {
		fixtures, tournaments[t.ID] = append(fixtures, t.Fixtures...), &t.Tournament
		for _, e := range t.Entries {
			entries[e.ID] = e
		}
	}
	matches, err := withResults(tx, fixtures, tournaments, entries)
	byTournament := map[model.ID][]Match{}
	for i := 0; i < len(all) && err == nil; i++ {
		n := len(all[i].Fixtures)
		byTournament[all[i].ID], matches = matches[:n:n], matches[n:]
	}
	return byTournament, err
}

func withResults(tx store.Tx, fixtures []model.Fixture, tournaments map[model.ID]*model.Tournament, entries map[model.ID]model.Entry) ([]Match, error) {
	var decided []model.ID
	for _, f := range fixtures {
		if (f.Outcome == tournament.Played || f.Outcome == tournament.Walkover) && !f.IsTie() {
			decided = append(decided, f.ID)
		}
	}
	results, err := tx.Results().OfFixtures(decided...)
	if err != nil {
		return nil, err
	}

	matches := make([]Match, len(fixtures))
	for i, f := range fixtures {
		var result *model.Result
		if r, ok := results[f.ID]; ok {
			result = &r
		}
		matches[i] = Of(tournaments[f.TournamentID], f, entries, result)
	}
	return matches, nil
}

// Of shows a fixture from what has been read already. The result may be nil.
func Of(t *model.Tournament, f model.Fixture, entries map[model.ID]model.Entry, result *model.Result) Match {
	m := Match{ID: f.ID, State: StateOf(f, *t), Variant: t.Variant, Rules: t.Rules, Length: f.Length, Tournament: t, Fixture: &f}
	for side, id := range f.EntryIDs() {
		if e, ok := entries[id]; ok {
			m.Sides[side] = &Side{EntryID: e.ID, Side: e.In(f, side), Won: f.WonBy(side), Team: lo.Ternary(f.IsBoard(), e.Name, "")}
			if f.IsTie() && (m.State == Playing || m.State == Finished) {
				m.Sides[side].Score = &f.BoardsWon[side]
			}
		}
	}
	if result != nil {
		m.setResult(*result)
	}
	return m
}

// Results shows results as matches, in the same order.
func Results(tx store.Tx, results []model.Result) ([]Match, error) {
	var playerIDs, tournamentIDs, fixtureIDs []model.ID
	for _, r := range results {
		if playerIDs = append(playerIDs, r.WinnerID, r.LoserID); r.WinnerPartnerID != "" {
			playerIDs = append(playerIDs, r.WinnerPartnerID, r.LoserPartnerID)
		}
		if r.TournamentID != "" {
			tournamentIDs, fixtureIDs = append(tournamentIDs, r.TournamentID), append(fixtureIDs, r.FixtureID)
		}
	}
	players, err := tx.Players().ByIDs(playerIDs)
	if err != nil {
		return nil, err
	}
	tournaments, err := tournamentsByID(tx, tournamentIDs)
	if err != nil {
		return nil, err
	}
	stored, err := tx.Fixtures().ByIDs(fixtureIDs)
	if err != nil {
		return nil, err
	}
	fixtures := map[model.ID]*model.Fixture{}
	for _, f := range stored {
		fixtures[f.ID] = &f
	}

	matches := make([]Match, len(results))
	for i, r := range results {
		m := Match{
			ID: r.MatchID(), State: Finished, Variant: r.Variant, Rules: r.RulesOrUsual(), Length: r.Length,
			Tournament: tournaments[r.TournamentID], Fixture: fixtures[r.FixtureID],
		}
		for side, id := range r.Players() {
			m.Sides[side] = &Side{Side: players[id].Side(), Guest: players[id].Guest}
			if partner := r.Partners()[side]; partner != "" {
				m.Sides[side].Side = model.Entrant{}.Of(players[id].Person(), players[partner].Person()).Side
			}
			if m.Fixture != nil {
				m.Sides[side].EntryID = m.Fixture.EntryIDs()[side]
			}
		}
		m.setResult(r)
		matches[i] = m
	}
	return matches, nil
}

func tournamentsByID(tx store.Tx, ids []model.ID) (map[model.ID]*model.Tournament, error) {
	stored, err := tx.Tournaments().ByIDs(ids)
	shared := make(map[model.ID]*model.Tournament, len(stored))
	for id, t := range stored {
		shared[id] = &t
	}
	return shared, err
}
