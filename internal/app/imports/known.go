package imports

import (
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// This file finds the rows of a table that the club has already.

// precedent is something that a row may repeat: the fingerprint of an earlier table's row, or a stored result.
type precedent struct {
	model.SourceRow
	// players are the winner and the loser, as they are now.
	players model.Opponents
	// of is nil for a result that was entered by hand.
	of *earlier
	// recorded is set if the result has a fingerprint, and taken once a row has been paired with it.
	recorded, taken bool
}

// earlier is an earlier import into the pool.
type earlier struct {
	model.Import
	// rows counts its precedents, and known those that the table has unchanged.
	rows, known int
	// days has those of its fingerprints.
	days    map[int32]bool
	lastDay int32
}

func (e *earlier) oneEvening() bool { return len(e.days) == 1 && e.rows > 1 }

// unrecorded reports whether the import was made before rows left fingerprints.
func (e *earlier) unrecorded() bool { return e != nil && e.Digest != string(e.ID) }

// pairing is a row, by its place in the table, with its precedent.
type pairing struct {
	row int
	*precedent
}

// recognition sorts the rows of a table into known, changed, doubtful and new.
type recognition struct {
	*results
	precedents []precedent
	// left are the rows that have no precedent so far.
	left []int
	// known are the rows that are stored. Adopted are those among them whose results have no fingerprint yet.
	known   []int
	adopted []pairing
	// changed rows differ from what an earlier table said. Doubtful ones may be stored already, and the director is asked.
	changed, doubtful []pairing
	// unexplained are imported results with no fingerprint that no row has matched.
	unexplained []precedent
}

// aspects are the parts of a match that two must share to be paired. Those that do not matter are zero.
type aspects struct {
	winner, loser     model.NameHash
	players           model.Opponents
	day               int32
	length, score     int8
	walkover, unrated bool
}

func dayOf(at time.Time, zone *time.Location) int32 {
	year, month, day := at.In(zone).Date()
	return int32(year*10_000 + int(month)*100 + day) //nolint:gosec // a year has four digits
}

// asPrecedent puts a row in the form in which it is compared and remembered.
func (b *results) asPrecedent(row int) precedent {
	m := b.Matches[row]
	players, _ := b.who.opponents(model.Opponents{b.who.named[m.Winner], b.who.named[m.Loser]})
	return precedent{players: players, SourceRow: model.SourceRow{
		Winner: b.who.hashes[m.Winner], Loser: b.who.hashes[m.Loser], Day: dayOf(m.PlayedAt, b.zone),
		Length: int8(m.Length), LoserScore: int8(m.LoserScore), Walkover: m.Walkover, Unrated: m.Unrated, //nolint:gosec // both are under 100
	}}
}

// pair gives each row that is left the first free precedent that is eligible and has the same aspects.
func (r *recognition) pair(by func(precedent) aspects, eligible func(*precedent) bool) (pairs []pairing) {
	if len(r.left) == 0 {
		return nil
	}
	// Precedents with the same aspects are chained, each by its place plus one.
	first, next := map[aspects]int{}, make([]int, len(r.precedents))
	for i := len(r.precedents) - 1; i >= 0; i-- {
		if p := &r.precedents[i]; !p.taken && eligible(p) {
			key := by(*p)
			first[key], next[i] = i+1, first[key]
		}
	}
	r.left = slices.DeleteFunc(r.left, func(row int) bool {
		if len(first) == 0 {
			return false
		}
		key := by(r.asPrecedent(row))
		place := first[key]
		if place > 0 {
			first[key], r.precedents[place-1].taken = next[place-1], true
			pairs = append(pairs, pairing{row, &r.precedents[place-1]})
		}
		return place > 0
	})
	return pairs
}

func (r *recognition) know(pairs []pairing) {
	for _, p := range pairs {
		if r.known = append(r.known, p.row); p.of != nil {
			p.of.known++
		}
		if !p.recorded {
			r.adopted = append(r.adopted, p)
		}
	}
}

// recognise goes by fingerprints, then by stored results, and last looks for rows that have been changed.
func (b *results) recognise(tx *txn.Tx) (*recognition, error) {
	r := &recognition{results: b, left: make([]int, len(b.Matches))}
	for row := range r.left {
		r.left[row] = row
	}
	imports, err := r.readFingerprints(tx)
	if err != nil {
		return nil, err
	}
	recorded := func(p *precedent) bool { return p.recorded }
	r.know(r.pair(func(p precedent) aspects {
		return aspects{winner: p.Winner, loser: p.Loser, day: p.Day, length: p.Length, score: p.LoserScore, walkover: p.Walkover, unrated: p.Unrated}
	}, recorded))
	for _, p := range r.pair(func(p precedent) aspects {
		return aspects{players: p.players, day: p.Day, length: p.Length, walkover: p.Walkover, unrated: p.Unrated}
	}, recorded) {
		if score := r.Matches[p.row].LoserScore; score >= 0 && p.LoserScore >= 0 && score != int(p.LoserScore) {
			r.changed = append(r.changed, p)
		} else {
			r.know([]pairing{p})
		}
	}
	if len(r.left) == 0 {
		return r, nil
	}
	if err := r.pairWithResults(tx, imports); err != nil {
		return nil, err
	}
	r.findRedated()
	r.findChanges()
	return r, r.findDoubts(tx, imports)
}

func (r *recognition) readFingerprints(tx *txn.Tx) (map[model.ID]*earlier, error) {
	all, err := tx.Imports().OfClub(r.club.ID, model.Page{})
	if err != nil {
		return nil, err
	}
	imports := map[model.ID]*earlier{}
	for _, i := range slices.Backward(lo.Filter(all, func(i model.Import, _ int) bool { return i.Kind == model.ResultsImport && i.Pool() == r.pool() })) {
		e, places := &earlier{Import: i, days: map[int32]bool{}}, make(map[model.ID]int, i.RowCount)
		imports[i.ID], r.precedents = e, slices.Grow(r.precedents, i.RowCount)
		err := tx.Sources().Rows(i.ID, func(row model.SourceRow) {
			p := precedent{SourceRow: row, of: e, recorded: true}
			p.players, _ = r.who.opponents(model.Opponents{r.who.meant[row.Winner], r.who.meant[row.Loser]})
			if place, replaces := places[row.ResultID]; replaces {
				r.precedents[place] = p
				return
			}
			places[row.ResultID], r.precedents = len(r.precedents), append(r.precedents, p)
			e.rows, e.days[row.Day], e.lastDay = e.rows+1, true, max(e.lastDay, row.Day)
		})
		if err != nil {
			return nil, err
		}
	}
	return imports, nil
}

// pairWithResults finds the rows that have the day, the players and the length of a stored result.
func (r *recognition) pairWithResults(tx *txn.Tx, imports map[model.ID]*earlier) error {
	from, to := r.Matches[r.left[0]].PlayedAt, r.Matches[r.left[len(r.left)-1]].PlayedAt
	if slices.ContainsFunc(slices.Collect(maps.Values(imports)), (*earlier).unrecorded) {
		from, to = r.Matches[0].PlayedAt, r.Matches[len(r.Matches)-1].PlayedAt
	}
	stored, err := tx.Results().Meetings(r.pool(), model.At(from.AddDate(0, 0, -2)), model.At(to.AddDate(0, 0, 2)))
	if err != nil || len(stored) == 0 {
		return err
	}
	fingerprints := make(map[model.ID]*precedent, len(r.precedents))
	for i := range r.precedents {
		fingerprints[r.precedents[i].ResultID] = &r.precedents[i]
	}
	byResults := recognition{results: r.results, left: r.left}
	for _, m := range stored {
		if own := fingerprints[m.ID]; own == nil || !own.taken {
			row := model.SourceRow{ResultID: m.ID, Day: dayOf(m.PlayedAt.Time, r.zone), Length: m.Length, Walkover: m.Walkover, Unrated: !m.Rateable}
			byResults.precedents = append(byResults.precedents, precedent{row, model.Opponents{m.WinnerID, m.LoserID}, imports[m.ImportID], own != nil, false})
		}
	}
	// A result that has a fingerprint is the row only if it has been corrected to say all that the row says.
	pairs := byResults.pair(func(p precedent) aspects {
		return aspects{players: p.players, day: p.Day, length: p.Length, walkover: p.Walkover, unrated: p.Unrated}
	}, func(*precedent) bool { return true })
	pairs = append(pairs, byResults.pair(func(p precedent) aspects {
		return aspects{players: p.players, day: p.Day, length: p.Length}
	}, func(p *precedent) bool { return !p.recorded })...)
	for _, p := range pairs {
		if own := fingerprints[p.ResultID]; own != nil {
			own.taken = true
		}
	}
	r.know(pairs)
	r.left = byResults.left
	for _, p := range byResults.precedents {
		if !p.recorded && p.of != nil {
			if p.of.rows++; !p.taken {
				r.unexplained = append(r.unexplained, p)
			}
		}
	}
	return nil
}
