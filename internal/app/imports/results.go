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
	club       access.Club
	zone       *time.Location
	clubRoster *clubRoster

	// These are set by check. Fresh are the rows to store, by their places in the table.
	fresh []int
	// adopted are the rows that are found to be stored, and declared those that the director says are.
	adopted, declared []pairing
	// corrected are the results of the changed rows, as they are to be.
	corrected []correction
}

// correction is a changed row with its result.
type correction struct {
	pairing
	was, now model.Result
}

// Change is a row that says something else than it did in an earlier table.
type Change struct {
	// Was is the stored result.
	Was, Now Row
	MatchID  model.ID
}

// maxChanges bounds those that one import accepts, since they are stored in one transaction.
const maxChanges = 2000

func (b *results) pool() model.Pool { return model.Pool{ClubID: b.club.ID, Variant: b.Variant} }

func (b *results) layout() spreadsheet.Layout { return b.Layout }

func (b *results) check(tx *txn.Tx, r *Report) (_ *clubRoster, _ *spreadsheet.BadRows, err error) {
	if b.clubRoster, err = findPlayers(tx, b.club.Club, b.People); err != nil {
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
	return b.clubRoster, &b.Bad, nil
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
	problem := cmp.Or(b.clubRoster.check(m.Winner), b.clubRoster.check(m.Loser))
	if players := b.asPrecedent(row).players; problem == nil && players[0] == players[1] {
		problem = fault.Invalid("", "error.same_player")
	}
	if problem != nil {
		b.Bad.Add(m.Line, problem)
		return false
	}
	b.clubRoster.used[m.Winner], b.clubRoster.used[m.Loser] = true, true
	return true
}

// settle does with the doubtful and the changed rows as the director has said.
func (b *results) settle(tx *txn.Tx, r *Report, seen *recognition) error {
	r.Doubtful = b.linesOf(rowsOf(seen.doubtful))
	if len(r.Doubtful) > 0 && b.KnownLines == "" && !b.Preview {
		return fault.Invalid("known_lines", "error.import_doubtful", "Number", len(r.Doubtful), "Lines", spreadsheet.Runs(r.Doubtful, 20))
	}
	known, err := spreadsheet.ParseRuns("known_lines", cmp.Or(b.KnownLines, "all"))
	if err != nil {
		return err
	}
	for _, p := range seen.doubtful {
		if known(b.Matches[p.row].Line) {
			b.declare(p)
			r.Overlap = append(r.Overlap, b.Matches[p.row].Line)
		} else {
			b.fresh = append(b.fresh, p.row)
		}
	}
	slices.Sort(r.Overlap)
	return b.settleChanges(tx, r, seen.changed)
}

// declare takes a row for a stored result. A name that the club does not know is then that of the result's player.
func (b *results) declare(p pairing) {
	b.declared = append(b.declared, p)
	m := b.Matches[p.row]
	for side, person := range [2]int{m.Winner, m.Loser} {
		if own := b.clubRoster.players[person]; isNew(own) && p.players[side] != "" && !slices.Contains(b.clubRoster.named, p.players[side]) {
			b.clubRoster.identify(person, p.players[side])
		}
	}
}

func (b *results) settleChanges(tx *txn.Tx, r *Report, changed []pairing) error {
	stored, err := tx.Results().ByIDs(lo.Map(changed, func(p pairing, _ int) model.ID { return p.ResultID }))
	if err != nil {
		return err
	}
	slices.SortFunc(changed, func(a, b pairing) int { return a.row - b.row })
	for _, p := range changed {
		was, exists := stored[p.ResultID]
		now := b.correct(was, p.row)
		switch {
		case !exists || b.ChangesAreNew:
			b.fresh = append(b.fresh, p.row)
		case was.ImportID == "" || b.rowOf(was).same(b.rowOf(now)): // A result that was entered here is corrected here.
			r.Overlap = append(r.Overlap, b.Matches[p.row].Line)
		default:
			r.Changes = append(r.Changes, Change{Was: b.rowOf(was), Now: b.row(p.row), MatchID: was.ID})
			if b.AcceptChanges && b.usable(p.row) {
				b.corrected = append(b.corrected, correction{p, was, now})
			}
		}
	}
	if slices.Sort(r.Overlap); len(b.corrected) > maxChanges {
		return fault.Invalid("accept_changes", "error.import_too_many_changes", "Max", maxChanges)
	}
	r.Accepted, r.Declared = len(b.corrected), len(b.declared)
	return nil
}

// correct is a stored result as a row now has it. It keeps its place among the matches of its day.
func (b *results) correct(was model.Result, row int) model.Result {
	now, _ := b.resultOf(row, was.ImportID)
	now.ID, now.ClubID, now.Variant, now.Seq, now.Rated = was.ID, was.ClubID, was.Variant, was.Seq, now.Rateable && !now.Walkover
	return now
}

func (b *results) row(row int) Row {
	m := b.Matches[row]
	return Row{
		Line: m.Line, Names: []string{b.clubRoster.players[m.Winner].Name, b.clubRoster.players[m.Loser].Name}, PlayedAt: m.PlayedAt.In(b.zone),
		Length: m.Length, LoserScore: m.LoserScore, Walkover: m.Walkover, Unrated: m.Unrated,
	}
}

func (b *results) rowOf(r model.Result) Row {
	return Row{
		Names: []string{b.clubRoster.stored[r.WinnerID].Name, b.clubRoster.stored[r.LoserID].Name}, PlayedAt: r.PlayedAt.In(b.zone),
		Length: r.Length, LoserScore: *cmp.Or(r.LoserScore, new(-1)), Walkover: r.Walkover, Unrated: !r.Rateable,
	}
}

func (r Row) same(other Row) bool { return reflect.DeepEqual(r, other) }

func (b *results) report(r *Report) {
	if r.Layout, r.RowCount = b.Layout, len(b.fresh); len(b.fresh) > 0 {
		r.First, r.Last = b.Matches[b.fresh[0]].PlayedAt, b.Matches[b.fresh[len(b.fresh)-1]].PlayedAt
	}
	r.Sample = lo.Map(b.fresh[:min(len(b.fresh), sampleRows)], func(n int, _ int) Row { return b.row(n) })
}

// resultOf also gives the merges that would have moved the result, had it been stored before them.
func (b *results) resultOf(row int, by model.ID) (model.Result, []model.ID) {
	m := b.Matches[row]
	players, merges := b.clubRoster.opponents(model.Opponents{b.clubRoster.named[m.Winner], b.clubRoster.named[m.Loser]})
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

// fingerprints go under the import of each pair's precedent or, for a result that was entered by hand, under this one.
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
		Import: r.Import, NewPlayers: b.clubRoster.newcomers(r.Import), Players: b.clubRoster.playerIDs(),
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
		return r.record(tx, b.clubRoster)
	})
}
