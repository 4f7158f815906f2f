package step

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/tournament"
)

// Retire takes out of inboxes and the outbox those of some subjects' notices whose cause has ended.
// Kinds narrows the search, unless it is nil. Posts to webhooks stay: a program gets a log of what happened.
func (tx *Tx) Retire(subjects []model.ID, kinds []model.NoticeKind, spent func(model.Notice) bool) error {
	notices, err := tx.Notices().About(subjects, kinds)
	if err != nil {
		return err
	}
	var ids []model.ID
	for _, n := range lo.Filter(notices, func(n model.Notice, _ int) bool { return spent(n) }) {
		ids = append(ids, n.ID)
		tx.Announce(live.Account(n.AccountID))
	}
	return tx.Notices().Delete(ids)
}

// RetireAll is [Tx.Retire] for all of one subject's notices of some kinds.
func (tx *Tx) RetireAll(subject model.ID, kinds ...model.NoticeKind) error {
	return tx.Retire([]model.ID{subject}, kinds, func(model.Notice) bool { return true })
}

// retireReplaced retires the notices that a tiding takes the place of.
func (tx *Tx) retireReplaced(club model.ID, t Tiding) error {
	replaced := t.Kind.Replaces()
	if len(replaced) == 0 {
		return nil
	}
	// News of an event outdates what was said of it even to those who no longer attend.
	return tx.Retire([]model.ID{t.subject()}, replaced, func(n model.Notice) bool {
		return n.ClubID == club && (t.Facts.Event != "" || slices.Contains(t.To, n.AccountID))
	})
}

// retire retires what has been said about a match's sheet and result, before either changes.
func (m *Match) retire() error {
	if m.Sheet.CreatedAt.IsZero() && !m.Decided() {
		return nil
	}
	return m.tx.RetireAll(m.ID, slices.Concat(model.SheetKinds(), model.ResultKinds())...)
}

// retire retires the notices that the contest's changes have made untrue.
func (c *Contest) retire(changed []model.Fixture, gone []model.ID) error {
	calledOff := c.State == model.Cancelled && c.stored.State != model.Cancelled
	if calledOff {
		changed = lo.Filter(c.Fixtures, func(f model.Fixture, _ int) bool { return f.Ready() })
	}
	now := lo.KeyBy(changed, fixtureID)
	for _, id := range gone {
		now[id] = model.Fixture{}
	}
	before := lo.KeyBy(lo.Filter(c.stored.Fixtures, func(f model.Fixture, _ int) bool {
		_, touched := now[f.ID]
		return touched && f.Slots[0].Filled() && f.Slots[1].Filled()
	}), fixtureID)

	entries := lo.KeyBy(c.stored.Entries, entryID)
	mayBeTold := func(id model.ID) bool { e, read := entries[id]; return !read || e.AccountID != "" }
	var matches []model.ID
	var behind bool
	for id, f := range before {
		if sides := f.EntryIDs(); mayBeTold(sides[0]) || mayBeTold(sides[1]) {
			matches = append(matches, id)
		}
		behind = behind || f.Ready() && (f.Overdue || f.Wave > 0 && f.Wave < c.stored.OpenRounds)
	}
	err := c.tx.Retire(matches, nil, func(n model.Notice) bool {
		return calledOff || spentByFixture(n, before[n.SubjectID], now[n.SubjectID])
	})
	if err == nil && behind {
		err = c.retireArrears()
	}
	if err != nil || !c.whole {
		return err
	}
	return c.retireOwn()
}

// spentByFixture reports whether a change to a match ends the cause of a notice about it.
func spentByFixture(n model.Notice, was, f model.Fixture) bool {
	if f.ID == "" || f.Slots != was.Slots || f.Outcome != was.Outcome || f.Early && !was.Early {
		return true
	}
	switch n.Kind {
	case model.Called:
		return f.Table != n.Facts.Table
	case model.Challenged:
		return f.Accepted || f.Started
	case model.TimeProposed:
		return f.Started || f.StartsAt != was.StartsAt && !f.StartsAt.IsZero() || n.Facts.StartsAt.After(f.Deadline.Time)
	case model.TimeSet, model.MatchSoon:
		return f.Started || f.StartsAt != n.Facts.StartsAt
	case model.DeadlineMoved, model.DeadlineSoon:
		return f.Deadline != n.Facts.Deadline
	case model.ToConfirm, model.Disputed, model.Reopened:
		return f.HeadStart != was.HeadStart && f.Outcome == tournament.Undecided // which starts the sheet afresh
	}
	return false
}

// retireArrears stops telling the directors of late matches once none is left.
func (c *Contest) retireArrears() error {
	open, err := c.tx.Fixtures().Open(c.ID)
	if err != nil {
		return err
	}
	return c.tx.Retire([]model.ID{c.ID}, []model.NoticeKind{model.Overdue, model.RoundLate}, func(n model.Notice) bool {
		return !slices.ContainsFunc(open, func(f model.Fixture) bool {
			return n.Kind == model.Overdue && f.Overdue || n.Kind == model.RoundLate && f.Wave > 0 && f.Wave < n.Facts.Round
		})
	})
}

// retireOwn retires notices about the tournament itself, which must have been read whole.
func (c *Contest) retireOwn() error {
	if alike(c.stored.Tournament, c.Tournament.Tournament) && alike(c.stored.Entries, c.Entries) {
		return nil
	}
	status := map[model.ID]model.EntryStatus{}
	for _, e := range c.Entries {
		if e.Status != model.Replaced && !e.Withdrawn() {
			status[e.AccountID] = e.Status
		}
	}
	over, drawn := !c.EndedAt.IsZero(), c.State != model.Registration
	return c.tx.Retire([]model.ID{c.ID}, nil, func(n model.Notice) bool {
		switch own := status[n.AccountID]; n.Kind {
		case model.PlaceGiven:
			return over || own != model.Entered
		case model.PassedOver, model.FeeRaised:
			return drawn || own != model.Waitlisted || n.Kind == model.FeeRaised && n.Facts.Amount != c.Stakes.Fee
		case model.LeftOut:
			return c.State == model.Cancelled || own == model.Entered
		case model.Withdrawn:
			return c.State == model.Cancelled || own != ""
		case model.TournamentSoon:
			return drawn || own == "" || n.Facts.StartsAt != c.DrawDueAt
		case model.RoundSoon:
			return over || own == "" || n.Facts.StartsAt != c.NextRoundAt
		case model.TournamentCancelled:
			return c.State != model.Cancelled
		case model.DrawPutOff:
			return drawn || !c.DrawDueAt.IsZero()
		case model.TimesMoved:
			return over || c.StartsAt != c.stored.StartsAt && c.StartsAt != n.Facts.StartsAt
		}
		return over
	})
}
