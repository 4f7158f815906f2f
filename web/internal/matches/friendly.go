package matches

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
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

// A friendly takes two pages: who played under which terms, then the result or a live
// sheet, as a money session does. The result's page has the answers of the first in its address.
type friendlyPages struct{ results results.Results }

func friendlyRoutes(rt kit.Router, env txn.Env) {
	h := friendlyPages{results.New(env)}
	asking := func(show func(access.Club, ui.Form) templ.Component) kit.Handler {
		return kit.InClub(clubs.New(env), model.Member, func(r *kit.Request, club access.Club) error {
			var own model.Player
			mine, err := clubs.New(env).Mine(r.Ctx())
			if err != nil {
				return err
			}
			if i := slices.IndexFunc(mine, func(b clubs.Belonging) bool { return b.ID == club.ID }); i >= 0 && !club.May(model.Scorekeeper) {
				own = mine[i].Player.Player
			}
			return r.Show(show(club, r.Form.Or("variant", string(r.VariantOr(nil)), "length", "5", "first", own.Name, "first_id", string(own.ID), "key", rand.Text())))
		})
	}
	rt.Form("/clubs/:slug/friendly", asking(friendlyPage), h.pair)
	rt.Form("/clubs/:slug/session", kit.InClub(clubs.New(env), model.Member, func(r *kit.Request, club access.Club) error {
		if club.StakesOff {
			return model.ErrStakesOff
		}
		return asking(sessionPage)(r)
	}), kit.NeedButton(h.pair, "live"))
	rt.Form("/clubs/:slug/friendly/result", h.showResult, h.record)
}

func pairing(f ui.Form) (results.Pairing, error) {
	stake, err := kit.AmountIn("stake", f.Get("stake"))
	return results.Pairing{
		TermsRequest: setupui.TermsIn(f, "length"), PlayedAt: f.Get("played_at"), Stake: stake,
		PlayerIDs: model.Opponents{f.ID("first_id"), f.ID("second_id")},
	}, err
}

func (h friendlyPages) pair(r *kit.Request) error {
	var opponents [2]results.Opponent
	for side, field := range []string{"first", "second"} {
		opponents[side] = results.Opponent{ID: r.Form.ID(field + "_id"), Name: r.Form.Get(field), Field: field}
	}
	p, err := pairing(r.Form)
	if err != nil {
		return err
	}
	p.Session = !r.Form.Has("length")
	p, added, err := h.results.Pair(r.Ctx(), r.Slug(), p, opponents)
	if err != nil {
		return err
	}
	if len(added) > 0 {
		r.SetNotice(r.T("notice.newcomers", "Names", strings.Join(added, ", ")))
	}
	if r.Form.Has("live") {
		begun, err := h.results.OpenSheet(r.Ctx(), r.Slug(), p, r.Form.Get("key"))
		if err != nil {
			return err
		}
		return r.GoTo(paths.Sheet(begun.ID))
	}
	query := url.Values{"first_id": {string(p.PlayerIDs[0])}, "second_id": {string(p.PlayerIDs[1])}, "key": {rand.Text()}}
	for _, field := range append([]string{"length", "rated", "played_at", "stake"}, setupui.RuleFields...) {
		if value := r.Form.Get(field); value != "" {
			query.Set(field, value)
		}
	}
	return r.GoTo(paths.Club(r.Slug(), "friendly", "result") + "?" + query.Encode())
}

func (h friendlyPages) showResult(r *kit.Request) error {
	p, err := pairing(ui.Form{Values: r.QueryParams()})
	if err != nil {
		return err
	}
	agreed, err := h.results.CheckPairing(r.Ctx(), r.Slug(), p)
	if err != nil {
		return err
	}
	first, second := agreed.Players[0], agreed.Players[1]
	s := scoring{
		Names: matchui.Opponents(r.Ctx(), model.Sides{first.Side(), second.Side()}),
		Terms: agreed.Terms, Walkover: [2]bool{true, true},
	}
	return showScoring(r, s, func(s scoring) templ.Component { return friendlyResultPage(agreed, s) })
}

func (h friendlyPages) record(r *kit.Request) error {
	p, err := pairing(ui.Form{Values: r.QueryParams()})
	if err != nil {
		return err
	}
	recorded, err := h.results.RecordFriendly(r.Ctx(), r.Slug(), results.Friendly{
		Pairing: p, Result: claimIn(r, p.PlayerIDs), RequestKey: r.QueryParam("key"),
	})
	if err != nil {
		return err
	}
	return matchui.DoneWithResult(r, paths.Match(recorded.ID), "notice.result_saved", recorded.Entered)
}
