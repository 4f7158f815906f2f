package judge

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/zaryclub/zary/engine"
)

// Seeded is a source of random numbers that up to four numbers decide. Sources of neighbouring numbers have nothing in common.
func Seeded(numbers ...uint64) *rand.Rand {
	var seed [32]byte
	for i, n := range numbers {
		binary.LittleEndian.PutUint64(seed[8*i:], n)
	}
	return rand.New(rand.NewChaCha8(seed)) //nolint:gosec // for practice games, which must repeat
}

// Cast throws two dice.
func Cast(random *rand.Rand) engine.Dice {
	roll := random.IntN(36)
	return engine.Dice{roll/6 + 1, roll%6 + 1}
}
