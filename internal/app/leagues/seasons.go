package leagues

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Division is one table of a season.
type Division struct {
	view.Tournament
	// Standings have those who withdrew last.
	Standings []Standing
}

// Standing is a line of a division's table.
type Standing struct {
	model.Standing
	// Promoted and Relegated are by the table as it stands, before any vacancy, once it has a result.
	Promoted, Relegated bool
}

// Divisions shows anybody a season's tables, the highest first. Season 0 is the latest.
func (ls Leagues) Divisions(ctx context.Context, id model.ID, season int) ([]Division, error) {
	return txn.Read(ctx, ls.env, func(tx *txn.Tx) ([]Division, error) {
		l, err := open(tx, tx.Leagues().Get, id, access.Anybody)
		if err != nil {
			return nil, err
		}
		if season < 0 || season > l.Season {
			return nil, fault.NotFound("error.no_season")
		}
		return l.divisions(tx, cmp.Or(season, l.Season))
	})
}

func (l League) divisions(tx *txn.Tx, season int) ([]Division, error) {
	stored, err := tx.Tournaments().Divisions(l.ID, season)
	if err != nil {
		return nil, err
	}
	shown, badViews := view.Tournaments(tx.Tx, stored)
	wholes, badWholes := view.ReadTournaments(tx.Tx, tx.Now(), stored...)
	if err := cmp.Or(badViews, badWholes); err != nil {
		return nil, err
	}
	divisions := make([]Division, len(stored))
	for i, whole := range wholes {
		divisions[i].Tournament = shown[i]
		if divisions[i].Standings, err = table(whole); err != nil {
			return nil, err
		}
	}
	for i := 1; i < len(divisions); i++ {
		upper, lower := divisions[i-1].Standings, divisions[i].Standings
		for n := range l.rules().PromotionsBetween(len(upper), len(lower)) {
			upper[len(upper)-1-n].Relegated, lower[n].Promoted = begun(upper), begun(lower)
		}
	}
	return divisions, nil
}

func begun(table []Standing) bool {
	return slices.ContainsFunc(table, func(s Standing) bool { return s.Losses+s.Draws > 0 })
}

func table(whole *conduct.Tournament) ([]Standing, error) {
	// Nobody can share a promotion, so the lot parts whoever the chosen tie-breaks leave level.
	if !slices.Contains(whole.Plan.TieBreaks, tournament.Lot) {
		whole.Plan.TieBreaks = append(slices.Clip(whole.Plan.TieBreaks), tournament.Lot)
	}
	standings, err := whole.Standings()
	stayed := lo.Filter(standings.Overall, func(s model.Standing, _ int) bool { return !s.Withdrawn() })
	left := lo.Filter(standings.Overall, func(s model.Standing, _ int) bool { return s.Withdrawn() })
	lines := lo.Map(slices.Concat(stayed, left), func(s model.Standing, _ int) Standing { return Standing{Standing: s} })
	for i := range lines {
		lines[i].Place = i + 1
	}
	return lines, err
}

// endOf is when the last division ended, or zero while one is in play.
func endOf(divisions []Division) (end model.Instant) {
	for _, d := range divisions {
		if d.EndedAt.IsZero() {
			return model.Instant{}
		}
		end = model.Later(end, d.EndedAt)
	}
	return end
}

// Disputed is the first of a season's divisions with a result in dispute, or nil. The next season waits
// for it, since the ruling may change who goes up and down.
func Disputed(divisions []Division) *Division {
	for i, d := range divisions {
		if d.Disputes > 0 && d.State != model.Cancelled {
			return &divisions[i]
		}
	}
	return nil
}

// Start lets a director start a season, which must be the next. Starting one again changes nothing.
func (ls Leagues) Start(ctx context.Context, id model.ID, season int) (League, error) {
	return txn.Write(ctx, ls.env, func(tx *txn.Tx) (League, error) {
		l, err := open(tx, tx.Leagues().Lock, id, model.Director)
		if err != nil || season >= 1 && season <= l.Season {
			return l, err
		}
		if season != l.Season+1 {
			return l, fault.Conflict("error.other_season_next", "Number", l.Season+1)
		}
		last, err := l.divisions(tx, l.Season)
		if err != nil {
			return l, err
		}
		err = l.start(tx, last)
		return l, err
	})
}

