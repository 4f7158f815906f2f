package index

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/similar"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// register has a federation's people and their present ratings.
type register struct {
	mu       sync.RWMutex
	revision int64
	people   []registrant
	places   map[model.ID]int
	// byNumber has the places of those who are neither removed nor merged, in order.
	byNumber []int
	// boards have a record for each of people. One who is not on the list has no id in it.
	boards map[engine.Variant][]record
}

type registrant struct {
	model.Registrant
	// key has the name and the number, as a [Query] looks for them.
	key, cityKey string
	alike        similar.Name
}

// reading runs fn on a federation's register, which is at least as new as the federation's record.
func (x *Indexes) reading(tx store.Tx, f model.Federation, fn func(*register)) error {
	r := &register{places: map[model.ID]int{}, boards: map[engine.Variant][]record{}}
	if kept, found, _ := x.registers.PeekOrAdd(f.ID, r); found {
		r = kept
	}
	if err := r.catchUp(tx, f); err != nil {
		return err
	}
	r.mu.RLock()
	defer r.mu.RUnlock()
	fn(r)
	return nil
}

func (r *register) catchUp(tx store.Tx, f model.Federation) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if f.Revision <= r.revision {
		return nil
	}
	people, badPeople := tx.People().Revised(f.ID, r.revision)
	ratings, err := tx.FederationRatings().Revised(f.ID, r.revision)
	if err := cmp.Or(badPeople, err); err != nil {
		return err
	}
	if r.revision = f.Revision; people != nil {
		r.putPeople(people)
	}
	for _, rated := range ratings {
		if r.boards[rated.Variant] == nil {
			r.boards[rated.Variant] = make([]record, len(r.people))
		}
		r.boards[rated.Variant][r.places[rated.PersonID]] = recordOf(rated)
	}
	return nil
}

func recordOf(r model.FederationRating) record {
	return record{standingOf(model.Rating{Standing: r.Standing, LastChange: r.LastChange, LastPlayedAt: r.LastPlayedAt}), lo.Ternary(r.Listed, r.PersonID, "")}
}

func (r *register) putPeople(people []model.Registrant) {
	for _, p := range people {
		if _, known := r.places[p.ID]; !known {
			r.places[p.ID], r.people = len(r.people), append(r.people, registrant{})
			r.byNumber = append(r.byNumber, r.places[p.ID])
		} else if was := r.people[r.places[p.ID]]; was.Merged() || was.Removed {
			r.byNumber = append(r.byNumber, r.places[p.ID])
		}
		r.people[r.places[p.ID]] = registrant{p, " " + usertext.SearchKey(p.Name) + " ", usertext.SearchKey(p.City), similar.Of(p.Name)}
	}
	r.byNumber = slices.DeleteFunc(r.byNumber, func(i int) bool { return r.people[i].Merged() || r.people[i].Removed })
	slices.SortFunc(r.byNumber, func(a, b int) int { return r.people[a].Number - r.people[b].Number })
	for variant, board := range r.boards {
		r.boards[variant] = append(board, make([]record, len(r.people)-len(board))...)
	}
}

// Selection narrows a register. Zero fields do not.
type Selection struct {
	// Text is a number, or words of a name.
	Text, City string
	ClubID     model.ID
	Category   model.Category
	// Year is the one in which ages are counted.
	Year int
}

// holding leaves the text aside.
func (s Selection) holding() func(*registrant) bool {
	city, inCategory := usertext.SearchKey(s.City), s.Category.Holding(s.Year)
	return func(p *registrant) bool {
		return (s.ClubID == "" || p.ClubID == s.ClubID) && (s.City == "" || p.cityKey == city) && inCategory(p.Particulars)
	}
}

// naming also finds a person by the number of a duplicate.
func (r *register) naming(text string) func(*registrant) bool {
	if number, err := strconv.Atoi(strings.Trim(text, " #№")); err == nil {
		i := slices.IndexFunc(r.people, func(p registrant) bool { return p.Number == number && !p.Removed })
		return func(p *registrant) bool { return i >= 0 && p.ID == r.people[i].HeadID }
	}
	query := NewQuery(text)
	return func(p *registrant) bool { return text == "" || len(query.Words) > 0 && query.fit(p.key) != noFit }
}

