package study

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/study"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/web/internal/board"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

func hubLink(ctx context.Context) ui.Link {
	return ui.Link{Href: "/study", Text: ui.T(ctx, "study.title")}
}

func libraryLink(ctx context.Context) ui.Link {
	return ui.Link{Href: paths.Library(), Text: ui.T(ctx, "library.title")}
}

// colours name a situation's seats.
func colours(ctx context.Context) [2]string {
	return [2]string{ui.T(ctx, "learn.white"), ui.T(ctx, "learn.black")}
}

// termsWords say what is being played.
func termsWords(ctx context.Context, s situation.Situation) string {
	words := ui.VariantName(ctx, s.Variant) + ", " + matchui.LengthWords(ctx, s.Length)
	switch {
	case s.Crawford:
		return ui.Dotted(words, ui.T(ctx, "sheet.crawford"))
	case s.Rules.Jacoby:
		return ui.Dotted(words, ui.T(ctx, "study.jacoby"))
	}
	return words
}

// turnWords say who is to do what.
func turnWords(ctx context.Context, s situation.Situation) string {
	name := colours(ctx)[s.Turn]
	switch {
	case s.Doubled:
		return ui.T(ctx, "study.has_doubled", "Name", name)
	case s.Dice.Valid():
		return ui.T(ctx, "study.to_play", "Name", name, "Dice", matchui.DiceWords(s.Dice))
	}
	return ui.T(ctx, "study.to_throw", "Name", name)
}

// sideWords are a seat's line on a picture.
func sideWords(ctx context.Context, s situation.Situation, seat cube.Seat) string {
	pips, _ := s.Pieces.From(seat).Pips()
	words := ui.Dotted(colours(ctx)[seat], ui.T(ctx, "replay.pips", "Pips", pips))
	if s.Length > 0 {
		words = ui.Dotted(words, ui.T(ctx, "replay.score", "Score", s.Score[seat], "Length", s.Length))
	}
	if seat == s.Turn {
		words = ui.Dotted(words, ui.T(ctx, "study.on_turn"))
	}
	if s.Crawford && s.Score[seat] > s.Score[seat.Other()] {
		words = ui.Dotted(words, ui.T(ctx, "study.crawford_game"))
	}
	return words
}

// choiceWords name a play, or a cube action.
func choiceWords(ctx context.Context, choice string) string {
	switch action := match.Type(choice); action {
	case match.Roll, match.Double, match.Take, match.Drop:
		return matchui.CubeWords(ctx, action)
	}
	return cmp.Or(matchui.NotationWords(ctx, choice), ui.T(ctx, "replay.cannot_move"))
}

// rolledWords are [choiceWords] for a rollout, in which a double is always taken.
func rolledWords(ctx context.Context, choice string) string {
	if key := map[match.Type]string{match.Roll: "study.no_double", match.Double: "study.double_take"}[match.Type(choice)]; key != "" {
		return ui.T(ctx, key)
	}
	return choiceWords(ctx, choice)
}

func percent(ctx context.Context, share float64) string { return ui.Tenths(ctx, 100*share) }

func placeName(ctx context.Context) func(int) string {
	return func(zone int) string {
		key := map[int]string{engine.Off: "study.borne_off", engine.Bar: "place.bar", engine.Waiting: "place.waiting"}[zone%board.TopPlaces]
		if key == "" {
			return ui.T(ctx, "place.point", "Number", zone)
		}
		return ui.Dotted(colours(ctx)[zone/board.TopPlaces], ui.T(ctx, key))
	}
}

// playersOf are a match's names as they are shown. A file need not have any.
func playersOf(ctx context.Context, m study.Match) (names [2]string) {
	for seat, name := range m.Names {
		if m.Side != nil && *m.Side != cube.Seat(seat) {
			name = matchui.PlayerName(ctx, name, m.OpponentsKey)
		}
		names[seat] = cmp.Or(name, colours(ctx)[seat])
	}
	return names
}

func versus(ctx context.Context, m study.Match) string {
	names := playersOf(ctx, m)
	return names[0] + " — " + names[1]
}

// reviewOf is the address of a match's review.
func reviewOf(m study.Match) string {
	if m.PlayedHere != "" {
		return paths.Match(m.PlayedHere, "review")
	}
	return paths.Library(string(m.ID))
}
