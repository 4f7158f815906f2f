package roster

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// TeamFor finds one of the club's teams for its captain or a director.
func TeamFor(tx *txn.Tx, club access.Club, id model.ID) (model.Entrant, error) {
	team, err := tx.Teams().Get(id)
	switch found, err := store.Found(err); {
	case err != nil:
		return model.Entrant{}, err
	case !found || team.ClubID != club.ID:
		return model.Entrant{}, cmp.Or(club.Need(model.Member), error(fault.Invalid("team_id", "error.no_team")))
	}
	who, err := team.Entrant()
	if !club.MaySpeakFor(who, model.Director) {
		return who, tx.Caller.Refuse("error.not_captain")
	}
	return who, err
}

// People finds or adds the players whom a director has listed. There may be no more than a squad takes.
func People(tx *txn.Tx, club access.Club, listed []Who) ([]model.Person, error) {
	if len(listed) > model.MaxSquad {
		return nil, model.ErrSquadSize
	}
	people := make([]model.Person, len(listed))
	for i, who := range listed {
		player, _, err := PlayerFor(tx, club, who)
		if refusal, refused := fault.As(err); refused && refusal.Field == "player_id" {
			err = refusal.At("player_ids")
		}
		if err != nil {
			return nil, err
		}
		people[i] = player.Person()
	}
	return people, nil
}

// ByIDs names each of some players by their id.
func ByIDs(players []model.ID) []Who {
	return lo.Map(players, func(id model.ID, _ int) Who { return Who{PlayerID: &id} })
}
