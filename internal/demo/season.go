package demo

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/study"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

const (
	slug  = "ararat"
	weeks = 20
)

var walkIns = []string{
	"Гарик Саркисян", "Leyla Aliyeva", "Борис Орлов", "Nino Beridze", "Марина Ёлкина", "David Cohen", "Рустам Каримов",
	"Elif Demir", "Оля Соколова", "Nikos Pappas", "Арсен Погосян", "Sara Haddad", "Фёдор Белов", "Tom Whitaker",
}

// season plays the club's past on a clock of its own.
type season struct {
	env      txn.Env
	now      time.Time
	dice     *rand.Rand
	players  []model.ID // the two with accounts come first
	strength map[model.ID]float64
	// player is the account that is not the director's.
	player txn.Caller
}

func playSeason(ctx context.Context, env txn.Env) error {
	today := env.Now()
	s := &season{env: env, dice: rand.New(rand.NewPCG(6, 5)), strength: map[model.ID]float64{}} //nolint:gosec // the same season every time
	s.env.Now = func() time.Time { return s.now }
	s.env.Seed = func() string { return fmt.Sprintf("%016x", s.dice.Uint64()) }
	evening := func(weeksAgo int) time.Time {
		return today.UTC().Truncate(24*time.Hour).AddDate(0, 0, -7*weeksAgo).Add(15 * time.Hour) // 19:00 in Yerevan
	}

	s.now = evening(weeks + 1)
	director, err := s.found(ctx)
	for week := weeks; week > 0 && err == nil; week-- {
		s.now = evening(week)
		if err = s.clubNight(director, week); err == nil {
			err = s.catchUp(ctx)
		}
	}
	if err != nil {
		return err
	}
	s.now = evening(1).Add(48 * time.Hour)
	if err := s.doubles(director); err != nil {
		return err
	}
	s.now = evening(1).Add(96 * time.Hour)
	if err := s.teamCup(director); err != nil {
		return err
	}
	s.now = evening(1).Add(110 * time.Hour)
	if err := s.federation(director); err != nil {
		return err
	}
	s.now = today.Add(-6 * time.Hour)
	if err := s.moneySession(director); err != nil {
		return err
	}
	if err := study.New(s.env).SetPosition(director, slug, weeklyPosition, ""); err != nil {
		return err
	}
	if err := s.chouette(director); err != nil {
		return err
	}
	if err := s.catchUp(ctx); err != nil {
		return err
	}
	if err := s.programme(director); err != nil {
		return err
	}
	s.now = today.Add(-200 * time.Minute)
	if err := s.festival(director); err != nil {
		return err
	}
	s.now = today.Add(-145 * time.Minute)
	if err := s.tonight(director); err != nil {
		return err
	}
	_, err = s.tournament(director, s.field(2, 6), setup.Settings{
		Name: new("Кубок по длинным нардам"), Variant: new(engine.Long), MatchLength: new(5),
		StartsAt: new(evening(-1).Format(time.RFC3339)),
	})
	return err
}

// found creates the club and its people, and returns the director's context.
func (s *season) found(ctx context.Context) (context.Context, error) {
	c := clubs.New(s.env)
	var director context.Context
	for _, nick := range []string{directorNick, playerNick} {
		account, err := accounts.New(s.env).Add(ctx, nick, nick == directorNick)
		if err != nil {
			return nil, err
		}
		s.player = txn.Caller{Account: account}
		own := txn.WithCaller(ctx, s.player)
		if director == nil {
			director = own
			if _, err := c.Create(own, slug, clubs.Settings{
				Name: new("Ararat Nardy Club"), TimeZone: new("Asia/Yerevan"), City: new("Yerevan"),
				About: new("An invented club, to show what zary does.\nВымышленный клуб: здесь видно, что умеет zary."),
			}); err != nil {
				return nil, err
			}
		}
		player, _, err := admissions.New(s.env).Join(own, slug)
		if err != nil {
			return nil, err
		}
		s.players = append(s.players, player.ID)
	}
	for _, name := range walkIns {
		player, err := c.AddPlayer(director, slug, name)
		if err != nil {
			return nil, err
		}
		s.players = append(s.players, player.ID)
	}
	for _, id := range s.players {
		s.strength[id] = 1 + s.dice.Float64()
	}
	return director, nil
}

