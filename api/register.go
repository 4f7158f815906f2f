package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/rating"
)

func registerRoutes(r router, env txn.Env) {
	fs, shown := federations.New(env), as(wire.RegistrantOf)

	type register struct {
		Slug string `path:"slug"`
		wire.RegisterFilter
		wire.Paging
	}
	answer(r, operation{id: "list-people", route: "GET /federations/{slug}/people", summary: "A federation's register, by number", public: true},
		func(ctx context.Context, in *register) (wire.List[wire.Registrant], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]federations.Person, error) {
				return fs.People(ctx, in.Slug, federations.Filter(in.RegisterFilter), p)
			}, wire.RegistrantOf)
		})
	answer(r, operation{id: "add-person", route: "POST /federations/{slug}/people", summary: "Add a person", notes: forOfficers + " A namesake is another person.", status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.PersonDetails]) (wire.Registrant, error) {
			return shown(fs.AddPerson(ctx, in.Slug, in.Body.Details()))
		})
	type career struct {
		ID      model.ID     `path:"id"`
		Variant wire.Variant `query:"variant" doc:"That of the head-to-head records: their most played unless set."`
	}
	answer(r, operation{id: "get-person", route: "GET /people/{id}", summary: "A person with their ratings, points, placings and opponents", notes: "A duplicate gives the person into whom they were merged.", public: true},
		func(ctx context.Context, in *career) (wire.PersonProfile, error) {
			return as(wire.PersonProfileOf)(fs.Profile(ctx, in.ID, engine.Variant(in.Variant)))
		})
	answer(r, operation{id: "get-career", route: "GET /accounts/{id}/career", summary: "An account's play in all the clubs that are not private", public: true},
		func(ctx context.Context, in *career) (wire.Career, error) {
			c, err := fs.OfAccount(ctx, in.ID, engine.Variant(in.Variant))
			return wire.CareerOf(c.Career), err
		})
	answer(r, operation{id: "list-own-people", route: "GET /me/people", summary: "Who you are in each register"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Registrant], error) {
			mine, err := fs.Mine(ctx)
			return wire.ListAll(in.Paging, mine, err, func(p federations.Profile) wire.Registrant { return wire.RegistrantOf(p.Person) })
		})
	answer(r, operation{id: "change-person", route: "PATCH /people/{id}", summary: "Change a person", notes: forOfficers},
		func(ctx context.Context, in *idBody[wire.PersonDetails]) (wire.Registrant, error) {
			return shown(fs.ChangePerson(ctx, in.ID, in.Body.Details()))
		})
	act(r, operation{id: "remove-person", route: "DELETE /people/{id}", summary: "Take a person out of the register", notes: forOfficers + " One with a link, an account or a result is anonymised instead, for good."},
		func(ctx context.Context, in *byID) error { return fs.Remove(ctx, in.ID) })
	act(r, operation{id: "merge-people", route: "POST /people/{id}/duplicates", summary: "Merge a duplicate into a person", notes: forOfficers},
		func(ctx context.Context, in *idBody[wire.PersonRef]) error {
			return fs.Merge(ctx, in.ID, federations.Ref(in.Body))
		})
	act(r, operation{id: "part-person", route: "POST /people/{id}/part", summary: "Make a duplicate a person of their own again", notes: forOfficers},
		func(ctx context.Context, in *byID) error { return fs.Part(ctx, in.ID) })
	act(r, operation{id: "set-person-opening", route: "PUT /people/{id}/opening", summary: "Give a person a rating from an earlier list", notes: forOfficers},
		func(ctx context.Context, in *opening) error {
			return fs.SetOpening(ctx, in.ID, engine.Variant(in.Variant), new(rating.Standing(in.Body)))
		})
	act(r, operation{id: "delete-person-opening", route: "DELETE /people/{id}/opening", summary: "Take a person's opening rating away", notes: forOfficers},
		func(ctx context.Context, in *inVariant) error {
			return fs.SetOpening(ctx, in.ID, engine.Variant(in.Variant), nil)
		})

	linkRoutes(r, fs)
}

func linkRoutes(r router, fs federations.Federations) {
	const forLinkers = "For the federation's officers and the club's directors."
	type roster struct {
		Slug   string `path:"slug"`
		Club   string `path:"club" doc:"Its slug."`
		Linked bool   `query:"linked" doc:"List those who are linked, and not those who are yet to be."`
		wire.Paging
	}
	answer(r, operation{id: "list-links", route: "GET /federations/{slug}/clubs/{club}/players", summary: "An affiliated club's roster, with suggestions from the register", notes: forLinkers},
		func(ctx context.Context, in *roster) (wire.List[wire.RosterLine], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]federations.RosterLine, error) {
				found, err := fs.Roster(ctx, in.Slug, in.Club, in.Linked, p)
				return found.Lines, err
			}, wire.RosterLineOf)
		})
	answer(r, operation{id: "get-players-person", route: "GET /players/{id}/person", summary: "Who a player is in their club's federation", public: true},
		func(ctx context.Context, in *byID) (wire.Registrant, error) {
			p, err := fs.PersonOf(ctx, in.ID)
			if err == nil && p.ID == "" {
				err = fault.NotFound("error.no_person")
			}
			return wire.RegistrantOf(p.Person), err
		})
	answer(r, operation{id: "link-player", route: "PUT /players/{id}/person", summary: "Link a player to a person", notes: forLinkers + " An officer's link also gives the person the player's account."},
		func(ctx context.Context, in *idBody[wire.PersonChoice]) (wire.Registrant, error) {
			if in.Body == (wire.PersonChoice{}) {
				return wire.Registrant{}, fault.Invalid("person_id", "error.no_person")
			}
			return as(wire.RegistrantOf)(fs.LinkPlayer(ctx, federations.Choice{PlayerID: in.ID, Person: federations.Ref(in.Body.PersonRef), New: in.Body.New}))
		})
	act(r, operation{id: "unlink-player", route: "DELETE /players/{id}/person", summary: "Take a player's link away", notes: forLinkers},
		func(ctx context.Context, in *byID) error {
			_, err := fs.LinkPlayer(ctx, federations.Choice{PlayerID: in.ID})
			return err
		})
}
