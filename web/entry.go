package web

import (
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/page"
)

// oneEntryRoutes are the page of one entry, with all that can be done to it.
func oneEntryRoutes(rt router, env txn.Env) {
	c := tournaments.New(env)
	changing := func(notice string, change func(*request) (model.Entry, error)) handler {
		return func(r *request) error {
			entry, err := change(r)
			if err != nil {
				return err
			}
			return r.done(r.nextOr(page.EntryPath(entry)), notice, "Name", entry.Name)
		}
	}
	rt.form("/tournaments/:id/entries/:entry", withEntry(c, func(r *request, w tournaments.Whole, e model.Entry) error {
		return r.show(page.Entry(w, e, r.form))
	}), chosen(map[string]handler{
		"check-in":    changing("notice.checked_in", func(r *request) (model.Entry, error) { return c.CheckIn(r.ctx(), r.entry(), true) }),
		"check-out":   changing("notice.checked_out", func(r *request) (model.Entry, error) { return c.CheckIn(r.ctx(), r.entry(), false) }),
		"last-chance": changing("notice.last_chance", func(r *request) (model.Entry, error) { return c.TakeLastChance(r.ctx(), r.entry(), true) }),
		"no-chance":   changing("notice.no_last_chance", func(r *request) (model.Entry, error) { return c.TakeLastChance(r.ctx(), r.entry(), false) }),
		"rebuy":       changing("notice.rebought", func(r *request) (model.Entry, error) { return c.Rebuy(r.ctx(), r.entry()) }),
		"side-pools": changing("notice.saved", func(r *request) (model.Entry, error) {
			return c.SetSidePools(r.ctx(), r.entry(), r.form.Values["names"])
		}),
		"sit-out": changing("notice.saved", func(r *request) (model.Entry, error) {
			return c.SitOut(r.ctx(), r.entry(), numbers(r.form.Get("rounds")))
		}),
		"reinstate": changing("notice.reinstated", func(r *request) (model.Entry, error) {
			return c.Reinstate(r.ctx(), r.entry(), tournament.Dependents(r.form.Get("dependents")))
		}),
	}))

	withdrawQuestion := func(r *request) (string, error) {
		w, err := c.Whole(r.ctx(), r.id(), access.Anybody)
		if err != nil {
			return "", err
		}
		e, err := w.Entry(r.entry().Entry)
		return r.t("question.withdraw_entry", "Name", e.Name, "Tournament", w.Name), err
	}
	rt.form("/tournaments/:id/entries/:entry/withdraw", withEntry(c, func(r *request, w tournaments.Whole, e model.Entry) error {
		if err := w.Access.Need(model.Director); err != nil && !r.caller().Is(e.AccountID) {
			return err
		}
		return r.show(page.ConfirmWithdrawal(w, e, r.form))
	}), askWith(withdrawQuestion, func(r *request) error {
		entry, err := c.Withdraw(r.ctx(), r.entry(), r.form.Has("not_begun"))
		if err != nil {
			return err
		}
		back := page.TournamentPath(r.id())
		if entry.Withdrawn() {
			back = page.EntryPath(entry)
		}
		return r.done(back, "notice.withdrawn", "Name", entry.Name)
	}))

	rt.form("/tournaments/:id/seeding", inWhole(c, model.Director, func(r *request, w tournaments.Whole) error {
		var fields []string
		for _, e := range w.List {
			fields = append(fields, string(e.ID), blankIfZero(e.Seeding))
		}
		return r.show(page.Seeding(w, r.form.Or(fields...)))
	}), inWhole(c, model.Director, func(r *request, w tournaments.Whole) error {
		order, err := seedingIn(r.form, w.List)
		if err != nil {
			return err
		}
		if _, err := c.Arrange(r.ctx(), w.ID, order); err != nil {
			return err
		}
		return r.done(page.TournamentPath(w.ID), "notice.saved")
	}))
}

// seedingIn is the numbered entries in order. Their numbers must run from 1, since those are the
// numbers that they get.
func seedingIn(f page.Form, entries []model.Entry) ([]model.ID, error) {
	typed := func(e model.Entry) string { return strings.TrimSpace(f.Get(string(e.ID))) }
	numbered := lo.Filter(entries, func(e model.Entry, _ int) bool { return typed(e) != "" })
	order := make([]model.ID, len(numbered))
	for _, e := range numbered {
		n := int(number(typed(e)))
		if n < 1 || n > len(order) || order[n-1] != "" {
			return nil, fault.Invalid("", "refusal.seeding_gap", "Name", e.Name, "Typed", usertext.Excerpt(typed(e)))
		}
		order[n-1] = e.ID
	}
	return order, nil
}

func (r *request) entry() tournaments.EntryRef {
	return tournaments.EntryRef{Tournament: r.id(), Entry: model.ID(r.Param("entry"))}
}

func withEntry(c tournaments.Tournaments, next func(*request, tournaments.Whole, model.Entry) error) handler {
	return inWhole(c, access.Anybody, func(r *request, w tournaments.Whole) error {
		e, err := w.Entry(r.entry().Entry)
		if err != nil {
			return err
		}
		return next(r, w, e)
	})
}
