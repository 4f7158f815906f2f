package transcript_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
	"github.com/zaryclub/zary/internal/game/transcript"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

var shortenings = []struct{ whole, short [2]string }{
	{[2]string{"Анна Ёлкина", strings.Repeat("b", 31)}, [2]string{"Анна Ёлкина", strings.Repeat("b", 31)}},
	{[2]string{"Александра Преображенская", "Константинопольский"}, [2]string{"Александра Преоб", "Константинополь"}},
	{[2]string{"Александр Константинов", "АЛЕКСАНДР Константиновский"}, [2]string{"Александр Конст 1", "АЛЕКСАНДР Конст 2"}},
	{[2]string{"Guest", "Guest"}, [2]string{"Guest 1", "Guest 2"}},
	{[2]string{"Александра Новосёлова", "Владислава Кузьмина"}, [2]string{"Александра Новос", "Владислава Кузьм"}},
	{[2]string{"Александра Ивано\u0301ва", strings.Repeat("🎲", 9)}, [2]string{"Александра Иван", strings.Repeat("🎲", 7)}},
}

func matchBetween(t *testing.T, names [2]string) []byte {
	setup := match.Setup{Variant: engine.Short, Length: 1}
	setup.Rules, _ = engine.Short.Rules(cube.Options{})
	actions, _ := matchtest.Play(t, rand.New(rand.NewPCG(1, 5)), setup)
	recorded, err := transcript.Record(setup, names, actions)
	Check(t, err)
	return transcript.Write(recorded)
}

func TestLongNamesAreShortenedAtAWholeLetterAndReadBackWhole(t *testing.T) {
	for _, c := range shortenings {
		file := matchBetween(t, c.whole)
		Equal(t, "the score line", regexp.MustCompile(`(?m)^ (.*) : 0 +(.*) : 0$`).FindStringSubmatch(string(file))[1:], c.short[:])
		read, err := transcript.Read(file, transcript.Defaults{})
		Check(t, err)
		Equal(t, "read back", read.Names, c.whole)
		Equal(t, "warnings", warnings(read), nil)
	}
}

func TestGNUBackgammonShowsOurShortenedNamesWhole(t *testing.T) {
	var script strings.Builder
	var want, got [][2]string
	for _, c := range shortenings {
		path := filepath.Join(t.TempDir(), "match.mat")
		Check(t, os.WriteFile(path, matchBetween(t, c.whole), 0o600))
		fmt.Fprintf(&script, "import mat %q\nshow score\n", path)
		want = append(want, c.short)
	}
	for _, found := range regexp.MustCompile(`\(after 1 game\) is: (.*) \d+, (.*?) \d+ \(`).FindAllStringSubmatch(AskGNUBackgammon(t, script.String()), -1) {
		got = append(got, [2]string(found[1:]))
	}
	Equal(t, "the names", got, want)
}
