package tournament_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/tournament"
)

type swissFormat interface {
	NextRound(tournament.Stage, []tournament.Entry) ([]tournament.Fixture, error)
	Standings(tournament.Stage) ([]tournament.Standing, error)
}

// playRounds plays a Swiss of n to its end.
func playRounds(t *testing.T, format swissFormat, n int, winner func(tournament.Fixture) int) (tournament.Stage, []tournament.Standing) {
	t.Helper()
	stage := tournament.Stage{Entries: field(n)}
	for {
		round, err := format.NextRound(stage, nil)
		if ok(t, err); len(round) == 0 {
			standings, err := format.Standings(stage)
			ok(t, err)
			return stage, standings
		}
		for _, f := range round {
			if f.Ready() {
				f.Outcome, f.Winner = tournament.Played, winner(f)
			}
			stage.Fixtures = append(stage.Fixtures, f)
		}
	}
}

func atRandom(seed int) func(tournament.Fixture) int {
	r := rand.New(rand.NewPCG(uint64(seed), 6))
	return func(tournament.Fixture) int { return r.IntN(2) }
}

func withOutcome(s tournament.Stage, outcome tournament.Outcome) []tournament.Fixture {
	return filter(slices.Clone(s.Fixtures), func(f tournament.Fixture) bool { return f.Outcome == outcome })
}

func TestEverySwissPlaysOut(t *testing.T) {
	for n := 2; n <= 130; n++ {
		fixed := tournament.Swiss{Length: 5}
		stage, _ := playRounds(t, fixed, n, atRandom(n))
		played, byes := withOutcome(stage, tournament.Played), map[tournament.Entry]bool{}
		for _, f := range withOutcome(stage, tournament.Bye) {
			byes[f.Slots[0].Entry] = true
		}
		if rounds := fixed.RoundsFor(n); len(played) != rounds*(n/2) || len(byes) != rounds*(n%2) {
			t.Fatalf("%d entries: %d matches, and byes for %d", n, len(played), len(byes))
		}
		if slices.ContainsFunc(played, func(f tournament.Fixture) bool { return f.Rematch && f.Round <= n/2 }) {
			t.Fatalf("%d entries: an early rematch", n)
		}

		lives := 1 + n%3
		stage, standings := playRounds(t, tournament.SwissLives{Lives: lives, Length: 5}, n, atRandom(n))
		if got, want := len(withOutcome(stage, tournament.Played)), lives*(n-1)+standings[0].Losses; got != want || standings[0].Out || standings[1].Place != 2 {
			t.Fatalf("%d entries with %d lives: %d matches, want %d", n, lives, got, want)
		}
	}
}

func TestOneWhoAlwaysLosesDoesNotCollectTheByes(t *testing.T) {
	stage, _ := playRounds(t, tournament.Swiss{Rounds: 5, Length: 5}, 9, func(f tournament.Fixture) int {
		return map[bool]int{true: 1}[f.Slots[0].Entry == "9"]
	})
	byes := map[tournament.Slot]bool{}
	for _, f := range withOutcome(stage, tournament.Bye) {
		byes[f.Slots[0]] = true
	}
	if len(byes) != 5 {
		t.Errorf("the byes went to %v", byes)
	}
}

func TestADeadEndGivesFlaggedRematches(t *testing.T) {
	forced := 0
	for seed := range 100 {
		stage, _ := playRounds(t, tournament.Swiss{Rounds: 7, Length: 5}, 8, atRandom(seed))
		if len(stage.Fixtures) != 28 {
			t.Fatalf("seed %d: %d matches", seed, len(stage.Fixtures))
		}
		if slices.ContainsFunc(stage.Fixtures, func(f tournament.Fixture) bool { return f.Rematch }) {
			forced++
		}
	}
	if forced == 0 || forced > 30 {
		t.Errorf("%d runs in 100 had a rematch", forced)
	}
}

func TestARoundWaitsForTheOneBeforeAndAMissedOneCostsALife(t *testing.T) {
	format := tournament.SwissLives{Lives: 1, Length: 5}
	stage := tournament.Stage{Entries: field(4), Withdrawn: []tournament.Entry{"4"}}
	var err error
	stage.Fixtures, err = format.NextRound(stage, []tournament.Entry{"3"})
	ok(t, err)
	if _, err := format.NextRound(stage, nil); !errors.Is(err, tournament.ErrRoundOpen) {
		t.Errorf("with a match undecided: %v", err)
	}
	stage.Fixtures[0].Outcome = tournament.Played
	if next, err := format.NextRound(stage, nil); len(next) > 0 || err != nil {
		t.Errorf("with one entry left: %v, %v", next, err)
	}
}

