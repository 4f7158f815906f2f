package tournamentui

import (
	"context"
	"strconv"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/ui"
)

// Conditions names those of entry that are set, each with its value.
func Conditions(ctx context.Context, p model.Policy) (facts []ui.Choice) {
	add := func(name string, set bool, value string) {
		if set {
			facts = append(facts, ui.Choice{Value: value, Label: ui.T(ctx, "setting."+name)})
		}
	}
	yes := ui.T(ctx, "answer.yes")
	add("min_rating", p.MinRating > 0, strconv.Itoa(p.MinRating))
	add("max_rating", p.MaxRating > 0, strconv.Itoa(p.MaxRating))
	add("needs_number", p.NeedsNumber, yes)
	add("needs_dues", p.NeedsDues, yes)
	add("federation_ratings", p.FederationRatings, yes)
	if p.Category != "" {
		add("category", true, p.Category.In(i18n.From(ctx)))
	}
	return facts
}
