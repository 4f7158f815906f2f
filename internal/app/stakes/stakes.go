// Package stakes holds the use cases about a club's ledger.
package stakes

import (
	"cmp"
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/ledger"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// Stakes is the use cases.
type Stakes struct{ env step.Env }

// New makes the use cases.
func New(env step.Env) Stakes { return Stakes{env} }

// Books are a club's balances. The players', the club's and the pots' add up to zero.
type Books struct {
	Access step.Access
	// Players are those whom the ledger names, the largest balance first.
	Players    []store.Balance
	Club, Pots int64
}

// SettleUp suggests payments that clear every player's balance. The club, which has no player's
// id, stands for the pots too.
func (b Books) SettleUp() []ledger.Transfer[store.Balance] {
	parties := append(slices.Clone(b.Players), store.Balance{Holder: store.HolderOf(""), Amount: b.Club + b.Pots})
	return ledger.SettleUp(sift.Each(parties, func(p store.Balance) ledger.Balance[store.Balance] {
		return ledger.Balance[store.Balance]{Party: p, Amount: p.Amount}
	}))
}

func enter(tx *step.Tx, slug string, role store.Role) (step.Access, error) {
	club, err := tx.Club(slug, step.Anybody)
	if err != nil {
		return club, err
	}
	return club, club.NeedStakes(role)
}

// Books is for members.
func (s Stakes) Books(ctx context.Context, slug string) (Books, error) {
	return step.Read(ctx, s.env, func(tx *step.Tx) (b Books, err error) {
		if b.Access, err = enter(tx, slug, store.Member); err != nil {
			return b, err
		}
		balances, err := tx.Postings().Balances(b.Access.ID)
		for _, balance := range balances {
			switch balance.Kind {
			case store.ClubHolder:
				b.Club = balance.Amount
			case store.PotHolder:
				b.Pots = balance.Amount
			default:
				b.Players = append(b.Players, balance)
			}
		}
		return b, err
	})
}

// Line is a posting with the names of what it is about.
type Line struct {
	store.Posting
	DebitName, CreditName, Tournament string
	// Balance is the player's after the posting, in a statement.
	Balance int64
}

func linesOf(tx *step.Tx, postings ...store.Posting) ([]Line, error) {
	var playerIDs, tournamentIDs []store.ID
	for _, p := range postings {
		playerIDs, tournamentIDs = append(playerIDs, p.Debit.PlayerID, p.Credit.PlayerID), append(tournamentIDs, p.TournamentID)
	}
	players, badPlayers := tx.Players().ByIDs(playerIDs)
	tournaments, badTournaments := tx.Tournaments().ByIDs(tournamentIDs)
	return sift.Each(postings, func(p store.Posting) Line {
		return Line{Posting: p, DebitName: players[p.Debit.PlayerID].Name, CreditName: players[p.Credit.PlayerID].Name, Tournament: tournaments[p.TournamentID].Name}
	}), cmp.Or(badPlayers, badTournaments)
}

// Journal lists a club's postings for members, the newest first.
func (s Stakes) Journal(ctx context.Context, slug string, page store.Page) ([]Line, error) {
	return step.Read(ctx, s.env, func(tx *step.Tx) ([]Line, error) {
		club, err := enter(tx, slug, store.Member)
		if err != nil {
			return nil, err
		}
		postings, err := tx.Postings().List(club.ID, "", page)
		if err != nil {
			return nil, err
		}
		return linesOf(tx, postings...)
	})
}

// Statement lists one player's postings for members, the newest first, each with the balance after it.
func (s Stakes) Statement(ctx context.Context, player store.ID, page store.Page) ([]Line, error) {
	return step.Read(ctx, s.env, func(tx *step.Tx) ([]Line, error) {
		_, club, err := tx.Player(player, step.Anybody)
		if err == nil {
			err = club.NeedStakes(store.Member)
		}
		if err != nil {
			return nil, err
		}
		postings, err := tx.Postings().List(club.ID, player, page)
		if err != nil || len(postings) == 0 {
			return nil, err
		}
		balances, err := tx.Postings().BalancesOf([]store.ID{player}, postings[0].Seq)
		if err != nil {
			return nil, err
		}
		lines, err := linesOf(tx, postings...)
		balance := balances[0].Amount
		for i := range lines {
			lines[i].Balance = balance
			balance -= lines[i].For(player)
		}
		return lines, err
	})
}
