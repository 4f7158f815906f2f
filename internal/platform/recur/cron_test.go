package recur_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/platform/recur"
)

func TestDaysOfCronAreReadAsInACrontab(t *testing.T) {
	// 1 March 2026 is a Sunday.
	start := time.Date(2026, time.March, 1, 0, 0, 0, 0, time.UTC)
	for days, want := range map[string]string{
		"*/2 * thu":     "[5 19 9 23]",
		"1-31/2 * thu":  "[1 3 5 7]",
		"10 * */2":      "[10 10 10 10]",
		"* * sat-sun":   "[1 7 8 14]",
		"* * FRI-Sun/2": "[1 6 8 13]",
		"* * 6-7":       "[1 7 8 14]",
		"* * sat-7":     "[1 7 8 14]",
		"* * 7":         "[1 8 15 22]",
		"* * sun-sun":   "[1 8 15 22]",
		"* * 7-1":       "[1 2 8 9]",
		"* * fri-mon":   "[]",
	} {
		var got []int
		for _, o := range recur.First(recur.Schedule{Cron: "0 19 " + days}.After(start, time.UTC), 4) {
			got = append(got, o.At.Day())
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s fires on %v, and should on %s", days, got, want)
		}
	}
}
