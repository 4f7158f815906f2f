package crash_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func settles(t *testing.T, at *instance, f *RandomFederation) {
	t.Helper()
	Eventually(t, "the list following its changes", func() bool { return at.Count("federation_changes") == 0 })
	want := f.Replayed()
	Equal(t, "anybody is rated", len(want) > 0, true)
	Equal(t, "the list is that of a replay", maps.Equal(f.Ratings(""), want), true)
	zary(t, "check", "--db", at.Source)
}

// withLongHistory gives the federation so much in another game that a replay from the start is stored in several transactions.
func withLongHistory(f *RandomFederation) {
	const people = 8000
	register, matches := "Number,Name\n", []string{"date,winner,loser,length"}
	var rows []string
	for i := range people {
		rows = append(rows, fmt.Sprintf("%d,Guest %[1]d", 100+i))
		matches = append(matches, fmt.Sprintf("2020-01-01,Guest %d,Guest %d,5", 100+i, 100+(i+1)%people))
	}
	f.Do("POST "+f.Path+"/imports/register", []byte(register+strings.Join(rows, "\n")))
	f.Do("POST "+f.Path+"/imports/matches?name=Open&variant=long", []byte(strings.Join(matches, "\n")))
}

func TestAFederationsListOutlivesKills(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		token, at := newToken(t, source, "Officer"), start(t, source)
		f := NewRandomFederation(at.Bearer(token), 1)
		for life := range 4 {
			for range 30 {
				f.Step()
			}
			if life == 3 {
				withLongHistory(f)
				Eventually(t, "a run", func() bool {
					return at.Count("federations WHERE held_until IS NOT NULL")+at.Count("federation_ratings WHERE variant = 'long'") > 0
				})
			}
			Equal(t, "errors in the log", at.kill(), nil)
			at = start(t, source)
			f.Through(at.Bearer(token))
		}
		settles(t, at, f)
	})
}

func TestTwoInstancesKeepOneFederationsList(t *testing.T) {
	t.Parallel()
	source := Postgres(t)
	token, both := newToken(t, source, "Officer"), []*instance{start(t, source), start(t, source)}
	f := NewRandomFederation(both[0].Bearer(token), 2)
	withLongHistory(f)
	for step := range 200 {
		f.Through(both[step%2].Bearer(token))
		f.Step()
	}
	for _, at := range both {
		f.Through(at.Bearer(token))
		settles(t, at, f)
	}
	Equal(t, "errors in the logs", append(both[0].kill(), both[1].kill()...), nil)
}
