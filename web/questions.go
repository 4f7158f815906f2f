package web

import (
	"net/url"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

// questionHeader tells a page's script that the answer is a question, and that nothing has been done.
const questionHeader = "Zary-Question"

// A question words what a posted form would give up. Empty words let the form through.
type question func(txn.Env, *request) (words string, err error)

// questions has every form that gives something up, under its route and, if it has one, its field "do". A route whose
// own page asks, through page.confirm, needs an entry only if other pages post to it too.
var questions = map[string]question{
	"/account/notices renew":                   always("question.renew_feed"),
	"/account/notices unlink":                  always("question.unlink"),
	"/account/tokens":                          when(has("revoke"), always("question.revoke_token")),
	"/admin/work discard":                      always("question.discard_message"),
	"/clubs/:slug/announcements delete":        always("question.delete_announcement"),
	"/clubs/:slug/join withdraw":               always("question.withdraw_application"),
	"/clubs/:slug/members":                     aboutMember,
	"/clubs/:slug/members approve":             aboutClaim,
	"/clubs/:slug/members decline":             always("question.decline_application"),
	"/clubs/:slug/members revoke":              always("question.revoke_invitation"),
	"/clubs/:slug/merges undo":                 always("question.undo_merge"),
	"/clubs/:slug/postings":                    when(has("posting"), always("question.reverse_posting")),
	"/clubs/:slug/webhooks delete":             always("question.delete_webhook"),
	"/leagues/:id leave":                       aboutPlayer("question.leave_league", func(r *request) model.ID { return r.form.ID("player") }),
	"/matches/:id/time decline":                always("question.decline_challenge"),
	"/matches/:id/time retract":                always("question.retract_time"),
	"/matches/:id/time withdraw":               always("question.withdraw_challenge"),
	"/play/:id act":                            aboutAction,
	"/play/:id offline":                        always("question.go_offline"),
	"/play/:id withdraw":                       always("question.withdraw_offer"),
	"/players/:id":                             when(has("remove"), aboutPlayer("question.remove_player", (*request).id)),
	"/series/:id skip":                         always("question.skip_date"),
	"/sheets/:id discard":                      always("question.discard_sheet"),
	"/sheets/:id remove-clock":                 always("question.remove_clock"),
	"/sheets/:id reopen":                       always("question.reopen_sheet"),
	"/tournaments/:id/desk pair-again":         always("question.pair_again"),
	"/tournaments/:id/desk take-back-round":    always("question.take_back_round"),
	"/tournaments/:id/entries/:entry/withdraw": aboutEntry,
}

// asking shows the question that a form calls for, with a button that sends the form again as confirmed.
func asking(env txn.Env, submit handler) handler {
	return func(r *request) error {
		ask, listed := questions[r.Path()+" "+r.form.Get("do")]
		if !listed {
			ask, listed = questions[r.Path()]
		}
		if !listed || r.form.Has(page.SureField) {
			return submit(r)
		}
		words, err := ask(env, r)
		if err != nil {
			return err
		}
		if words == "" {
			return submit(r)
		}
		if err := r.caller().NeedAccount(); err != nil && r.caller().Guest == "" {
			return err
		}
		r.Response().Header().Set(questionHeader, "1")
		return r.show(page.Question(words, r.cameFrom(), r.form))
	}
}

// cameFrom is the page that sent a form or, if the browser does not say, the form's own address.
func (r *request) cameFrom() string {
	from, err := url.Parse(r.Request().Referer())
	if err != nil || !strings.HasPrefix(r.Request().Referer(), r.client().Origin+"/") || strings.HasPrefix(from.Path, "//") {
		from = r.Request().URL
	}
	return from.RequestURI()
}

func always(key string) question {
	return func(_ txn.Env, r *request) (string, error) { return r.t(key), nil }
}

func when(holds func(*request) bool, ask question) question {
	return func(env txn.Env, r *request) (string, error) {
		if !holds(r) {
			return "", nil
		}
		return ask(env, r)
	}
}

func aboutPlayer(key string, id func(*request) model.ID) question {
	return func(env txn.Env, r *request) (string, error) {
		player, err := ratings.New(env).Profile(r.ctx(), id(r))
		return r.t(key, "Name", player.Name), err
	}
}

func aboutEntry(env txn.Env, r *request) (words string, err error) {
	err = withEntry(tournaments.New(env), func(r *request, w tournaments.Whole, e model.Entry) error {
		words = r.t("question.withdraw_entry", "Name", e.Name, "Tournament", w.Name)
		return nil
	})(r)
	return words, err
}

// aboutMember asks before somebody leaves a club, is removed from it, or changes their own role.
func aboutMember(env txn.Env, r *request) (string, error) {
	account, role := r.form.ID("account_id"), model.Role(r.form.Get("role"))
	own := r.caller().Is(account)
	switch {
	case r.form.Has("do"): // a form about applications or invitations
		return "", nil
	case own && role == "":
		return r.t("question.leave_club"), nil
	case own && role != model.Owner:
		return r.t("question.step_down"), nil
	case role != "":
		return "", nil
	}
	members, err := clubs.New(env).Members(r.ctx(), r.slug(), model.Page{})
	if i := slices.IndexFunc(members, func(m model.Membership) bool { return m.AccountID == account }); i >= 0 {
		return r.t("question.remove_member", "Nick", members[i].Nick), nil
	}
	return "", err
}

// aboutClaim shows what approving a claim would do, where it joins two rated players.
func aboutClaim(env txn.Env, r *request) (string, error) {
	waiting, err := admissions.New(env).Waiting(r.ctx(), r.slug(), model.Page{})
	i := slices.IndexFunc(waiting, func(a model.Application) bool { return a.AccountID == r.form.ID("account_id") })
	if i < 0 || waiting[i].MergesID == "" {
		return "", err
	}
	merged, err := clubs.New(env).PreviewMerge(r.ctx(), waiting[i].MergesID, waiting[i].PlayerID)
	if err != nil {
		return "", err
	}
	return page.ClaimQuestion(r.ctx(), merged), nil
}

// aboutAction asks before an action that ends an online match against its player. A stale one goes on to be refused.
func aboutAction(env txn.Env, r *request) (string, error) {
	action := page.DecodeAction(r.form.Get("action"))
	if !slices.Contains([]match.Type{match.Concede, match.Drop, match.Resign}, action.Type) {
		return "", nil
	}
	m, err := online.New(env).Get(r.ctx(), r.id())
	if err != nil {
		return "", err
	}
	var holds bool
	action.Seat, holds = m.Seat()
	switch {
	case !holds || int(number(r.form.Get("seq"))) != m.Seq || !m.Position().GivesUp(action):
		return "", nil
	case m.State != model.OnlinePlaying:
		return r.t("question.call_off"), nil
	}
	return r.t("question.lose_match"), nil
}
