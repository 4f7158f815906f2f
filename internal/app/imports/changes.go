package imports

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/similar"
)

// This file pairs the rows that seem new with earlier rows that have gone from the table, and are like them.

func samePlayers(p precedent) aspects {
	slices.Sort(p.players[:])
	return aspects{players: p.players}
}

func samePair(p precedent) aspects { return aspects{players: samePlayers(p).players, day: p.Day} }

func sameWinner(p precedent) aspects {
	return aspects{players: model.Opponents{p.players[0]}, day: p.Day, length: p.Length}
}

func sameLoser(p precedent) aspects {
	return aspects{players: model.Opponents{1: p.players[1]}, day: p.Day, length: p.Length}
}

func winnerAndDay(p precedent) aspects { p.Length = 0; return sameWinner(p) }

func loserAndDay(p precedent) aspects { p.Length = 0; return sameLoser(p) }

func sameButDay(p precedent) aspects { return aspects{players: p.players, length: p.Length} }

// sameButNames has all that a row says, with its players in place of their names.
func sameButNames(p precedent) aspects {
	return aspects{players: p.players, day: p.Day, length: p.Length, score: p.LoserScore, walkover: p.Walkover, unrated: p.Unrated}
}

// sameButDateOrder takes 03/04/26 for one day, in whichever order it was read.
func sameButDateOrder(p precedent) aspects {
	parts := []int32{p.Day / 10_000 % 100, p.Day / 100 % 100, p.Day % 100}
	slices.Sort(parts)
	return aspects{players: p.players, length: p.Length, day: parts[0]*10_000 + parts[1]*100 + parts[2]}
}

const tooManyForChance = 20

// pairInOrder pairs the first rows that are left, if they repeat whole earlier imports match for match, on other days, and are
// too many for chance.
func (r *recognition) pairInOrder() (pairs []pairing) {
	for start, end := 0, 0; start < len(r.precedents); start = end {
		for end < len(r.precedents) && r.precedents[end].of == r.precedents[start].of {
			end++
		}
		earlier, rows := r.precedents[start:end], r.left[len(pairs):min(len(r.left), len(pairs)+end-start)]
		if slices.EqualFunc(earlier, rows, func(p precedent, row int) bool { return !p.taken && sameButDay(p) == sameButDay(r.asPrecedent(row)) }) {
			pairs = append(pairs, lo.Map(rows, func(row, i int) pairing { return pairing{row, &earlier[i]} })...)
		}
	}
	if len(pairs) < tooManyForChance {
		return nil
	}
	for _, p := range pairs {
		p.taken = true
	}
	r.left = r.left[len(pairs):]
	return pairs
}

// findRedated looks among the rows whose day or year comes from an option. If they repeat half of an earlier import or more,
// this may be that table again, grown, or another evening with the same pairings. Unless their order shows which, only the
// director can tell.
func (r *recognition) findRedated() {
	undated, dated := lo.FilterReject(r.left, func(row int, _ int) bool { return r.Matches[row].Undated })
	if len(undated) == 0 || r.KnownLines == "none" {
		return
	}
	r.left = undated
	r.know(r.pairInOrder())
	inTable := lo.CountValuesBy(r.left, func(row int) aspects { return sameButDay(r.asPrecedent(row)) })
	repeated := map[*earlier]int{}
	var of *earlier
	var inImport map[aspects]int
	for _, p := range r.precedents { // which come import by import
		if p.of != of {
			of, inImport = p.of, map[aspects]int{}
		}
		if key := sameButDay(p); !p.taken && inImport[key] < inTable[key] {
			inImport[key]++
			repeated[of]++
		}
	}
	r.doubtful = r.pair(sameButDay, func(p *precedent) bool { return 2*(p.of.known+repeated[p.of]) >= p.of.rows })
	// The other rows of those imports move by as much, so that changes to them are found.
	shifts := map[*earlier]int32{}
	for _, p := range r.doubtful {
		p.of.known++
		shifts[p.of] = r.asPrecedent(p.row).Day - p.Day
	}
	for i := range r.precedents {
		r.precedents[i].Day += shifts[r.precedents[i].of]
	}
	r.left = append(r.left, dated...)
	slices.Sort(r.left)
}

