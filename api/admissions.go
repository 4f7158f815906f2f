package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/transport"
)

func admissionRoutes(r router, env txn.Env) {
	a := admissions.New(env)
	status := as(wire.AdmissionOf)
	chosen := func(choice *wire.PlayerChoice) model.ID { return cmp.Or(choice, &wire.PlayerChoice{}).PlayerID }

	createOnce(r, operation{id: "join-club", route: "POST /clubs/{slug}/members", summary: "Join an open club", notes: "Answers with your row of its roster. Joining again changes nothing."},
		func(ctx context.Context, in *inClub) (wire.Player, bool, error) {
			player, isNew, err := a.Join(ctx, in.Slug)
			return wire.PlayerOf(player), isNew, err
		})
	answer(r, operation{id: "get-admission", route: "GET /clubs/{slug}/admission", summary: "How far you have got with a club"},
		func(ctx context.Context, in *inClub) (wire.Admission, error) { return status(a.Status(ctx, in.Slug)) })
	createOnce(r, operation{id: "apply", route: "POST /clubs/{slug}/applications", summary: "Ask to join, or claim a player", notes: "An open club lets you in at once. A claim waits for a director, unless you are one."},
		func(ctx context.Context, in *clubBody[*wire.PlayerChoice]) (wire.Admission, bool, error) {
			s, isNew, err := a.Apply(ctx, in.Slug, chosen(in.Body))
			return wire.AdmissionOf(s), isNew, err
		})
	type similar struct {
		Slug string `path:"slug"`
		Text string `query:"q" doc:"A name to go by, in place of your nickname."`
		wire.Paging
	}
	answer(r, operation{id: "list-claimable", route: "GET /clubs/{slug}/claimable-players", summary: "Up to ten players without an account who may be you"},
		func(ctx context.Context, in *similar) (wire.List[wire.Player], error) {
			players, err := a.Similar(ctx, in.Slug, in.Text)
			return wire.ListAll(in.Paging, players, err, wire.PlayerOf)
		})
	answer(r, operation{id: "list-applications", route: "GET /clubs/{slug}/applications", summary: "Those who wait, the oldest first", notes: forDirectors},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Application], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Application, error) { return a.Waiting(ctx, in.Slug, p) }, wire.ApplicationOf)
		})
	act(r, operation{id: "approve", route: "POST /clubs/{slug}/applications/{account_id}/approve", summary: "Approve an application", notes: forDirectors + " A claim merges the account's own row into the player, which can be undone."},
		func(ctx context.Context, in *member) error { return a.Approve(ctx, in.Slug, in.AccountID) })
	act(r, operation{id: "decline", route: "DELETE /clubs/{slug}/applications/{account_id}", summary: "Decline an application, or take your own back"},
		func(ctx context.Context, in *member) error { return a.Decline(ctx, in.Slug, in.AccountID) })

	invitation := func(ctx context.Context, slug string) func(model.Invitation) wire.Invitation {
		return func(i model.Invitation) wire.Invitation {
			return wire.InvitationOf(i, slug, transport.ClientOf(ctx).Origin)
		}
	}
	answer(r, operation{id: "invite", route: "POST /clubs/{slug}/invitations", summary: "Make a link that admits to the club", notes: forDirectors + " It works for 30 days.", status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[*wire.PlayerChoice]) (wire.Invitation, error) {
			return as(invitation(ctx, in.Slug))(a.Invite(ctx, in.Slug, chosen(in.Body)))
		})
	answer(r, operation{id: "list-invitations", route: "GET /clubs/{slug}/invitations", summary: "The links that still work", notes: forDirectors},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Invitation], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Invitation, error) { return a.Invitations(ctx, in.Slug, p) }, invitation(ctx, in.Slug))
		})
	type oneInvitation struct {
		Slug string   `path:"slug"`
		ID   model.ID `path:"id"`
	}
	act(r, operation{id: "revoke-invitation", route: "DELETE /clubs/{slug}/invitations/{id}", summary: "Stop a link from working", notes: forDirectors},
		func(ctx context.Context, in *oneInvitation) error { return a.Revoke(ctx, in.Slug, in.ID) })
	type bySecret struct {
		Secret string `path:"secret"`
	}
	answer(r, operation{id: "get-invitation", route: "GET /invitations/{secret}", summary: "What a link invites to", public: true},
		func(ctx context.Context, in *bySecret) (wire.Invitation, error) {
			i, err := a.Check(ctx, in.Secret)
			return invitation(ctx, i.Club.Slug)(i.Invitation), err
		})
	answer(r, operation{id: "accept-invitation", route: "POST /invitations/{secret}/accept", summary: "Accept an invitation"},
		func(ctx context.Context, in *bySecret) (wire.Admission, error) {
			i, err := a.Accept(ctx, in.Secret)
			return status(i.Status, err)
		})
}