// stageOf reads results such as "A>B:3 C>:", the second of which is a bye. Each is a
// round of its own, to 5 points.
func stageOf(results string) (s tournament.Stage) {
	s.LoserScores = map[int]int{}
	for i, text := range strings.Fields(results) {
		players, score, _ := strings.Cut(text, ":")
		winner, loser, _ := strings.Cut(players, ">")
		f := tournament.Fixture{Number: i + 1, Flight: tournament.MainFlight, Round: i + 1, Length: 5, Outcome: tournament.Played}
		for side, entry := range []tournament.Entry{tournament.Entry(winner), tournament.Entry(loser)} {
			if f.Slots[side] = (tournament.Slot{Entry: entry, Empty: entry == ""}); entry == "" {
				f.Outcome = tournament.Bye
			} else if !slices.Contains(s.Entries, entry) {
				s.Entries = append(s.Entries, entry)
			}
		}
		if score != "" {
			s.LoserScores[f.Number] = int(score[0] - '0')
		}
		s.Fixtures = append(s.Fixtures, f)
	}
	return s
}

func TestTieBreaks(t *testing.T) {
	usual := []tournament.TieBreak{tournament.HeadToHead, tournament.SonnebornBerger}
	leaver := stageOf("A>D B>A B>C C>A")
	leaver.Withdrawn = []tournament.Entry{"D"}
	for _, c := range []struct {
		name  string
		stage tournament.Stage
		by    []tournament.TieBreak
		want  string
	}{
		{"a circle shares its place", stageOf("I>J:0 J>K:4 K>I:3"), usual, "1:I 1:J 1:K"},
		{"points part it", stageOf("I>J:0 J>K:4 K>I:3"), append(usual, tournament.PointDifference), "1:I 2:K 3:J"},
		{"no tie-breaks at all", stageOf("A>B B>C B>D A>C C>D D>A"), nil, "1:A 1:B 3:C 3:D"},
		{"head to head", stageOf("B>A B>C A>C A>D C>D D>B"), usual, "1:B 2:A 3:C 4:D"},
		{"and again among those left", stageOf("A>B A>C B>C B>D C>D D>A C>E D>E A>F B>F C>F D>F"), usual[:1], "1:A 2:B 3:C 4:D 5:E 5:F"},
		{"not between those who never met", stageOf("A>C B>D"), usual[:1], "1:A 1:B 3:C 3:D"},
		{"an early leaver's results are struck", leaver, nil, "1:B 2:C 3:A 4:D"},
	} {
		standings, err := tournament.RoundRobin{TieBreaks: c.by}.Standings(c.stage)
		ok(t, err)
		var got []string
		for _, s := range standings {
			got = append(got, fmt.Sprint(s.Place, ":", s.Entry))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestADrawScoresAMatchPointAndBoardsPartATie(t *testing.T) {
	stage := stageOf("A>B B>C C>A A>D B>D C>D")
	stage.Fixtures[1].Outcome, stage.Fixtures[2].Outcome, stage.Fixtures[5].Outcome = tournament.Drawn, tournament.Drawn, tournament.Drawn
	stage.MatchPoints, stage.Boards = true, map[int][2]int{1: {4, 0}, 2: {2, 2}, 3: {2, 2}, 4: {3, 1}, 5: {3, 1}, 6: {2, 2}}
	standings, err := tournament.RoundRobin{TieBreaks: []tournament.TieBreak{tournament.BoardsWon}}.Standings(stage)
	ok(t, err)
	var got []string
	for _, s := range standings {
		got = append(got, fmt.Sprintf("%d:%s %d/%d", s.Place, s.Entry, s.Score, s.Boards))
	}
	if want := "1:A 5/9, 2:C 3/6, 3:B 3/5, 4:D 1/4"; strings.Join(got, ", ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestTheTermsOfATieBreakCanBeInspected(t *testing.T) {
	stage := stageOf("H> H>A H>B A>X A>Y B>X Z>X Z>Y Z>Y")
	for by, want := range map[tournament.TieBreak]string{
		tournament.SonnebornBerger: "6 [{1  3} {2 A 2} {3 B 1}]", tournament.BuchholzCut1: "5 [{1  3} {2 A 2}]", tournament.PlayedWins: "2 [{2 A 1} {3 B 1}]",
	} {
		standings, err := tournament.Swiss{TieBreaks: []tournament.TieBreak{by}}.Standings(stage)
		ok(t, err)
		hana := standings[slices.IndexFunc(standings, func(s tournament.Standing) bool { return s.Entry == "H" })].TieBreaks[0]
		if got := fmt.Sprint(hana.Value, hana.Terms); got != want {
			t.Errorf("%s: got %s", by, got)
		}
	}
}
