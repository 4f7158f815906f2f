package leagues

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Join puts a player on the list for the coming seasons: any account itself, which makes it a
// member of the club, or anybody for a director. Joining again changes nothing.
func (ls Leagues) Join(ctx context.Context, id model.ID, who roster.Who) (player model.Player, isNew bool, err error) {
	err = txn.Do(ctx, ls.env, func(tx *txn.Tx) error {
		l, err := open(tx, tx.Leagues().Lock, id, access.Anybody)
		if err == nil {
			player, _, err = roster.PlayerFor(tx, l.Access, who)
		}
		if err != nil {
			return err
		}
		listed, err := tx.Leagues().Players(id)
		switch {
		case err != nil || slices.ContainsFunc(listed, func(p model.Player) bool { return p.ID == player.ID }):
			return err
		case len(listed) >= maxPlayers:
			return fault.Conflict("error.league_full", "Max", maxPlayers)
		}
		ratingOf, err := view.RatingsIn(tx.Tx, l.Tournament.Variant, l.Access.Club, player.ID)
		if err := cmp.Or(err, model.CheckRatingLimits(l.Tournament.Policy, player.Name, ratingOf(player.ID))); err != nil {
			return err
		}
		isNew = true
		if err := tx.Leagues().AddPlayer(id, player.ID, tx.Now()); err != nil {
			return err
		}
		return l.record(tx, "league-joined", player.ID)
	})
	return player, isNew, err
}

// Leave takes a player off that list, for the player in person or a director. Their matches in
// a season under way stand until they withdraw from their division.
func (ls Leagues) Leave(ctx context.Context, id, playerID model.ID) error {
	return txn.Do(ctx, ls.env, func(tx *txn.Tx) error {
		l, err := open(tx, tx.Leagues().Lock, id, access.Anybody)
		if err != nil {
			return err
		}
		player, _, err := access.Player(tx, playerID, access.Anybody)
		if err == nil && !l.Access.MayActFor(player.AccountID, model.Director) {
			err = l.Access.Need(model.Director)
		}
		if err != nil {
			return err
		}
		if err := tx.Leagues().RemovePlayer(id, playerID); err != nil {
			return err
		}
		return l.record(tx, "league-left", playerID)
	})
}

// Lineup shows anybody the divisions of the next season, were it to start from the tables as they stand
// with everybody on the list.
// It follows from the latest season's divisions, so those come with it.
func (ls Leagues) Lineup(ctx context.Context, id model.ID) (lineup [][]model.Player, latest []Division, err error) {
	lineup, err = txn.Read(ctx, ls.env, func(tx *txn.Tx) ([][]model.Player, error) {
		l, err := open(tx, tx.Leagues().Get, id, access.Anybody)
		if err != nil {
			return nil, err
		}
		if latest, err = l.divisions(tx, l.Season); err != nil {
			return nil, err
		}
		players, _, err := l.listed(tx)
		return l.lineup(players, latest), err
	})
	return lineup, latest, err
}

// listed are the players on the league's list, the strongest first, with their ratings.
func (l League) listed(tx *txn.Tx) ([]model.Player, func(model.ID) float64, error) {
	players, err := tx.Leagues().Players(l.ID)
	if err != nil {
		return nil, nil, err
	}
	ratingOf, err := view.RatingsIn(tx.Tx, l.Tournament.Variant, l.Access.Club, lo.Map(players, func(p model.Player, _ int) model.ID { return p.ID })...)
	if err != nil {
		return nil, nil, err
	}
	slices.SortStableFunc(players, func(a, b model.Player) int { return cmp.Compare(ratingOf(b.ID), ratingOf(a.ID)) })
	return players, ratingOf, nil
}

// eligible are those of the list who can pay the fee and are within the rating limits. Barred are the
// accounts of those who are outside the limits.
func (l League) eligible(tx *txn.Tx) (players []model.Player, barred []model.ID, err error) {
	listed, ratingOf, err := l.listed(tx)
	if err != nil {
		return nil, nil, err
	}
	for _, p := range listed {
		if model.CheckRatingLimits(l.Tournament.Policy, p.Name, ratingOf(p.ID)) == nil {
			players = append(players, p)
		} else {
			barred = append(barred, p.AccountID)
		}
	}
	players, _, err = billing.Affording(tx, l.Access.Club, l.Tournament.Stakes.Price(), players)
	return players, barred, err
}

// lineup has a single player in a division of their own, which cannot be started.
func (l League) lineup(players []model.Player, last []Division) [][]model.Player {
	if len(players) == 1 {
		return [][]model.Player{players}
	}
	key := func(p model.Player) tournament.Entry { return tournament.Entry(p.ID) }
	orders := lo.Map(last, func(d Division, _ int) []tournament.Entry {
		return lo.Map(d.Standings, func(s Standing, _ int) tournament.Entry { return tournament.Entry(s.PlayerID) })
	})
	byKey := lo.KeyBy(players, key)
	return lo.Map(l.rules().Next(orders, lo.Map(players, func(p model.Player, _ int) tournament.Entry { return key(p) })), func(division []tournament.Entry, _ int) []model.Player {
		return lo.Map(division, func(e tournament.Entry, _ int) model.Player { return byKey[e] })
	})
}

func (l League) rules() tournament.League {
	return tournament.League{Size: l.DivisionSize, Promotions: l.Swap}
}
