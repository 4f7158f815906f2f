package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"regexp"
	"time"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/rating"
)

// Admission says who may see a club and join it.
type Admission string

// The admissions.
const (
	OpenToAll Admission = "open"
	// ByApproval lets anybody look, and a director say who joins.
	ByApproval Admission = "approval"
	// Private shows nothing to outsiders, who join only by invitation.
	Private Admission = "private"
)

// Admissions lists the admissions.
func Admissions() []Admission { return []Admission{OpenToAll, ByApproval, Private} }

// Club is a club with its settings.
type Club struct {
	ID                   ID
	Slug                 string
	Name                 string
	NameKey              string
	About                string
	TimeZone             string
	RatingStart          float64
	RatingRamp           bool
	RatingExcludeCurrent bool
	Admission            Admission
	// StakesOff hides fees, stakes and the ledger from the club.
	StakesOff bool
	// OpenLedger shows members all balances and postings, where they otherwise see only their own.
	OpenLedger bool
	// CreditLimit is how far below zero a balance may go, or nil for any distance.
	CreditLimit *int64
	// FounderID is the account that created the club, whoever owns it now.
	FounderID ID
	// NameSalt is the secret key of the club's [NameHash]es.
	NameSalt  string
	CreatedAt Instant
}

// Zone is the club's time zone.
func (c Club) Zone() *time.Location {
	if zone, ok := wallclock.Zone(c.TimeZone); ok {
		return zone
	}
	return time.UTC
}

// RatingOptions are the club's choices for the rating formula.
func (c Club) RatingOptions() rating.Options {
	return rating.Options{Start: c.RatingStart, NoRamp: !c.RatingRamp, ExcludeCurrent: c.RatingExcludeCurrent}
}

func (c Club) withKeys() Club {
	c.NameKey = usertext.NameKey(c.Name)
	return c
}

// OpenClub is the slug of the club that holds online matches between strangers. It has no owner.
const OpenClub = "zary-online"

// MaxSlug is the longest slug.
const MaxSlug = 40

var slugPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*[a-z0-9]$`)

// ValidSlug reports whether a club may have that name in addresses.
func ValidSlug(slug string) bool { return len(slug) <= MaxSlug && slugPattern.MatchString(slug) }

// DefaultClub is a club before its settings are chosen.
func DefaultClub() Club {
	return Club{TimeZone: "UTC", Admission: OpenToAll, RatingStart: rating.DefaultStart, RatingRamp: true}
}

// Clubs are the site's clubs.
type Clubs Tx

// Clubs leads to the clubs.
func (tx Tx) Clubs() Clubs { return Clubs(tx) }

// Create fails with ErrDuplicate if the slug is taken.
func (s Clubs) Create(c Club) error {
	c.NameSalt = rand.Text()
	return insertNew(s.db, c.withKeys())
}

// Update stores a club's settings.
func (s Clubs) Update(c Club) error { return update(s.db, c.withKeys()) }

// Get finds a club.
func (s Clubs) Get(id ID) (Club, error) { return one[Club](s.db.Where("id = ?", id)) }

// Lock finds a club and holds its settings, members and roster until the
// transaction ends.
func (s Clubs) Lock(id ID) (Club, error) { return one[Club](locked(s.db).Where("id = ?", id)) }

// Visited is a club, and the role in it of an account, which may have none or be none.
type Visited struct {
	Club
	Role Role
}

func (s Clubs) visit(account ID, column string, key any) (Visited, error) {
	return value[Visited](s.db, visited+" WHERE "+column+" = ?", account, key)
}

const visited = "SELECT *, (SELECT role FROM memberships WHERE club_id = clubs.id AND account_id = ?) AS role FROM clubs"

// Ground is all that a result needs to know of its club, in one query.
type Ground struct {
	Visited
	// LastPlayedAt is that of the pool's latest result, or zero.
	LastPlayedAt Instant
	Webhooks     bool
}

// Ground is [Clubs.Visit] for the club of a locked pool.
func (s Clubs) Ground(pool Pool, account ID) Coming[Ground] {
	return askOne[Ground](s.db.Raw(`SELECT *, EXISTS (SELECT 1 FROM webhooks WHERE club_id = c.id) AS webhooks,
		(SELECT max(played_at) FROM results WHERE club_id = c.id AND variant = ?) AS last_played_at
		FROM (`+visited+") AS c WHERE id = ?", pool.Variant, account, pool.ClubID))
}

// VisitAll is [Clubs.Visit] for many.
func (s Clubs) VisitAll(ids []ID, account ID) ([]Visited, error) {
	return among[Visited](s.db.Table("("+visited+") AS visited", account), "id", ids)
}

// Visit is [Clubs.Get] with an account's role.
func (s Clubs) Visit(id, account ID) (Visited, error) { return s.visit(account, "id", id) }

// BySlug is [Clubs.Visit] by the club's name in addresses.
func (s Clubs) BySlug(slug string, account ID) (Visited, error) {
	if !ValidSlug(slug) {
		return Visited{}, ErrNotFound
	}
	return s.visit(account, "slug", slug)
}

// ByIDs finds many clubs.
func (s Clubs) ByIDs(ids []ID) (map[ID]Club, error) {
	return keyed(s.db, "id", ids, func(c Club) ID { return c.ID })
}

// Search lists the clubs whose name holds the text, by name. Of the private ones it has those that
// the account belongs to, unless it is told to have them all.
func (s Clubs) Search(text string, account ID, private bool, page Page) ([]Club, error) {
	return all[Club](page.of(s.named(text, account, private).Order("name_key, id")))
}

// ByPlay is [Clubs.Search] with the club whose last match is the latest first. Those without a match come last, the oldest first.
func (s Clubs) ByPlay(text string, account ID, private bool, now Instant, page Page) ([]Club, error) {
	const lastPlayed = "(SELECT played_at FROM shown_results WHERE club_id = clubs.id AND played_at <= ? ORDER BY played_at DESC LIMIT 1)"
	return all[Club](page.of(s.named(text, account, private).Select("*, "+lastPlayed+" AS last_played_at", now).Order("last_played_at DESC NULLS LAST, created_at, id")))
}

func (s Clubs) named(text string, account ID, private bool) *gorm.DB {
	query := containing(s.db, "name_key", cmp.Or(usertext.NameKey(text), usertext.Key(text))).Where("slug NOT LIKE ?", deletedMark+"%")
	if !private {
		query = query.Where("(admission <> ? OR id IN (SELECT club_id FROM memberships WHERE account_id = ?))", Private, account)
	}
	return query
}

// HiddenFrom lists the private clubs in whose rosters an account is, but to which it no longer belongs.
func (s Clubs) HiddenFrom(account ID) ([]ID, error) {
	return pluck[ID](s.db, `SELECT club_id FROM players JOIN clubs ON clubs.id = club_id WHERE account_id = @id AND admission = 'private'
		AND club_id NOT IN (SELECT club_id FROM memberships WHERE account_id = @id)`, sql.Named("id", account))
}

// Delete removes a club and all that is in it, children before their parents.
func (s Clubs) Delete(id ID) error {
	const (
		own         = " WHERE club_id = @id"
		tournaments = " WHERE tournament_id IN (SELECT id FROM tournaments" + own + ")"
		players     = " WHERE player_id IN (SELECT id FROM players" + own + ")"
	)
	statements := []string{"DELETE FROM jobs WHERE subject_id IN (SELECT id FROM tournaments" + own + " UNION ALL SELECT id FROM events" + own +
		" UNION ALL SELECT id FROM series" + own + " UNION ALL SELECT id FROM leagues" + own + " UNION ALL SELECT id FROM notices" + own + ")"}
	for _, rows := range []string{
		"notices" + own, "webhooks" + own, "announcements" + own, "audit_entries" + own, "postings" + own, "ledgers" + own, "sheets" + own, "online_matches" + own,
		"results" + own, "ratings" + own, "openings" + own, "imports" + own, "pools" + own, "merges" + own, "invitations" + own, "applications" + own,
		"fixtures" + tournaments, "stages" + tournaments, "entries" + tournaments, "tournaments" + own, "rsvps" + players, "league_players" + players,
		"events" + own, "seasons" + own, "series" + own, "leagues" + own, "players" + own, "memberships" + own,
		"limits WHERE holder_id = @id", "clubs WHERE id = @id",
	} {
		statements = append(statements, "DELETE FROM "+rows)
	}
	return execAll(s.db, statements, sql.Named("id", id))
}
