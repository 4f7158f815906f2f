package step

import (
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
)

// This file words what somebody else has done to a player's record or balance. Every such notice
// names who did it, goes to nobody who did it themselves, and can be objected to.

// tiding is for the players but the caller, about the match with that score, which may be nil.
func (m *Match) tiding(kind store.NoticeKind, score *store.Score) Tiding {
	return Tiding{
		Kind: kind, To: sift.Where(m.Accounts[:], func(id store.ID) bool { return !m.tx.Caller.Is(id) }),
		Facts: store.Facts{
			Tournament: m.fixture.TournamentID, Match: m.ID, Players: m.Players[:], Length: m.Length, Round: m.fixture.Round,
			Actor: m.tx.Caller.Account.ID, Outcome: m.outcome(score),
		},
	}
}

// outcome is nil for a match with no score. A money session's comes from its taps.
func (m *Match) outcome(score *store.Score) *store.Outcome {
	if m.Sheet.Session() {
		play, _ := m.Sheet.Play() // every tap has been judged
		winner, amount := m.Sheet.Winnings(play)
		return &store.Outcome{Winner: winner, Points: new(play.Score()), Amount: amount}
	}
	if score == nil {
		return nil
	}
	o := &store.Outcome{Winner: score.WinnerSide, Walkover: score.Walkover, DoubleNoShow: score.DoubleNoShow, Amount: m.Sheet.Stake}
	if score.LoserScore != nil {
		o.Points = &[2]int64{int64(*score.LoserScore), int64(*score.LoserScore)}
		o.Points[o.Winner] = int64(m.Length)
	}
	return o
}

// tellResult tells the players that the caller has given their match a result, or taken it away. Was is what it replaces.
func (m *Match) tellResult(kind store.NoticeKind, now, was *store.Score) error {
	t := m.tiding(kind, now)
	if before := m.outcome(was); !alike(before, t.Facts.Outcome) {
		t.Facts.Was = before
	}
	return m.tx.Tell(m.Club.ID, t)
}

// TellEntered tells the players but the caller of their match's result.
func (m *Match) TellEntered(score store.Score) error {
	return m.tellResult(store.ResultEntered, &score, nil)
}

// TellCancelled tells those who had entered the contest that the caller has called it off.
func (c *Contest) TellCancelled() error {
	entered := sift.Where(c.Entries, func(e store.Entry) bool { return !e.Withdrawn() && !c.tx.Caller.Is(e.AccountID) })
	return c.tx.Tell(c.ClubID, Tiding{
		Kind: store.TournamentCancelled, To: sift.Each(entered, func(e store.Entry) store.ID { return e.AccountID }),
		Facts: store.Facts{Tournament: c.ID, Amount: c.Stakes.Fee},
	})
}

// tellPostings tells players of the fees that somebody else has caused them, and of what a director has
// recorded for them. A stake is told with its result. Prizes and refunds follow from other changes.
func (tx *Tx) tellPostings(club store.Visited, postings []store.Posting) error {
	type charge struct {
		entry    store.ID
		sidePool string
	}
	refunded := map[charge]int64{}
	var tidings []Tiding
	for _, p := range postings {
		facts := store.Facts{Tournament: p.TournamentID, Posting: p.ID, PostingKind: p.Kind, Amount: p.Amount}
		if tx.Caller.Admin() || club.Role.AtLeast(store.Director) { // a member who frees a place has charged nobody
			facts.Actor = tx.Caller.Account.ID
		}
		switch {
		case p.Charge():
			facts.By, facts.SidePool, facts.WasAmount = p.Debit.PlayerID, p.SidePool, refunded[charge{p.EntryID, p.SidePool}]
			tidings = append(tidings, Tiding{Kind: store.Charged, Facts: facts})
		case p.Kind == store.Settlement || p.Kind == store.Transfer:
			// The parties are named as the director named them: the payer or the giver first.
			facts.Players = []store.ID{p.Debit.PlayerID, p.Credit.PlayerID}
			if (p.Kind == store.Settlement) == p.ByHand() {
				slices.Reverse(facts.Players)
			}
			for _, facts.By = range facts.Players {
				tidings = append(tidings, Tiding{Kind: sift.If(p.ByHand(), store.PaymentRecorded, store.PaymentReversed), Facts: facts})
			}
		case p.Kind == store.FeePosting || p.Kind == store.RebuyPosting:
			refunded[charge{p.EntryID, p.SidePool}] = p.Amount
		}
	}
	return tx.tellPlayers(club.ID, tidings)
}

