package testkit

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/rating"
)

// RandomFederation makes random changes to a federation and its clubs, and keeps its own account of who is who and what counts.
type RandomFederation struct {
	*Federation
	dice    *rand.Rand
	clubs   []*Club
	people  []string
	cups    map[*Club][]string
	counts  map[string]bool
	links   map[string]string
	heads   map[string]string
	opening map[string]float64
	options rating.Options
	// Done counts the changes of each kind that were not refused.
	Done map[string]int
}

// NewRandomFederation has three clubs of five, and eight people. The caller runs them all.
func NewRandomFederation(c *Client, seed uint64) *RandomFederation {
	r := &RandomFederation{
		Federation: c.Federation("union"), dice: rand.New(rand.NewPCG(seed, 22)), //nolint:gosec // a seeded test
		cups: map[*Club][]string{}, counts: map[string]bool{}, links: map[string]string{}, heads: map[string]string{}, opening: map[string]float64{}, Done: map[string]int{},
	}
	for i := range 8 {
		r.people = append(r.people, r.Do("POST "+r.Path+"/people", Object{"name": fmt.Sprint("Person ", i)}).ID())
	}
	for i := range 3 {
		club := c.Club(fmt.Sprint("club-", i))
		r.clubs = append(r.clubs, club)
		r.Affiliate(club)
		r.newCup(club)
		for range 4 {
			r.link(club)
		}
		r.sanction(club)
	}
	return r
}

// Through has all further requests go to another instance.
func (r *RandomFederation) Through(c *Client) {
	r.Client = c
	for _, club := range r.clubs {
		club.Client = c
	}
}

func pick[T any](r *RandomFederation, from []T) T { return from[r.dice.IntN(len(from))] }

// try reports whether a change was made. It may be refused, but must not fail.
func (r *RandomFederation) try(route string, body any) bool {
	r.t.Helper()
	reply := r.Send(route, body)
	if reply.Status >= 500 {
		r.t.Fatalf("%s: %s", route, reply.Text)
	}
	return reply.Status < 300
}

func (r *RandomFederation) player(club *Club) string {
	return pick(r, r.Items(club.Path+"/players")).ID()
}

func (r *RandomFederation) head(person string) string { return cmp.Or(r.heads[person], person) }

// Step makes one change.
func (r *RandomFederation) Step() {
	changes := map[string]func(*Club) bool{
		"result": r.result, "correction": r.correct, "link": r.link, "sanction": r.sanction, "merge": r.merge, "part": r.part,
		"players merged": r.mergePlayers, "departure": r.depart, "opening": r.open, "formula": r.changeFormula,
	}
	kind := pick(r, append(slices.Sorted(maps.Keys(changes)), strings.Fields("result result result result result result correction correction link sanction")...))
	if changes[kind](pick(r, r.clubs)) {
		r.Done[kind]++
	}
}

func (r *RandomFederation) newCup(club *Club) {
	r.cups[club] = append(r.cups[club], club.StartedCup(5, Object{"format": "round-robin", "match_length": 1 + 2*r.dice.IntN(5)}))
}

func (r *RandomFederation) result(club *Club) bool {
	ready := r.Ready(lo.LastOrEmpty(r.cups[club]))
	if len(ready) == 0 {
		r.newCup(club)
		return false
	}
	match := pick(r, ready)
	return r.try("POST "+ResultOf(match), WonBy(match, r.dice.IntN(2)))
}

func (r *RandomFederation) correct(club *Club) bool {
	played := r.Items(club.Path + "/matches")
	if len(played) == 0 {
		return false
	}
	match := pick(r, played)
	if r.dice.IntN(3) == 0 {
		return r.try("DELETE "+ResultOf(match), nil)
	}
	return r.try("PUT "+ResultOf(match), lo.Assign(WonBy(match, r.dice.IntN(2)), Object{"walkover": r.dice.IntN(6) == 0}))
}

