package players

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/app/ratings"
)

// chart is a rating history laid out in a box of 100 by 100, a match to a step.
type chart struct {
	line        string // as SVG points
	endY        float64
	levels      []level
	first, last ratings.Step
}

type level struct{ rating, y float64 }

// plot takes a history that is not empty, the newest first.
func plot(history []ratings.Step) chart {
	c := chart{first: history[len(history)-1], last: history[0]}
	values := []float64{c.first.Before}
	for _, step := range slices.Backward(history) {
		values = append(values, step.After)
	}

	low, high := slices.Min(values), slices.Max(values)
	interval := roundInterval((high - low) / 5)
	low, high = math.Floor(low/interval)*interval, (math.Floor(high/interval)+1)*interval
	y := func(rating float64) float64 { return 100 * (high - rating) / (high - low) }
	for rating := low; rating <= high; rating += interval {
		c.levels = append(c.levels, level{rating, y(rating)})
	}

	corners := make([]string, len(values))
	for i, value := range values {
		corners[i] = fmt.Sprintf("%.2f,%.2f", 100*float64(i)/float64(len(history)), y(value))
	}
	c.line, c.endY = strings.Join(corners, " "), y(c.last.After)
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
