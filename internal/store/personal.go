package store

// These queries find one person's part of a club's records, without reading the rest.

// By lists what an account has announced in a club, the newest first.
func (s Announcements) By(club, account ID) ([]Announcement, error) {
	return all[Announcement](s.db.Where("club_id = ? AND account_id = ?", club, account).Order("created_at DESC, id DESC"))
}

// AnsweredBy lists the events that a player has answered, in order.
func (s Events) AnsweredBy(player ID) ([]Event, error) {
	return all[Event](s.db.Where("id IN (SELECT event_id FROM rsvps WHERE player_id = ?)", player).Order("starts_at, id"))
}