// findChanges pairs rows with earlier ones that have gone, the most alike first. Another table may well have a match of the
// same players, so a pair is kept only if this table seems to continue the earlier row's import.
func (r *recognition) findChanges() {
	if !r.Matches[0].Undated {
		r.changed = append(r.changed, r.pairInOrder()...)
	}
	first, last := dayOf(r.Matches[0].PlayedAt, r.zone), dayOf(r.Matches[len(r.Matches)-1].PlayedAt, r.zone)
	within := func(p *precedent) bool { return p.Day >= first && p.Day <= last }
	missing, paired := map[*earlier]int{}, map[*earlier]int{}
	for i := range r.precedents {
		if p := &r.precedents[i]; !p.taken && within(p) {
			missing[p.of]++
		}
	}
	eligible := func(p *precedent) bool { return p.of.known > 0 || p.of.rows <= len(r.Matches) }
	pairs := slices.Concat(r.pair(samePair, eligible), r.pair(sameButDateOrder, eligible), r.pairRenamed(eligible))
	onTheirDays := len(pairs)
	if len(r.known)+len(r.doubtful) > 0 || len(pairs) > 1 {
		for _, way := range []func(precedent) aspects{sameWinner, sameLoser, sameButDay, winnerAndDay, loserAndDay, samePlayers} {
			pairs = append(pairs, r.pair(way, eligible)...)
		}
	} else if !r.Matches[0].Undated { // One evening's table may have had its date mended, or been given a column of dates.
		pairs = append(pairs, r.pair(sameButDay, func(p *precedent) bool { return eligible(p) && p.of.oneEvening() && 2*p.of.rows >= len(r.Matches) })...)
	}
	alike := lo.CountValuesBy(slices.Concat(r.changed, pairs[:onTheirDays]), func(p pairing) *earlier { return p.of })
	for _, p := range slices.Concat(r.changed, pairs) {
		paired[p.of]++
	}
	for i, p := range pairs {
		e := p.of
		whole := e.known+paired[e] == e.rows
		most := 2*(e.known+alike[e]) > e.rows && (i < onTheirDays || within(p.precedent))
		mostOfThoseDays := within(p.precedent) && e.known > 0 && e.known >= missing[e]-paired[e]
		// A match that was played after the earlier import cannot have been in it.
		playedSince := i >= onTheirDays && r.asPrecedent(p.row).Day != p.Day && r.Matches[p.row].PlayedAt.After(e.CreatedAt.Add(24*time.Hour))
		// A table that keeps only the end of the earlier one goes on with new matches of the same people.
		goesOn := i >= onTheirDays && e.known > 0 && 2*(e.known+alike[e]) < e.rows && r.asPrecedent(p.row).Day > e.lastDay
		if (whole || most || mostOfThoseDays) && !playedSince && !goesOn {
			r.changed = append(r.changed, p)
		} else {
			r.left = append(r.left, p.row)
		}
	}
	slices.Sort(r.left)
}

// pairRenamed pairs rows that differ only in having names that are new to the club's tables, for names that have left this one.
// Where no other row ties the table to that import, the names must be alike, or all its days have as many matches as before:
// these may be another group's matches.
func (r *recognition) pairRenamed(eligible func(*precedent) bool) (pairs []pairing) {
	inTable, inBoth := r.who.inTable(), map[model.ID]bool{}
	for _, p := range r.precedents {
		for _, player := range p.players {
			inBoth[player] = inTable[player]
		}
	}
	// A player who is only on one side is blanked. Initials keep the renamed apart, where they have stayed the same.
	initials := r.who.initials()
	for _, blank := range []map[model.ID]model.ID{initials, nil} {
		pairs = append(pairs, r.pair(func(p precedent) aspects {
			for side, player := range p.players {
				p.players[side] = lo.Ternary(inBoth[player], player, blank[player])
			}
			return aspects{players: p.players, day: p.Day, length: p.Length}
		}, eligible)...)
	}
	tied, paired := map[*earlier]bool{}, lo.CountValuesBy(pairs, func(p pairing) *earlier { return p.of })
	for _, p := range pairs {
		alike := lo.Count([]bool{r.who.resemble(r.Matches[p.row].Winner, p.players[0]), r.who.resemble(r.Matches[p.row].Loser, p.players[1])}, true)
		sameCalendar := paired[p.of] == p.of.rows && len(p.of.days) > 2 && p.of.rows > len(p.of.days)
		tied[p.of] = tied[p.of] || p.of.known > 0 || alike == 2 || sameCalendar && (alike == 1 || p.of.rows >= tooManyForChance)
	}
	pairs = slices.DeleteFunc(pairs, func(p pairing) bool {
		if !tied[p.of] {
			r.left, p.taken = append(r.left, p.row), false
		}
		return !tied[p.of]
	})
	slices.Sort(r.left)
	return pairs
}

