package step

import (
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// Join is [Tx.Enrol] for the caller, if the club lets them in unasked.
func (tx *Tx) Join(club Access) (store.Player, error) {
	if !club.Admits() || !tx.Caller.SignedIn() {
		return store.Player{}, tx.Caller.Refuse("error.needs_approval")
	}
	return tx.Enrol(club.ID, tx.Caller.Account, store.Member)
}

// Enrol makes an account a member of the club, with a row in its roster, as far
// as that is not so already. A new member gets the role.
func (tx *Tx) Enrol(club store.ID, account store.Account, role store.Role) (store.Player, error) {
	if _, err := tx.Clubs().Lock(club); err != nil {
		return store.Player{}, err
	}
	if err := tx.admit(club, account.ID, role); err != nil {
		return store.Player{}, err
	}
	player, err := tx.Players().OfAccount(club, account.ID)
	if found, err := Found(err); found || err != nil {
		return player, err
	}
	return tx.AddPlayer(store.Player{ClubID: club, AccountID: account.ID, Name: account.Nick})
}

func (tx *Tx) admit(club, account store.ID, role store.Role) error {
	if held, err := tx.Memberships().Role(club, account); held != "" || err != nil {
		return err
	}
	if err := tx.Memberships().Put(store.Membership{ClubID: club, AccountID: account, Role: role, CreatedAt: tx.Now()}); err != nil {
		return err
	}
	// A wish to join is now met, but a claim still waits.
	if wish, err := tx.Applications().Get(club, account); err == nil && wish.PlayerID == "" {
		if err := tx.Applications().Delete(club, account); err != nil {
			return err
		}
	} else if _, err := Found(err); err != nil {
		return err
	}
	return tx.Record(Change{Action: "member-joined", Club: club, Subject: account})
}

// AddPlayer gives a player an id and a row in the roster. A full roster still takes somebody who
// comes in person, since each has only one row.
func (tx *Tx) AddPlayer(p store.Player) (store.Player, error) {
	if p.AccountID == "" && p.Guest == "" {
		if err := tx.NeedRoom(p.ClubID, store.PlayerQuota, 1); err != nil {
			return p, err
		}
	}
	p.ID, p.CreatedAt = store.NewID(), tx.Now()
	if err := tx.Players().Create(p); err != nil {
		return p, err
	}
	return p, tx.Record(Change{Action: "player-added", Club: p.ClubID, Subject: p.ID})
}

// RosterPlayer finds the player of a club that a field of a request names by id.
func (tx *Tx) RosterPlayer(club store.ID, field string, id store.ID) (store.Player, error) {
	player, err := tx.Players().Get(id)
	if found, err := Found(err); err != nil || found && player.ClubID == club && !player.Erased {
		return player, err
	}
	return store.Player{}, fault.Invalid(field, "error.not_in_roster")
}

// onePlayerNamed finds the club's player of that name, if there is one. It refuses a name that fits several.
func (tx *Tx) onePlayerNamed(club store.ID, field, name string) (_ store.Player, found bool, err error) {
	if name, err = usertext.Name(field, name, usertext.MaxName); err != nil {
		return store.Player{}, false, err
	}
	switch named, err := tx.playersNamed(club, name); {
	case err != nil || len(named) == 0:
		return store.Player{}, false, err
	case len(named) == 1:
		return named[0], true, nil
	}
	return store.Player{}, false, fault.Conflict("error.namesakes", "Name", name).At(field)
}

// DeletePlayer removes a player who has no history. An opening rating goes with them, and so off the leaderboards.
func (tx *Tx) DeletePlayer(p store.Player) error {
	pools, err := tx.LockPools(p.ClubID)
	if err != nil {
		return err
	}
	for _, pool := range pools {
		if err := tx.Ratings().Revise(pool.Pool); err != nil {
			return err
		}
	}
	return tx.Players().Delete(p.ID)
}

// FindPlayer finds the player of a club that a field names: by the id in the field's twin, or else by name.
func (tx *Tx) FindPlayer(club store.ID, field string, id store.ID, name string) (store.Player, error) {
	if id != "" {
		return tx.RosterPlayer(club, field+"_id", id)
	}
	player, found, err := tx.onePlayerNamed(club, field, name)
	if err == nil && !found {
		err = fault.Invalid(field, "error.not_in_roster")
	}
	return player, err
}

// PlayerNamed finds the club's one player of that name, or, for a director, adds
// one. It refuses a name that fits several.
func (tx *Tx) PlayerNamed(club Access, field, name string) (player store.Player, added bool, err error) {
	if name, err = usertext.Name(field, name, usertext.MaxName); err != nil {
		return player, false, err
	}
	if _, err := tx.Clubs().Lock(club.ID); err != nil {
		return player, false, err
	}
	switch player, found, err := tx.onePlayerNamed(club.ID, field, name); {
	case found || err != nil:
		return player, false, err
	case !club.May(store.Director):
		return player, false, fault.Invalid(field, "error.not_in_roster")
	}
	player, err = tx.AddPlayer(store.Player{ClubID: club.ID, Name: name})
	return player, true, err
}

// Who is the player that a request acts for. The zero value is the caller.
type Who struct {
	PlayerID *store.ID
	// Name finds the club's player of that name, or adds one.
	Name *string
}

// PlayerFor enrols the caller or, for a director, finds or adds somebody else.
func (tx *Tx) PlayerFor(club Access, who Who) (player store.Player, added bool, err error) {
	switch {
	case who == Who{}:
		player, err = tx.Join(club)
	case !club.May(store.Director):
		err = club.Need(store.Director)
	case who.Name == nil:
		player, err = tx.RosterPlayer(club.ID, "player_id", *who.PlayerID)
	case who.PlayerID == nil:
		return tx.PlayerNamed(club, "name", *who.Name)
	default:
		err = fault.Invalid("name", "error.name_and_id")
	}
	return player, false, err
}
