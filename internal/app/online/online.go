// Package online holds the use cases of playing on the site: finding an opponent, acting in a
// match, and what time does to one.
//
// An action in mid-match holds only its match. One that begins or ends a match needs the tournament
// or the pool, which come earlier in the order of locks, so its transaction starts again from those.
package online

import (
	"context"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/dice"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
)

type Online struct{ env txn.Env }

func New(env txn.Env) Online { return Online{env} }

// Ready is the action by which a player comes to the board. The others are those of package match.
const Ready match.Type = "ready"

// MatchView is an online match as one caller sees it at one moment.
type MatchView struct {
	model.Seated
	Now model.Instant
	// Holds says which seats the caller acts for.
	Holds [2]bool
	// Invited says that the free seat is kept for the caller.
	Invited bool
	// Official says that the caller may move a tournament's match to a real board.
	Official bool
	// Sequel is read only to show a match that is not being played.
	Sequel Sequel
}

// Seat is the one for which the caller acts now, or else the first.
func (m MatchView) Seat() (seat cube.Seat, holds bool) {
	if m.Holds == [2]bool{true, true} && m.Play != nil {
		seat, _ = m.Play.Waiting()
	} else if !m.Holds[0] && m.Holds[1] {
		seat = cube.Second
	}
	return seat, m.Holds[seat]
}

// Actions lists what the caller may do now.
func (m MatchView) Actions() (actions []match.Action) {
	seat, holds := m.Seat()
	switch {
	case holds && m.State == model.OnlinePlaying:
		return m.Play.Actions(seat)
	case !holds || m.State != model.OnlineWaiting:
		return nil
	}
	if m.ReadyAt()[seat].IsZero() {
		actions = append(actions, match.Action{Type: Ready})
	}
	if m.FixtureID == "" {
		actions = append(actions, match.Action{Type: match.Concede})
	}
	return actions
}

// Position is the play so far or, before it begins, how it would.
func (m MatchView) Position() match.State {
	if m.Play != nil {
		return *m.Play
	}
	start, _ := match.New(setupOf(m.OnlineMatch)) // the terms were checked when they were stored
	if m.Start != nil {
		start, _ = m.Start.State()
	}
	return start
}

// Bank is what is left of a seat's time.
func (m MatchView) Bank(seat cube.Seat) time.Duration {
	if m.State != model.OnlinePlaying {
		return m.Position().Bank(seat, time.Time{})
	}
	return m.Play.Bank(seat, m.PlayTime(m.Now))
}

func setupOf(m model.OnlineMatch) match.Setup {
	return match.Setup{Variant: m.Variant, Rules: m.Rules, Length: m.Length, Clock: m.Pace.Clock(m.Length)}
}

func termsOf(m model.OnlineMatch) model.Terms {
	return model.Terms{Variant: m.Variant, Rules: m.Rules, Length: m.Length, Rated: m.Rated}
}

// Topics are those to follow for changes to the match.
func (m MatchView) Topics() []live.Topic { return []live.Topic{live.Door(m.ClubID), live.Online(m.ID)} }

func shown(tx *txn.Tx, s model.Seated) MatchView {
	m := MatchView{Seated: s, Now: tx.Now(), Invited: s.State == model.OnlineSought && tx.Caller.Is(s.InvitedID)}
	for seat, sitter := range s.SeatHolders() {
		m.Holds[seat] = tx.Caller.Holds(sitter.AccountID, sitter.Guest)
	}
	m.Holds[1] = m.Holds[1] || s.OneDevice && m.Holds[0]
	return m
}

// find gets or locks a match for a caller who may see it. A player of a club that is not private,
// which is most of the traffic, costs no further query.
func find(tx *txn.Tx, by func(model.ID) (model.Seated, error), id model.ID) (MatchView, error) {
	s, err := by(id)
	if err != nil {
		return MatchView{}, txn.Missing(err, "error.not_online")
	}
	m := shown(tx, s)
	if _, holds := m.Seat(); holds && s.Admission != model.Private {
		return m, nil
	}
	club, err := access.ByID(tx, s.ClubID, access.Anybody)
	m.Official = s.FixtureID != "" && club.May(model.Scorekeeper)
	return m, err
}

// get finds a match to be shown, and hides its stake from whoever may not see it.
func get(tx *txn.Tx, id model.ID) (MatchView, error) {
	m, err := find(tx, tx.Online().Get, id)
	if err == nil && m.State != model.OnlinePlaying {
		m.Sequel, err = sequelOf(tx, m)
	}
	if _, holds := m.Seat(); err != nil || holds || m.Stake == 0 || m.Invited {
		return m, err
	}
	club, err := access.ByID(tx, m.ClubID, access.Anybody)
	if !club.SeesStakes() || m.State != model.OnlineSought && !club.SeesLedger() {
		m.Stake = 0
	}
	return m, err
}

// Get shows a match to anybody.
func (o Online) Get(ctx context.Context, id model.ID) (MatchView, error) {
	return txn.Read(ctx, o.env, func(tx *txn.Tx) (MatchView, error) { return get(tx, id) })
}

// Follow is [Online.Get] for somebody who has seen the match, and has been handed news of it or nil.
func (o Online) Follow(ctx context.Context, seen MatchView, news any) (MatchView, error) {
	next, handed := news.(model.OnlineMatch)
	if !handed || next.Seq <= seen.Seq || next.Secret != seen.Secret || next.State != seen.State {
		return o.Get(ctx, seen.ID)
	}
	next.Stake = seen.Stake // which may be hidden
	seen.OnlineMatch, seen.Now = next, model.At(o.env.Now())
	return seen, nil
}

// Dice shows anybody the dice of a match: those that were really played, and once it has ended, the secret.
func (o Online) Dice(ctx context.Context, id model.ID) (dice.Record, error) {
	return txn.Read(ctx, o.env, func(tx *txn.Tx) (dice.Record, error) {
		m, err := get(tx, id)
		if err != nil {
			return dice.Record{}, err
		}
		record := dice.Record{Scheme: dice.Scheme, Commitment: m.Cup().Commitment(), Seeds: m.Seeds, Rolls: []engine.Dice{}}
		if !m.State.Live() {
			record.Secret = m.Secret
		}
		if m.Play != nil {
			record.Lot = new(m.Play.Setup().Lot)
		}
		actions, err := tx.Online().Actions(id)
		for _, a := range actions {
			if a.Type == match.Open || a.Type == match.Roll {
				record.Rolls = append(record.Rolls, a.Dice)
			}
		}
		return record, err
	})
}