// Register lists a federation's people by number, without those who have been erased.
func (x *Indexes) Register(tx store.Tx, f model.Federation, s Selection, page model.Page) (people []model.Registrant, _ error) {
	err := x.reading(tx, f, func(r *register) {
		holds, named := s.holding(), r.naming(s.Text)
		for _, i := range r.byNumber {
			if p := &r.people[i]; !p.Erased && holds(p) && named(p) {
				people = append(people, p.Registrant)
			}
			if page.Limit > 0 && len(people) == page.Offset+page.Limit {
				break
			}
		}
	})
	return model.Cut(people, page), err
}

// Alike lists, for each of some names, up to n people who may bear it: those of one club first, and then those with the very words.
func (x *Indexes) Alike(tx store.Tx, f model.Federation, club model.ID, names []string, n int) ([][]model.Registrant, error) {
	found := make([][]model.Registrant, len(names))
	err := x.reading(tx, f, func(r *register) {
		for i, name := range names {
			given := similar.Of(name)
			var ranked [4][]model.Registrant
			for _, place := range r.byNumber {
				if p := &r.people[place]; !p.Erased && given.MayBeLike(&p.alike) && given.Like(p.alike) {
					rank := lo.Ternary(p.ClubID == club, 0, 2) + lo.Ternary(usertext.SameWords(name, p.Name), 0, 1)
					ranked[rank] = append(ranked[rank], p.Registrant)
				}
			}
			found[i] = lo.Take(slices.Concat(ranked[:]...), n)
		}
	})
	return found, err
}

// FederationVariants lists those in which a federation has ratings, the one with the most people first.
func (x *Indexes) FederationVariants(tx store.Tx, f model.Federation) (variants []engine.Variant, _ error) {
	err := x.reading(tx, f, func(r *register) {
		sizes := lo.MapValues(r.boards, func(board []record, _ engine.Variant) int {
			return lo.CountBy(board, func(r record) bool { return r.player != "" })
		})
		variants = lo.Filter(engine.Variants(), func(v engine.Variant, _ int) bool { return sizes[v] > 0 })
		slices.SortStableFunc(variants, func(a, b engine.Variant) int { return sizes[b] - sizes[a] })
	})
	return variants, err
}

// Ranked is a person's line on a federation's list. The rating's player is the person.
type Ranked struct {
	Person model.Registrant
	model.Rating
}

// FederationList ranks those of a selection, the best first. Those whom its text names keep their ranks.
func (x *Indexes) FederationList(tx store.Tx, f model.Federation, variant engine.Variant, cut Cut, s Selection, page model.Page) (list []Ranked, err error) {
	earlier := map[model.ID]record{}
	if !cut.End.IsZero() {
		if err := tx.FederationRatings().Since(f.ID, variant, cut.End, func(r model.FederationRating) { earlier[r.PersonID] = recordOf(r.Before(cut.End)) }); err != nil {
			return nil, err
		}
	}
	err = x.reading(tx, f, func(r *register) {
		board := r.boards[variant]
		if len(earlier) > 0 {
			board = slices.Clone(board)
		}
		for id, then := range earlier {
			board[r.places[id]] = then
		}
		ranks, named := r.ranking(board, cut.Ranking, s)
		ranks.each(page, named, func(l line, rank int) {
			p, rated := r.people[r.places[l.player]].Registrant, l.asRating(model.Pool{ClubID: f.ID, Variant: variant}, l.player)
			rated.Rank, rated.Name, rated.Erased = rank, p.Name, p.Erased
			list = append(list, Ranked{p, rated})
		})
	})
	return list, err
}

// ranking also marks those whom the selection's text names.
func (r *register) ranking(board []record, who model.Ranking, s Selection) (_ *ranking, named []bool) {
	ranks := &ranking{records: board, at: func(i int) *standing { return &board[i].latest }, since: math.MinInt64, established: who.Established, leftOut: make([]bool, len(board))}
	active := !who.ActiveSince.IsZero()
	if active {
		ranks.since = who.ActiveSince.UnixMicro()
	}
	holds, names := s.holding(), r.naming(s.Text)
	named = make([]bool, len(board))
	for i := range board {
		p := &r.people[i]
		ranks.leftOut[i] = board[i].player == "" || p.Removed || p.Merged() || active && p.Erased || !holds(p)
		named[i] = !ranks.leftOut[i] && names(p)
	}
	return ranks, named
}
