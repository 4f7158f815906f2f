package clubui

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// chart is a rating history laid out in a box of 100 by 100, a match to a step.
type chart struct {
	line   string // as SVG points
	endY   float64
	levels []level
}

type level struct{ rating, y float64 }

// plot takes two ratings or more, the oldest first.
func plot(values []float64) (c chart) {
	low, high := slices.Min(values), slices.Max(values)
	interval := roundInterval((high - low) / 5)
	low, high = math.Floor(low/interval)*interval, (math.Floor(high/interval)+1)*interval
	y := func(rating float64) float64 { return 100 * (high - rating) / (high - low) }
	for rating := low; rating <= high; rating += interval {
		c.levels = append(c.levels, level{rating, y(rating)})
	}

	corners := make([]string, len(values))
	for i, value := range values {
		corners[i] = fmt.Sprintf("%.2f,%.2f", 100*float64(i)/float64(len(values)-1), y(value))
	}
	c.line, c.endY = strings.Join(corners, " "), y(values[len(values)-1])
	return c
}

// roundInterval is the first of 10, 25, 50, 100, 250 and so on that reaches least.
func roundInterval(least float64) float64 {
	for power := 10.0; ; power *= 10 {
		for _, factor := range []float64{1, 2.5, 5} {
			if power*factor >= least {
				return power * factor
			}
		}
	}
}
