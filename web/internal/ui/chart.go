package ui

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// chart is a history laid out in a box of 100 by 100, a match to a step.
type chart struct {
	line   string // as SVG points
	endY   float64
	levels []level
}

type level struct{ value, y float64 }

// plot takes two values or more, the oldest first. Its levels are at least finest apart.
func plot(values []float64, finest float64) (c chart) {
	low, high := slices.Min(values), slices.Max(values)
	interval := roundInterval(max((high-low)/5, finest))
	low, high = math.Floor(low/interval)*interval, (math.Floor(high/interval)+1)*interval
	y := func(value float64) float64 { return 100 * (high - value) / (high - low) }
	for value := low; value <= high; value += interval {
		c.levels = append(c.levels, level{value, y(value)})
	}

	corners := make([]string, len(values))
	for i, value := range values {
		corners[i] = fmt.Sprintf("%.2f,%.2f", 100*float64(i)/float64(len(values)-1), y(value))
	}
	c.line, c.endY = strings.Join(corners, " "), y(values[len(values)-1])
	return c
}

// roundInterval is the first of 1, 2.5, 5, 10, 25 and so on that reaches least.
func roundInterval(least float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, factor := range []float64{1, 2.5, 5} {
			if power*factor >= least {
				return power * factor
			}
		}
	}
}
