// Package dice throws dice that can be proved fair. The scheme is described in docs/programmers/play.md.
package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Scheme is the version of the scheme.
const Scheme = 1

// Cup holds all that a match's dice follow from: the server's secret, and each seat's seed.
type Cup struct {
	Secret string
	Seeds  [2]string
}

// Commitment is published before the seeds are known, and binds the server to its secret.
func (c Cup) Commitment() string {
	sum := sha256.Sum256([]byte(c.Secret))
	return hex.EncodeToString(sum[:])
}

// fair is the largest multiple of six among a byte's 256 values. Bytes from it upwards would favour some faces.
const fair = 252

// Roll is the nth throw, from 1.
func (c Cup) Roll(n int) (thrown engine.Dice) {
	for block, die := 0, 0; ; block++ {
		mac := hmac.New(sha256.New, []byte(c.Secret))
		fmt.Fprintf(mac, "%s\n%s\n%d\n%d", c.Seeds[0], c.Seeds[1], n, block)
		for _, b := range mac.Sum(nil) {
			if b >= fair {
				continue
			}
			if thrown[die], die = int(b%6)+1, die+1; die == len(thrown) {
				return thrown
			}
		}
	}
}

// Lot is the seat that the lot falls on, where a game needs one.
func (c Cup) Lot() cube.Seat { return cube.Seat(c.Roll(0)[0] % 2) }

// Record is what anybody needs to check a match's dice. The tags are promised to programs.
type Record struct {
	Scheme     int           `json:"scheme"`
	Commitment string        `json:"commitment" doc:"SHA-256 of the secret, in hexadecimal."`
	Secret     string        `json:"secret,omitempty" doc:"Absent until the match has ended."`
	Seeds      [2]string     `json:"seeds" doc:"By side."`
	Lot        *cube.Seat    `json:"lot,omitempty" doc:"The side that the lot fell on. Absent until play begins."`
	Rolls      []engine.Dice `json:"rolls" doc:"Every throw so far, in order. An opening throw has a die for each side."`
}

// Verify recomputes the commitment, the lot and every roll.
func (r Record) Verify() error {
	cup := Cup{r.Secret, r.Seeds}
	switch {
	case r.Scheme != Scheme:
		return fault.Invalid("scheme", "refusal.dice_scheme", "Scheme", Scheme)
	case r.Secret == "":
		return fault.Invalid("", "refusal.dice_secret_kept")
	case !strings.EqualFold(cup.Commitment(), r.Commitment):
		return fault.Invalid("", "refusal.dice_commitment")
	case r.Lot != nil && *r.Lot != cup.Lot():
		return fault.Invalid("", "refusal.dice_lot")
	}
	for i, roll := range r.Rolls {
		if want := cup.Roll(i + 1); roll != want {
			return fault.Invalid("", "refusal.dice_roll", "Number", i+1, "Found", fmt.Sprint(roll[0], "-", roll[1]), "Wanted", fmt.Sprint(want[0], "-", want[1]))
		}
	}
	return nil
}
