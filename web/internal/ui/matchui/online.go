package matchui

import (
	"cmp"
	"context"
	"fmt"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/ui"
)

func SitterNames(ctx context.Context, m online.MatchView) (names [2]string) {
	for seat, sitter := range m.SeatHolders() {
		if names[seat] = PlayerName(ctx, cmp.Or(sitter.Name, "…"), sitter.Guest); m.OneDevice {
			// The colour says whose turn it is, and the name is the one that the result will have.
			names[seat] = ui.T(ctx, []string{"online.light", "online.dark"}[seat]) + " (" + names[seat] + ")"
		}
	}
	return names
}

func EndingWords(ctx context.Context, ending model.OnlineEnding, names [2]string, winner cube.Seat) string {
	return ui.T(ctx, "ending."+string(ending), "Name", names[winner], "Other", names[winner.Other()])
}

func DiceWords(d engine.Dice) string { return fmt.Sprint(max(d[0], d[1]), "-", min(d[0], d[1])) }

func paceWords(ctx context.Context, pace match.Pace) string { return ui.T(ctx, "pace."+string(pace)) }

// OnlineTerms says in a line what a match is played under.
func OnlineTerms(ctx context.Context, m online.MatchView) string {
	words := []string{ui.VariantName(ctx, m.Variant), ui.MatchTo(ctx, m.Length), paceWords(ctx, m.Pace), ui.T(ctx, lo.Ternary(m.Rated, "online.rated", "online.unrated"))}
	if m.Stake > 0 {
		words = append(words, ui.T(ctx, "session.for_stake", "Stake", ui.Amount(ctx, m.Stake)))
	}
	if m.ClubSlug != model.OpenClub {
		words = append(words, m.ClubName)
	}
	return ui.Dotted(words...)
}
