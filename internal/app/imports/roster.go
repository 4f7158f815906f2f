package imports

import (
	"cmp"
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/similar"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// roster says which of a club's players the people of a table are.
type roster struct {
	club   store.Club
	people []spreadsheet.Person
	stored map[store.ID]store.Player
	// meant has the player whom each name has meant in earlier tables.
	meant   map[store.NameHash]store.ID
	lineage step.Lineage
	// merged marks the players who have been merged into another.
	merged map[store.ID]bool

	// The rest go with people. Named are the players as they were before any merge, and players their heirs.
	// Both lack an id where the name fits several, and a new player has no CreatedAt.
	hashes  []store.NameHash
	named   []store.ID
	players []store.Player
	// used says who is in a row that is to be stored.
	used []bool
}

// findPlayers goes by id, then by what a name has meant in earlier tables, then by the roster's names, and last by those
// of players who were merged away.
func findPlayers(tx *step.Tx, club store.Club, people []spreadsheet.Person) (*roster, error) {
	r := &roster{
		club: club, people: people, hashes: make([]store.NameHash, len(people)), named: make([]store.ID, len(people)),
		players: make([]store.Player, len(people)), used: make([]bool, len(people)),
	}
	if err := r.read(tx); err != nil {
		return nil, err
	}
	byID, spellings := r.byID(), map[string]int{}
	for _, person := range people {
		spellings[person.Key]++
	}
	taken, unmatched := map[store.ID]bool{}, map[string]int{}
	for i, person := range people {
		// Namesakes in one table are told apart by their ids.
		r.hashes[i] = step.HashName(club, sift.If(spellings[person.Key] > 1, person.Key+person.ID, person.Key))
		if r.named[i] = cmp.Or(byID[store.ID(person.ID)], r.meant[r.hashes[i]]); r.named[i] == "" {
			unmatched[person.Key]++
		}
		taken[byID[store.ID(person.ID)]] = true
	}
	free := sift.Where(slices.Collect(maps.Values(r.stored)), func(p store.Player) bool { return !taken[p.ID] })
	byName, formerly := sift.Group(free, func(p store.Player) string { return p.NameKey }), r.lineage.Formerly()
	for i, person := range people {
		switch namesakes, alone := r.distinct(step.Spelt(byName[person.Key], person.Name)), unmatched[person.Key] == 1; {
		case r.named[i] != "":
			r.identify(i, r.named[i])
		case len(namesakes) == 1 && alone:
			r.identify(i, namesakes[0].ID)
		case len(namesakes) > 0:
		case r.exists(formerly[person.Key]) && alone:
			r.identify(i, formerly[person.Key])
		default:
			r.players[i] = store.Player{ID: store.NewID(), ClubID: club.ID, Name: person.Name, OriginID: store.ID(person.ID)}
			r.named[i] = r.players[i].ID
		}
	}
	return r, nil
}

func (r *roster) read(tx *step.Tx) error {
	stored, err := tx.Players().OfClub(r.club.ID)
	if err != nil {
		return err
	}
	if r.lineage, err = tx.Lineage(r.club.ID); err != nil {
		return err
	}
	r.stored, r.meant, r.merged = sift.Index(stored, func(p store.Player) store.ID { return p.ID }), map[store.NameHash]store.ID{}, map[store.ID]bool{}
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
func (r *roster) byID() map[store.ID]store.ID {
	byID := map[store.ID]store.ID{}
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

func (r *roster) heir(player store.ID) store.ID {
	if !r.merged[player] {
		return player
	}
	return r.lineage.Heir(player)
}

func (r *roster) exists(player store.ID) bool { return r.stored[r.heir(player)].ID != "" }

// distinct leaves out the namesakes who have been partly merged into another of them.
func (r *roster) distinct(namesakes []store.Player) []store.Player {
	return sift.Where(namesakes, func(p store.Player) bool {
		return !slices.ContainsFunc(namesakes, func(other store.Player) bool { return other.ID != p.ID && other.ID == r.heir(p.ID) })
	})
}

func (r *roster) identify(person int, player store.ID) {
	r.named[person], r.players[person] = player, r.stored[r.heir(player)]
}

// opponents gives the players whom a match between two would have, had it been stored before all merges, and
// the merges that would have moved it. A partial merge leaves a match between its own two players alone.
func (r *roster) opponents(pair [2]store.ID) (_ [2]store.ID, moving []store.ID) {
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
func (r *roster) sourceNames(by store.ID) (names []store.SourceName) {
	for i, p := range r.players {
		if p.ID != "" && (r.used[i] || !isNew(p) && r.meant[r.hashes[i]] == "") {
			names = append(names, store.SourceName{ID: store.NewID(), ClubID: r.club.ID, ImportID: by, Hash: r.hashes[i], PlayerID: r.named[i]})
		}
	}
	return names
}

// check refuses a person whose name fits several players.
func (r *roster) check(person int) *fault.Error {
	if r.players[person].ID == "" {
		return fault.Invalid("", "error.row_namesakes", "Name", r.people[person].Name)
	}
	return nil
}

func isNew(p store.Player) bool { return p.CreatedAt.IsZero() }

// playing are the players of the rows that are to be stored.
func (r *roster) playing() (players []store.Player) {
	for i, p := range r.players {
		if r.used[i] {
			players = append(players, p)
		}
	}
	return players
}

// playerIDs has all who may have a result among those rows.
func (r *roster) playerIDs() (ids []store.ID) {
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

func (r *roster) report(to *Report) {
	playing := r.playing()
	to.Players, to.NewPlayers = len(playing), sift.Each(sift.Where(playing, isNew), func(p store.Player) string { return p.Name })
}

// newcomers are the players that an import has to create.
func (r *roster) newcomers(by store.Import) []store.Player {
	return sift.Each(sift.Where(r.playing(), isNew), func(p store.Player) store.Player {
		p.ImportID, p.CreatedAt = by.ID, by.CreatedAt
		return p
	})
}

// Limits on looking for names that are alike, which compares each new one with all before it.
const (
	maxAlike       = 100
	maxComparisons = 5_000_000
)

func (r *roster) alike() (pairs [][2]string) {
	known := sift.Where(slices.Collect(maps.Values(r.stored)), func(p store.Player) bool { return !p.Erased })
	slices.SortFunc(known, func(a, b store.Player) int { return cmp.Compare(a.NameKey, b.NameKey) })
	all := append(slices.Clip(known), sift.Where(r.playing(), isNew)...)
	names := sift.Each(all, func(p store.Player) similar.Name { return similar.Of(p.Name) })
	for i, compared := len(known), 0; i < len(all) && compared < maxComparisons; i, compared = i+1, compared+i {
		for j := 0; j < i && len(pairs) < maxAlike; j++ {
			if names[i].Like(names[j]) {
				pairs = append(pairs, [2]string{all[i].Name, all[j].Name})
			}
		}
	}
	return pairs
}
