package step

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// This file words what somebody else has done to a player's record or balance. Every such notice
// names who did it, goes to nobody who did it themselves, and can be objected to.

// tiding is for the players but the caller, about the match with that score, which may be nil.
func (m *Match) tiding(kind model.NoticeKind, score *model.Score) Tiding {
	return Tiding{
		Kind: kind, To: lo.Filter(m.Accounts[:], func(id model.ID, _ int) bool { return !m.tx.Caller.Is(id) }),
		Facts: model.Facts{
			Tournament: m.fixture.TournamentID, Match: m.ID, Players: m.Players[:], Length: m.Length, Round: m.fixture.Round,
			Actor: m.tx.Caller.Account.ID, Outcome: m.outcome(score),
		},
	}
}

// outcome is nil for a match with no score. A money session's comes from its taps.
func (m *Match) outcome(score *model.Score) *model.Outcome {
	if m.Sheet.Session() {
		play, _ := m.Sheet.Play() // every tap has been judged
		winner, amount := m.Sheet.Winnings(play)
		return &model.Outcome{Winner: winner, Points: new(play.Score()), Amount: amount}
	}
	if score == nil {
		return nil
	}
	o := &model.Outcome{Winner: score.WinnerSide, Walkover: score.Walkover, DoubleNoShow: score.DoubleNoShow, Amount: m.Sheet.Stake}
	if score.LoserScore != nil {
		o.Points = &[2]int64{int64(*score.LoserScore), int64(*score.LoserScore)}
		o.Points[o.Winner] = int64(m.Length)
	}
	return o
}

// tellResult tells the players that the caller has given their match a result, or taken it away. Was is what it replaces.
func (m *Match) tellResult(kind model.NoticeKind, now, was *model.Score) error {
	t := m.tiding(kind, now)
	if before := m.outcome(was); !alike(before, t.Facts.Outcome) {
		t.Facts.Was = before
	}
	return m.tx.Tell(m.Club.ID, t)
}

// TellEntered tells the players but the caller of their match's result.
func (m *Match) TellEntered(score model.Score) error {
	return m.tellResult(model.ResultEntered, &score, nil)
}

// TellCancelled tells those who had entered the contest that the caller has called it off.
func (c *Contest) TellCancelled() error {
	entered := lo.Filter(c.Entries, func(e model.Entry, _ int) bool { return !e.Withdrawn() && !c.tx.Caller.Is(e.AccountID) })
	return c.tx.Tell(c.ClubID, Tiding{
		Kind: model.TournamentCancelled, To: lo.Map(entered, func(e model.Entry, _ int) model.ID { return e.AccountID }),
		Facts: model.Facts{Tournament: c.ID, Amount: c.Stakes.Fee},
	})
}

// tellPostings tells players of the fees that somebody else has caused them, and of what a director has
// recorded for them. A stake is told with its result. Prizes and refunds follow from other changes.
func (tx *Tx) tellPostings(club model.ClubWithRole, postings []model.Posting) error {
	type charge struct {
		entry    model.ID
		sidePool string
	}
	refunded := map[charge]int64{}
	var tidings []Tiding
	for _, p := range postings {
		facts := model.Facts{Tournament: p.TournamentID, Posting: p.ID, PostingKind: p.Kind, Amount: p.Amount}
		if tx.Caller.Admin() || club.Role.AtLeast(model.Director) { // a member who frees a place has charged nobody
			facts.Actor = tx.Caller.Account.ID
		}
		switch {
		case p.Charge():
			facts.By, facts.SidePool, facts.WasAmount = p.Debit.PlayerID, p.SidePool, refunded[charge{p.EntryID, p.SidePool}]
			tidings = append(tidings, Tiding{Kind: model.Charged, Facts: facts})
		case p.Kind == model.Settlement || p.Kind == model.Transfer:
			// The parties are named as the director named them: the payer or the giver first.
			facts.Players = []model.ID{p.Debit.PlayerID, p.Credit.PlayerID}
			if (p.Kind == model.Settlement) == p.ByHand() {
				slices.Reverse(facts.Players)
			}
			for _, facts.By = range facts.Players {
				tidings = append(tidings, Tiding{Kind: lo.Ternary(p.ByHand(), model.PaymentRecorded, model.PaymentReversed), Facts: facts})
			}
		case p.Kind == model.FeePosting || p.Kind == model.RebuyPosting:
			refunded[charge{p.EntryID, p.SidePool}] = p.Amount
		}
	}
	return tx.tellPlayers(club.ID, tidings)
}

