package imports_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// eachClub gives a test as many new clubs as it asks for.
func eachClub(t *testing.T, test func(t *testing.T, newClub func() *Club)) {
	EachSite(t, func(t *testing.T, s *Site) {
		admin, n := s.Admin(), 0
		test(t, func() *Club { n++; return admin.Club(fmt.Sprint("club-", n)) })
	})
}

func daysOf(club *Club) (days []string) {
	for _, m := range club.Items(club.Path + "/matches?limit=1000") {
		days = append(days, m.String("played_at")[:10])
	}
	slices.Sort(days)
	return days
}

func namesOf(club *Club) []string {
	return lo.Without(slices.Sorted(maps.Keys(idsOf(club))), "Admin")
}

func TestATableGivenAnotherDateIsAskedAbout(t *testing.T) {
	const (
		undated  = "Winner,Loser,Length\nAnna,Boris,5\nCarl,Dina,5\n"
		yearless = resultsHeader + "01.03,Anna,Boris,5\n01.03,Carl,Dina,5\n"
		cross    = "Name,1,2,3\nAnna,,5:1,5:2\nBoris,1:5,,%s\nCarl,2:5,%s,"
	)
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		for _, c := range []struct{ first, with, grown, then, old, added string }{
			{undated, "date=2025-03-01", undated + "Anna,Dina,5", "date=2025-03-08", "2025-03-01", "2025-03-08"},
			{fmt.Sprintf(cross, "", ""), "date=2025-03-01", fmt.Sprintf(cross, "5:0", "0:5"), "date=2025-03-08", "2025-03-01", "2025-03-08"},
			{yearless, "year=2024", yearless + "08.03,Anna,Dina,5", "year=2025", "2024-03-01", "2025-03-08"},
		} {
			for answer, rows := range map[string]int{"all": 1, "none": 3} {
				club := newClub()
				load(club, c.first, c.with)
				club.Refused(422, "import_doubtful", "POST "+club.Path+"/imports/results?"+c.then, []byte(c.grown))
				load(club, c.grown, c.then+"&known_lines="+answer)
				days := daysOf(club)
				Equal(t, c.grown+answer, []any{len(days), days[1], days[len(days)-1]}, []any{2 + rows, c.old, c.added})
			}
		}

		club := newClub()
		load(club, undated+"Anna,Carl,5", "date=2025-03-01")
		Equal(t, "another evening with one pairing again", load(club, "Winner,Loser,Length\nAnna,Boris,5\nDina,Carl,5", "date=2025-03-08").At("rows"), 2.0)

		club = newClub()
		load(club, undated, "date=2025-03-01")
		made := load(club, strings.Replace(undated, "Dina,5", "Dina Kim,7", 1), "date=2025-03-08&known_lines=all&accept_changes=true")
		Equal(t, "a row that has changed as well", []any{made.At("accepted"), daysOf(club)}, []any{1.0, []string{"2025-03-01", "2025-03-01"}})
	})
}

