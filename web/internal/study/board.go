package study

import (
	"bytes"
	"cmp"
	"image/png"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/bot/analysis"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/board"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

// boardView is the analysis board.
type boardView struct {
	situation.Situation
	Form ui.Form
	// Analysis is nil for a board that has yet to be set up, and beside a refusal.
	Analysis *analysis.Analysis
	// Directed are the clubs whose position of the week the visitor may set.
	Directed []clubs.Belonging
}

func (h pages) board(r *kit.Request) (err error) {
	var v boardView
	query := r.QueryParams()
	v.Situation, err = situation.FromQuery(query)
	switch v.Form.Values = v.Fields(); {
	case err != nil:
		v.keepTyped(r)
	case query.Has("id"):
		return r.GoTo(v.Path())
	case query.Has("position"):
		var weighed analysis.Analysis
		weighed, err = h.study.Analyse(r.Ctx(), v.Situation, r.Client().Address)
		v.Analysis = lo.Ternary(err == nil, &weighed, nil)
	}
	if refusal, refused := fault.As(err); refused {
		v.Form.Fault, r.Response().Status, err = refusal, int(refusal.Kind), nil
	}
	if err == nil && r.Caller().SignedIn() {
		v.Directed, err = h.clubs.Mine(r.Ctx())
		v.Directed = slices.DeleteFunc(v.Directed, func(b clubs.Belonging) bool { return !b.Role.AtLeast(model.Director) })
	}
	return r.ShowUnless(err, boardPage(v))
}

// keepTyped leaves what was refused in the form, and draws as much of it as can be.
func (v *boardView) keepTyped(r *kit.Request) {
	typed := r.QueryParams()
	for _, drawn := range [][]string{lo.Without(lo.Keys(typed), "id"), {"variant", "position"}, {"variant"}, {}} {
		var err error
		if v.Situation, err = situation.FromQuery(lo.PickByKeys(typed, drawn)); err == nil {
			break
		}
	}
	v.Form.Values = v.Fields()
	maps.Copy(v.Form.Values, typed)
}

// after is the address of the board once a play has been made.
func (v boardView) after(notation string) string {
	play, _ := v.Setup().Board().ParsePlay(v.Position(), v.Dice, notation) // the computer has listed it
	return v.After(play.Position()).Path()
}

func (h pages) rollout(r *kit.Request) error {
	at, err := situation.FromQuery(r.QueryParams())
	if err != nil {
		return err
	}
	games := cmp.Or(kit.NumberOrZero(r.QueryParam("games")), analysis.UsualGames)
	result, err := h.study.RollOut(r.Ctx(), at, games, r.Client().Address, func(sofar analysis.Rollout) { r.SendDraft(rolloutResult(sofar, games)) })
	return r.ShowUnless(err, rolloutPage(at, result))
}

func picture(r *kit.Request) error {
	at, err := situation.FromQuery(r.QueryParams())
	if err != nil {
		return err
	}
	var file bytes.Buffer
	drawn := board.Picture(board.SceneOf(at), sideWords(r.Ctx(), at, cube.Second), sideWords(r.Ctx(), at, cube.First))
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, drawn); err != nil {
		return err
	}
	r.Response().Header().Set("Cache-Control", "private, no-cache") // its words are in the visitor's language
	return r.Blob(r.Response().Status, "image/png", file.Bytes())
}
