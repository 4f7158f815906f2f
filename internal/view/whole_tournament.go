package view

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// ReadTournament reads all of a tournament, to be shown.
func ReadTournament(tx store.Tx, now model.Instant, t model.Tournament) (*conduct.Tournament, error) {
	all, err := ReadTournaments(tx, now, t)
	if err == nil {
		err = Screen(tx, all[0])
	}
	return all[0], err
}

// Screen notes whom a tournament's conditions would leave out of its draw.
func Screen(tx store.Tx, t *conduct.Tournament) error {
	if !t.Screens() {
		return nil
	}
	club, err := tx.Clubs().Get(t.ClubID)
	if err != nil {
		return err
	}
	screening, err := ScreeningFor(tx, t.Tournament, club, t.Now, model.PlayersOf(t.Entries)...)
	if err != nil {
		return err
	}
	t.Entrants().Bar(screening)
	return nil
}

// ReadTournaments is [ReadTournament] for any number, in as many queries as for one. It leaves the conditions of entry unchecked.
func ReadTournaments(tx store.Tx, now model.Instant, all ...model.Tournament) ([]*conduct.Tournament, error) {
	ids := func(wanted func(model.Tournament) bool) []model.ID {
		return lo.Map(lo.Filter(all, func(t model.Tournament, _ int) bool { return wanted(t) }), func(t model.Tournament, _ int) model.ID { return t.ID })
	}
	drawn := ids(func(t model.Tournament) bool { return !t.StartedAt.IsZero() })
	entries, badEntries := tx.Entries().OfTournaments(lo.Map(all, func(t model.Tournament, _ int) model.ID { return t.ID })...)
	stages, badStages := tx.Stages().OfTournaments(drawn...)
	fixtures, badFixtures := tx.Fixtures().OfTournaments(drawn...)
	scores, badScores := tx.Results().LoserScores(ids(model.CountsPoints)...)

	entriesOf := runsOf(entries, func(e model.Entry) model.ID { return e.TournamentID })
	stagesOf := lo.GroupBy(stages, func(s model.Stage) model.ID { return s.TournamentID })
	fixturesOf := runsOf(fixtures, func(f model.Fixture) model.ID { return f.TournamentID })
	return lo.Map(all, func(t model.Tournament, _ int) *conduct.Tournament {
		whole := &conduct.Tournament{Tournament: t, Entries: entriesOf[t.ID], Stages: stagesOf[t.ID], Fixtures: fixturesOf[t.ID], Now: now}
		if model.CountsPoints(t) {
			whole.LoserScores = scores
		}
		return whole
	}), cmp.Or(badEntries, badStages, badFixtures, badScores)
}

// runsOf groups rows that are in the order of their key, without copying them.
func runsOf[T any](rows []T, key func(T) model.ID) map[model.ID][]T {
	runs, start := map[model.ID][]T{}, 0
	for end := 1; end <= len(rows); end++ {
		if id := key(rows[start]); end == len(rows) || key(rows[end]) != id {
			runs[id], start = rows[start:end:end], end
		}
	}
	return runs
}

// RatingsIn gives the present ratings of some players in a variant.
func RatingsIn(tx store.Tx, variant engine.Variant, club model.Club, players ...model.ID) (func(player model.ID) float64, error) {
	ratings, err := tx.Ratings().OfPlayers(variant, players)
	return func(player model.ID) float64 {
		if r, rated := ratings[player]; rated {
			return r.Rating
		}
		return club.RatingStart
	}, err
}
