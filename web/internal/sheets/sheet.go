// Package sheets serves live score sheets.
package sheets

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/app/chouettes"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type sheetPages struct {
	results   results.Results
	notices   notices.Notices
	chouettes chouettes.Chouettes
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := sheetPages{results.New(env), notices.New(env), chouettes.New(env)}
	doing := func(notice string, do func(*kit.Request) (results.Sheet, error)) kit.Handler {
		return func(r *kit.Request) error {
			_, err := do(r)
			return r.DoneUnless(err, r.NextOr(paths.Sheet(r.ID())), notice)
		}
	}
	report := func(r *kit.Request) int { return kit.NumberOrZero(r.Form.Get("report")) }
	rt.Form("/sheets/:id", h.show, kit.Actions(map[string]kit.Handler{
		"tap": kit.NeedButton(h.tap, "tap"), "set-clock": h.setClock, "press-clock": h.pressClock,
		"remove-clock": kit.Ask("question.remove_clock", doing("notice.saved", func(r *kit.Request) (results.Sheet, error) { return h.results.PressClock(r.Ctx(), r.ID(), nil, 0) })),
		"confirm":      doing("notice.confirmed", func(r *kit.Request) (results.Sheet, error) { return h.results.Confirm(r.Ctx(), r.ID(), report(r)) }),
		"dispute": doing("notice.disputed", func(r *kit.Request) (results.Sheet, error) {
			return h.results.Dispute(r.Ctx(), r.ID(), report(r), r.Form.Get("objection"))
		}),
		"uphold":  doing("notice.upheld", func(r *kit.Request) (results.Sheet, error) { return h.results.Uphold(r.Ctx(), r.ID()) }),
		"reopen":  kit.Ask("question.reopen_sheet", doing("notice.sheet_reopened", func(r *kit.Request) (results.Sheet, error) { return h.results.Reopen(r.Ctx(), r.ID()) })),
		"discard": kit.Ask("question.discard_sheet", doing("notice.sheet_discarded", func(r *kit.Request) (results.Sheet, error) { return h.results.Discard(r.Ctx(), r.ID()) })),
	}))
	rt.Page("/clubs/:slug/sheets", kit.InClub(clubs.New(env), model.Member, h.list))

	// A table's QR code leads to the sheet of whichever match is being played there.
	rt.Page("/tournaments/:id/tables/:table", kit.InWhole(tournaments.New(env), access.Anybody, func(r *kit.Request, w tournaments.Whole) error {
		table := int(kit.Number(r.Param("table")))
		if i := slices.IndexFunc(w.Playing, func(m view.Match) bool { return m.Fixture.Table == table }); i >= 0 {
			return r.GoTo(paths.Sheet(w.Playing[i].ID))
		}
		return r.Done(paths.Tournament(w.ID), "notice.table_free")
	}))
}

func (h sheetPages) show(r *kit.Request) error {
	s, err := h.results.Sheet(r.Ctx(), r.ID())
	return r.ShowUnless(err, sheetPage(s, r.Form))
}

// backToSheet redirects a plain form to the sheet, and answers the page's script with no content.
func backToSheet(r *kit.Request, err error) error {
	switch {
	case err != nil:
		return err
	case r.Request().Header.Get(kit.RefreshHeader) != "":
		return r.NoContent(http.StatusNoContent)
	}
	return r.GoTo(paths.Sheet(r.ID()))
}

func (h sheetPages) tap(r *kit.Request) error {
	_, err := h.results.Tap(r.Ctx(), r.ID(), int(kit.Number(r.Form.Get("seq"))), decodeTap(r.Form.Get("tap")))
	return backToSheet(r, err)
}

func (h sheetPages) setClock(r *kit.Request) error {
	each := time.Duration(min(kit.Number(r.Form.Get("minutes")), 1<<20)) * time.Minute
	clock := model.Clock{Seq: 1, Left: [2]time.Duration{each, each}, Delay: time.Duration(kit.Number(r.Form.Get("delay"))) * time.Second}
	_, err := h.results.PressClock(r.Ctx(), r.ID(), &clock, 0)
	return backToSheet(r, err)
}

func (h sheetPages) pressClock(r *kit.Request) error {
	ms := func(field string) time.Duration {
		return time.Duration(kit.Number(r.Form.Get(field))) * time.Millisecond
	}
	clock := model.Clock{Seq: int(kit.Number(r.Form.Get("seq"))), Left: [2]time.Duration{ms("first"), ms("second")}, Delay: ms("delay")}
	if side := r.Form.Get("running"); side != "" {
		clock.Running = new(int(kit.Number(side)))
	}
	_, err := h.results.PressClock(r.Ctx(), r.ID(), &clock, ms("ago"))
	return backToSheet(r, err)
}

func (h sheetPages) list(r *kit.Request, club access.Club) error {
	all := clubSheets{Club: club}
	var errs [5]error
	all.Objections, errs[3] = h.notices.Objections(r.Ctx(), club.Slug, model.Page{Limit: 1})
	if club.May(model.Director) {
		all.Queue, errs[0] = h.results.Queue(r.Ctx(), club.Slug, model.Page{Limit: 4 * kit.PageSize})
	}
	all.Open, errs[1] = h.results.OpenSheets(r.Ctx(), club.Slug, model.Page{Limit: kit.PageSize})
	if club.SeesStakes() {
		all.Chouettes, errs[4] = h.chouettes.OfClub(r.Ctx(), club.Slug, model.Page{Limit: 3})
		all.Sessions, errs[2] = kit.Paged(r, func(p model.Page) ([]results.Sheet, error) { return h.results.Sessions(r.Ctx(), club.Slug, p) })
	}
	return r.ShowUnless(cmp.Or(errs[:]...), sheetsPage(all))
}

func sheetNames(ctx context.Context, s results.Sheet) [2]string {
	return matchui.Opponents(ctx, s.Sides)
}

// clockReading is a clock for the page's script, in milliseconds.
func clockReading(ctx context.Context, c model.Clock) string {
	text, _ := json.Marshal(map[string]any{ // plain data
		"seq": c.Seq, "left": [2]int64{c.Left[0].Milliseconds(), c.Left[1].Milliseconds()}, "delay": c.Delay.Milliseconds(),
		"running": c.Running, "ago": max(ui.Now(ctx).Sub(c.At.Time).Milliseconds(), 0),
	})
	return string(text)
}
