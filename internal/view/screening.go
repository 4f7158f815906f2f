package view

import (
	"cmp"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// ScreeningFor reads what a tournament's conditions and its draw need to know of some players.
// A club that has left its federation goes by its own ratings, and asks for no register.
func ScreeningFor(tx store.Tx, t model.Tournament, club model.Club, now model.Instant, players ...model.ID) (s model.Screening, err error) {
	day := model.Later(t.StartsAt, now).In(club.Zone())
	s = model.Screening{Policy: t.Policy, Day: day.Format(time.DateOnly), Year: day.Year()}
	if club.FederationID != "" && (t.Policy.AsksRegister() || t.Policy.FederationRatings) {
		if s.Registered, err = tx.People().OfPlayers(club.FederationID, players); err != nil {
			return s, err
		}
	}
	if s.Registered == nil || !t.Policy.FederationRatings {
		s.RatingOf, err = RatingsIn(tx, t.Variant, club, players...)
		return s, err
	}
	federation, badFederation := tx.Federations().Get(club.FederationID)
	ratings, err := tx.FederationRatings().OfPeople(t.Variant, lo.MapToSlice(s.Registered, func(_ model.ID, p model.Registrant) model.ID { return p.ID }))
	s.RatingOf = func(player model.ID) float64 {
		if r := ratings[s.Registered[player].ID]; r.Listed {
			return r.Rating
		}
		return federation.RatingOptions().Newcomer().Rating
	}
	return s, cmp.Or(badFederation, err)
}

// Admit refuses the first of some people whom a tournament's conditions keep out.
func Admit(tx store.Tx, t model.Tournament, club model.Club, now model.Instant, people ...model.Person) error {
	s, err := ScreeningFor(tx, t, club, now, lo.Map(people, func(p model.Person, _ int) model.ID { return p.PlayerID })...)
	if err != nil {
		return err
	}
	return s.Check(people...)
}
