package index

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/similar"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// Name is a player's name, prepared for comparing.
type Name struct {
	player model.ID
	key    string
	// letters has a bit for each character of the key, which rules most names out without a search.
	letters uint64
	alike   similar.Name
}

func lettersOf(key string) (set uint64) {
	for _, r := range key {
		set |= 1 << (r % 61) // Collation weights are evenly spaced, so only a prime spreads them over the bits.
	}
	return set
}

func compareNames(a, b *Name) int {
	return cmp.Or(strings.Compare(a.key, b.key), cmp.Compare(a.player, b.player))
}

// Holding picks the names that hold every word of a text, in any order.
func Holding(text string) func(*Name) bool {
	words := usertext.NameWords(text)
	needed := lettersOf(strings.Join(words, ""))
	return func(n *Name) bool {
		return (words != nil || text == "") && n.letters&needed == needed && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(n.key, word) })
	}
}

// Like picks the names that may be the same person's as one of those given.
func Like(names ...string) func(*Name) bool {
	given := lo.Map(slices.Compact(names), func(s string, _ int) similar.Name { return similar.Of(s) })
	return func(n *Name) bool {
		for i := range given {
			if given[i].MayBeLike(&n.alike) && given[i].Like(n.alike) {
				return true
			}
		}
		return false
	}
}

// roster has a club's names. Some may be of players who have since been deleted.
type roster struct {
	mu sync.Mutex
	// next is the first revision that has not been read.
	next int64
	// names is in order. It is replaced and never changed, so a search needs no lock.
	names []*Name
	known map[model.ID]bool
	// loaded is how many names there were when all were last read.
	loaded int
}

func (x *Indexes) names(tx store.Tx, club model.ID) ([]*Name, error) {
	r, kept := x.rosters.Get(club)
	if !kept {
		r = &roster{known: map[model.ID]bool{}}
		x.rosters.Add(club, r)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	changed, err := tx.Players().NamedFrom(club, r.next)
	if err != nil {
		return nil, err
	}
	if r.next == 0 {
		r.loaded = len(changed)
	}
	r.add(changed)
	// Reading all again whenever the roster has doubled keeps deleted players from piling up.
	if len(r.names) > 2*r.loaded {
		x.rosters.Remove(club)
	}
	return r.names, nil
}

func (r *roster) add(changed []model.PlayerName) {
	if len(changed) == 0 {
		return
	}
	added, renamed := make([]Name, len(changed)), map[model.ID]bool{}
	for i, p := range changed {
		added[i] = Name{player: p.ID, key: p.NameKey, letters: lettersOf(p.NameKey), alike: similar.Of(p.Name)}
		if r.known[p.ID] {
			renamed[p.ID] = true
		}
		r.known[p.ID], r.next = true, max(r.next, p.Revision+1)
	}
	slices.SortFunc(added, func(a, b Name) int { return compareNames(&a, &b) })

	rest := r.names
	if len(renamed) > 0 {
		rest = slices.DeleteFunc(slices.Clone(rest), func(n *Name) bool { return renamed[n.player] })
	}
	merged := make([]*Name, 0, len(rest)+len(added))
	for i := range added {
		before, _ := slices.BinarySearchFunc(rest, &added[i], compareNames)
		merged = append(merged, rest[:before]...)
		merged = append(merged, &added[i])
		rest = rest[before:]
	}
	merged = append(merged, rest...)
	r.names = merged
}

// Search says which players to find.
type Search struct {
	Fits func(*Name) bool
	// Unclaimed leaves out the players who have an account.
	Unclaimed bool
}

// Players lists those of a club's players that a search finds, by name. It has no guests and no erased players.
func (x *Indexes) Players(tx store.Tx, club model.ID, search Search, page model.Page) ([]model.Player, error) {
	names, err := x.names(tx, club)
	if err != nil {
		return nil, err
	}
	wanted := len(names)
	if page.Limit > 0 {
		wanted = page.Offset + page.Limit
	}
	var found []model.Player
	// The database may turn some candidates down, so further batches follow, each twice the size.
	for size := wanted; len(names) > 0 && len(found) < wanted; size *= 2 {
		var batch []model.ID
		for ; len(names) > 0 && len(batch) < size; names = names[1:] {
			if search.Fits(names[0]) {
				batch = append(batch, names[0].player)
			}
		}
		players, err := tx.Players().ByIDs(batch)
		if err != nil {
			return nil, err
		}
		for _, id := range batch {
			if p, shown := players[id]; shown && !p.Erased && (!search.Unclaimed || p.AccountID == "") {
				found = append(found, p)
			}
		}
	}
	return model.Cut(found, page), nil
}

// Namesakes lists the pairs of a club's players whose names have one key, the older player first. It
// leaves out two who both have accounts, since those are two people.
func (x *Indexes) Namesakes(tx store.Tx, club model.ID, page model.Page) (pairs [][2]model.Player, _ error) {
	names, err := x.names(tx, club)
	if err != nil {
		return nil, err
	}
	var ids []model.ID
	for i := 1; i < len(names); i++ {
		if names[i].letters == names[i-1].letters && names[i].key == names[i-1].key {
			ids = append(ids, names[i-1].player, names[i].player)
		}
	}
	players, err := tx.Players().ByIDs(ids)
	for pair := range slices.Chunk(ids, 2) {
		if a, b := players[pair[0]], players[pair[1]]; a.ID != "" && b.ID != "" && !a.Erased && (a.AccountID == "" || b.AccountID == "") {
			pairs = append(pairs, [2]model.Player{a, b})
		}
	}
	return model.Cut(pairs, page), err
}
