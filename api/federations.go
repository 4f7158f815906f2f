package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

const forOfficers = "For the federation's officers."

type (
	affiliatedClub struct {
		Slug string `path:"slug"`
		Club string `path:"club" doc:"Its slug."`
	}
)

func federationRoutes(r router, env txn.Env) {
	fs, shown := federations.New(env), as(wire.FederationOf)

	answer(r, operation{id: "list-federations", route: "GET /federations", summary: "The site's federations, as the clubs that they are", public: true},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Club], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Club, error) { return fs.List(ctx, p) }, wire.ClubOf)
		})
	answer(r, operation{id: "create-federation", route: "POST /federations", summary: "Create a federation", notes: "You become its first officer. It is a club too, under the same slug: that has its own events, its logo and its officers.", status: http.StatusCreated},
		func(ctx context.Context, in *body[wire.NewFederation]) (wire.Federation, error) {
			return shown(fs.Create(ctx, in.Body.Slug, in.Body.Settings(&in.Body.Name)))
		})
	answer(r, operation{id: "get-federation", route: "GET /federations/{slug}", summary: "A federation", public: true},
		func(ctx context.Context, in *inClub) (wire.Federation, error) {
			return shown(fs.Get(ctx, in.Slug, access.Anybody))
		})
	answer(r, operation{id: "change-federation", route: "PATCH /federations/{slug}", summary: "Change a federation", notes: forOfficers + " Another formula rates every match again."},
		func(ctx context.Context, in *clubBody[wire.FederationChange]) (wire.Federation, error) {
			return shown(fs.Update(ctx, in.Slug, in.Body.Settings(in.Body.Name)))
		})

	answer(r, operation{id: "list-affiliations", route: "GET /federations/{slug}/clubs", summary: "A federation's clubs", notes: "Only officers get private ones, and those that wait.", public: true},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Affiliation], error) {
			all, err := fs.Clubs(ctx, in.Slug)
			return wire.ListAll(in.Paging, all, err, wire.AffiliationOf)
		})
	answer(r, operation{id: "list-club-affiliations", route: "GET /clubs/{slug}/affiliations", summary: "A club's federation, or those with which that is under way", notes: forDirectors},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Affiliation], error) {
			all, err := fs.OfClub(ctx, in.Slug)
			return wire.ListAll(in.Paging, all, err, wire.AffiliationOf)
		})
	answer(r, operation{id: "affiliate", route: "PUT /federations/{slug}/clubs/{club}", summary: "Agree that a club affiliates", notes: "It takes the word of an officer and of the club's owner. A private club's owner goes first."},
		func(ctx context.Context, in *affiliatedClub) (wire.Affiliation, error) {
			return as(wire.AffiliationOf)(fs.Affiliate(ctx, in.Slug, in.Club))
		})
	act(r, operation{id: "leave-federation", route: "DELETE /federations/{slug}/clubs/{club}", summary: "End an affiliation, or decline one", notes: "For an officer, or the club's owner. What was sanctioned stays counted."},
		func(ctx context.Context, in *affiliatedClub) error { return fs.Leave(ctx, in.Slug, in.Club) })

	type board struct {
		Slug    string       `path:"slug"`
		Variant wire.Variant `query:"variant" default:"short"`
		wire.RegisterFilter
		AsOf        string `query:"as_of" doc:"A date, such as 2026-03-27: the list at its end."`
		Active      bool   `query:"active" doc:"Leave out those who have not played for a year."`
		Established bool   `query:"established" doc:"Leave out provisional ratings."`
		wire.Paging
	}
	answer(r, operation{id: "get-federation-leaderboard", route: "GET /federations/{slug}/leaderboard", summary: "A federation's list", notes: "It follows the clubs' results within seconds. People are ranked among those whom the filters keep, whatever q is.", public: true},
		func(ctx context.Context, in *board) (wire.List[wire.PersonRating], error) {
			view := federations.View{Filter: federations.Filter(in.RegisterFilter), AsOf: in.AsOf, Active: in.Active, Established: in.Established}
			return wire.ListOf(in.Paging, func(p model.Page) ([]federations.Line, error) {
				return fs.Leaderboard(ctx, in.Slug, engine.Variant(in.Variant), view, p)
			}, wire.PersonRatingOf)
		})
	type programme struct {
		Slug  string                `path:"slug"`
		Which federations.Programme `query:"which" enum:"coming,past,major" default:"past" doc:"Major ones are finished, and are its own or weigh more than 1."`
		wire.Paging
	}
	answer(r, operation{id: "list-federation-events", route: "GET /federations/{slug}/tournaments", summary: "The tournaments that count in a federation", public: true},
		func(ctx context.Context, in *programme) (wire.List[wire.FederationEvent], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]federations.Event, error) { return fs.Events(ctx, in.Slug, in.Which, p) }, wire.FederationEventOf)
		})
	answer(r, operation{id: "get-federation-event", route: "GET /federations/{slug}/tournaments/{id}", summary: "One of them, with its places and matches", public: true},
		func(ctx context.Context, in *ofFederation) (wire.EventReport, error) {
			return as(wire.EventReportOf)(fs.Event(ctx, in.Slug, in.ID))
		})
	answer(r, operation{id: "list-titles", route: "GET /federations/{slug}/titles", summary: "The titles that a federation has awarded, the latest first", public: true},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Award], error) {
			all, err := fs.Titles(ctx, in.Slug)
			return wire.ListAll(in.Paging, all, err, wire.AwardOf)
		})
}

