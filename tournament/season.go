package tournament

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Scheme says what a tournament brings a person in a season, before its weight.
type Scheme string

const (
	// ByField gives 1, and 1 for each person placed below.
	ByField Scheme = "field"
	// ByTable gives what the season's table has for the place. A shared place gets the mean of those that it covers.
	ByTable Scheme = "table"
	// ByMatches gives √N / 3 for each match won to N points. The top eighth of the field also gets 0.6 · log₂ of the field:
	// in full for first place, times 0.7 for second, and then over one less than the place.
	ByMatches Scheme = "matches"
)

// Schemes lists them, the usual one first.
func Schemes() []Scheme { return []Scheme{ByField, ByTable, ByMatches} }

// Season adds up points over many tournaments. Its entries stand for people.
type Season struct {
	// Best is how many of each person's tournaments count, or 0 for all.
	Best int
	// Scheme is [ByField] if empty.
	Scheme Scheme
	// Table has the points of each place, from the first.
	Table []float64
	// Weights are in the order of the tournaments. One that has none weighs 1.
	Weights []float64
}

// SeasonStanding is a person's line in a season.
type SeasonStanding struct {
	Entry
	Place  int
	Points float64
	// Wins are first places, shared ones too, in all of the person's tournaments.
	Wins int
	// Results are in the order of the tournaments.
	Results []SeasonResult
}

// SeasonResult is what one tournament brought a person.
type SeasonResult struct {
	// Tournament is an index of those given.
	Tournament int
	// Field is how many people were placed, and Won how many matches this one is known to have won.
	Place, Field, Won int
	// Points are the sum of ForPlace and ForMatches, times Weight.
	Points, ForPlace, ForMatches, Weight float64
	// Counted says that it is among the person's best.
	Counted bool
}

// Standings ranks people by what they did in some tournaments, where a person who had several entries is listed for each.
// An unplayed entry earns nothing, and a place of 0 is none. Ties go to more wins, and are then shared.
func (s Season) Standings(tournaments [][]Standing) []SeasonStanding {
	lines := map[Entry]*SeasonStanding{}
	for i, placings := range tournaments {
		for entry, result := range s.results(i, placings) {
			if lines[entry] == nil {
				lines[entry] = &SeasonStanding{Entry: entry}
			}
			lines[entry].Results = append(lines[entry].Results, result)
		}
	}
	standings := make([]SeasonStanding, 0, len(lines))
	for _, line := range lines {
		s.addUp(line)
		standings = append(standings, *line)
	}
	slices.SortFunc(standings, func(a, b SeasonStanding) int { return cmp.Or(aheadInSeason(a, b), cmp.Compare(a.Entry, b.Entry)) })
	return Among(standings, func(Entry) bool { return true })
}

func aheadInSeason(a, b SeasonStanding) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), b.Wins-a.Wins)
}

// Among keeps the lines of some people, and places those among themselves. It reuses the slice.
func Among(standings []SeasonStanding, kept func(Entry) bool) []SeasonStanding {
	standings = slices.DeleteFunc(standings, func(s SeasonStanding) bool { return !kept(s.Entry) })
	for i := range standings {
		if standings[i].Place = i + 1; i > 0 && aheadInSeason(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

func (s Season) results(tournament int, placings []Standing) map[Entry]SeasonResult {
	best, results, weight := map[Entry]int{}, map[Entry]SeasonResult{}, 1.0
	if tournament < len(s.Weights) {
		weight = s.Weights[tournament]
	}
	for _, p := range placings {
		if p.Place > 0 {
			best[p.Entry] = min(cmp.Or(best[p.Entry], p.Place), p.Place)
		}
		r := results[p.Entry]
		for i := 0; s.Scheme == ByMatches && i < len(p.Won); i++ {
			r.Won, r.ForMatches = r.Won+1, r.ForMatches+math.Sqrt(float64(p.Won[i]))/3
		}
		if !p.Unplayed && p.Place+r.Won > 0 {
			results[p.Entry] = r
		}
	}
	places := slices.Sorted(maps.Values(best))
	for entry, r := range results {
		if r.Tournament, r.Place, r.Field, r.Weight = tournament, best[entry], len(places), weight; r.Place > 0 {
			r.ForPlace = s.forPlace(r.Place, places)
		}
		r.Points = weight * (r.ForPlace + r.ForMatches)
		results[entry] = r
	}
	return results
}

// forPlace takes the places of the whole field, in order.
func (s Season) forPlace(place int, places []int) (points float64) {
	above, _ := slices.BinarySearch(places, place)
	notBelow, _ := slices.BinarySearch(places, place+1)
	switch field := len(places); {
	case s.Scheme == ByTable:
		sharing := notBelow - above
		for _, p := range s.Table[min(place-1, len(s.Table)):min(place-1+sharing, len(s.Table))] {
			points += p
		}
		return points / float64(sharing)
	case s.Scheme != ByMatches:
		return float64(1 + field - notBelow)
	case place > (field+7)/8:
		return 0
	case place == 2:
		return 0.6 * math.Log2(float64(field)) * 0.7
	default:
		return 0.6 * math.Log2(float64(field)) / float64(max(place-1, 1))
	}
}

func (s Season) addUp(line *SeasonStanding) {
	slices.SortStableFunc(line.Results, func(a, b SeasonResult) int { return cmp.Compare(b.Points, a.Points) })
	for i := range line.Results {
		r := &line.Results[i]
		if r.Counted = s.Best == 0 || i < s.Best; r.Counted {
			line.Points += r.Points
		}
		if r.Place == 1 {
			line.Wins++
		}
	}
	const grain = 1e9 // so that sums which are equal on paper are a tie
	line.Points = math.Round(line.Points*grain) / grain
	slices.SortFunc(line.Results, func(a, b SeasonResult) int { return a.Tournament - b.Tournament })
}
