// Package exports holds the use cases that hand a club, or a person, their records as spreadsheets.
package exports

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

type Exports struct{ env txn.Env }

func New(env txn.Env) Exports { return Exports{env} }

// Everything stands for all of a club's tables.
const Everything = "all"

// Tables lists the names of those that a club has.
func Tables(club model.Club) []string {
	return lo.Map(tablesOf(club), func(t table, _ int) string { return t.name })
}

func tablesOf(club model.Club) []table {
	return lo.Filter(clubTables, func(t table, _ int) bool { return !t.stakes || !club.StakesOff })
}

// Selection narrows a club's ratings and results. Empty fields do not.
type Selection struct {
	Variant engine.Variant
	// From and To are dates of the club's, both included. Ratings are as of To.
	From, To string
}

// Club gives a director one of a club's [Tables], or [Everything].
func (e Exports) Club(ctx context.Context, slug, name string, s Selection, format spreadsheet.Format) (spreadsheet.File, error) {
	return txn.Replaying(ctx, e.env, func(tx *txn.Tx) (none spreadsheet.File, _ error) {
		club, err := access.BySlug(tx, slug, model.Director)
		if err != nil {
			return none, err
		}
		tables := lo.Filter(tablesOf(club.Club), func(t table, _ int) bool { return name == t.name || name == Everything })
		if len(tables) == 0 {
			return none, fault.NotFound("error.no_export")
		}
		b := e.open(tx, club.Club, "")
		if err := b.narrow(s); err != nil {
			return none, err
		}
		return write(ctx, slug+"-"+name, format, lo.Map(tables, func(t table, _ int) spreadsheet.Table { return t.of(b) })...)
	})
}

// Statement gives a director a player's postings, or a member their own.
func (e Exports) Statement(ctx context.Context, id model.ID, format spreadsheet.Format) (spreadsheet.File, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) (none spreadsheet.File, _ error) {
		player, club, err := access.Player(tx, id, access.Anybody)
		if err == nil {
			err = club.NeedStakes(lo.Ternary(tx.Caller.Is(player.AccountID), model.Member, model.Director))
		}
		if err != nil {
			return none, err
		}
		return write(ctx, club.Slug+"-statement", format, statement.of(e.open(tx, club.Club, id)))
	})
}

// Own gives the caller all that is kept about them, in every club.
func (e Exports) Own(ctx context.Context, format spreadsheet.Format) (spreadsheet.File, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) (none spreadsheet.File, _ error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return none, err
		}
		players, badPlayers := tx.Players().InEveryClub(tx.Caller.Account.ID)
		clubs, err := tx.Clubs().ByIDs(lo.Map(players, func(p model.Player, _ int) model.ID { return p.ClubID }))
		registers, badRegisters := ownRegisters(tx)
		if err := cmp.Or(badPlayers, badRegisters, err); err != nil {
			return none, err
		}
		books := lo.Map(players, func(p model.Player, _ int) *book { return e.open(tx, clubs[p.ClubID], p.ID) })
		personal := append(lo.Filter(clubTables, func(t table, _ int) bool { return t.personal }), statement)
		return write(ctx, "zary-my-data", format, slices.Concat(accountTables(tx, i18n.From(ctx)), registers, lo.Map(personal, func(t table, _ int) spreadsheet.Table { return t.across(books) }))...)
	})
}

func write(ctx context.Context, name string, format spreadsheet.Format, tables ...spreadsheet.Table) (spreadsheet.File, error) {
	l := i18n.From(ctx)
	for i, t := range tables {
		tables[i].Title = l.T("table." + t.Name)
	}
	return spreadsheet.Write(name, format, l, tables...)
}
