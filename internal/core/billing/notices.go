package billing

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// tellPostings tells players of the fees that somebody else has caused them, and of what a director has
// recorded for them. A stake is told with its result. Prizes and refunds follow from other changes.
func tellPostings(tx *txn.Tx, club model.ClubWithRole, postings []model.Posting) error {
	type charge struct {
		entry, player model.ID
		sidePool      string
		kind          model.PostingKind
	}
	refunded := map[charge]int64{}
	var messages []outbox.Message
	for _, p := range postings {
		facts := model.Facts{Tournament: p.TournamentID, Posting: p.ID, PostingKind: p.Kind, Amount: p.Amount}
		if tx.Caller.Admin() || club.Role.AtLeast(model.Director) { // a member who frees a place has charged nobody
			facts.Actor = tx.Caller.Account.ID
		}
		switch {
		case p.Charge():
			facts.By, facts.SidePool, facts.WasAmount = p.Debit.PlayerID, p.SidePool, refunded[charge{p.EntryID, p.Debit.PlayerID, p.SidePool, p.Kind}]
			messages = append(messages, outbox.Message{Kind: model.Charged, Facts: facts})
		case p.Kind == model.Settlement || p.Kind == model.Transfer:
			// The parties are named as the director named them: the payer or the giver first.
			facts.Players = []model.ID{p.Debit.PlayerID, p.Credit.PlayerID}
			if (p.Kind == model.Settlement) == p.ByHand() {
				slices.Reverse(facts.Players)
			}
			for _, facts.By = range facts.Players {
				messages = append(messages, outbox.Message{Kind: lo.Ternary(p.ByHand(), model.PaymentRecorded, model.PaymentReversed), Facts: facts})
			}
		case p.Kind.Fee():
			refunded[charge{p.EntryID, p.Credit.PlayerID, p.SidePool, p.Kind}] = p.Amount
		}
	}
	return outbox.SendToPlayers(tx, club.ID, messages)
}

// TellFeeRaised tells those on a league's list that its coming seasons cost more than they did.
func TellFeeRaised(tx *txn.Tx, l model.League, was int64) error {
	fee := l.Tournament.Stakes.Price()
	if fee == was {
		return nil
	}
	if err := outbox.RetractAll(tx, l.ID, model.FeeRaised); err != nil || fee < was {
		return err
	}
	listed, err := tx.Leagues().Entrants(l.ID)
	if err != nil {
		return err
	}
	return outbox.SendToEach(tx, l.ClubID, model.FeeRaised, model.Facts{League: l.ID, Amount: fee, WasAmount: was, Actor: tx.Caller.Account.ID}, lo.Map(listed, func(e model.Entrant, _ int) model.ID { return e.PlayerID }))
}

// TellPassedOver tells those on a league's list whom the credit limit keeps out of the season that is starting.
func TellPassedOver(tx *txn.Tx, l model.League) error {
	if err := outbox.RetractAll(tx, l.ID, model.PassedOver); err != nil {
		return err
	}
	club, err := tx.Clubs().Get(l.ClubID)
	if err != nil {
		return err
	}
	listed, err := tx.Leagues().Entrants(l.ID)
	if err != nil {
		return err
	}
	_, unable, err := Affording(tx, club, l.Tournament.Stakes.Price(), listed)
	if err != nil {
		return err
	}
	return outbox.SendToEach(tx, l.ClubID, model.PassedOver, model.Facts{League: l.ID}, lo.Map(unable, func(e model.Entrant, _ int) model.ID { return e.PlayerID }))
}
