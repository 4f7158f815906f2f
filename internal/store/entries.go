package store

import (
	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Entries are the tournaments' entries.
type Entries Tx

func (tx Tx) Entries() Entries { return Entries(tx) }

func (s Entries) withPlayers() *gorm.DB {
	return s.db.Select("entries.*, players.name, players.account_id").Joins("JOIN players ON players.id = entries.player_id")
}

// Put stores new and changed entries, in the order given.
func (s Entries) Put(entries ...model.Entry) error { return put(s.db, []string{"id"}, entries...) }

// Delete removes entries that no fixture holds.
func (s Entries) Delete(ids ...model.ID) error { return remove[model.Entry](s.db, ids) }

func (s Entries) Get(tournament, id model.ID) (model.Entry, error) {
	return one[model.Entry](s.withPlayers().Where("tournament_id = ? AND entries.id = ?", tournament, id))
}

// ForPlayer finds a player's live entry in a tournament.
func (s Entries) ForPlayer(tournament, player model.ID) (model.Entry, error) {
	return one[model.Entry](s.withPlayers().Where("tournament_id = ? AND player_id = ? AND status <> 'replaced'", tournament, player))
}

func (s Entries) ByIDs(ids []model.ID) (map[model.ID]model.Entry, error) {
	return mapByIDs(s.withPlayers(), "entries.id", ids, func(e model.Entry) model.ID { return e.ID })
}

// OfTournament lists a tournament's entries by number.
func (s Entries) OfTournament(tournament model.ID, page model.Page) ([]model.Entry, error) {
	return all[model.Entry](paged(page, s.withPlayers().Where("tournament_id = ?", tournament).Order("number")))
}

// OfTournaments lists the entries of many tournaments, each one's by number.
func (s Entries) OfTournaments(tournaments ...model.ID) ([]model.Entry, error) {
	return byIDs[model.Entry](s.withPlayers().Order("tournament_id, number"), "tournament_id", tournaments)
}

// OfAccount lists an account's live entries in some tournaments.
func (s Entries) OfAccount(account model.ID, tournaments []model.ID) ([]model.Entry, error) {
	return byIDs[model.Entry](s.withPlayers().Where("account_id = ? AND status <> 'replaced'", account), "tournament_id", tournaments)
}

// Placed lists a player's entries in finished tournaments, the newest first.
func (s Entries) Placed(player model.ID, page model.Page) ([]model.Entry, error) {
	return all[model.Entry](paged(page, s.withPlayers().Where("player_id = ? AND place > 0 AND status <> 'replaced'", player).Order("entries.created_at DESC, entries.id")))
}

// Fields counts the entries of many tournaments, and finds each one's winner.
func (s Entries) Fields(tournaments ...model.ID) (map[model.ID]model.Field, error) {
	query := s.db.Table("entries").Group("tournament_id").Select(`tournament_id, count(*) AS listed,
		count(*) FILTER (WHERE status = 'entered') AS entries, count(*) FILTER (WHERE status = 'waiting') AS waiting,
		max(number) AS last_number,
		CASE WHEN count(*) FILTER (WHERE place = 1) = 1 THEN max(player_id) FILTER (WHERE place = 1) END AS winner_id`)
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
	return byIDs[model.Entry](s.withPlayers().Where("tournament_id IN ? AND status <> 'replaced' AND withdrawn_at IS NULL", tournaments), "player_id", players)
}
