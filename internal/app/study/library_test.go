package study_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

const library = "/me/library/matches"

// zipOf takes names and contents by turns.
func zipOf(files ...string) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, file := range lo.Chunk(files, 2) {
		lo.Must(lo.Must(w.Create(file[0])).Write([]byte(file[1])))
	}
	lo.Must0(w.Close())
	return packed.Bytes()
}

func TestABatchKeepsWhatItCanAndEachMatchOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		anna := s.Account("Anna")
		batch := zipOf(
			"2026/a.mat", Blundered("anna", "Boris"), "2026/", "", "__MACOSX/._a.mat", "junk", "again.txt", Blundered("A. K.", "B"),
			"\xac\xa0\xe2\xe7.mat", "not a match", "huge.mat", strings.Repeat(" ", 3<<20), "kayles.mat", Kayles, "b.mat", Transcript("Carl", "Anna"),
		)
		files := anna.Do("POST "+library, batch).List("files")
		Equal(t, "files", files.Strings("file"), []string{"a.mat", "again.txt", "матч.mat", "huge.mat", "kayles.mat", "b.mat"})
		Equal(t, "outcomes", files.Strings("outcome"), []string{"added", "known", "refused", "refused", "refused", "added"})
		Equal(t, "causes", files[3:5].Strings("code"), []string{"unpacks_too_large", "review_needs_board"})
		Equal(t, "the second time", anna.Do("POST "+library, batch).String("files.0.outcome"), "known")
		Equal(t, "a ZIP cut short", anna.Do("POST "+library+"?name=x.zip", batch[:200]).String("files.0.code"), "zip_damaged")
		anna.Refused(422, "too_many_files", "POST "+library, zipOf(lo.Times(2002, func(i int) string { return fmt.Sprint(i) })...))
		Equal(t, "matches", len(anna.Items(library)), 2)

		other, first := s.Admin(), library+"/"+files[0].String("match.id")
		for _, route := range []string{"GET " + first, "GET " + first + "/transcript", "DELETE " + first} {
			other.Refused(404, "no_match", route, nil)
		}
		Equal(t, "another's library", len(other.Items(library)), 0)
	})
}

func TestAWholeMatchTakesThePlaceOfItsStart(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		anna, whole := s.Account("Anna"), Transcript("Анна <", "Boris")
		start, _, _ := strings.Cut(whole, " 6/5\n  3)")
		anna.Do("PATCH "+library+"/"+anna.Upload(start), Object{"side": "right"})
		anna.Upload(whole)
		Equal(t, "the start once more", anna.Do("POST "+library, []byte(start)).String("files.0.outcome"), "known")
		kept := anna.Items(library)
		Equal(t, "what is kept", []any{len(kept), kept[0].At("score"), kept[0].At("side")}, []any{1, []any{1.0, 3.0}, 1.0})
	})
}

func TestAFinishedMatchIsNotTheStartOfAnother(t *testing.T) {
	s := NewSite(t, SQLite(t))
	resigned, longer := Lapse("Anna")+"      Wins 1 point\n", Lapse("Anna")+"2) 31: 8/5 6/5\n"
	for nick, files := range map[string][2]string{"Anna": {resigned, longer}, "Boris": {longer, resigned}} {
		student := s.Account(nick)
		student.Upload(files[0])
		student.Upload(files[1])
		Equal(t, nick+"'s matches", len(student.Items(library)), 2)
	}
}

func TestNamesAreSaidOnceAndGiveAPR(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		anna := s.Account("Anna")
		first := library + "/" + anna.Upload(Blundered("Алёна", "Boris"))
		s.Wait(0)
		before := anna.Get("/me/library")
		Equal(t, "before", []any{before.At("unclaimed_names"), before.At("performances"), anna.Get("/me/practice").At("next")}, []any{[]any{"Алёна", "Boris"}, []any{}, nil})

		anna.Do("PUT /me/library/names", Object{"names": []string{" алена "}})
		match, loss, decisions := anna.Get(first), 0.0, 0.0
		for _, turn := range match.List("turns") {
			for _, part := range []string{"play", "cube"} {
				if turn.Number("side") == 0 && turn.At(part) != nil {
					loss, decisions = loss+turn.Number(part+".loss"), decisions+1
				}
			}
		}
		pr := anna.Get("/me/library").List("performances")[0]
		Equal(t, "the PR", fmt.Sprintf("%.2f", pr.Number("pr")), fmt.Sprintf("%.2f", 500*loss/decisions))
		Equal(t, "its decisions", []float64{pr.Number("parts.checkers.decisions") + pr.Number("parts.cube.decisions"), pr.Number("parts.opening.decisions")}, []float64{decisions, decisions})

		second := library + "/" + anna.Upload(Transcript("Carl", "АЛЕНА"))
		Equal(t, "the side in a later upload", anna.Get(second).At("side"), any(1.0))
		anna.Do("PATCH "+second, Object{"side": "neither"})
		anna.Do("PUT /me/library/names", Object{"names": []string{"Carl"}})
		Equal(t, "sides, after other names", []any{anna.Get(first).At("side"), anna.Get(second).At("side")}, []any{nil, nil})
	})
}

