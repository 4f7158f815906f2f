package results

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
)

// Pairing is who played a friendly or a money session, when, and under which terms.
type Pairing struct {
	model.TermsRequest
	PlayerIDs model.Opponents
	// Stake is for the whole match, or for each point of a session.
	Stake int64
	// PlayedAt is read by [model.ParseTime]. Empty means now.
	PlayedAt string
}

// Friendly is a match played outside any tournament.
type Friendly struct {
	Pairing
	Result Claim
	// RequestKey, if not empty, makes sending the same friendly again harmless.
	RequestKey string
}

// Recorded is a friendly, and whether this request is the one that stored it.
type Recorded struct {
	Entered
	New bool
}

// Agreed is a pairing that has been checked.
type Agreed struct {
	model.Terms
	Access   access.Club
	Players  [2]model.Player
	Stake    int64
	PlayedAt model.Instant
}

func (p Pairing) agree(tx *txn.Tx, slug string) (a Agreed, err error) {
	if a.Access, err = access.BySlug(tx, slug, model.Member); err != nil {
		return a, err
	}
	if a.Stake = p.Stake; a.Access.StakesOff && (p.Stake != 0 || p.Session) {
		return a, model.ErrStakesOff
	}
	var badTerms, badTime, badPlayers error
	a.Terms, badTerms = p.Terms("length")
	a.PlayedAt, badTime = playedAt(tx, p.PlayedAt, a.Access.Club)
	for side := 0; side < 2 && badPlayers == nil; side++ {
		a.Players[side], badPlayers = roster.Player(tx, a.Access.ID, "player_ids", p.PlayerIDs[side])
	}
	if badPlayers == nil && p.PlayerIDs[0] == p.PlayerIDs[1] {
		badPlayers = fault.Invalid("player_ids", "error.same_player")
	}
	if !a.Access.May(model.Scorekeeper) && !tx.Caller.Is(a.Players[0].AccountID) && !tx.Caller.Is(a.Players[1].AccountID) {
		return a, cmp.Or(badPlayers, tx.Caller.Refuse("error.not_your_match"))
	}
	return a, fault.Join(badTerms, badTime, badPlayers, model.CheckStake("stake", p.Stake))
}

// CheckPairing tells a player or a scorekeeper what [Results.RecordFriendly] would make of
// all but the result.
func (r Results) CheckPairing(ctx context.Context, slug string, p Pairing) (Agreed, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) (Agreed, error) { return p.agree(tx, slug) })
}

// Opponent is a player as somebody picked or typed them.
type Opponent struct {
	// ID is empty unless they were picked from the roster.
	ID    model.ID
	Name  string
	Field string // to blame if there is no such player
}

// Pair fills in the players of a pairing. For a director it adds
// unknown names to the roster, provided that the whole pairing is good, and lists them.
func (r Results) Pair(ctx context.Context, slug string, p Pairing, opponents [2]Opponent) (_ Pairing, added []string, err error) {
	err = txn.Do(ctx, r.env, func(tx *txn.Tx) error {
		club, err := access.BySlug(tx, slug, model.Member)
		if err != nil {
			return err
		}
		var bad [2]error
		for side, who := range opponents {
			if p.PlayerIDs[side] = who.ID; who.ID != "" {
				continue
			}
			player, isNew, err := roster.PlayerNamed(tx, club, who.Field, who.Name)
			if p.PlayerIDs[side], bad[side] = player.ID, err; isNew {
				added = append(added, player.Name)
			}
		}
		if err := fault.Join(bad[:]...); err != nil {
			return err
		}
		_, err = p.agree(tx, slug)
		return err
	})
	return p, added, err
}

// RecordFriendly enters a friendly that has been played. An official's counts at once, and a
// player's once the opponent confirms.
func (r Results) RecordFriendly(ctx context.Context, slug string, f Friendly) (Recorded, error) {
	read, err := r.readFriendly(ctx, slug, f)
	if err != nil {
		return Recorded{}, err
	}
	return txn.Write(ctx, r.env, func(tx *txn.Tx) (Recorded, error) {
		agreed, err := f.agree(tx, slug)
		if err != nil {
			return Recorded{}, err
		}
		if read.DoubleNoShow {
			return Recorded{}, fault.Invalid("result.double_no_show", "error.no_winner")
		}
		ending := matches.Ending{PlayedAt: agreed.PlayedAt, Transcript: read.transcript}
		if ending.Score, err = read.Judge(f.PlayerIDs, agreed.Terms); err != nil {
			return Recorded{}, fault.Within("result", err)
		}
		m, id, err := agreed.begin(tx, f.RequestKey, func(s model.Sheet) bool { return s.Score == nil || model.Repeats(ending.Score, *s.Score) })
		isNew := m != nil && err == nil
		if isNew {
			id, ending.RequestKey = m.ID, m.Sheet.RequestKey
			err = m.Submit(ending)
		}
		if err != nil {
			return Recorded{}, err
		}
		shown, err := view.MatchByID(tx.Tx, id)
		return Recorded{Entered: Entered{Match: shown, Warnings: read.warnings}, New: isNew}, txn.Missing(err, "error.no_match")
	})
}

func (r Results) readFriendly(ctx context.Context, slug string, f Friendly) (reading, error) {
	if f.Result.Upload == nil {
		return reading{Report: f.Result.Report}, nil
	}
	agreed, err := r.CheckPairing(ctx, slug, f.Pairing)
	if err != nil {
		return reading{}, err
	}
	names := [2]string{agreed.Players[0].Name, agreed.Players[1].Name}
	return expected{Terms: agreed.Terms, players: f.PlayerIDs, names: names}.read(f.Result)
}