func TestANameThatIsMendedInTheTableRenamesItsPlayer(t *testing.T) {
	const opening = "Name,Rating\n%s,1800"
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		for _, c := range []struct{ table, anna, boris string }{
			{resultsHeader + "2026-01-05,Anna,Boris,5\n", "Anna Petrova", "Boris Orlov"},
			{resultsHeader + "2026-01-05,Anna,Boris,5\n", "Anna", "Boris Orlov"},
			{january, "Petrova", "Orlov"},
			{january, "Anna Petrova", "Boris Orlov"},
		} {
			club, clean := newClub(), newClub()
			club.Do("POST "+club.Path+"/imports/ratings", fmt.Appendf(nil, opening, "Boris"))
			load(club, c.table+"2026-01-26,Egor,Fay,5", "")
			boris, before := idsOf(club)["Boris"], namesOf(club)
			edited := strings.NewReplacer("Anna", c.anna, "Boris", c.boris).Replace(c.table + "2026-01-26,Egor,Fay,5\n2026-02-01,Egor,Fay,3\n2026-02-02,Boris,Egor,7\n2026-02-02,Fay,Egor,7")

			made := load(club, edited, "")
			Equal(t, "not yet accepted: "+edited, []any{made.At("rows"), made.String("changes.0.now.loser"), namesOf(club)}, []any{1.0, c.boris, before})
			Contains(t, fmt.Sprint(made.At("warnings")), "“Boris” has left the table", "left out until the changes are accepted")

			load(club, edited, "accept_changes=true")
			clean.Do("POST "+clean.Path+"/imports/ratings", fmt.Appendf(nil, opening, c.boris))
			load(clean, edited, "")
			Equal(t, "accepted: "+edited, []any{idsOf(club)[c.boris], namesOf(club), ratingsOf(club)}, []any{boris, namesOf(clean), ratingsOf(clean)})
			club.Refused(409, "imported_before", "POST "+club.Path+"/imports/results", []byte(edited))
		}

		club := newClub()
		load(club, resultsHeader+"2026-01-05,Anna,Boris,5", "")
		load(club, resultsHeader+"2026-01-05,Anna Petrova,Boris Orlov,5", "accept_changes=true")
		Equal(t, "a table of one row", []any{namesOf(club), len(daysOf(club))}, []any{[]string{"Anna Petrova", "Boris Orlov"}, 1})
		Equal(t, "another group on that day", load(club, resultsHeader+"2026-01-05,Carl,Dina,5", "").At("rows"), 1.0)

		club = newClub()
		load(club, january, "")
		meddling["a correction"](club)
		meddling["a deletion"](club)
		before := ratingsOf(club)
		load(club, strings.NewReplacer("Carl", "Carl Berg", "Boris", "Boris Orlov").Replace(january), "accept_changes=true")
		Equal(t, "corrections and deletions stay", []any{ratingsOf(club), namesOf(club)}, []any{before, []string{"Anna", "Boris Orlov", "Carl Berg", "Dina"}})

		club = newClub()
		load(club, january, "")
		load(club, strings.Replace(january, "Dina", "Egor", 1), "accept_changes=true")
		Equal(t, "somebody else played one match", namesOf(club), []string{"Anna", "Boris", "Carl", "Dina", "Egor"})

		club = newClub()
		load(club, january, "")
		meddling["an erasure"](club)
		load(club, strings.ReplaceAll(january, "Anna", "Anna Petrova"), "accept_changes=true")
		Equal(t, "an erased player", []any{strings.Contains(fmt.Sprint(namesOf(club)), "Anna"), len(daysOf(club))}, []any{false, 4})
	})
}

func TestAChangedRowDoesNotBringBackADeletedResult(t *testing.T) {
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		edited := strings.Replace(january, "Boris,Dina,5", "Boris,Dina,7", 1)
		for option, matches := range map[string]int{"": 3, "accept_changes=true": 3, "changes_are_new=true": 4} {
			club := newClub()
			load(club, january, "")
			meddling["a deletion"](club)
			seen := load(club, edited, "preview=true")
			Equal(t, "the change", []any{seen.At("changes.0.was.length"), seen.At("changes.0.now.length")}, []any{5.0, 7.0})
			Contains(t, seen.String("warnings.0"), "deleted here")
			load(club, edited, option)
			Equal(t, "matches with "+option, len(daysOf(club)), matches)
		}
		club := newClub()
		load(club, january, "")
		meddling["a deletion"](club)
		Equal(t, "a rematch of one deleted in both", load(club, strings.Replace(january, "2026-01-19", "2026-02-19", 1), "").At("rows"), 1.0)
	})
}

func TestAnEveningWhoseDatesAreMendedIsAChange(t *testing.T) {
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		const dated = resultsHeader + "2025-02-10,Anna,Boris,5\n2025-02-17,Carl,Dina,5\n2025-02-24,Anna,Dina,5"
		club := newClub()
		load(club, "Winner,Loser,Length\nAnna,Boris,5\nCarl,Dina,5", "date=2025-03-01")
		Equal(t, "changes", load(club, dated, "").List("changes").Ints("line"), []int{2, 3})
		load(club, dated, "accept_changes=true")
		Equal(t, "days", daysOf(club), []string{"2025-02-10", "2025-02-17", "2025-02-24"})
	})
}

// dailyMatches has a match a day among five players, each row beginning with a prefix for its day.
func dailyMatches(rows int, prefix func(day int) string) (table string) {
	names, random := []string{"Anna", "Boris", "Carl", "Dina", "Egor"}, rand.New(rand.NewPCG(1, 2))
	for day := range rows {
		pair := random.Perm(len(names))
		table += prefix(day) + names[pair[0]] + "," + names[pair[1]] + ",5\n"
	}
	return table
}

