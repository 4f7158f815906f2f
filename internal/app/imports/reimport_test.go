package imports_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

const (
	resultsHeader = "date,winner,loser,length\n"
	january       = resultsHeader + "2026-01-05,Anna,Boris,5\n2026-01-05,Anna,Boris,5\n2026-01-12,Carl,Anna,7\n2026-01-19,Boris,Dina,5\n"
	february      = january + "2026-02-02,Dina,Anna,5\n2026-02-09,Anna,Carl,3\n"
)

func load(club *Club, table, query string) Reply {
	return club.Do("POST "+club.Path+"/imports/results?"+query, []byte(table))
}

// idsOf has the club's players by their present names.
func idsOf(club *Club) map[string]string {
	ids := map[string]string{}
	for _, p := range club.Items(club.Path + "/players?limit=1000") {
		ids[p.String("name")] = p.ID()
	}
	return ids
}

func matchOn(club *Club, day string) JSON {
	all := club.Items(club.Path + "/matches?limit=1000")
	return all[slices.IndexFunc(all, func(m JSON) bool { return strings.HasPrefix(m.String("played_at"), day) })]
}

func flip(club *Club, match JSON) {
	club.Do("PUT "+ResultOf(match), WonBy(match, slices.IndexFunc(match.List("sides"), func(side JSON) bool { return side.At("player_id") != match.At("winner_id") })))
}

// Each is something that a director does between two imports.
var meddling = map[string]func(*Club){
	"nothing":    func(*Club) {},
	"a rename":   func(c *Club) { c.Do("PATCH /players/"+idsOf(c)["Anna"], Object{"name": "Anna Sokolova"}) },
	"an erasure": func(c *Club) { c.Do("POST /players/"+idsOf(c)["Anna"]+"/erase", nil) },
	"a merge of two who have met": func(c *Club) {
		c.Do("POST /players/"+idsOf(c)["Boris"]+"/merges", Object{"player_id": idsOf(c)["Anna"], "partial": true})
	},
	"a merge that is undone": func(c *Club) {
		c.Do("DELETE /merges/"+c.Do("POST /players/"+idsOf(c)["Carl"]+"/merges", Object{"player_id": idsOf(c)["Dina"]}).ID(), nil)
	},
	"a correction":      func(c *Club) { flip(c, matchOn(c, "2026-01-12")) },
	"a deletion":        func(c *Club) { c.Do("DELETE "+ResultOf(matchOn(c, "2026-01-19")), nil) },
	"another time zone": func(c *Club) { c.Do("PATCH "+c.Path, Object{"time_zone": "America/Los_Angeles"}) },
}

func TestNextMonthsTableAddsOnlyWhatIsNew(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		admin, n := s.Admin(), 0
		for name, meddle := range meddling {
			n++
			club := admin.Club(fmt.Sprint("club-", n))
			load(club, january, "")
			meddle(club)
			club.Refused(409, "imported_before", "POST "+club.Path+"/imports/results", []byte(january))
			made := load(club, february, "")
			Equal(t, "after "+name, []any{made.At("rows"), len(made.List("overlap")), made.List("new_players"), made.List("changes")}, []any{2.0, 4, List(nil), List(nil)})
		}
	})
}

func TestAnErasedNameIsKeptOnlyAsAHash(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		load(club, january, "")
		meddling["an erasure"](club)
		load(club, february, "")
		Equal(t, "the name is somewhere", strings.Contains(fmt.Sprint(s.Dump()), "Anna"), false)
	})
}

func TestAChangedRowIsAChangeAndNoSecondMatch(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		admin, n := s.Admin(), 0
		for _, row := range []string{"2026-01-12,Anna,Carl,7", "2026-01-12,Carl,Anna,9", "2026-01-03,Carl,Anna,7", "2026-01-12,Karl,Anna,7", "2026-01-12,Carl,Dina,7", "2026-01-13,Carl,Anna,9", "2026-01-13,Anna,Carl,9", "2026-01-12,Carl,Dina,9"} {
			n++
			club, clean := admin.Club(fmt.Sprint("club-", n)), admin.Club(fmt.Sprint("clean-", n))
			edited := strings.Replace(february, "2026-01-12,Carl,Anna,7", row, 1)
			load(club, january, "")
			made := load(club, edited, "")
			Equal(t, row, []any{made.At("rows"), made.List("changes").Ints("line"), made.String("changes.0.was.winner")}, []any{2.0, []int{4}, "Carl"})
			again := load(club, edited, "")
			Equal(t, "listed again", []any{again.Status, again.At("id"), len(again.List("changes"))}, []any{200, nil, 1})

			Equal(t, "accepted", load(club, edited, "accept_changes=true").At("accepted"), 1.0)
			load(clean, edited, "")
			Equal(t, "ratings with "+row, club.Board(), clean.Board())
			club.Refused(409, "imported_before", "POST "+club.Path+"/imports/results", []byte(edited))
		}
	})
}

