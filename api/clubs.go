package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

const (
	forOwners    = "For the club's owners."
	forDirectors = "For the club's directors."
	forMembers   = "For the club's members."
)

func clubRoutes(r router, env txn.Env) {
	c := clubs.New(env)
	club := as(wire.AccessOf)

	type clubSearch struct {
		Text  string `query:"q" doc:"A part of the name."`
		Order string `query:"order" default:"name" enum:"name,played" doc:"By name, or with the clubs that have played most recently first."`
		wire.Paging
	}
	answer(r, operation{id: "list-clubs", route: "GET /clubs", summary: "Find clubs", public: true},
		func(ctx context.Context, in *clubSearch) (wire.List[wire.Club], error) {
			find := c.Search
			if in.Order == "played" {
				find = c.ByPlay
			}
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Club, error) { return find(ctx, in.Text, p) }, wire.ClubOf)
		})

	answer(r, operation{id: "list-my-clubs", route: "GET /me/clubs", summary: "Your clubs"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Club], error) {
			mine, err := c.Mine(ctx)
			return wire.ListAll(in.Paging, mine, err, wire.BelongingOf)
		})

	answer(r, operation{id: "create-club", route: "POST /clubs", summary: "Create a club", notes: "You become its owner.", status: http.StatusCreated},
		func(ctx context.Context, in *body[wire.NewClub]) (wire.Club, error) {
			return club(c.Create(ctx, in.Body.Slug, in.Body.Settings(&in.Body.Name)))
		})

	answer(r, operation{id: "get-club", route: "GET /clubs/{slug}", summary: "A club", public: true},
		func(ctx context.Context, in *inClub) (wire.Club, error) {
			return club(c.Get(ctx, in.Slug, access.Anybody))
		})

	answer(r, operation{id: "change-club", route: "PATCH /clubs/{slug}", summary: "Change a club's settings", notes: forOwners + " A change to the formula rates every match again."},
		func(ctx context.Context, in *clubBody[wire.ClubChange]) (wire.Club, error) {
			return club(c.Update(ctx, in.Slug, in.Body.Settings(in.Body.Name)))
		})

	answer(r, operation{id: "list-members", route: "GET /clubs/{slug}/members", summary: "A club's members and their roles", notes: "For its members."},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Member], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Membership, error) { return c.Members(ctx, in.Slug, p) }, wire.MemberOf)
		})

	type roleChange struct {
		Slug      string   `path:"slug"`
		AccountID model.ID `path:"account_id"`
		Body      wire.RoleChange
	}
	act(r, operation{id: "set-role", route: "PUT /clubs/{slug}/members/{account_id}", summary: "Change a member's role", notes: forOwners},
		func(ctx context.Context, in *roleChange) error {
			return c.SetRole(ctx, in.Slug, in.AccountID, in.Body.Role)
		})

	act(r, operation{id: "remove-member", route: "DELETE /clubs/{slug}/members/{account_id}", summary: "Leave a club, or remove a member", notes: "The roster keeps the player and their results."},
		func(ctx context.Context, in *member) error { return c.RemoveMember(ctx, in.Slug, in.AccountID) })
}
