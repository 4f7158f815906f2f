package results

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

const maxObjection = 500

// answer runs fn for the opponent of whoever made the pending report. Report is the number of
// the one that is being answered, or 0 for the latest.
func (r Results) answer(ctx context.Context, id model.ID, report int, repeats model.SheetState, fn func(*matches.Locked) error) (Sheet, error) {
	return r.changeSheet(ctx, id, func(tx *txn.Tx, m *matches.Locked) error {
		switch s := m.Sheet; {
		case m.Side() < 0:
			return tx.Caller.Refuse("error.not_your_answer")
		case report != 0 && report != s.Reports:
			return fault.Conflict("error.sheet_moved_on")
		case s.State == repeats:
			return nil
		case !s.State.Pending():
			return fault.Conflict("error.nothing_to_answer")
		case m.Side() == s.ReportedSide:
			return fault.Forbidden("error.not_your_answer")
		}
		return fn(m)
	})
}

// Confirm lets the opponent accept a report, even after disputing it.
func (r Results) Confirm(ctx context.Context, id model.ID, report int) (Sheet, error) {
	return r.answer(ctx, id, report, model.SheetSettled, (*matches.Locked).Confirm)
}

// Dispute lets the opponent put a report before the directors.
func (r Results) Dispute(ctx context.Context, id model.ID, report int, objection string) (Sheet, error) {
	objection, err := usertext.Paragraphs("objection", objection, maxObjection)
	if err != nil {
		return Sheet{}, err
	}
	return r.answer(ctx, id, report, model.SheetDisputed, func(m *matches.Locked) error { return m.Dispute(objection) })
}

// rule runs fn if the caller has a power over the sheet. It does nothing for a sheet that is in the wanted state already.
func (r Results) rule(ctx context.Context, id model.ID, wanted model.SheetState, allowed func(SheetPowers) bool, fn func(*matches.Locked) error) (Sheet, error) {
	return r.changeSheet(ctx, id, func(_ *txn.Tx, m *matches.Locked) error {
		a, err := m.Authority()
		switch {
		case err != nil:
			return err
		case allowed(powersOverSheet(m.Sheet, a)):
			return fn(m)
		case m.Keeper() && m.Sheet.State == wanted:
			return nil
		}
		return cmp.Or(a.Need(model.Director), error(fault.Conflict("error.no_such_ruling")))
	})
}

// Uphold lets a director settle a report as it stands, and a scorekeeper one that only waits to be confirmed.
func (r Results) Uphold(ctx context.Context, id model.ID) (Sheet, error) {
	return r.rule(ctx, id, model.SheetSettled, func(may SheetPowers) bool { return may.Uphold }, (*matches.Locked).Uphold)
}

// Reopen lets a director, or whoever reported until there is a dispute, take back a report that does not
// count. A director may also reopen a void sheet, or a money session that counts, which reverses its posting.
func (r Results) Reopen(ctx context.Context, id model.ID) (Sheet, error) {
	return r.rule(ctx, id, model.SheetOpen, func(may SheetPowers) bool { return may.Reopen }, func(m *matches.Locked) error { return m.Recall(model.SheetOpen) })
}

// Discard makes a friendly or a money session void, for whoever may tap on it or reopen it.
// Once there are taps and a stake, that takes a director.
func (r Results) Discard(ctx context.Context, id model.ID) (Sheet, error) {
	return r.rule(ctx, id, model.SheetVoid, func(may SheetPowers) bool { return may.Discard }, func(m *matches.Locked) error { return m.Recall(model.SheetVoid) })
}
