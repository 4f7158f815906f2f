package tournament_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/tournament/internal/blossom"
)

// merit is what a pairing is judged by, in order. Less is better.
type merit [4]int

func (m merit) plus(o merit) merit { return merit{m[0] + o[0], m[1] + o[1], m[2] + o[2], m[3] + o[3]} }

func byeMerit(c tournament.Contender) merit { return merit{c.Byes, 0, c.Record, 0} }

func pairMerit(a, b tournament.Contender) (m merit) {
	if slices.Contains(a.Met, b.Entry) {
		m[1] = 1
	}
	m[3] = (a.Record - b.Record) * (a.Record - b.Record)
	return m
}

// bruteForce tries every pairing, a set of contenders at a time.
func bruteForce(field []tournament.Contender, set uint, known map[uint]merit) merit {
	if best, ok := known[set]; ok || set == 0 {
		return best
	}
	var options []merit
	first := bits.TrailingZeros(set)
	for i, c := range field {
		switch {
		case set>>i&1 == 0:
		case bits.OnesCount(set)%2 == 1:
			options = append(options, byeMerit(c).plus(bruteForce(field, set&^(1<<i), known)))
		case i != first:
			options = append(options, pairMerit(field[first], c).plus(bruteForce(field, set&^(1<<i|1<<first), known)))
		}
	}
	known[set] = slices.MinFunc(options, func(a, b merit) int { return slices.Compare(a[:], b[:]) })
	return known[set]
}

// meritOf pairs a round, and checks that everybody is in it once.
func meritOf(t testing.TB, field []tournament.Contender) (m merit) {
	t.Helper()
	pairs, bye, err := tournament.PairRound(field)
	left := map[tournament.Entry]tournament.Contender{}
	for _, c := range field {
		left[c.Entry] = c
	}
	if bye != "" {
		m = byeMerit(left[bye])
		delete(left, bye)
	}
	for _, pair := range pairs {
		one := pairMerit(left[pair.Entries[0]], left[pair.Entries[1]])
		if m = m.plus(one); pair.Rematch != (one[1] == 1) {
			t.Errorf("%v is flagged wrongly", pair)
		}
		delete(left, pair.Entries[0])
		delete(left, pair.Entries[1])
	}
	if err != nil || len(left) > 0 || len(pairs) != len(field)/2 {
		t.Fatalf("%d pairs for %d, %d left out, %v", len(pairs), len(field), len(left), err)
	}
	return m
}

func meet(a, b *tournament.Contender) { a.Met, b.Met = append(a.Met, b.Entry), append(b.Met, a.Entry) }

func TestPairingEqualsBruteForce(t *testing.T) {
	for seed := range uint64(2500) {
		r := rand.New(rand.NewPCG(seed, 2))
		contenders := make([]tournament.Contender, 2+r.IntN(15))
		records, density := 1+r.IntN(5), r.Float64()
		for i, entry := range field(len(contenders)) {
			contenders[i] = tournament.Contender{Entry: entry, Record: r.IntN(records) * (1 + r.IntN(2)), Byes: r.IntN(3) / 2}
			for j := range i {
				// Equal records meet most, as they do in a Swiss.
				if chance := r.Float64(); chance < density/3 || chance < density && contenders[i].Record == contenders[j].Record {
					meet(&contenders[i], &contenders[j])
				}
			}
		}
		if got, want := meritOf(t, contenders), bruteForce(contenders, 1<<len(contenders)-1, map[uint]merit{}); got != want {
			t.Fatalf("seed %d: got %v, want %v, for %+v", seed, got, want, contenders)
		}
	}
}

// Stand-ins must lose nothing against matching everybody, in fields too large for brute force.
func TestPairingEqualsAFullMatching(t *testing.T) {
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 5))
		contenders := afterRounds(20+2*r.IntN(25), 1+r.IntN(6))
		for i := range contenders {
			for j := range i {
				if record := contenders[i].Record; record == contenders[j].Record && record%2 == 0 && r.IntN(10) > 0 {
					meet(&contenders[i], &contenders[j])
				}
			}
		}
		mates, _ := blossom.Match(len(contenders), func(u, v int) int64 {
			m := pairMerit(contenders[u], contenders[v])
			return int64(m[1]<<20 + m[3])
		})
		var want merit
		for u, v := range mates {
			if u < v {
				want = want.plus(pairMerit(contenders[u], contenders[v]))
			}
		}
		if got := meritOf(t, contenders); got != want {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

// afterRounds is a field that has played so many rounds with random results.
func afterRounds(n, rounds int) []tournament.Contender {
	r := rand.New(rand.NewPCG(uint64(n), 3))
	contenders, at := make([]tournament.Contender, n), map[tournament.Entry]*tournament.Contender{}
	for i, entry := range field(n) {
		contenders[i].Entry, at[entry] = entry, &contenders[i]
	}
	for range rounds {
		pairs, _, _ := tournament.PairRound(contenders)
		for _, pair := range pairs {
			meet(at[pair.Entries[0]], at[pair.Entries[1]])
			at[pair.Entries[r.IntN(2)]].Record++
		}
	}
	return contenders
}

func BenchmarkPairRound(b *testing.B) {
	for _, n := range []int{1000, 4096} {
		for _, knot := range []int{0, 32} {
			contenders := afterRounds(n, 10)
			// A knot of leaders who have all met one another must be matched exactly.
			slices.SortStableFunc(contenders, func(a, b tournament.Contender) int { return b.Record - a.Record })
			for i := range knot {
				for j := range i {
					meet(&contenders[i], &contenders[j])
				}
			}
			b.Run(fmt.Sprintf("field=%d/knot=%d", n, knot), func(b *testing.B) {
				if m := meritOf(b, contenders); m[1] > 0 {
					b.Fatalf("%d rematches", m[1])
				}
				for b.Loop() {
					_, _, _ = tournament.PairRound(contenders)
				}
			})
		}
	}
}
