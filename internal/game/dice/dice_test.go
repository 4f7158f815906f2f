package dice_test

import (
	"strconv"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/dice"
	"github.com/zaryclub/zary/internal/platform/fault"
)

func TestThrowsAreEvenAndIndependent(t *testing.T) {
	const throws = 200_000
	cup := dice.Cup{Secret: "secret", Seeds: [2]string{"a", "b"}}
	for name, pair := range map[string]func(n int) engine.Dice{
		"the two dice":      cup.Roll,
		"successive throws": func(n int) engine.Dice { return engine.Dice{cup.Roll(2 * n)[1], cup.Roll(2*n + 1)[0]} },
		"a changed seed": func(n int) engine.Dice {
			return engine.Dice{cup.Roll(n)[0], dice.Cup{Secret: cup.Secret, Seeds: [2]string{"a", strconv.Itoa(n)}}.Roll(n)[0]}
		},
	} {
		var seen [36]float64
		for n := range throws {
			d := pair(n)
			seen[(d[0]-1)*6+d[1]-1]++
		}
		chi, expected := 0.0, throws/36.0
		for _, n := range seen {
			chi += (n - expected) * (n - expected) / expected
		}
		// With 35 degrees of freedom, one fair run in a thousand lies beyond each bound.
		if chi < 14.7 || chi > 66.6 {
			t.Errorf("%s: chi squared is %.1f", name, chi)
		}
	}
}

// The figures come from the Python in docs/programmers/play.md.
func published() dice.Record {
	return dice.Record{
		Scheme: 1, Commitment: "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b", Secret: "secret", Seeds: [2]string{"зары", "b"},
		Rolls: []engine.Dice{{4, 1}, {3, 5}, {3, 3}, {2, 4}, {6, 4}, {5, 4}, {6, 6}, {4, 5}},
	}
}

func TestOnlyAnUntouchedRecordPasses(t *testing.T) {
	if err := published().Verify(); err != nil {
		t.Fatal(err)
	}
	for code, tamper := range map[string]func(*dice.Record){
		"dice_scheme":      func(r *dice.Record) { r.Scheme = 2 },
		"dice_secret_kept": func(r *dice.Record) { r.Secret = "" },
		"dice_commitment":  func(r *dice.Record) { r.Secret = "other" },
		"dice_lot":         func(r *dice.Record) { r.Lot = new(dice.Cup{Secret: r.Secret, Seeds: r.Seeds}.Lot().Other()) },
		"dice_roll":        func(r *dice.Record) { r.Rolls[3][0] = r.Rolls[3][0]%6 + 1 },
	} {
		record := published()
		tamper(&record)
		if refusal, ok := fault.As(record.Verify()); !ok || refusal.Key != "refusal."+code {
			t.Errorf("%s: %v", code, refusal)
		}
	}
}
