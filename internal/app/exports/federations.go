package exports

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/view/index"
)

const registerColumns = "register_number name club city country birth_year sex dues_until titles"

// FederationTables lists the names of a federation's.
func FederationTables() []string { return []string{"register", "ratings"} }

// Federation gives an officer one of its [FederationTables], or [Everything].
func (e Exports) Federation(ctx context.Context, slug, name string, s Selection, format spreadsheet.Format) (spreadsheet.File, error) {
	return txn.Replaying(ctx, e.env, func(tx *txn.Tx) (none spreadsheet.File, _ error) {
		club, err := access.BySlug(tx, slug, model.Director)
		if err != nil || !club.IsFederation() {
			return none, cmp.Or[error](err, fault.NotFound("error.no_federation"))
		}
		b := e.open(tx, club.Club, "")
		if err := b.narrow(s); err != nil {
			return none, err
		}
		tables := lo.Filter([]spreadsheet.Table{
			{Name: "register", Columns: registerColumns, Rows: b.register},
			{Name: "ratings", Columns: "rank register_number name rating experience wins losses last_played game", Rows: b.federationRatings},
		}, func(t spreadsheet.Table, _ int) bool { return name == t.Name || name == Everything })
		if len(tables) == 0 {
			return none, fault.NotFound("error.no_export")
		}
		return write(ctx, slug+"-"+name, format, tables...)
	})
}

func (b *book) register(add addRow) error {
	people, err := b.tx.People().OfFederation(b.club.ID)
	if err != nil {
		return err
	}
	return addPeople(b.tx, lo.Reject(people, func(p model.Registrant, _ int) bool { return p.Merged() || p.Erased }), add)
}

func addPeople(tx *txn.Tx, people []model.Registrant, add addRow) error {
	clubs, err := tx.Clubs().ByIDs(lo.Map(people, func(p model.Registrant, _ int) model.ID { return p.ClubID }))
	for _, p := range people {
		add(p.Number, p.Name, clubs[p.ClubID].Name, p.City, p.Country, orBlank(p.BirthYear), lo.Ternary[any](p.Sex == "", nil, i18n.Key("sex."+p.Sex)),
			p.DuesUntil, spreadsheet.WriteTitles(p.Titles))
	}
	return err
}

func (b *book) federationRatings(add addRow) error {
	f, err := b.tx.Federations().Get(b.club.ID)
	for _, pool := range b.pools() {
		var list []index.Ranked
		if err == nil {
			list, err = b.indexes.FederationList(b.tx.Tx, f, pool.Variant, index.Cut{End: b.to}, index.Selection{}, model.Page{})
		}
		for _, r := range list {
			add(r.Rank, r.Person.Number, r.Name, r.Standing.Rating, r.Experience, r.Wins, r.Losses, b.at(r.LastPlayedAt), gameOf(r.Variant))
		}
	}
	return err
}

// ownRegisters is who the caller is in federations, if anybody.
func ownRegisters(tx *txn.Tx) ([]spreadsheet.Table, error) {
	people, err := tx.People().OfAccount(tx.Caller.Account.ID)
	if len(people) == 0 {
		return nil, err
	}
	return []spreadsheet.Table{{Name: "register", Columns: registerColumns, Rows: func(add addRow) error { return addPeople(tx, people, add) }}}, nil
}
