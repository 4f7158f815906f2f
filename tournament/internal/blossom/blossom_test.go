package blossom_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/zaryclub/zary/tournament/internal/blossom"
)

// cheapest tries every matching, a set of vertices at a time.
func cheapest(n int, cost func(u, v int) int64) int64 {
	best := make([]int64, 1<<n)
	for set := 1; set < len(best); set++ {
		best[set] = blossom.None
		u := bits.TrailingZeros(uint(set))
		for v := u + 1; v < n; v++ {
			if rest := best[set&^(1<<u|1<<v)]; set>>v&1 == 1 && rest != blossom.None && cost(u, v) != blossom.None {
				best[set] = min(best[set], rest+cost(u, v))
			}
		}
	}
	return best[len(best)-1]
}

func TestMatchEqualsBruteForce(t *testing.T) {
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 0))
		n, spread, missing := 2*r.IntN(8), []int64{2, 10, 1000}[r.IntN(3)], r.Float64()*0.8
		costs := make([]int64, n*n)
		for i := range costs {
			// Cheap triangles are what make blossoms, and blossoms within them.
			if costs[i] = r.Int64N(spread); seed%2 == 0 && i/n/3 != i%n/3 {
				costs[i] += spread
			}
			if r.Float64() < missing {
				costs[i] = blossom.None
			}
		}
		cost := func(u, v int) int64 { return costs[u*n+v] }

		mates, found := blossom.Match(n, cost)
		got := int64(0)
		if !found {
			got = blossom.None
		}
		for u, v := range mates {
			if mates[v] != u || u == v || u < v && cost(u, v) == blossom.None {
				t.Fatalf("seed %d: %v is no matching", seed, mates)
			}
			if u < v {
				got += cost(u, v)
			}
		}
		if want := cheapest(n, cost); got != want {
			t.Fatalf("seed %d: costs %d, want %d", seed, got, want)
		}
	}
}
