// Package clubs holds the use cases about clubs, their members and their rosters.
package clubs

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/store"
)

type Clubs struct{ env txn.Env }

func New(env txn.Env) Clubs { return Clubs{env} }

// Settings are a club's settings. A nil field keeps its value, or its default.
type Settings struct {
	Name, About, TimeZone, City, Currency *string
	Colour                                *model.Colour
	RatingStart                           *float64
	RatingRamp, RatingExcludeCurrent      *bool
	Admission                             *model.Admission
	Stakes, OpenLedger                    *bool
	// CreditLimit is [Unlimited] for none.
	CreditLimit *int64
}

// Unlimited is the credit limit that lets a balance fall any distance.
const Unlimited = -1

func (s Settings) apply(club *model.Club) error {
	model.Patch(&club.Name, s.Name)
	model.Patch(&club.About, s.About)
	model.Patch(&club.TimeZone, s.TimeZone)
	model.Patch(&club.City, s.City)
	model.Patch(&club.Colour, s.Colour)
	model.Patch(&club.RatingStart, s.RatingStart)
	model.Patch(&club.RatingRamp, s.RatingRamp)
	model.Patch(&club.RatingExcludeCurrent, s.RatingExcludeCurrent)

	model.Patch(&club.Admission, s.Admission)
	model.Patch(&club.OpenLedger, s.OpenLedger)
	if s.Stakes != nil {
		club.StakesOff = !*s.Stakes
	}
	var badName, badAbout, badZone, badLimit, badAdmission, badCity error
	if club.City = usertext.Tidy(club.City); club.City != "" {
		club.City, badCity = usertext.Name("city", club.City, usertext.MaxName)
	}
	var badCurrency error
	if model.Patch(&club.Currency, s.Currency); !model.ValidCurrency(club.Currency) {
		badCurrency = fault.Invalid("currency", "error.bad_currency")
	}
	club.Currency = strings.ToUpper(club.Currency)
	badColour := fault.Among("colour", club.Felt(), model.Colours()...)
	if !slices.Contains(model.Admissions(), club.Admission) {
		badAdmission = fault.OneOf("admission", model.Admissions()...)
	} else if club.IsFederation() && club.Admission == model.Private {
		badAdmission = fault.Invalid("admission", "error.federation_public")
	}
	if s.CreditLimit != nil {
		if club.CreditLimit = nil; *s.CreditLimit != Unlimited {
			club.CreditLimit, badLimit = s.CreditLimit, fault.Between("credit_limit", *s.CreditLimit, 0, ledger.MaxAmount)
		}
	}
	club.Name, badName = usertext.Name("name", club.Name, usertext.MaxName)
	club.About, badAbout = usertext.Paragraphs("about", club.About, usertext.MaxAbout)
	if _, ok := wallclock.Zone(club.TimeZone); !ok {
		badZone = fault.Invalid("time_zone", "error.bad_zone")
	}
	return fault.Join(badName, badAbout, badZone, badLimit, badAdmission, badCity, badColour, badCurrency, model.CheckRating("rating.start", club.RatingStart))
}

// Create makes a club, which any account may do. The caller becomes its owner.
func (c Clubs) Create(ctx context.Context, slug string, s Settings) (access.Club, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (access.Club, error) {
		if _, err := roster.Found(tx, slug, s.apply); err != nil {
			return access.Club{}, err
		}
		return access.BySlug(tx, slug, model.Owner)
	})
}

// Update is for the club's owner. A change to the formula rates every match again.
func (c Clubs) Update(ctx context.Context, slug string, s Settings) (access.Club, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (access.Club, error) {
		if err := prepareZone(tx, slug, s.TimeZone); err != nil {
			return access.Club{}, err
		}
		club, err := access.Lock(tx, slug, model.Owner)
		if err != nil {
			return club, err
		}
		formula, zone, hadStakes := club.RatingOptions(), club.TimeZone, !club.StakesOff
		if err := s.apply(&club.Club); err != nil {
			return club, err
		}
		if hadStakes && club.StakesOff {
			if err := checkNothingAtStake(tx, club.ID); err != nil {
				return club, err
			}
		}
		if err := tx.Clubs().Update(club.Club); err != nil {
			return club, err
		}
		if zone != club.TimeZone {
			if err := changeZone(tx, club.Club, zone); err != nil {
				return club, err
			}
		}
		if formula != club.RatingOptions() {
			if err := rateAgain(tx, club.ID); err != nil {
				return club, err
			}
		}
		if err := shutOut(tx, club.Club); err != nil {
			return club, err
		}
		return club, tx.Record(txn.Change{Action: "club-changed", Club: club.ID})
	})
}

// checkNothingAtStake refuses to switch stakes off while points can still change hands, since the charge would be hidden.
func checkNothingAtStake(tx *txn.Tx, club model.ID) error {
	current, err := tx.Tournaments().Unfinished(club)
	if i := slices.IndexFunc(current, func(t model.Tournament) bool { return t.Stakes.Any() }); i >= 0 {
		return fault.Conflict("error.tournament_at_stake", "Name", current[i].Name)
	}
	n, failure := tx.Sheets().Count(store.SheetFilter{ClubID: club, States: model.Unfinished(), Staked: true})
	online, badOnline := tx.Online().AnyAtStake(club)
	chouettes, badChouettes := tx.Chouettes().Count(store.ChouetteFilter{ClubID: club, Unfinished: true})
	if n > 0 || online || chouettes > 0 {
		return fault.Conflict("error.sheets_at_stake")
	}
	return cmp.Or(err, failure, badOnline, badChouettes)
}

func rateAgain(tx *txn.Tx, club model.ID) error {
	pools, err := pools.LockAll(tx, club)
	if err != nil {
		return err
	}
	return pools.Rebuild()
}

// shutOut ends the live streams of a private club, and deletes its notices to those who are not members.
func shutOut(tx *txn.Tx, club model.Club) error {
	if club.Admission != model.Private {
		return nil
	}
	tx.Announce(live.Door(club.ID))
	return tx.Notices().DeleteOfOutsiders(club.ID)
}

// Get finds a club for a caller who must have the role in it.
func (c Clubs) Get(ctx context.Context, slug string, role model.Role) (access.Club, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) (access.Club, error) { return access.BySlug(tx, slug, role) })
}

// Search lists clubs by a part of their name, for anybody. A private one is there only for its members.
func (c Clubs) Search(ctx context.Context, text string, page model.Page) ([]model.Club, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]model.Club, error) {
		return tx.Clubs().Search(text, tx.Caller.Account.ID, tx.Caller.Admin(), page)
	})
}

// ByPlay is [Clubs.Search] with the clubs that have played most recently first.
func (c Clubs) ByPlay(ctx context.Context, text string, page model.Page) ([]model.Club, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]model.Club, error) {
		return tx.Clubs().ByPlay(text, tx.Caller.Account.ID, tx.Caller.Admin(), tx.Now(), page)
	})
}
