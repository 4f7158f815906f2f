package store

import (
	"cmp"
	"database/sql"

	"github.com/samber/lo"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
)

// People are the federations' registers.
type People Tx

func (tx Tx) People() People { return People(tx) }

// Put stores people of one federation, and takes its lock.
func (s People) Put(people ...model.Registrant) error {
	if len(people) == 0 {
		return nil
	}
	revision, err := Federations(s).nextRevision(people[0].FederationID)
	if err != nil {
		return err
	}
	return put(s.db, []string{"id"}, lo.Map(people, func(p model.Registrant, _ int) model.Registrant {
		p.Revision = revision
		return p
	})...)
}

// Overwrite is [People.Put] that also forgets the earlier details, which are kept for undoing imports.
func (s People) Overwrite(people ...model.Registrant) error {
	if err := removeBy[model.PersonEdit](s.db, "person_id", idsOfPeople(people)); err != nil {
		return err
	}
	return s.Put(people...)
}

func idsOfPeople(people []model.Registrant) []model.ID {
	return lo.Map(people, func(p model.Registrant, _ int) model.ID { return p.ID })
}

func (s People) Get(id model.ID) (model.Registrant, error) {
	return one[model.Registrant](s.db.Where("id = ? AND NOT removed", id))
}

func (s People) ByIDs(ids []model.ID) (map[model.ID]model.Registrant, error) {
	return mapByIDs(s.db.Where("NOT removed"), "id", ids, func(p model.Registrant) model.ID { return p.ID })
}

// Numbered finds the person with a number, who may be a duplicate.
func (s People) Numbered(federation model.ID, number int) (model.Registrant, error) {
	return one[model.Registrant](s.db.Where("federation_id = ? AND number = ? AND NOT removed", federation, min(max(number, 0), model.MaxNumber+1)))
}

// Size gives how many a register has, and its highest number.
func (s People) Size(federation model.ID) (people, lastNumber int, _ error) {
	size, err := rawOne[struct{ People, LastNumber int }](s.db, "SELECT count(*) AS people, coalesce(max(number), 0) AS last_number FROM people WHERE federation_id = ? AND NOT removed", federation)
	return size.People, size.LastNumber, err
}

// OfFederation lists a whole register by number, duplicates too.
func (s People) OfFederation(federation model.ID) ([]model.Registrant, error) {
	return all[model.Registrant](s.db.Where("federation_id = ? AND NOT removed", federation).Order("number"))
}

// Revised lists those who have changed after a revision, removed ones too.
func (s People) Revised(federation model.ID, after int64) ([]model.Registrant, error) {
	return all[model.Registrant](s.db.Where("federation_id = ? AND revision > ?", federation, after))
}

// NamedFrom lists the names of those who have changed in a revision or after it. Somebody who is removed has none.
func (s People) NamedFrom(federation model.ID, revision int64) ([]model.PlayerName, error) {
	return rawAll[model.PlayerName](s.db, "SELECT id, name FROM people WHERE federation_id = ? AND revision >= ?", federation, revision)
}

// Group lists a person with their duplicates, by number.
func (s People) Group(head model.ID) ([]model.Registrant, error) {
	return all[model.Registrant](s.db.Where("head_id = ?", head).Order("number"))
}

// OfAccount lists who an account is in each register.
func (s People) OfAccount(account model.ID) ([]model.Registrant, error) {
	return all[model.Registrant](s.db.Where("account_id = ?", account).Order("federation_id"))
}

// Titled lists those of a register who have titles.
func (s People) Titled(federation model.ID) ([]model.Registrant, error) {
	return all[model.Registrant](s.db.Where("federation_id = ? AND titles IS NOT NULL AND NOT removed", federation).Order("number"))
}

// Idle narrows some people to those to whom nothing refers: no player, no event, no account and no merge.
func (s People) Idle(ids []model.ID) ([]model.Registrant, error) {
	return byIDs[model.Registrant](s.db.Where(`head_id = id AND account_id IS NULL AND NOT removed
		AND NOT EXISTS (SELECT 1 FROM people d WHERE d.head_id = people.id AND d.id <> people.id)
		AND NOT EXISTS (SELECT 1 FROM person_links WHERE person_id = people.id) AND NOT EXISTS (SELECT 1 FROM outside_places WHERE person_id = people.id)
		AND NOT EXISTS (SELECT 1 FROM outside_matches WHERE winner_id = people.id) AND NOT EXISTS (SELECT 1 FROM outside_matches WHERE loser_id = people.id)`), "id", ids)
}

