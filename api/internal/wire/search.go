package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/search"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Found is what a search finds: at most ten of each kind, the best fits first.
type Found struct {
	Clubs       []Club           `json:"clubs"`
	Tournaments []Tournament     `json:"tournaments"`
	Players     []Person         `json:"players" doc:"Somebody who plays in several clubs is found in each."`
	People      []RegisteredName `json:"people" doc:"Those in federations' registers."`
}

// RegisteredName is a person of a register with their federation.
type RegisteredName struct {
	ID             model.ID `json:"id"`
	Number         int      `json:"number"`
	Name           string   `json:"name"`
	Federation     string   `json:"federation" doc:"The federation's slug."`
	FederationName string   `json:"federation_name"`
}

// Person is a player with their club.
type Person struct {
	ID       model.ID `json:"id"`
	Name     string   `json:"name"`
	Club     string   `json:"club" doc:"The club's slug."`
	ClubName string   `json:"club_name"`
}

func FoundOf(f search.Found) Found {
	return Found{
		lo.Map(f.Clubs, func(c model.Club, _ int) Club { return ClubOf(c) }), tournamentsOf(f.Tournaments),
		lo.Map(f.People, func(p search.Person, _ int) Person { return Person{p.ID, p.Name, p.Club.Slug, p.Club.Name} }),
		lo.Map(f.Registered, func(p search.Registered, _ int) RegisteredName {
			return RegisteredName{p.ID, p.Number, p.Name, p.Federation.Slug, p.Federation.Name}
		}),
	}
}

func tournamentsOf(all []view.Tournament) []Tournament {
	return lo.Map(all, func(t view.Tournament, _ int) Tournament { return TournamentOf(t) })
}

// Listing is an event of the coming week, or a tournament outside any.
type Listing struct {
	Name        string       `json:"name"`
	StartsAt    time.Time    `json:"starts_at" doc:"For a tournament with no start time, when it was made."`
	Club        Club         `json:"club"`
	EventID     *model.ID    `json:"event_id"`
	Tournaments []Tournament `json:"tournaments"`
}

func ListingOf(d events.Date) Listing {
	l := Listing{StartsAt: d.At, Club: ClubOf(d.Club()), Tournaments: tournamentsOf(d.Tournaments())}
	if d.Event != nil {
		l.Name, l.EventID = d.Event.Name, &d.Event.ID
	} else {
		l.Name = d.Tournament.Name
	}
	return l
}
