package exports

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/view/index"
)

// book is the source of an export: a club's records, or one player's part of them, with the names that they refer to.
type book struct {
	tx   *txn.Tx
	club model.Club
	// only is the one player, or empty.
	only     model.ID
	variant  engine.Variant
	from, to model.Instant

	indexes *index.Indexes
	// names has those of the players and the tournaments that its rows have named so far.
	names map[model.ID]string
}

func (e Exports) open(tx *txn.Tx, club model.Club, only model.ID) *book {
	return &book{tx: tx, club: club, only: only, indexes: e.env.Indexes, names: map[model.ID]string{}}
}

func (b *book) narrow(s Selection) error {
	var badVariant, badTo error
	if b.variant = s.Variant; s.Variant != "" {
		badVariant = model.CheckVariant(s.Variant)
	}
	_, badFrom := model.EndOfDay("from", s.From, b.club)
	b.to, badTo = model.EndOfDay("to", s.To, b.club)
	if s.From != "" {
		b.from = model.At(wallclock.Midnight(s.From, b.club.Zone()))
	}
	return cmp.Or(badVariant, badFrom, badTo)
}

// has reports whether a record about those players belongs in the book.
func (b *book) has(players ...model.ID) bool { return b.only == "" || slices.Contains(players, b.only) }

func (b *book) pools() []model.Pool {
	variants := lo.Filter(engine.Variants(), func(v engine.Variant, _ int) bool { return b.variant == "" || v == b.variant })
	return lo.Map(variants, func(v engine.Variant, _ int) model.Pool { return model.Pool{ClubID: b.club.ID, Variant: v} })
}

func (b *book) at(i model.Instant) time.Time { return i.In(b.club.Zone()) }

func gameOf(v engine.Variant) i18n.Key { return i18n.Key("variant." + v) }

// orBlank leaves a cell empty for a zero value.
func orBlank[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

type addRow = func(cells ...any)

// table is one that a book can fill.
type table struct {
	name, columns string
	rows          func(*book, addRow) error
	// A personal table is part of a person's own data. One of stakes is not in a club without them.
	personal, stakes bool
}

func (t table) of(b *book) spreadsheet.Table {
	return spreadsheet.Table{Name: t.name, Columns: t.columns, Rows: func(add addRow) error { return b.fill(t, add) }}
}

// across has the rows of several clubs.
func (t table) across(books []*book) spreadsheet.Table {
	return spreadsheet.Table{Name: t.name, Columns: "club " + t.columns, Rows: func(add addRow) (err error) {
		for i := 0; i < len(books) && err == nil; i++ {
			err = books[i].fill(t, func(cells ...any) { add(append([]any{books[i].club.Name}, cells...)...) })
		}
		return err
	}}
}

var clubTables = []table{
	{name: "results", columns: "date winner loser length loser_score game rated walkover tournament games exact_time winner_id loser_id", rows: (*book).results, personal: true},
	{name: "ratings", columns: "rank name rating experience wins losses last_played game player_id", rows: (*book).ratings, personal: true},
	{name: "openings", columns: "name rating experience wins losses last_played game player_id", rows: (*book).openings, personal: true},
	{name: "players", columns: "name has_account added player_id", rows: (*book).roster, personal: true},
	{name: "members", columns: "account role added", rows: (*book).members, personal: true},
	{name: "tournaments", columns: "tournament date ended game format length state entries winner", rows: (*book).tournamentList},
	{name: "entries", columns: "tournament date entrant status place people", rows: (*book).entries, personal: true},
	{name: "pair_results", columns: "date winner_first winner_partner loser_first loser_partner length loser_score game walkover tournament", rows: (*book).pairResults, personal: true},
	{name: "partner_requests", columns: "tournament name partner added", rows: (*book).partnerRequests, personal: true},
	{name: "teams", columns: "team number name player_id", rows: (*book).teams, personal: true},
	{name: "events", columns: "event date venue cancelled text", rows: (*book).events},
	{name: "rsvps", columns: "event date entrant answer", rows: (*book).rsvps, personal: true},
	{name: "leagues", columns: "league entrant", rows: (*book).leagues, personal: true},
	{name: "announcements", columns: "date text", rows: (*book).announcements, personal: true},
	{name: "sessions", columns: "date first_side second_side first_side_points second_side_points stake game state", rows: (*book).sessions, personal: true, stakes: true},
	{name: "chouettes", columns: "date name points stake change game state chouette_id", rows: (*book).chouettes, personal: true, stakes: true},
	{name: "balances", columns: "holder balance", rows: (*book).balances, stakes: true},
	{name: "postings", columns: "number date kind from to amount tournament note reversal", rows: (*book).postings, stakes: true},
}