// Imported lists those whom an import made.
func (s People) Imported(id model.ID) ([]model.ID, error) {
	return rawAll[model.ID](s.db, "SELECT id FROM people WHERE import_id = ?", id)
}

func (s People) PutEdits(edits ...model.PersonEdit) error {
	return put(s.db, []string{"import_id", "person_id", "field"}, edits...)
}

// EditsBeside lists, in order, all the edits of the people whom an import has changed.
func (s People) EditsBeside(imported model.ID) ([]model.PersonEdit, error) {
	return all[model.PersonEdit](s.db.Where("person_id IN (SELECT person_id FROM person_edits WHERE import_id = ?)", imported).Order("revision"))
}

// Remove leaves nothing of some idle people but their ids.
func (s People) Remove(people []model.Registrant) error {
	if err := removeBy[model.PersonOpening](s.db, "person_id", idsOfPeople(people)); err != nil {
		return err
	}
	return s.Overwrite(lo.Map(people, func(p model.Registrant, _ int) model.Registrant {
		return model.Registrant{ID: p.ID, FederationID: p.FederationID, HeadID: p.ID, Removed: true}
	})...)
}

// Heads says who each of some players, or of some people, is in a federation once duplicates are merged.
func (s People) Heads(federation model.ID, ids []model.ID) (map[model.ID]model.ID, error) {
	type head struct{ ID, HeadID model.ID }
	// The || keeps the planner from reading the whole register.
	linked, err := byIDs[head](s.db.Table("person_links l").Select("player_id AS id, (SELECT head_id FROM people WHERE id = person_id) AS head_id").Where("l.federation_id || '' = ?", federation), "player_id", ids)
	heads := lo.Associate(linked, func(h head) (model.ID, model.ID) { return h.ID, h.HeadID })
	people, failure := byIDs[head](s.db.Table("people").Select("id, head_id").Where("federation_id || '' = ? AND NOT removed", federation), "id", lo.Reject(ids, func(id model.ID, _ int) bool { return heads[id] != "" }))
	for _, p := range people {
		heads[p.ID] = p.HeadID
	}
	return heads, cmp.Or(err, failure)
}

// OfPlayers is [People.Heads] with the whole of each person. It is never nil.
func (s People) OfPlayers(federation model.ID, ids []model.ID) (map[model.ID]model.Registrant, error) {
	heads, err := s.Heads(federation, ids)
	if err != nil {
		return nil, err
	}
	people, err := s.ByIDs(lo.Values(heads))
	return lo.MapValues(heads, func(head, _ model.ID) model.Registrant { return people[head] }), err
}

// Players lists those who are linked to a person or their duplicates, in all clubs.
func (s People) Players(head model.ID) ([]model.Player, error) {
	return all[model.Player](s.db.Where("id IN (SELECT player_id FROM person_links WHERE person_id IN (SELECT id FROM people WHERE head_id = ?)) AND NOT hidden", head).Order("created_at, id"))
}

// Link stores links, in place of any that their players had in that federation.
func (s People) Link(links ...model.PersonLink) error {
	return put(s.db, []string{"player_id", "federation_id"}, links...)
}

func (s People) Unlink(federation, player model.ID) error {
	return s.db.Where("federation_id = ? AND player_id = ?", federation, player).Delete(&model.PersonLink{}).Error
}

// Holders says which of a club's players each person has, by the person's head.
func (s People) Holders(federation, club model.ID) (map[model.ID]model.ID, error) {
	links, err := rawAll[model.PersonLink](s.db, `SELECT player_id, (SELECT head_id FROM people WHERE id = person_id) AS person_id FROM person_links l
		WHERE club_id = ? AND federation_id = ? AND EXISTS (SELECT 1 FROM players WHERE id = player_id AND NOT erased AND NOT hidden)`, club, federation)
	return lo.Associate(links, func(l model.PersonLink) (model.ID, model.ID) { return l.PersonID, l.PlayerID }), err
}

// Taken narrows some people, by their heads, to those who are linked to a player of a club.
func (s People) Taken(club model.ID, heads []model.ID) ([]model.ID, error) {
	return byIDs[model.ID](s.db.Table("people").Select("head_id").Where(`EXISTS (SELECT 1 FROM person_links l WHERE person_id = people.id AND club_id || '' = ?
		AND EXISTS (SELECT 1 FROM players WHERE id = player_id AND NOT erased AND NOT hidden))`, club), "head_id", heads)
}

