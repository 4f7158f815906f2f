package api

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
)

const (
	forKeepers  = "For either player, and the club's scorekeepers and directors."
	forOpponent = "For the opponent of whoever reported."
	whoseCounts = "An official's counts at once. A player's counts once the opponent confirms, and so does that of an official who played, if anybody can confirm it."
)

func sheetRoutes(r router, env txn.Env) {
	res, shown := results.New(env), as(wire.SheetOf)
	begun := func(b results.Begun, err error) (wire.Sheet, bool, error) {
		sheet, err := shown(b.Sheet, err)
		return sheet, b.New, err
	}

	createOnce(r, operation{id: "open-sheet", route: "POST /clubs/{slug}/sheets", summary: "Begin a friendly or a money session", notes: forKeepers + " A tournament's match has a sheet already."},
		func(ctx context.Context, in *keyedBody[wire.NewSheet]) (wire.Sheet, bool, error) {
			p := in.Body.For(in.Body.Length, in.Body.Rated)
			p.Session = p.Length == 0
			return begun(res.OpenSheet(ctx, in.Slug, p, in.Key))
		})

	createOnce(r, operation{id: "record-money-session", route: "POST /clubs/{slug}/money-sessions", summary: "Enter a money session", notes: whoseCounts},
		func(ctx context.Context, in *keyedBody[wire.MoneySession]) (wire.Sheet, bool, error) {
			return begun(res.RecordSession(ctx, in.Slug, in.Body.For(0, nil), wire.Reported(in.Body.Games), in.Key))
		})

	list := func(op operation, fetch func(context.Context, string, model.Page) ([]results.Sheet, error)) {
		answer(r, op, func(ctx context.Context, in *clubPage) (wire.List[wire.Sheet], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]results.Sheet, error) { return fetch(ctx, in.Slug, p) }, wire.SheetOf)
		})
	}
	list(operation{id: "list-money-sessions", route: "GET /clubs/{slug}/money-sessions", summary: "The money sessions that count", notes: ownOrAll}, res.Sessions)
	list(operation{id: "list-open-sheets", route: "GET /clubs/{slug}/sheets", summary: "Friendlies and money sessions being played", notes: forMembers}, res.OpenSheets)
	list(operation{id: "list-unsettled", route: "GET /clubs/{slug}/unsettled", summary: "Disputes, then reports that do not count yet", notes: forDirectors}, res.Queue)

	answer(r, operation{id: "list-my-sheets", route: "GET /me/sheets", summary: "Your sheets that are open, reported or disputed"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Sheet], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]results.Sheet, error) { return res.MySheets(ctx, p) }, wire.SheetOf)
		})

	answer(r, operation{id: "list-live-scores", route: "GET /tournaments/{id}/sheets", summary: "A tournament's sheets that are being kept", public: true},
		func(ctx context.Context, in *idPage) (wire.List[wire.Sheet], error) {
			sheets, err := res.LiveScores(ctx, in.ID)
			return wire.ListAll(in.Paging, sheets, err, wire.SheetOf)
		})

	plain := func(op operation, do func(context.Context, model.ID) (results.Sheet, error)) {
		answer(r, op, func(ctx context.Context, in *byID) (wire.Sheet, error) { return shown(do(ctx, in.ID)) })
	}
	plain(operation{id: "get-sheet", route: "GET /sheets/{id}", summary: "A score sheet", notes: "A match's has the match's id. A money session's is for its players and those who see the whole ledger.", public: true}, res.Sheet)

	answer(r, operation{id: "tap", route: "POST /sheets/{id}/taps", summary: "Add a tap", notes: forKeepers + " The same tap with the same seq changes nothing; any other with a stale seq is 409."},
		func(ctx context.Context, in *idBody[wire.NewTap]) (wire.Sheet, error) {
			return shown(res.Tap(ctx, in.ID, in.Body.Seq, scoresheet.Tap(in.Body.Tap)))
		})

	answer(r, operation{id: "press-clock", route: "PUT /sheets/{id}/clock", summary: "Set or press the match clock", notes: forKeepers},
		func(ctx context.Context, in *idBody[wire.ClockPress]) (wire.Sheet, error) {
			clock, ago := in.Body.Clock()
			return shown(res.PressClock(ctx, in.ID, clock, ago))
		})
	plain(operation{id: "remove-clock", route: "DELETE /sheets/{id}/clock", summary: "Put the match clock away", notes: forKeepers},
		func(ctx context.Context, id model.ID) (results.Sheet, error) { return res.PressClock(ctx, id, nil, 0) })

	answer(r, operation{id: "confirm", route: "POST /sheets/{id}/confirm", summary: "Confirm a report", notes: forOpponent},
		func(ctx context.Context, in *idBody[*wire.Confirmation]) (wire.Sheet, error) {
			return shown(res.Confirm(ctx, in.ID, cmp.Or(in.Body, &wire.Confirmation{}).ReportSeq))
		})
	answer(r, operation{id: "dispute", route: "POST /sheets/{id}/dispute", summary: "Dispute a report", notes: forOpponent + " A result that counts already can be disputed for 7 days."},
		func(ctx context.Context, in *idBody[*wire.Dispute]) (wire.Sheet, error) {
			dispute := cmp.Or(in.Body, &wire.Dispute{})
			return shown(res.Dispute(ctx, in.ID, dispute.ReportSeq, dispute.Objection))
		})

	plain(operation{id: "uphold", route: "POST /sheets/{id}/uphold", summary: "Settle a report as it stands", notes: forDirectors + " A scorekeeper may uphold a report that only waits to be confirmed. Entering, correcting or deleting the match's result settles it too."}, res.Uphold)
	plain(operation{id: "reopen-sheet", route: "POST /sheets/{id}/reopen", summary: "Take a report back", notes: "While it does not count: for a director, or whoever reported until there is a dispute. A director may also reopen a void sheet, or a money session that counts, which reverses its posting."}, res.Reopen)
	plain(operation{id: "discard-sheet", route: "POST /sheets/{id}/discard", summary: "Make a friendly or a money session void", notes: "For whoever may tap on it or reopen it. Once there are taps and a stake, for directors."}, res.Discard)
}
