// Package roster finds, adds, merges and erases the players of a club.
package roster

import (
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// Join is [Enrol] for the caller, if the club lets them in unasked.
func Join(tx *txn.Tx, club access.Club) (model.Player, error) {
	if !club.Admits() || !tx.Caller.SignedIn() {
		return model.Player{}, tx.Caller.Refuse("error.needs_approval")
	}
	return Enrol(tx, club.ID, tx.Caller.Account, model.Member)
}

// Enrol makes an account a member of the club, with a row in its roster, as far
// as that is not so already. A new member gets the role.
func Enrol(tx *txn.Tx, club model.ID, account model.Account, role model.Role) (model.Player, error) {
	locked, err := tx.Clubs().Lock(club)
	if err != nil {
		return model.Player{}, err
	}
	if err := admit(tx, club, account.ID, role); err != nil {
		return model.Player{}, err
	}
	player, err := tx.Players().OfAccount(club, account.ID)
	if found, err := store.Found(err); found || err != nil {
		return player, err
	}
	return addAccount(tx, locked, account)
}

func admit(tx *txn.Tx, club, account model.ID, role model.Role) error {
	if held, err := tx.Memberships().Role(club, account); held != "" || err != nil {
		return err
	}
	if err := tx.Memberships().Put(model.Membership{ClubID: club, AccountID: account, Role: role, CreatedAt: tx.Now()}); err != nil {
		return err
	}
	// A wish to join is now met, but a claim still waits.
	if wish, err := tx.Applications().Get(club, account); err == nil && wish.PlayerID == "" {
		if err := tx.Applications().Delete(club, account); err != nil {
			return err
		}
	} else if _, err := store.Found(err); err != nil {
		return err
	}
	return tx.Record(txn.Change{Action: "member-joined", Club: club, Subject: account})
}

// AddPlayer gives a player an id and a row in the roster. A full roster still takes somebody who
// comes in person, since each has only one row.
func AddPlayer(tx *txn.Tx, p model.Player) (model.Player, error) {
	if p.AccountID == "" && p.Guest == "" {
		if err := access.NeedRoom(tx, p.ClubID, model.PlayerQuota, 1); err != nil {
			return p, err
		}
	}
	p.ID, p.CreatedAt = model.NewID(), tx.Now()
	if err := tx.Players().Create(p); err != nil {
		return p, err
	}
	return p, tx.Record(txn.Change{Action: "player-added", Club: p.ClubID, Subject: p.ID})
}

// Player finds the player of a club that a field of a request names by id.
func Player(tx *txn.Tx, club model.ID, field string, id model.ID) (model.Player, error) {
	player, err := tx.Players().Get(id)
	if found, err := store.Found(err); err != nil || found && player.ClubID == club && !player.Erased {
		return player, err
	}
	return model.Player{}, fault.Invalid(field, "error.not_in_roster")
}

// onePlayerNamed finds the club's player of that name, if there is one. It refuses a name that fits several.
func onePlayerNamed(tx *txn.Tx, club model.ID, field, name string) (_ model.Player, found bool, err error) {
	if name, err = usertext.Name(field, name, usertext.MaxName); err != nil {
		return model.Player{}, false, err
	}
	switch named, err := playersNamed(tx, club, name); {
	case err != nil || len(named) == 0:
		return model.Player{}, false, err
	case len(named) == 1:
		return named[0], true, nil
	}
	return model.Player{}, false, fault.Conflict("error.namesakes", "Name", name).At(field)
}

// DeletePlayer removes a player who has no history. An opening rating goes with them, and so off the leaderboards.
func DeletePlayer(tx *txn.Tx, p model.Player) error {
	pools, err := pools.LockAll(tx, p.ClubID)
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
func FindPlayer(tx *txn.Tx, club model.ID, field string, id model.ID, name string) (model.Player, error) {
	if id != "" {
		return Player(tx, club, field+"_id", id)
	}
	player, found, err := onePlayerNamed(tx, club, field, name)
	if err == nil && !found {
		err = fault.Invalid(field, "error.not_in_roster")
	}
	return player, err
}

// PlayerNamed finds the club's one player of that name, or, for a director, adds
// one. It refuses a name that fits several.
func PlayerNamed(tx *txn.Tx, club access.Club, field, name string) (player model.Player, added bool, err error) {
	if name, err = usertext.Name(field, name, usertext.MaxName); err != nil {
		return player, false, err
	}
	if _, err := tx.Clubs().Lock(club.ID); err != nil {
		return player, false, err
	}
	switch player, found, err := onePlayerNamed(tx, club.ID, field, name); {
	case found || err != nil:
		return player, false, err
	case !club.May(model.Director):
		return player, false, fault.Invalid(field, "error.not_in_roster")
	}
	player, err = AddPlayer(tx, model.Player{ClubID: club.ID, Name: name})
	return player, true, err
}

// Who is the player that a request acts for. The zero value is the caller.
type Who struct {
	// PlayerID may also be the id of a person in the register of the club's federation.
	PlayerID *model.ID
	// Name finds the club's player of that name, or adds one.
	Name *string
}

// PlayerFor enrols the caller or, for a director, finds or adds somebody else.
func PlayerFor(tx *txn.Tx, club access.Club, who Who) (player model.Player, added bool, err error) {
	switch {
	case who == Who{}:
		player, err = Join(tx, club)
	case !club.May(model.Director):
		err = club.Need(model.Director)
	case who.Name == nil:
		return playerOrPerson(tx, club.Club, *who.PlayerID)
	case who.PlayerID == nil:
		return PlayerNamed(tx, club, "name", *who.Name)
	default:
		err = fault.Invalid("name", "error.name_and_id")
	}
	return player, false, err
}
