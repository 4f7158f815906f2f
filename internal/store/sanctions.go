package store

import (
	"database/sql"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Sanctions say which tournaments count in federations. Put one in force, or take it away, only under its pool's lock.
type Sanctions Tx

func (tx Tx) Sanctions() Sanctions { return Sanctions(tx) }

const inForce = "approved AND consented"

func (s Sanctions) Put(sanctions ...model.Sanction) error {
	return put(s.db, []string{"tournament_id"}, sanctions...)
}

func (s Sanctions) Delete(tournament model.ID) error {
	return removeBy[model.Sanction](s.db, "tournament_id", []model.ID{tournament})
}

func (s Sanctions) OfTournaments(ids ...model.ID) (map[model.ID]model.Sanction, error) {
	return mapByIDs(s.db, "tournament_id", ids, func(s model.Sanction) model.ID { return s.TournamentID })
}

// Asked lists the tournaments whose directors wait for an officer's word, the newest first.
func (s Sanctions) Asked(federation model.ID, page model.Page) ([]model.Tournament, error) {
	return all[model.Tournament](paged(page, s.db.Where("id IN (SELECT tournament_id FROM sanctions WHERE federation_id = ? AND NOT approved)", federation).Order("created_at DESC, id")))
}

func (s Sanctions) PutRule(r model.SanctionRule) error { return put(s.db, []string{"id"}, r) }

func (s Sanctions) Rule(id model.ID) (model.SanctionRule, error) {
	return one[model.SanctionRule](s.db.Where("id = ?", id))
}

// Rules lists those of a federation or of a club. Of a club's, the one for all its tournaments comes last.
func (s Sanctions) Rules(federation, club model.ID) ([]model.SanctionRule, error) {
	return all[model.SanctionRule](s.db.Where(&model.SanctionRule{FederationID: federation, ClubID: club}).Order("club_id, series_id NULLS LAST"))
}

// DeleteRule also takes back the rule's sanctions of tournaments that have never been drawn.
func (s Sanctions) DeleteRule(r model.SanctionRule) error {
	return execAll(s.db, []string{
		"DELETE FROM sanctions WHERE federation_id = @federation AND club_id = @club AND rule_id = @id AND EXISTS (SELECT 1 FROM tournaments WHERE id = tournament_id AND started_at IS NULL)" +
			" AND NOT EXISTS (SELECT 1 FROM results r WHERE r.tournament_id = sanctions.tournament_id)",
		"DELETE FROM sanction_rules WHERE id = @id",
	}, sql.Named("id", r.ID), sql.Named("federation", r.FederationID), sql.Named("club", r.ClubID))
}

// Waiting lists the rated results of a federation's tournaments that have a player who is not linked, the newest first.
// It reads the results of those tournaments while they are few, and otherwise those of the players who are not linked.
func (s Sanctions) Waiting(federation model.ID, page model.Page) ([]model.Result, error) {
	const few = 100
	tournaments, err := rawAll[model.ID](s.db, "SELECT tournament_id FROM sanctions WHERE federation_id = ? AND "+inForce+" LIMIT ?", federation, few+1)
	if err != nil {
		return nil, err
	}
	lacks := func(player string) string {
		return "NOT EXISTS (SELECT 1 FROM person_links WHERE player_id = " + player + " AND federation_id = @id)"
	}
	query := s.db.Where("tournament_id IN ? AND rated", tournaments).Where("("+lacks("winner_id")+" OR "+lacks("loser_id")+")", sql.Named("id", federation))
	if len(tournaments) > few {
		unlinked := s.db.Raw("SELECT id FROM players p WHERE club_id IN (SELECT club_id FROM sanctions WHERE federation_id = @id) AND "+lacks("p.id"), sql.Named("id", federation))
		query = s.db.Where("id IN (? UNION ?)", lo.Map([]string{"winner_id", "loser_id"}, func(column string, _ int) any {
			return s.db.Table("results r").Select("id").Where(column+" IN (?) AND rated AND "+sanctionedIn, unlinked, federation)
		})...)
	}
	return all[model.Result](paged(page, query.Order(newestFirst)))
}

// sanctionedIn is a condition on a result r, and takes a federation.
const sanctionedIn = "EXISTS (SELECT 1 FROM sanctions s WHERE s.tournament_id = r.tournament_id AND s.federation_id || '' = ? AND " + inForce + ")"
