package leagues

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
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
func (ls Leagues) Join(ctx context.Context, id model.ID, who roster.Who) (_ model.Entrant, isNew bool, _ error) {
	return ls.join(ctx, id, func(tx *txn.Tx, club access.Club) (model.Entrant, error) {
		player, _, err := roster.PlayerFor(tx, club, who)
		return player.Entrant(), err
	})
}

// JoinTeam is [Leagues.Join] for a team's captain or a director. Each season takes the squad as it then is.
func (ls Leagues) JoinTeam(ctx context.Context, id, team model.ID) (_ model.Entrant, isNew bool, _ error) {
	return ls.join(ctx, id, func(tx *txn.Tx, club access.Club) (model.Entrant, error) { return roster.TeamFor(tx, club, team) })
}

func (ls Leagues) join(ctx context.Context, id model.ID, find func(*txn.Tx, access.Club) (model.Entrant, error)) (who model.Entrant, isNew bool, err error) {
	err = txn.Do(ctx, ls.env, func(tx *txn.Tx) error {
		l, err := open(tx, tx.Leagues().Lock, id, access.Anybody)
		if err == nil {
			who, err = find(tx, l.Access)
		}
		if err != nil {
			return err
		}
		listed, err := tx.Leagues().Entrants(id)
		switch {
		case err != nil || slices.ContainsFunc(listed, who.Is):
			return err
		case len(listed) >= maxPlayers:
			return fault.Conflict("error.league_full", "Max", maxPlayers)
		}
		others := lo.Map(listed, func(e model.Entrant, _ int) model.Entry { return model.Entry{Entrant: e} })
		err = view.Admit(tx.Tx, l.Tournament.Onto(model.Tournament{}), l.Access.Club, tx.Now(), who.People()...)
		if err := cmp.Or(who.CheckKind(l.Tournament.Plan.Side), conduct.CheckApart(who, others), err); err != nil {
			return err
		}
		isNew = true
		if err := tx.Leagues().Add(id, who, tx.Now()); err != nil {
			return err
		}
		return l.record(tx, "league-joined", who)
	})
	return who, isNew, err
}

// Leave takes a player or a team off that list, for the player in person, the captain or a director. Their matches in
// a season under way stand until they withdraw from their division.
func (ls Leagues) Leave(ctx context.Context, id, playerOrTeam model.ID) error {
	return txn.Do(ctx, ls.env, func(tx *txn.Tx) error {
		l, err := open(tx, tx.Leagues().Lock, id, access.Anybody)
		if err != nil {
			return err
		}
		who, err := l.leaver(tx, playerOrTeam)
		if err != nil {
			return err
		}
		if err := tx.Leagues().Remove(id, playerOrTeam); err != nil {
			return err
		}
		return l.record(tx, "league-left", who)
	})
}

func (l League) leaver(tx *txn.Tx, id model.ID) (model.Entrant, error) {
	if l.Tournament.Plan.Side == model.Teams {
		return roster.TeamFor(tx, l.Access, id)
	}
	player, _, err := access.Player(tx, id, access.Anybody)
	if err == nil && !l.Access.MayActFor(player.AccountID, model.Director) {
		err = l.Access.Need(model.Director)
	}
	return player.Entrant(), err
}

// Lineup shows anybody the divisions of the next season, were it to start from the tables as they stand
// with everybody on the list.
// It follows from the latest season's divisions, so those come with it.
func (ls Leagues) Lineup(ctx context.Context, id model.ID) (lineup [][]model.Entrant, latest []Division, err error) {
	lineup, err = txn.Read(ctx, ls.env, func(tx *txn.Tx) ([][]model.Entrant, error) {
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

// listed are the players or the teams on the league's list, the strongest first, with their ratings.
func (l League) listed(tx *txn.Tx) (players []model.Entrant, screening model.Screening, err error) {
	if players, err = tx.Leagues().Entrants(l.ID); err != nil {
		return nil, screening, err
	}
	screening, err = view.ScreeningFor(tx.Tx, l.Tournament.Onto(model.Tournament{}), l.Access.Club, tx.Now(), lo.FlatMap(players, func(e model.Entrant, _ int) []model.ID { return e.PlayerIDs() })...)
	if err != nil {
		return nil, screening, err
	}
	players = apart(players)
	strength := func(e model.Entrant) float64 { return e.Rating(l.Tournament.Plan.Boards, screening.RatingOf) }
	slices.SortStableFunc(players, func(a, b model.Entrant) int { return cmp.Compare(strength(b), strength(a)) })
	return players, screening, nil
}

// apart leaves somebody who has come to be in two squads with the team that joined first.
func apart(listed []model.Entrant) []model.Entrant {
	taken := map[model.ID]bool{}
	return lo.FilterMap(listed, func(e model.Entrant, _ int) (model.Entrant, bool) {
		free := lo.Reject(e.Members, func(p model.Person, _ int) bool { return taken[p.PlayerID] })
		for _, p := range free {
			taken[p.PlayerID] = true
		}
		if len(free) > 0 {
			return e.Of(free...), true
		}
		return e, e.Members == nil
	})
}

// eligible are those of the list who can pay the fee and meet the conditions of entry. Barred are the
// accounts of those who do not meet them.
func (l League) eligible(tx *txn.Tx) (players []model.Entrant, barred []model.ID, err error) {
	listed, screening, err := l.listed(tx)
	if err != nil {
		return nil, nil, err
	}
	for _, p := range listed {
		if screening.Check(p.People()...) == nil {
			players = append(players, p)
		} else {
			barred = append(barred, p.Accounts()...)
		}
	}
	players, _, err = billing.Affording(tx, l.Access.Club, l.Tournament.Stakes.Price(), players)
	return players, barred, err
}

// lineup has a single player in a division of their own, which cannot be started.
func (l League) lineup(players []model.Entrant, last []Division) [][]model.Entrant {
	if len(players) == 1 {
		return [][]model.Entrant{players}
	}
	key := func(e model.Entrant) tournament.Entry { return tournament.Entry(e.Key()) }
	orders := lo.Map(last, func(d Division, _ int) []tournament.Entry {
		return lo.Map(d.Standings, func(s Standing, _ int) tournament.Entry { return key(s.Entrant) })
	})
	byKey := lo.KeyBy(players, key)
	return lo.Map(l.rules().Next(orders, lo.Map(players, func(p model.Entrant, _ int) tournament.Entry { return key(p) })), func(division []tournament.Entry, _ int) []model.Entrant {
		return lo.Map(division, func(e tournament.Entry, _ int) model.Entrant { return byKey[e] })
	})
}

func (l League) rules() tournament.League {
	return tournament.League{Size: l.DivisionSize, Promotions: l.Swap}
}
