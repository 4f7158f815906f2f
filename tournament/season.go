package tournament

import (
	"cmp"
	"maps"
	"slices"
)

// Season adds up points over many tournaments. Its entries stand for people.
type Season struct {
	// Best is how many of each person's tournaments count, or 0 for all.
	Best int
}

// SeasonStanding is a person's line in a season.
type SeasonStanding struct {
	Entry
	Place, Points int
	// Wins are first places, shared ones too, in all of the person's tournaments.
	Wins int
	// Results are in the order of the tournaments.
	Results []SeasonResult
}

// SeasonResult is what one tournament brought a person.
type SeasonResult struct {
	// Tournament is an index of those given.
	Tournament    int
	Place, Points int
	// Counted says that it is among the person's best.
	Counted bool
}

// Standings ranks people by their final places in some tournaments, where a person who had
// several entries is listed for each. In a tournament a person earns 1, and 1 for each person
// placed below, but an unplayed entry earns nothing. Ties go to more wins, and are then shared.
func (s Season) Standings(tournaments [][]Standing) []SeasonStanding {
	lines := map[Entry]*SeasonStanding{}
	for i, placings := range tournaments {
		best, played := map[Entry]int{}, map[Entry]bool{}
		for _, p := range placings {
			best[p.Entry] = min(cmp.Or(best[p.Entry], p.Place), p.Place)
			played[p.Entry] = played[p.Entry] || !p.Unplayed
		}
		places := slices.Sorted(maps.Values(best))
		for entry, place := range best {
			if !played[entry] {
				continue
			}
			if lines[entry] == nil {
				lines[entry] = &SeasonStanding{Entry: entry}
			}
			notBelow, _ := slices.BinarySearch(places, place+1)
			lines[entry].Results = append(lines[entry].Results, SeasonResult{Tournament: i, Place: place, Points: 1 + len(places) - notBelow})
		}
	}
	standings := make([]SeasonStanding, 0, len(lines))
	for _, line := range lines {
		s.addUp(line)
		standings = append(standings, *line)
	}
	ahead := func(a, b SeasonStanding) int { return cmp.Or(b.Points-a.Points, b.Wins-a.Wins) }
	slices.SortFunc(standings, func(a, b SeasonStanding) int { return cmp.Or(ahead(a, b), cmp.Compare(a.Entry, b.Entry)) })
	for i := range standings {
		if standings[i].Place = i + 1; i > 0 && ahead(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

func (s Season) addUp(line *SeasonStanding) {
	slices.SortStableFunc(line.Results, func(a, b SeasonResult) int { return b.Points - a.Points })
	for i := range line.Results {
		r := &line.Results[i]
		if r.Counted = s.Best == 0 || i < s.Best; r.Counted {
			line.Points += r.Points
		}
		if r.Place == 1 {
			line.Wins++
		}
	}
	slices.SortFunc(line.Results, func(a, b SeasonResult) int { return a.Tournament - b.Tournament })
}
