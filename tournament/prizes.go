package tournament

import (
	"cmp"
	"math"
	"slices"
)

// Overall is the section in which every entry has a place.
const Overall = "overall"

// Prize is what one place wins: a fixed amount, or else a percent with up to two decimals. Its JSON form is stable.
type Prize struct {
	Section string  `json:"section"`
	Place   int     `json:"place"`
	Percent float64 `json:"percent"`
	Fixed   int64   `json:"fixed,omitempty"`
}

// Hundredths is the prize's percent in hundredths of one.
func (p Prize) Hundredths() int64 { return int64(math.Round(p.Percent * 100)) }

// PrizeAmounts gives what each prize comes to. Fixed ones are taken first, in order and as far as the pot goes, and percents
// are of the rest, rounded down.
func PrizeAmounts(pot int64, prizes []Prize) []int64 {
	const whole = 100 * 100
	amounts := make([]int64, len(prizes))
	for i, p := range prizes {
		amounts[i] = min(p.Fixed, pot)
		pot -= amounts[i]
	}
	for i, p := range prizes {
		amounts[i] += pot/whole*p.Hundredths() + pot%whole*p.Hundredths()/whole
	}
	return amounts
}

// PercentOf is so many percent of an amount, rounded down. For a percent from 0 to 100 it
// cannot overflow.
func PercentOf(amount int64, percent int) int64 {
	return amount/100*int64(percent) + amount%100*int64(percent)/100
}

// Payouts shares out a pot. Sections are the final standings by name, each in draw order; only
// Entry and Place are read, and places count among those listed.
//
// Each prize is as [PrizeAmounts] has it. What is left, with any prize for a place that nobody took, goes to
// first place in [Overall]. Tied entries pool the places that they cover and split them equally,
// the points left over going singly in draw order. So the payouts add up to the pot, provided that
// somebody is in Overall and the percents are not negative and total no more than 100.
func Payouts(pot int64, prizes []Prize, sections map[string][]Standing) map[Entry]int64 {
	type place struct {
		section string
		number  int
	}
	wins, left := map[place]int64{}, pot
	for i, amount := range PrizeAmounts(pot, prizes) {
		if p := prizes[i]; p.Place >= 1 && p.Place <= len(sections[p.Section]) {
			wins[place{p.Section, p.Place}] += amount
			left -= amount
		}
	}
	wins[place{Overall, 1}] += left

	paid := map[Entry]int64{}
	for section, standings := range sections {
		ranked := slices.SortedStableFunc(slices.Values(standings), func(a, b Standing) int { return cmp.Compare(a.Place, b.Place) })
		for from, to := 0, 0; from < len(ranked); from = to {
			var pooled int64
			for ; to < len(ranked) && ranked[to].Place == ranked[from].Place; to++ {
				pooled += wins[place{section, to + 1}]
			}
			for i, s := range ranked[from:to] {
				share := pooled / int64(to-from)
				if int64(i) < pooled%int64(to-from) {
					share++
				}
				if share > 0 {
					paid[s.Entry] += share
				}
			}
		}
	}
	return paid
}