var errTooFew = fault.Conflict("error.too_few_for_league")

func (l *League) start(tx *txn.Tx, last []Division) error {
	if d := Disputed(last); d != nil {
		return fault.Conflict("error.season_disputed", "Division", naming.Letter(d.Division))
	}
	if len(last) > 0 && endOf(last).IsZero() {
		return fault.Conflict("error.season_unfinished")
	}
	eligible, barred, err := l.eligible(tx)
	if err != nil {
		return err
	}
	if len(eligible) < 2 {
		return errTooFew
	}
	if err := outbox.RetractAll(tx, l.ID, model.SeasonPutOff, model.FeeRaised, model.LeftOut); err != nil {
		return err
	}
	if err := billing.TellPassedOver(tx, l.League); err != nil {
		return err
	}
	if len(barred) > 0 {
		if err := outbox.Send(tx, l.ClubID, outbox.Message{Kind: model.LeftOut, To: barred, Facts: model.Facts{League: l.ID}}); err != nil {
			return err
		}
	}
	l.Season, l.Playing, l.StartsAt = l.Season+1, true, model.Instant{}
	for i, players := range l.lineup(eligible, last) {
		if err := l.drawDivision(tx, i+1, players); err != nil {
			return err
		}
	}
	return l.save(tx, "season-started")
}

func (l *League) drawDivision(tx *txn.Tx, number int, players []model.Entrant) error {
	t := l.Tournament.Onto(model.Tournament{ClubID: l.ClubID, LeagueID: l.ID, Season: l.Season, Division: number})
	// A name has no language, so the season is a number and the division a letter.
	t.Name, t.Timetable.TimeZone = fmt.Sprintf("%s %d · %s", l.Name, l.Season, naming.Letter(number)), l.Access.TimeZone
	t, err := matches.OpenTournament(tx, t)
	if err != nil {
		return err
	}
	c, err := matches.LoadTournament(tx, t)
	if err != nil {
		return err
	}
	c.Entrants().EnterAll(players)
	if err := c.Draw(); err != nil {
		return err
	}
	return c.Save()
}

// Attend is the job of a league: it sees that a season has ended, and starts the next at its
// time or, if the last is not over by then or has a dispute, as soon as it can.
func (ls Leagues) Attend(ctx context.Context, id model.ID) error {
	return txn.Attend(ctx, ls.env, func(tx *txn.Tx) error {
		l, err := open(tx, tx.Leagues().Lock, id, model.Director)
		if err != nil {
			return err
		}
		// Divisions end under their own locks, and then wake this job. Taking it off before reading
		// them means that one which ends meanwhile is either seen here or wakes it afresh.
		if err := tx.Jobs().Set(model.LeagueJob, id, model.Instant{}); err != nil {
			return err
		}
		last, err := l.divisions(tx, l.Season)
		if err != nil {
			return err
		}
		return l.attend(tx, last)
	})
}

func (l *League) attend(tx *txn.Tx, last []Division) error {
	was, end := l.League, endOf(last)
	if l.Playing = len(last) > 0 && end.IsZero(); was.Playing && !l.Playing && l.BreakDays != nil {
		l.StartsAt = cmp.Or(l.StartsAt, model.At(wallclock.AddDays(end.Truncate(time.Minute), *l.BreakDays, l.Access.Zone())))
	}
	switch due := l.StartsAt.Passed(tx.Now()); {
	case due && Disputed(last) != nil:
		if err := outbox.SendToDirectors(tx, l.ClubID, outbox.Message{Kind: model.SeasonDisputed, Facts: model.Facts{League: l.ID}}); err != nil {
			return err
		}
		return tx.Leagues().Put(l.League)
	case due && l.Playing:
		return tx.Leagues().Put(l.League)
	case due:
		if err := l.start(tx, last); !errors.Is(err, errTooFew) {
			return err
		}
		l.StartsAt = model.Instant{}
		if err := outbox.SendToDirectors(tx, l.ClubID, outbox.Message{Kind: model.SeasonPutOff, Facts: model.Facts{League: l.ID}}); err != nil {
			return err
		}
	}
	return l.save(tx, "league-attended")
}
