package matchui

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/web/internal/board"
	"github.com/zaryclub/zary/web/internal/ui"
)

// TurnWords says what was done in a turn.
func TurnWords(ctx context.Context, turn transcript.Turn) string {
	switch {
	case turn.Type != match.Play:
		return ui.T(ctx, "turn."+string(turn.Type), "Cube", turn.Cube)
	case turn.Dice.Valid() && turn.Notation == "" && turn.Legality != transcript.Legal:
		return DiceWords(turn.Dice) + ": "
	}
	return PlayWords(ctx, turn.Dice, turn.Notation)
}

// PlayWords says what was played.
func PlayWords(ctx context.Context, dice engine.Dice, notation string) string {
	notation = NotationWords(ctx, notation)
	if !dice.Valid() {
		return notation
	}
	return dice.String() + ": " + cmp.Or(notation, ui.T(ctx, "replay.cannot_move"))
}

// BoardWords says where the pieces stand, for somebody who cannot see them.
func BoardWords(ctx context.Context, v board.View, pieces match.Pieces, names [2]string) string {
	if !v.Setup.Variant.HasBoard() {
		return ui.T(ctx, "replay.piles", "Piles", strings.Join(strings.Split(pieces.Piles.String(), ""), " "))
	}
	bottom, top, _ := strings.Cut(pieces.From(v.Bottom).String(), "/")
	return ui.T(ctx, "replay.board", "Bottom", names[v.Bottom], "BottomCheckers", bottom, "Top", names[v.Bottom.Other()], "TopCheckers", top)
}

// CubeWords names a cube decision.
func CubeWords(ctx context.Context, action match.Type) string {
	return ui.T(ctx, "cube_action."+string(action))
}

// LevelName names a level of the computer.
func LevelName(ctx context.Context, level bot.Level) string {
	if level == 0 {
		return "—"
	}
	return ui.T(ctx, "level."+fmt.Sprint(level))
}

var pileNotation = regexp.MustCompile(`^x(\d+)(?:-(\d+))?(?:\((\d+)\))?$`)

// NotationWords is a play in the engine's notation, as a player would say it.
func NotationWords(ctx context.Context, notation string) string {
	switch take := pileNotation.FindStringSubmatch(notation); {
	case take == nil:
		return strings.NewReplacer("wait/", ui.T(ctx, "notation.enter")+" ", "bar", ui.T(ctx, "notation.bar"), "off", ui.T(ctx, "notation.off")).Replace(notation)
	case take[2] != "":
		return ui.T(ctx, "notation.two_piles", "Pile", take[1], "Other", take[2])
	default:
		return ui.T(ctx, "notation.one_pile", "Pile", take[1], "Number", cmp.Or(take[3], "1"))
	}
}

// PRWords writes the performance rating of some decisions.
func PRWords(ctx context.Context, s review.Sum) string {
	if s.Decisions == 0 {
		return "—"
	}
	return ui.Tenths(ctx, s.PR())
}

// Chance writes a share as a whole percentage.
func Chance(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// InPoints writes an equity, a loss or luck with its sign.
func InPoints(ctx context.Context, value float64, places int) string {
	size := ui.Decimals(ctx, math.Abs(value), places)
	switch {
	case strings.Trim(size, "0.,") == "":
		return size
	case value < 0:
		return "−" + size
	}
	return "+" + size
}

// LengthWords says what a match is played to, which is 0 for money.
func LengthWords(ctx context.Context, length int) string {
	if length == 0 {
		return ui.T(ctx, "study.for_money")
	}
	return ui.MatchTo(ctx, length)
}
