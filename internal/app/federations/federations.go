// Package federations holds the use cases about federations: their clubs, register, sanctions and list.
//
// A federation is a club with more to it. It runs its own events there, and that club's directors are its officers.
package federations

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

type Federations struct{ env txn.Env }

func New(env txn.Env) Federations { return Federations{env} }

// Officer is the role that one has in a federation's own club.
const Officer = model.Director

// Federation is one with the caller's access to its club, which has its name.
type Federation struct {
	model.Federation
	Access access.Club
}

// Officer reports whether the caller is one.
func (f Federation) Officer() bool { return f.Access.May(Officer) }

func (f Federation) need(tx *txn.Tx, role model.Role) error {
	if f.Access.May(role) {
		return nil
	}
	return tx.Caller.Refuse("error.needs_officer")
}

func open(tx *txn.Tx, slug string, role model.Role) (Federation, error) {
	club, err := access.BySlug(tx, slug, access.Anybody)
	if err != nil && !fault.Is(err, fault.KindNotFound) {
		return Federation{}, err
	}
	return ofClub(tx, club, role)
}

func byID(tx *txn.Tx, id model.ID, role model.Role) (Federation, error) {
	club, err := access.ByID(tx, id, access.Anybody)
	if err != nil && !fault.Is(err, fault.KindNotFound) {
		return Federation{}, err
	}
	return ofClub(tx, club, role)
}

func ofClub(tx *txn.Tx, club access.Club, role model.Role) (f Federation, err error) {
	if !club.IsFederation() {
		return f, fault.NotFound("error.no_federation")
	}
	f.Access = club
	f.Federation, err = tx.Federations().Get(club.ID)
	return f, cmp.Or(err, f.need(tx, role))
}

func within[T any](slug string, role model.Role, fn func(*txn.Tx, Federation) (T, error)) func(*txn.Tx) (T, error) {
	return func(tx *txn.Tx) (none T, _ error) {
		f, err := open(tx, slug, role)
		if err != nil {
			return none, err
		}
		return fn(tx, f)
	}
}

func (f Federation) record(tx *txn.Tx, action string, subject model.ID) error {
	return tx.Record(txn.Change{Action: action, Club: f.ID, Subject: subject})
}

func (f Federation) thisYear(tx *txn.Tx) int { return tx.Now().In(f.Access.Zone()).Year() }

// Settings are a federation's. A nil field keeps its value, or its default. All else is set as for any club.
type Settings struct {
	Name, About *string
	Formula     *model.Formula
	Categories  *[]model.Category
}

const maxCategories = 12

func (s Settings) apply(f *model.Federation, club *model.Club) error {
	model.Patch(&club.Name, s.Name)
	model.Patch(&club.About, s.About)
	model.Patch(&f.Formula, s.Formula)
	model.Patch(&f.Categories, s.Categories)
	var badName, badAbout, badCategory error
	club.Name, badName = usertext.Name("name", club.Name, usertext.MaxName)
	club.About, badAbout = usertext.Paragraphs("about", club.About, usertext.MaxAbout)
	if f.Categories = lo.Uniq(lo.Compact(f.Categories)); len(f.Categories) > maxCategories {
		badCategory = fault.Invalid("categories", "error.too_many_items", "Limit", maxCategories)
	}
	for _, c := range f.Categories {
		badCategory = cmp.Or(badCategory, c.Check("categories"))
	}
	return fault.Join(badName, badAbout, badCategory, fault.Among("rating.formula", f.Formula, model.Formulas()...))
}

// Create makes a federation, which any account may do. The caller becomes its first officer, and all its own events are sanctioned.
func (fs Federations) Create(ctx context.Context, slug string, s Settings) (Federation, error) {
	return txn.Write(ctx, fs.env, func(tx *txn.Tx) (none Federation, _ error) {
		f := model.Federation{Formula: model.FIBS, Categories: model.UsualCategories()}
		club, err := roster.Found(tx, slug, func(club *model.Club) error { return s.apply(&f, club) })
		if err != nil {
			return none, err
		}
		f.ID = club.ID
		if err := tx.Federations().Put(f); err != nil {
			return none, err
		}
		if err := tx.Federations().Affiliate(model.Affiliation{FederationID: f.ID, ClubID: f.ID, ClubAgreed: true, FederationAgreed: true}); err != nil {
			return none, err
		}
		if err := tx.Sanctions().PutRule(model.SanctionRule{ID: model.NewID(), FederationID: f.ID, ClubID: f.ID, Weight: 1}); err != nil {
			return none, err
		}
		return open(tx, slug, Officer)
	})
}

// Update is for an officer. A change to the formula rates every match again.
func (fs Federations) Update(ctx context.Context, slug string, s Settings) (Federation, error) {
	return txn.Write(ctx, fs.env, within(slug, Officer, func(tx *txn.Tx, f Federation) (_ Federation, err error) {
		if f.Access, err = access.Lock(tx, slug, Officer); err != nil {
			return f, err
		}
		if f.Federation, err = tx.Federations().Lock(f.ID); err != nil {
			return f, err
		}
		formula := f.Formula
		if err := s.apply(&f.Federation, &f.Access.Club); err != nil {
			return f, err
		}
		if err := tx.Clubs().Update(f.Access.Club); err != nil {
			return f, err
		}
		if err := tx.Federations().Put(f.Federation); err != nil {
			return f, err
		}
		if f.Formula != formula {
			if err := federated.NoteAll(tx, f.ID); err != nil {
				return f, err
			}
		}
		return f, f.record(tx, "federation-changed", f.ID)
	}))
}

// Get finds a federation for a caller who must have the role in it.
func (fs Federations) Get(ctx context.Context, slug string, role model.Role) (Federation, error) {
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (Federation, error) { return open(tx, slug, role) })
}

// ByID is [Federations.Get] for the federation that a club is in.
func (fs Federations) ByID(ctx context.Context, id model.ID) (Federation, error) {
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (Federation, error) { return byID(tx, id, access.Anybody) })
}

// List has the site's federations for anybody, by name.
func (fs Federations) List(ctx context.Context, page model.Page) ([]model.Club, error) {
	return txn.Glance(ctx, fs.env, func(tx *txn.Tx) ([]model.Club, error) { return tx.Federations().List(page) })
}
