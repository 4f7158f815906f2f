package imports

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

// results is a table of matches.
type results struct {
	spreadsheet.Results
	Upload
	club access.Club
	zone *time.Location
	who  *identities

	// These are set by check. Fresh are the rows to store, by their places in the table.
	fresh []int
	// adopted and declared rows only need fingerprints: we found the first to be stored, and the director says that the others are.
	adopted, declared []pairing
	// corrected are the results of the changed rows, as they are to be.
	corrected []correction
	renamed   []renaming
}

// correction is a changed row with its result.
type correction struct {
	pairing
	was, now model.Result
}

// Change is a row that says something else than it did in an earlier table.
type Change struct {
	// Was is the stored result or, if that has been deleted, the earlier row.
	Was, Now Row
	MatchID  model.ID
}

// maxChanges bounds those that one import accepts, since they are stored in one transaction.
const maxChanges = 2000

func (b *results) pool() model.Pool { return model.Pool{ClubID: b.club.ID, Variant: b.Variant} }

func (b *results) layout() spreadsheet.Layout { return b.Layout }

func (b *results) check(tx *txn.Tx, r *Report) (_ *identities, _ *spreadsheet.BadRows, err error) {
	if b.who, err = findPlayers(tx, b.club.Club, b.People); err != nil {
		return nil, nil, err
	}
	seen, err := b.recognise(tx)
	if err != nil {
		return nil, nil, err
	}
	b.fresh, b.adopted = seen.left, seen.adopted
	r.Overlap = b.linesOf(seen.known)
	if b.KeepOverlap {
		b.fresh, b.adopted = slices.Concat(seen.left, seen.known, rowsOf(seen.changed), rowsOf(seen.doubtful)), nil
	} else if err := b.settle(tx, r, seen); err != nil {
		return nil, nil, err
	}
	slices.Sort(b.fresh)
	b.fresh = slices.DeleteFunc(b.fresh, func(row int) bool { return !b.usable(row) })
	b.report(r)
	return b.who, &b.Bad, nil
}

func rowsOf(pairs []pairing) []int { return lo.Map(pairs, func(p pairing, _ int) int { return p.row }) }

func (b *results) linesOf(rows []int) []int {
	lines := lo.Map(rows, func(row int, _ int) int { return b.Matches[row].Line })
	slices.Sort(lines)
	return lines
}

// usable reports whether a row has two players, who are then marked as used. If not, it is a bad row.
func (b *results) usable(row int) bool {
	m := b.Matches[row]
	problem := cmp.Or(b.who.check(m.Winner), b.who.check(m.Loser))
	if players := b.asPrecedent(row).players; problem == nil && players[0] == players[1] {
		problem = fault.Invalid("", "error.same_player")
	}
	if problem != nil {
		b.Bad.Add(m.Line, problem)
		return false
	}
	b.who.used[m.Winner], b.who.used[m.Loser] = true, true
	return true
}

func (b *results) row(row int) Row {
	m := b.Matches[row]
	return Row{
		Line: m.Line, Names: []string{b.who.players[m.Winner].Name, b.who.players[m.Loser].Name}, PlayedAt: m.PlayedAt.In(b.zone),
		Length: m.Length, LoserScore: m.LoserScore, Walkover: m.Walkover, Unrated: m.Unrated,
	}
}

func (b *results) rowOf(r model.Result) Row {
	return Row{
		Names: []string{b.who.stored[r.WinnerID].Name, b.who.stored[r.LoserID].Name}, PlayedAt: r.PlayedAt.In(b.zone),
		Length: r.Length, LoserScore: *cmp.Or(r.LoserScore, new(-1)), Walkover: r.Walkover, Unrated: !r.Rateable,
	}
}

// earlierRow is what a fingerprint says, with the players' stored names.
func (b *results) earlierRow(p *precedent) Row {
	return Row{
		Names:    []string{b.who.stored[p.players[0]].Name, b.who.stored[p.players[1]].Name},
		PlayedAt: time.Date(int(p.Day/10_000), time.Month(p.Day/100%100), int(p.Day%100), 12, 0, 0, 0, b.zone),
		Length:   int(p.Length), LoserScore: int(p.LoserScore), Walkover: p.Walkover, Unrated: p.Unrated,
	}
}

