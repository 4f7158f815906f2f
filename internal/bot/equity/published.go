package equity

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

//go:embed kazaross-xg2.txt
var publishedText string

// published has the rows of that file.
var published = sync.OnceValue(func() (rows [][]float64) {
	for line := range strings.Lines(publishedText) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, lo.Map(strings.Fields(line), func(figure string, _ int) float64 { return lo.Must(strconv.ParseFloat(figure, 64)) }))
		}
	}
	return rows
})

// publishedFor is the table that players and other programs go by, or nil for a game or rules that it was not rolled out under.
func publishedFor(variant engine.Variant, r cube.Rules) [][]float64 {
	const longestMatchsCube = 32
	if variant == engine.Short && r.Scoring == cube.Koks && r.Cube && r.Progression == cube.Geometric && !r.NoHitAndRun && (r.CubeCap == 0 || r.CubeCap >= longestMatchsCube) {
		return published()
	}
	return nil
}