// tellPlayers sends each tiding to the player in its Facts.By, unless that is the caller.
func (tx *Tx) tellPlayers(club store.ID, tidings []Tiding) error {
	players, err := tx.Players().ByIDs(sift.Each(tidings, func(t Tiding) store.ID { return t.Facts.By }))
	if err != nil {
		return err
	}
	var addressed []Tiding
	for _, t := range tidings {
		if account := players[t.Facts.By].AccountID; account != "" && !tx.Caller.Is(account) {
			t.To = []store.ID{account}
			addressed = append(addressed, t)
		}
	}
	return tx.Tell(club, addressed...)
}

// tellImport sends one notice to each player whose matches an import has added, or its undoing has taken away.
func (tx *Tx) tellImport(kind store.NoticeKind, i store.Import, matches map[store.ID]int) error {
	if err := tx.RetireAll(i.ID, store.Imported); err != nil {
		return err
	}
	return tx.tellPlayers(i.ClubID, sift.Each(slices.Sorted(maps.Keys(matches)), func(id store.ID) Tiding {
		return Tiding{Kind: kind, Facts: store.Facts{Import: i.ID, By: id, Count: matches[id], Actor: tx.Caller.Account.ID}}
	}))
}

// TellWithdrawn tells a player that the caller has taken them out of the contest.
func (c *Contest) TellWithdrawn(e store.Entry) error {
	return c.tx.tellPlayers(c.ClubID, []Tiding{{Kind: store.Withdrawn, Facts: store.Facts{Tournament: c.ID, By: e.PlayerID, Actor: c.tx.Caller.Account.ID}}})
}

// TellFeeRaised tells those on a league's list that its coming seasons cost more than they did.
func (tx *Tx) TellFeeRaised(l store.League, was int64) error {
	fee := l.Tournament.Stakes.Fee
	if fee == was {
		return nil
	}
	if err := tx.RetireAll(l.ID, store.FeeRaised); err != nil || fee < was {
		return err
	}
	listed, err := tx.Leagues().Players(l.ID)
	if err != nil {
		return err
	}
	return tx.tellEach(l.ClubID, store.FeeRaised, store.Facts{League: l.ID, Amount: fee, WasAmount: was, Actor: tx.Caller.Account.ID}, sift.Each(listed, playerID))
}

// TellPassedOver tells those on a league's list whom the credit limit keeps out of the season that is starting.
func (tx *Tx) TellPassedOver(l store.League) error {
	if err := tx.RetireAll(l.ID, store.PassedOver); err != nil {
		return err
	}
	club, err := tx.Clubs().Get(l.ClubID)
	if err != nil {
		return err
	}
	listed, err := tx.Leagues().Players(l.ID)
	if err != nil {
		return err
	}
	_, unable, err := tx.Affording(club, l.Tournament.Stakes.Fee, listed)
	if err != nil {
		return err
	}
	return tx.tellEach(l.ClubID, store.PassedOver, store.Facts{League: l.ID}, sift.Each(unable, playerID))
}

// tellWaiting tells those on the waiting list of a raised fee, and once that they cannot pay for a free place.
func (c *Contest) tellWaiting() error {
	if !c.whole || c.State != store.Registration {
		return nil
	}
	entrant := func(e store.Entry) store.ID { return e.PlayerID }
	waiting := sift.Where(c.Entries, func(e store.Entry) bool { return e.Status == store.Waitlisted })
	if was := c.stored.Stakes.Fee; c.Stakes.Fee > was {
		facts := store.Facts{Tournament: c.ID, Amount: c.Stakes.Fee, WasAmount: was, Actor: c.tx.Caller.Account.ID}
		if err := c.tx.tellEach(c.ClubID, store.FeeRaised, facts, sift.Each(waiting, entrant)); err != nil {
			return err
		}
	}
	passedOver := c.PassedOver()
	if len(passedOver) == 0 {
		return nil
	}
	earlier, err := c.tx.Notices().About([]store.ID{c.ID}, []store.NoticeKind{store.PassedOver})
	if err != nil {
		return err
	}
	told := sift.Index(earlier, func(n store.Notice) store.ID { return n.AccountID })
	untold := sift.Where(passedOver, func(e store.Entry) bool { return told[e.AccountID].ID == "" })
	return c.tx.tellEach(c.ClubID, store.PassedOver, store.Facts{Tournament: c.ID}, sift.Each(untold, entrant))
}

func (tx *Tx) tellEach(club store.ID, kind store.NoticeKind, facts store.Facts, players []store.ID) error {
	return tx.tellPlayers(club, sift.Each(players, func(id store.ID) Tiding {
		facts.By = id
		return Tiding{Kind: kind, Facts: facts}
	}))
}

func playerID(p store.Player) store.ID { return p.ID }
