package match_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/match/matchtest"
)

func TestEveryStateIsTheSameOnceSavedAndRestored(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for _, v := range engine.Variants() {
		for range 3 {
			setup := matchtest.Setup(random, v)
			setup.Clock = match.Blitz.Clock(setup.Length)
			_, states := matchtest.Play(t, random, setup)
			for _, s := range states {
				var restored match.State
				text, err := json.Marshal(s)
				if err != nil || json.Unmarshal(text, &restored) != nil || restored != s {
					t.Fatalf("%v: %s\n%+v\n%+v", err, text, s, restored)
				}
			}
		}
	}
}
