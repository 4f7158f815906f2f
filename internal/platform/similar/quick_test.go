package similar_test

import (
	"math/rand/v2"
	"testing"

	"github.com/zaryclub/zary/internal/platform/similar"
)

func TestTheQuickTestRulesOutNoNameThatIsAlike(t *testing.T) {
	random, letters := rand.New(rand.NewPCG(1, 1)), []rune("abdeilmnorstuжաբ  ")
	letter := func() rune { return letters[random.IntN(len(letters))] }
	var found int
	for range 20_000 {
		name := make([]rune, 3+random.IntN(12))
		for i := range name {
			name[i] = letter()
		}
		a := similar.Of(string(name))
		name[random.IntN(len(name))] = letter()
		b := similar.Of(string(name[random.IntN(2):]))
		if a.Like(b) {
			if found++; !a.MayBeLike(&b) || !b.MayBeLike(&a) {
				t.Fatalf("%v and %v are alike, and ruled out", a, b)
			}
		}
	}
	if found < 1000 {
		t.Errorf("only %d pairs were alike", found)
	}
}
