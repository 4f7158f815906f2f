package step

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/live"
)

// ErrGuest refuses a guest what an account might be allowed.
var ErrGuest = fault.SignedOut("error.sign_in_first")

// NeedAccount refuses a caller without an account.
func (c Caller) NeedAccount() error {
	if !c.SignedIn() {
		return ErrGuest
	}
	return nil
}

// NeedAdmin refuses all but a site administrator.
func (c Caller) NeedAdmin() error {
	if c.Admin() {
		return nil
	}
	return c.Refuse("error.needs_admin")
}

// Refuse tells a guest to sign in, and gives anybody else the message.
func (c Caller) Refuse(key string, args ...any) error {
	if err := c.NeedAccount(); err != nil {
		return err
	}
	return fault.Forbidden(key, args...)
}

// Access is a club as one caller may use it. Every use case about a club or
// anything in it begins by getting one, which refuses a caller who may not see it.
type Access struct {
	model.Club
	// Role is what the caller may do: a site administrator has an owner's powers.
	Role model.Role
	// Member says whether the caller really belongs to the club.
	Member bool
	caller Caller
}

// May reports whether the caller has the powers of a role.
func (a Access) May(role model.Role) bool { return a.Role.AtLeast(role) }

// Need refuses a caller without the powers of a role.
func (a Access) Need(role model.Role) error {
	if a.May(role) {
		return nil
	}
	return a.caller.Refuse("error.needs_role", "Role", i18n.Key("role."+string(role)))
}

// Admits reports whether the caller belongs to the club, or may join it unasked.
func (a Access) Admits() bool { return a.Admission == model.OpenToAll || a.May(model.Member) }

// Topics are those to follow for changes to the club.
func (a Access) Topics() []live.Topic { return []live.Topic{live.Door(a.ID), live.Club(a.ID)} }

// Anybody is the role to ask for where a guest will do.
const Anybody model.Role = ""

// Club finds a club by its slug, for a caller who must have the role in it.
func (tx *Tx) Club(slug string, role model.Role) (Access, error) {
	club, err := tx.Clubs().BySlug(slug, tx.Caller.Account.ID)
	if err != nil {
		return Access{}, Missing(err, "error.no_club")
	}
	return tx.access(club, role)
}

// ClubByID is [Tx.Club] for the club that something belongs to.
func (tx *Tx) ClubByID(id model.ID, role model.Role) (Access, error) {
	club, err := tx.Clubs().Visit(id, tx.Caller.Account.ID)
	if err != nil {
		return Access{}, Missing(err, "error.no_club")
	}
	return tx.access(club, role)
}

// ClubsByID is [Tx.ClubByID] for many. It leaves out those that the caller may not see.
func (tx *Tx) ClubsByID(ids []model.ID) (map[model.ID]Access, error) {
	clubs, err := tx.Clubs().VisitAll(ids, tx.Caller.Account.ID)
	open := make(map[model.ID]Access, len(clubs))
	for _, club := range clubs {
		if access, refusal := tx.access(club, Anybody); refusal == nil {
			open[club.ID] = access
		}
	}
	return open, err
}

// LockClub is [Tx.Club], holding the club's settings, members and roster.
func (tx *Tx) LockClub(slug string, role model.Role) (Access, error) {
	// Ask first, so that an outsider cannot make others wait.
	access, err := tx.Club(slug, role)
	if err != nil {
		return Access{}, err
	}
	if _, err := tx.Clubs().Lock(access.ID); err != nil {
		return Access{}, Missing(err, "error.no_club")
	}
	return tx.ClubByID(access.ID, role)
}

func (tx *Tx) access(club model.ClubWithRole, role model.Role) (Access, error) {
	a := Access{Club: club.Club, Role: club.Role, Member: club.Role != "", caller: tx.Caller}
	if tx.Caller.Admin() {
		a.Role = model.Owner
	}
	if club.Admission == model.Private && a.Role == "" || club.Deleted() {
		return Access{}, fault.NotFound("error.no_club")
	}
	return a, a.Need(role)
}

// CallersClubs lists the clubs that the caller belongs to, and the role in each.
func (tx *Tx) CallersClubs() (roles map[model.ID]model.Role, clubs []model.ID, err error) {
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
func (tx *Tx) Player(id model.ID, role model.Role) (model.Player, Access, error) {
	player, err := tx.Players().Get(id)
	if err != nil {
		return player, Access{}, Missing(err, "error.no_player")
	}
	club, err := tx.ClubByID(player.ClubID, role)
	return player, club, err
}

// OwnAccount locks the caller's account.
func (tx *Tx) OwnAccount() (model.Account, error) {
	if err := tx.Caller.NeedAccount(); err != nil {
		return model.Account{}, err
	}
	return tx.Accounts().Lock(tx.Caller.Account.ID)
}
