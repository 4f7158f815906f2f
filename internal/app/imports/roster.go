package imports

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/alike"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/usertext"
)

// roster says which of a club's players the people of a table are.
type roster struct {
	people []spreadsheet.Person
	stored []store.Player
	// players go with people. One has no id where the name fits several, and no CreatedAt if new.
	players []store.Player
	// used says who is in a row that is to be stored.
	used []bool
}

// findPlayers goes by id, then by name. The name and the id of a row that was merged away lead to
// its heir, so that an old misspelling does not come back with the next file.
func findPlayers(tx *step.Tx, club store.ID, people []spreadsheet.Person) (*roster, error) {
	stored, badRoster := tx.Players().OfClub(club)
	merges, badMerges := tx.Merges().OfClub(club, store.Page{})
	heirs, err := tx.Players().Mentioned(sift.Each(merges, func(m store.Merge) store.ID { return m.IntoID }))
	byID, byFormerName := map[store.ID]store.Player{}, map[string]store.Player{}
	for _, m := range slices.Backward(merges) {
		byID[m.FromID], byID[m.FromOriginID], byFormerName[usertext.Key(m.FromName)] = heirs[m.IntoID], heirs[m.IntoID], heirs[m.IntoID]
	}
	for _, p := range stored {
		byID[p.OriginID] = p
	}
	for _, p := range stored {
		byID[p.ID] = p
	}
	delete(byID, "")

	r := &roster{people: people, stored: stored, players: make([]store.Player, len(people)), used: make([]bool, len(people))}
	taken, unmatched := map[store.ID]bool{}, map[string]int{}
	for i, person := range people {
		if r.players[i] = byID[store.ID(person.ID)]; r.players[i].ID == "" {
			unmatched[person.Key]++
		}
		taken[r.players[i].ID] = true
	}
	byName := sift.Group(sift.Where(stored, func(p store.Player) bool { return !taken[p.ID] }), func(p store.Player) string { return p.NameKey })
	for i, person := range people {
		switch named := byName[person.Key]; {
		case r.players[i].ID != "":
		case len(named) == 1 && unmatched[person.Key] == 1:
			r.players[i] = named[0]
		case len(named) > 0:
		case byFormerName[person.Key].ID != "" && unmatched[person.Key] == 1:
			r.players[i] = byFormerName[person.Key]
		default:
			r.players[i] = store.Player{ID: store.NewID(), ClubID: club, Name: person.Name, OriginID: store.ID(person.ID)}
		}
	}
	return r, cmp.Or(badRoster, badMerges, err)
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
	known := sift.Where(r.stored, func(p store.Player) bool { return !p.Erased })
	all := append(slices.Clip(known), sift.Where(r.playing(), isNew)...)
	names := sift.Each(all, func(p store.Player) alike.Name { return alike.Of(p.Name) })
	for i, compared := len(known), 0; i < len(all) && compared < maxComparisons; i, compared = i+1, compared+i {
		for j := 0; j < i && len(pairs) < maxAlike; j++ {
			if names[i].Like(names[j]) {
				pairs = append(pairs, [2]string{all[i].Name, all[j].Name})
			}
		}
	}
	return pairs
}
