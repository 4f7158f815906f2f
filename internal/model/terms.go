package model

import (
	"errors"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Terms are what a match is played under.
type Terms struct {
	Variant engine.Variant
	Rules   cube.Rules
	Length  int
	Rated   bool
	// HeadStart is the score by side before the first game.
	HeadStart [2]int
}

// Match is the match, or with no length the money session, before its first game.
func (t Terms) Match() (cube.Match, error) {
	start, err := cube.NewSession(t.Rules)
	if t.Length > 0 {
		start, err = cube.NewMatch(t.Rules, t.Length)
	}
	if err != nil {
		return start, err
	}
	return start.StartAt([2]int64{int64(t.HeadStart[0]), int64(t.HeadStart[1])}, false)
}

// TermsRequest is the terms as somebody asks for them.
type TermsRequest struct {
	Variant engine.Variant
	Rules   cube.Options
	Length  int
	// Session asks for a money session, which has no length and is not rated.
	Session bool
	// Rated is nil for what is usual in the variant.
	Rated *bool
}

// Terms checks a proposal. LengthField is the request's name for the length.
func (p TermsRequest) Terms(lengthField string) (Terms, error) {
	var badLength error
	if !p.Session {
		badLength = CheckLength(lengthField, p.Length)
	}
	if err := fault.Join(CheckVariant(p.Variant), badLength); err != nil {
		return Terms{}, err
	}
	rules, err := p.Variant.Rules(p.Rules)
	if err == nil && p.Session {
		return Terms{Variant: p.Variant, Rules: rules}, nil
	}
	if err == nil {
		_, err = cube.NewMatch(rules, p.Length)
	}
	if err != nil {
		return Terms{}, cubeFault("rules", err)
	}
	terms := Terms{Variant: p.Variant, Rules: rules, Length: p.Length, Rated: p.Variant.Rated()}
	if p.Rated != nil {
		terms.Rated = *p.Rated
	}
	return terms, nil
}

var cubeMessages = map[error]string{
	cube.ErrPreset:      "error.rules_preset",
	cube.ErrScoring:     "error.rules_scoring",
	cube.ErrProgression: "error.rules_progression",
	cube.ErrLimit:       "error.rules_limit",
	cube.ErrRaccoon:     "error.rules_raccoon",
	cube.ErrMoneyOnly:   "error.rules_money_only",
	cube.ErrKind:        "error.game_kind",
	cube.ErrOver:        "error.game_after_end",
	cube.ErrUnfinished:  "error.game_unfinished",
	cube.ErrNoCube:      "error.game_no_cube",
	cube.ErrCrawford:    "error.game_crawford",
	cube.ErrCap:         "error.game_cube_cap",
	cube.ErrValue:       "error.game_cube_value",
	cube.ErrNotOwner:    "error.game_not_owner",
	cube.ErrNotNow:      "error.game_not_now",
	cube.ErrSeat:        "error.game_winner",
	cube.ErrCrew:        "error.game_crew",
	cube.ErrPartner:     "error.game_partner",
	cube.ErrEnding:      "error.game_ending",
	cube.ErrOverflow:    "error.game_overflow",
}

// cubeFault puts an error of package cube into the reader's words.
func cubeFault(field string, err error) error {
	game := 0
	if sheet, ok := errors.AsType[*cube.SheetError](err); ok {
		game = sheet.Game
	}
	if key, known := fault.For(err, cubeMessages); known {
		return fault.Invalid(field, key, "Game", game)
	}
	return err
}
