// Package stakes holds the use cases about a club's ledger.
package stakes

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

type Stakes struct{ env txn.Env }

func New(env txn.Env) Stakes { return Stakes{env} }

func enter(tx *txn.Tx, slug string, role model.Role) (access.Club, error) {
	club, err := access.BySlug(tx, slug, access.Anybody)
	if err != nil {
		return club, err
	}
	return club, club.NeedStakes(role)
}

// Line is a posting with the names of what it is about.
type Line struct {
	model.Posting
	DebitName, CreditName, Tournament string
	// Balance is the player's after the posting, in a statement.
	Balance int64
}

func linesOf(tx *txn.Tx, postings ...model.Posting) ([]Line, error) {
	var playerIDs, tournamentIDs []model.ID
	for _, p := range postings {
		playerIDs, tournamentIDs = append(playerIDs, p.Debit.PlayerID, p.Credit.PlayerID), append(tournamentIDs, p.TournamentID)
	}
	players, badPlayers := tx.Players().ByIDs(playerIDs)
	tournaments, badTournaments := tx.Tournaments().ByIDs(tournamentIDs)
	return lo.Map(postings, func(p model.Posting, _ int) Line {
		return Line{Posting: p, DebitName: players[p.Debit.PlayerID].Name, CreditName: players[p.Credit.PlayerID].Name, Tournament: tournaments[p.TournamentID].Name}
	}), cmp.Or(badPlayers, badTournaments)
}

// ownPlayer is the caller's row in the roster, or empty for a site administrator who has none.
func ownPlayer(tx *txn.Tx, club model.ID) (model.ID, error) {
	player, err := tx.Players().OfAccount(club, tx.Caller.Account.ID)
	_, err = store.Found(err)
	return player.ID, err
}

// Journal lists a club's postings, the newest first. A member who may not see the whole ledger gets their own.
func (s Stakes) Journal(ctx context.Context, slug string, filter model.PostingFilter, page model.Page) ([]Line, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) ([]Line, error) {
		club, err := enter(tx, slug, model.Member)
		if err != nil {
			return nil, err
		}
		if filter.Kind != "" {
			if err := fault.Among("kind", filter.Kind, model.PostingKinds()...); err != nil {
				return nil, err
			}
		}
		if filter.Text = lo.Substring(usertext.Tidy(filter.Text), 0, maxNote); !club.SeesLedger() {
			own, err := ownPlayer(tx, club.ID)
			if err != nil || own == "" || cmp.Or(filter.PlayerID, own) != own {
				return nil, err
			}
			filter.PlayerID = own
		}
		postings, err := tx.Postings().List(club.ID, filter, page)
		if err != nil {
			return nil, err
		}
		return linesOf(tx, postings...)
	})
}

// Statement is a page of one player's postings, the newest first, each with the balance after it.
type Statement struct {
	Access  access.Club
	Player  model.Player
	Balance int64
	Lines   []Line
}

// Statement is for the player in person, and for those who see the whole ledger.
func (s Stakes) Statement(ctx context.Context, player model.ID, page model.Page) (Statement, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (st Statement, err error) {
		if st.Player, st.Access, err = access.Player(tx, player, access.Anybody); err != nil {
			return st, err
		}
		if err := st.Access.NeedLedger(tx.Caller.Is(st.Player.AccountID)); err != nil {
			return st, err
		}
		balances, err := tx.Balances().Of(player)
		if err != nil {
			return st, err
		}
		postings, err := tx.Postings().List(st.Access.ID, model.PostingFilter{PlayerID: player}, page.FromStart())
		if err != nil {
			return st, err
		}
		st.Balance = balances[player].Amount
		running := st.Balance
		for _, newer := range postings[:min(page.Offset, len(postings))] {
			running -= newer.For(player)
		}
		st.Lines, err = linesOf(tx, model.Cut(postings, page)...)
		for i := range st.Lines {
			st.Lines[i].Balance = running
			running -= st.Lines[i].For(player)
		}
		return st, err
	})
}
