package index

import (
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// directory has the names of every club's players, or of every federation's people, for the site's search. Each takes about 100 bytes.
type directory struct {
	mu    sync.Mutex
	clubs map[model.ID]*listing
	// namedFrom reads the names that have changed in a revision or after it.
	namedFrom func(tx store.Tx, club model.ID, revision int64) ([]model.PlayerName, error)
}

func newDirectory(namedFrom func(store.Tx, model.ID, int64) ([]model.PlayerName, error)) *directory {
	return &directory{clubs: map[model.ID]*listing{}, namedFrom: namedFrom}
}

// listing is one club's part of the directory. Some of its players may have been deleted since.
type listing struct {
	// next is the first revision of the roster that has not been read.
	next    int64
	players []listed
}

// listed has a search key between spaces, so that a word's ends can be looked for.
type listed struct {
	player model.ID
	key    string
}

func (d *directory) catchUp(tx store.Tx, club model.ClubName) error {
	if d.clubs[club.ID] == nil {
		d.clubs[club.ID] = &listing{}
	}
	l := d.clubs[club.ID]
	if club.RosterRevision < l.next {
		return nil
	}
	changed, err := d.namedFrom(tx, club.ID, l.next)
	if err != nil {
		return err
	}
	renamed := lo.KeyBy(changed, func(p model.PlayerName) model.ID { return p.ID })
	l.players = slices.DeleteFunc(l.players, func(p listed) bool { return renamed[p.player].ID != "" })
	for _, p := range changed {
		l.players = append(l.players, listed{p.ID, " " + usertext.SearchKey(p.Name) + " "})
	}
	l.next = club.RosterRevision + 1
	return nil
}

// Query is what somebody has typed into the site's search.
type Query struct {
	Words []string
	// starts and wholes are the words with a space before them, and around them.
	starts, wholes []string
}

const mostWords = 6

// NewQuery has no words if the text has no letters or digits.
func NewQuery(text string) Query {
	words := lo.Take(strings.Fields(usertext.SearchKey(usertext.Excerpt(text))), mostWords)
	between := func(before, after string) []string {
		return lo.Map(words, func(word string, _ int) string { return before + word + after })
	}
	return Query{words, between(" ", ""), between(" ", " ")}
}

// Fits are the ways in which a name can hold a query's words, the best first.
const (
	wholeWords = iota
	wordStarts
	wordParts
	noFit
)

func (q Query) fit(key string) int {
	holds := func(parts []string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(key, part) })
	}
	switch {
	case !holds(q.Words):
		return noFit
	case !holds(q.starts):
		return wordParts
	case !holds(q.wholes):
		return wordStarts
	}
	return wholeWords
}

// Clubs picks those whose name and city hold the words, the best fits first.
func (q Query) Clubs(clubs []model.ClubName) []model.ID {
	var found [noFit + 1][]model.ID
	for _, club := range clubs {
		fit := q.fit(" " + usertext.SearchKey(club.Name+" "+club.City) + " ")
		found[fit] = append(found[fit], club.ID)
	}
	return slices.Concat(found[:noFit]...)
}

// FindPlayers finds at most n players of some clubs: the best fits first, and then in the order of the clubs.
func (x *Indexes) FindPlayers(tx store.Tx, clubs []model.ClubName, q Query, n int) ([]model.Player, error) {
	candidates, err := x.players.find(tx, clubs, q)
	if err != nil {
		return nil, err
	}
	return firstShown(candidates, n, tx.Players().ByIDs, func(p model.Player) bool { return !p.Erased })
}

// FindPeople is [Indexes.FindPlayers] for the registers of some federations.
func (x *Indexes) FindPeople(tx store.Tx, federations []model.ClubName, q Query, n int) ([]model.Registrant, error) {
	candidates, err := x.people.find(tx, federations, q)
	if err != nil {
		return nil, err
	}
	return firstShown(candidates, n, tx.People().ByIDs, func(p model.Registrant) bool { return !p.Erased && !p.Merged() })
}

// firstShown reads candidates until it has n that are still there and may be shown.
func firstShown[T any](candidates []model.ID, n int, read func([]model.ID) (map[model.ID]T, error), shown func(T) bool) (found []T, _ error) {
	for batch := range slices.Chunk(candidates, 2*n) {
		if len(found) >= n {
			break
		}
		records, err := read(batch)
		if err != nil {
			return nil, err
		}
		for _, id := range batch {
			if record, there := records[id]; there && shown(record) {
				found = append(found, record)
			}
		}
	}
	return lo.Take(found, n), nil
}

// mostCandidates bounds the work for a query that fits nearly everybody.
const mostCandidates = 500

func (d *directory) find(tx store.Tx, clubs []model.ClubName, q Query) ([]model.ID, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	var found [noFit][]model.ID
	for _, club := range clubs {
		if err := d.catchUp(tx, club); err != nil {
			return nil, err
		}
		for _, p := range d.clubs[club.ID].players {
			if fit := q.fit(p.key); fit != noFit && len(found[fit]) < mostCandidates {
				found[fit] = append(found[fit], p.player)
			}
		}
	}
	return slices.Concat(found[:]...), nil
}
