package exports

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// tournaments lists those that belong in the book, by age.
func (b *book) tournaments() ([]model.Tournament, error) {
	if b.only == "" {
		return b.tx.Tournaments().OfClub(b.club.ID)
	}
	entered, err := b.tx.Tournaments().EnteredBy(b.only)
	slices.SortFunc(entered, func(x, y model.Tournament) int {
		return cmp.Or(x.CreatedAt.Compare(y.CreatedAt.Time), cmp.Compare(x.ID, y.ID))
	})
	return entered, err
}

func (b *book) tournamentList(add addRow) error {
	tournaments, err := b.tournaments()
	if err != nil {
		return err
	}
	shown, err := view.Tournaments(b.tx.Tx, tournaments)
	for _, t := range shown {
		add(t.Name, b.at(cmp.Or(t.StartedAt, t.StartsAt)), b.at(t.EndedAt), gameOf(t.Variant), i18n.Key("format."+t.Format), t.MatchLength,
			i18n.Key("state."+t.State), t.Entries, lo.FromPtr(t.Winner).Name)
	}
	return err
}

func (b *book) entries(add addRow) error {
	tournaments, err := b.tournaments()
	if err != nil {
		return err
	}
	all, err := b.tx.Entries().OfTournaments(lo.Map(tournaments, func(t model.Tournament, _ int) model.ID { return t.ID })...)
	all = lo.Filter(all, func(e model.Entry, _ int) bool { return b.has(e.PlayerIDs()...) })
	slices.SortFunc(all, func(x, y model.Entry) int { return cmp.Or(x.Place-y.Place, x.Number-y.Number) })
	entries := lo.GroupBy(all, func(e model.Entry) model.ID { return e.TournamentID })
	for _, t := range tournaments {
		for _, e := range entries[t.ID] {
			add(t.Name, b.at(cmp.Or(t.StartedAt, t.StartsAt)), e.Name, statusOf(e), orBlank(e.Place), orBlank(namesOf(e.Members)))
		}
	}
	return err
}

func namesOf(people []model.Person) string {
	return strings.Join(lo.Map(people, func(p model.Person, _ int) string { return p.Name }), ", ")
}

func statusOf(e model.Entry) i18n.Key {
	if e.Withdrawn() {
		return "entry_status.withdrawn"
	}
	return i18n.Key("entry_status." + e.Status)
}

// TournamentTables lists the names of a tournament's tables.
func TournamentTables() []string { return []string{"standings", "matches", "entries"} }

// Tournament gives a director one of the [TournamentTables], or [Everything].
func (e Exports) Tournament(ctx context.Context, id model.ID, name string, format spreadsheet.Format) (spreadsheet.File, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) (none spreadsheet.File, _ error) {
		stored, club, err := access.Find(tx, tx.Tournaments().Get, id, "error.no_tournament", model.Director)
		if err != nil {
			return none, err
		}
		t, err := view.ReadTournament(tx.Tx, tx.Now(), stored)
		if err != nil {
			return none, err
		}
		members := lo.Ternary(t.Plan.Side == model.Singles, "", " people")
		tables := lo.Filter([]spreadsheet.Table{
			{Name: "standings", Columns: "place name wins losses player_id" + members + lo.Ternary(t.Plan.Side == model.Teams, " draws match_points boards_won", ""), Rows: func(add addRow) error { return standings(t, add) }},
			{Name: "matches", Columns: "round first_player second_player first_score second_score winner length date game rated walkover exact_time" + lo.Ternary(t.Plan.Side == model.Teams, " first_team second_team", ""), Rows: func(add addRow) error {
				return matches(tx, t, club.Zone(), add)
			}},
			{Name: "entries", Columns: "number name status added player_id" + members, Rows: func(add addRow) error {
				for _, e := range lo.Filter(t.Entries, func(e model.Entry, _ int) bool { return e.Status != model.Replaced }) {
					add(withMembers(e, e.Number, e.Name, statusOf(e), e.CreatedAt.In(club.Zone()), e.PlayerID)...)
				}
				return nil
			}},
		}, func(t spreadsheet.Table, _ int) bool { return name == t.Name || name == Everything })
		if len(tables) == 0 {
			return none, fault.NotFound("error.no_export")
		}
		return write(ctx, club.Slug+"-tournament-"+name, format, tables...)
	})
}

func standings(t *conduct.Tournament, add addRow) error {
	all, err := t.Standings()
	for _, s := range lo.Filter(all.Overall, func(s model.Standing, _ int) bool { return s.Status != model.Replaced }) {
		add(append(withMembers(s.Entry, s.Place, s.Name, s.Wins, s.Losses, s.PlayerID), lo.Ternary(s.TeamID == "", nil, []any{s.Draws, s.MatchPoints, s.BoardsWon})...)...)
	}
	return err
}

// withMembers adds the people of a pair or a team to the cells of its row.
func withMembers(e model.Entry, cells ...any) []any {
	if e.Members == nil {
		return cells
	}
	return append(cells, namesOf(e.Members))
}

func matches(tx *txn.Tx, t *conduct.Tournament, zone *time.Location, add addRow) error {
	shown, err := view.FixturesOf(tx.Tx, t)
	all, entries := shown[t.ID], lo.KeyBy(t.Entries, func(e model.Entry) model.ID { return e.ID })
	score := func(s *view.Side) any {
		if s.Score == nil {
			return nil
		}
		return *s.Score
	}
	for _, m := range lo.Filter(all, func(m view.Match, _ int) bool {
		return m.Sides[0] != nil && m.Sides[1] != nil && m.State != view.Void && !m.IsTie()
	}) {
		at := m.Fixture.EndedAt
		if m.Result != nil {
			at = m.Result.PlayedAt
		}
		cells := []any{naming.Round(*m.Fixture), m.Sides[0].Name, m.Sides[1].Name, score(m.Sides[0]), score(m.Sides[1]), cmp.Or(m.Winner(), &view.Side{}).Name,
			m.Length, at.In(zone), gameOf(m.Variant), m.Rateable(), m.Outcome() == tournament.Walkover, exactly(at.In(zone))}
		if m.Fixture.IsBoard() {
			cells = append(cells, entries[m.Sides[0].EntryID].Name, entries[m.Sides[1].EntryID].Name)
		}
		add(cells...)
	}
	return err
}

// Season gives a director a season's points.
func (e Exports) Season(ctx context.Context, id model.ID, format spreadsheet.Format) (spreadsheet.File, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) (none spreadsheet.File, _ error) {
		season, club, err := access.Find(tx, tx.Seasons().Get, id, "error.no_season", model.Director)
		if err != nil {
			return none, err
		}
		return write(ctx, club.Slug+"-season", format, spreadsheet.Table{Name: "standings", Columns: "place name points tournaments first_places player_id", Rows: func(add addRow) error {
			table, err := view.Season(tx.Tx, season, club.Club)
			for _, s := range table.Standings {
				add(s.Place, s.Name, s.Points, len(s.Results), s.Wins, cmp.Or(s.PlayerID, s.PersonID))
			}
			return err
		}})
	})
}
