package web

import (
	"crypto/rand"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/web/internal/page"
)

type ledgerPages struct {
	stakes  stakes.Stakes
	ratings ratings.Ratings
}

func ledgerRoutes(rt router, env step.Env) {
	h := ledgerPages{stakes.New(env), ratings.New(env)}
	rt.form("/clubs/:slug/ledger", h.show, h.record)
	rt.form("/clubs/:slug/postings", inClub(clubs.New(env), store.Member, h.journal), func(r *request) error {
		_, err := h.stakes.Reverse(r.ctx(), r.form.ID("posting"))
		return r.doneUnless(err, r.nextOr(page.ClubPath(r.slug(), "postings")), "notice.reversed")
	})
	rt.page("/players/:id/statement", h.statement)
}

func (h ledgerPages) show(r *request) error {
	books, err := h.stakes.Books(r.ctx(), r.slug())
	if err != nil {
		return err
	}
	return r.show(page.Ledger(books, rand.Text(), r.form.Or("from", r.QueryParam("from"), "from_id", r.QueryParam("from_id"), "amount", r.QueryParam("amount"))))
}

func (h ledgerPages) record(r *request) error {
	party := func(field string) stakes.Party {
		return stakes.Party{ID: r.form.ID(field + "_id"), Name: r.form.Get(field)}
	}
	_, err := h.stakes.Record(r.ctx(), r.slug(), stakes.Payment{
		Kind: store.PostingKind(r.form.Get("kind")), From: party("from"), To: party("to"),
		Amount: pointsIn(r.form.Get("amount")), Note: r.form.Get("note"), RequestKey: r.form.Get("key"),
	})
	return r.doneUnless(err, r.nextOr(page.ClubPath(r.slug(), "ledger")), "notice.posted")
}

func (h ledgerPages) journal(r *request, club step.Access) error {
	lines, err := paged(r, func(p store.Page) ([]stakes.Line, error) { return h.stakes.Journal(r.ctx(), club.Slug, p) })
	if err != nil {
		return err
	}
	return r.show(page.Journal(club, lines, r.form))
}

func (h ledgerPages) statement(r *request) error {
	player, err := h.ratings.Profile(r.ctx(), r.id())
	if err != nil {
		return err
	}
	lines, err := paged(r, func(p store.Page) ([]stakes.Line, error) { return h.stakes.Statement(r.ctx(), player.ID, p) })
	if err != nil {
		return err
	}
	return r.show(page.Statement(player.Access, player.Player, lines))
}
