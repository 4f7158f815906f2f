package demo

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

const federationSlug, neighbourSlug = "highland", "sevan"

// federation has the demo's club and a neighbour, all their tournaments, a championship of its own and a Grand Prix.
// The club's last player is left unlinked, so that some matches wait.
func (s *season) federation(ctx context.Context) error {
	fs := federations.New(s.env)
	_, badFederation := fs.Create(ctx, federationSlug, federations.Settings{Name: new("Highland Nardy Federation"), About: new("An invented federation. Вымышленная федерация.")})
	_, err := clubs.New(s.env).Create(ctx, neighbourSlug, clubs.Settings{Name: new("Севанский клуб нард"), City: new("Sevan"), TimeZone: new("Asia/Yerevan")})
	for _, club := range []string{slug, neighbourSlug} {
		if err = cmp.Or(badFederation, err); err == nil {
			_, err = fs.Affiliate(ctx, federationSlug, club)
		}
		if err == nil {
			_, err = fs.AddRule(ctx, federationSlug, club, "", 1)
		}
	}
	if err != nil {
		return err
	}
	people, err := s.register(ctx)
	if err != nil {
		return err
	}
	if _, err := s.entered(ctx, neighbourSlug, "Кубок Севана", people[len(people)-8:]); err != nil {
		return err
	}
	championship, err := s.entered(ctx, federationSlug, "Highland Championship", append(people[1:9:9], people[len(people)-4:]...))
	if err == nil {
		_, err = fs.Sanction(ctx, championship, new(3.0))
	}
	if err != nil {
		return err
	}
	_, err = seasons.New(s.env).Create(ctx, federationSlug, seasons.Settings{
		Name: new("Grand Prix"), FirstDate: new(s.now.AddDate(0, -6, 0).Format(time.DateOnly)), LastDate: new(s.now.AddDate(0, 6, 0).Format(time.DateOnly)), Scheme: new(tournament.ByMatches),
	})
	return err
}

// register returns the ids of its people, of whom the last six are the neighbour's.
func (s *season) register(ctx context.Context) ([]model.ID, error) {
	fs := federations.New(s.env)
	linked := lo.Map(s.players[:len(s.players)-1], func(id model.ID, _ int) federations.Choice { return federations.Choice{PlayerID: id, New: true} })
	if err := fs.Link(ctx, federationSlug, slug, linked); err != nil {
		return nil, err
	}
	rows := lo.Map([]string{"Сергей Иванов;м", "Сергей Иванов;м", "Лусине Акопян;ж", "Gor Sahakyan;m", "Maya Lindqvist;f", "Рустам Алиев;м"}, func(person string, i int) string {
		return fmt.Sprintf("%s;%s;Sevan;%d", person, neighbourSlug, 1955+10*i)
	})
	table := "Name;Sex;Club;City;Born\n" + strings.Join(rows, "\n")
	if _, err := imports.New(s.env).Import(ctx, federationSlug, imports.Upload{Kind: model.RegisterImport, Variant: engine.Short, File: []byte(table)}); err != nil {
		return nil, err
	}
	people, err := fs.People(ctx, federationSlug, federations.Filter{}, model.Page{})
	return lo.Map(people, func(p federations.Person, _ int) model.ID { return p.ID }), err
}

// entered plays out a knockout of some people, entered straight from the register.
func (s *season) entered(ctx context.Context, club, name string, people []model.ID) (model.ID, error) {
	c := tournaments.New(s.env)
	t, err := c.Create(ctx, club, "", setup.Settings{Name: &name, MatchLength: new(9), Policy: setup.PolicyChange{NeedsNumber: new(true)}})
	for i := 0; i < len(people) && err == nil; i++ {
		var e tournaments.Entered
		e, err = c.Enter(ctx, t.ID, tournaments.Entrant{PlayerID: &people[i]})
		s.strength[e.PlayerID] = 1 + s.dice.Float64()
	}
	if err != nil {
		return "", err
	}
	return t.ID, s.run(ctx, t.ID, false, func(view.Match) bool { return true })
}