func TestAnotherTableIsNeitherKnownNorChanged(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		load(club, january, "")
		for table, rows := range map[string]float64{
			strings.ReplaceAll(january, "2026", "2025"): 4, resultsHeader + "2026-01-12,Anna,Carl,3\n2026-01-12,Anna,Dina,7": 2,
		} {
			made := load(club, table, "")
			Equal(t, table, []any{made.At("rows"), made.List("changes")}, []any{rows, List(nil)})
		}
		Equal(t, "a third match of one day", load(club, january+"2026-01-05,Anna,Boris,5", "").At("rows"), 1.0)
		Equal(t, "a rematch, on the director's word", load(club, resultsHeader+"2026-01-19,Boris,Dina,5", "skip_overlap=false").At("rows"), 1.0)
	})
}

func TestAMatchEnteredByHandIsNotImportedAgain(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Carl")
		match := club.Play("Carl", "Anna", Object{"length": 7, "played_at": "2026-01-12T20:00"})
		Equal(t, "new rows", load(club, january, "").At("rows"), 3.0)
		club.Do("DELETE "+match+"/result", nil)
		Equal(t, "once it has been deleted", load(club, february, "").At("rows"), 2.0)
	})
}

func TestRowsThatLeftNoFingerprintsAreRecognisedOrAskedAbout(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		admin, n := s.Admin(), 0
		for name, doubtful := range map[string][]int{"nothing": nil, "a rename": {2, 3, 4}, "an erasure": {2, 3, 4}, "a correction": {4}, "a deletion": {5}} {
			n++
			club := admin.Club(fmt.Sprint("club-", n))
			made := load(club, january, "").ID()
			meddling[name](club)
			s.Exec("DELETE FROM source_parts; DELETE FROM source_names; UPDATE imports SET digest = 'old' WHERE id = '" + made + "'")
			// The rows that are added are later than that import, and so cannot be ones that were deleted from it.
			s.Clock.Advance(72 * time.Hour)
			grown := january + s.Clock.Now().Format(time.DateOnly) + ",Dina,Anna,5\n"

			Equal(t, "doubtful after "+name, load(club, grown, "preview=true").List("doubtful"), numbers(doubtful))
			if doubtful != nil {
				club.Refused(422, "import_doubtful", "POST "+club.Path+"/imports/results", []byte(grown))
			}
			stored := load(club, grown, "known_lines=2-5")
			Equal(t, "stored after "+name, []any{stored.At("rows"), stored.List("new_players")}, []any{1.0, List(nil)})
			club.Refused(409, "imported_before", "POST "+club.Path+"/imports/results", []byte(grown))
		}
	})
}

func numbers(all []int) (list List) {
	for _, n := range all {
		list = append(list, JSON{Value: float64(n)})
	}
	return list
}

func TestAChoiceOfColumnsIsRememberedForItsHeader(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, other := s.Account("Owner").Club("ararat"), s.Admin().Club("sevan")
		const table = "Tarih;Kaybeden;Kazanan\n05.01.2026;Boris;Anna\n"
		load(club, table, "columns=date:A,loser:B,winner:C&length=5")
		made := load(club, "Mart\n"+table+"12.01.2026;Anna;Carl\n", "")
		Equal(t, "the next table", []any{made.At("rows"), made.At("remembered"), made.At("choice"), made.At("header")}, []any{1.0, true, "date:A,loser:B,winner:C", 2.0})
		other.Refused(422, "import_no_column", "POST "+other.Path+"/imports/results", []byte(table))
	})
}

// season is a table that grows, with what has been done to its club.
type season struct {
	*Club
	random *rand.Rand
	// rows have a winner and a loser, and each its own day.
	rows             [][2]int
	ids              map[int]string
	merges           []seasonMerge
	flipped, deleted map[int]bool
	erased           map[int]bool
}

type seasonMerge struct {
	id         string
	from, into int
	partial    bool
}

const seasonPlayers = 9

