package federations

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Somebody is a person of the register, or else a club's player who is not linked.
type Somebody struct {
	PersonID model.ID
	Number   int
	Name     string
}

// names says who some players and people are.
func (f Federation) names(tx *txn.Tx, ids []model.ID) (map[model.ID]Somebody, error) {
	people, badPeople := tx.People().OfPlayers(f.ID, ids)
	players, err := tx.Players().ByIDs(lo.Filter(ids, func(id model.ID, _ int) bool { return people[id].ID == "" }))
	return lo.Associate(ids, func(id model.ID) (model.ID, Somebody) {
		return id, Somebody{people[id].ID, people[id].Number, cmp.Or(people[id].Name, players[id].Name)}
	}), cmp.Or(badPeople, err)
}

// Event is a sanctioned tournament, or one that was run elsewhere.
type Event struct {
	model.RankedEvent
	// Club is zero for the latter, and for a private one.
	Club    model.Club
	Winners []Somebody
}

// Elsewhere reports whether the event was imported.
func (e Event) Elsewhere() bool { return e.ClubID == "" }

func eventIDs(events []model.RankedEvent) []model.ID {
	return lo.Map(events, func(e model.RankedEvent, _ int) model.ID { return e.ID })
}

func whoIn(finishes []model.Finish) []model.ID {
	return lo.Map(finishes, func(f model.Finish, _ int) model.ID { return f.WhoID })
}

func (f Federation) events(tx *txn.Tx, events []model.RankedEvent) ([]Event, error) {
	clubs, badClubs := f.visibleClubs(tx, lo.Map(events, func(e model.RankedEvent, _ int) model.ID { return e.ClubID }))
	firsts, badFirsts := tx.RankedEvents().Finishes(eventIDs(events), 1)
	names, err := f.names(tx, whoIn(firsts))
	winners := lo.GroupByMap(firsts, func(f model.Finish) (model.ID, Somebody) { return f.EventID, names[f.WhoID] })
	return lo.Map(events, func(e model.RankedEvent, _ int) Event { return Event{e, clubs[e.ClubID], winners[e.ID]} }), cmp.Or(badClubs, badFirsts, err)
}

// Programme is a part of a federation's events.
type Programme string

const (
	// Coming are those to come and under way, the soonest first. The others are finished, the latest first.
	Coming Programme = "coming"
	Past   Programme = "past"
	// Major are the federation's own, and those that weigh more than 1. Their winners are its champions.
	Major Programme = "major"
)

// Events lists some for anybody.
func (fs Federations) Events(ctx context.Context, slug string, which Programme, page model.Page) ([]Event, error) {
	return txn.Read(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) ([]Event, error) {
		filter := store.EventFilter{FederationID: f.ID, States: []model.State{model.Finished}, Major: which == Major}
		if which == Coming {
			filter.States, filter.Earliest = []model.State{model.Registration, model.Running}, true
		}
		events, err := tx.RankedEvents().List(filter, page)
		if err != nil {
			return nil, err
		}
		return f.events(tx, events)
	}))
}

// Report is an event with its results, which are public even if its club is not.
type Report struct {
	Federation Federation
	Event
	Places  []Placed
	Matches []Match
}

type Placed struct {
	Somebody
	Place int
}

// Match is one of singles.
type Match struct {
	Winner, Loser Somebody
	Length        int
	PlayedAt      model.Instant
}

// Event is for anybody.
func (fs Federations) Event(ctx context.Context, slug string, id model.ID) (Report, error) {
	return txn.Read(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) (r Report, _ error) {
		found, err := tx.RankedEvents().List(store.EventFilter{FederationID: f.ID, ID: id}, model.Page{Limit: 1})
		if err != nil || found == nil || id == "" {
			return r, cmp.Or[error](err, fault.NotFound("error.no_tournament"))
		}
		events, badEvents := f.events(tx, found)
		finishes, badFinishes := tx.RankedEvents().Finishes(eventIDs(found), 0)
		wins, badWins := tx.RankedEvents().Wins(eventIDs(found))
		wins = lo.Filter(wins, func(w model.Win, _ int) bool { return w.WinnerPartnerID == "" })
		names, err := f.names(tx, append(whoIn(finishes), lo.FlatMap(wins, func(w model.Win, _ int) []model.ID { return []model.ID{w.WinnerID, w.LoserID} })...))
		return Report{
			Federation: f, Event: events[0],
			Places: lo.Map(lo.UniqBy(finishes, func(f model.Finish) model.ID { return f.WhoID }), func(f model.Finish, _ int) Placed { return Placed{names[f.WhoID], f.Place} }),
			Matches: lo.Map(wins, func(w model.Win, _ int) Match {
				return Match{names[w.WinnerID], names[w.LoserID], w.Length, w.PlayedAt}
			}),
		}, cmp.Or(badEvents, badFinishes, badWins, err)
	}))
}

// Award is a title with its holder.
type Award struct {
	model.Title
	Somebody Somebody
}

// Titles lists all that a federation has awarded for anybody, the latest first.
func (fs Federations) Titles(ctx context.Context, slug string) ([]Award, error) {
	return txn.Read(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) (awards []Award, _ error) {
		titled, badTitled := tx.People().Titled(f.ID)
		names, err := f.names(tx, lo.Map(titled, func(p model.Registrant, _ int) model.ID { return p.ID }))
		for _, p := range titled {
			for _, title := range p.Titles {
				awards = append(awards, Award{title, names[p.ID]})
			}
		}
		slices.SortStableFunc(awards, func(a, b Award) int { return cmp.Compare(b.Date, a.Date) })
		return lo.Uniq(awards), cmp.Or(badTitled, err)
	}))
}