func (r Row) same(other Row) bool { return reflect.DeepEqual(r, other) }

func (b *results) report(r *Report) {
	if r.Layout, r.RowCount = b.Layout, len(b.fresh); len(b.fresh) > 0 {
		r.First, r.Last = b.Matches[b.fresh[0]].PlayedAt, b.Matches[b.fresh[len(b.fresh)-1]].PlayedAt
	}
	r.Sample = lo.Map(b.fresh[:min(len(b.fresh), sampleRows)], func(n int, _ int) Row { return b.row(n) })
}

// resultOf makes a row's result. It also lists the merges that led from the row's names to the result's players.
func (b *results) resultOf(row int, by model.ID) (model.Result, []model.ID) {
	m := b.Matches[row]
	players, merges := b.who.opponents(model.Opponents{b.who.named[m.Winner], b.who.named[m.Loser]})
	r := model.Result{
		ID: model.NewID(), ImportID: by, WinnerID: players[0], LoserID: players[1], Length: m.Length,
		Score: model.Score{Walkover: m.Walkover}, Rateable: !m.Unrated, PlayedAt: model.At(m.PlayedAt),
	}
	if m.LoserScore >= 0 {
		r.LoserScore = new(m.LoserScore)
	}
	return r, merges
}

func (b *results) fingerprint(row int, result model.ID) model.SourceRow {
	p := b.asPrecedent(row).SourceRow
	p.ResultID = result
	return p
}

// fingerprints groups those of some rows by the import that stored their results. Results entered by hand go under own.
func (b *results) fingerprints(pairs []pairing, own model.ID) map[model.ID][]model.SourceRow {
	byImport := map[model.ID][]model.SourceRow{}
	for _, p := range pairs {
		under := own
		if p.of != nil {
			under = p.of.ID
		}
		byImport[under] = append(byImport[under], b.fingerprint(p.row, p.ResultID))
	}
	return byImport
}

func (b *results) store(held context.Context, env txn.Env, r *Report, accept func(*txn.Tx) error) error {
	if err := onSnapshot(held, env, accept); err != nil {
		return err
	}
	// Undoing a merge gives back the results that came under the old name since.
	moved := map[model.ID][]model.ID{}
	rows := pools.ResultsImport{
		Import: r.Import, NewPlayers: b.who.newcomers(r.Import), Players: b.who.playerIDs(),
		At: func(i int) (model.Result, model.SourceRow) {
			result, merges := b.resultOf(b.fresh[i], r.ID)
			for _, merge := range merges {
				moved[merge] = append(moved[merge], result.ID)
			}
			return result, b.fingerprint(b.fresh[i], result.ID)
		},
		First: r.First, Adopted: b.fingerprints(b.adopted, r.ID),
		Corrections: lo.Map(b.corrected, func(c correction, _ int) [2]model.Result { return [2]model.Result{c.was, c.now} }),
		Progress:    func(done int) { b.Progress(Progress{done, len(b.fresh)}) },
	}
	if err := rows.Store(held, env); err != nil {
		return err
	}
	for _, c := range b.corrected {
		_, merges := b.resultOf(c.row, "")
		for _, merge := range merges {
			moved[merge] = append(moved[merge], c.now.ID)
		}
	}
	settled := b.fingerprints(append(lo.Map(b.corrected, func(c correction, _ int) pairing { return c.pairing }), b.declared...), r.ID)
	return txn.Do(held, env, func(tx *txn.Tx) error {
		if err := lockClub(tx, b.club); err != nil {
			return err
		}
		if err := rows.Publish(tx); err != nil {
			return err
		}
		for under, prints := range settled {
			if err := tx.Sources().AddRows(under, prints); err != nil {
				return err
			}
		}
		for merge, results := range moved {
			if err := tx.Merges().AddMoved(merge, results); err != nil {
				return err
			}
		}
		if err := b.rename(tx); err != nil {
			return err
		}
		return r.record(tx, b.who)
	})
}