// catchUp has the demo's player confirm what the director has reported against him, and read his notices.
func (s *season) catchUp(ctx context.Context) error {
	ctx = txn.WithCaller(ctx, s.player)
	r := results.New(s.env)
	sheets, err := r.MySheets(ctx, model.Page{})
	if err != nil {
		return err
	}
	for _, sheet := range lo.Filter(sheets, func(sheet results.Sheet, _ int) bool { return sheet.May.Confirm }) {
		if _, err := r.Confirm(ctx, sheet.ID, sheet.Reports); err != nil {
			return err
		}
	}
	return notices.New(s.env).MarkRead(ctx)
}

// field picks n players at random from s.players[from:].
func (s *season) field(from, n int) []model.ID {
	field := make([]model.ID, n)
	for i, pick := range s.dice.Perm(len(s.players) - from)[:n] {
		field[i] = s.players[from+pick]
	}
	return field
}

func (s *season) clubNight(ctx context.Context, weeksAgo int) error {
	for _, variant := range []engine.Variant{engine.Short, engine.Short, engine.Short, engine.Long, engine.Long} {
		pair := model.Opponents(s.field(0, 2))
		proposal := model.TermsRequest{Variant: variant, Length: 5}
		terms, err := proposal.Terms("length")
		if err != nil {
			return err
		}
		s.now = s.now.Add(5 * time.Minute)
		claim, err := s.play(pair, terms, weeksAgo == 1)
		if err != nil {
			return err
		}
		if _, err := results.New(s.env).RecordFriendly(ctx, slug, results.Friendly{
			Pairing: results.Pairing{TermsRequest: proposal, PlayerIDs: pair}, Result: claim,
		}); err != nil {
			return err
		}
	}
	if weeksAgo%2 == 0 {
		return nil
	}
	night := (weeks - weeksAgo + 1) / 2
	format := []model.Format{model.Swiss, model.SingleElimination, model.DoubleElimination, model.SingleElimination, model.RoundRobin}[night%5]
	field := lo.Ternary(format == model.RoundRobin, 6, 9) + s.dice.IntN(3)
	id, err := s.tournament(ctx, s.field(0, field), setup.Settings{Name: new(fmt.Sprint("Club Night ", night)), Format: &format, MatchLength: new(5), Stakes: usualStakes()})
	if err != nil {
		return err
	}
	return s.run(ctx, id, false, func(view.Match) bool { return true })
}

// tonight leaves a tournament under way, in which the demo's player has a match to play.
func (s *season) tonight(ctx context.Context) error {
	player := s.players[1]
	id, err := s.tournament(ctx, append(s.field(2, 12), player), setup.Settings{
		Name: new("Ararat Cup"), Format: new(model.Consolation), Stakes: usualStakes(),
		Plan: setup.PlanChange{ConsolationLengths: &[]int{3}}, Policy: setup.PolicyChange{Tables: new(4)},
	})
	if err != nil {
		return err
	}
	return s.run(ctx, id, true, func(m view.Match) bool {
		his := m.Sides[0].PlayerID == player || m.Sides[1].PlayerID == player
		return !his && m.Fixture.Flight == tournament.MainFlight && (m.Fixture.Round == 1 || m.Fixture.Round == 2 && m.Fixture.Index%2 == 0)
	})
}

func (s *season) tournament(ctx context.Context, field []model.ID, settings setup.Settings) (model.ID, error) {
	c := tournaments.New(s.env)
	t, err := c.Create(ctx, slug, "", settings)
	for i := 0; i < len(field) && err == nil; i++ {
		_, err = c.Enter(ctx, t.ID, tournaments.Entrant{PlayerID: &field[i]})
	}
	return t.ID, err
}

// run makes the draw, and plays the chosen matches as they become ready.
func (s *season) run(ctx context.Context, id model.ID, recorded bool, chosen func(view.Match) bool) error {
	c := tournaments.New(s.env)
	if _, err := c.Start(ctx, id); err != nil {
		return err
	}
	for played := true; played; {
		matches, err := c.Matches(ctx, id, "", model.Page{})
		if err != nil {
			return err
		}
		played = false
		for _, m := range matches {
			if !m.State.Open() || !chosen(m) {
				continue
			}
			s.now, played = s.now.Add(20*time.Minute), true
			claim, err := s.play(m.Players(), model.Terms{Variant: m.Variant, Rules: m.Rules, Length: m.Length}, recorded)
			if err == nil {
				_, err = results.New(s.env).Report(ctx, m.ID, claim)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

const weeklyPosition = "position=24:2,13:4,8:3,6:4,5:2/21:2,13:4,8:3,6:4,4:2&dice=43"
