package federations

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Roster is an affiliated club's, as an officer or its director sees it.
type Roster struct {
	Federation
	Club model.Club
	// Linked and Unlinked count its players up to [MostCounted], and Lines is a page of one kind or the other.
	Linked, Unlinked int
	Lines            []RosterLine
}

// RosterLine is a player with their person, or else with those who may be them.
type RosterLine struct {
	PlayerID   model.ID
	Name       string
	HasAccount bool
	Person     *Person
	Suggested  []Person
	// Likely says that the first suggestion is the club's only person of that very name.
	Likely bool
}

const mostSuggested = 5

// MostCounted is where the count of a roster stops.
const MostCounted = 500

// linkable finds an affiliated club for an officer or one of its directors.
func (f Federation) linkable(tx *txn.Tx, slug string) (affiliate, error) {
	a, err := f.findClub(tx, slug)
	if err != nil {
		return a, err
	}
	return a, cmp.Or(a.need(f, model.Director), a.needInForce())
}

// Roster lists the players of a club who are linked, or those who are not, by name.
func (fs Federations) Roster(ctx context.Context, slug, club string, linked bool, page model.Page) (Roster, error) {
	return txn.Read(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) (Roster, error) {
		a, err := f.linkable(tx, club)
		r := Roster{Federation: f, Club: a.Club}
		if err != nil {
			return r, err
		}
		players, badPlayers := tx.People().Roster(f.ID, a.ID, linked, page)
		var badLinked error
		r.Linked, badLinked = tx.People().RosterSize(f.ID, a.ID, true, MostCounted)
		r.Unlinked, err = tx.People().RosterSize(f.ID, a.ID, false, MostCounted)
		if err := cmp.Or(badPlayers, badLinked, err); err != nil {
			return r, err
		}
		if linked {
			r.Lines, err = f.linkedLines(tx, players)
		} else {
			r.Lines, err = f.suggest(tx, a.ID, players)
		}
		return r, err
	}))
}

func lineOf(p model.Player) RosterLine {
	return RosterLine{PlayerID: p.ID, Name: p.Name, HasAccount: p.AccountID != ""}
}

func (f Federation) linkedLines(tx *txn.Tx, players []model.Player) ([]RosterLine, error) {
	people, badPeople := tx.People().OfPlayers(f.ID, lo.Map(players, func(p model.Player, _ int) model.ID { return p.ID }))
	shown, err := f.show(tx, lo.Map(players, func(p model.Player, _ int) model.Registrant { return people[p.ID] })...)
	return lo.Map(players, func(p model.Player, i int) RosterLine {
		line := lineOf(p)
		line.Person = &shown[i]
		return line
	}), cmp.Or(badPeople, err)
}

// suggest leaves out the people who are taken by other players of the club.
func (f Federation) suggest(tx *txn.Tx, club model.ID, players []model.Player) ([]RosterLine, error) {
	alike, err := tx.Env.Indexes.Alike(tx.Tx, f.Federation, club, lo.Map(players, func(p model.Player, _ int) string { return p.Name }), mostSuggested)
	if err != nil {
		return nil, err
	}
	shown, err := f.show(tx, slices.Concat(alike...)...)
	people := lo.KeyBy(shown, func(p Person) model.ID { return p.ID })
	taken, badTaken := tx.People().Taken(club, lo.Keys(people))
	namesakes := lo.CountValuesBy(players, func(p model.Player) string { return p.NameKey })
	return lo.Map(players, func(p model.Player, i int) RosterLine {
		line, free := lineOf(p), lo.Filter(alike[i], func(r model.Registrant, _ int) bool { return !slices.Contains(taken, r.ID) })
		line.Suggested = lo.Map(free, func(r model.Registrant, _ int) Person { return people[r.ID] })
		line.Likely = namesakes[p.NameKey] == 1 && lo.CountBy(free, func(r model.Registrant) bool { return r.ClubID == club && usertext.SameWords(r.Name, p.Name) }) == 1
		return line
	}), cmp.Or(err, badTaken)
}

// Choice says who a player is. With neither a person nor New, they are nobody in the register.
type Choice struct {
	PlayerID model.ID
	Person   Ref
	// New adds them to the register, which only an officer may.
	New bool
}

// Link lets an officer or a director say who some players of an affiliated club are, all or none.
func (fs Federations) Link(ctx context.Context, slug, club string, choices []Choice) error {
	_, err := txn.Write(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) (none struct{}, _ error) {
		a, err := f.linkable(tx, club)
		if err != nil {
			return none, err
		}
		return none, f.link(tx, a, choices)
	}))
	return err
}

// LinkPlayer is [Federations.Link] for one. It gives the person, who is zero after unlinking.
func (fs Federations) LinkPlayer(ctx context.Context, c Choice) (Person, error) {
	return txn.Write(ctx, fs.env, func(tx *txn.Tx) (none Person, _ error) {
		player, err := tx.Players().Get(c.PlayerID)
		if err != nil {
			return none, txn.Missing(err, "error.no_player")
		}
		f, a, err := federationOf(tx, player.ClubID, model.Director)
		if err != nil {
			return none, err
		}
		if err := f.link(tx, a, []Choice{c}); err != nil {
			return none, err
		}
		lines, err := f.linkedLines(tx, []model.Player{player})
		return *lines[0].Person, err
	})
}

