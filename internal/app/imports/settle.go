package imports

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

// settle deals with the doubtful and the changed rows as the options say.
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
	return b.settleChanges(tx, r, seen)
}

// declare takes a row for a stored result. A name that the club does not know is then that of the result's player.
func (b *results) declare(p pairing) {
	b.declared = append(b.declared, p)
	m := b.Matches[p.row]
	for side, person := range [2]int{m.Winner, m.Loser} {
		if own := b.who.players[person]; isNew(own) && p.players[side] != "" && !slices.Contains(b.who.named, p.players[side]) {
			b.who.identify(person, p.players[side])
		}
	}
}

func (b *results) settleChanges(tx *txn.Tx, r *Report, seen *recognition) error {
	changed := seen.changed
	if r.Declared = len(b.declared); b.ChangesAreNew {
		b.fresh = append(b.fresh, rowsOf(changed)...)
		return nil
	}
	stored, err := tx.Results().ByIDs(lo.Map(changed, func(p pairing, _ int) model.ID { return p.ResultID }))
	if err != nil {
		return err
	}
	// If a match has been deleted both here and in the table, a row after all the old ones is a rematch.
	lastDay := lo.MaxBy(seen.precedents, func(a, b precedent) bool { return a.Day > b.Day }).Day
	rematches, changed := lo.FilterReject(changed, func(p pairing, _ int) bool {
		now := b.asPrecedent(p.row)
		return stored[p.ResultID].ID == "" && now.Day > lastDay && sameButDateOrder(now) != sameButDateOrder(*p.precedent)
	})
	b.fresh = append(b.fresh, rowsOf(rematches)...)
	slices.SortFunc(changed, func(a, b pairing) int { return a.row - b.row })
	b.settleRenamings(b.findRenamings(changed))
	var staying []int
	for _, p := range changed {
		was, exists := stored[p.ResultID]
		change, now := Change{Was: b.rowOf(was), Now: b.row(p.row), MatchID: p.ResultID}, b.correct(was, p)
		if !exists {
			change.Was = b.earlierRow(p.precedent)
		}
		// Nothing is corrected for a new name alone, since the result may have been corrected here in other ways.
		onlyRenamed := sameButNames(*p.precedent) == sameButNames(b.asPrecedent(p.row))
		if !onlyRenamed && exists && change.Was.same(b.rowOf(now)) {
			r.Overlap = append(r.Overlap, change.Now.Line)
			continue
		}
		if r.Changes = append(r.Changes, change); !onlyRenamed && was.ImportID == "" {
			staying = append(staying, p.row)
		}
		switch {
		case !b.AcceptChanges:
		case onlyRenamed || was.ImportID == "":
			b.declared = append(b.declared, p)
		case b.usable(p.row):
			b.corrected = append(b.corrected, correction{p, was, now})
		}
	}
	if staying != nil {
		b.Warn("import.changes_stay", "Lines", spreadsheet.Runs(b.linesOf(staying), 20))
	}
	if slices.Sort(r.Overlap); len(b.corrected) > maxChanges {
		return fault.Invalid("accept_changes", "error.import_too_many_changes", "Max", maxChanges)
	}
	r.Accepted = len(b.corrected) + len(b.declared) - r.Declared
	return nil
}

// settleRenamings takes each new name for its stored player. Unless the changes are accepted, new rows with such a name
// are left out: storing them would make a second player. Later rows of the same time wait too, to keep their order.
func (b *results) settleRenamings(all []renaming) {
	renamed := map[int]bool{}
	for _, one := range all {
		name := b.People[one.person].Name
		if !one.player.Erased {
			b.Warn("import.rename", "Was", one.player.Name, "Now", name)
		}
		b.who.identify(one.person, one.player.ID)
		b.who.players[one.person].Name, renamed[one.person] = name, true
		b.who.unconfirmed[one.person] = !b.AcceptChanges
	}
	var waitingAt time.Time
	slices.Sort(b.fresh)
	waiting, others := lo.FilterReject(b.fresh, func(row int, _ int) bool {
		m := b.Matches[row]
		if renamed[m.Winner] || renamed[m.Loser] {
			waitingAt = m.PlayedAt
		}
		return m.PlayedAt.Equal(waitingAt)
	})
	if b.AcceptChanges {
		b.renamed = all
	} else if b.fresh = others; len(waiting) > 0 {
		b.Warn("import.awaiting_rename", "Lines", spreadsheet.Runs(b.linesOf(waiting), 20))
	}
}

// rename leaves an erased player without a name.
func (b *results) rename(tx *txn.Tx) error {
	for _, one := range b.renamed {
		player, err := tx.Players().Get(one.player.ID)
		if err == nil && !player.Erased {
			err = roster.Rename(tx, b.club.Club, player, b.People[one.person].Name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// correct is a stored result as a row now has it. It keeps its place among the matches of its day, and
// the day itself if only an option has moved that.
func (b *results) correct(was model.Result, p pairing) model.Result {
	now, _ := b.resultOf(p.row, was.ImportID)
	if b.Matches[p.row].Undated && b.asPrecedent(p.row).Day == p.Day {
		now.PlayedAt = was.PlayedAt
	}
	now.ID, now.ClubID, now.Variant, now.Seq, now.Rated = was.ID, was.ClubID, was.Variant, was.Seq, now.Rateable && !now.Walkover
	return now
}
