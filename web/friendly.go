package web

import (
	"crypto/rand"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

// A friendly takes two pages: who played under which terms, then the result or a live
// sheet, as a money session does. The result's page has the answers of the first in its address.
type friendlyPages struct{ results results.Results }

func friendlyRoutes(rt router, env txn.Env) {
	h := friendlyPages{results.New(env)}
	asking := func(show func(access.Club, page.Form) templ.Component) handler {
		return inClub(clubs.New(env), model.Member, func(r *request, club access.Club) error {
			var own model.Player
			mine, err := clubs.New(env).Mine(r.ctx())
			if err != nil {
				return err
			}
			if i := slices.IndexFunc(mine, func(b clubs.Belonging) bool { return b.ID == club.ID }); i >= 0 && !club.May(model.Scorekeeper) {
				own = mine[i].Player.Player
			}
			return r.show(show(club, r.form.Or("variant", string(r.variantOr(nil)), "length", "5", "first", own.Name, "first_id", string(own.ID), "key", rand.Text())))
		})
	}
	rt.form("/clubs/:slug/friendly", asking(page.Friendly), h.pair)
	rt.form("/clubs/:slug/session", inClub(clubs.New(env), model.Member, func(r *request, club access.Club) error {
		if club.StakesOff {
			return model.ErrStakesOff
		}
		return asking(page.Session)(r)
	}), needButton(h.pair, "live"))
	rt.form("/clubs/:slug/friendly/result", h.showResult, h.record)
}

func pairing(f page.Form) (results.Pairing, error) {
	stake, err := amountIn("stake", f.Get("stake"))
	return results.Pairing{
		TermsRequest: proposal(f, "length"), PlayedAt: f.Get("played_at"), Stake: stake,
		PlayerIDs: model.Opponents{f.ID("first_id"), f.ID("second_id")},
	}, err
}

func (h friendlyPages) pair(r *request) error {
	var opponents [2]results.Opponent
	for side, field := range []string{"first", "second"} {
		opponents[side] = results.Opponent{ID: r.form.ID(field + "_id"), Name: r.form.Get(field), Field: field}
	}
	p, err := pairing(r.form)
	if err != nil {
		return err
	}
	p.Session = !r.form.Has("length")
	p, added, err := h.results.Pair(r.ctx(), r.slug(), p, opponents)
	if err != nil {
		return err
	}
	if len(added) > 0 {
		r.setNotice(r.t("notice.newcomers", "Names", strings.Join(added, ", ")))
	}
	if r.form.Has("live") {
		begun, err := h.results.OpenSheet(r.ctx(), r.slug(), p, r.form.Get("key"))
		if err != nil {
			return err
		}
		return r.goTo(page.SheetPath(begun.ID))
	}
	query := url.Values{"first_id": {string(p.PlayerIDs[0])}, "second_id": {string(p.PlayerIDs[1])}, "key": {rand.Text()}}
	for _, field := range append([]string{"length", "rated", "played_at", "stake"}, ruleFields...) {
		if value := r.form.Get(field); value != "" {
			query.Set(field, value)
		}
	}
	return r.goTo(page.ClubPath(r.slug(), "friendly", "result") + "?" + query.Encode())
}

func (h friendlyPages) showResult(r *request) error {
	p, err := pairing(page.Form{Values: r.QueryParams()})
	if err != nil {
		return err
	}
	agreed, err := h.results.CheckPairing(r.ctx(), r.slug(), p)
	if err != nil {
		return err
	}
	first, second := agreed.Players[0], agreed.Players[1]
	s := page.Scoring{
		Names: page.Opponents(r.ctx(), model.Sides{first.Side(), second.Side()}),
		Terms: agreed.Terms, Walkover: [2]bool{true, true},
	}
	return r.showScoring(s, func(s page.Scoring) templ.Component { return page.FriendlyResult(agreed, s) })
}

func (h friendlyPages) record(r *request) error {
	p, err := pairing(page.Form{Values: r.QueryParams()})
	if err != nil {
		return err
	}
	recorded, err := h.results.RecordFriendly(r.ctx(), r.slug(), results.Friendly{
		Pairing: p, Result: r.claim(p.PlayerIDs), RequestKey: r.QueryParam("key"),
	})
	if err != nil {
		return err
	}
	return r.entered(page.MatchPath(recorded.ID), "notice.result_saved", recorded.Entered)
}