func (r *RandomFederation) link(club *Club) bool {
	player, person := r.player(club), pick(r, r.people)
	route, body := "PUT /players/"+player+"/person", any(Object{"person_id": person})
	if r.dice.IntN(6) == 0 {
		route, body, person = "DELETE /players/"+player+"/person", nil, ""
	}
	done := r.try(route, body)
	if done {
		r.links[player] = r.head(person)
	}
	return done
}

func (r *RandomFederation) sanction(club *Club) bool {
	cup := pick(r, r.cups[club])
	wanted := !r.counts[cup] || r.dice.IntN(2) == 0
	done := r.try(lo.Ternary(wanted, "PUT ", "DELETE ")+cup+"/sanction", nil)
	if done {
		r.counts[cup] = wanted
	}
	return done
}

func (r *RandomFederation) merge(*Club) bool {
	into, from := r.head(pick(r, r.people)), r.head(pick(r, r.people))
	done := len(r.heads) < 3 && r.try("POST /people/"+into+"/duplicates", Object{"person_id": from})
	for _, person := range r.people {
		if done && r.head(person) == from {
			r.heads[person] = into
		}
	}
	return done
}

func (r *RandomFederation) part(*Club) bool {
	person := pick(r, append(slices.Sorted(maps.Keys(r.heads)), r.people[0]))
	delete(r.heads, person)
	return r.try("POST /people/"+person+"/part", nil)
}

// mergePlayers gives a player's whole history to a new one, and may take that back.
func (r *RandomFederation) mergePlayers(club *Club) bool {
	from, into := r.player(club), r.Do("POST "+club.Path+"/players", Object{"name": fmt.Sprint("Heir ", r.dice.Uint32())}).ID()
	merge := r.Do("POST /players/"+into+"/merges", Object{"player_id": from}).ID()
	if r.dice.IntN(2) == 0 {
		return r.try("DELETE /merges/"+merge, nil)
	}
	r.links[into] = r.links[from]
	return true
}

func (r *RandomFederation) depart(club *Club) bool {
	return r.try(lo.Ternary(r.dice.IntN(3) == 0, "DELETE ", "PUT ")+r.Path+club.Path, nil)
}

func (r *RandomFederation) open(*Club) bool {
	person := pick(r, r.people)
	r.opening[person] = float64(1200 + r.dice.IntN(600))
	return r.try("PUT /people/"+person+"/opening", Object{"rating": r.opening[person]})
}

func (r *RandomFederation) changeFormula(*Club) bool {
	formula := pick(r, model.Formulas())
	r.options = model.Federation{Formula: formula}.RatingOptions()
	return r.try("PATCH "+r.Path, Object{"rating": Object{"formula": formula}})
}

// Replayed are the ratings that the clubs' results give, played from the start.
func (r *RandomFederation) Replayed() map[model.ID]float64 {
	pool := rating.NewPool[string](r.options)
	// A person's own opening rating goes first, and then that of the duplicate with the lowest number.
	duplicates, heads := lo.FilterReject(r.people, func(p string, _ int) bool { return r.head(p) != p })
	for _, person := range slices.Backward(append(heads, duplicates...)) {
		if opening, given := r.opening[person]; given {
			pool.Set(r.head(person), rating.Standing{Rating: opening})
		}
	}
	played := lo.FlatMap(r.clubs, func(club *Club, _ int) []JSON { return r.Items(club.Path + "/matches?limit=1000") })
	at := func(m JSON) time.Time { return lo.Must(time.Parse(time.RFC3339, m.String("played_at"))) }
	slices.SortFunc(played, func(a, b JSON) int { return at(a).Compare(at(b)) })
	for _, m := range played {
		winner := m.String("winner_id")
		loser := lo.Without(m.List("sides").Strings("player_id"), winner)[0]
		winner, loser = r.head(r.links[winner]), r.head(r.links[loser])
		if r.counts["/tournaments/"+m.String("tournament_id")] && m.String("outcome") == "played" && winner != "" && loser != "" && winner != loser {
			pool.Play(rating.Match[string]{Winner: winner, Loser: loser, Length: int(m.Number("length"))})
		}
	}
	ratings := map[model.ID]float64{}
	for person, standing := range pool.All() {
		ratings[model.ID(person)] = standing.Rating
	}
	return ratings
}
