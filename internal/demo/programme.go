package demo

import (
	"context"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/leagues"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/view"
)

// programme sets up what the club runs by the calendar: its nights, a league, a ladder and
// a season of points.
func (s *season) programme(ctx context.Context) error {
	e := events.New(s.env)
	if _, err := e.CreateSeries(ctx, slug, events.SeriesSettings{
		Details:    events.Details{Name: new("Thursday Night"), Venue: new("Café Zar, upstairs"), Tables: new(6)},
		Schedule:   setup.ScheduleChange{Given: true, Rule: &recur.Rule{Every: recur.Weekly, Weekdays: []recur.Weekday{"thu"}, Time: "19:00"}},
		Tournament: &setup.Settings{Format: new(model.Consolation), MatchLength: new(5)},
	}); err != nil {
		return err
	}
	if _, err := e.Announce(ctx, slug, "We have two new boards. / У нас две новые доски.", events.Audience{}); err != nil {
		return err
	}
	if _, err := seasons.New(s.env).Create(ctx, slug, seasons.Settings{
		Name: new("Ararat Season"), FirstDate: new(s.now.AddDate(0, 0, -7*(weeks+1)).Format(time.DateOnly)), LastDate: new(s.now.AddDate(0, 6, 0).Format(time.DateOnly)),
	}); err != nil {
		return err
	}
	if err := s.league(ctx); err != nil {
		return err
	}
	return s.ladder(ctx)
}

// league leaves the first round half played.
func (s *season) league(ctx context.Context) error {
	l := leagues.New(s.env)
	league, err := l.Create(ctx, slug, leagues.Settings{Name: new("Ararat League"), DivisionSize: new(6), AutoStart: new(true)})
	for i := 0; i < 12 && err == nil; i++ {
		_, _, err = l.Join(ctx, league.ID, roster.Who{PlayerID: &s.players[i]})
	}
	if err == nil {
		_, err = l.Start(ctx, league.ID, 1)
	}
	if err != nil {
		return err
	}
	divisions, err := l.Divisions(ctx, league.ID, 1)
	for i := 0; i < len(divisions) && err == nil; i++ {
		err = s.run(ctx, divisions[i].ID, false, func(m view.Match) bool { return len(m.Who().Accounts()) == 0 })
	}
	return err
}

// ladder has the demo's player on the last rung, free to challenge.
func (s *season) ladder(ctx context.Context) error {
	c := tournaments.New(s.env)
	ladder, err := c.CreateLadder(ctx, slug, setup.Settings{Name: new("Лестница"), Variant: new(engine.Long), MatchLength: new(5)})
	field := append(s.field(2, 7), s.players[1])
	for i := 0; i < len(field) && err == nil; i++ {
		_, err = c.Enter(ctx, ladder.ID, tournaments.Entrant{PlayerID: &field[i]})
	}
	if err == nil {
		_, err = c.Challenge(ctx, ladder.ID, field[2], field[0])
	}
	return err
}
