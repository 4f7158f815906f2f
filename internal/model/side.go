package model

import "slices"

// Side is whoever plays on one side of a match. Throughout zary the two sides are numbered 0 and 1.
type Side struct {
	PlayerID ID
	// AccountID is empty for a player who has no account.
	AccountID ID
	Name      string
}

// Side is the player as a side of a match.
func (p Player) Side() Side { return Side{p.ID, p.AccountID, p.Name} }

// Side is the entry as a side of a match.
func (e Entry) Side() Side { return Side{e.PlayerID, e.AccountID, e.Name} }

// Sides are both sides of a match. A side that is not known yet is zero.
type Sides [2]Side

// Players are the ids of the sides' players.
func (s Sides) Players() Opponents { return Opponents{s[0].PlayerID, s[1].PlayerID} }

// Names are those of the two sides.
func (s Sides) Names() [2]string { return [2]string{s[0].Name, s[1].Name} }

// Accounts lists the accounts of those players who have one.
func (s Sides) Accounts() []ID {
	return slices.DeleteFunc([]ID{s[0].AccountID, s[1].AccountID}, func(id ID) bool { return id == "" })
}

// OfAccount is the side on which an account plays, or -1.
func (s Sides) OfAccount(account ID) int {
	return slices.IndexFunc(s[:], func(side Side) bool { return account != "" && side.AccountID == account })
}

// Opponents are the players of a match by side, as a stored record names them.
type Opponents [2]ID

// SideOf is the side on which a player plays, or -1.
func (o Opponents) SideOf(player ID) int { return slices.Index(o[:], player) }

// List has the two ids in a slice.
func (o Opponents) List() []ID { return o[:] }
