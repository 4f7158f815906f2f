package cli_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strconv"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestImportAndExport(t *testing.T) {
	EachDatabase(t, func(t *testing.T, db string) {
		NewSite(t, db).Account("Owner").Club("ararat")
		const table = "Дата;Игрок 1;Игрок 2;Счёт\n03/02/2026;Анна;Борис;7:3\n04/02/2026;Анна;Борис;?\n"
		in := func(input string, args ...string) outcome {
			return run(t, input, append(args, "--club", "ararat", "--db", db)...)
		}

		Contains(t, in(table, "import", "results", "-").err, "--date-order: Line 2: 03/02/2026 can be read two ways")
		Contains(t, in(table, "import", "results", "-", "--date-order=dmy").err, "refused for 1 bad row.\n\tLine 3: ")
		Contains(t, in(table, "import", "results", "-", "--date-order=dmy", "--preview").out, `Score: column "Счёт"`, "Nothing was stored")
		stored := in(table, "import", "results", "-", "--date-order=dmy", "--skip-bad-rows")
		Contains(t, stored.out+stored.err, "Rows: 1. Players: 2. New players: 2.", "skipped: Line 3")
		Contains(t, in("Игрок;Рейтинг\nАнна;1700\nВера;1600", "import", "ratings", "-").out, "New players: 1")

		results, openings := filepath.Join(t.TempDir(), "results.xlsx"), filepath.Join(t.TempDir(), "openings.csv")
		Equal(t, "exports", in("", "export", "results", results).code+in("", "export", "openings", openings, "--language=ru").code, 0)
		Contains(t, run(t, "", "ratings", results, "--openings", openings).out, "1718.4", "1600.0", "1481.6")
		Contains(t, in("", "export", "all", openings).err, "must end in .xlsx or .zip")
	})
}

// history writes a seeded table of matches between a thousand players, each at a time of its own.
func history(b *testing.B, rows int, format spreadsheet.Format) string {
	path := filepath.Join(b.TempDir(), "history."+string(format))
	random, start := rand.New(rand.NewPCG(1, uint64(rows))), time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	each := func(add func(...any)) error {
		for i := range rows {
			winner := random.IntN(1000)
			add(start.Add(time.Duration(i)*7*time.Minute), fmt.Sprint("Игрок ", winner), fmt.Sprint("Игрок ", (winner+1+random.IntN(999))%1000), 1+2*random.IntN(6))
		}
		return nil
	}
	file, err := spreadsheet.Write("history", format, i18n.Russian, spreadsheet.Table{Title: "Матчи", Columns: "date winner loser length", Rows: each})
	Check(b, err)
	Check(b, os.WriteFile(path, file.Content, 0o600))
	return path
}

// reportPeak gives the most memory that the process has held while fn ran, where Linux tells.
func reportPeak(b *testing.B, fn func()) {
	debug.FreeOSMemory()
	reset := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
	fn()
	status, _ := os.ReadFile("/proc/self/status")
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil && reset == nil {
		kB, _ := strconv.ParseFloat(string(peak[1]), 64)
		b.ReportMetric(kB/1000, "peak-MB")
	}
}

func succeed(b *testing.B, args ...string) {
	if ran := run(b, "", args...); ran.code != 0 {
		b.Error(ran.err)
	}
}

func BenchmarkRatingsOfAMillion(b *testing.B) {
	for _, format := range []spreadsheet.Format{spreadsheet.CSV, spreadsheet.XLSX} {
		b.Run(string(format), func(b *testing.B) {
			file := history(b, 1_000_000, format)
			reportPeak(b, func() {
				for b.Loop() {
					succeed(b, "ratings", file)
				}
			})
		})
	}
}

// BenchmarkImport also reports the longest that another writer to the same pool had to wait, and
// how long the table takes when it is imported again with one row more.
func BenchmarkImport(b *testing.B) {
	for _, database := range []struct {
		name  string
		empty func(testing.TB) string
	}{{"sqlite", SQLite}, {"postgres", Postgres}} {
		for _, rows := range []int{10_000, 100_000, 1_000_000} {
			b.Run(fmt.Sprint(database.name, "-", rows), func(b *testing.B) {
				file := history(b, rows, spreadsheet.CSV)
				var longest time.Duration
				var db string
				reportPeak(b, func() {
					for b.Loop() {
						b.StopTimer()
						db = database.empty(b)
						club, done := NewSite(b, db).Account("Owner").Club("ararat", "A", "B"), make(chan struct{})
						b.StartTimer()
						go func() {
							defer close(done)
							succeed(b, "import", "results", file, "--club", "ararat", "--db", db)
						}()
						if rows == 10_000 {
							longest = max(longest, longestWait(club, done))
						}
						<-done
					}
				})
				known, err := os.ReadFile(file)
				Check(b, err)
				grown := filepath.Join(b.TempDir(), "grown.csv")
				Check(b, os.WriteFile(grown, append(known, "2020-01-01;Игрок 1;Игрок 2;5\r\n"...), 0o600)) //nolint:gosec // a temporary folder
				began := time.Now()
				succeed(b, "import", "results", grown, "--club", "ararat", "--db", db)
				b.ReportMetric(time.Since(began).Seconds(), "again-s")
				if longest > 0 {
					b.ReportMetric(longest.Seconds(), "longest-wait-s")
				}
			})
		}
	}
}

func longestWait(club *Club, done <-chan struct{}) (longest time.Duration) {
	for {
		select {
		case <-done:
			return longest
		case <-time.After(10 * time.Millisecond):
			began := time.Now()
			club.Play("A", "B", nil)
			longest = max(longest, time.Since(began))
		}
	}
}