func TestATableWithEveryDateChangedIsNotStoredAgain(t *testing.T) {
	of := func(year, rows int) string {
		return resultsHeader + dailyMatches(rows, func(day int) string { return time.Date(year, 1, 1+day, 0, 0, 0, 0, time.UTC).Format("2006-01-02,") })
	}
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		club := newClub()
		load(club, of(2021, 20), "")
		load(club, of(2021, 24), "")
		made := load(club, of(2025, 26), "")
		Equal(t, "rows and changes", []any{made.At("rows"), len(made.List("changes"))}, []any{2.0, 24})
		load(club, of(2025, 26), "accept_changes=true")
		Equal(t, "matches and the first day", []any{len(daysOf(club)), daysOf(club)[0]}, []any{26, "2025-01-01"})

		rows := strings.SplitAfter(dailyMatches(26, func(int) string { return "2024-05-05," }), "\n")
		slices.Reverse(rows)
		Equal(t, "the same winners in another order", load(club, resultsHeader+strings.Join(rows, ""), "").At("rows"), 26.0)
	})
}

func TestALongTableWithNoDatesGrowsWithNoQuestion(t *testing.T) {
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		club := newClub()
		for month, rows := range []int{20, 23, 30} {
			load(club, "Winner,Loser,Length\n"+dailyMatches(rows, func(int) string { return "" }), fmt.Sprintf("date=2025-0%d-01", month+1))
		}
		Equal(t, "matches by day", lo.CountValues(daysOf(club)), map[string]int{"2025-01-01": 20, "2025-02-01": 3, "2025-03-01": 7})
	})
}

func TestAnotherOrderOfDatesIsAChange(t *testing.T) {
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		const first = resultsHeader + "03/04/2025,Anna,Boris,5\n"
		club, grown := newClub(), first+"25/04/2025,Anna,Boris,5"
		load(club, first, "date_order=mdy")
		Contains(t, fmt.Sprint(club.Send("POST "+club.Path+"/imports/results", []byte(grown)).Value), "does not fit mdy", "remembered", "date_order=dmy")
		Equal(t, "changes", load(club, grown, "date_order=dmy").List("changes").Ints("line"), []int{2})
		load(club, grown, "accept_changes=true")
		Equal(t, "days", daysOf(club), []string{"2025-04-03", "2025-04-25"})
	})
}

func TestTheColumnsOfATableWithNoHeaderAreRemembered(t *testing.T) {
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		const table = "05.01.2026;Boris;Anna;5\n"
		club := newClub()
		load(club, table, "columns=date:A,loser:B,winner:C,length:D")
		made := load(club, table+"12.01.2026;Anna;Carl;7", "")
		Equal(t, "the next table", []any{made.At("rows"), made.List("changes"), made.At("choice")}, []any{1.0, List(nil), "date:A,loser:B,winner:C,length:D"})
		Contains(t, made.String("warnings.0"), "has no header, and is read as the club's last one")
		club.Refused(422, "import_no_header", "POST "+club.Path+"/imports/results", []byte("5;Anna;Boris;19.01.2026"))
	})
}

func TestAChangedRowLeavesAResultEnteredByHand(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Carl")
		match := club.Play("Carl", "Anna", Object{"length": 7, "played_at": "2026-01-12T20:00"})
		load(club, january, "")
		made := load(club, strings.Replace(january, "Carl,Anna,7", "Carl,Anna,9", 1), "accept_changes=true")
		Contains(t, made.String("warnings.0"), "entered by hand")
		Equal(t, "changes, length and matches", []any{len(made.List("changes")), club.Get(match).At("length"), len(daysOf(club))}, []any{1, 7.0, 4})
	})
}

func TestASmallClubsNextTableIsNotMistakenForItsLast(t *testing.T) {
	const march = resultsHeader + "2025-03-01,Ann,Bob,5\n2025-03-01,Cy,Dan,5\n2025-03-08,Ann,Cy,5\n2025-03-08,Bob,Dan,5\n2025-03-15,Dan,Ann,5\n2025-03-15,Bob,Cy,5\n"
	inFull := strings.NewReplacer("Ann", "Ann Lee", "Bob", "Robert Fox", "Cy", "Cyril Po", "Dan", "Daniel Ko").Replace
	eachClub(t, func(t *testing.T, newClub func() *Club) {
		for name, next := range map[string]string{
			"only the last row kept": resultsHeader + "2025-03-15,Bob,Cy,5\n2025-04-01,Ann,Dan,5\n",
			"every name in full":     inFull(march + "2025-04-01,Ann,Dan,5\n"),
		} {
			club := newClub()
			load(club, march, "")
			load(club, next, "accept_changes=true")
			Equal(t, name, daysOf(club)[4:], []string{"2025-03-15", "2025-03-15", "2025-04-01"})
		}
	})
}
