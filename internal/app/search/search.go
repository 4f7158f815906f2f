// Package search finds clubs, tournaments and people across the site.
package search

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/internal/view/index"
)

type Search struct{ env txn.Env }

func New(env txn.Env) Search { return Search{env} }

// Most is how many of each kind a search gives.
const Most = 10

// Found is what a search finds, the best fits first.
type Found struct {
	Clubs       []model.Club
	Tournaments []view.Tournament
	People      []Person
	Registered  []Registered
}

// Person is a player with their club. Somebody who plays in several is found in each.
type Person struct {
	model.Player
	Club model.Club
}

// Registered is what anybody may know of a person in a federation's register.
type Registered struct {
	ID         model.ID
	Number     int
	Name, City string
	Federation model.Club
}

// Find looks for every word of a text, in all that the caller may see.
func (s Search) Find(ctx context.Context, text string) (Found, error) {
	query := index.NewQuery(text)
	if len(query.Words) == 0 {
		return Found{}, nil
	}
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (found Found, _ error) {
		visible, err := tx.Clubs().Names(tx.Caller.Account.ID, tx.Caller.Admin())
		if err != nil {
			return found, err
		}
		players, err := s.env.Indexes.FindPlayers(tx.Tx, visible, query, Most)
		if err != nil {
			return found, err
		}
		named := lo.Take(query.Clubs(visible), Most)
		clubs, err := tx.Clubs().ByIDs(append(lo.Map(players, func(p model.Player, _ int) model.ID { return p.ClubID }), named...))
		if err != nil {
			return found, err
		}
		tournaments, err := tx.Tournaments().Search(query.Words, tx.Caller.Account.ID, tx.Caller.Admin(), Most)
		if err != nil {
			return found, err
		}
		found.Clubs = lo.Map(named, func(id model.ID, _ int) model.Club { return clubs[id] })
		found.People = lo.Map(players, func(p model.Player, _ int) Person { return Person{p, clubs[p.ClubID]} })
		if found.Registered, err = registered(tx, query); err != nil {
			return found, err
		}
		found.Tournaments, err = view.Tournaments(tx.Tx, tournaments)
		return found, err
	})
}

func registered(tx *txn.Tx, query index.Query) ([]Registered, error) {
	federations, err := tx.Federations().Names()
	if err != nil {
		return nil, err
	}
	people, err := tx.Env.Indexes.FindPeople(tx.Tx, federations, query, Most)
	if err != nil {
		return nil, err
	}
	clubs, err := tx.Clubs().ByIDs(lo.Map(people, func(p model.Registrant, _ int) model.ID { return p.FederationID }))
	return lo.Map(people, func(p model.Registrant, _ int) Registered {
		return Registered{p.ID, p.Number, p.Name, p.City, clubs[p.FederationID]}
	}), err
}
