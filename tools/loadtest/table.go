package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"time"
)

// table prints figures as they come, and counts the targets missed.
type table struct {
	out    io.Writer
	missed int
}

// note is a figure that has no target.
func (t *table) note(what, figure string) { fmt.Fprintf(t.out, "%-58s %s\n", what, figure) }

func (t *table) judge(what, figure, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
		t.missed++
	}
	t.note(what, fmt.Sprintf("%-44s %s: %s", figure, target, verdict))
}

// pair is a figure and its baseline from one round.
type pair struct{ figure, baseline float64 }

func (p pair) ratio() float64 { return p.figure / p.baseline }

func (p pair) rates() string {
	return fmt.Sprintf("%.0f/s beside %.0f/s: %.0f%%", p.figure, p.baseline, 100*p.ratio())
}

// costs is for rates, and says how many times slower the figure is than its baseline.
func (p pair) costs() string {
	return fmt.Sprintf("%.2f ms beside %.2f ms: %.2f times", 1000/p.figure, 1000/p.baseline, 1/p.ratio())
}

// compare measures two things in turn, so that both meet the same load on the machine, and gives the round with the median ratio.
func compare(rounds int, figure, baseline func() (float64, error)) (pair, error) {
	pairs := make([]pair, rounds)
	for i := range pairs {
		var errs [2]error
		pairs[i].baseline, errs[0] = baseline()
		pairs[i].figure, errs[1] = figure()
		if err := cmp.Or(errs[:]...); err != nil {
			return pair{}, err
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Compare(a.ratio(), b.ratio()) })
	return pairs[rounds/2], nil
}

// median measures something that has no baseline.
func median(rounds int, measure func() (time.Duration, error)) (_ time.Duration, err error) {
	times := make([]time.Duration, rounds)
	for i := range times {
		if times[i], err = measure(); err != nil {
			return 0, err
		}
	}
	slices.Sort(times)
	return times[rounds/2].Round(time.Millisecond), nil
}
