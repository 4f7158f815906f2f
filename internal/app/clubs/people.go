package clubs

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// People is [Clubs.Roster] with each player's picture and, for a member to see, their role.
func (c Clubs) People(ctx context.Context, slug, text string, page model.Page) ([]Player, error) {
	return access.Read(ctx, c.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]Player, error) {
		players, err := c.roster(tx, club, text, page)
		if err != nil {
			return nil, err
		}
		return withAccounts(tx, club, players)
	})
}

// MemberPlayers is [Clubs.People] of the members alone, the officials first. It is for members.
func (c Clubs) MemberPlayers(ctx context.Context, slug string, page model.Page) ([]Player, error) {
	return access.Read(ctx, c.env, slug, model.Member, func(tx *txn.Tx, club access.Club) ([]Player, error) {
		members, err := tx.Memberships().OfClub(club.ID, page)
		if err != nil {
			return nil, err
		}
		rows, err := tx.Players().OfAccounts([]model.ID{club.ID}, lo.Map(members, func(m model.Membership, _ int) model.ID { return m.AccountID }))
		if err != nil {
			return nil, err
		}
		byAccount := lo.KeyBy(rows, func(p model.Player) model.ID { return p.AccountID })
		players, err := withRatings(tx, lo.Map(members, func(m model.Membership, _ int) model.Player { return byAccount[m.AccountID] }))
		if err != nil {
			return nil, err
		}
		return withAccounts(tx, club, players)
	})
}

func withAccounts(tx *txn.Tx, club access.Club, players []Player) ([]Player, error) {
	found, err := tx.Memberships().Profiles(club.ID, lo.Map(players, func(p Player, _ int) model.ID { return p.AccountID }))
	for i, p := range players {
		if players[i].PictureID = found[p.AccountID].PictureID; club.May(model.Member) {
			players[i].Role = found[p.AccountID].Role
		}
	}
	return players, err
}
