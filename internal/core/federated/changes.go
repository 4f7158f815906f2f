// Package federated keeps a federation in line with its clubs: who their players are, which tournaments count, and the
// rating that follows from both. A club only notes what it has changed, and a job does the rest.
package federated

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// NoteResult is for a result of a club that is added, changed or deleted. Hold its pool's lock.
func NoteResult(tx *txn.Tx, club model.Club, old, now model.Result) error {
	var since model.Instant
	for _, r := range []model.Result{old, now} {
		if r.Rated {
			since = model.Sooner(since, r.PlayedAt)
		}
	}
	r := lo.Ternary(old.Rated, old, now)
	if !club.Federated || !r.Rated || r.TournamentID == "" {
		return nil
	}
	return tx.FederationRatings().NoteResult(tx.Now(), r.TournamentID, r.Variant, since)
}

// NotePlayers is for players who have become somebody else, or have other results. Hold their club's pools.
func NotePlayers(tx *txn.Tx, players ...model.ID) error {
	changes, err := tx.FederationRatings().OfPlayers(players)
	if err != nil {
		return err
	}
	return tx.FederationRatings().Note(tx.Now(), changes...)
}

// NoteTournaments is for those whose sanctions have just come into force, or are about to be taken away. Hold their club's pools.
func NoteTournaments(tx *txn.Tx, tournaments ...model.ID) error {
	changes, err := tx.FederationRatings().OfTournaments(tournaments)
	if err != nil {
		return err
	}
	return tx.FederationRatings().Note(tx.Now(), changes...)
}

// NoteAll has some federations' ratings worked out again from the start.
func NoteAll(tx *txn.Tx, federations ...model.ID) error {
	return tx.FederationRatings().Note(tx.Now(), lo.Map(federations, func(id model.ID, _ int) model.FederationChange { return model.FederationChange{FederationID: id} })...)
}

// SanctionNew applies a club's standing rules to a tournament that it has just created.
func SanctionNew(tx *txn.Tx, club model.Club, t model.Tournament) error {
	if club.FederationID == "" {
		return nil
	}
	rules, err := tx.Sanctions().Rules(club.FederationID, club.ID)
	if sanction, covered := ByRules(rules, club, t); covered {
		return tx.Sanctions().Put(sanction)
	}
	return err
}

// ByRules is the sanction that the first of a club's rules to cover a tournament gives it.
func ByRules(rules []model.SanctionRule, club model.Club, t model.Tournament) (model.Sanction, bool) {
	r, covered := lo.Find(rules, func(r model.SanctionRule) bool { return r.Covers(t) })
	return model.Sanction{
		TournamentID: t.ID, FederationID: r.FederationID, ClubID: club.ID, RuleID: r.ID, Weight: r.Weight, Approved: true, Consented: club.Admission != model.Private,
	}, covered
}
