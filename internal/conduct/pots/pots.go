// Package pots works out what a tournament takes in and pays out.
package pots

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Pot is a tournament's own pot or a side pool, as it stands.
type Pot struct {
	model.Pot
	Fees []Share
	// Income is the fees and the added points. The club retains some, and the rest is the Amount to be won.
	Added, Income, Retained, Amount int64
	// Payouts are in order of place. There are none until the tournament has finished with no dispute open.
	Payouts []Share
}

// Share is what an entry pays or wins.
type Share struct {
	model.Entry
	Amount int64
	Rebuy  bool
}

// Offer is a prize with what it comes to, if its place is taken and not tied.
type Offer struct {
	tournament.Prize
	Amount int64
}

// Offers are the pot's prizes, first place among them, which also takes what is left.
func (p Pot) Offers() []Offer {
	offers := []Offer{{tournament.Prize{Section: tournament.Overall, Place: 1}, p.Amount}}
	if len(p.Prizes) == 0 {
		offers[0].Percent = 100
	}
	for i, amount := range tournament.PrizeAmounts(p.Amount, p.Prizes) {
		if prize := p.Prizes[i]; prize.Section == tournament.Overall && prize.Place == 1 {
			offers[0].Prize = prize
		} else {
			offers[0].Amount -= amount
			offers = append(offers, Offer{prize, amount})
		}
	}
	return offers
}

// CheckFixedPrizes refuses a tournament whose pots, with those entries in the field, cannot pay their fixed prizes.
func CheckFixedPrizes(t model.Tournament, field []model.Entry, currency string) error {
	drawn := &conduct.Tournament{Tournament: t, Entries: lo.Map(field, func(e model.Entry, _ int) model.Entry {
		e.Status = lo.Ternary(e.Status == model.Waitlisted && t.State == model.Registration, model.Entered, e.Status)
		return e
	})}
	all := Of(drawn, model.Standings{})
	if !t.Stakes.Funded() {
		all = append(all, Pot{Pot: t.Stakes.Pot})
	}
	for _, p := range all {
		if short := lo.SumBy(p.Prizes, func(prize tournament.Prize) int64 { return prize.Fixed }) - p.Amount; short > 0 {
			return fault.Conflict("error.prizes_above_pot", "Pot", cmp.Or(p.Name, t.Name), "Shortfall", model.Money{Amount: short, Currency: currency})
		}
	}
	return nil
}

// Of are the tournament's own, if it has one, and then its side pools.
func Of(t *conduct.Tournament, standings model.Standings) (pots []Pot) {
	fees := fees(t)
	if t.Stakes.Funded() {
		pots = append(pots, Pot{Pot: t.Stakes.Pot, Fees: fees, Added: t.Stakes.Added})
	}
	for _, side := range t.Stakes.SidePools {
		members := lo.Filter(fees, func(s Share, _ int) bool { return slices.Contains(s.SidePools, side.Name) })
		pots = append(pots, Pot{Pot: side, Fees: lo.Map(members, func(s Share, _ int) Share { return Share{Entry: s.Entry, Amount: side.Fee} })})
	}
	for i := range pots {
		p := &pots[i]
		p.Income = p.Added
		for _, fee := range p.Fees {
			p.Income += fee.Amount
		}
		p.Retained = tournament.PercentOf(p.Income, p.Retention)
		if p.Amount = p.Income - p.Retained; paysOut(t) {
			p.payOut(standings)
		}
	}
	return pots
}

func paysOut(t *conduct.Tournament) bool { return t.State == model.Finished && t.Disputes == 0 }

