package store

import (
	"database/sql"
	"slices"

	"github.com/samber/lo"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Players are the clubs' rosters.
type Players Tx

// Players gives the queries for the rosters.
func (tx Tx) Players() Players { return Players(tx) }

// shown begins every read of players that could meet a hidden one.
func (s Players) shown() *gorm.DB { return s.db.Where("NOT hidden") }

// Create adds players to one club, and takes its lock.
func (s Players) Create(players ...model.Player) error {
	if len(players) == 0 {
		return nil
	}
	revision, err := s.nextRevision(players[0].ClubID)
	if err != nil {
		return err
	}
	const grow = "INSERT INTO rosters (club_id, size) VALUES (?, ?) ON CONFLICT (club_id) DO UPDATE SET size = rosters.size + excluded.size"
	if err := s.db.Exec(grow, players[0].ClubID, len(players)).Error; err != nil {
		return err
	}
	type row struct {
		model.Player
		Revision int64
	}
	return insert(s.db.Table("players"), lo.Map(players, func(p model.Player, _ int) row {
		p.NameKey = usertext.NameKey(p.Name)
		return row{p, revision}
	})...)
}

// Rename stores a player's name, and takes their club's lock.
func (s Players) Rename(id model.ID, name string) error {
	club, err := rawOne[model.ID](s.db, "SELECT club_id FROM players WHERE id = ?", id)
	if err != nil {
		return err
	}
	revision, err := s.nextRevision(club)
	if err != nil {
		return err
	}
	return s.db.Exec("UPDATE players SET name = ?, name_key = ?, revision = ? WHERE id = ? AND NOT erased", name, usertext.NameKey(name), revision, id).Error
}

// Link gives a player an account or, with the empty id, takes it away. Hold the club's lock.
func (s Players) Link(id, account model.ID) error {
	return s.db.Exec("UPDATE players SET account_id = ? WHERE id = ?", account, id).Error
}

// Erase gives a player an anonymous name, and cuts every tie to who they were.
func (s Players) Erase(id model.ID, name string) error {
	if err := s.Rename(id, name); err != nil {
		return err
	}
	const erase = "UPDATE players SET account_id = NULL, origin_id = NULL, erased = TRUE WHERE id = @id"
	return execAll(s.db, append(deletions("= @id", listing, claim), erase), sql.Named("id", id))
}

// Unlist removes a player's answers to events, their places in squads and on leagues' lists, and their requests for partners.
func (s Players) Unlist(id model.ID) error {
	return execAll(s.db, deletions("= @id", listing), sql.Named("id", id))
}

// Delete removes players of one club who have no history.
func (s Players) Delete(ids ...model.ID) error {
	const shrink = "UPDATE rosters SET size = size - ? WHERE club_id = (SELECT club_id FROM players WHERE id = ?)"
	if err := s.db.Exec(shrink, len(ids), ids[0]).Error; err != nil {
		return err
	}
	statements := append(deletions("IN @ids", opening, derived, listing, claim), "DELETE FROM players WHERE id IN @ids")
	for batch := range slices.Chunk(ids, batchIDs) {
		if err := execAll(s.db, statements, sql.Named("ids", batch)); err != nil {
			return err
		}
	}
	return nil
}

// Known reports whether a result, an entry, a merge or a sheet that counts refers to a player.
func (s Players) Known(id model.ID) (bool, error) {
	hasSheet := "EXISTS (SELECT 1 " + referencesIn("sheets")[0].rows("= players.id") + " AND counts)"
	n, err := count[model.Player](s.db.Where("id = ? AND ("+anyRefers(referencesIn("results", "entries", "entry_members", "merges"))+" OR "+hasSheet+")", id))
	return n > 0, err
}

// HasHistory reports whether anything keeps a player from being deleted. The results of a hidden import do too.
func (s Players) HasHistory(id model.ID) (bool, error) {
	n, err := count[model.Player](s.db.Where("id = ? AND "+anyRefers(referencesOf(history)), id))
	return n > 0, err
}

// OfClub lists a club's whole roster by name, erased players too.
func (s Players) OfClub(club model.ID) ([]model.Player, error) {
	return all[model.Player](s.shown().Where("club_id = ?", club).Order("name_key, id"))
}

func (s Players) Get(id model.ID) (model.Player, error) {
	return one[model.Player](s.shown().Where("id = ?", id))
}

func (s Players) ByIDs(ids []model.ID) (map[model.ID]model.Player, error) {
	return mapByIDs(s.shown(), "id", ids, func(p model.Player) model.ID { return p.ID })
}

// OfAccount finds an account's row in a club's roster.
func (s Players) OfAccount(club, account model.ID) (model.Player, error) {
	return one[model.Player](s.db.Where("club_id = ? AND account_id = ?", club, account))
}

// of selects the ids of an account's rows in all rosters.
func (s Players) of(account model.ID) *gorm.DB {
	return s.db.Raw("SELECT id FROM players WHERE account_id = ?", account)
}

// OfGuest finds a guest's row in a club's roster.
func (s Players) OfGuest(club model.ID, hash string) (model.Player, error) {
	return one[model.Player](s.db.Where("guest = ? AND guest <> '' AND club_id = ?", hash, club))
}

// InEveryClub lists an account's rows in all rosters.
func (s Players) InEveryClub(account model.ID) ([]model.Player, error) {
	return all[model.Player](s.db.Where("account_id = ?", account))
}

// InOtherPublicClub reports whether a player's account has a row in another club that is not private.
func (s Players) InOtherPublicClub(p model.Player) (bool, error) {
	n, err := count[model.Player](s.db.Where("account_id = ? AND id <> ? AND EXISTS (SELECT 1 FROM clubs WHERE id = club_id AND admission <> 'private')", p.AccountID, p.ID))
	return n > 0, err
}

// Named lists a club's players of that name, compared as names are.
func (s Players) Named(club model.ID, name string) ([]model.Player, error) {
	return all[model.Player](s.shown().Where("club_id = ? AND name_key = ?", club, usertext.NameKey(name)).Order("id"))
}

// List is a club's players by name, without guests and erased players.
func (s Players) List(club model.ID, page model.Page) ([]model.Player, error) {
	return all[model.Player](paged(page, s.shown().Where("club_id = ? AND NOT erased AND guest = ''", club).Order("name_key, id")))
}

// WithAccounts is [Players.ByIDs] without those who have no account.
func (s Players) WithAccounts(ids []model.ID) (map[model.ID]model.Player, error) {
	return mapByIDs(s.shown().Where("account_id || '' <> ''"), "id", ids, func(p model.Player) model.ID { return p.ID })
}

// OfAccounts finds the rows that some accounts have in the rosters of some clubs.
func (s Players) OfAccounts(clubs, accounts []model.ID) ([]model.Player, error) {
	return byIDs[model.Player](s.db.Where("club_id IN ?", clubs), "account_id", accounts)
}

// nextRevision takes the club's lock, so revisions are committed in their order.
func (s Players) nextRevision(club model.ID) (int64, error) {
	revisions, err := rawAll[int64](s.db, "UPDATE clubs SET roster_revision = roster_revision + 1 WHERE id = ? RETURNING roster_revision", club)
	if err != nil {
		return 0, err
	}
	if len(revisions) == 0 {
		return 0, ErrReference
	}
	return revisions[0], nil
}

// NamedFrom lists the names that a club's players have been given from a revision of its roster on.
// It has hidden and erased players too, but no guests.
func (s Players) NamedFrom(club model.ID, revision int64) ([]model.PlayerName, error) {
	return rawAll[model.PlayerName](s.db, "SELECT id, name, name_key, revision FROM players WHERE club_id = ? AND guest = '' AND revision >= ?", club, revision)
}

func (s Players) Erased(club model.ID) ([]model.ID, error) {
	return rawAll[model.ID](s.db, "SELECT id FROM players WHERE club_id = ? AND erased", club)
}
