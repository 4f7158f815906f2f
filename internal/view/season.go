package view

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// SeasonTable is a season's standings.
type SeasonTable struct {
	// Tournaments are those that count, in order. A result refers to one by its index.
	Tournaments []model.Tournament
	Standings   []SeasonStanding
}

// SeasonStanding is a person's line.
type SeasonStanding struct {
	tournament.SeasonStanding
	PlayerID, AccountID model.ID
	Name                string
}

// Season works a season's table out. A tournament counts by the club's date on which it was drawn.
func Season(tx store.Tx, s model.Season, zone *time.Location) (t SeasonTable, err error) {
	from, to := wallclock.Midnight(s.FirstDate, zone), wallclock.In(wallclock.Midnight(s.LastDate, time.UTC).AddDate(0, 0, 1), zone)
	if t.Tournaments, err = tx.Seasons().Tournaments(s, model.At(from), model.At(to)); err != nil {
		return t, err
	}
	entries, err := tx.Entries().OfTournaments(lo.Map(t.Tournaments, func(t model.Tournament, _ int) model.ID { return t.ID })...)
	t.Standings = rankSeason(s.Best, t.Tournaments, lo.Filter(model.ByPerson(entries), func(e model.Entry, _ int) bool { return e.Place > 0 }))
	return t, err
}

func rankSeason(best int, tournaments []model.Tournament, placed []model.Entry) []SeasonStanding {
	person := func(e model.Entry) tournament.Entry { return tournament.Entry(e.PlayerID) }
	byPerson, byTournament := lo.GroupBy(placed, person), lo.GroupBy(placed, func(e model.Entry) model.ID { return e.TournamentID })
	placings := lo.Map(tournaments, func(t model.Tournament, _ int) []tournament.Standing {
		return lo.Map(byTournament[t.ID], func(e model.Entry, _ int) tournament.Standing {
			return tournament.Standing{Entry: person(e), Place: e.Place, Unplayed: e.Unplayed}
		})
	})
	return lo.Map(tournament.Season{Best: best}.Standings(placings), func(s tournament.SeasonStanding, _ int) SeasonStanding {
		e := byPerson[s.Entry][0]
		return SeasonStanding{s, e.PlayerID, e.AccountID, e.Name}
	})
}
