package demo

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// festival leaves an open in mid-play: two divisions, and blitz flights that feed a final.
func (s *season) festival(ctx context.Context) error {
	event, err := events.New(s.env).Create(ctx, slug, events.Settings{StartsAt: new(s.now.Add(time.Minute).Format(time.RFC3339)), Details: events.Details{
		Name: new("Ararat Open"), Venue: new("The winter garden"), Minutes: new(2 * 24 * 60), Tables: new(4),
		About: new("Two **divisions**, and blitz flights all day.\nДва **дивизиона** и блиц-флайты весь день."),
	}})
	if err != nil {
		return err
	}
	s.now = s.now.Add(2 * time.Minute)
	ids, err := s.openFestival(ctx, event.ID)
	if err != nil {
		return err
	}
	masters, amateurs, blitz := ids[0], ids[1], ids[3]
	c := tournaments.New(s.env)
	for i, player := range s.players[2:] {
		chosen := []model.ID{[]model.ID{masters, amateurs}[i%2]}
		if _, err := c.EnterEvent(ctx, event.ID, tournaments.Entrant{PlayerID: &player}, chosen, i%5 > 0); err != nil {
			return err
		}
	}
	for _, id := range []model.ID{masters, amateurs} {
		if err := s.run(ctx, id, true, func(m view.Match) bool { return m.Fixture.Round == 1 && m.Fixture.Index == 1 }); err != nil {
			return err
		}
	}
	for _, player := range s.field(2, 6) {
		if _, err := c.Enter(ctx, blitz, tournaments.Entrant{PlayerID: &player}); err != nil {
			return err
		}
	}
	_, err = stakes.New(s.env).Pay(ctx, stakes.Till{Event: event.ID}, stakes.Cash{PlayerID: s.players[2]})
	return err
}

func (s *season) openFestival(ctx context.Context, event model.ID) (ids []model.ID, _ error) {
	division := func(name string, priority int, fee int64) setup.Settings {
		prizes := []tournament.Prize{{Section: tournament.Overall, Place: 1, Percent: 62.5}, {Section: tournament.Overall, Place: 2, Percent: 37.5}}
		return setup.Settings{
			Name: &name, Policy: setup.PolicyChange{EventDivision: new(true), Priority: &priority},
			Stakes: setup.StakesChange{Fee: &fee, RegistrationFee: new(int64(5)), Prizes: &prizes},
		}
	}
	speed := setup.PlanChange{ClockMinutes: new(2), ClockDelay: new(10)}
	flights := speed
	flights.StartsWhen = new(4)
	c := tournaments.New(s.env)
	for _, settings := range []setup.Settings{
		division("Masters", 1, 40), division("Amateurs", 2, 20), {Name: new("Blitz final"), MatchLength: new(3), Plan: speed},
		{Name: new("Blitz"), MatchLength: new(1), Plan: flights, Policy: setup.PolicyChange{Repeats: new(true)}, Stakes: setup.StakesChange{Fee: new(int64(5))}},
	} {
		t, err := c.Create(ctx, slug, event, settings)
		if err != nil {
			return nil, err
		}
		ids = append(ids, t.ID)
	}
	_, err := c.Link(ctx, ids[3], tournaments.Links{Feeds: &ids[2]})
	return ids, err
}
