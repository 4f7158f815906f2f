package web

import (
	"slices"

	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/page"
)

// oneEntryRoutes are the page of one entry, with all that can be done to it.
func oneEntryRoutes(rt router, env step.Env) {
	c := competitions.New(env)
	changing := func(notice string, change func(*request) (store.Entry, error)) handler {
		return func(r *request) error {
			entry, err := change(r)
			if err != nil {
				return err
			}
			return r.done(r.nextOr(page.EntryPath(entry)), notice, "Name", entry.Name)
		}
	}
	rt.form("/tournaments/:id/entries/:entry", withEntry(c, func(r *request, w competitions.Whole, e store.Entry) error {
		return r.show(page.Entry(w, e, r.form))
	}), chosen(map[string]handler{
		"check-in":    changing("notice.checked_in", func(r *request) (store.Entry, error) { return c.CheckIn(r.ctx(), r.entry(), true) }),
		"check-out":   changing("notice.checked_out", func(r *request) (store.Entry, error) { return c.CheckIn(r.ctx(), r.entry(), false) }),
		"last-chance": changing("notice.last_chance", func(r *request) (store.Entry, error) { return c.TakeLastChance(r.ctx(), r.entry(), true) }),
		"no-chance":   changing("notice.no_last_chance", func(r *request) (store.Entry, error) { return c.TakeLastChance(r.ctx(), r.entry(), false) }),
		"rebuy":       changing("notice.rebought", func(r *request) (store.Entry, error) { return c.Rebuy(r.ctx(), r.entry()) }),
		"side-pools": changing("notice.saved", func(r *request) (store.Entry, error) {
			return c.SetSidePools(r.ctx(), r.entry(), r.form.Values["names"])
		}),
		"sit-out": changing("notice.saved", func(r *request) (store.Entry, error) {
			return c.SitOut(r.ctx(), r.entry(), numbers(r.form.Get("rounds")))
		}),
		"reinstate": changing("notice.reinstated", func(r *request) (store.Entry, error) {
			return c.Reinstate(r.ctx(), r.entry(), tournament.Dependents(r.form.Get("dependents")))
		}),
	}))

	rt.form("/tournaments/:id/entries/:entry/withdraw", withEntry(c, func(r *request, w competitions.Whole, e store.Entry) error {
		if err := w.Access.Need(store.Director); err != nil && !r.caller().Is(e.AccountID) {
			return err
		}
		return r.show(page.ConfirmWithdrawal(w, e, r.form))
	}), func(r *request) error {
		entry, err := c.Withdraw(r.ctx(), r.entry(), r.form.Has("not_begun"))
		if err != nil {
			return err
		}
		back := page.TournamentPath(r.id())
		if entry.Withdrawn() {
			back = page.EntryPath(entry)
		}
		return r.done(back, "notice.withdrawn", "Name", entry.Name)
	})

	rt.form("/tournaments/:id/seeding", inWhole(c, store.Director, func(r *request, w competitions.Whole) error {
		var fields []string
		for _, e := range w.List {
			fields = append(fields, string(e.ID), blankIfZero(e.Seeding))
		}
		return r.show(page.Seeding(w, r.form.Or(fields...)))
	}), inWhole(c, store.Director, func(r *request, w competitions.Whole) error {
		seeding := func(id store.ID) int { return numberOrZero(r.form.Get(string(id))) }
		var order []store.ID
		for _, e := range w.List {
			if seeding(e.ID) > 0 {
				order = append(order, e.ID)
			}
		}
		slices.SortStableFunc(order, func(a, b store.ID) int { return seeding(a) - seeding(b) })
		if _, err := c.Arrange(r.ctx(), w.ID, order); err != nil {
			return err
		}
		return r.done(page.TournamentPath(w.ID), "notice.saved")
	}))
}

func (r *request) entry() competitions.EntryRef {
	return competitions.EntryRef{Tournament: r.id(), Entry: store.ID(r.Param("entry"))}
}

func withEntry(c competitions.Competitions, next func(*request, competitions.Whole, store.Entry) error) handler {
	return inWhole(c, step.Anybody, func(r *request, w competitions.Whole) error {
		e, err := w.Entry(r.entry().Entry)
		if err != nil {
			return err
		}
		return next(r, w, e)
	})
}