// tellPlayers sends each tiding to the player in its Facts.By, unless that is the caller.
func (tx *Tx) tellPlayers(club model.ID, tidings []Tiding) error {
	players, err := tx.Players().ByIDs(lo.Map(tidings, func(t Tiding, _ int) model.ID { return t.Facts.By }))
	if err != nil {
		return err
	}
	var addressed []Tiding
	for _, t := range tidings {
		if account := players[t.Facts.By].AccountID; account != "" && !tx.Caller.Is(account) {
			t.To = []model.ID{account}
			addressed = append(addressed, t)
		}
	}
	return tx.Tell(club, addressed...)
}

// tellImport sends one notice to each player whose matches an import has added, or its undoing has taken away.
func (tx *Tx) tellImport(kind model.NoticeKind, i model.Import, matches map[model.ID]int) error {
	if err := tx.RetireAll(i.ID, model.Imported); err != nil {
		return err
	}
	return tx.tellPlayers(i.ClubID, lo.Map(slices.Sorted(maps.Keys(matches)), func(id model.ID, _ int) Tiding {
		return Tiding{Kind: kind, Facts: model.Facts{Import: i.ID, By: id, Count: matches[id], Actor: tx.Caller.Account.ID}}
	}))
}

// TellWithdrawn tells a player that the caller has taken them out of the contest.
func (c *Contest) TellWithdrawn(e model.Entry) error {
	return c.tx.tellPlayers(c.ClubID, []Tiding{{Kind: model.Withdrawn, Facts: model.Facts{Tournament: c.ID, By: e.PlayerID, Actor: c.tx.Caller.Account.ID}}})
}

// TellFeeRaised tells those on a league's list that its coming seasons cost more than they did.
func (tx *Tx) TellFeeRaised(l model.League, was int64) error {
	fee := l.Tournament.Stakes.Fee
	if fee == was {
		return nil
	}
	if err := tx.RetireAll(l.ID, model.FeeRaised); err != nil || fee < was {
		return err
	}
	listed, err := tx.Leagues().Players(l.ID)
	if err != nil {
		return err
	}
	return tx.tellEach(l.ClubID, model.FeeRaised, model.Facts{League: l.ID, Amount: fee, WasAmount: was, Actor: tx.Caller.Account.ID}, lo.Map(listed, func(p model.Player, _ int) model.ID { return p.ID }))
}

// TellPassedOver tells those on a league's list whom the credit limit keeps out of the season that is starting.
func (tx *Tx) TellPassedOver(l model.League) error {
	if err := tx.RetireAll(l.ID, model.PassedOver); err != nil {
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
	return tx.tellEach(l.ClubID, model.PassedOver, model.Facts{League: l.ID}, lo.Map(unable, func(p model.Player, _ int) model.ID { return p.ID }))
}

// tellWaiting tells those on the waiting list of a raised fee, and once that they cannot pay for a free place.
func (c *Contest) tellWaiting() error {
	if !c.whole || c.State != model.Registration {
		return nil
	}
	entrant := func(e model.Entry) model.ID { return e.PlayerID }
	waiting := lo.Filter(c.Entries, func(e model.Entry, _ int) bool { return e.Status == model.Waitlisted })
	if was := c.stored.Stakes.Fee; c.Stakes.Fee > was {
		facts := model.Facts{Tournament: c.ID, Amount: c.Stakes.Fee, WasAmount: was, Actor: c.tx.Caller.Account.ID}
		if err := c.tx.tellEach(c.ClubID, model.FeeRaised, facts, lo.Map(waiting, func(e model.Entry, _ int) model.ID { return entrant(e) })); err != nil {
			return err
		}
	}
	passedOver := c.PassedOver()
	if len(passedOver) == 0 {
		return nil
	}
	earlier, err := c.tx.Notices().About([]model.ID{c.ID}, []model.NoticeKind{model.PassedOver})
	if err != nil {
		return err
	}
	told := lo.KeyBy(earlier, func(n model.Notice) model.ID { return n.AccountID })
	untold := lo.Filter(passedOver, func(e model.Entry, _ int) bool { return told[e.AccountID].ID == "" })
	return c.tx.tellEach(c.ClubID, model.PassedOver, model.Facts{Tournament: c.ID}, lo.Map(untold, func(e model.Entry, _ int) model.ID { return entrant(e) }))
}

func (tx *Tx) tellEach(club model.ID, kind model.NoticeKind, facts model.Facts, players []model.ID) error {
	return tx.tellPlayers(club, lo.Map(players, func(id model.ID, _ int) Tiding {
		facts.By = id
		return Tiding{Kind: kind, Facts: facts}
	}))
}

func playerID(p model.Player) model.ID { return p.ID }
