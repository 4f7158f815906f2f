package imports

import (
	"cmp"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/similar"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

// identities says which of a club's players the people of a table are.
type identities struct {
	club   model.Club
	people []spreadsheet.Person
	stored map[model.ID]model.Player
	// meant has the player whom each name has meant in earlier tables.
	meant   map[model.NameHash]model.ID
	lineage roster.Lineage
	// merged marks the players who have been merged into another.
	merged map[model.ID]bool

	// The rest have an element for each of people. Named is the player whom the name means, and players is whoever has that
	// player's history after any merges. Both lack an id where the name fits several, and a new player has no CreatedAt.
	hashes  []model.NameHash
	named   []model.ID
	players []model.Player
	// used says who is in a row that is to be stored.
	used []bool
	// unconfirmed marks the people who are only supposed to be a renamed player. That is not remembered.
	unconfirmed map[int]bool
}

// findPlayers goes by id, then by what a name has meant in earlier tables, then by the roster's names, and last by those
// of players who were merged away.
func findPlayers(tx *txn.Tx, club model.Club, people []spreadsheet.Person) (*identities, error) {
	r := &identities{
		club: club, people: people, hashes: make([]model.NameHash, len(people)), named: make([]model.ID, len(people)),
		players: make([]model.Player, len(people)), used: make([]bool, len(people)), unconfirmed: map[int]bool{},
	}
	if err := r.read(tx); err != nil {
		return nil, err
	}
	byID, spellings := r.byID(), map[string]int{}
	for _, person := range people {
		spellings[person.Key]++
	}
	taken, unmatched := map[model.ID]bool{}, map[string]int{}
	for i, person := range people {
		// Namesakes in one table are told apart by their ids.
		r.hashes[i] = roster.HashName(club, lo.Ternary(spellings[person.Key] > 1, person.Key+person.ID, person.Key))
		if r.named[i] = cmp.Or(byID[model.ID(person.ID)], r.meant[r.hashes[i]]); r.named[i] == "" {
			unmatched[person.Key]++
		}
		taken[byID[model.ID(person.ID)]] = true
	}
	free := lo.Filter(slices.Collect(maps.Values(r.stored)), func(p model.Player, _ int) bool { return !taken[p.ID] })
	byName, formerly := lo.GroupBy(free, func(p model.Player) string { return p.NameKey }), r.lineage.Formerly()
	for i, person := range people {
		switch namesakes, alone := r.distinct(roster.Spelt(byName[person.Key], person.Name)), unmatched[person.Key] == 1; {
		case r.named[i] != "":
			r.identify(i, r.named[i])
		case len(namesakes) == 1 && alone:
			r.identify(i, namesakes[0].ID)
		case len(namesakes) > 0:
		case r.exists(formerly[person.Key]) && alone:
			r.identify(i, formerly[person.Key])
		default:
			r.players[i] = model.Player{ID: model.NewID(), ClubID: club.ID, Name: person.Name, OriginID: model.ID(person.ID)}
			r.named[i] = r.players[i].ID
		}
	}
	return r, nil
}

func (r *identities) read(tx *txn.Tx) error {
	stored, err := tx.Players().OfClub(r.club.ID)
	if err != nil {
		return err
	}
	if r.lineage, err = roster.ReadLineage(tx, r.club.ID); err != nil {
		return err
	}
	r.stored, r.meant, r.merged = lo.KeyBy(stored, func(p model.Player) model.ID { return p.ID }), map[model.NameHash]model.ID{}, map[model.ID]bool{}
	for _, m := range r.lineage {
		r.merged[m.FromID] = true
	}
	names, err := tx.Sources().Names(r.club.ID)
	for _, name := range names {
		if r.exists(name.PlayerID) {
			r.meant[name.Hash] = name.PlayerID
		}
	}
	return err
}

// byID has the players by the ids that an export of ours may give them.
func (r *identities) byID() map[model.ID]model.ID {
	byID := map[model.ID]model.ID{}
	for _, m := range r.lineage {
		if r.exists(m.FromID) {
			byID[m.FromID], byID[m.FromOriginID] = m.FromID, m.FromID
		}
	}
	for id, p := range r.stored {
		byID[p.OriginID] = id
	}
	for id := range r.stored {
		byID[id] = id
	}
	delete(byID, "")
	return byID
}

func (r *identities) heir(player model.ID) model.ID {
	if !r.merged[player] {
		return player
	}
	return r.lineage.Heir(player)
}

func (r *identities) exists(player model.ID) bool { return r.stored[r.heir(player)].ID != "" }

// distinct leaves out the namesakes who have been partly merged into another of them.
func (r *identities) distinct(namesakes []model.Player) []model.Player {
	return lo.Filter(namesakes, func(p model.Player, _ int) bool {
		return !slices.ContainsFunc(namesakes, func(other model.Player) bool { return other.ID != p.ID && other.ID == r.heir(p.ID) })
	})
}

func (r *identities) identify(person int, player model.ID) {
	r.named[person], r.players[person] = player, r.stored[r.heir(player)]
}

// opponents gives the players whom a match between two would have, had it been stored before all merges, and
// the merges that would have moved it. A partial merge leaves a match between its own two players alone.
func (r *identities) opponents(pair model.Opponents) (_ model.Opponents, moving []model.ID) {
	if !r.merged[pair[0]] && !r.merged[pair[1]] {
		return pair, nil
	}
	for _, m := range r.lineage {
		if side := slices.Index(pair[:], m.FromID); side >= 0 && (!m.Partial || pair[1-side] != m.IntoID) {
			pair[side], moving = m.IntoID, append(moving, m.ID)
		}
	}
	return pair, moving
}

// sourceNames record whom the table's names have meant.
func (r *identities) sourceNames(by model.ID) (names []model.SourceName) {
	for i, p := range r.players {
		if p.ID != "" && !r.unconfirmed[i] && (r.used[i] || !isNew(p) && r.meant[r.hashes[i]] == "") {
			names = append(names, model.SourceName{ID: model.NewID(), ClubID: r.club.ID, ImportID: by, Hash: r.hashes[i], PlayerID: r.named[i]})
		}
	}
	return names
}

// check refuses a person whose name fits several players.
func (r *identities) check(person int) *fault.Error {
	if r.players[person].ID == "" {
		return fault.Invalid("", "error.row_namesakes", "Name", r.people[person].Name)
	}
	return nil
}

func isNew(p model.Player) bool { return p.CreatedAt.IsZero() }

// playing are the players of the rows that are to be stored.
func (r *identities) playing() (players []model.Player) {
	for i, p := range r.players {
		if r.used[i] {
			players = append(players, p)
		}
	}
	return players
}

// playerIDs has all who may have a result among those rows.
func (r *identities) playerIDs() (ids []model.ID) {
	for i, p := range r.players {
		if r.used[i] {
			ids = append(ids, p.ID)
		}
	}
	for _, m := range r.lineage {
		if m.Partial {
			ids = append(ids, m.FromID, m.IntoID)
		}
	}
	return ids
}

func (r *identities) report(to *Report) {
	playing := r.playing()
	to.Players, to.NewPlayers = len(playing), lo.Map(lo.Filter(playing, func(p model.Player, _ int) bool { return isNew(p) }), func(p model.Player, _ int) string { return p.Name })
}

// newcomers are the players that an import has to create.
func (r *identities) newcomers(by model.Import) []model.Player {
	return lo.Map(lo.Filter(r.playing(), func(p model.Player, _ int) bool { return isNew(p) }), func(p model.Player, _ int) model.Player {
		p.ImportID, p.CreatedAt = by.ID, by.CreatedAt
		return p
	})
}

// Limits on looking for names that are alike, which compares each new one with all before it.
const (
	maxAlike       = 100
	maxComparisons = 5_000_000
)

func (r *identities) alike() (pairs [][2]string) {
	known := lo.Filter(slices.Collect(maps.Values(r.stored)), func(p model.Player, _ int) bool { return !p.Erased })
	slices.SortFunc(known, func(a, b model.Player) int { return cmp.Compare(a.NameKey, b.NameKey) })
	all := append(slices.Clip(known), lo.Filter(r.playing(), func(p model.Player, _ int) bool { return isNew(p) })...)
	names := lo.Map(all, func(p model.Player, _ int) similar.Name { return similar.Of(p.Name) })
	for i, compared := len(known), 0; i < len(all) && compared < maxComparisons; i, compared = i+1, compared+i {
		for j := 0; j < i && len(pairs) < maxAlike; j++ {
			if names[i].Like(names[j]) {
				pairs = append(pairs, [2]string{all[i].Name, all[j].Name})
			}
		}
	}
	return pairs
}
