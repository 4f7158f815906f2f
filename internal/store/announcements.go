package store

import "github.com/zaryclub/zary/internal/model"

// Announcements are the clubs' announcements.
type Announcements Tx

func (tx Tx) Announcements() Announcements { return Announcements(tx) }

func (s Announcements) Create(a model.Announcement) error { return insert(s.db, a) }

func (s Announcements) Delete(id model.ID) error {
	return remove[model.Announcement](s.db, []model.ID{id})
}

func (s Announcements) Get(id model.ID) (model.Announcement, error) {
	return one[model.Announcement](s.db.Where("id = ?", id))
}

func (s Announcements) ByIDs(ids []model.ID) (map[model.ID]model.Announcement, error) {
	return mapByIDs(s.db, "id", ids, func(a model.Announcement) model.ID { return a.ID })
}

// List is a club's announcements, the newest first: all, or those to an event or a tournament.
func (s Announcements) List(club, event, tournament model.ID, page model.Page) ([]model.Announcement, error) {
	query := s.db.Where("club_id = ?", club)
	if event != "" {
		query = query.Where("event_id = ?", event)
	}
	if tournament != "" {
		query = query.Where("tournament_id = ?", tournament)
	}
	return all[model.Announcement](paged(page, query.Order("created_at DESC, id DESC")))
}

// By lists what an account has announced in a club, the newest first.
func (s Announcements) By(club, account model.ID) ([]model.Announcement, error) {
	return all[model.Announcement](s.db.Where("club_id = ? AND account_id = ?", club, account).Order("created_at DESC, id DESC"))
}
