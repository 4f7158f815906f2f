package transcript_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
	"github.com/zaryclub/zary/internal/game/transcript"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestWritingThenReadingGivesTheSameMatch(t *testing.T) {
	for _, v := range engine.Variants() {
		t.Run(string(v), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(40) {
				random := rand.New(rand.NewPCG(seed, 4))
				setup := matchtest.Setup(random, v)
				actions, states := matchtest.Play(t, random, setup)
				recorded, err := transcript.Record(setup, [2]string{"Анна Ёлкина", "Boris"}, actions)
				Check(t, err)
				text := transcript.Write(recorded)
				read, err := transcript.Read(text, transcript.Defaults{})
				Check(t, err)

				Equal(t, "warnings", warnings(read), nil)
				Equal(t, "terms", read.Setup, setup)
				Equal(t, "the transcript", read, recorded)
				checkAgainstPlay(t, read, actions, states)
				if t.Failed() {
					t.Fatalf("seed %d:\n%s", seed, text)
				}
			}
		})
	}
}

// checkAgainstPlay compares a transcript with the state machine, which knows
// nothing of transcripts.
func checkAgainstPlay(t *testing.T, read transcript.Transcript, actions []match.Action, states []match.State) {
	t.Helper()
	type moment struct {
		seat     cube.Seat
		pieces   match.Pieces
		cube     int64
		crawford bool
	}
	var played, recorded []moment
	for i, a := range actions {
		if score := states[i].Score(); a.Type == match.Play {
			played = append(played, moment{a.Seat, states[i+1].LastMove().After, score.Cube(), score.Crawford()})
		}
	}
	for _, g := range read.Games {
		for _, turn := range g.Turns {
			if turn.Type == match.Play && turn.Legality != transcript.Unplayed {
				recorded = append(recorded, moment{turn.Seat, turn.After, turn.Cube, g.Crawford})
			}
		}
	}
	Equal(t, "plays", recorded, played)

	end := states[len(actions)]
	score := end.Score().Score()
	if winner, won := end.Winner(); won {
		score[winner] = int64(read.Length)
	}
	Equal(t, "score", read.FinalScore(), score)
}

// It has no way to read a conceded match, and loses track of the turn after a raccoon.
// shortMatch is a random one of short nardy. Every fifth is for money.
func shortMatch(t testing.TB, seed uint64) transcript.Transcript {
	setup := match.Setup{Variant: engine.Short, Length: []int{0, 1, 3, 5, 7}[seed%5]}
	money := setup.Length == 0
	setup.Rules, _ = engine.Short.Rules(cube.Options{Beaver: money, Jacoby: money && seed%2 == 0})
	actions, _ := matchtest.Play(t, rand.New(rand.NewPCG(seed, 5)), setup)
	actions = slices.DeleteFunc(actions, func(a match.Action) bool { return a.Type == match.Concede })
	recorded, err := transcript.Record(setup, [2]string{"Анна Ёлкина", "Boris"}, actions)
	Check(t, err)
	return recorded
}

func TestGNUBackgammonAgreesOnOurScores(t *testing.T) {
	folder := t.TempDir()
	var script strings.Builder
	var want []string
	for seed := range uint64(40) {
		recorded := shortMatch(t, seed)
		path := filepath.Join(folder, fmt.Sprint(seed, ".mat"))
		Check(t, os.WriteFile(path, transcript.Write(recorded), 0o600))
		fmt.Fprintf(&script, "import mat %q\nshow score\n", path)
		score := recorded.FinalScore()
		want = append(want, fmt.Sprint(len(recorded.Sheet()), score[0], score[1]))
	}

	output := AskGNUBackgammon(t, script.String())
	var got []string
	for i, found := range regexp.MustCompile(`\(after (\d+) games?\) is: .*? (\d+), Boris (\d+)`).FindAllStringSubmatch(output, -1) {
		numbers := make([]int, 3)
		_, err := fmt.Sscan(strings.Join(found[1:], " "), &numbers[0], &numbers[1], &numbers[2])
		Check(t, err)
		if length := []int{0, 1, 3, 5, 7}[i%5]; length > 0 { // it counts points past the length
			numbers[1], numbers[2] = min(numbers[1], length), min(numbers[2], length)
		}
		got = append(got, fmt.Sprint(numbers[0], numbers[1], numbers[2]))
	}
	Equal(t, "games and scores", got, want)
	Equal(t, "its complaints", regexp.MustCompile(`(?im)^.*(warning|invalid|illegal|unrecogni).*$`).FindAllString(output, 5), nil)
}
