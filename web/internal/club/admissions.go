package club

import (
	"cmp"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/accountui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type admissionPages struct {
	admissions admissions.Admissions
	accounts   accounts.Accounts
}

func admissionRoutes(rt kit.Router, env txn.Env) {
	h := admissionPages{admissions.New(env), accounts.New(env)}
	rt.Form("/clubs/:slug/join", kit.InClub(clubs.New(env), access.Anybody, h.showJoining), kit.NeedButton(h.apply, "do"))
	rt.Form("/invitations/:secret", h.showInvitation, h.accept)
}

func (h admissionPages) showJoining(r *kit.Request, club access.Club) error {
	status, badStatus := h.admissions.Status(r.Ctx(), club.Slug)
	similar, err := h.admissions.Similar(r.Ctx(), club.Slug, r.QueryParam("q"))
	return r.ShowUnless(cmp.Or(badStatus, err), joiningPage(club, status, similar, r.NextOr(paths.Club(club.Slug)), r.Form))
}

func (h admissionPages) apply(r *kit.Request) error {
	here := paths.Join(r.Slug(), r.NextOr(""))
	if r.Form.Get("do") == "withdraw" {
		return kit.Ask("question.withdraw_application", func(r *kit.Request) error {
			return r.DoneUnless(h.admissions.Decline(r.Ctx(), r.Slug(), r.Caller().Account.ID), here, "notice.application_withdrawn")
		})(r)
	}
	claimed := r.Form.ID("player_id")
	switch status, _, err := h.admissions.Apply(r.Ctx(), r.Slug(), claimed); {
	case err != nil:
		return err
	case status.Application != nil:
		return r.GoTo(here)
	case claimed != "":
		return r.Done(paths.Player(status.Player.ID), "notice.claimed", "Name", status.Player.Name)
	}
	return clubui.WelcomeMember(r, h.admissions, r.Slug(), r.NextOr(paths.Club(r.Slug())), "notice.joined_club")
}

func (h admissionPages) showInvitation(r *kit.Request) error {
	invited, err := h.admissions.Check(r.Ctx(), r.Param("secret"))
	return r.ShowUnless(err, invitationPage(invited, r.Form))
}

func (h admissionPages) accept(r *kit.Request) error {
	if _, err := h.admissions.Check(r.Ctx(), r.Param("secret")); err != nil {
		return err
	}
	if err := accountui.SignUpStranger(r, h.accounts); err != nil {
		return err
	}
	switch i, err := h.admissions.Accept(r.Ctx(), r.Param("secret")); {
	case err != nil:
		return err
	case i.Status.Application != nil:
		return r.GoTo(paths.Join(i.Club.Slug, ""))
	case i.PlayerID != "":
		return r.Done(paths.Player(i.PlayerID), "notice.claimed", "Name", i.Name)
	default:
		return clubui.WelcomeMember(r, h.admissions, i.Club.Slug, paths.Club(i.Club.Slug), "notice.joined_club")
	}
}

// admissionActions are what a director does with applications and invitations.
func (h peoplePages) admissionActions() map[string]kit.Handler {
	a := h.admissions
	action := func(notice string, act func(*kit.Request) error) kit.Handler {
		return func(r *kit.Request) error { return r.DoneUnless(act(r), paths.Club(r.Slug(), "members"), notice) }
	}
	return map[string]kit.Handler{
		"approve": kit.AskWith(h.claimQuestion, action("notice.approved", func(r *kit.Request) error { return a.Approve(r.Ctx(), r.Slug(), r.Form.ID("account_id")) })),
		"decline": kit.Ask("question.decline_application", action("notice.declined", func(r *kit.Request) error { return a.Decline(r.Ctx(), r.Slug(), r.Form.ID("account_id")) })),
		"revoke":  kit.Ask("question.revoke_invitation", action("notice.invitation_revoked", func(r *kit.Request) error { return a.Revoke(r.Ctx(), r.Slug(), r.Form.ID("id")) })),
		"invite": action("notice.invited", func(r *kit.Request) error {
			_, err := a.Invite(r.Ctx(), r.Slug(), "")
			return err
		}),
	}
}