// federationOf finds the federation that a club is in, for an officer of that or somebody with the role in the club.
func federationOf(tx *txn.Tx, id model.ID, role model.Role) (f Federation, a affiliate, err error) {
	club, err := tx.Clubs().Visit(id, tx.Caller.Account.ID)
	if err != nil {
		return f, a, err
	}
	if club.FederationID != "" {
		if f, err = byID(tx, club.FederationID, access.Anybody); err != nil {
			return f, a, err
		}
	}
	if a, err = f.affiliate(tx, club); err != nil {
		return f, a, err
	}
	return f, a, cmp.Or(a.need(f, role), lo.Ternary[error](f.ID == "", fault.Conflict("error.not_affiliated"), nil))
}

func (f Federation) link(tx *txn.Tx, a affiliate, choices []Choice) error {
	if _, err := tx.Clubs().Lock(a.ID); err != nil {
		return err
	}
	holders, err := tx.People().Holders(f.ID, a.ID)
	if err != nil {
		return err
	}
	players := lo.Map(choices, func(c Choice, _ int) model.ID { return c.PlayerID })
	holders = lo.OmitByValues(holders, players)
	var accounts []model.ID
	err = roster.Relink(tx, a.ID, players, func() error {
		if _, err := tx.Federations().Lock(f.ID); err != nil {
			return err
		}
		for _, c := range choices {
			account, err := f.choose(tx, a, c, holders)
			if accounts = append(accounts, account); err != nil {
				return err
			}
		}
		return nil
	})
	for _, account := range lo.Compact(accounts) {
		if err == nil {
			err = roster.Recognise(tx, f.ID, "", account)
		}
	}
	if err != nil {
		return err
	}
	return f.recordWith(tx, a, "players-linked")
}

// choose stores one choice. If an officer's has given the person the player's account, it returns that.
func (f Federation) choose(tx *txn.Tx, a affiliate, c Choice, holders map[model.ID]model.ID) (account model.ID, _ error) {
	player, err := roster.Player(tx, a.ID, "player_id", c.PlayerID)
	if err != nil {
		return "", err
	}
	person := f.newPerson()
	switch {
	case c.New:
		person.Name, person.City, person.ClubID = player.Name, lo.Ternary(a.Admission == model.Private, "", a.City), lo.Ternary(a.IsFederation(), "", a.ID)
		if err = f.need(tx, Officer); err == nil {
			err = f.put(tx, &person)
		}
	case c.Person == Ref{}:
		return "", tx.People().Unlink(f.ID, player.ID)
	default:
		person, err = f.find(tx, "person_id", c.Person)
	}
	if err != nil {
		return "", err
	}
	if other := holders[person.ID]; other != "" && other != player.ID {
		return "", fault.Conflict("error.person_taken", "Name", person.Name, "Number", person.Number)
	}
	holders[person.ID] = player.ID
	if err := tx.People().Link(model.PersonLink{PlayerID: player.ID, FederationID: f.ID, ClubID: a.ID, PersonID: person.ID}); err != nil || !f.Officer() || player.AccountID == "" {
		return "", err
	}
	return f.giveAccount(tx, person, player.AccountID)
}

// giveAccount does nothing if the person has an account, or the account a person.
func (f Federation) giveAccount(tx *txn.Tx, person model.Registrant, account model.ID) (given model.ID, _ error) {
	group, badGroup := tx.People().Group(person.ID)
	others, err := tx.People().OfAccount(account)
	if err := cmp.Or(badGroup, err); err != nil || accountOf(group) != "" || slices.ContainsFunc(others, func(p model.Registrant) bool { return p.FederationID == f.ID }) {
		return "", err
	}
	person.AccountID = account
	return account, tx.People().Put(person)
}

// Sought is what the register adds to the players whom a director has found by typing.
type Sought struct {
	// Numbers are those of the players, and Others the people who fit the text and are none of them.
	Numbers map[model.ID]int
	Others  []Person
}

// Seek finds up to n others. It is zero for anybody but a director of an affiliated club.
func (fs Federations) Seek(ctx context.Context, club access.Club, text string, players []model.ID, n int) (Sought, error) {
	if club.FederationID == "" || !club.May(model.Director) || text == "" {
		return Sought{}, nil
	}
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (Sought, error) {
		f, err := byID(tx, club.FederationID, access.Anybody)
		if err != nil {
			return Sought{}, err
		}
		linked, badLinked := tx.People().OfPlayers(f.ID, players)
		numbers := lo.MapValues(linked, func(p model.Registrant, _ model.ID) int { return p.Number })
		people, err := f.people(tx, Filter{Text: text}, model.Page{Limit: n + len(players)})
		shown := lo.Values(numbers)
		return Sought{numbers, lo.Take(lo.Reject(people, func(p Person, _ int) bool { return slices.Contains(shown, p.Number) }), n)}, cmp.Or(badLinked, err)
	})
}
