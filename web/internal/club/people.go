package club

import (
	"cmp"
	"context"
	"net/url"

	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// peoplePages are the club's one list of people: all of it, and its members alone.
type peoplePages struct {
	clubs      clubs.Clubs
	admissions admissions.Admissions
}

func peopleRoutes(rt kit.Router, env txn.Env) {
	h := peoplePages{clubs.New(env), admissions.New(env)}
	rt.Form("/clubs/:slug/players", kit.InClub(h.clubs, access.Anybody, func(r *kit.Request, club access.Club) error {
		return h.show(r, people{Club: club}, func(p model.Page) ([]clubs.Player, error) {
			return h.clubs.People(r.Ctx(), club.Slug, r.QueryParam("q"), p)
		})
	}), h.add)
	rt.Form("/clubs/:slug/members", kit.InClub(h.clubs, model.Member, func(r *kit.Request, club access.Club) error {
		return h.show(r, people{Club: club, MembersOnly: true}, func(p model.Page) ([]clubs.Player, error) { return h.clubs.MemberPlayers(r.Ctx(), club.Slug, p) })
	}), h.changeMember)
}

func (h peoplePages) show(r *kit.Request, p people, fetch func(model.Page) ([]clubs.Player, error)) error {
	var errs [3]error
	p.List, errs[0] = kit.Paged(r, fetch)
	if p.Club.May(model.Director) {
		p.Applications, errs[1] = h.admissions.Waiting(r.Ctx(), p.Club.Slug, model.Page{Limit: kit.PageSize})
		p.Invitations, errs[2] = h.admissions.Invitations(r.Ctx(), p.Club.Slug, model.Page{Limit: kit.PageSize})
	}
	return r.ShowUnless(cmp.Or(errs[:]...), peoplePage(p, r.Form))
}

func (h peoplePages) add(r *kit.Request) error {
	player, err := h.clubs.AddPlayer(r.Ctx(), r.Slug(), r.Form.Get("name"))
	if err != nil {
		return err
	}
	return clubui.DoneNaming(r, paths.Club(r.Slug(), "players"), "notice.player_added", player)
}

func (h peoplePages) changeMember(r *kit.Request) error {
	switch {
	case r.Form.Has("do"):
		return kit.Actions(h.admissionActions())(r)
	case !r.Form.Has("account_id") || !r.Form.Has("role") && !r.Caller().Is(r.Form.ID("account_id")):
		return kit.ErrNoButton
	}
	return kit.AskWith(h.roleQuestion, h.setRole)(r)
}

// setRole removes the member if the role is empty.
func (h peoplePages) setRole(r *kit.Request) error {
	account, role := r.Form.ID("account_id"), model.Role(r.Form.Get("role"))
	back, notice := paths.Club(r.Slug(), "members")+"?page="+url.QueryEscape(r.QueryParam("page")), "notice.saved"
	var err error
	if role != "" {
		err = h.clubs.SetRole(r.Ctx(), r.Slug(), account, role)
	} else if err = h.clubs.RemoveMember(r.Ctx(), r.Slug(), account); r.Caller().Is(account) {
		back, notice = "/", "notice.left_club"
	}
	return r.DoneUnless(err, back, notice)
}

// roleQuestion asks before somebody leaves a club, is removed from it, or changes their own role.
func (h peoplePages) roleQuestion(r *kit.Request) (string, error) {
	account, role := r.Form.ID("account_id"), model.Role(r.Form.Get("role"))
	own := r.Caller().Is(account)
	switch {
	case own && role == "":
		return r.T("question.leave_club"), nil
	case own && role != model.Owner:
		return r.T("question.step_down"), nil
	case role != "":
		return "", nil
	}
	nick, err := h.clubs.MemberNick(r.Ctx(), r.Slug(), account)
	if nick == "" {
		return "", err
	}
	return r.T("question.remove_member", "Nick", nick), err
}

// claimQuestion shows what approving a claim would do, where it joins two rated players.
func (h peoplePages) claimQuestion(r *kit.Request) (string, error) {
	claim, err := h.admissions.Application(r.Ctx(), r.Slug(), r.Form.ID("account_id"))
	if claim.MergesID == "" {
		return "", err
	}
	merged, err := h.clubs.PreviewMerge(r.Ctx(), claim.MergesID, claim.PlayerID)
	if err != nil {
		return "", err
	}
	return claimWords(r.Ctx(), merged), nil
}

// claimWords says what a claim's merge would do.
func claimWords(ctx context.Context, m clubs.Merged) string {
	return ui.T(ctx, "question.join_histories", "From", m.From.Name, "FromLine", clubui.PlayerLine(ctx, m.From.Player),
		"Into", m.Into.Name, "IntoLine", clubui.PlayerLine(ctx, m.Into.Player), "After", clubui.PlayerLine(ctx, m.After.Player))
}
