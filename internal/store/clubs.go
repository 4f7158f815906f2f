package store

import (
	"regexp"
	"time"

	"github.com/zaryclub/zary/internal/usertext"
	"github.com/zaryclub/zary/internal/wallclock"
	"github.com/zaryclub/zary/rating"
)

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
	// StakesOff hides fees, stakes and the ledger from the club.
	StakesOff bool
	// CreditLimit is how far below zero a balance may go, or nil for any distance.
	CreditLimit *int64
	CreatedAt   Instant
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
	c.NameKey = usertext.Key(c.Name)
	return c
}

// MaxSlug is the longest slug.
const MaxSlug = 40

var slugPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*[a-z0-9]$`)

// ValidSlug reports whether a club may have that name in addresses.
func ValidSlug(slug string) bool { return len(slug) <= MaxSlug && slugPattern.MatchString(slug) }

// Clubs are the site's clubs.
type Clubs Tx

// Clubs leads to the clubs.
func (tx Tx) Clubs() Clubs { return Clubs(tx) }

// Create fails with ErrDuplicate if the slug is taken.
func (s Clubs) Create(c Club) error { return insertNew(s.db, c.withKeys()) }

// Update stores a club's settings.
func (s Clubs) Update(c Club) error { return update(s.db, c.withKeys()) }

// Get finds a club.
func (s Clubs) Get(id ID) (Club, error) { return one[Club](s.db.Where("id = ?", id)) }

// Lock finds a club and holds its settings, members and roster until the
// transaction ends.
func (s Clubs) Lock(id ID) (Club, error) { return one[Club](locked(s.db).Where("id = ?", id)) }

// BySlug finds a club by its name in addresses.
func (s Clubs) BySlug(slug string) (Club, error) {
	if !ValidSlug(slug) {
		return Club{}, ErrNotFound
	}
	return one[Club](s.db.Where("slug = ?", slug))
}

// ByIDs finds many clubs.
func (s Clubs) ByIDs(ids []ID) (map[ID]Club, error) {
	return keyed(s.db, "id", ids, func(c Club) ID { return c.ID })
}

// Search lists the clubs whose name holds the text, by name.
func (s Clubs) Search(text string, page Page) ([]Club, error) {
	return all[Club](page.of(containing(s.db, "name_key", usertext.Key(text)).Order("name_key, id")))
}
