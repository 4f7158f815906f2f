package web

import (
	"cmp"
	"crypto/rand"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

type ledgerPages struct{ stakes stakes.Stakes }

func ledgerRoutes(rt router, env txn.Env) {
	h := ledgerPages{stakes.New(env)}
	rt.form("/clubs/:slug/ledger", h.show, h.record)
	rt.form("/clubs/:slug/postings", inClub(clubs.New(env), model.Member, h.journal), ask("question.reverse_posting", func(r *request) error {
		_, err := h.stakes.Reverse(r.ctx(), r.form.ID("posting"))
		return r.doneUnless(err, r.nextOr(page.ClubPath(r.slug(), "postings")), "notice.reversed")
	}))
	rt.page("/players/:id/statement", h.statement)
}

// show turns the pages of the balances and of the transfers together, since both come from one reading.
func (h ledgerPages) show(r *request) error {
	var books stakes.Books
	balances, err := paged(r, func(p model.Page) (_ []model.Balance, err error) {
		books, err = h.stakes.Books(r.ctx(), r.slug(), p)
		return books.Players, err
	})
	if err != nil {
		return err
	}
	transfers, err := paged(r, func(model.Page) ([]stakes.Transfer, error) { return books.SettleUp, nil })
	if err != nil {
		return err
	}
	books.Players, books.SettleUp = balances.Items, transfers.Items
	balances.Next = cmp.Or(balances.Next, transfers.Next)
	var filled []string
	for _, field := range []string{"kind", "from", "from_id", "to", "to_id", "amount", "note"} {
		filled = append(filled, field, r.QueryParam(field))
	}
	return r.show(page.Ledger(books, balances.Pager, rand.Text(), r.form.Or(filled...)))
}

func (h ledgerPages) record(r *request) error {
	party := func(field string) stakes.Party {
		return stakes.Party{ID: r.form.ID(field + "_id"), Name: r.form.Get(field)}
	}
	amount, err := amountIn("amount", r.form.Get("amount"))
	if err != nil {
		return err
	}
	_, err = h.stakes.Record(r.ctx(), r.slug(), stakes.Payment{
		Kind: model.PostingKind(r.form.Get("kind")), From: party("from"), To: party("to"),
		Amount: amount, Note: r.form.Get("note"), RequestKey: r.form.Get("key"),
	})
	return r.doneUnless(err, r.nextOr(page.ClubPath(r.slug(), "ledger")), "notice.posted")
}

func (h ledgerPages) journal(r *request, club access.Club) error {
	lines, err := paged(r, func(p model.Page) ([]stakes.Line, error) { return h.stakes.Journal(r.ctx(), club.Slug, p) })
	if err != nil {
		return err
	}
	return r.show(page.Journal(club, lines, r.form))
}

func (h ledgerPages) statement(r *request) error {
	var statement stakes.Statement
	lines, err := paged(r, func(p model.Page) (_ []stakes.Line, err error) {
		statement, err = h.stakes.Statement(r.ctx(), r.id(), p)
		return statement.Lines, err
	})
	if err != nil {
		return err
	}
	return r.show(page.Statement(statement, lines))
}
