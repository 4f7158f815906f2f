package rating_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zaryclub/zary/rating"
)

func ExamplePool() {
	pool := rating.NewPool[string](rating.Options{})
	winner, loser := pool.Play(rating.Match[string]{Winner: "Lena", Loser: "Milo", Length: 5})
	fmt.Printf("%.3f %.3f\n", winner.After, loser.After)
	// Output: 1522.137 1477.863
}

func ExampleChance() {
	fmt.Printf("%.3f\n", rating.Chance(1700, 1500, 7))
	// Output: 0.648
}

func TestWorkedChanges(t *testing.T) {
	for name, c := range map[string]struct {
		options            rating.Options
		winner, loser      float64
		experience, length int
		change             float64
	}{
		"newcomers":                    {rating.Options{}, 1500, 1500, 0, 5, 22.137},
		"newcomers, this one excluded": {rating.Options{ExcludeCurrent: true}, 1500, 1500, 0, 5, 22.361},
		"equals past the ramp":         {rating.Options{}, 1600, 1600, 1000, 9, 6},
		"an upset":                     {rating.Options{NoRamp: true}, 1500, 1700, 0, 7, 6.855},
		"the favourite":                {rating.Options{NoRamp: true}, 1700, 1500, 0, 7, 3.728},
	} {
		w, l := c.options.Rate(rating.Standing{Rating: c.winner, Experience: c.experience},
			rating.Standing{Rating: c.loser, Experience: c.experience}, c.length)
		if math.Abs(w.Rating-c.winner-c.change) > 0.0005 || math.Abs(c.loser-l.Rating-c.change) > 0.0005 {
			t.Errorf("%s: %+v and %+v, want ±%v", name, w, l, c.change)
		}
	}
}

func TestEachPlayerHasHisOwnK(t *testing.T) {
	w, l := rating.Options{}.Rate(rating.Standing{Rating: 1500, Experience: 91}, rating.Standing{Rating: 1500, Experience: 400}, 9)
	if w != (rating.Standing{Rating: 1524, Experience: 100, Wins: 1}) || l != (rating.Standing{Rating: 1494, Experience: 409, Losses: 1}) {
		t.Errorf("%+v and %+v", w, l)
	}
}

func TestReplayFromAChangeEqualsReplayFromTheStart(t *testing.T) {
	const players = 6
	type rated struct {
		match         rating.Match[int]
		winner, loser rating.Change
	}
	for seed := range uint64(50) {
		r := rand.New(rand.NewPCG(seed, 0))
		options := rating.Options{Start: 1800, NoRamp: seed%3 == 1, ExcludeCurrent: seed%3 == 2}
		pool := rating.NewPool[int](options)
		var log []rated
		for range 80 {
			at := r.IntN(len(log) + 1)
			for _, old := range slices.Backward(log[at:]) {
				pool.Undo(old.match, old.winner, old.loser)
			}
			pair := r.Perm(players)
			added := []rated{{match: rating.Match[int]{Winner: pair[0], Loser: pair[1], Length: 1 + r.IntN(25)}}}
			switch change := r.IntN(4); {
			case change == 0 && at < len(log):
				log = slices.Delete(log, at, at+1)
			case change == 1 && at < len(log):
				log[at] = added[0]
			default:
				log = slices.Insert(log, at, added...)
			}
			for i := at; i < len(log); i++ {
				log[i].winner, log[i].loser = pool.Play(log[i].match)
			}

			whole := rating.NewPool[int](options)
			for _, entry := range log {
				whole.Play(entry.match)
			}
			for player := range players {
				if got, want := pool.Standing(player), whole.Standing(player); got != want {
					t.Fatalf("seed %d, player %d: %+v, want %+v", seed, player, got, want)
				}
			}
		}
	}
}

func TestTheDanishFormula(t *testing.T) {
	winner, loser := rating.Options{Danish: true}.Rate(rating.Standing{Rating: 1100}, rating.Standing{Rating: 1000}, 9)
	if got := fmt.Sprintf("%.2f %.2f", winner.Rating, loser.Rating); got != "1103.73 996.27" {
		t.Errorf("got %s", got)
	}
}
