// Package chouette serves a chouette's sheet, and the pages that begin and list chouettes.
package chouette

import (
	"context"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/chouettes"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

type chouettePages struct{ chouettes chouettes.Chouettes }

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := chouettePages{chouettes.New(env)}
	rt.Page("/clubs/:slug/chouettes", kit.InClub(clubs.New(env), model.Member, h.list))
	rt.Page("/clubs/:slug/chouettes/print", kit.InClub(clubs.New(env), model.Member, func(r *kit.Request, club access.Club) error {
		return r.ShowUnless(club.NeedStakes(model.Member), blankPage(club))
	}))
	rt.Form("/clubs/:slug/chouettes/new", kit.InClub(clubs.New(env), model.Member, func(r *kit.Request, club access.Club) error {
		return r.ShowUnless(club.NeedStakes(model.Member), beginPage(club, r.Form.Or("variant", string(r.VariantOr(nil)), "jacoby", "on")))
	}), h.begin)

	doing := func(do func(context.Context, chouettes.Ref) (chouettes.Chouette, error)) kit.Handler {
		return func(r *kit.Request) error { return backTo(r)(do(r.Ctx(), refIn(r))) }
	}
	rt.Form("/chouettes/:id", h.show, kit.Actions(map[string]kit.Handler{
		"game": kit.NeedButton(kit.AskWith(h.repeatQuestion, h.addGame), "ending"),
		"join": h.presence(cube.Playing), "sit-out": h.presence(cube.SittingOut), "leave": kit.Ask("question.leave_chouette", h.presence(cube.Left)),
		"undo":    kit.Ask("question.undo_game", doing(h.chouettes.Undo)),
		"end":     kit.Ask("question.end_chouette", doing(h.chouettes.End)),
		"confirm": doing(h.chouettes.Confirm),
		"reopen":  kit.Ask("question.reopen_chouette", doing(h.chouettes.Reopen)),
		"discard": kit.Ask("question.discard_chouette", doing(h.chouettes.Discard)),
	}))
	rt.Form("/chouettes/:id/games/:game", h.showGame, kit.NeedButton(h.correctGame, "ending"))
}

func refIn(r *kit.Request) chouettes.Ref {
	return chouettes.Ref{ID: r.ID(), Seq: int(kit.Number(r.Form.Get("seq")))}
}

// backTo takes what a use case returns, and goes to that chouette.
func backTo(r *kit.Request) func(chouettes.Chouette, error) error {
	return func(c chouettes.Chouette, err error) error {
		if err != nil {
			return err
		}
		return r.GoTo(paths.Chouette(c.ID))
	}
}

func (h chouettePages) list(r *kit.Request, club access.Club) error {
	all, err := kit.Paged(r, func(p model.Page) ([]chouettes.Chouette, error) { return h.chouettes.OfClub(r.Ctx(), club.Slug, p) })
	return r.ShowUnless(err, listPage(club, all))
}

func playerField(place int) string { return "player" + strconv.Itoa(place+1) }

func whoIn(f ui.Form, field string) chouettes.Who {
	return chouettes.Who{ID: f.ID(field + "_id"), Name: strings.TrimSpace(f.Get(field)), Field: field}
}

func (h chouettePages) begin(r *kit.Request) error {
	stake, err := kit.AmountIn("stake", r.Form.Get("stake"))
	if err != nil {
		return err
	}
	terms := setupui.TermsIn(r.Form, "")
	plan := chouettes.Plan{
		Variant: terms.Variant, Rules: terms.Rules, Stake: stake, ByLot: r.Form.Has("by_lot"),
		BreakEven: r.Form.Has("break_even"), PartnerFrom: kit.NumberOrZero(r.Form.Get("partner_from")),
	}
	for place := range cube.ChouetteMost {
		if who := whoIn(r.Form, playerField(place)); who.ID != "" || who.Name != "" {
			plan.Players = append(plan.Players, who)
		}
	}
	return backTo(r)(h.chouettes.Begin(r.Ctx(), r.Slug(), plan))
}

func (h chouettePages) show(r *kit.Request) error {
	c, err := h.chouettes.Get(r.Ctx(), r.ID())
	return r.ShowUnless(err, sheetPage(c, r.Form))
}

func (h chouettePages) presence(p cube.Presence) kit.Handler {
	return func(r *kit.Request) error {
		return backTo(r)(h.chouettes.SetPresence(r.Ctx(), refIn(r), whoIn(r.Form, "name"), p))
	}
}

func (h chouettePages) repeatQuestion(r *kit.Request) (string, error) {
	c, err := h.chouettes.Get(r.Ctx(), r.ID())
	if err != nil || c.Seq != refIn(r).Seq || !c.MayRepeat(r.Now()) {
		return "", err
	}
	games := c.Play.Games
	return r.T("question.another_game", "Number", len(games), "Ending", endingWords(r.Ctx(), games[len(games)-1].ChouetteGame)), nil
}

func (h chouettePages) addGame(r *kit.Request) error {
	return backTo(r)(h.chouettes.AddGame(r.Ctx(), refIn(r), gameIn(r.Form)))
}

func (h chouettePages) showGame(r *kit.Request) error {
	c, err := h.chouettes.Get(r.Ctx(), r.ID())
	number := int(kit.Number(r.Param("game")))
	if err == nil && (number < 1 || number > len(c.Play.Games)) {
		err = fault.NotFound("error.no_chouette_game")
	}
	return r.ShowUnless(err, gamePage(c, number, r.Form))
}

func (h chouettePages) correctGame(r *kit.Request) error {
	return backTo(r)(h.chouettes.CorrectGame(r.Ctx(), refIn(r), int(kit.Number(r.Param("game"))), gameIn(r.Form)))
}
