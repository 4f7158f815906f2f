package web

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

type sheetPages struct {
	results results.Results
	notices notices.Notices
}

func sheetRoutes(rt router, env txn.Env) {
	h := sheetPages{results.New(env), notices.New(env)}
	doing := func(notice string, do func(*request) (results.Sheet, error)) handler {
		return func(r *request) error {
			_, err := do(r)
			return r.doneUnless(err, r.nextOr(page.SheetPath(r.id())), notice)
		}
	}
	report := func(r *request) int { return numberOrZero(r.form.Get("report")) }
	rt.form("/sheets/:id", h.show, chosen(map[string]handler{
		"tap": needButton(h.tap, "tap"), "set-clock": h.setClock, "press-clock": h.pressClock,
		"remove-clock": ask("question.remove_clock", doing("notice.saved", func(r *request) (results.Sheet, error) { return h.results.PressClock(r.ctx(), r.id(), nil, 0) })),
		"confirm":      doing("notice.confirmed", func(r *request) (results.Sheet, error) { return h.results.Confirm(r.ctx(), r.id(), report(r)) }),
		"dispute": doing("notice.disputed", func(r *request) (results.Sheet, error) {
			return h.results.Dispute(r.ctx(), r.id(), report(r), r.form.Get("objection"))
		}),
		"uphold":  doing("notice.upheld", func(r *request) (results.Sheet, error) { return h.results.Uphold(r.ctx(), r.id()) }),
		"reopen":  ask("question.reopen_sheet", doing("notice.sheet_reopened", func(r *request) (results.Sheet, error) { return h.results.Reopen(r.ctx(), r.id()) })),
		"discard": ask("question.discard_sheet", doing("notice.sheet_discarded", func(r *request) (results.Sheet, error) { return h.results.Discard(r.ctx(), r.id()) })),
	}))
	rt.page("/clubs/:slug/sheets", inClub(clubs.New(env), model.Member, h.list))

	// A table's QR code leads to the sheet of whichever match is being played there.
	rt.page("/tournaments/:id/tables/:table", inWhole(tournaments.New(env), access.Anybody, func(r *request, w tournaments.Whole) error {
		table := int(number(r.Param("table")))
		if i := slices.IndexFunc(w.Playing, func(m view.Match) bool { return m.Fixture.Table == table }); i >= 0 {
			return r.goTo(page.SheetPath(w.Playing[i].ID))
		}
		return r.done(page.TournamentPath(w.ID), "notice.table_free")
	}))
}

func (h sheetPages) show(r *request) error {
	s, err := h.results.Sheet(r.ctx(), r.id())
	if err != nil {
		return err
	}
	return r.show(page.Sheet(s, r.form))
}

// answered spares the page's script a page that it would not read.
func (r *request) answered(err error) error {
	switch {
	case err != nil:
		return err
	case r.Request().Header.Get(refreshHeader) != "":
		return r.NoContent(http.StatusNoContent)
	}
	return r.goTo(page.SheetPath(r.id()))
}

func (h sheetPages) tap(r *request) error {
	_, err := h.results.Tap(r.ctx(), r.id(), int(number(r.form.Get("seq"))), page.DecodeTap(r.form.Get("tap")))
	return r.answered(err)
}

func (h sheetPages) setClock(r *request) error {
	each := time.Duration(min(number(r.form.Get("minutes")), 1<<20)) * time.Minute
	clock := model.Clock{Seq: 1, Left: [2]time.Duration{each, each}, Delay: time.Duration(number(r.form.Get("delay"))) * time.Second}
	_, err := h.results.PressClock(r.ctx(), r.id(), &clock, 0)
	return r.answered(err)
}

func (h sheetPages) pressClock(r *request) error {
	ms := func(field string) time.Duration { return time.Duration(number(r.form.Get(field))) * time.Millisecond }
	clock := model.Clock{Seq: int(number(r.form.Get("seq"))), Left: [2]time.Duration{ms("first"), ms("second")}, Delay: ms("delay")}
	if side := r.form.Get("running"); side != "" {
		clock.Running = new(int(number(side)))
	}
	_, err := h.results.PressClock(r.ctx(), r.id(), &clock, ms("ago"))
	return r.answered(err)
}

func (h sheetPages) list(r *request, club access.Club) error {
	all := page.ClubSheets{Club: club}
	var errs [4]error
	all.Objections, errs[3] = h.notices.Objections(r.ctx(), club.Slug, model.Page{Limit: 1})
	if club.May(model.Director) {
		all.Queue, errs[0] = h.results.Queue(r.ctx(), club.Slug, model.Page{Limit: 4 * pageSize})
	}
	all.Open, errs[1] = h.results.OpenSheets(r.ctx(), club.Slug, model.Page{Limit: pageSize})
	if club.SeesStakes() {
		all.Sessions, errs[2] = paged(r, func(p model.Page) ([]results.Sheet, error) { return h.results.Sessions(r.ctx(), club.Slug, p) })
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	return r.show(page.Sheets(all))
}
