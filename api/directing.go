package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
)

func directingRoutes(r router, env txn.Env) {
	c := tournaments.New(env)
	shown := as(wire.TournamentOf)
	const repeatable = " Asking again changes nothing."

	answer(r, operation{id: "get-desk", route: "GET /tournaments/{id}/desk", summary: "Who is playing, who is waiting, and what needs a decision", notes: forScorekeepers},
		func(ctx context.Context, in *byID) (wire.Desk, error) { return as(wire.DeskOf)(c.Desk(ctx, in.ID)) })

	answer(r, operation{id: "arrange-draw", route: "PUT /tournaments/{id}/seeding", summary: "Order a manual draw", notes: forDirectors},
		func(ctx context.Context, in *idBody[wire.Seeding]) (wire.Tournament, error) {
			return shown(c.Arrange(ctx, in.ID, in.Body.EntryIDs))
		})

	plain := func(op operation, do func(context.Context, model.ID) (view.Tournament, error)) {
		answer(r, op, func(ctx context.Context, in *byID) (wire.Tournament, error) { return shown(do(ctx, in.ID)) })
	}
	plain(operation{id: "start-tournament", route: "POST /tournaments/{id}/start", summary: "Make the draw", notes: forDirectors + repeatable}, c.Start)
	plain(operation{id: "undo-draw", route: "DELETE /tournaments/{id}/draw", summary: "Undo the draw", notes: forDirectors + " Until the first result. Entries open again under a new seed."}, c.UndoDraw)
	plain(operation{id: "open-playoff", route: "POST /tournaments/{id}/playoff", summary: "Draw the playoff", notes: forDirectors + " Needed only with manual_rounds." + repeatable}, c.OpenPlayoff)
	plain(operation{id: "draw-last-chance", route: "POST /tournaments/{id}/last-chance", summary: "Close the last chance's list, and draw it", notes: forDirectors + repeatable}, c.DrawLastChance)
	plain(operation{id: "call-all", route: "POST /tournaments/{id}/calls", summary: "Start every match that can start", notes: forScorekeepers}, c.CallAll)
	plain(operation{id: "hold-all", route: "DELETE /tournaments/{id}/calls", summary: "Take back every call", notes: forScorekeepers}, c.HoldAll)
	plain(operation{id: "close-tournament", route: "POST /tournaments/{id}/close", summary: "End a tournament as it stands", notes: forDirectors + " It is 409 while a match is undecided." + repeatable}, c.Close)
	plain(operation{id: "reopen-tournament", route: "POST /tournaments/{id}/reopen", summary: "Take a closing back", notes: forDirectors}, c.Reopen)
	plain(operation{id: "cancel-tournament", route: "POST /tournaments/{id}/cancel", summary: "Call a tournament off", notes: forDirectors + " Matches already played stay rated."}, c.Cancel)

	type oneRound struct {
		ID    model.ID `path:"id"`
		Round int      `path:"round"`
	}
	round := func(op operation, do func(context.Context, model.ID, int) (view.Tournament, error)) {
		answer(r, op, func(ctx context.Context, in *oneRound) (wire.Tournament, error) {
			return shown(do(ctx, in.ID, in.Round))
		})
	}
	const unbegun = " For the latest round, while none of its matches has begun."
	round(operation{id: "open-round", route: "PUT /tournaments/{id}/rounds/{round}", summary: "Pair or open a round", notes: forDirectors + " Needed with manual_rounds, and to open a round of a timetable before its time." + repeatable}, c.OpenRound)
	round(operation{id: "pair-again", route: "POST /tournaments/{id}/rounds/{round}/pairings", summary: "Pair a round afresh", notes: forDirectors + unbegun}, c.PairAgain)
	round(operation{id: "take-back-round", route: "DELETE /tournaments/{id}/rounds/{round}", summary: "Take a round back", notes: forDirectors + unbegun + " It turns manual_rounds on."}, c.TakeBackRound)

	answer(r, operation{id: "swap", route: "POST /tournaments/{id}/swaps", summary: "Have two entries change places", notes: forDirectors + " In the latest round of a Swiss, or the first of a bracket, among matches that have not begun."},
		func(ctx context.Context, in *idBody[wire.Swap]) (wire.Swapped, error) {
			return as(wire.SwappedIn(i18n.From(ctx)))(c.Swap(ctx, in.ID, in.Body.EntryIDs))
		})

	answer(r, operation{id: "break-tie", route: "POST /tournaments/{id}/tie-decisions", summary: "Part a tie at a qualifying cut", notes: forDirectors},
		func(ctx context.Context, in *idBody[wire.TieDecision]) (wire.Tournament, error) {
			return shown(c.BreakTie(ctx, in.ID, tournaments.TieDecision(in.Body)))
		})

	callRoutes(r, c)
}

func callRoutes(r router, c tournaments.Tournaments) {
	shown := as(wire.MatchOf)

	answer(r, operation{id: "call-match", route: "POST /matches/{id}/call", summary: "Start a match, or move it to another table", notes: forScorekeepers},
		func(ctx context.Context, in *idBody[*wire.Call]) (wire.Match, error) {
			var call wire.Call
			model.Patch(&call, in.Body)
			return shown(c.Call(ctx, in.ID, call.Table))
		})

	answer(r, operation{id: "take-back-call", route: "DELETE /matches/{id}/call", summary: "Take a call back", notes: forScorekeepers + " The match then waits for a call by hand."},
		func(ctx context.Context, in *byID) (wire.Match, error) { return shown(c.TakeBackCall(ctx, in.ID)) })

	answer(r, operation{id: "penalise", route: "PUT /matches/{id}/lateness", summary: "Apply the penalty for lateness", notes: forDirectors + " The opponent gets a point for each full 5 minutes, and a walkover once those pass half the length."},
		func(ctx context.Context, in *idBody[wire.Lateness]) (wire.Match, error) {
			return shown(c.Penalise(ctx, in.ID, in.Body.Latecomers()))
		})

	answer(r, operation{id: "waive-penalty", route: "DELETE /matches/{id}/lateness", summary: "Waive the penalty", notes: forDirectors},
		func(ctx context.Context, in *byID) (wire.Match, error) { return shown(c.Penalise(ctx, in.ID, nil)) })
}
