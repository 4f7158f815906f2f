package tournaments

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// entryRoutes are the page of one entry, with all that can be done to it.
func entryRoutes(rt kit.Router, env txn.Env) {
	c := tournaments.New(env)
	changing := func(notice string, change func(*kit.Request) (model.Entry, error)) kit.Handler {
		return func(r *kit.Request) error {
			entry, err := change(r)
			return r.DoneUnless(err, r.NextOr(paths.Entry(entry)), notice, "Name", entry.Name)
		}
	}
	setMembers := withEntry(c, func(r *kit.Request, _ tournaments.Whole, e model.Entry) error {
		return changing("notice.saved", func(r *kit.Request) (model.Entry, error) {
			return c.SetMembers(r.Ctx(), entryIn(r), membersIn(r, e), nil)
		})(r)
	})
	rt.Form("/tournaments/:id/entries/:entry", withEntry(c, func(r *kit.Request, w tournaments.Whole, e model.Entry) error {
		return r.Show(entryPage(w, e, r.Form))
	}), kit.Actions(map[string]kit.Handler{
		"check-in":    changing("notice.checked_in", func(r *kit.Request) (model.Entry, error) { return c.CheckIn(r.Ctx(), entryIn(r), true) }),
		"check-out":   changing("notice.checked_out", func(r *kit.Request) (model.Entry, error) { return c.CheckIn(r.Ctx(), entryIn(r), false) }),
		"last-chance": changing("notice.last_chance", func(r *kit.Request) (model.Entry, error) { return c.TakeLastChance(r.Ctx(), entryIn(r), true) }),
		"no-chance":   changing("notice.no_last_chance", func(r *kit.Request) (model.Entry, error) { return c.TakeLastChance(r.Ctx(), entryIn(r), false) }),
		"rebuy":       changing("notice.rebought", func(r *kit.Request) (model.Entry, error) { return c.Rebuy(r.Ctx(), entryIn(r)) }),
		"side-pools": changing("notice.saved", func(r *kit.Request) (model.Entry, error) {
			return c.SetSidePools(r.Ctx(), entryIn(r), r.Form.Values["names"])
		}),
		"members": setMembers,
		"replace": kit.Ask("question.replace_partner", setMembers),
		"rename-pair": withEntry(c, func(r *kit.Request, _ tournaments.Whole, e model.Entry) error {
			_, err := c.SetMembers(r.Ctx(), entryIn(r), roster.ByIDs(e.PlayerIDs()), r.Form.Given("title"))
			return r.DoneUnless(err, paths.Entry(e), "notice.saved")
		}),
		"sit-out": changing("notice.saved", func(r *kit.Request) (model.Entry, error) {
			return c.SitOut(r.Ctx(), entryIn(r), kit.Numbers(r.Form.Get("rounds")))
		}),
		"reinstate": changing("notice.reinstated", func(r *kit.Request) (model.Entry, error) {
			return c.Reinstate(r.Ctx(), entryIn(r), tournament.Dependents(r.Form.Get("dependents")))
		}),
	}))

	withdrawQuestion := func(r *kit.Request) (string, error) {
		w, err := c.Whole(r.Ctx(), r.ID(), access.Anybody)
		if err != nil {
			return "", err
		}
		e, err := w.Entry(entryIn(r).Entry)
		return r.T("question.withdraw_entry", "Name", e.Name, "Tournament", w.Name), err
	}
	rt.Form("/tournaments/:id/entries/:entry/withdraw", withEntry(c, func(r *kit.Request, w tournaments.Whole, e model.Entry) error {
		if !w.Access.MaySpeakFor(e.Entrant, model.Director) {
			return w.Access.Need(model.Director)
		}
		return r.Show(confirmWithdrawal(w, e, r.Form))
	}), kit.AskWith(withdrawQuestion, func(r *kit.Request) error {
		entry, err := c.Withdraw(r.Ctx(), entryIn(r), r.Form.Has("not_begun"))
		if err != nil {
			return err
		}
		back := paths.Tournament(r.ID())
		if entry.Withdrawn() {
			back = paths.Entry(entry)
		}
		return r.Done(back, "notice.withdrawn", "Name", entry.Name)
	}))

	rt.Form("/tournaments/:id/apart", kit.InWhole(c, model.Director, func(r *kit.Request, w tournaments.Whole) error {
		return r.Show(apartPage(w, r.Form.Or(lo.FlatMap(w.List, func(e model.Entry, _ int) []string { return []string{string(e.ID), e.Apart} })...)))
	}), func(r *kit.Request) error {
		_, err := c.SetApart(r.Ctx(), r.ID(), lo.MapEntries(r.Form.Values, func(id string, sets []string) (model.ID, string) { return model.ID(id), sets[0] }))
		return r.DoneUnless(err, paths.Tournament(r.ID()), "notice.saved")
	})

	rt.Form("/tournaments/:id/seeding", kit.InWhole(c, model.Director, func(r *kit.Request, w tournaments.Whole) error {
		fields := lo.FlatMap(w.List, func(e model.Entry, _ int) []string { return []string{string(e.ID), kit.BlankIfZero(e.Seeding)} })
		return r.Show(seedingPage(w, r.Form.Or(fields...)))
	}), kit.InWhole(c, model.Director, func(r *kit.Request, w tournaments.Whole) error {
		order, err := seedingIn(r.Form, w.List)
		if err != nil {
			return err
		}
		_, err = c.Arrange(r.Ctx(), w.ID, order)
		return r.DoneUnless(err, paths.Tournament(w.ID), "notice.saved")
	}))
}

// seedingIn is the numbered entries in order. The typed numbers must run from 1 with no gap, since they become the
// entries' numbers in the draw.
func seedingIn(f ui.Form, entries []model.Entry) ([]model.ID, error) {
	typed := func(e model.Entry) string { return strings.TrimSpace(f.Get(string(e.ID))) }
	numbered := lo.Filter(entries, func(e model.Entry, _ int) bool { return typed(e) != "" })
	order := make([]model.ID, len(numbered))
	for _, e := range numbered {
		n := int(kit.Number(typed(e)))
		if n < 1 || n > len(order) || order[n-1] != "" {
			return nil, fault.Invalid("", "refusal.seeding_gap", "Name", e.Name, "Typed", usertext.Excerpt(typed(e)))
		}
		order[n-1] = e.ID
	}
	return order, nil
}

// membersIn has the picked player in place of the one who is replaced or, with none, after all the others.
func membersIn(r *kit.Request, e model.Entry) []roster.Who {
	members := roster.ByIDs(e.PlayerIDs())
	if i := slices.Index(e.PlayerIDs(), r.Form.ID("replaced")); i >= 0 {
		members[i] = r.Picked()
		return members
	}
	return append(members, r.Picked())
}

func entryIn(r *kit.Request) tournaments.EntryRef {
	return tournaments.EntryRef{Tournament: r.ID(), Entry: model.ID(r.Param("entry"))}
}

func withEntry(c tournaments.Tournaments, next func(*kit.Request, tournaments.Whole, model.Entry) error) kit.Handler {
	return kit.InWhole(c, access.Anybody, func(r *kit.Request, w tournaments.Whole) error {
		e, err := w.Entry(entryIn(r).Entry)
		if err != nil {
			return err
		}
		return next(r, w, e)
	})
}
