package store

import (
	"database/sql"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// PartnerRequests are those who seek partners for tournaments of pairs. Write one only under its tournament's lock.
type PartnerRequests Tx

func (tx Tx) PartnerRequests() PartnerRequests { return PartnerRequests(tx) }

// Put replaces any earlier request of the player.
func (s PartnerRequests) Put(r model.PartnerRequest) error {
	return upsert(s.db, []string{"tournament_id", "player_id"}, []string{"partner_id", "title"}, r)
}

// Delete removes the request that a player has made.
func (s PartnerRequests) Delete(tournament, player model.ID) error {
	return s.db.Exec("DELETE FROM partner_requests WHERE tournament_id = ? AND player_id = ?", tournament, player).Error
}

// OfTournaments lists the requests in some tournaments by age, with the people that they name.
func (s PartnerRequests) OfTournaments(tournaments ...model.ID) ([]model.PartnerRequest, error) {
	requests, err := byIDs[model.PartnerRequest](s.db.Order("created_at, player_id"), "tournament_id", tournaments)
	if err != nil {
		return nil, err
	}
	players, err := Players(s).ByIDs(lo.FlatMap(requests, func(r model.PartnerRequest, _ int) []model.ID { return []model.ID{r.PlayerID, r.PartnerID} }))
	for i, r := range requests {
		requests[i].Player, requests[i].Partner = players[r.PlayerID].Person(), players[r.PartnerID].Person()
	}
	return requests, err
}

// OfClub is [PartnerRequests.OfTournaments] for all of a club's that are unfinished.
func (s PartnerRequests) OfClub(club model.ID) ([]model.PartnerRequest, error) {
	tournaments, err := all[model.ID](Tournaments(s).unfinished(club).Table("tournaments t").Select("id").Where("EXISTS (SELECT 1 FROM partner_requests WHERE tournament_id = t.id)"))
	if err != nil {
		return nil, err
	}
	return s.OfTournaments(tournaments...)
}

// Redirect points the requests of a player who is being merged away at the one who stays, unless that one has their own.
func (s PartnerRequests) Redirect(from, to model.ID) error {
	return execAll(s.db, []string{
		`UPDATE partner_requests SET player_id = @to WHERE player_id = @from AND coalesce(partner_id <> @to, TRUE)
			AND tournament_id NOT IN (SELECT tournament_id FROM partner_requests WHERE player_id = @to)`,
		"UPDATE partner_requests SET partner_id = @to WHERE partner_id = @from AND player_id <> @to",
	}, sql.Named("from", from), sql.Named("to", to))
}