// fees are due from those in the field. A re-buy that a correction has undone costs nothing.
func fees(t *conduct.Tournament) (fees []Share) {
	if t.State == model.Cancelled {
		return nil
	}
	entered, live := map[model.ID]bool{}, map[model.ID]bool{}
	for _, e := range t.Entries {
		if e.Status != model.Entered && e.Status != model.Replaced || live[e.Key()] {
			continue
		}
		fee := Share{Entry: e, Amount: t.Stakes.Fee, Rebuy: entered[e.Key()]}
		if fee.Rebuy && t.Stakes.RebuyFee != nil {
			fee.Amount = *t.Stakes.RebuyFee
		}
		if e.FedByID != "" {
			fee.Amount = 0
		}
		fees, entered[e.Key()], live[e.Key()] = append(fees, fee), true, e.Status == model.Entered
	}
	return fees
}

func (p *Pot) payOut(standings model.Standings) {
	paidIn := map[model.ID]bool{}
	for _, fee := range p.Fees {
		paidIn[fee.ID] = true
	}
	inDrawOrder := func(lines []model.Standing) []tournament.Standing {
		lines = lo.Filter(lines, func(s model.Standing, _ int) bool { return paidIn[s.ID] && !s.Unplayed })
		// A late entry has no draw number, and a lot after all of them.
		slices.SortFunc(lines, func(a, b model.Standing) int { return cmp.Or(a.DrawNumber, a.Lot) - cmp.Or(b.DrawNumber, b.Lot) })
		return lo.Map(lines, func(s model.Standing, _ int) tournament.Standing {
			return tournament.Standing{Entry: tournament.Entry(s.ID), Place: s.Place}
		})
	}
	sections := map[string][]tournament.Standing{tournament.Overall: inDrawOrder(standings.Overall)}
	if len(sections[tournament.Overall]) == 0 { // nobody in it played, so the club keeps it
		p.Retained, p.Amount = p.Income, 0
		return
	}
	for _, s := range standings.Sections {
		sections[s.Name] = inDrawOrder(s.Standings)
	}
	paid := tournament.Payouts(p.Amount, p.Prizes, sections)
	for _, s := range standings.Overall {
		if amount := paid[tournament.Entry(s.ID)]; amount > 0 {
			p.Payouts = append(p.Payouts, Share{Entry: s.Entry, Amount: amount})
		}
	}
}

// Movements are all that the ledger should show for the tournament as it stands. Fees move as
// players enter, and all the rest with the payouts.
func Movements(t *conduct.Tournament) (all []model.Movement, err error) {
	var standings model.Standings
	if paysOut(t) {
		standings, err = t.Standings()
	}
	club, pot := model.HolderOf(""), model.Holder{Kind: model.PotHolder}
	for _, p := range Of(t, standings) {
		move := func(kind model.PostingKind, debit, credit model.Holder, amount int64, entry model.ID) {
			if amount > 0 {
				all = append(all, model.Movement{Kind: kind, Debit: debit, Credit: credit, Amount: amount, TournamentID: t.ID, SidePool: p.Name, EntryID: entry})
			}
		}
		for _, fee := range p.Fees {
			for _, part := range fee.Split(fee.Amount) {
				move(lo.Ternary(fee.Rebuy, model.RebuyPosting, model.FeePosting), model.HolderOf(part.PlayerID), pot, part.Amount, fee.ID)
			}
		}
		if paysOut(t) {
			move(model.AddedPosting, club, pot, p.Added, "")
			move(model.RetentionPosting, pot, club, p.Retained, "")
		}
		for _, prize := range p.Payouts {
			for _, part := range prize.Split(prize.Amount) {
				move(model.PrizePosting, pot, model.HolderOf(part.PlayerID), part.Amount, prize.ID)
			}
		}
	}
	return append(all, registrationFees(t)...), err
}

func registrationFees(t *conduct.Tournament) (all []model.Movement) {
	for _, fee := range fees(t) {
		for _, part := range fee.Split(t.Stakes.RegistrationFee) {
			if part.Amount > 0 && !fee.Rebuy && fee.FedByID == "" {
				all = append(all, model.Movement{
					Kind: model.RegistrationPosting, Debit: model.HolderOf(part.PlayerID), Credit: model.HolderOf(""), Amount: part.Amount, TournamentID: t.ID, EntryID: fee.ID,
				})
			}
		}
	}
	return all
}
