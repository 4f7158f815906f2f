package model

import (
	"slices"

	"github.com/samber/lo"
)

// Person is a player with what lists show of them.
type Person struct {
	PlayerID ID
	// AccountID is empty for a player who has no account.
	AccountID ID
	Name      string
	Erased    bool
}

// Person is the player as a member of a pair or a squad.
func (p Player) Person() Person { return Person{p.ID, p.AccountID, p.Name, p.Erased} }

// Side is whoever plays on one side of a match. Throughout zary the two sides are numbered 0 and 1.
type Side struct {
	// PlayerID and AccountID are those of the player, or of the first of the Members.
	PlayerID  ID
	AccountID ID     `gorm:"->"`
	Name      string `gorm:"->"`
	// Members are a pair's two players or a team's squad. One player alone has none.
	Members []Person `gorm:"-"`
}

// Side is the person alone as a side of a match.
func (p Person) Side() Side { return Side{PlayerID: p.PlayerID, AccountID: p.AccountID, Name: p.Name} }

// Side is the player as a side of a match.
func (p Player) Side() Side { return p.Person().Side() }

// People are all who make up the side.
func (s Side) People() []Person {
	if s.Members == nil {
		return []Person{{PlayerID: s.PlayerID, AccountID: s.AccountID, Name: s.Name}}
	}
	return s.Members
}

// PlayerIDs are those of its people.
func (s Side) PlayerIDs() []ID {
	return lo.Map(s.People(), func(p Person, _ int) ID { return p.PlayerID })
}

// Accounts are those of its people who have one.
func (s Side) Accounts() []ID {
	return lo.FilterMap(s.People(), func(p Person, _ int) (ID, bool) { return p.AccountID, p.AccountID != "" })
}

// Has reports whether a player is one of its people.
func (s Side) Has(player ID) bool {
	return player != "" && (s.PlayerID == player || slices.ContainsFunc(s.Members, func(p Person) bool { return p.PlayerID == player }))
}

// HasAccount is [Side.Has] for an account.
func (s Side) HasAccount(account ID) bool {
	return account != "" && (s.AccountID == account || slices.ContainsFunc(s.Members, func(p Person) bool { return p.AccountID == account }))
}

// Sides are both sides of a match. A side that is not known yet is zero.
type Sides [2]Side

// Players are the ids of the sides' players: in a match of pairs, the first named.
func (s Sides) Players() Opponents { return Opponents{s[0].PlayerID, s[1].PlayerID} }

// Partners are the second named in a match of pairs, and zero in a match of two players.
func (s Sides) Partners() (partners Opponents) {
	for i, side := range s {
		partners[i] = lo.NthOrEmpty(side.Members, 1).PlayerID
	}
	return partners
}

// Names are those of the two sides.
func (s Sides) Names() [2]string { return [2]string{s[0].Name, s[1].Name} }

// Accounts lists the accounts of those players who have one.
func (s Sides) Accounts() []ID { return append(s[0].Accounts(), s[1].Accounts()...) }

// MayPlayOnline reports whether each side is one player with an account.
func (s Sides) MayPlayOnline() bool {
	return s[0].Members == nil && s[0].AccountID != "" && s[1].AccountID != ""
}

// OfAccount is the side on which an account plays, or -1.
func (s Sides) OfAccount(account ID) int {
	return slices.IndexFunc(s[:], func(side Side) bool { return side.HasAccount(account) })
}

// OfPlayer is the side on which a player plays, or -1.
func (s Sides) OfPlayer(player ID) int {
	return slices.IndexFunc(s[:], func(side Side) bool { return side.Has(player) })
}

// Opponents are the players of a match by side, as a stored record names them.
type Opponents [2]ID

// SideOf is the side on which a player plays, or -1.
func (o Opponents) SideOf(player ID) int { return slices.Index(o[:], player) }

// List has the two ids in a slice.
func (o Opponents) List() []ID { return o[:] }
