package api

import (
	"context"
	"net/http"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

func appointmentRoutes(r router, env txn.Env) {
	c := tournaments.New(env)
	shown := as(wire.MatchOf)

	answer(r, operation{id: "list-proposals", route: "GET /matches/{id}/proposals", summary: "The times offered for a match", notes: "For its players and the club's scorekeepers."},
		func(ctx context.Context, in *idPage) (wire.List[wire.Proposal], error) {
			proposals, err := c.Proposals(ctx, in.ID)
			return wire.ListAll(in.Paging, proposals, err, wire.ProposalOf)
		})
	createOnce(r, operation{id: "propose-time", route: "POST /matches/{id}/proposals", summary: "Offer a time", notes: "For the players of a match in a deadline window. A time that the opponent has offered is agreed."},
		func(ctx context.Context, in *idBody[wire.NewProposal]) (wire.Proposal, bool, error) {
			p, isNew, err := c.Propose(ctx, in.ID, in.Body.StartsAt)
			return wire.ProposalOf(p), isNew, err
		})
	type oneProposal struct {
		ID       model.ID `path:"id"`
		Proposal model.ID `path:"proposal_id"`
	}
	answer(r, operation{id: "accept-time", route: "POST /matches/{id}/proposals/{proposal_id}/accept", summary: "Agree to a time", notes: "For the opponent and the club's scorekeepers. Lateness counts from it."},
		func(ctx context.Context, in *oneProposal) (wire.Match, error) {
			return shown(c.Accept(ctx, in.ID, in.Proposal))
		})
	answer(r, operation{id: "retract-time", route: "DELETE /matches/{id}/proposals/{proposal_id}", summary: "Take an offer back", notes: "For whoever made it and the club's scorekeepers, until it is accepted."},
		func(ctx context.Context, in *oneProposal) (wire.Match, error) {
			return shown(c.Retract(ctx, in.ID, in.Proposal))
		})
	answer(r, operation{id: "set-match-times", route: "PATCH /matches/{id}/times", summary: "Set a match's time or deadline", notes: forDirectors},
		func(ctx context.Context, in *idBody[wire.MatchTimes]) (wire.Match, error) {
			return shown(c.SetTimes(ctx, in.ID, tournaments.Times(in.Body)))
		})

	answer(r, operation{id: "list-overdue", route: "GET /clubs/{slug}/overdue", summary: "Matches past their deadlines, with who proposed what", notes: forDirectors},
		func(ctx context.Context, in *clubPage) (wire.List[wire.OverdueMatch], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]tournaments.OverdueMatch, error) { return c.Overdue(ctx, in.Slug, p) }, wire.OverdueOf)
		})
	answer(r, operation{id: "rule-on-matches", route: "POST /clubs/{slug}/rulings", summary: "Extend and forfeit matches in bulk", notes: forDirectors + " All are applied, or none."},
		func(ctx context.Context, in *clubBody[wire.Rulings]) (wire.List[wire.Match], error) {
			matches, err := c.Rule(ctx, in.Slug, in.Body.Each())
			return wire.List[wire.Match]{Items: lo.Map(matches, func(m view.Match, _ int) wire.Match { return wire.MatchOf(m) })}, err
		})
}

func ladderRoutes(r router, env txn.Env) {
	c := tournaments.New(env)
	shown := as(wire.MatchOf)

	answer(r, operation{id: "list-ladders", route: "GET /clubs/{slug}/ladders", summary: "A club's ladders", public: true},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Tournament], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Tournament, error) { return c.Ladders(ctx, in.Slug, p) }, wire.TournamentOf)
		})
	answer(r, operation{
		id: "create-ladder", route: "POST /clubs/{slug}/ladders", summary: "Create a ladder", status: http.StatusCreated,
		notes: forDirectors + " It is a running tournament of the format ladder: anybody joins and leaves through its entries, its standings are the rungs, and its matches are the challenges.",
	}, func(ctx context.Context, in *clubBody[wire.NewLadder]) (wire.Tournament, error) {
		return as(wire.TournamentOf)(c.CreateLadder(ctx, in.Slug, in.Body.Settings()))
	})
	answer(r, operation{id: "challenge", route: "POST /tournaments/{id}/challenges", summary: "Challenge somebody above", notes: "The challenger is side 0 of the match.", status: http.StatusCreated},
		func(ctx context.Context, in *idBody[wire.Challenge]) (wire.Match, error) {
			return shown(c.Challenge(ctx, in.ID, in.Body.ChallengerID, in.Body.DefenderID))
		})
	const forTheDefender = "For the defender and the club's scorekeepers."
	answer(r, operation{id: "accept-challenge", route: "POST /matches/{id}/challenge/accept", summary: "Accept a challenge", notes: forTheDefender + " Offering or agreeing a time does so too. One that has no answer by its deadline is a walkover."},
		func(ctx context.Context, in *byID) (wire.Match, error) {
			return shown(c.AnswerChallenge(ctx, in.ID, true))
		})
	answer(r, operation{id: "decline-challenge", route: "POST /matches/{id}/challenge/decline", summary: "Decline a challenge", notes: forTheDefender + " It is a walkover."},
		func(ctx context.Context, in *byID) (wire.Match, error) {
			return shown(c.AnswerChallenge(ctx, in.ID, false))
		})
	act(r, operation{id: "withdraw-challenge", route: "DELETE /matches/{id}/challenge", summary: "Withdraw a challenge", notes: "For the challenger until it is accepted, and for the club's directors until it has a result."},
		func(ctx context.Context, in *byID) error { return c.WithdrawChallenge(ctx, in.ID) })
}
