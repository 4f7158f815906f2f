package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Clubs are the site's clubs.
type Clubs Tx

func (tx Tx) Clubs() Clubs { return Clubs(tx) }

// Create fails with ErrDuplicate if the slug is taken.
func (s Clubs) Create(c model.Club) error {
	c.NameSalt = rand.Text()
	return insertNew(s.db, c.WithKeys())
}

// Update stores a club's settings.
func (s Clubs) Update(c model.Club) error { return update(s.db, c.WithKeys()) }

func (s Clubs) Get(id model.ID) (model.Club, error) { return one[model.Club](s.db.Where("id = ?", id)) }

// Lock finds a club and holds its settings, members and roster until the
// transaction ends.
func (s Clubs) Lock(id model.ID) (model.Club, error) {
	return one[model.Club](locked(s.db).Where("id = ?", id))
}

func (s Clubs) visit(account model.ID, column string, key any) (model.ClubWithRole, error) {
	return rawOne[model.ClubWithRole](s.db, visited+" WHERE "+column+" = ?", account, key)
}

const visited = "SELECT *, (SELECT role FROM memberships WHERE club_id = clubs.id AND account_id = ?) AS role FROM clubs"

func (s Clubs) VisitAll(ids []model.ID, account model.ID) ([]model.ClubWithRole, error) {
	return byIDs[model.ClubWithRole](s.db.Table("("+visited+") AS visited", account), "id", ids)
}

// Visit is [Clubs.Get] with an account's role.
func (s Clubs) Visit(id, account model.ID) (model.ClubWithRole, error) {
	return s.visit(account, "id", id)
}

// BySlug is [Clubs.Visit] by the club's name in addresses.
func (s Clubs) BySlug(slug string, account model.ID) (model.ClubWithRole, error) {
	if !model.ValidSlug(slug) {
		return model.ClubWithRole{}, ErrNotFound
	}
	return s.visit(account, "slug", slug)
}

func (s Clubs) ByIDs(ids []model.ID) (map[model.ID]model.Club, error) {
	return mapByIDs(s.db, "id", ids, func(c model.Club) model.ID { return c.ID })
}

// Search lists the clubs whose name holds the text, by name. Unless private is set, it leaves
// out the private clubs that the account does not belong to.
func (s Clubs) Search(text string, account model.ID, private bool, page model.Page) ([]model.Club, error) {
	return all[model.Club](paged(page, s.named(text, account, private).Order("name_key, id")))
}

// ByPlay is [Clubs.Search] with the club whose last match is the latest first. Those without a match come last, the oldest first.
func (s Clubs) ByPlay(text string, account model.ID, private bool, now model.Instant, page model.Page) ([]model.Club, error) {
	const lastPlayed = `(SELECT max((SELECT played_at FROM shown_results r WHERE r.club_id = p.club_id AND r.variant = p.variant AND played_at <= ?
		ORDER BY played_at DESC LIMIT 1)) FROM pools p WHERE p.club_id = clubs.id)`
	return all[model.Club](paged(page, s.named(text, account, private).Select("*, "+lastPlayed+" AS last_played_at", now).Order("last_played_at DESC NULLS LAST, created_at, id")))
}

func (s Clubs) named(text string, account model.ID, private bool) *gorm.DB {
	return containing(s.visible(account, private), "name_key", cmp.Or(usertext.NameKey(text), usertext.Key(text)))
}

func (s Clubs) visible(account model.ID, private bool) *gorm.DB {
	query := s.db.Table("clubs").Where("slug NOT LIKE ?", model.DeletedMark+"%")
	if private {
		return query
	}
	return query.Where("(admission <> ? OR id IN (SELECT club_id FROM memberships WHERE account_id = ?))", model.Private, account)
}

// Names lists every club that [Clubs.Search] may find, the account's own first.
func (s Clubs) Names(account model.ID, private bool) ([]model.ClubName, error) {
	const columns = "id, name, city, roster_revision, id IN (SELECT club_id FROM memberships WHERE account_id = ?) AS own"
	return all[model.ClubName](s.visible(account, private).Select(columns, account).Order("own DESC, id"))
}

// Cities lists the n cities with the most clubs that anybody may see.
func (s Clubs) Cities(n int) ([]string, error) {
	return all[string](s.visible("", false).Where("city_key <> ''").Select("max(city)").Group("city_key").Order("count(*) DESC, city_key").Limit(n))
}

// HiddenFrom lists the private clubs in whose rosters an account is, but to which it no longer belongs.
func (s Clubs) HiddenFrom(account model.ID) ([]model.ID, error) {
	return rawAll[model.ID](s.db, `SELECT club_id FROM players JOIN clubs ON clubs.id = club_id WHERE account_id = @id AND admission = 'private'
		AND club_id NOT IN (SELECT club_id FROM memberships WHERE account_id = @id)`, sql.Named("id", account))
}
