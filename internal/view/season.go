package view

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// SeasonTable is a season's standings.
type SeasonTable struct {
	// Events are those that count, in order. A result refers to one by its index.
	Events    []model.RankedEvent
	Standings []SeasonStanding
}

// SeasonStanding is the line of a club's player or, in a federation, of a person.
type SeasonStanding struct {
	tournament.SeasonStanding
	PlayerID, PersonID, AccountID model.ID
	Name                          string
	// Number is the person's in the register.
	Number int
}

// SeasonEvents lists those in some states that are within a season's bounds, whatever they weigh in it. An event goes by the
// club's date on which it was drawn. Given some players and people, it has only those that they had a part in.
func SeasonEvents(tx store.Tx, s model.Season, club model.Club, who []model.ID, states ...model.State) ([]model.RankedEvent, error) {
	end, _ := model.EndOfDay("", s.LastDate, club) // a stored date is good
	filter := store.EventFilter{
		ClubID: club.ID, SeriesID: s.SeriesID, Who: who, Variant: s.Variant, States: states, ForPoints: true, Earliest: true,
		From: model.At(wallclock.Midnight(s.FirstDate, club.Zone())), To: end,
	}
	if club.IsFederation() {
		filter.ClubID, filter.FederationID = "", club.ID
	}
	events, err := tx.RankedEvents().List(filter, model.Page{})
	return slices.DeleteFunc(events, func(e model.RankedEvent) bool {
		return e.Plan.Side == model.Teams || e.Plan.Side == model.Pairs && !s.Pairs
	}), err
}

// Season works a season's table out. Given the players and ids of one person, it is right only for that person's points.
func Season(tx store.Tx, s model.Season, club model.Club, who ...model.ID) (t SeasonTable, err error) {
	events, err := SeasonEvents(tx, s, club, who, model.Finished)
	if err != nil {
		return t, err
	}
	t.Events = lo.Filter(events, func(e model.RankedEvent, _ int) bool { return s.WeightOf(e) > 0 })
	placings, err := placingsIn(tx, s, club, t.Events)
	if err != nil {
		return t, err
	}
	rules := tournament.Season{Best: s.Best, Scheme: s.Scheme, Table: s.PointsTable, Weights: lo.Map(t.Events, func(e model.RankedEvent, _ int) float64 { return s.WeightOf(e) })}
	standings := rules.Standings(placings)
	ids := lo.Map(standings, func(s tournament.SeasonStanding, _ int) model.ID { return model.ID(s.Entry) })
	if !club.IsFederation() {
		players, err := tx.Players().ByIDs(ids)
		t.Standings = lo.Map(standings, func(s tournament.SeasonStanding, i int) SeasonStanding {
			p := players[ids[i]]
			return SeasonStanding{SeasonStanding: s, PlayerID: p.ID, AccountID: p.AccountID, Name: p.Name}
		})
		return t, err
	}
	// A player who is not linked is part of the field, but not of the table.
	people, err := tx.People().ByIDs(ids)
	inCategory := s.Category.Holding(wallclock.Midnight(s.LastDate, time.UTC).Year())
	standings = tournament.Among(standings, func(e tournament.Entry) bool {
		p, registered := people[model.ID(e)]
		return registered && inCategory(p.Particulars)
	})
	t.Standings = lo.Map(standings, func(s tournament.SeasonStanding, _ int) SeasonStanding {
		p := people[model.ID(s.Entry)]
		return SeasonStanding{SeasonStanding: s, PersonID: p.ID, AccountID: p.AccountID, Name: p.Name, Number: p.Number}
	})
	return t, err
}

// placingsIn has what each player did in each event. In a federation, a player who is linked stands for their person.
func placingsIn(tx store.Tx, s model.Season, club model.Club, events []model.RankedEvent) ([][]tournament.Standing, error) {
	ids := lo.Map(events, func(e model.RankedEvent, _ int) model.ID { return e.ID })
	finishes, err := tx.RankedEvents().Finishes(ids, 0)
	var wins []model.Win
	if err == nil && s.Scheme == tournament.ByMatches {
		wins, err = tx.RankedEvents().Wins(ids)
	}
	placings := map[model.ID][]tournament.Standing{}
	for _, f := range finishes {
		placings[f.EventID] = append(placings[f.EventID], tournament.Standing{Entry: tournament.Entry(f.WhoID), Place: f.Place, Unplayed: f.Unplayed})
	}
	for _, w := range wins {
		for _, who := range lo.Compact([]model.ID{w.WinnerID, w.WinnerPartnerID}) {
			placings[w.EventID] = append(placings[w.EventID], tournament.Standing{Entry: tournament.Entry(who), Won: []int{w.Length}})
		}
	}
	all := lo.Map(ids, func(id model.ID, _ int) []tournament.Standing { return placings[id] })
	if err != nil || !club.IsFederation() {
		return all, err
	}
	heads, err := tx.People().Heads(club.ID, lo.UniqMap(slices.Concat(all...), func(s tournament.Standing, _ int) model.ID { return model.ID(s.Entry) }))
	for _, event := range all {
		for i, s := range event {
			event[i].Entry = cmp.Or(tournament.Entry(heads[model.ID(s.Entry)]), s.Entry)
		}
	}
	return all, err
}
