package billing

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Tab is how a player stands with the club in one tournament.
type Tab struct {
	PlayerID, TournamentID model.ID
	Name                   string
	// Charged are the fees and Won the prizes. Paid has been handed to the club, and PaidOut to the player.
	Charged, Won, Paid, PaidOut int64
	// Owing is what the player has still to pay, and Due what they have still to get.
	Owing, Due int64
}

// Offset is what the rest of the player's balance has settled: a fee by a credit, or as a negative amount a prize by a debt.
func (t Tab) Offset() int64 { return t.Due - t.Owing - t.net() }

func (t Tab) net() int64 { return t.Won - t.PaidOut - t.Charged + t.Paid }

// Tabs lists how the players stand in some tournaments, by name. A payment that was recorded for no tournament counts through
// the player's balance, so that nobody is asked twice.
func Tabs(tx *txn.Tx, tournaments []model.ID) ([]Tab, error) {
	postings, err := tx.Postings().OfTournaments(tournaments...)
	if err != nil {
		return nil, err
	}
	tabs, inside := sumTabs(postings), map[model.ID]int64{}
	for _, t := range tabs {
		inside[t.PlayerID] += t.net()
	}
	balances, err := tx.Balances().Of(lo.Keys(inside)...)
	// What players owe one another is not the club's to set off.
	outside := lo.MapValues(balances, func(b model.Balance, id model.ID) int64 { return b.Amount - b.Mutual() - inside[id] })
	place := map[model.ID]int{}
	for i, id := range tournaments {
		place[id] = i
	}
	for i := range tabs {
		tabs[i].Name = balances[tabs[i].PlayerID].Name
	}
	slices.SortFunc(tabs, func(a, b Tab) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.PlayerID, b.PlayerID), place[a.TournamentID]-place[b.TournamentID])
	})
	// What is left to settle goes to a player's tabs from the last. So a refund or a prize in one tournament pays a fee in another.
	left := lo.MapValues(inside, func(net int64, id model.ID) int64 { return model.PartOf(net, net+outside[id]) })
	for i := range slices.Backward(tabs) {
		t := &tabs[i]
		open := model.PartOf(t.net(), left[t.PlayerID])
		left[t.PlayerID] -= open
		t.Owing, t.Due = max(-open, 0), max(open, 0)
	}
	return tabs, err
}

func sumTabs(postings []model.Posting) []Tab {
	tabs := map[[2]model.ID]Tab{}
	for _, p := range postings {
		player := cmp.Or(p.Debit.PlayerID, p.Credit.PlayerID)
		if player == "" {
			continue
		}
		t, gain := tabs[[2]model.ID{player, p.TournamentID}], p.For(player)
		t.PlayerID, t.TournamentID = player, p.TournamentID
		switch toClub := gain > 0 == (p.ReversesID == ""); {
		case p.Kind.Fee():
			t.Charged -= gain
		case p.Kind != model.Settlement:
			t.Won += gain
		case toClub:
			t.Paid += gain
		default:
			t.PaidOut -= gain
		}
		tabs[[2]model.ID{player, p.TournamentID}] = t
	}
	return lo.Values(tabs)
}

// Payment is cash that has changed hands at the desk: all that a player owes, or with Out all that is due to them.
type Payment struct {
	// Event, Tournament or both say where. With both, it is for that one of the event's.
	Event, Tournament, Player model.ID
	Out                       bool
	// Amount, unless nil, is what the director saw. If that is no longer right, nothing is recorded.
	Amount *int64
}

// Scope lists the tournaments whose cash is counted together: an event's, or one that is in none.
func Scope(tx *txn.Tx, event, tournament model.ID) ([]model.ID, error) {
	if event == "" {
		return []model.ID{tournament}, nil
	}
	all, err := tx.Tournaments().OfEvents(event)
	return lo.Map(all, func(t model.Tournament, _ int) model.ID { return t.ID }), err
}

// Pay posts a settlement for each tournament, and returns their sum. Paying again changes nothing.
func Pay(tx *txn.Tx, club model.ID, p Payment) (sum int64, _ error) {
	if _, err := tx.Postings().Lock(club, 0); err != nil {
		return 0, err
	}
	scope, err := Scope(tx, p.Event, p.Tournament)
	if err != nil {
		return 0, err
	}
	tabs, err := Tabs(tx, scope)
	if err != nil {
		return 0, err
	}
	var postings []model.Posting
	for _, t := range tabs {
		m := model.Movement{Kind: model.Settlement, Debit: model.HolderOf(""), Credit: model.HolderOf(t.PlayerID), Amount: t.Owing, TournamentID: t.TournamentID}
		if p.Out {
			m.Debit, m.Credit, m.Amount = m.Credit, m.Debit, t.Due
		}
		if t.PlayerID == p.Player && m.Amount > 0 && cmp.Or(p.Tournament, t.TournamentID) == t.TournamentID {
			postings, sum = append(postings, model.Posting{Movement: m}), sum+m.Amount
		}
	}
	if sum > 0 && p.Amount != nil && *p.Amount != sum {
		return 0, fault.Conflict("error.amount_changed", "Amount", sum)
	}
	return sum, Post(tx, club, postings)
}
