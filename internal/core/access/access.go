// Package access decides what a caller may do: their role in a club, their authority over a match, and the quotas and
// throttles that bind them. It also issues the secrets by which callers are known.
package access

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Club is a club as one caller may use it. Every use case about a club or
// anything in it begins by getting one, which refuses a caller who may not see it.
type Club struct {
	model.Club
	// Role is what the caller may do: a site administrator has an owner's powers.
	Role model.Role
	// Member says whether the caller really belongs to the club.
	Member bool
	caller txn.Caller
}

// May reports whether the caller has the powers of a role.
func (a Club) May(role model.Role) bool { return a.Role.AtLeast(role) }

// Need refuses a caller without the powers of a role.
func (a Club) Need(role model.Role) error {
	if a.May(role) {
		return nil
	}
	return a.caller.Refuse("error.needs_role", "Role", i18n.Key("role."+string(role)))
}

// MayActFor reports whether the caller is that account, or has the powers of a role.
func (a Club) MayActFor(account model.ID, role model.Role) bool {
	return a.caller.Is(account) || a.May(role)
}

// MayRename reports whether the caller may rename a player. Whoever plays online without a club is no member of the open one.
func (a Club) MayRename(p model.Player) bool {
	return a.MayActFor(p.AccountID, model.Director) && (a.May(model.Member) || a.Slug == model.OpenClub)
}

// Admits reports whether the caller belongs to the club, or may join it unasked.
func (a Club) Admits() bool { return a.Admission == model.OpenToAll || a.May(model.Member) }

// Topics are those to follow for changes to the club.
func (a Club) Topics() []live.Topic { return []live.Topic{live.Door(a.ID), live.Club(a.ID)} }

// Anybody is the role to ask for where a guest will do.
const Anybody model.Role = ""

// BySlug finds a club by its slug, for a caller who must have the role in it.
func BySlug(tx *txn.Tx, slug string, role model.Role) (Club, error) {
	club, err := tx.Clubs().BySlug(slug, tx.Caller.Account.ID)
	if err != nil {
		return Club{}, txn.Missing(err, "error.no_club")
	}
	return Of(tx, club, role)
}

// ByID is [BySlug] for the club that something belongs to.
func ByID(tx *txn.Tx, id model.ID, role model.Role) (Club, error) {
	club, err := tx.Clubs().Visit(id, tx.Caller.Account.ID)
	if err != nil {
		return Club{}, txn.Missing(err, "error.no_club")
	}
	return Of(tx, club, role)
}

// ByIDs is [ByID] for many. It leaves out those that the caller may not see.
func ByIDs(tx *txn.Tx, ids []model.ID) (map[model.ID]Club, error) {
	clubs, err := tx.Clubs().VisitAll(ids, tx.Caller.Account.ID)
	open := make(map[model.ID]Club, len(clubs))
	for _, club := range clubs {
		if access, refusal := Of(tx, club, Anybody); refusal == nil {
			open[club.ID] = access
		}
	}
	return open, err
}

// Lock is [BySlug], holding the club's settings, members and roster.
func Lock(tx *txn.Tx, slug string, role model.Role) (Club, error) {
	// Ask first, so that an outsider cannot make others wait.
	access, err := BySlug(tx, slug, role)
	if err != nil {
		return Club{}, err
	}
	if _, err := tx.Clubs().Lock(access.ID); err != nil {
		return Club{}, txn.Missing(err, "error.no_club")
	}
	return ByID(tx, access.ID, role)
}

func Of(tx *txn.Tx, club model.ClubWithRole, role model.Role) (Club, error) {
	a := Club{Club: club.Club, Role: club.Role, Member: club.Role != "", caller: tx.Caller}
	if tx.Caller.Admin() {
		a.Role = model.Owner
	}
	if club.Admission == model.Private && a.Role == "" || club.Deleted() {
		return Club{}, fault.NotFound("error.no_club")
	}
	return a, a.Need(role)
}

// CallersClubs lists the clubs that the caller belongs to, and the role in each.
func CallersClubs(tx *txn.Tx) (roles map[model.ID]model.Role, clubs []model.ID, err error) {
	if err := tx.Caller.NeedAccount(); err != nil {
		return nil, nil, err
	}
	memberships, err := tx.Memberships().OfAccount(tx.Caller.Account.ID)
	roles = map[model.ID]model.Role{}
	for _, m := range memberships {
		roles[m.ClubID], clubs = m.Role, append(clubs, m.ClubID)
	}
	return roles, clubs, err
}

// Player finds a player, and the caller's access to their club.
func Player(tx *txn.Tx, id model.ID, role model.Role) (model.Player, Club, error) {
	return Find(tx, tx.Players().Get, id, "error.no_player", role)
}

// OwnAccount locks the caller's account.
func OwnAccount(tx *txn.Tx) (model.Account, error) {
	if err := tx.Caller.NeedAccount(); err != nil {
		return model.Account{}, err
	}
	return tx.Accounts().Lock(tx.Caller.Account.ID)
}

// Keeps reports whether the caller may keep and report the score of a match in which they play on that side, or on none.
func (a Club) Keeps(side int) bool { return side >= 0 || a.May(model.Scorekeeper) }

// MaySpeakFor is [Club.MayActFor] for an entrant: either of a pair, or a team's captain.
func (a Club) MaySpeakFor(e model.Entrant, role model.Role) bool {
	return a.MayActFor(e.AccountID, role) || e.Kind() == model.Pairs && a.MayActFor(e.Members[1].AccountID, role)
}
