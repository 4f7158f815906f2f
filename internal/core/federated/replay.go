package federated

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// match is small, so that a federation's whole history fits in memory. Its ids are places in a list.
type match struct {
	playedAt, seq                 int64
	source, winner, loser, length int32
}

// readMatches gives those that count from a time on, in the order in which they do, and the ids that they refer to.
//
//nolint:gosec // The counts are far below 2³¹.
func readMatches(tx store.Tx, federation model.ID, variant engine.Variant, since model.Instant) (matches []match, ids []model.ID, _ error) {
	places := map[string]int32{}
	place := func(id []byte) int32 {
		i, known := places[string(id)]
		if !known {
			i, ids = int32(len(ids)), append(ids, model.ID(id))
			places[string(ids[i])] = i
		}
		return i
	}
	err := tx.FederationRatings().Matches(federation, variant, since, func(m *store.CountedMatch) {
		matches = append(matches, match{m.PlayedAt, m.Seq, place(m.Source), place(m.Winner), place(m.Loser), int32(m.Length)})
	})
	slices.SortFunc(matches, func(a, b match) int {
		if a.playedAt != b.playedAt {
			return cmp.Compare(a.playedAt, b.playedAt)
		}
		return cmp.Or(cmp.Compare(ids[a.source], ids[b.source]), cmp.Compare(a.seq, b.seq))
	})
	return matches, ids, err
}

// line is a person's rating while it is being worked out.
type line struct {
	model.FederationRating
	trail []byte
	// stored is the fingerprint of what is stored, which takes far less memory.
	stored  uint64
	matches int
}

var seed = maphash.MakeSeed()

// fingerprint is 0 for a rating that is not listed.
func fingerprint(r model.FederationRating) uint64 {
	r.Revision = 0
	return lo.Ternary(r.Listed, maphash.Comparable(seed, r), 0)
}

// Replay rates a federation's matches in a variant again, from a time on or from the start, and gives the ratings that differ
// from those stored. What is stored must be right up to that time.
func Replay(tx store.Tx, f model.Federation, variant engine.Variant, since model.Instant) (changed []model.FederationRating, _ error) {
	matches, ids, err := readMatches(tx, f.ID, variant, since)
	if err != nil {
		return nil, err
	}
	heads, err := tx.People().Heads(f.ID, ids)
	if err != nil {
		return nil, err
	}
	lines, err := rewind(tx, f, variant, since, lo.Values(heads))
	if err != nil {
		return nil, err
	}
	play(f.RatingOptions(), matches, lo.Map(ids, func(id model.ID, _ int) *line { return lines[heads[id]] }))
	for _, l := range lines {
		l.Trail, l.trail = model.Trail(l.trail), nil
		if now := l.Ended(); fingerprint(now) != l.stored {
			changed = append(changed, now)
		}
		l.Trail = ""
	}
	return changed, nil
}

// play passes over a match that has a player who is nobody in the register, or the same person twice.
func play(options rating.Options, matches []match, people []*line) {
	matches = slices.DeleteFunc(matches, func(m match) bool {
		return people[m.winner] == nil || people[m.loser] == nil || people[m.winner] == people[m.loser]
	})
	for _, m := range matches {
		people[m.winner].matches++
		people[m.loser].matches++
	}
	for _, m := range matches {
		winner, loser := people[m.winner], people[m.loser]
		winner.Standing, loser.Standing = options.Rate(winner.Standing, loser.Standing, int(m.length))
		winner.step(m, true)
		loser.step(m, false)
	}
}

func (l *line) step(m match, won bool) {
	l.trail = model.AppendStep(slices.Grow(l.trail, l.matches*model.StepChars), model.Step{At: m.playedAt, Rating: l.Rating, Length: int(m.length), Won: won})
	l.matches--
}

// rewind takes back to a time the ratings of some people, and of all who have been rated since.
func rewind(tx store.Tx, f model.Federation, variant engine.Variant, since model.Instant, people []model.ID) (map[model.ID]*line, error) {
	lines := map[model.ID]*line{}
	begin := func(id model.ID, s rating.Standing, at int64) {
		lines[id] = &line{
			FederationRating: model.FederationRating{PersonID: id, Variant: variant, FederationID: f.ID, Standing: s},
			trail:            model.AppendStep(nil, model.Step{At: at, Rating: s.Rating}), stored: lo.FromPtr(lines[id]).stored,
		}
	}
	resume := func(r model.FederationRating) {
		lines[r.PersonID] = &line{stored: fingerprint(r)}
		if then := r.Before(since); then.Listed && !since.IsZero() {
			l := lines[r.PersonID]
			l.FederationRating, l.trail = then, []byte(then.Trail)
			l.Trail = ""
		} else {
			begin(r.PersonID, f.RatingOptions().Newcomer(), 0)
		}
	}
	if err := tx.FederationRatings().Since(f.ID, variant, since, resume); err != nil {
		return nil, err
	}
	people = lo.Filter(people, func(id model.ID, _ int) bool { return lines[id] == nil })
	others, err := tx.FederationRatings().OfPeople(variant, people)
	for _, id := range people {
		resume(lo.ValueOr(others, id, model.FederationRating{PersonID: id}))
	}
	if err != nil || !since.IsZero() {
		return lines, err
	}
	openings, err := tx.People().Openings(f.ID, variant)
	for id, opening := range openings {
		begin(id, opening.Standing, opening.CreatedAt.UnixMicro())
	}
	return lines, err
}
