package exports_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestExportThenImportGivesTheSameRatings(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		club := owner.Club("ararat", "=cmd|' /C calc'!A0", "Алёна", "алена")
		club.Do("POST "+club.Path+"/imports/ratings", []byte("name,rating,experience\nBoris,1712.25,300\nIdle,1400,0"))
		club.Do("POST "+club.Path+"/imports/results", []byte("date,winner,loser,length\n2026-02-01,Boris,Vera,5\n2026-02-01,Vera,Boris,5"))
		for _, pair := range [][2]string{{"Алёна", "алена"}, {"=cmd|' /C calc'!A0", "алена"}, {"алена", "Алёна"}} {
			s.Clock.Advance(1234567 * time.Microsecond)
			club.Play(pair[0], pair[1], nil)
		}
		club.Play("Алёна", "алена", Object{"variant": "long"})
		club.Play("Алёна", "алена", Object{"rated": false})
		club.Play("Алёна", "алена", Object{"result": Object{"winner_id": club.Players["Алёна"], "walkover": true}})
		club.PlayOut(club.StartedCup(4, nil))

		for _, way := range []struct{ format, language string }{{"csv", "en"}, {"csv", "ru"}, {"xlsx", "ru"}} {
			export := func(table string) []byte {
				return []byte(club.With("Accept-Language", way.language).Do("GET "+club.Path+"/exports/"+table+"?format="+way.format, nil).Text)
			}
			moved := owner.Club("moved-" + way.format + way.language)
			moved.Do("PATCH "+moved.Path, Object{"time_zone": "America/Lima"})
			moved.Do("POST "+moved.Path+"/imports/players", export("players"))
			Equal(t, "another game", moved.Do("POST "+moved.Path+"/imports/results", export("results")).Number("other_variants"), 1)
			moved.Do("POST "+moved.Path+"/imports/ratings", export("openings"))
			board := moved.Board()
			Equal(t, "rated players", len(board), 10)
			for name, row := range club.Board() {
				if name == "Idle" { // a list has only the time on the wall, and the clubs' zones differ
					row["last_played_at"] = board[name]["last_played_at"]
				}
				Equal(t, name, board[name], row)
			}
			Equal(t, "the roster", moved.Items(moved.Path + "/players").Strings("name")[0], "=cmd|' /C calc'!A0")

			listed := owner.Club("listed-" + way.format + way.language)
			listed.Do("POST "+listed.Path+"/imports/ratings", export("ratings"))
			Equal(t, "a rating list", fmt.Sprintf("%.9f", listed.Board()["Boris"]["rating"]), fmt.Sprintf("%.9f", club.Board()["Boris"]["rating"]))

			club.Refused(409, "imported_before", "POST "+club.Path+"/imports/results", export("results"))
			club.Refused(409, "nothing_new", "POST "+club.Path+"/imports/ratings", export("ratings"))
			club.Refused(409, "nothing_new", "POST "+club.Path+"/imports/players", export("players"))
		}
	})
}

func unzip(t *testing.T, archive string) map[string]string {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	Check(t, err)
	texts := map[string]string{}
	for _, file := range files.File {
		text, err := fs.ReadFile(files, file.Name)
		Check(t, err)
		texts[file.Name] = string(text)
	}
	return texts
}

func TestEveryTableIsExported(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, zebulon, cup := s.LivedInClub()
		for name, text := range unzip(t, club.Do("GET "+club.Path+"/exports/all", nil).Text) {
			if strings.Count(text, "\n") < 2 || name != "announcements.csv" && strings.Contains(text, "@") || regexp.MustCompile(`[,\n][a-z_]+\.[a-z_-]+[,\r]`).MatchString(text) {
				t.Errorf("%s is empty, untranslated or shows an address:\n%s", name, text)
			}
		}
		workbook := []byte(club.Do("GET "+club.Path+"/exports/all?format=xlsx", nil).Text)
		other := club.Club("other")
		Equal(t, "the sheet", other.Do("POST "+other.Path+"/imports/results", workbook).String("sheet"), "Results")
		Equal(t, "the openings", other.Do("POST "+other.Path+"/imports/ratings", workbook).String("sheet"), "Opening ratings")
		Contains(t, fmt.Sprint(other.Refused(422, "which_worksheet", "POST "+other.Path+"/imports/players", workbook).At("errors.0.choices")), "Players", "Ratings")

		tables := unzip(t, club.Do("GET "+cup+"/exports/all", nil).Text)
		Equal(t, "standings as an entry list", club.Do("POST "+club.Path+"/imports/entries?tournament_id="+club.Get(club.Cup(0, nil)).ID(), []byte(tables["standings.csv"])).Number("rows"), 4)
		Equal(t, "matches as results", len(club.Do("POST "+club.Path+"/imports/results?preview=true", []byte(tables["matches.csv"])).List("overlap")), 3)

		own := unzip(t, zebulon.Do("GET /me/export", nil).Text)
		Contains(t, own["account.csv"], "Zebulon,zebulon@example.org")
		for _, table := range []string{"results", "ratings", "players", "members", "entries", "rsvps", "leagues", "sessions", "statement"} {
			rows := strings.Split(strings.TrimSpace(own[table+".csv"]), "\n")[1:]
			if len(rows) == 0 || slices.ContainsFunc(rows, func(row string) bool { return !strings.Contains(row, "Zebulon") }) {
				t.Errorf("%s is not the caller's own:\n%s", table, own[table+".csv"])
			}
		}
		Contains(t, zebulon.Do("GET /players/"+club.Players["Zebulon"]+"/statement/export", nil).Text, "Change,Balance")
	})
}
