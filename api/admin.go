package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/site"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/transport"
)

const forAdmins = "For site administrators."

type accountSearch struct {
	Text string `query:"q" doc:"A part of the name."`
	wire.Paging
}

func adminRoutes(r router, env txn.Env) {
	a, s := accounts.New(env), site.New(env)
	limitRoutes(r, env)

	answer(r, operation{id: "list-accounts", route: "GET /accounts", summary: "Find accounts", notes: forAdmins},
		func(ctx context.Context, in *accountSearch) (wire.List[wire.Account], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]model.Account, error) { return a.Search(ctx, in.Text, p) }, wire.AccountOf)
		})

	answer(r, operation{id: "issue-link", route: "POST /accounts/{id}/links", summary: "Issue a one-time link to reset a password", notes: forAdmins, status: http.StatusCreated},
		func(ctx context.Context, in *byID) (wire.SignInLink, error) {
			link, err := a.IssueLink(ctx, in.ID)
			return wire.SignInLink{URL: transport.ClientOf(ctx).Origin + link.Path(), Secret: link.Text, ExpiresAt: link.ExpiresAt.Time}, err
		})

	answer(r, operation{id: "grant-admin", route: "PUT /accounts/{id}/admin", summary: "Make an account a site administrator", notes: forAdmins},
		func(ctx context.Context, in *byID) (wire.Account, error) {
			return as(wire.AccountOf)(a.SetAdmin(ctx, in.ID, true))
		})
	answer(r, operation{id: "revoke-admin", route: "DELETE /accounts/{id}/admin", summary: "Take a site administrator's powers away", notes: forAdmins + " The last one stays."},
		func(ctx context.Context, in *byID) (wire.Account, error) {
			return as(wire.AccountOf)(a.SetAdmin(ctx, in.ID, false))
		})

	type inLanguage struct {
		Language i18n.Language `path:"language" enum:"en,ru"`
	}
	answer(r, operation{id: "get-terms", route: "GET /terms/{language}", summary: "The site's terms", public: true},
		func(ctx context.Context, in *inLanguage) (wire.Terms, error) {
			text, err := s.Terms(ctx, in.Language)
			return wire.Terms{Text: text}, err
		})

	type termsChange struct {
		Language i18n.Language `path:"language" enum:"en,ru"`
		Body     wire.Terms
	}
	act(r, operation{id: "set-terms", route: "PUT /terms/{language}", summary: "Change the site's terms", notes: forAdmins},
		func(ctx context.Context, in *termsChange) error { return s.SetTerms(ctx, in.Language, in.Body.Text) })
}
