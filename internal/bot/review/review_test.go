package review_test

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
	"github.com/zaryclub/zary/internal/game/transcript"
)

func weigh(t *testing.T, transcript transcript.Transcript, skip, most int) []review.Verdict {
	t.Helper()
	verdicts, err := review.Weigh(t.Context(), bot.NewLimiter(2), transcript, skip, most)
	if err != nil {
		t.Fatal(err)
	}
	return verdicts
}

func TestErrorsAndLuckAreFound(t *testing.T) {
	transcript, err := transcript.Read([]byte(`7 point match
 Game 1
 Anna : 0                       Boris : 0
  1) 31: 8/5 6/5                 61: 8/2 6/5
  2) 44: 24/20(2) 13/9(2)         Doubles => 2
  3)  Drops                       Wins 1 point
`), transcript.Defaults{})
	if err != nil {
		t.Fatal(err)
	}
	v := weigh(t, transcript, 0, review.MaxTurns)
	if v[0].Grade() != review.Sound || !v[0].Play.Choices[0].Made || v[0].Luck < 0.1 || v[0].Outlook.Game < 0.53 || v[0].Cube != nil {
		t.Errorf("the best opening: %+v", v[0])
	}
	if choices := v[1].Play.Choices; v[1].Grade() != review.Blunder || choices[0].Play != "13/7 8/7" || !choices[len(choices)-1].Made || v[1].Outlook.Game < 0.6 {
		t.Errorf("a bad play: %+v", v[1].Play)
	}
	if c := v[3].Cube; c.Best != match.Roll || v[3].Grade() != review.Blunder || c.Odds.Win > 0.4 {
		t.Errorf("a double from behind: %+v", c)
	}
	if c := v[4].Cube; c.Best != match.Take || c.Loss < 1 || v[4].Side != 0 || v[4].Outlook.Game != 0 || math.Abs(v[4].Outlook.Match-0.44) > 0.02 {
		t.Errorf("a drop from ahead: %+v, %+v", c, v[4].Outlook)
	}
	if f := review.Performances(v)[1]; f.Plays != 1 || f.Cubes != 1 || f.Blunders != 2 || math.Abs(f.ErrorRate-500*(v[1].Loss()+v[3].Loss())) > 0.01 {
		t.Errorf("Boris: %+v", f)
	}
	if parts := append(weigh(t, transcript, 0, 2), weigh(t, transcript, 2, 9)...); !reflect.DeepEqual(parts, v) {
		t.Error("weighed in two parts, it comes out otherwise")
	}
}

func TestAnyMatchCanBeReviewed(t *testing.T) {
	for seed, variant := range engine.Variants() {
		random := judge.Seeded(uint64(seed))
		setup := matchtest.Setup(random, variant)
		actions, _ := matchtest.Play(t, random, setup)
		transcript, err := transcript.Record(setup, [2]string{}, actions)
		if err != nil || (review.Check(transcript) == nil) != variant.HasBoard() {
			t.Fatalf("%s: %v, %v", variant, err, review.Check(transcript))
		}
		if !variant.HasBoard() {
			continue
		}
		verdicts := weigh(t, transcript, max(review.Turns(transcript)-40, 0), 40)
		if _, err := json.Marshal(verdicts); err != nil || len(verdicts) == 0 { // it refuses what is not a number
			t.Errorf("%s: %d verdicts, %v", variant, len(verdicts), err)
		}
		for _, v := range verdicts {
			if o := v.Outlook; v.PlayLoss() < 0 || v.CubeLoss() < 0 || o != nil && (min(o.Game, o.Match) < 0 || max(o.Game, o.Match) > 1) {
				t.Errorf("%s: %+v, %+v", variant, v, o)
			}
		}
	}
}
