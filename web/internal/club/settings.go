package club

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/app/pictures"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/picture"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type settingsPages struct {
	clubs    clubs.Clubs
	pictures pictures.Pictures
}

func settingsRoutes(rt kit.Router, env txn.Env) {
	h := settingsPages{clubs.New(env), pictures.New(env)}
	// Not under /clubs/, where it would take a slug from somebody.
	rt.Form("/new-club", kit.ForAccounts(func(r *kit.Request) error { return r.Show(newClubPage(clubForm(r, model.DefaultClub()))) }), h.create)
	rt.Form("/new-federation", kit.ForAccounts(func(r *kit.Request) error { return r.Show(newFederationPage(r.Form)) }), func(r *kit.Request) error {
		f, err := federations.New(env).Create(r.Ctx(), slugIn(r.Form), federations.Settings{Name: r.Form.Given("name"), Formula: (*model.Formula)(r.Form.Given("formula"))})
		return r.DoneUnless(err, paths.Federation(f.Access.Slug, "manage"), "notice.federation_created")
	})
	rt.Form("/clubs/:slug/settings", kit.InClub(h.clubs, model.Owner, func(r *kit.Request, club access.Club) error {
		return r.Show(clubSettingsPage(club, clubForm(r, club.Club)))
	}), h.save)
	rt.Upload("/clubs/:slug/logo", picture.MaxBytes, kit.InClub(h.clubs, model.Owner, func(r *kit.Request, club access.Club) error {
		return r.Show(logoPage(club, r.Form))
	}), func(r *kit.Request) error {
		_, err := h.pictures.SetLogo(r.Ctx(), r.Slug(), r.Upload)
		return r.DoneUnless(err, paths.Club(r.Slug(), "logo"), "notice.saved")
	})
	rt.Button("/clubs/:slug/logo/remove", kit.Ask("question.remove_picture", func(r *kit.Request) error {
		return r.DoneUnless(h.pictures.RemoveLogo(r.Ctx(), r.Slug()), paths.Club(r.Slug(), "logo"), "notice.deleted")
	}))
	rt.Form("/clubs/:slug/delete", kit.InClub(h.clubs, model.Owner, func(r *kit.Request, club access.Club) error {
		return r.Show(confirmClubDeletion(club, r.Form))
	}), func(r *kit.Request) error {
		return r.DoneUnless(h.clubs.Delete(r.Ctx(), r.Slug(), r.Form.Get("confirm")), "/", "notice.club_deleted")
	})
}

func clubForm(r *kit.Request, club model.Club) ui.Form {
	var limit string
	if club.CreditLimit != nil {
		limit = strconv.FormatInt(*club.CreditLimit, 10)
	}
	return r.Form.Or("stakes", ui.Tick(!club.StakesOff), "open_ledger", ui.Tick(club.OpenLedger), "credit_limit", limit, "admission", string(club.Admission), "name", club.Name, "about", club.About, "time_zone", club.TimeZone,
		"city", club.City, "currency", club.Currency, "colour", string(club.Felt()), "rating.start", strconv.FormatFloat(club.RatingStart, 'f', -1, 64),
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
		Name: f.Given("name"), About: f.Given("about"), City: f.Given("city"), Currency: new(strings.TrimSpace(f.Get("currency"))), Colour: (*model.Colour)(f.Given("colour")), TimeZone: new(strings.TrimSpace(f.Get("time_zone"))),
		RatingStart: &start, RatingRamp: new(f.Has("ramp")), RatingExcludeCurrent: new(f.Has("exclude_current")),
	}, err
}

// slugIn also puts the one that it proposes into the form.
func slugIn(f ui.Form) string {
	f.Set("slug", cmp.Or(strings.ToLower(strings.TrimSpace(f.Get("slug"))), slugFor(f.Get("name"))))
	return f.Get("slug")
}

func (h settingsPages) create(r *kit.Request) error {
	slug := slugIn(r.Form)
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

// slugFor proposes a club's address from its name. It is empty for a script that
// it cannot spell, and the founder is then asked for one.
func slugFor(name string) string {
	spelt := strings.NewReplacer("'", "", "’", "").Replace(usertext.Latin(name))
	slug := strings.Join(strings.FieldsFunc(spelt, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	return strings.TrimRight(slug[:min(len(slug), model.MaxSlug)], "-")
}
