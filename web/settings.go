package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

type settingsPages struct {
	clubs      clubs.Clubs
	admissions admissions.Admissions
}

func settingsRoutes(rt router, env txn.Env) {
	h := settingsPages{clubs.New(env), admissions.New(env)}
	// Not under /clubs/, where it would take a slug from somebody.
	rt.form("/new-club", forAccounts(func(r *request) error { return r.show(page.NewClub(clubForm(r, model.DefaultClub()))) }), h.create)
	rt.form("/clubs/:slug/settings", inClub(h.clubs, model.Owner, func(r *request, club access.Club) error {
		return r.show(page.ClubSettings(club, clubForm(r, club.Club)))
	}), h.save)
	rt.form("/clubs/:slug/delete", inClub(h.clubs, model.Owner, func(r *request, club access.Club) error {
		return r.show(page.ConfirmClubDeletion(club, r.form))
	}), func(r *request) error {
		return r.doneUnless(h.clubs.Delete(r.ctx(), r.slug(), r.form.Get("confirm")), "/", "notice.club_deleted")
	})
	rt.form("/clubs/:slug/members", inClub(h.clubs, model.Member, h.showMembers), h.changeMember)
}

func clubForm(r *request, club model.Club) page.Form {
	var limit string
	if club.CreditLimit != nil {
		limit = strconv.FormatInt(*club.CreditLimit, 10)
	}
	return r.form.Or("stakes", page.Tick(!club.StakesOff), "open_ledger", page.Tick(club.OpenLedger), "credit_limit", limit, "admission", string(club.Admission), "name", club.Name, "about", club.About, "time_zone", club.TimeZone,
		"rating.start", strconv.FormatFloat(club.RatingStart, 'f', -1, 64),
		"ramp", page.Tick(club.RatingRamp), "exclude_current", page.Tick(club.RatingExcludeCurrent))
}

func clubSettings(f page.Form) (_ clubs.Settings, err error) {
	start, _ := strconv.ParseFloat(f.Get("rating.start"), 64) // the use case refuses 0
	limit := int64(clubs.Unlimited)
	if text := strings.TrimSpace(f.Get("credit_limit")); text != "" {
		limit, err = amountIn("credit_limit", strings.TrimLeft(text, "-−"))
	}
	return clubs.Settings{
		Stakes: new(f.Has("stakes")), OpenLedger: new(f.Has("open_ledger")), CreditLimit: &limit, Admission: (*model.Admission)(f.Given("admission")),
		Name: f.Given("name"), About: f.Given("about"), TimeZone: new(strings.TrimSpace(f.Get("time_zone"))),
		RatingStart: &start, RatingRamp: new(f.Has("ramp")), RatingExcludeCurrent: new(f.Has("exclude_current")),
	}, err
}

func (h settingsPages) create(r *request) error {
	slug := cmp.Or(strings.ToLower(strings.TrimSpace(r.form.Get("slug"))), slugFor(r.form.Get("name")))
	r.form.Set("slug", slug)
	settings, err := clubSettings(r.form)
	if err != nil {
		return err
	}
	if _, err := h.clubs.Create(r.ctx(), slug, settings); err != nil {
		return err
	}
	return r.done(page.ClubPath(slug), "notice.club_created")
}

func (h settingsPages) save(r *request) error {
	settings, err := clubSettings(r.form)
	if err != nil {
		return err
	}
	if _, err := h.clubs.Update(r.ctx(), r.slug(), settings); err != nil {
		return err
	}
	return r.done(page.ClubPath(r.slug(), "settings"), "notice.saved")
}

func (h settingsPages) showMembers(r *request, club access.Club) error {
	people := page.People{Club: club}
	var errs [3]error
	people.Members, errs[0] = paged(r, func(p model.Page) ([]model.Membership, error) { return h.clubs.Members(r.ctx(), club.Slug, p) })
	if club.May(model.Director) {
		people.Applications, errs[1] = h.admissions.Waiting(r.ctx(), club.Slug, model.Page{Limit: pageSize})
		people.Invitations, errs[2] = h.admissions.Invitations(r.ctx(), club.Slug, model.Page{Limit: pageSize})
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	return r.show(page.Members(people, r.form))
}

func (h settingsPages) changeMember(r *request) error {
	switch {
	case r.form.Has("do"):
		return chosen(h.admissionActions())(r)
	case !r.form.Has("account_id") || !r.form.Has("role") && !r.caller().Is(r.form.ID("account_id")):
		return errNoButton
	}
	return askWith(h.roleQuestion, h.setRole)(r)
}

// setRole removes the member if the role is empty.
func (h settingsPages) setRole(r *request) error {
	account, role := r.form.ID("account_id"), model.Role(r.form.Get("role"))
	back, notice := page.ClubPath(r.slug(), "members")+"?page="+url.QueryEscape(r.QueryParam("page")), "notice.saved"
	var err error
	if role != "" {
		err = h.clubs.SetRole(r.ctx(), r.slug(), account, role)
	} else if err = h.clubs.RemoveMember(r.ctx(), r.slug(), account); r.caller().Is(account) {
		back, notice = "/", "notice.left_club"
	}
	if err != nil {
		return err
	}
	return r.done(back, notice)
}

// roleQuestion asks before somebody leaves a club, is removed from it, or changes their own role.
func (h settingsPages) roleQuestion(r *request) (string, error) {
	account, role := r.form.ID("account_id"), model.Role(r.form.Get("role"))
	own := r.caller().Is(account)
	switch {
	case own && role == "":
		return r.t("question.leave_club"), nil
	case own && role != model.Owner:
		return r.t("question.step_down"), nil
	case role != "":
		return "", nil
	}
	members, err := h.clubs.Members(r.ctx(), r.slug(), model.Page{})
	if i := slices.IndexFunc(members, func(m model.Membership) bool { return m.AccountID == account }); i >= 0 {
		return r.t("question.remove_member", "Nick", members[i].Nick), nil
	}
	return "", err
}

// claimQuestion shows what approving a claim would do, where it joins two rated players.
func (h settingsPages) claimQuestion(r *request) (string, error) {
	waiting, err := h.admissions.Waiting(r.ctx(), r.slug(), model.Page{})
	i := slices.IndexFunc(waiting, func(a model.Application) bool { return a.AccountID == r.form.ID("account_id") })
	if i < 0 || waiting[i].MergesID == "" {
		return "", err
	}
	merged, err := h.clubs.PreviewMerge(r.ctx(), waiting[i].MergesID, waiting[i].PlayerID)
	if err != nil {
		return "", err
	}
	return page.ClaimQuestion(r.ctx(), merged), nil
}