// renaming is a stored player whose rows now have a name that the club does not know.
type renaming struct {
	player model.Player
	person int
}

// findRenamings lists the players who have left the table, and whose changed rows all have the same new name instead.
// One row with an unlike name is no renaming: somebody else may have played that match.
func (b *results) findRenamings(changed []pairing) (all []renaming) {
	inTable, successors := b.who.inTable(), map[model.ID][]int{}
	for _, p := range changed {
		people := [2]int{b.Matches[p.row].Winner, b.Matches[p.row].Loser}
		if b.who.players[people[0]].ID == p.players[1] || b.who.players[people[1]].ID == p.players[0] {
			continue // the result is reversed too
		}
		for side, player := range p.players {
			if player != "" && !inTable[player] {
				successors[player] = append(successors[player], people[side])
			}
		}
	}
	taken := map[int]bool{}
	for _, id := range slices.Sorted(maps.Keys(successors)) {
		people := successors[id]
		person := people[0]
		if next := b.who.players[person]; next.ID != "" && isNew(next) && !taken[person] && len(lo.Uniq(people)) == 1 && (len(people) > 1 || b.who.resemble(person, id)) {
			all, taken[person] = append(all, renaming{b.who.stored[id], person}), true
		}
	}
	return all
}

// inTable marks the players whom the table names.
func (r *identities) inTable() map[model.ID]bool {
	present := map[model.ID]bool{}
	for i, p := range r.players {
		present[p.ID], present[r.named[i]] = true, true
	}
	return present
}

// initials has the first letter of each player's name, in the place of an id.
func (r *identities) initials() map[model.ID]model.ID {
	initials := map[model.ID]model.ID{}
	for _, p := range slices.Concat(r.players, lo.Values(r.stored)) {
		initials[p.ID] = model.ID(lo.Substring(p.Name, 0, 1))
	}
	return initials
}

// resemble reports whether a person of the table is a stored player, or has a name like theirs.
func (r *identities) resemble(person int, player model.ID) bool {
	now, was := r.people[person].Name, r.stored[player].Name
	return r.players[person].ID == player || similar.Of(now).Like(similar.Of(was)) || was != "" && strings.HasPrefix(now, was+" ")
}

// findDoubts looks for rows whose results have no fingerprint, and have since been renamed, corrected or deleted here.
func (r *recognition) findDoubts(tx *txn.Tx, imports map[model.ID]*earlier) error {
	d := recognition{results: r.results, left: r.left, precedents: r.unexplained}
	ways := []func(precedent) aspects{samePair, sameWinner, sameLoser, func(p precedent) aspects { return aspects{day: p.Day, length: p.Length} }}
	for _, way := range ways {
		r.doubtful = append(r.doubtful, d.pair(way, func(*precedent) bool { return true })...)
	}
	r.doubtful = append(r.doubtful, d.pair(sameButDay, func(p *precedent) bool { return p.of.known > 0 })...)
	r.left = d.left
	for _, e := range imports {
		if !e.unrecorded() || e.known == 0 {
			continue
		}
		present, err := tx.Imports().CountResults(e.ID)
		if err != nil {
			return err
		}
		r.left = slices.DeleteFunc(r.left, func(row int) bool {
			mayBeDeleted := max(present, e.rows) < e.RowCount && r.Matches[row].PlayedAt.Before(e.CreatedAt.Add(24*time.Hour))
			if mayBeDeleted {
				r.doubtful = append(r.doubtful, pairing{row, &precedent{SourceRow: model.SourceRow{ResultID: model.NewID()}, of: e}})
			}
			return mayBeDeleted
		})
	}
	return nil
}
