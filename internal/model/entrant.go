package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// SideKind is what the entries of a tournament are made of.
type SideKind string

// The kinds.
const (
	// Singles is the zero value, which the API calls "single".
	Singles SideKind = ""
	Pairs   SideKind = "pair"
	Teams   SideKind = "team"
)

// Name is what the API and the pages call the kind.
func (k SideKind) Name() string { return cmp.Or(string(k), "single") }

func SideKindNames() []string { return []string{Singles.Name(), Pairs.Name(), Teams.Name()} }

// Entrant is whoever makes an entry: a player, a pair or a team.
type Entrant struct {
	Side
	TeamID ID
	// Title is a team's name, or one that a pair has chosen.
	Title string
}

// Entrant is the player alone.
func (p Player) Entrant() Entrant { return Entrant{Side: p.Side()} }

// NewPair refuses a pair of one person. The title may be empty.
func NewPair(first, second Person, title string) (Entrant, error) {
	title, err := PairTitle(title)
	if first.PlayerID == second.PlayerID {
		err = fault.Invalid("player_ids", "error.pair_of_one", "Name", first.Name)
	}
	return Entrant{Title: title}.Of(first, second), err
}

// PairTitle checks the name that a pair has chosen, if any.
func PairTitle(title string) (string, error) {
	if title = usertext.Tidy(title); title == "" {
		return "", nil
	}
	return usertext.Name("name", title, usertext.MaxName)
}

// Of is the pair or the team with those members, of whom there must be some.
func (e Entrant) Of(members ...Person) Entrant {
	e.Side = Side{PlayerID: members[0].PlayerID, AccountID: members[0].AccountID, Name: e.Title, Members: members}
	if e.Title == "" {
		e.Name = pairName(members)
	}
	return e
}

// pairName has the surnames, unless those would not tell the two apart or are only numbers.
func pairName(pair []Person) string {
	names := lo.Map(pair, func(p Person, _ int) string { return p.Name })
	surnames := lo.Map(names, func(name string, _ int) string { return lo.FirstOrEmpty(strings.Fields(usertext.SurnameFirst(name))) })
	if len(lo.FindDuplicates(surnames)) == 0 && !strings.ContainsAny(strings.Join(surnames, ""), "0123456789") {
		names = surnames
	}
	return strings.Join(names, " / ")
}

// Kind says what the entrant is.
func (e Entrant) Kind() SideKind {
	switch {
	case e.TeamID != "":
		return Teams
	case e.Members != nil:
		return Pairs
	}
	return Singles
}

// Key is the same for a player, or a team, from one tournament to the next.
func (e Entrant) Key() ID { return cmp.Or(e.TeamID, e.PlayerID) }

// Is reports whether the other is the same player, the same two in either order, or the same team.
func (e Entrant) Is(other Entrant) bool {
	if e.TeamID != "" || other.TeamID != "" {
		return e.TeamID == other.TeamID
	}
	return len(e.Members) == len(other.Members) && lo.EveryBy(other.PlayerIDs(), e.Has)
}

// Shares finds a person who is also in the other.
func (e Entrant) Shares(other Entrant) (Person, bool) {
	if e.Members == nil { // which spares a field of thousands a list for each entry
		return Person{PlayerID: e.PlayerID, AccountID: e.AccountID, Name: e.Name}, other.Has(e.PlayerID)
	}
	return lo.Find(e.Members, func(p Person) bool { return other.Has(p.PlayerID) })
}

// Payers are the players who pay its fees and get its prizes: both of a pair, and of a team its captain.
func (e Entrant) Payers() []ID {
	if e.TeamID != "" {
		return []ID{e.PlayerID}
	}
	return e.PlayerIDs()
}

// ActsFor reports whether an account speaks for the entrant, as any of its payers does.
func (e Entrant) ActsFor(account ID) bool {
	return e.HasAccount(account) && (e.TeamID == "" || e.AccountID == account)
}

// Portion is one person's part of an amount.
type Portion struct {
	PlayerID ID
	Amount   int64
}

// Split parts a fee or a prize equally among the payers. An odd point falls to the first named.
func (e Entrant) Split(amount int64) []Portion {
	among := e.Payers()
	n := int64(len(among))
	portions := lo.Map(among, func(player ID, _ int) Portion { return Portion{player, amount / n} })
	portions[0].Amount += amount % n
	return portions
}

// Rating is the mean of its people's or, for a team, of those on its boards.
func (e Entrant) Rating(boards int, ratingOf func(player ID) float64) float64 {
	people := e.People()
	return lo.MeanBy(people[:min(len(people), cmp.Or(boards, 2))], func(p Person) float64 { return ratingOf(p.PlayerID) })
}

// CheckKind refuses an entrant whom a tournament's sides are not made of.
func (e Entrant) CheckKind(wanted SideKind) error {
	if e.Kind() == wanted {
		return nil
	}
	return fault.Invalid("", map[SideKind]string{Singles: "error.for_singles", Pairs: "error.for_pairs", Teams: "error.for_teams"}[wanted])
}

// PlayersOf lists all the people of some entries.
func PlayersOf(entries []Entry) []ID {
	return lo.FlatMap(entries, func(e Entry, _ int) []ID { return e.PlayerIDs() })
}

// AccountsOf lists their accounts.
func AccountsOf(entries []Entry) []ID {
	return lo.FlatMap(entries, func(e Entry, _ int) []ID { return e.Accounts() })
}

// ByPerson has each entry once for each of its people, as if it were theirs alone.
func ByPerson(entries []Entry) []Entry {
	if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Members != nil }) {
		return entries
	}
	return lo.FlatMap(entries, func(e Entry, _ int) []Entry {
		return lo.Map(e.People(), func(p Person, _ int) Entry { e.Side = p.Side(); return e })
	})
}

// PartnerRequest is somebody who wants to play in a tournament of pairs, and has asked a partner or is looking for one.
type PartnerRequest struct {
	TournamentID, PlayerID ID
	// PartnerID is empty for somebody who is looking.
	PartnerID ID
	// Title is the name that the pair is to have, if any.
	Title     string
	CreatedAt Instant

	Player, Partner Person `gorm:"-"`
}
