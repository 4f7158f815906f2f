// Package messages holds the use cases about what the two players of a match write to each other.
package messages

import (
	"context"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

type Messages struct{ env txn.Env }

func New(env txn.Env) Messages { return Messages{env} }

// afterword is how long the players may still write once their match is over.
const afterword = 24 * time.Hour

// Conversation is a match's messages as one of its players sees them.
type Conversation struct {
	MatchID       model.ID
	Club          access.Club
	Own, Opponent model.Side
	// Messages are in order. They lack the opponent's while those are muted or blocked.
	Messages []model.Message
	// Online says that the match has a board on the site, and atBoard that it is being played there.
	Online, atBoard bool
	Over            bool
	// Muted and Blocked are what the caller has done. Barred is set if either has blocked the other.
	Muted, Blocked, Barred bool

	// received are all of the opponent's messages.
	received []model.Message
}

// MayWrite reports whether the caller can add a message.
func (c Conversation) MayWrite() bool { return !c.Over && !c.Barred }

// MayReport reports whether the opponent has written anything.
func (c Conversation) MayReport() bool { return len(c.received) > 0 }

// errNone refuses anybody but a match's two players, and those unless both have accounts.
var errNone = fault.Forbidden("error.no_conversation")

// Get shows a match's messages to one of its players.
func (m Messages) Get(ctx context.Context, match model.ID) (Conversation, error) {
	return txn.Read(ctx, m.env, func(tx *txn.Tx) (Conversation, error) { return read(tx, match) })
}

// Beside is [Messages.Get] for a page that anybody may open. It is nil for a caller who has no conversation there.
func (m Messages) Beside(ctx context.Context, match model.ID) (*Conversation, error) {
	if !txn.CallerOf(ctx).SignedIn() {
		return nil, nil
	}
	c, err := m.Get(ctx, match)
	if fault.Is(err, fault.KindForbidden) {
		return nil, nil
	}
	return &c, err
}

func read(tx *txn.Tx, match model.ID) (Conversation, error) {
	c, err := find(tx, match)
	if err != nil {
		return c, err
	}
	own, other := c.Own.AccountID, c.Opponent.AccountID
	if c.Muted, err = tx.Messages().Muted(own, match); err != nil {
		return c, err
	}
	if c.Blocked, err = tx.Messages().Blocks(own, other); err != nil {
		return c, err
	}
	blockedBy, err := tx.Messages().Blocks(other, own)
	if err != nil {
		return c, err
	}
	all, err := tx.Messages().OfMatches(match)
	// A correction may have given the match other players, who do not see each other's messages.
	isReceived := func(m model.Message, _ int) bool { return m.FromID == other && m.ToID == own }
	c.Barred, c.received = c.Blocked || blockedBy, lo.Filter(all, isReceived)
	c.Messages = lo.Filter(all, func(m model.Message, i int) bool {
		return m.FromID == own && m.ToID == other || isReceived(m, i) && !c.Muted && !c.Blocked
	})
	return c, err
}

// find reads who is playing, from the online match if there is one.
func find(tx *txn.Tx, match model.ID) (c Conversation, err error) {
	var sides model.Sides
	var club model.ID
	c.MatchID = match
	online, err := tx.Online().Get(match)
	if c.Online, err = store.Found(err); err != nil {
		return c, err
	}
	if c.Online && (online.FixtureID == "" || online.State.Live()) {
		for i, holder := range online.SeatHolders() {
			sides[i] = model.Side{PlayerID: online.Players()[i], AccountID: holder.AccountID, Name: holder.Name}
		}
		club, c.atBoard = online.ClubID, online.State == model.OnlinePlaying
		c.Over = !online.State.Live() && tx.Now().Sub(online.Since.Time) > afterword
	} else {
		m, err := view.MatchByID(tx.Tx, match)
		if err != nil {
			return c, txn.Missing(err, "error.no_match")
		}
		for i, side := range m.Sides {
			sides[i] = lo.FromPtr(side).Side
		}
		club = m.ClubID()
		c.Over = !m.State.Open() && (m.Result == nil || tx.Now().Sub(m.Result.PlayedAt.Time) > afterword)
	}
	if c.Club, err = access.ByID(tx, club, access.Anybody); err != nil {
		return c, err
	}
	if err := tx.Caller.NeedAccount(); err != nil {
		return c, err
	}
	side := sides.OfAccount(tx.Caller.Account.ID)
	if side < 0 || sides[side].Members != nil || slices.Contains([]model.ID{"", tx.Caller.Account.ID}, sides[1-side].AccountID) {
		return c, errNone
	}
	c.Own, c.Opponent = sides[side], sides[1-side]
	return c, nil
}
