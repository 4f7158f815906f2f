package situation_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/platform/fault"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// met are the situations before each play and each double's answer in a random match.
func met(t testing.TB, random *rand.Rand, setup match.Setup) (all []situation.Situation) {
	actions, _ := matchtest.Play(t, random, setup)
	played := lo.Must(transcript.Record(setup, [2]string{}, actions))
	for g, game := range played.Games {
		for i := range game.Turns {
			if s := played.Before(g+1, i+1); s.Cube <= 64 {
				checked, err := s.Checked()
				Check(t, err)
				all = append(all, checked)
			}
		}
	}
	return all
}

func usual(t testing.TB) (all []situation.Situation) {
	for seed, length := range []int{0, 0, 1, 3, 5, 7, 7} {
		rules, _ := engine.Short.Rules(cube.Options{Jacoby: seed == 0})
		all = append(all, met(t, rand.New(rand.NewPCG(uint64(seed), 1)), match.Setup{Variant: engine.Short, Rules: rules, Length: length})...)
	}
	return all
}

func checkReads(t *testing.T, text string, want situation.Situation) {
	t.Helper()
	if got, err := situation.Parse(text); err != nil || got != want {
		t.Fatalf("%s is read as %v, not %v: %v", text, got, want, err)
	}
}

func TestEverySituationSurvivesItsAddress(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 2))
		for _, s := range met(t, random, matchtest.Setup(random, engine.Variants()[seed%6])) {
			checkReads(t, "https://example.org"+s.Path()+"#content", s)
			Equal(t, "seen twice from the top", s.SeenBy(cube.Second).SeenBy(cube.Second) == s, true)
		}
	}
}

func TestIDsSurviveARoundTrip(t *testing.T) {
	for _, s := range usual(t) {
		checkReads(t, s.XGID(), s)
		checkReads(t, s.GNUID(), s)
	}
}

func TestGNUBackgammonShowsTheSamePositions(t *testing.T) {
	script, want := "set player 0 human\nset player 1 human\nset display on\n", []string{}
	for i, s := range usual(t) {
		// It turns an XGID round whose top player is on turn, and sets up a double as it was before the offer.
		if i%7 == 0 || s.Doubled {
			for _, command := range []string{"set gnubgid " + s.GNUID(), "set xgid " + s.SeenBy(s.Turn).XGID()} {
				script += command + lo.Ternary(s.Doubled, "\ndouble", "") + "\nshow score\nshow board\n"
			}
			want = append(want, s.GNUID(), s.SeenBy(s.Turn).GNUID())
		}
	}
	shown := regexp.MustCompile(`(?s)The score.*?Position ID: (\S+)\s+Match ID\s+: (\S+)`).FindAllStringSubmatch(AskGNUBackgammon(t, script), -1)
	Equal(t, "boards", len(shown), len(want))
	for i, ids := range shown {
		checkReads(t, ids[1]+" "+ids[2], lo.Must(situation.Parse(want[i])))
	}
}

func TestWhatPeoplePaste(t *testing.T) {
	want := lo.Must(situation.Parse(Opening))
	for _, text := range []string{
		" " + strings.TrimPrefix(Opening, "XGID=") + "\r\n",
		strings.Replace(Opening, ":31:", ":13:", 1) + "\n\nX:Player 1   O:Player 2\nScore is X:0 O:0. Unlimited Game",
		" GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n                 Match ID   : cIkFAAAAAAAE\n +13-14-15-16-17-18------19-20-21-22-23-24-+",
		"cIkFAAAAAAAE:4HPwATDgc/ABMA",
		"position=24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5&dice=31",
	} {
		checkReads(t, text, want)
	}
}

func TestWhatCannotBeIsRefused(t *testing.T) {
	xgid := func(rest string) string { return "XGID=-b----E-C---eE---c-e----B-:" + rest }
	for text, code := range map[string]string{
		"hello": "position_unknown", "4HPwATDgc/ABMA:cIkFAAAA": "position_unknown", Opening[:30]: "position_xgid",
		strings.Replace(Opening, "E", "F", 1): "position_checkers", "position=6:1/19:1": "position_checkers", "variant=long&position=bar:1/24:1": "position_checkers",
		xgid("0:0:1:71:0:0:0:0:10"): "position_dice", xgid("0:0:1:00:7:0:0:7:10"): "position_score", xgid("0:0:1:00:0:0:0:100:10"): "position_length",
		xgid("1:1:1:00:6:0:1:7:10"): "position_crawford", xgid("1:-1:1:D:0:0:0:0:10"): "position_double", xgid("40:1:1:00:0:0:0:0:10"): "position_cube",
		"position=6:1/6:1&cube=3": "position_cube", "position=6:1/6:1&length=x": "position_number", "variant=kubo&position=": "review_needs_board",
	} {
		_, err := situation.Parse(text)
		if refusal, _ := fault.As(err); refusal == nil || refusal.Code() != code {
			t.Errorf("%s: %v, not %s", text, err, code)
		}
	}
}

func FuzzParse(f *testing.F) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, s := range usual(f)[:300] {
		text := []byte([]string{s.XGID(), s.GNUID(), s.Path()}[random.IntN(3)])
		text[random.IntN(len(text))] = text[random.IntN(len(text))]
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := situation.Parse(text); err == nil {
			checkReads(t, s.String(), s)
		} else if _, refused := fault.As(err); !refused {
			t.Error(fmt.Errorf("no refusal: %w", err))
		}
	})
}
