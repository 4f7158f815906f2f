package club

import (
	"cmp"
	"context"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type settingsPages struct {
	clubs      clubs.Clubs
	admissions admissions.Admissions
}

func settingsRoutes(rt kit.Router, env txn.Env) {
	h := settingsPages{clubs.New(env), admissions.New(env)}
	// Not under /clubs/, where it would take a slug from somebody.
	rt.Form("/new-club", kit.ForAccounts(func(r *kit.Request) error { return r.Show(newClubPage(clubForm(r, model.DefaultClub()))) }), h.create)
	rt.Form("/clubs/:slug/settings", kit.InClub(h.clubs, model.Owner, func(r *kit.Request, club access.Club) error {
		return r.Show(clubSettingsPage(club, clubForm(r, club.Club)))
	}), h.save)
	rt.Form("/clubs/:slug/delete", kit.InClub(h.clubs, model.Owner, func(r *kit.Request, club access.Club) error {
		return r.Show(confirmClubDeletion(club, r.Form))
	}), func(r *kit.Request) error {
		return r.DoneUnless(h.clubs.Delete(r.Ctx(), r.Slug(), r.Form.Get("confirm")), "/", "notice.club_deleted")
	})
	rt.Form("/clubs/:slug/members", kit.InClub(h.clubs, model.Member, h.showMembers), h.changeMember)
}

func clubForm(r *kit.Request, club model.Club) ui.Form {
	var limit string
	if club.CreditLimit != nil {
		limit = strconv.FormatInt(*club.CreditLimit, 10)
	}
	return r.Form.Or("stakes", ui.Tick(!club.StakesOff), "open_ledger", ui.Tick(club.OpenLedger), "credit_limit", limit, "admission", string(club.Admission), "name", club.Name, "about", club.About, "time_zone", club.TimeZone,
		"rating.start", strconv.FormatFloat(club.RatingStart, 'f', -1, 64),
		"ramp", ui.Tick(club.RatingRamp), "exclude_current", ui.Tick(club.RatingExcludeCurrent))
}

func clubSettings(f ui.Form) (_ clubs.Settings, err error) {
	start, _ := strconv.ParseFloat(f.Get("rating.start"), 64) // the use case refuses 0
	limit := int64(clubs.Unlimited)
	if text := strings.TrimSpace(f.Get("credit_limit")); text != "" {
		limit, err = kit.AmountIn("credit_limit", strings.TrimLeft(text, "-−"))
	}
	return clubs.Settings{
		Stakes: new(f.Has("stakes")), OpenLedger: new(f.Has("open_ledger")), CreditLimit: &limit, Admission: (*model.Admission)(f.Given("admission")),
		Name: f.Given("name"), About: f.Given("about"), TimeZone: new(strings.TrimSpace(f.Get("time_zone"))),
		RatingStart: &start, RatingRamp: new(f.Has("ramp")), RatingExcludeCurrent: new(f.Has("exclude_current")),
	}, err
}

func (h settingsPages) create(r *kit.Request) error {
	slug := cmp.Or(strings.ToLower(strings.TrimSpace(r.Form.Get("slug"))), slugFor(r.Form.Get("name")))
	r.Form.Set("slug", slug)
	settings, err := clubSettings(r.Form)
	if err != nil {
		return err
	}
	_, err = h.clubs.Create(r.Ctx(), slug, settings)
	return r.DoneUnless(err, paths.Club(slug), "notice.club_created")
}

func (h settingsPages) save(r *kit.Request) error {
	settings, err := clubSettings(r.Form)
	if err != nil {
		return err
	}
	_, err = h.clubs.Update(r.Ctx(), r.Slug(), settings)
	return r.DoneUnless(err, paths.Club(r.Slug(), "settings"), "notice.saved")
}

func (h settingsPages) showMembers(r *kit.Request, club access.Club) error {
	people := membersView{Club: club}
	var errs [3]error
	people.Members, errs[0] = kit.Paged(r, func(p model.Page) ([]model.Membership, error) { return h.clubs.Members(r.Ctx(), club.Slug, p) })
	if club.May(model.Director) {
		people.Applications, errs[1] = h.admissions.Waiting(r.Ctx(), club.Slug, model.Page{Limit: kit.PageSize})
		people.Invitations, errs[2] = h.admissions.Invitations(r.Ctx(), club.Slug, model.Page{Limit: kit.PageSize})
	}
	return r.ShowUnless(cmp.Or(errs[:]...), membersPage(people, r.Form))
}

func (h settingsPages) changeMember(r *kit.Request) error {
	switch {
	case r.Form.Has("do"):
		return kit.Actions(h.admissionActions())(r)
	case !r.Form.Has("account_id") || !r.Form.Has("role") && !r.Caller().Is(r.Form.ID("account_id")):
		return kit.ErrNoButton
	}
	return kit.AskWith(h.roleQuestion, h.setRole)(r)
}

// setRole removes the member if the role is empty.
func (h settingsPages) setRole(r *kit.Request) error {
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
func (h settingsPages) roleQuestion(r *kit.Request) (string, error) {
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
func (h settingsPages) claimQuestion(r *kit.Request) (string, error) {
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

// slugFor proposes a club's address from its name. It is empty for a script that
// it cannot spell, and the founder is then asked for one.
func slugFor(name string) string {
	spelt := strings.NewReplacer("'", "", "’", "").Replace(usertext.Latin(name))
	slug := strings.Join(strings.FieldsFunc(spelt, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	return strings.TrimRight(slug[:min(len(slug), model.MaxSlug)], "-")
}
