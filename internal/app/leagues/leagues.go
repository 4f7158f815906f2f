// Package leagues holds the use cases about leagues: their settings, who plays, and going
// from one season to the next. Each division of a season is a tournament.
package leagues

import (
	"cmp"
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/tournament"
)

type Leagues struct{ env txn.Env }

func New(env txn.Env) Leagues { return Leagues{env} }

// Limits and defaults of a league.
const (
	UsualBreakDays  = 7
	maxDivisionSize = 64
	maxPlayers      = 1024
	// MaxName leaves room in a tournament's name for its season and its division.
	MaxName = 60
)

// Settings are a league's settings, which apply from its next season. A nil field keeps its
// value, or its default.
type Settings struct {
	Name, About        *string
	DivisionSize, Swap *int
	// AutoStart has each season start BreakDays after the one before has ended.
	AutoStart *bool
	BreakDays *int
	// StartsAt is the next season's start, read by [model.ParseTime]. Empty leaves it to a director.
	StartsAt   *string
	Tournament setup.Settings
}

// Defaults is a league before its settings are chosen. Its last tie-break is the lot, since
// nobody can share a promotion.
func Defaults() model.League {
	t := setup.Defaults()
	t.Format, t.Plan = model.RoundRobin, model.UsualPlan(model.RoundRobin)
	t.Plan.TieBreaks = append(t.Plan.TieBreaks, tournament.PointDifference, tournament.Lot)
	t.Timetable = model.Timetable{Mode: model.Window, WindowDays: model.UsualWindowDays}
	t.Timetable.Schedule.Cron = "55 23 * * 0"
	return model.League{DivisionSize: 8, Swap: 2, Tournament: t.Template()}
}

func (s Settings) apply(l *model.League, club model.Club, now time.Time) error {
	model.Patch(&l.Name, s.Name)
	model.Patch(&l.About, s.About)
	model.Patch(&l.DivisionSize, s.DivisionSize)
	model.Patch(&l.Swap, s.Swap)
	var badName, badAbout, badTournament error
	l.Name, badName = usertext.Name("name", l.Name, MaxName)
	l.About, badAbout = usertext.Paragraphs("about", l.About, usertext.MaxAbout)
	l.Tournament, badTournament = s.Tournament.Template(&l.Tournament, club, now)
	if t := l.Tournament; badTournament == nil && (t.Format != model.RoundRobin || t.Plan.CheckIn || t.Policy.Capacity > 0) {
		badTournament = fault.Invalid("format", "error.not_for_league")
	} else if t.Plan.Side == model.Pairs {
		badTournament = fault.Invalid("side", "error.no_league_of_pairs")
	}
	return fault.Join(badName, badAbout, fault.Between("division_size", l.DivisionSize, 2, maxDivisionSize),
		fault.Between("promotions", l.Swap, 0, maxDivisionSize/2), s.applyBreak(l), s.applyStart(l, club, now), fault.Within("tournament", badTournament))
}

func (s Settings) applyBreak(l *model.League) error {
	auto := l.BreakDays != nil || s.BreakDays != nil
	if model.Patch(&auto, s.AutoStart); !auto {
		l.BreakDays = nil
		return nil
	}
	l.BreakDays = cmp.Or(s.BreakDays, l.BreakDays, new(UsualBreakDays))
	return fault.Between("break_days", *l.BreakDays, 0, model.MaxWindowDays)
}

func (s Settings) applyStart(l *model.League, club model.Club, now time.Time) error {
	if s.StartsAt == nil {
		return nil
	}
	at, err := model.ParseTime("starts_at", *s.StartsAt, club)
	if err == nil && at != l.StartsAt && at.Passed(model.At(now)) {
		err = fault.Invalid("starts_at", "error.in_the_past")
	}
	l.StartsAt = at
	return err
}

// League is a league and the caller's access to its club.
type League struct {
	model.League
	Access access.Club
}

// Create is for a director.
func (ls Leagues) Create(ctx context.Context, slug string, s Settings) (League, error) {
	return txn.Write(ctx, ls.env, func(tx *txn.Tx) (l League, err error) {
		if l.Access, err = access.BySlug(tx, slug, model.Director); err != nil {
			return l, err
		}
		if err := access.NeedRoom(tx, l.Access.ID, model.LeagueQuota, 1); err != nil {
			return l, err
		}
		l.League = Defaults()
		l.ID, l.ClubID, l.CreatedAt = model.NewID(), l.Access.ID, tx.Now()
		if err := s.apply(&l.League, l.Access.Club, l.CreatedAt.Time); err != nil {
			return l, err
		}
		return l, l.save(tx, "league-created")
	})
}

// Update is for a director.
func (ls Leagues) Update(ctx context.Context, id model.ID, s Settings) (League, error) {
	return txn.Write(ctx, ls.env, func(tx *txn.Tx) (League, error) {
		l, err := open(tx, tx.Leagues().Lock, id, model.Director)
		if err != nil {
			return l, err
		}
		fee, side := l.Tournament.Stakes.Price(), l.Tournament.Plan.Side
		if err := s.apply(&l.League, l.Access.Club, tx.Now().Time); err != nil {
			return l, err
		}
		if listed, err := tx.Leagues().Entrants(id); err != nil || l.Tournament.Plan.Side != side && (len(listed) > 0 || l.Season > 0) {
			return l, cmp.Or(err, error(fault.Conflict("error.side_fixed", "Tournament", l.Name)))
		}
		if err := billing.TellFeeRaised(tx, l.League, fee); err != nil {
			return l, err
		}
		return l, l.save(tx, "league-changed")
	})
}

func (l League) save(tx *txn.Tx, action string) error {
	if err := tx.Leagues().Put(l.League); err != nil {
		return err
	}
	// The job is only ever brought forward from here, so that the end of a division is not missed.
	if !l.StartsAt.IsZero() {
		if err := tx.Jobs().Hasten(model.LeagueJob, l.ID, l.StartsAt); err != nil {
			return err
		}
	}
	return l.record(tx, action)
}

func (l League) record(tx *txn.Tx, action string, who ...model.Entrant) error {
	return tx.Record(txn.Change{Action: action, Club: l.ClubID, Subject: l.ID, Details: model.Details{Number: l.Season}.Naming(who...)})
}

// Get finds a league for a caller who must have the role in its club.
func (ls Leagues) Get(ctx context.Context, id model.ID, role model.Role) (League, error) {
	return txn.Read(ctx, ls.env, func(tx *txn.Tx) (League, error) { return open(tx, tx.Leagues().Get, id, role) })
}

// OfClub lists a club's leagues for anybody, the newest first.
func (ls Leagues) OfClub(ctx context.Context, slug string, page model.Page) ([]League, error) {
	return access.Read(ctx, ls.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]League, error) {
		all, err := tx.Leagues().OfClub(club.ID, page)
		return lo.Map(all, func(l model.League, _ int) League { return League{l, club} }), err
	})
}

func open(tx *txn.Tx, find func(model.ID) (model.League, error), id model.ID, role model.Role) (l League, err error) {
	l.League, l.Access, err = access.Find(tx, find, id, "error.no_league", role)
	return l, err
}
