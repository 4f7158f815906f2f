package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"golang.org/x/text/encoding/charmap"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// finalOfTwo is a ready match to 3 between Anna, who has an account, and Борис Орлов.
func finalOfTwo(s *Site) (club *Club, anna *Client, match string) {
	club = s.Account("Owner").Club("ararat", "Борис Орлов")
	anna = club.Member("Anna", "member")
	cup := club.Cup(0, Object{"match_length": 3})
	for _, id := range club.Players {
		club.Do("POST "+cup+"/entries", Object{"player_id": id})
	}
	club.Do("POST "+cup+"/start", nil)
	return club, anna, "/matches/" + club.Ready(cup)[0].ID()
}

func TestATranscriptIsAResult(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, anna, match := finalOfTwo(s)
		file := lo.Must(charmap.Windows1251.NewEncoder().String(strings.Replace(Transcript("Орлов Борис", "queen64"), "8/4 6/4", "8/4 6/3", 1)))
		done := anna.Do("POST "+match+"/transcript", []byte(file))
		Equal(t, "winner", done.String("winner_id"), club.Players["Anna"])
		Equal(t, "the score sheet", done.List("games").Strings("kind"), []string{"drop", "mars"})
		Contains(t, done.String("warnings.0"), "Game 2, row 1", "illegal play")
		Equal(t, "players rated", len(club.Board()), 2)
		Equal(t, "the same again", anna.Do("POST "+match+"/transcript", []byte(file)).Text, done.Text)

		replay := s.Guest().Get(match + "/replay")
		Equal(t, "columns", replay.At("player_ids"), any([]any{club.Players["Борис Орлов"], club.Players["Anna"]}))
		Equal(t, "the first play", []any{replay.At("games.0.turns.0.play"), replay.At("games.0.turns.0.pips")}, []any{"24/13", []any{167.0, 156.0}})
		Equal(t, "legality", replay.List("games.1.turns").Strings("legality"), []string{"illegal", "", "", "", "unplayed"})

		// A download has the roster's names, and is the same transcript.
		club.Do("PATCH /players/"+club.Players["Anna"], Object{"name": "Anna: the best"})
		download := s.Guest().Do("GET "+match+"/transcript", nil)
		Contains(t, download.Text, "Борис Орлов : 1", "Anna the best : 0")
		Contains(t, download.Header.Get("Content-Disposition"), "attachment; filename=ararat-2026-03-05-")
		anna.Do("POST "+match+"/transcript", []byte(download.Text))
	})
}

func TestItAsksWhichColumnIsWho(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, anna, match := finalOfTwo(s)
		file := []byte(Transcript("white", "black"))
		Contains(t, anna.Refused(422, "which_column", "POST "+match+"/transcript", file).String("detail"), "left_id", "“white” 1–3 “black”")
		anna.Refused(422, "left_not_playing", "POST "+match+"/transcript?left_id=nobody", file)
		Equal(t, "winner", anna.Do("POST "+match+"/transcript?left_id="+club.Players["Anna"], file).String("winner_id"), club.Players["Борис Орлов"])
	})
}

func TestATranscriptThatDoesNotFitChangesNothing(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, anna, match := finalOfTwo(s)
		good := Transcript("Anna", "x")
		for code, file := range map[string]string{
			"transcript_length":     strings.Replace(good, "3 point", "4 point", 1),
			"transcript_unfinished": strings.Split(good, " Game 2")[0],
			"transcript_variant":    "3 point match\nGame 1\nAnna : 0   x : 0\n1) 55: 24/4   64: 24/14\n   Wins 3 points",
			"transcript_money":      strings.Replace(good, "3 point", "0 point", 1),
			"transcript_guessed":    strings.Replace(good, "  3) 61: ????                     ", "", 1),
			"row":                   "Dear director, I won.",
		} {
			anna.Refused(422, code, "POST "+match+"/transcript", []byte(file))
		}
		anna.Refused(413, "too_large", "POST "+match+"/transcript", make([]byte, 3<<20))
		anna.Refused(422, "transcript_and_score", "POST "+match+"/result", Object{"transcript": good, "walkover": true})
		Equal(t, "state", club.Get(match).String("state"), "ready")
		club.Refused(404, "no_transcript", "GET "+match+"/replay", nil)
	})
}