type ofFederation struct {
	Slug string   `path:"slug"`
	ID   model.ID `path:"id"`
}

func sanctionRoutes(r router, env txn.Env) {
	fs, shown := federations.New(env), as(wire.SanctionOf)

	answer(r, operation{id: "get-sanction", route: "GET /tournaments/{id}/sanction", summary: "Whether a tournament counts in a federation", public: true},
		func(ctx context.Context, in *byID) (wire.Sanction, error) { return shown(fs.SanctionOf(ctx, in.ID)) })
	answer(r, operation{id: "sanction", route: "PUT /tournaments/{id}/sanction", summary: "Sanction a tournament", notes: forOfficers + " From a director of its club it asks for that. In a private club it takes both, and the results are then public."},
		func(ctx context.Context, in *idBody[*wire.Weighing]) (wire.Sanction, error) {
			return shown(fs.Sanction(ctx, in.ID, lo.FromPtr(in.Body).Weight))
		})
	act(r, operation{id: "unsanction", route: "DELETE /tournaments/{id}/sanction", summary: "Take a sanction away", notes: forOfficers + " A director may until it is in force."},
		func(ctx context.Context, in *byID) error { return fs.Unsanction(ctx, in.ID) })
	answer(r, operation{id: "list-sanction-requests", route: "GET /federations/{slug}/sanction-requests", summary: "The tournaments whose directors have asked for a sanction", notes: forOfficers},
		func(ctx context.Context, in *clubPage) (wire.List[wire.FederationEvent], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]federations.Event, error) { return fs.Asked(ctx, in.Slug, p) }, wire.FederationEventOf)
		})
	answer(r, operation{id: "list-sanction-rules", route: "GET /federations/{slug}/rules", summary: "A federation's standing rules", notes: forOfficers},
		func(ctx context.Context, in *clubPage) (wire.List[wire.SanctionRule], error) {
			all, err := fs.Rules(ctx, in.Slug)
			return wire.ListAll(in.Paging, all, err, wire.SanctionRuleOf)
		})
	answer(r, operation{id: "add-sanction-rule", route: "POST /federations/{slug}/rules", summary: "Sanction all of a club's or a series' tournaments, past and to come", notes: forOfficers + " A rule for the same ones only gets the new weight.", status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.NewSanctionRule]) (wire.SanctionRule, error) {
			return as(wire.SanctionRuleOf)(fs.AddRule(ctx, in.Slug, in.Body.Club, in.Body.SeriesID, *cmp.Or(in.Body.Weight, new(1.0))))
		})
	act(r, operation{id: "delete-sanction-rule", route: "DELETE /federations/{slug}/rules/{id}", summary: "End a standing rule", notes: forOfficers + " The tournaments that have been drawn stay sanctioned."},
		func(ctx context.Context, in *ofFederation) error { return fs.DeleteRule(ctx, in.Slug, in.ID) })
	answer(r, operation{id: "list-waiting-matches", route: "GET /federations/{slug}/waiting-matches", summary: "The matches that wait for a player to be linked, the newest first", notes: forOfficers},
		func(ctx context.Context, in *clubPage) (wire.List[wire.WaitingMatch], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]federations.WaitingMatch, error) { return fs.Waiting(ctx, in.Slug, p) }, wire.WaitingMatchOf)
		})
}