func TestAMatchTo16MayHaveBeenForMoney(t *testing.T) {
	s := NewSite(t, SQLite(t))
	anna := s.Account("Anna")
	path := library + "/" + anna.Upload(strings.NewReplacer(" 3 point", " 16 point", "A : 0", "A : 14", "A : 1 ", "A : 15 ").Replace(Transcript("A", "B")))
	s.Wait(0)
	asMatch := anna.Get(path).At("turns.3.play.choices.0.equity")
	changed := anna.Do("PATCH "+path, Object{"money": true, "side": "left"})
	Equal(t, "at once", []any{changed.At("length"), changed.At("reviewed")}, []any{0.0, false})
	s.Wait(0)
	Equal(t, "reviewed otherwise", []bool{anna.Get(path).At("reviewed") == true, anna.Get(path).At("turns.3.play.choices.0.equity") != asMatch}, []bool{true, true})
	Contains(t, anna.Do("GET "+path+"/transcript", nil).Text, "0 point match")
	anna.Do("PATCH "+path, Object{"money": false})
	s.Wait(0)
	Equal(t, "changed back", anna.Get(path).At("turns.3.play.choices.0.equity"), asMatch)
}

func TestMatchesPlayedHereAreInTheLibrary(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Boris")
		anna := club.Member("Anna", "member")
		play := func(file string) string {
			return club.Play("Boris", "Anna", Object{"length": 3, "result": Object{"transcript": file}})
		}
		path := play(Blundered("Anna", "Boris"))
		s.Wait(0)
		listed := anna.Items(library)[0]
		Equal(t, "unasked", []any{"/matches/" + listed.String("match_id"), listed.At("players"), listed.At("score"), listed.At("side"), listed.At("reviewed")},
			[]any{path, []any{"Anna", "Boris"}, []any{1.0, 3.0}, 0.0, false})

		anna.Do("POST /me/library/review", nil)
		s.Wait(0)
		Equal(t, "its PR is that of its public review", anna.Items(library)[0].At("performance.pr"), anna.Get(path+"/review").At("performances.0.pr"))
		Equal(t, "uploading it too", anna.Do("POST "+library, []byte(Blundered("X", "Y"))).String("files.0.outcome"), "known")

		upload := anna.Upload(Transcript("Anna", "Boris"))
		play(Transcript("Anna", "Boris"))
		s.Wait(0)
		Equal(t, "with an upload that is then played here", []any{len(anna.Items(library)), anna.Get("/me/library").At("unreviewed")}, []any{2, 0.0})
		anna.Do("DELETE "+library+"/"+upload, nil)
		club.Do("DELETE "+path+"/transcript", nil)
		s.Wait(0)
		Equal(t, "what is left", []any{len(anna.Items(library)), anna.Items(library)[0].At("reviewed"), s.Count("library_matches")}, []any{1, true, 1})
	})
}

func TestErrorsComeBackSpacedByTheAnswers(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		anna := s.Account("Anna")
		anna.Do("PUT /me/library/names", Object{"names": []string{"Anna"}})
		anna.Upload(Lapse("Anna"))
		s.Wait(0)
		next := anna.Get("/me/practice")
		route := "POST /me/practice/" + next.String("next.id") + "/answer"
		Contains(t, fmt.Sprint(next.At("next")), "8/2", "8/4 6/4", ":0:0:1:42:0:0:0:1:")
		anna.Refused(422, "answer_not_listed", route, Object{"answer": "24/18"})
		s.Account("Boris").Refused(404, "no_problem", route, Object{"answer": "8/2"})

		const day = 24 * time.Hour
		for i, step := range []struct {
			answer string
			rest   time.Duration
		}{{"8/4 6/4", day}, {"8/4 6/4", 3 * day}, {"8/2", 10 * time.Minute}, {"8/4 6/4", day}} {
			Equal(t, fmt.Sprint("answer ", i), anna.Do(route, Object{"answer": step.answer}).At("right"), any(step.answer != "8/2"))
			anna.Do(route, Object{"answer": "8/2"}) // It is not due, so this changes nothing.
			s.Clock.Advance(step.rest - time.Second)
			Equal(t, "just before", anna.Get("/me/practice").At("next"), nil)
			s.Clock.Advance(time.Second)
			Equal(t, "when it is due", anna.Get("/me/practice").At("next.id"), next.At("next.id"))
		}

		anna.Do("POST /me/delete", Object{"confirm": "Anna"})
		Equal(t, "once the account is deleted", s.Count("students")+s.Count("library_matches")+s.Count("library_moves")+s.Count("problems"), 0)
	})
}