// roster narrows a club's roster to the players who are linked in a federation, or to those who are not.
func (s People) roster(federation, club model.ID, linked bool) *gorm.DB {
	query := s.db.Table("players").Where("NOT hidden AND NOT erased AND guest = ''")
	if linked {
		return query.Where("id IN (SELECT player_id FROM person_links WHERE club_id = ? AND federation_id = ?)", club, federation)
	}
	return query.Where("club_id = ? AND NOT EXISTS (SELECT 1 FROM person_links WHERE player_id = players.id AND federation_id = ?)", club, federation)
}

// Roster lists, by name, the players of a club who are linked in a federation, or those who are not.
func (s People) Roster(federation, club model.ID, linked bool, page model.Page) ([]model.Player, error) {
	return all[model.Player](paged(page, s.roster(federation, club, linked).Order("name_key, id")))
}

// RosterSize counts those of [People.Roster], and stops at most.
func (s People) RosterSize(federation, club model.ID, linked bool, most int) (int, error) {
	return rawOne[int](s.db, "SELECT count(*) FROM (?) AS counted", s.roster(federation, club, linked).Select("id").Limit(most))
}

// Recognised gives the links that accounts call for and that are not there yet: those of one club's players, of one account's, or of both.
func (s People) Recognised(federation, club, account model.ID) ([]model.PersonLink, error) {
	query := s.db.Table("players").Select("players.id AS player_id, people.federation_id, players.club_id, people.id AS person_id").
		Joins("JOIN people ON people.account_id = players.account_id JOIN clubs ON clubs.id = players.club_id").
		Where("people.federation_id || '' = ? AND clubs.federation_id = people.federation_id", federation).
		Where("NOT EXISTS (SELECT 1 FROM person_links l WHERE l.player_id = players.id AND l.federation_id = people.federation_id)")
	if club != "" {
		query = query.Where("players.club_id = ?", club)
	}
	if account != "" {
		query = query.Where("players.account_id = ?", account)
	}
	return all[model.PersonLink](query.Order("players.club_id"))
}

// HandOn gives the player who stays after a merge the other's links, where they have none of their own.
func (s People) HandOn(m model.Merge) error {
	return s.db.Exec(`INSERT INTO person_links (player_id, federation_id, club_id, person_id, merge_id)
		SELECT @into, federation_id, club_id, person_id, @merge FROM person_links WHERE player_id = @from ON CONFLICT DO NOTHING`,
		sql.Named("into", m.IntoID), sql.Named("from", m.FromID), sql.Named("merge", m.ID)).Error
}

// TakeBack undoes [People.HandOn].
func (s People) TakeBack(m model.Merge) error {
	return s.db.Where("player_id = ? AND merge_id = ?", m.IntoID, m.ID).Delete(&model.PersonLink{}).Error
}

// Open stores opening ratings of one federation, over any that their people have.
func (s People) Open(openings ...model.PersonOpening) error {
	revision, err := Federations(s).nextRevision(openings[0].FederationID)
	if err != nil {
		return err
	}
	return insert(s.db, lo.Map(openings, func(o model.PersonOpening, _ int) model.PersonOpening {
		o.Revision = revision
		return o
	})...)
}

func (s People) DeleteOpening(person model.ID, variant engine.Variant) error {
	return s.db.Where("person_id = ? AND variant = ?", person, variant).Delete(&model.PersonOpening{}).Error
}

// ForgetImport deletes an import's opening ratings and the record of its edits.
func (s People) ForgetImport(i model.Import) error {
	return execAll(s.db, []string{
		"DELETE FROM person_openings WHERE federation_id = @federation AND import_id = @id", "DELETE FROM person_edits WHERE import_id = @id",
	}, sql.Named("federation", i.ClubID), sql.Named("id", i.ID))
}

// Openings has each person's opening rating in a variant: their own, or else that of their duplicate with the lowest number.
func (s People) Openings(federation model.ID, variant engine.Variant) (map[model.ID]model.PersonOpening, error) {
	openings, err := rawAll[model.PersonOpening](s.db, `SELECT head_id AS person_id, rating, experience, wins, losses, created_at FROM person_openings o
		JOIN people ON people.id = person_id WHERE o.federation_id = ? AND variant = ? ORDER BY head_id = people.id, number DESC, o.revision`, federation, variant)
	return lo.KeyBy(openings, func(o model.PersonOpening) model.ID { return o.PersonID }), err
}
