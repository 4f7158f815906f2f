package clubui

import (
	"context"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
)

func replayMark(ctx context.Context, m view.Match) string {
	if m.HasTranscript() {
		return "▶\u00a0" + ui.T(ctx, "replay.mark")
	}
	return ""
}

func ResultDetails(ctx context.Context, m view.Match, club model.Club) string {
	return ui.Dotted(ui.Date(ctx, m.Result.PlayedAt.Time, club), ui.VariantName(ctx, m.Variant), matchui.Occasion(ctx, m), replayMark(ctx, m))
}