func seasonDay(row int) string {
	return time.Date(2025, 1, 1+row, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func (s *season) table() string {
	table := resultsHeader
	for i, row := range s.rows {
		table += fmt.Sprintf("%s,P%d,P%d,%d\n", seasonDay(i), row[0], row[1], 1+2*(i%4))
	}
	return table
}

// playable leaves out a match between two who have been made one player.
func (s *season) playable(pair [2]int) bool {
	for _, m := range s.merges {
		if side := slices.Index(pair[:], m.from); side >= 0 && (!m.partial || pair[1-side] != m.into) {
			pair[side] = m.into
		}
	}
	return pair[0] != pair[1]
}

func (s *season) grow() {
	for added := 0; added < 5; {
		if pair := [2]int(s.random.Perm(seasonPlayers)); s.playable(pair) {
			s.rows, added = append(s.rows, pair), added+1
		}
	}
	load(s.Club, s.table(), "accept_changes=true")
	for name, id := range idsOf(s.Club) {
		if n, err := strconv.Atoi(strings.TrimPrefix(name, "P")); err == nil && s.ids[n] == "" {
			s.ids[n] = id
		}
	}
}

func (s *season) meddle() {
	pair, row := s.random.Perm(seasonPlayers), s.random.IntN(len(s.rows))
	free := func(p int) bool {
		return s.ids[p] != "" && !s.erased[p] && !slices.ContainsFunc(s.merges, func(m seasonMerge) bool { return m.from == p })
	}
	switch touched := s.flipped[row] || s.deleted[row]; s.random.IntN(8) {
	case 0:
		if free(pair[0]) {
			s.Do("PATCH /players/"+s.ids[pair[0]], Object{"name": fmt.Sprint("Renamed ", s.random.Int())})
		}
	case 1, 2:
		if free(pair[0]) && free(pair[1]) && len(s.merges) < 3 {
			m := s.Do("POST /players/"+s.ids[pair[1]]+"/merges", Object{"player_id": s.ids[pair[0]], "partial": true})
			s.merges = append(s.merges, seasonMerge{m.ID(), pair[0], pair[1], s.Send("GET /players/"+s.ids[pair[0]], nil).ID() == s.ids[pair[0]]})
		}
	case 3:
		if last := len(s.merges) - 1; last >= 0 && !s.erased[s.merges[last].into] {
			s.Do("DELETE /merges/"+s.merges[last].id, nil)
			s.merges = s.merges[:last]
		}
	case 4:
		if free(pair[0]) && len(s.erased) < 2 {
			s.Do("POST /players/"+s.ids[pair[0]]+"/erase", nil)
			s.erased[pair[0]] = true
		}
	case 5:
		if s.flipped[row] = s.flipped[row] || !touched; !touched {
			flip(s.Club, matchOn(s.Club, seasonDay(row)))
		}
	case 6:
		if s.deleted[row] = s.deleted[row] || !touched; !touched {
			s.Do("DELETE "+ResultOf(matchOn(s.Club, seasonDay(row))), nil)
		}
	case 7:
		if !touched {
			s.rows[row] = [2]int{s.rows[row][1], s.rows[row][0]}
			s.grow()
		}
	}
}

func ratingsOf(club *Club) (all []float64) {
	for _, line := range club.Items(club.Path + "/leaderboard?limit=1000") {
		all = append(all, math.Round(line.Number("rating")*1e6), line.Number("experience"))
	}
	return all
}

func TestAGrowingTableAlwaysGivesTheRatingsOfOneCleanImport(t *testing.T) {
	EachSite(t, func(t *testing.T, site *Site) {
		admin := site.Admin()
		for seed := range uint64(6) {
			s := &season{
				Club: admin.Club(fmt.Sprint("club-", seed)), random: rand.New(rand.NewPCG(17, seed)),
				ids: map[int]string{}, flipped: map[int]bool{}, deleted: map[int]bool{}, erased: map[int]bool{},
			}
			for month := range 6 {
				s.grow()
				for range 3 {
					s.meddle()
				}
				clean := admin.Club(fmt.Sprint("clean-", seed, "-", month))
				load(clean, s.table(), "")
				for row := range s.rows {
					if s.flipped[row] {
						flip(clean, matchOn(clean, seasonDay(row)))
					} else if s.deleted[row] {
						clean.Do("DELETE "+ResultOf(matchOn(clean, seasonDay(row))), nil)
					}
				}
				ids := idsOf(clean)
				for _, m := range s.merges {
					clean.Do("POST /players/"+ids[fmt.Sprint("P", m.into)]+"/merges", Object{"player_id": ids[fmt.Sprint("P", m.from)], "partial": true})
				}
				Equal(t, fmt.Sprint("seed ", seed, ", month ", month), ratingsOf(s.Club), ratingsOf(clean))
			}
		}
	})
}

func TestPlayersWhoseNamesCompareAsEqualStayApartAndAreOffered(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "José", "Jose", "Boris")
		Equal(t, "offered", club.Items(club.Path + "/namesakes")[0].At("names"), any([]any{"José", "Jose"}))
		load(club, resultsHeader+"2026-01-05,Jose,Boris,5", "")
		Equal(t, "the one who is spelt so", matchOn(club, "2026-01-05").String("winner_id"), club.Players["Jose"])
	})
}
