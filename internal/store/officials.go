package store

import (
	"github.com/zaryclub/zary/internal/model"
)

// Officials lists the scorekeepers, directors and owners of some clubs.
func (s Memberships) Officials(clubs ...model.ID) ([]model.Membership, error) {
	return among[model.Membership](s.db.Where("role IN ?", model.Roles()[1:]), "club_id", clubs)
}

// OfAccounts finds the rows that some accounts have in the rosters of some clubs.
func (s Players) OfAccounts(clubs, accounts []model.ID) ([]model.Player, error) {
	return among[model.Player](s.db.Where("club_id IN ?", clubs), "account_id", accounts)
}
