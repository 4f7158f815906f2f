package model

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/rating"
)

// DeletedMark begins the slug of a club that has been deleted while its rows are still there. No valid slug has it.
const DeletedMark = "~"

// Deleted reports whether the club only waits for its rows to be removed.
func (c Club) Deleted() bool { return strings.HasPrefix(c.Slug, DeletedMark) }

// Admission says who may see a club and join it.
type Admission string

const (
	OpenToAll Admission = "open"
	// ByApproval lets anybody look, and a director say who joins.
	ByApproval Admission = "approval"
	// Private shows nothing to outsiders, who join only by invitation.
	Private Admission = "private"
)

func Admissions() []Admission { return []Admission{OpenToAll, ByApproval, Private} }

// Colour is that of the felt on a club's pages. Each has been chosen so that ivory can be read on it.
type Colour string

func Colours() []Colour {
	return []Colour{"green", "teal", "blue", "violet", "wine", "rust", "brown", "slate"}
}

// Place narrows a list of what is on. The zero value is everywhere.
type Place struct {
	City   string
	Online bool
}

// ClubName is what the site's search needs of a club.
type ClubName struct {
	ID             ID
	Name, City     string
	RosterRevision int64
}

// Club is a club with its settings.
type Club struct {
	ID                   ID
	Slug                 string
	Name                 string
	NameKey              string
	About                string
	City, CityKey        string
	Colour               Colour
	LogoID               ID
	TimeZone             string
	RatingStart          float64
	RatingRamp           bool
	RatingExcludeCurrent bool
	Admission            Admission
	// StakesOff hides fees, stakes and the ledger from the club.
	StakesOff bool
	// Currency is the ISO 4217 code of what its amounts are in, or empty for points.
	Currency string
	// OpenLedger shows members all balances and postings, where they otherwise see only their own.
	OpenLedger bool
	// CreditLimit is how far below zero a balance may go, or nil for any distance.
	CreditLimit *int64
	// FounderID is the account that created the club, whoever owns it now.
	FounderID ID
	// NameSalt is the secret key of the club's [NameHash]es.
	NameSalt string
	// FederationID is the federation that it is affiliated to. A federation's own club has its own id here.
	FederationID ID
	// Federated stays set after it has left, since what was sanctioned still counts.
	Federated bool
	CreatedAt Instant
}

// IsFederation reports whether the club is the one in which a federation runs its own events.
func (c Club) IsFederation() bool { return c.FederationID != "" && c.FederationID == c.ID }

// Felt is the club's colour, whether or not it has chosen one.
func (c Club) Felt() Colour { return cmp.Or(c.Colour, Colours()[0]) }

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

// ClubWithRole is a club, and the role in it of an account, which may have none or be none.
type ClubWithRole struct {
	Club
	Role Role
}

// ClubRecord is a record that belongs to one club.
type ClubRecord interface{ InClub() ID }

func (a Announcement) InClub() ID { return a.ClubID }

func (e Event) InClub() ID { return e.ClubID }

func (l League) InClub() ID { return l.ClubID }

func (m Merge) InClub() ID { return m.ClubID }

func (o Objection) InClub() ID { return o.ClubID }

func (p Player) InClub() ID { return p.ClubID }

func (p Posting) InClub() ID { return p.ClubID }

func (s Season) InClub() ID { return s.ClubID }

func (s Series) InClub() ID { return s.ClubID }

func (t Tournament) InClub() ID { return t.ClubID }

func (w Webhook) InClub() ID { return w.ClubID }

func (c Club) WithKeys() Club {
	c.NameKey, c.CityKey = usertext.NameKey(c.Name), usertext.SearchKey(c.City)
	return c
}
func (t Team) InClub() ID { return t.ClubID }
