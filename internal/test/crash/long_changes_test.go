package crash_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func longTable(year, rows int) []byte {
	var table strings.Builder
	table.WriteString("date,winner,loser,length\n")
	for i := range rows {
		fmt.Fprintf(&table, "%d-03-%02d,P%d,P%d,5\n", year, 1+i%28, i%50, 50+i%(year-2000))
	}
	return []byte(table.String())
}

func TestAKillInTheMiddleOfAnImportLeavesNoTraceOfIt(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		token, first := newToken(t, source, "Owner"), start(t, source)
		club := first.Bearer(token).Club("ararat")
		club.Do("POST "+club.Path+"/imports/results", longTable(2020, 100))
		before, sent := club.Board(), make(chan error)
		go func() {
			_, err := club.Try("POST "+club.Path+"/imports/results", longTable(2019, 200_000))
			sent <- err
		}()
		Eventually(t, "the import's first rows", func() bool { return first.Count("results") > 100 })
		first.kill()
		Equal(t, "the import was cut off", <-sent != nil, true)

		second := start(t, source)
		club.Client = second.Bearer(token)
		Equal(t, "the leaderboard", club.Board(), before)
		Equal(t, "the imports", len(club.Items(club.Path+"/imports")), 1)
		zary(t, "check", "--db", source)
		Eventually(t, "the sweep", func() bool { return second.Count("drafts") == 0 })
		Equal(t, "the stored results", second.Count("results"), 100)
		Equal(t, "errors in the log", second.kill(), nil)
	})
}
