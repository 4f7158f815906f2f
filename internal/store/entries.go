package store

import (
	"database/sql"
	"slices"

	"github.com/samber/lo"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Entries are the tournaments' entries.
type Entries Tx

func (tx Tx) Entries() Entries { return Entries(tx) }

// Put stores new and changed entries, in the order given.
func (s Entries) Put(entries ...model.Entry) error {
	if err := put(s.db, []string{"id"}, lo.Map(entries, func(e model.Entry, _ int) entryRow { return entryRowOf(e) })...); err != nil {
		return err
	}
	return upsert(s.db, []string{"entry_id", "seat"}, []string{"player_id"}, lo.FlatMap(entries, func(e model.Entry, _ int) []entryMember { return membersOf(e) })...)
}

// holding selects a column of the entries that some players are in, alone or with others. The players are ids, or a query for them.
func (s Entries) holding(column string, players any) *gorm.DB {
	return s.db.Raw("SELECT "+column+" FROM entries WHERE player_id IN (?) UNION ALL SELECT "+lo.Ternary(column == "id", "entry_id", column)+
		" FROM entry_members WHERE player_id IN (?)", players, players)
}

// Delete removes entries that no fixture holds.
func (s Entries) Delete(ids ...model.ID) error { return remove[entryRow](s.db, ids) }

func (s Entries) Get(tournament, id model.ID) (model.Entry, error) {
	found, err := s.entriesOf(all[entryRow](s.withPlayers().Where("tournament_id = ? AND entries.id = ?", tournament, id)))
	if err == nil && len(found) == 0 {
		err = ErrNotFound
	}
	return lo.FirstOrEmpty(found), err
}

// Live lists the entries in a tournament that are an entrant's or have any of its people, but for those that a re-buy has replaced.
func (s Entries) Live(tournament model.ID, who model.Entrant) ([]model.Entry, error) {
	return s.entriesOf(all[entryRow](s.withPlayers().Where(`entries.id IN (
		SELECT id FROM entries WHERE player_id IN @players AND tournament_id = @id AND status <> 'replaced'
		UNION ALL SELECT entry_id FROM entry_members WHERE player_id IN @players AND tournament_id = @id
		UNION ALL SELECT id FROM entries WHERE team_id = @team AND tournament_id || '' = @id) AND status <> 'replaced'`,
		sql.Named("id", tournament), sql.Named("players", who.PlayerIDs()), sql.Named("team", who.TeamID))))
}

func (s Entries) ByIDs(ids []model.ID) (map[model.ID]model.Entry, error) {
	found, err := s.entriesOf(byIDs[entryRow](s.withPlayers(), "entries.id", ids))
	return lo.KeyBy(found, func(e model.Entry) model.ID { return e.ID }), err
}

// OfTournament lists a tournament's entries by number.
func (s Entries) OfTournament(tournament model.ID, page model.Page) ([]model.Entry, error) {
	return s.entriesOf(all[entryRow](paged(page, s.withPlayers().Where("tournament_id = ?", tournament).Order("number"))))
}

// OfTournaments lists the entries of many tournaments, each one's by number.
func (s Entries) OfTournaments(tournaments ...model.ID) ([]model.Entry, error) {
	return s.entriesOf(byIDs[entryRow](s.withPlayers().Order("tournament_id, number"), "tournament_id", tournaments))
}

// OfAccount lists an account's live entries in some tournaments.
func (s Entries) OfAccount(account model.ID, tournaments []model.ID) ([]model.Entry, error) {
	return s.entriesOf(byIDs[entryRow](s.withPlayers().Where("entries.id IN (?) AND status <> 'replaced'", s.holding("id", Players(s).of(account))), "tournament_id || ''", tournaments))
}

// Placed lists a player's entries in finished tournaments, the newest first.
func (s Entries) Placed(player model.ID, page model.Page) ([]model.Entry, error) {
	return s.entriesOf(all[entryRow](paged(page, s.withPlayers().Where("entries.id IN (?) AND place > 0 AND status <> 'replaced'", s.holding("id", player)).Order("entries.created_at DESC, entries.id"))))
}

// Fields counts the entries of many tournaments, and finds each one's winner.
func (s Entries) Fields(tournaments ...model.ID) (map[model.ID]model.Field, error) {
	query := s.db.Table("entries").Group("tournament_id").Select(`tournament_id, count(*) AS listed,
		count(*) FILTER (WHERE status = 'entered') AS entries, count(*) FILTER (WHERE status = 'waiting') AS waiting,
		max(number) AS last_number,
		CASE WHEN count(*) FILTER (WHERE place = 1) = 1 THEN max(id) FILTER (WHERE place = 1) END AS winner_id`)
	return mapByIDs(query, "tournament_id", tournaments, func(f model.Field) model.ID { return f.TournamentID })
}

// FieldBelow is a tournament's [model.Field], as far as is needed to tell whether it has reached a limit. While
// fewer numbers than that have been given out, the last of them stands for the counts, and no entry is read.
func (s Entries) FieldBelow(tournament model.ID, limit int) (model.Field, error) {
	last, err := rawOne[int](s.db, "SELECT coalesce(max(number), 0) FROM entries WHERE tournament_id = ?", tournament)
	if err != nil || last < limit {
		return model.Field{TournamentID: tournament, Entries: last, Listed: last, LastNumber: last}, err
	}
	fields, err := s.Fields(tournament)
	return fields[tournament], err
}

// InTournaments lists the entries of some players in some tournaments, but for those that have withdrawn or been replaced.
func (s Entries) InTournaments(players, tournaments []model.ID) ([]model.Entry, error) {
	var found []model.Entry
	for batch := range slices.Chunk(players, batchIDs) {
		some, err := s.entriesOf(all[entryRow](s.withPlayers().
			Where("entries.id IN (?) AND tournament_id || '' IN ? AND status <> 'replaced' AND withdrawn_at IS NULL", s.holding("id", batch), tournaments)))
		if err != nil {
			return nil, err
		}
		found = append(found, some...)
	}
	return found, nil
}

// OfTeam lists a team's live entries, the newest first.
func (s Entries) OfTeam(team model.ID, page model.Page) ([]model.Entry, error) {
	return s.entriesOf(all[entryRow](paged(page, s.withPlayers().Where("team_id = ? AND status <> 'replaced'", team).Order("entries.created_at DESC, entries.id"))))
}
