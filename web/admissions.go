package web

import (
	"cmp"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/page"
)

type admissionPages struct {
	admissions admissions.Admissions
	accounts   accounts.Accounts
}

func admissionRoutes(rt router, env txn.Env) {
	h := admissionPages{admissions.New(env), accounts.New(env)}
	rt.form("/clubs/:slug/join", inClub(clubs.New(env), access.Anybody, h.showJoining), needButton(h.apply, "do"))
	rt.form("/invitations/:secret", h.showInvitation, h.accept)
}

func (h admissionPages) showJoining(r *request, club access.Club) error {
	status, badStatus := h.admissions.Status(r.ctx(), club.Slug)
	similar, err := h.admissions.Similar(r.ctx(), club.Slug, r.QueryParam("q"))
	if err := cmp.Or(badStatus, err); err != nil {
		return err
	}
	return r.show(page.Joining(club, status, similar, r.nextOr(page.ClubPath(club.Slug)), r.form))
}

func (h admissionPages) apply(r *request) error {
	here := page.JoinPath(r.slug(), r.nextOr(""))
	if r.form.Get("do") == "withdraw" {
		return ask("question.withdraw_application", func(r *request) error {
			return r.doneUnless(h.admissions.Decline(r.ctx(), r.slug(), r.caller().Account.ID), here, "notice.application_withdrawn")
		})(r)
	}
	claimed := r.form.ID("player_id")
	switch status, _, err := h.admissions.Apply(r.ctx(), r.slug(), claimed); {
	case err != nil:
		return err
	case status.Application != nil:
		return r.goTo(here)
	case claimed != "":
		return r.done(page.PlayerPath(status.Player.ID), "notice.claimed", "Name", status.Player.Name)
	}
	return r.welcome(h.admissions, r.slug(), r.nextOr(page.ClubPath(r.slug())), "notice.joined_club")
}

// welcome leads a new member on, by way of the players who may be them if there are any.
func (r *request) welcome(a admissions.Admissions, slug, next, notice string) error {
	similar, err := a.Similar(r.ctx(), slug, "")
	if len(similar) > 0 {
		next = page.JoinPath(slug, next)
	}
	return r.doneUnless(err, next, notice)
}

func (h admissionPages) showInvitation(r *request) error {
	invited, err := h.admissions.Check(r.ctx(), r.Param("secret"))
	if err != nil {
		return err
	}
	return r.show(page.Invitation(invited, r.form))
}

func (h admissionPages) accept(r *request) error {
	if _, err := h.admissions.Check(r.ctx(), r.Param("secret")); err != nil {
		return err
	}
	if err := r.signUpStranger(h.accounts); err != nil {
		return err
	}
	switch i, err := h.admissions.Accept(r.ctx(), r.Param("secret")); {
	case err != nil:
		return err
	case i.Status.Application != nil:
		return r.goTo(page.JoinPath(i.Club.Slug, ""))
	case i.PlayerID != "":
		return r.done(page.PlayerPath(i.PlayerID), "notice.claimed", "Name", i.Name)
	default:
		return r.welcome(h.admissions, i.Club.Slug, page.ClubPath(i.Club.Slug), "notice.joined_club")
	}
}

// admissionActions are what a director does with applications and invitations.
func (h settingsPages) admissionActions() map[string]handler {
	a := h.admissions
	action := func(notice string, act func(*request) error) handler {
		return func(r *request) error { return r.doneUnless(act(r), page.ClubPath(r.slug(), "members"), notice) }
	}
	return map[string]handler{
		"approve": askWith(h.claimQuestion, action("notice.approved", func(r *request) error { return a.Approve(r.ctx(), r.slug(), r.form.ID("account_id")) })),
		"decline": ask("question.decline_application", action("notice.declined", func(r *request) error { return a.Decline(r.ctx(), r.slug(), r.form.ID("account_id")) })),
		"revoke":  ask("question.revoke_invitation", action("notice.invitation_revoked", func(r *request) error { return a.Revoke(r.ctx(), r.slug(), r.form.ID("id")) })),
		"invite": action("notice.invited", func(r *request) error {
			_, err := a.Invite(r.ctx(), r.slug(), "")
			return err
		}),
	}
}