func TestATranscriptFollowsItsResult(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, anna, match := finalOfTwo(s)
		won := Object{"winner_id": club.Players["Anna"]}
		anna.Do("POST "+match+"/result", won)
		before := club.Board()
		has := func() any { return club.Get(match).At("has_transcript") }

		anna.Refused(409, "transcript_disagrees", "POST "+match+"/transcript", []byte(Transcript("Anna", "x")))
		file := Transcript("white", "black") // who won says which column is hers
		Equal(t, "the score filled in", len(anna.Do("POST "+match+"/transcript", []byte(file)).List("games")), 2)
		Equal(t, "ratings", club.Board(), before)
		anna.Refused(409, "other_transcript", "POST "+match+"/transcript", []byte(strings.Replace(file, "24/18 18/13", "13/7 13/8", 1)))

		club.Do("PUT "+match+"/result", Object{"winner_id": club.Players["Anna"], "loser_score": 1, "played_at": "2026-03-01"})
		Equal(t, "after a correction that agrees", has(), true)
		club.Do("PUT "+match+"/result", Object{"winner_id": club.Players["Борис Орлов"]})
		Equal(t, "after one that does not", has(), false)

		Equal(t, "corrected by a transcript", club.Do("PUT "+match+"/transcript", []byte(Transcript("x", "Anna"))).At("winner_id"), won["winner_id"])
		club.Do("DELETE "+match+"/result", nil)
		club.Refused(404, "no_transcript", "GET "+match+"/transcript", nil)
	})
}

func TestTheMatchsOwnRulesJudgeItsTranscript(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B")
		result := Object{"transcript": `; [Rules "standard"]` + "\n" + Transcript("A", "B")}
		replay := club.Get(club.Play("A", "B", Object{"length": 3, "rules": Object{"preset": "classic"}, "result": result}) + "/replay")
		Equal(t, "rules", replay.String("rules.preset"), "classic")
		Contains(t, replay.String("warnings.0"), "may not turn the cube")
	})
}

func TestAFriendlyBegunAtAScore(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B")
		file := strings.NewReplacer("3 point", "5 point", "B : 0", "B : 1").Replace(Transcript("A", "B"))
		done := club.Get(club.Play("A", "B", Object{"result": Object{"transcript": file}}))
		Equal(t, "the score, with no sheet", []any{done.List("sides").Ints("score"), done.At("games"), done.At("has_transcript")}, []any{[]int{1, 5}, nil, true})
	})
}

// The site's own check, which ends every test, holds the stored places against the standings.
func TestATranscriptsScoreCountsForThePlaces(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.StartedCup(3, Object{"format": "round-robin", "match_length": 3, "tie_breaks": []string{"point-difference"}})
		matches, beats := club.Ready(cup), map[string]string{"P1": "P2", "P2": "P3", "P3": "P1"}
		var last, file string
		for i, match := range matches {
			names := match.List("sides").Strings("name")
			side := slices.IndexFunc(names, func(name string) bool { return slices.Contains(names, beats[name]) })
			result := WonBy(match, side)
			if i < 2 {
				result["loser_score"] = 2 * i
			}
			club.Do("POST "+ResultOf(match), result)
			last, file = ResultOf(match), Transcript(names[1-side], names[side])
		}
		before := club.Items(cup + "/standings").Ints("place")
		club.Do("POST "+last, Object{"transcript": file})
		if after := club.Items(cup + "/standings").Ints("place"); slices.Equal(before, after) {
			t.Errorf("the places are still %v", after)
		}
	})
}

func TestATranscriptOfAForfeitOrOfAnotherVariation(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Boris")
		const forfeit = " 3 point match\n\n Game 1\n Anna : 0                     Boris : 0\n                              Wins 3 points and the match\n"
		match := club.Get(club.Play("Anna", "Boris", Object{"length": 3, "result": Object{"transcript": forfeit}}))
		Equal(t, "a forfeit", []any{match.At("winner_id"), match.At("outcome"), len(club.Board())}, []any{club.Players["Boris"], "walkover", 0})
		played := club.Play("Boris", "Anna", Object{"length": 3})
		club.Refused(409, "walkover_disagrees", "POST "+played+"/transcript", []byte(forfeit))

		nack := club.Friendly("Anna", "Boris", Object{"length": 3, "result": Object{"transcript": "; [Variation \"Nackgammon\"]\n" + Transcript("Anna", "Boris")}})
		Contains(t, club.Refused(422, "row", "POST "+club.Path+"/matches", nack).Text, "Nackgammon")
	})
}

func TestAReviewGoesWithItsTranscript(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, anna, match := finalOfTwo(s)
		file := Transcript("Anna", "Борис Орлов")
		anna.Do("POST "+match+"/transcript", []byte(file))
		anna.Do("POST "+match+"/review", nil)
		s.Wait(0)
		turns := anna.Get(match + "/review").List("turns")
		Equal(t, "a drop is weighed", slices.Contains(turns.Strings("cube.made"), "drop"), true)

		club.Do("PUT "+match+"/transcript", []byte(strings.Replace(file, "8/4 6/4", "13/9 13/11", 1)))
		Equal(t, "after a correction", anna.Get(match+"/review").String("state"), "unasked")
		anna.Do("POST "+match+"/review", nil)
		club.Do("DELETE "+match+"/transcript", nil)
		s.Wait(0)
		anna.Refused(404, "no_transcript", "GET "+match+"/review", nil)
		Equal(t, "jobs that failed", s.Admin().Get("/work").Number("jobs.failed"), 0)
	})
}
