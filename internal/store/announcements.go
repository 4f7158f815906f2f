package store

// Announcement is a director's word to a club, or to those in one of its events or tournaments.
type Announcement struct {
	ID, ClubID            ID
	EventID, TournamentID ID
	AccountID             ID
	Text                  string
	CreatedAt             Instant
}

// Announcements are the clubs' announcements.
type Announcements Tx

// Announcements leads to the announcements.
func (tx Tx) Announcements() Announcements { return Announcements(tx) }

// Create stores an announcement.
func (s Announcements) Create(a Announcement) error { return insert(s.db, a) }

// Delete removes an announcement.
func (s Announcements) Delete(id ID) error { return remove[Announcement](s.db, []ID{id}) }

// Get finds an announcement.
func (s Announcements) Get(id ID) (Announcement, error) {
	return one[Announcement](s.db.Where("id = ?", id))
}

// ByIDs finds many announcements.
func (s Announcements) ByIDs(ids []ID) (map[ID]Announcement, error) {
	return keyed(s.db, "id", ids, func(a Announcement) ID { return a.ID })
}

// List is a club's announcements, the newest first: all, or those to an event or a tournament.
func (s Announcements) List(club, event, tournament ID, page Page) ([]Announcement, error) {
	query := s.db.Where("club_id = ?", club)
	if event != "" {
		query = query.Where("event_id = ?", event)
	}
	if tournament != "" {
		query = query.Where("tournament_id = ?", tournament)
	}
	return all[Announcement](page.of(query.Order("created_at DESC, id DESC")))
}
