package matchui

import (
	"cmp"
	"context"
	"regexp"
	"strings"

	"github.com/zaryclub/zary/web/internal/ui"
)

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
