package seasons

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/wallclock"
	"github.com/zaryclub/zary/tournament"
)

// Table is a season's standings.
type Table struct {
	Season
	// Tournaments are those that count, in order. A result refers to one by its index.
	Tournaments []store.Tournament
	Standings   []Standing
}

// Standing is a person's line.
type Standing struct {
	tournament.SeasonStanding
	PlayerID, AccountID store.ID
	Name                string
}

// Table is for anybody. A tournament counts by the club's date on which it was drawn.
func (ss Seasons) Table(ctx context.Context, id store.ID) (Table, error) {
	return step.Read(ctx, ss.env, func(tx *step.Tx) (t Table, err error) {
		if t.Season, err = open(tx, id, step.Anybody); err != nil {
			return t, err
		}
		zone := t.Access.Zone()
		from, to := wallclock.Midnight(t.FirstDate, zone), wallclock.In(wallclock.Midnight(t.LastDate, time.UTC).AddDate(0, 0, 1), zone)
		if t.Tournaments, err = tx.Seasons().Tournaments(t.Season.Season, store.At(from), store.At(to)); err != nil {
			return t, err
		}
		entries, err := tx.Entries().OfTournaments(sift.Each(t.Tournaments, func(t store.Tournament) store.ID { return t.ID })...)
		t.Standings = rank(t.Best, t.Tournaments, sift.Where(entries, func(e store.Entry) bool { return e.Place > 0 }))
		return t, err
	})
}

func rank(best int, tournaments []store.Tournament, placed []store.Entry) []Standing {
	person := func(e store.Entry) tournament.Entry { return tournament.Entry(e.PlayerID) }
	byPerson, byTournament := sift.Group(placed, person), sift.Group(placed, func(e store.Entry) store.ID { return e.TournamentID })
	placings := sift.Each(tournaments, func(t store.Tournament) []tournament.Standing {
		return sift.Each(byTournament[t.ID], func(e store.Entry) tournament.Standing { return tournament.Standing{Entry: person(e), Place: e.Place} })
	})
	return sift.Each(tournament.Season{Best: best}.Standings(placings), func(s tournament.SeasonStanding) Standing {
		e := byPerson[s.Entry][0]
		return Standing{s, e.PlayerID, e.AccountID, e.Name}
	})
}
