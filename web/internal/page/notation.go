package page

import (
	"cmp"
	"context"
	"regexp"
	"strings"
)

var pileNotation = regexp.MustCompile(`^x(\d+)(?:-(\d+))?(?:\((\d+)\))?$`)

// notationWords is a play in the engine's notation, as a player would say it.
func notationWords(ctx context.Context, notation string) string {
	switch take := pileNotation.FindStringSubmatch(notation); {
	case take == nil:
		return strings.NewReplacer("wait/", t(ctx, "notation.enter")+" ", "bar", t(ctx, "notation.bar"), "off", t(ctx, "notation.off")).Replace(notation)
	case take[2] != "":
		return t(ctx, "notation.two_piles", "Pile", take[1], "Other", take[2])
	default:
		return t(ctx, "notation.one_pile", "Pile", take[1], "Number", cmp.Or(take[3], "1"))
	}
}
