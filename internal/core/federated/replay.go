package federated

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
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
	stored, lines, err := rewind(tx, f, variant, since, lo.Values(heads))
	if err != nil {
		return nil, err
	}
	options := f.RatingOptions()
	people := lo.Map(ids, func(id model.ID, _ int) *line { return lines[heads[id]] })
	for _, m := range matches {
		winner, loser := people[m.winner], people[m.loser]
		if winner == nil || loser == nil || winner == loser {
			continue
		}
		winner.Standing, loser.Standing = options.Rate(winner.Standing, loser.Standing, int(m.length))
		winner.trail = model.AppendStep(winner.trail, model.Step{At: m.playedAt, Rating: winner.Rating, Length: int(m.length), Won: true})
		loser.trail = model.AppendStep(loser.trail, model.Step{At: m.playedAt, Rating: loser.Rating, Length: int(m.length)})
	}
	for id, l := range lines {
		l.Trail, l.trail = model.Trail(l.trail), nil
		now, was := l.Ended(), stored[id]
		if now.Revision = was.Revision; now != was && (now.Listed || was.Listed) {
			changed = append(changed, now)
		}
		delete(stored, id)
	}
	return changed, nil
}

// rewind takes back to a time the ratings of some people, and of all who have been rated since. It also gives them as they are stored.
func rewind(tx store.Tx, f model.Federation, variant engine.Variant, since model.Instant, people []model.ID) (stored map[model.ID]model.FederationRating, lines map[model.ID]*line, err error) {
	if stored, err = tx.FederationRatings().Since(f.ID, variant, since); err != nil {
		return nil, nil, err
	}
	var openings map[model.ID]model.PersonOpening
	if since.IsZero() {
		openings, err = tx.People().Openings(f.ID, variant)
	} else {
		var others map[model.ID]model.FederationRating
		others, err = tx.FederationRatings().OfPeople(variant, lo.Reject(people, func(id model.ID, _ int) bool { return stored[id].Listed }))
		stored = lo.Assign(stored, others)
	}
	lines = map[model.ID]*line{}
	for _, id := range slices.Concat(people, lo.Keys(stored), lo.Keys(openings)) {
		if lines[id] != nil {
			continue
		}
		l := &line{FederationRating: model.FederationRating{PersonID: id, Variant: variant, FederationID: f.ID}}
		switch opening, opened := openings[id]; {
		case opened:
			l.Standing, l.trail = opening.Standing, model.AppendStep(nil, model.Step{At: opening.CreatedAt.UnixMicro(), Rating: opening.Rating})
		case !since.IsZero() && stored[id].Before(since).Listed:
			l.FederationRating = stored[id].Before(since)
			l.trail = []byte(l.Trail)
		default:
			l.Standing = f.RatingOptions().Newcomer()
			l.trail = model.AppendStep(nil, model.Step{Rating: l.Rating})
		}
		lines[id] = l
	}
	return stored, lines, err
}
