package access

import (
	"slices"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Unaided are the positions about which the computer tells the caller nothing: those on the boards of their running matches
// against people, and all that the dice on those boards can lead to. Whose turn, which dice and what score make no difference.
type Unaided map[engine.Position]bool

// UnaidedOf finds them for a transaction's caller.
func UnaidedOf(tx *txn.Tx) (Unaided, error) {
	if !tx.Caller.SignedIn() && tx.Caller.Guest == "" {
		return nil, nil
	}
	running, err := tx.Online().AgainstPeople(tx.Caller.Account.ID, tx.Caller.Guest)
	u := Unaided{}
	for _, m := range running {
		if !m.Variant.HasBoard() {
			continue
		}
		p := m.Play.Pieces().From(m.Play.Turn())
		u[p] = true
		if dice, thrown := m.Play.Dice(); thrown {
			for _, play := range m.Play.Setup().Board().Plays(nil, p, dice) {
				u[play.Position()] = true
			}
		}
	}
	return u, err
}

// Has reports whether a position is one of them, from either side.
func (u Unaided) Has(p engine.Position) bool { return u[p] || u[p.Swap()] }

// Withhold takes the computer's opinion out of a transcript's verdicts on such positions.
func (u Unaided) Withhold(t transcript.Transcript, verdicts []review.Verdict) []review.Verdict {
	if len(u) == 0 {
		return verdicts
	}
	verdicts = slices.Clone(verdicts)
	for i, v := range verdicts {
		if u.Has(t.Before(v.Game, v.Move).Position()) || u.Has(t.Games[v.Game-1].Turns[v.Move-1].After.Position) {
			verdicts[i] = review.Verdict{Game: v.Game, Move: v.Move, Side: v.Side}
		}
	}
	return verdicts
}

// NeedFairPlay refuses the computer's help with a position that is [Unaided].
func NeedFairPlay(tx *txn.Tx, p engine.Position) error {
	u, err := UnaidedOf(tx)
	if err == nil && u.Has(p) {
		return fault.Forbidden("error.own_running_match")
	}
	return err
}
