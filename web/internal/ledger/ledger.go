// Package ledger serves the pages of a club's ledger.
package ledger

import (
	"cmp"
	"crypto/rand"

	"github.com/zaryclub/zary/internal/app/events"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type ledgerPages struct {
	stakes stakes.Stakes
	clubs  clubs.Clubs
	events events.Events
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := ledgerPages{stakes.New(env), clubs.New(env), events.New(env)}
	cashRoutes(rt, env)
	rt.Form("/clubs/:slug/ledger", h.show, h.record)
	rt.Form("/clubs/:slug/postings", kit.InClub(h.clubs, model.Member, h.journal), kit.NeedButton(kit.Ask("question.reverse_posting", func(r *kit.Request) error {
		_, err := h.stakes.Reverse(r.Ctx(), r.Form.ID("posting"))
		return r.DoneUnless(err, r.NextOr(paths.Club(r.Slug(), "postings")), "notice.reversed")
	}), "posting"))
	rt.Page("/players/:id/statement", h.statement)
}

// show turns the pages of the balances and of the transfers together, since both come from one reading.
func (h ledgerPages) show(r *kit.Request) error {
	var books stakes.Books
	balances, err := kit.Paged(r, func(p model.Page) (_ []model.Balance, err error) {
		books, err = h.stakes.Books(r.Ctx(), r.Slug(), p)
		return books.Players, err
	})
	if err != nil {
		return err
	}
	transfers, err := kit.Paged(r, func(model.Page) ([]stakes.Transfer, error) { return books.SettleUp, nil })
	if err != nil {
		return err
	}
	books.Players, books.SettleUp = balances.Items, transfers.Items
	balances.Next = cmp.Or(balances.Next, transfers.Next)
	filled := lo.FlatMap([]string{"kind", "from", "from_id", "to", "to_id", "amount", "note"}, func(field string, _ int) []string { return []string{field, r.QueryParam(field)} })
	return r.Show(ledgerPage(books, balances.Pager, rand.Text(), r.Form.Or(filled...)))
}

func (h ledgerPages) record(r *kit.Request) error {
	party := func(field string) stakes.Party {
		return stakes.Party{ID: r.Form.ID(field + "_id"), Name: r.Form.Get(field)}
	}
	amount, err := kit.AmountIn("amount", r.Form.Get("amount"))
	if err != nil {
		return err
	}
	_, err = h.stakes.Record(r.Ctx(), r.Slug(), stakes.Payment{
		Kind: model.PostingKind(r.Form.Get("kind")), From: party("from"), To: party("to"),
		Amount: amount, Note: r.Form.Get("note"), RequestKey: r.Form.Get("key"),
	})
	return r.DoneUnless(err, r.NextOr(paths.Club(r.Slug(), "ledger")), "notice.posted")
}

func (h ledgerPages) journal(r *kit.Request, club access.Club) error {
	person, err := r.PickedPlayer(h.clubs, club.Slug, "person")
	if err != nil {
		return err
	}
	filter := model.PostingFilter{EventID: r.Form.ID("event"), PlayerID: person.ID, Kind: model.PostingKind(r.Form.Get("kind")), Text: r.Form.Get("q")}
	lines, err := kit.Paged(r, func(p model.Page) ([]stakes.Line, error) { return h.stakes.Journal(r.Ctx(), club.Slug, filter, p) })
	if err != nil {
		return err
	}
	recent, err := h.events.Recent(r.Ctx(), club.Slug)
	return r.ShowUnless(err, journalPage(club, recent, lines, r.Form))
}

func (h ledgerPages) statement(r *kit.Request) error {
	var statement stakes.Statement
	lines, err := kit.Paged(r, func(p model.Page) (_ []stakes.Line, err error) {
		statement, err = h.stakes.Statement(r.Ctx(), r.ID(), p)
		return statement.Lines, err
	})
	return r.ShowUnless(err, statementPage(statement, lines))
}
