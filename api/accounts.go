package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/transport"
)

func accountRoutes(r router, env txn.Env) {
	a := accounts.New(env)
	session := as(wire.SessionOf)

	answer(r, operation{id: "sign-up", route: "POST /accounts", summary: "Sign up", status: http.StatusCreated, public: true},
		func(ctx context.Context, in *body[wire.SignUp]) (wire.Session, error) {
			return session(a.SignUp(ctx, in.Body.Application(), transport.ClientOf(ctx).Address))
		})

	answer(r, operation{id: "sign-in", route: "POST /sessions", summary: "Sign in", status: http.StatusCreated, public: true},
		func(ctx context.Context, in *body[wire.SignIn]) (wire.Session, error) {
			return session(a.SignIn(ctx, in.Body.Login, in.Body.Password, transport.ClientOf(ctx).Address))
		})

	act(r, operation{id: "sign-out", route: "DELETE /sessions/current", summary: "End the session or token that this request shows"},
		func(ctx context.Context, _ *nothing) error { return a.SignOut(ctx) })

	answer(r, operation{id: "reset-password", route: "POST /password-resets", summary: "Use a one-time link", status: http.StatusCreated, public: true},
		func(ctx context.Context, in *body[wire.PasswordReset]) (wire.Session, error) {
			return session(a.UseLink(ctx, in.Body.Secret, in.Body.Password, in.Body.AcceptTerms))
		})

	act(r, operation{id: "ask-to-reset", route: "POST /password-reset-requests", summary: "Have such a link mailed", notes: "The answer does not say whether there is such an account. It is 409 on a site without mail.", status: http.StatusAccepted, public: true},
		func(ctx context.Context, in *body[wire.ResetRequest]) error {
			return a.AskToReset(ctx, in.Body.Login, transport.ClientOf(ctx).Address)
		})
	act(r, operation{id: "ask-to-verify", route: "POST /me/verification-requests", summary: "Have the link that verifies your address mailed again", status: http.StatusAccepted},
		func(ctx context.Context, _ *nothing) error { return a.AskToVerify(ctx) })
	act(r, operation{id: "verify-address", route: "POST /verifications", summary: "Verify an address", public: true},
		func(ctx context.Context, in *body[wire.Verification]) error { return a.Verify(ctx, in.Body.Secret) })

	answer(r, operation{id: "get-me", route: "GET /me", summary: "Your account"},
		func(ctx context.Context, _ *nothing) (wire.Account, error) {
			return wire.AccountOf(txn.CallerOf(ctx).Account), nil
		})

	answer(r, operation{id: "change-me", route: "PATCH /me", summary: "Change your account"},
		func(ctx context.Context, in *body[wire.AccountChange]) (wire.Account, error) {
			return as(wire.AccountOf)(a.Update(ctx, accounts.Profile(in.Body), transport.ClientOf(ctx).Address))
		})

	answer(r, operation{id: "change-password", route: "PUT /me/password", summary: "Change your password", notes: "Ends all your sessions and starts a new one. API tokens stay."},
		func(ctx context.Context, in *body[wire.PasswordChange]) (wire.Session, error) {
			return session(a.ChangePassword(ctx, in.Body.CurrentPassword, in.Body.Password, transport.ClientOf(ctx).Address))
		})

	answer(r, operation{id: "list-tokens", route: "GET /me/tokens", summary: "Your API tokens"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Token], error) {
			tokens, err := a.Tokens(ctx)
			return wire.ListAll(in.Paging, tokens, err, wire.TokenOf)
		})

	answer(r, operation{id: "create-token", route: "POST /me/tokens", summary: "Make an API token", status: http.StatusCreated},
		func(ctx context.Context, in *body[wire.NewToken]) (wire.Token, error) {
			secret, err := a.CreateToken(ctx, in.Body.Label)
			token := wire.TokenOf(secret.Credential)
			token.Token = secret.Text
			return token, err
		})

	act(r, operation{id: "revoke-token", route: "DELETE /me/tokens/{id}", summary: "Revoke an API token"},
		func(ctx context.Context, in *byID) error { return a.RevokeToken(ctx, in.ID) })
}
