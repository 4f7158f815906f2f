package model

import (
	"cmp"
	"regexp"
	"strconv"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/rating"
)

// Sex is empty where it is not known.
type Sex string

const (
	Female Sex = "female"
	Male   Sex = "male"
)

// Limits of a register.
const (
	MaxRegister = 200_000
	MaxNumber   = 999_999_999
	MaxTitles   = 20
	firstBirth  = 1900
)

// Registrant is a person in a federation's register.
type Registrant struct {
	ID, FederationID ID
	// HeadID is their own id, unless they are a duplicate that has been merged into another.
	HeadID ID
	Number int
	Name   string
	// ClubID is their home club. Only an officer gives them an account, since it shows its holder their [Particulars].
	ClubID, AccountID, ImportID ID
	City, Country               string
	Particulars
	Titles []Title `gorm:"serializer:json"`
	// An erased person is left only in the records. A removed one stays for those who keep a copy of the register.
	Erased, Removed bool
	Revision        int64
}

// TableName is for GORM.
func (Registrant) TableName() string { return "people" }

// Particulars are for officers and the person alone.
type Particulars struct {
	BirthYear int
	Sex       Sex
	// DuesUntil is the last day for which dues are paid.
	DuesUntil string
}

// Title is one that a federation has awarded. The tags are part of the stored format.
type Title struct {
	Name string `json:"name"`
	Date string `json:"date,omitempty"`
}

// Merged reports whether the person is a duplicate of their head.
func (p Registrant) Merged() bool { return p.HeadID != p.ID }

// Checked tidies a person's text, and refuses what cannot be. A number of 0 is yet to be given.
func (p Registrant) Checked(thisYear int) (Registrant, error) {
	var errs []error
	tidy := func(field string, text *string, needed bool) {
		if *text = usertext.Tidy(*text); *text != "" || needed {
			var err error
			*text, err = usertext.Name(field, *text, usertext.MaxName)
			errs = append(errs, err)
		}
	}
	day := func(field, date string) {
		if date != "" && !recur.ValidDate(date) {
			errs = append(errs, fault.Invalid(field, "error.bad_day"))
		}
	}
	tidy("name", &p.Name, true)
	tidy("city", &p.City, false)
	tidy("country", &p.Country, false)
	day("dues_until", p.DuesUntil)
	if len(p.Titles) > MaxTitles {
		return p, fault.Invalid("titles", "error.too_many_items", "Limit", MaxTitles)
	}
	for i := range p.Titles {
		tidy("titles", &p.Titles[i].Name, true)
		day("titles", p.Titles[i].Date)
	}
	if len(p.Titles) == 0 {
		p.Titles = nil
	}
	return p, fault.Join(append(errs, fault.Between("number", cmp.Or(p.Number, 1), 1, MaxNumber),
		fault.Between("birth_year", cmp.Or(p.BirthYear, thisYear), firstBirth, thisYear), fault.Among("sex", cmp.Or(p.Sex, Male), Female, Male))...)
}

// Category is "women", or an age such as "under-25" or "over-60". The empty one has everybody.
type Category string

const Women Category = "women"

func UsualCategories() []Category { return []Category{Women, "under-25", "over-60"} }

var agePattern = regexp.MustCompile(`^(under|over)-([1-9]\d?)$`)

// Parts are its kind, and its age if it has one.
func (c Category) Parts() (kind string, age int) {
	parts := agePattern.FindStringSubmatch(string(c))
	if parts == nil {
		return string(c), 0
	}
	age, _ = strconv.Atoi(parts[2])
	return parts[1], age
}

// Check refuses what is no category.
func (c Category) Check(field string) error {
	if _, age := c.Parts(); c == "" || c == Women || age > 0 {
		return nil
	}
	return fault.Invalid(field, "error.bad_category")
}

// Holding tells who is in the category in a year. An age is the one reached in that year, and whoever reaches 60 is over it.
func (c Category) Holding(year int) func(Particulars) bool {
	kind, age := c.Parts()
	return func(p Particulars) bool {
		if age > 0 {
			return p.BirthYear > 0 && (year-p.BirthYear < age) == (kind == "under")
		}
		return c == "" || p.Sex == Female
	}
}

func (c Category) In(l i18n.Language) string {
	kind, age := c.Parts()
	return l.T("category."+kind, "Age", age)
}

// PersonLink says who a club's player is in a federation's register.
type PersonLink struct {
	PlayerID         ID `gorm:"primaryKey"`
	FederationID     ID `gorm:"primaryKey"`
	ClubID, PersonID ID
	// MergeID is the merge of two players that handed it on, and whose undoing takes it back.
	MergeID ID
}

// PersonOpening is a standing from an earlier list, from which a person's rating starts.
type PersonOpening struct {
	PersonID, FederationID, ImportID ID
	Variant                          engine.Variant
	// Revision is the federation's. Of a person's openings in one variant, the latest counts.
	Revision int64
	rating.Standing
	CreatedAt Instant
}
