package imports

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/wallclock"
)

// results is a table of matches.
type results struct {
	spreadsheet.Results
	Upload
	club   step.Access
	digest string
	roster *roster
}

// digest is the same however the table was saved.
func digest(table spreadsheet.Results) string {
	hash := sha256.New()
	for _, m := range table.Matches {
		fmt.Fprintln(hash, m.PlayedAt.Unix(), table.People[m.Winner].Key, table.People[m.Loser].Key, m.Length)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func (b *results) pool() store.Pool { return store.Pool{ClubID: b.club.ID, Variant: b.Variant} }

func (b *results) check(tx *step.Tx, r *Report) (_ *roster, _ *spreadsheet.BadRows, err error) {
	_, err = tx.Imports().ByDigest(b.pool(), b.digest)
	if found, err := step.Found(err); found || err != nil {
		return nil, nil, cmp.Or[error](err, fault.Conflict("error.imported_before"))
	}
	if b.roster, err = findPlayers(tx, b.club.ID, b.People); err != nil {
		return nil, nil, err
	}
	stored, badStored := b.storedMatches(tx)
	lastDay, err := b.lastImportedDay(tx)
	zone, players := b.club.Zone(), b.roster.players
	var backdated []int
	b.Matches = slices.DeleteFunc(b.Matches, func(m spreadsheet.Match) bool {
		problem := cmp.Or(b.roster.check(m.Winner), b.roster.check(m.Loser))
		if problem == nil && players[m.Winner].ID == players[m.Loser].ID {
			problem = fault.Invalid("", "error.same_player")
		}
		if problem != nil {
			b.Bad.Add(m.Line, problem)
			return true
		}
		if key := meetingOf(m.PlayedAt, zone, players[m.Winner].ID, players[m.Loser].ID, m.Length); stored[key] > 0 {
			stored[key]--
			if r.Overlap = append(r.Overlap, m.Line); b.SkipOverlap {
				return true
			}
		} else if m.PlayedAt.Before(lastDay) {
			backdated = append(backdated, m.Line)
		}
		b.roster.used[m.Winner], b.roster.used[m.Loser] = true, true
		return false
	})
	if b.report(r); backdated != nil {
		r.Warn("import.backdated", "Number", len(backdated), "Date", lastDay.Format(time.DateOnly), "Line", slices.Min(backdated))
	}
	return b.roster, &b.Bad, cmp.Or(badStored, err)
}

// lastImportedDay is the start of the last day on which the pool has an imported result, or zero.
// A row from before it that is no overlap may still be stored, under another name or as it was before a correction.
func (b *results) lastImportedDay(tx *step.Tx) (time.Time, error) {
	made, err := tx.Imports().OfClub(b.club.ID, store.Page{})
	more := slices.ContainsFunc(made, func(i store.Import) bool { return i.Kind == store.ResultsImport && i.Variant == b.Variant })
	for page := (store.Page{Limit: 100}); more && err == nil; page.Offset, page.Limit = page.Offset+page.Limit, min(4*page.Limit, 25_000) {
		var newest []store.Result
		newest, err = tx.Results().List(store.ResultFilter{ClubID: b.club.ID, Variant: b.Variant}, page)
		if i := slices.IndexFunc(newest, func(r store.Result) bool { return r.ImportID != "" }); i >= 0 {
			year, month, day := newest[i].PlayedAt.In(b.club.Zone()).Date()
			return wallclock.In(time.Date(year, month, day, 0, 0, 0, 0, time.UTC), b.club.Zone()).In(b.club.Zone()), nil
		}
		more = len(newest) == page.Limit
	}
	return time.Time{}, err
}

func (b *results) report(r *Report) {
	slices.Sort(r.Overlap)
	r.Layout, r.Digest, r.RowCount = b.Layout, b.digest, len(b.Matches)
	if len(b.Matches) > 0 {
		r.First, r.Last = b.Matches[0].PlayedAt, b.Matches[len(b.Matches)-1].PlayedAt
	}
	r.Sample = sift.Each(b.Matches[:min(len(b.Matches), sampleRows)], func(m spreadsheet.Match) Row {
		return Row{Line: m.Line, Names: []string{b.roster.players[m.Winner].Name, b.roster.players[m.Loser].Name}, PlayedAt: m.PlayedAt, Length: m.Length}
	})
}

// meeting is what makes a row and a stored result look like one match.
type meeting struct {
	winner, loser store.ID
	day, length   int
}

func meetingOf(at time.Time, zone *time.Location, winner, loser store.ID, length int) meeting {
	wall := wallclock.Of(at, zone)
	return meeting{winner, loser, wall.Year()*1000 + wall.YearDay(), length}
}

// storedMatches counts those that the pool has on the table's days.
func (b *results) storedMatches(tx *step.Tx) (map[meeting]int, error) {
	zone, counts := b.club.Zone(), map[meeting]int{}
	stretch := store.Stretch{
		From: store.Position{PlayedAt: store.At(b.Matches[0].PlayedAt.AddDate(0, 0, -2))},
		To:   store.At(b.Matches[len(b.Matches)-1].PlayedAt.AddDate(0, 0, 2)), Unrated: true,
	}
	return counts, tx.Results().History(b.pool(), stretch, func(p store.Played) {
		counts[meetingOf(p.PlayedAt.Time, zone, p.WinnerID, p.LoserID, p.Length)]++
	})
}

func (b *results) store(held context.Context, env step.Env, r *Report, accept func(*step.Tx) error) error {
	if err := onSnapshot(held, env, accept); err != nil {
		return err
	}
	rows := step.ResultsImport{
		Import: r.Import, NewPlayers: b.roster.newcomers(r.Import),
		Players:  sift.Each(b.roster.playing(), func(p store.Player) store.ID { return p.ID }),
		At:       func(row int) store.Result { return b.resultOf(b.Matches[row], r.ID) },
		Progress: func(done int) { b.Progress(Progress{done, len(b.Matches)}) },
	}
	if err := rows.Store(held, env); err != nil {
		return err
	}
	return step.Do(held, env, func(tx *step.Tx) error {
		if err := lockClub(tx, b.club); err != nil {
			return err
		}
		if err := rows.Publish(tx); err != nil {
			return err
		}
		return r.record(tx)
	})
}

func (b *results) resultOf(m spreadsheet.Match, by store.ID) store.Result {
	r := store.Result{
		ImportID: by, WinnerID: b.roster.players[m.Winner].ID, LoserID: b.roster.players[m.Loser].ID, Length: m.Length,
		Score: store.Score{Walkover: m.Walkover}, Rateable: !m.Unrated, PlayedAt: store.At(m.PlayedAt),
	}
	if m.LoserScore >= 0 {
		r.LoserScore = new(m.LoserScore)
	}
	return r
}
