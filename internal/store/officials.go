package store

// Officials lists the scorekeepers, directors and owners of some clubs.
func (s Memberships) Officials(clubs ...ID) ([]Membership, error) {
	return among[Membership](s.db.Where("role IN ?", Roles()[1:]), "club_id", clubs)
}

// OfAccounts finds the rows that some accounts have in the rosters of some clubs.
func (s Players) OfAccounts(clubs, accounts []ID) ([]Player, error) {
	return among[Player](s.db.Where("club_id IN ?", clubs), "account_id", accounts)
}
