package store

import (
	"database/sql"

	"github.com/zaryclub/zary/internal/model"
)

// Federations are the site's federations, and which clubs are in them.
type Federations Tx

func (tx Tx) Federations() Federations { return Federations(tx) }

// Put stores a federation that is new, or that [Federations.Lock] returned.
func (s Federations) Put(f model.Federation) error { return put(s.db, []string{"id"}, f) }

func (s Federations) Get(id model.ID) (model.Federation, error) {
	return one[model.Federation](s.db.Where("id = ?", id))
}

// Lock holds a federation's settings, its register and its list until the transaction ends.
func (s Federations) Lock(id model.ID) (model.Federation, error) {
	return one[model.Federation](locked(s.db).Where("id = ?", id))
}

// nextRevision takes the federation's lock, so revisions are committed in their order.
func (s Federations) nextRevision(id model.ID) (int64, error) {
	return rawOne[int64](s.db, "UPDATE federations SET revision = revision + 1 WHERE id = ? RETURNING revision", id)
}

// List has the clubs that are federations, by name.
func (s Federations) List(page model.Page) ([]model.Club, error) {
	return all[model.Club](paged(page, s.db.Where("id IN (SELECT id FROM federations) AND federation_id = id").Order("name_key, id")))
}

// Names lists all the federations, since none is private. Each has its register's revision as its roster's.
func (s Federations) Names() ([]model.ClubName, error) {
	return rawAll[model.ClubName](s.db, "SELECT id, revision AS roster_revision FROM federations f WHERE EXISTS (SELECT 1 FROM clubs WHERE id = f.id AND federation_id = f.id) ORDER BY id")
}

// Affiliations lists those of a federation, or of a club, or the one between the two. It has those that wait too.
func (s Federations) Affiliations(federation, club model.ID) ([]model.Affiliation, error) {
	return all[model.Affiliation](s.db.Where(&model.Affiliation{FederationID: federation, ClubID: club}).Order("federation_id, club_id"))
}

// Affiliate stores an affiliation. One that is in force puts the club in the federation, and ends its others. Hold the club's lock.
func (s Federations) Affiliate(a model.Affiliation) error {
	if err := put(s.db, []string{"federation_id", "club_id"}, a); err != nil || !a.InForce() {
		return err
	}
	return execAll(s.db, []string{
		"UPDATE clubs SET federation_id = @federation, federated = TRUE WHERE id = @club",
		"DELETE FROM affiliations WHERE club_id = @club AND federation_id <> @federation",
	}, sql.Named("federation", a.FederationID), sql.Named("club", a.ClubID))
}

// Leave ends an affiliation, with its standing rules and the sanctions that wait. Hold the club's lock.
func (s Federations) Leave(federation, club model.ID) error {
	const between = " WHERE club_id = @club AND federation_id = @federation"
	return execAll(s.db, []string{
		"UPDATE clubs SET federation_id = NULL WHERE id = @club AND federation_id = @federation",
		"DELETE FROM affiliations" + between, "DELETE FROM sanction_rules" + between, "DELETE FROM sanctions" + between + " AND NOT (" + inForce + ")",
	}, sql.Named("federation", federation), sql.Named("club", club))
}

// Sanctioning lists the federations in which some of a club's tournaments count.
func (s Federations) Sanctioning(club model.ID) ([]model.ID, error) {
	return rawAll[model.ID](s.db, "SELECT id FROM federations f WHERE EXISTS (SELECT 1 FROM sanctions WHERE federation_id = f.id AND club_id = ? AND "+inForce+")", club)
}
