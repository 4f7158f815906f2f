package view

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// ScreeningFor reads what a tournament's conditions and its draw need to know of some players.
// A club that has left its federation goes by its own ratings, and asks for no register.
func ScreeningFor(tx store.Tx, t model.Tournament, club model.Club, now model.Instant, players ...model.ID) (s model.Screening, err error) {
	// A director who could choose any date could find out birth years and dues by trying.
	today := now.In(club.Zone())
	s = model.Screening{Policy: t.Policy, Day: today.Format(time.DateOnly), Year: min(model.Later(t.StartsAt, now).In(club.Zone()).Year(), today.Year()+1)}
	if s.Closed = CheckCategory(tx, t.Policy.Category, club); s.Closed != nil {
		if _, refused := fault.As(s.Closed); !refused {
			return s, s.Closed
		}
		s.Policy.Category = ""
	}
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
	return s.Admit(people...)
}

// CheckCategory holds an affiliated club to its federation's categories, since trying others would tell a director anybody's age.
func CheckCategory(tx store.Tx, c model.Category, club model.Club) error {
	if c == "" || club.FederationID == "" || club.IsFederation() {
		return nil
	}
	f, err := tx.Federations().Get(club.FederationID)
	if err != nil || slices.Contains(f.Categories, c) {
		return err
	}
	return fault.Invalid("category", "error.category_unlisted")
}
