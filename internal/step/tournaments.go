package step

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// ReadInHall is [Tx.ReadTournament] for showing who can be called, which the event's other tournaments bear on.
func (tx *Tx) ReadInHall(t model.Tournament) (*conduct.Tournament, error) {
	whole, err := tx.ReadTournament(t)
	if err != nil {
		return nil, err
	}
	return whole, (&Contest{Tournament: whole, tx: tx}).readNeighbours()
}

// ReadTournament reads all of a tournament, to be shown.
func (tx *Tx) ReadTournament(t model.Tournament) (*conduct.Tournament, error) {
	all, err := tx.ReadTournaments(t)
	if t := all[0]; err == nil && t.ChecksRatings() {
		err = tx.checkRatings(t)
	}
	return all[0], err
}

func (tx *Tx) checkRatings(t *conduct.Tournament) error {
	club, err := tx.Clubs().Get(t.ClubID)
	if err != nil {
		return err
	}
	ratingOf, err := tx.RatingsIn(t.Variant, club, lo.Map(t.Entries, func(e model.Entry, _ int) model.ID { return e.PlayerID })...)
	if err != nil {
		return err
	}
	t.Bar(ratingOf)
	return nil
}

// ReadTournaments is [Tx.ReadTournament] for any number, in as many queries as for one. It leaves rating limits unchecked.
func (tx *Tx) ReadTournaments(all ...model.Tournament) ([]*conduct.Tournament, error) {
	ids := func(wanted func(model.Tournament) bool) []model.ID {
		return lo.Map(lo.Filter(all, func(t model.Tournament, _ int) bool { return wanted(t) }), func(t model.Tournament, _ int) model.ID { return t.ID })
	}
	drawn := ids(func(t model.Tournament) bool { return !t.StartedAt.IsZero() })
	entries, badEntries := tx.Entries().OfTournaments(lo.Map(all, func(t model.Tournament, _ int) model.ID { return t.ID })...)
	stages, badStages := tx.Stages().OfTournaments(drawn...)
	fixtures, badFixtures := tx.Fixtures().OfTournaments(drawn...)
	scores, badScores := tx.Results().LoserScores(ids(countsPoints)...)

	entriesOf := lo.GroupBy(entries, func(e model.Entry) model.ID { return e.TournamentID })
	stagesOf := lo.GroupBy(stages, func(s model.Stage) model.ID { return s.TournamentID })
	fixturesOf := lo.GroupBy(fixtures, func(f model.Fixture) model.ID { return f.TournamentID })
	return lo.Map(all, func(t model.Tournament, _ int) *conduct.Tournament {
		whole := &conduct.Tournament{Tournament: t, Entries: entriesOf[t.ID], Stages: stagesOf[t.ID], Fixtures: fixturesOf[t.ID], Now: tx.Now()}
		if countsPoints(t) {
			whole.LoserScores = scores
		}
		return whole
	}), cmp.Or(badEntries, badStages, badFixtures, badScores)
}

func tournamentID(t model.Tournament) model.ID { return t.ID }

func countsPoints(t model.Tournament) bool {
	return slices.Contains(t.Plan.TieBreaks, tournament.PointDifference)
}
