package step

import (
	"slices"

	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// Retire takes out of inboxes and the outbox those of some subjects' notices whose cause has ended.
// Kinds narrows the search, unless it is nil. Posts to webhooks stay: a program gets a log of what happened.
func (tx *Tx) Retire(subjects []store.ID, kinds []store.NoticeKind, spent func(store.Notice) bool) error {
	notices, err := tx.Notices().About(subjects, kinds)
	if err != nil {
		return err
	}
	var ids []store.ID
	for _, n := range sift.Where(notices, spent) {
		ids = append(ids, n.ID)
		tx.Announce(live.Account(n.AccountID))
	}
	return tx.Notices().Delete(ids)
}

// RetireAll is [Tx.Retire] for all of one subject's notices of some kinds.
func (tx *Tx) RetireAll(subject store.ID, kinds ...store.NoticeKind) error {
	return tx.Retire([]store.ID{subject}, kinds, func(store.Notice) bool { return true })
}

// retireReplaced retires the notices that a tiding takes the place of.
func (tx *Tx) retireReplaced(club store.ID, t Tiding) error {
	replaced := t.Kind.Replaces()
	if len(replaced) == 0 {
		return nil
	}
	// News of an event outdates what was said of it even to those who no longer attend.
	return tx.Retire([]store.ID{t.subject()}, replaced, func(n store.Notice) bool {
		return n.ClubID == club && (t.Facts.Event != "" || slices.Contains(t.To, n.AccountID))
	})
}

// retire retires what has been said about a match's sheet and result, before either changes.
func (m *Match) retire() error {
	if m.Sheet.CreatedAt.IsZero() && !m.Decided() {
		return nil
	}
	return m.tx.RetireAll(m.ID, slices.Concat(store.SheetKinds(), store.ResultKinds())...)
}

// retire retires the notices that the contest's changes have made untrue.
func (c *Contest) retire(changed []store.Fixture, gone []store.ID) error {
	calledOff := c.State == store.Cancelled && c.stored.State != store.Cancelled
	if calledOff {
		changed = sift.Where(c.Fixtures, store.Fixture.Ready)
	}
	now := sift.Index(changed, fixtureID)
	for _, id := range gone {
		now[id] = store.Fixture{}
	}
	before := sift.Index(sift.Where(c.stored.Fixtures, func(f store.Fixture) bool {
		_, touched := now[f.ID]
		return touched && f.Slots[0].Filled() && f.Slots[1].Filled()
	}), fixtureID)

	entries := sift.Index(c.stored.Entries, entryID)
	mayBeTold := func(id store.ID) bool { e, read := entries[id]; return !read || e.AccountID != "" }
	var matches []store.ID
	var behind bool
	for id, f := range before {
		if sides := f.EntryIDs(); mayBeTold(sides[0]) || mayBeTold(sides[1]) {
			matches = append(matches, id)
		}
		behind = behind || f.Ready() && (f.Overdue || f.Wave > 0 && f.Wave < c.stored.OpenRounds)
	}
	err := c.tx.Retire(matches, nil, func(n store.Notice) bool {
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
func spentByFixture(n store.Notice, was, f store.Fixture) bool {
	if f.ID == "" || f.Slots != was.Slots || f.Outcome != was.Outcome || f.Early && !was.Early {
		return true
	}
	switch n.Kind {
	case store.Called:
		return f.Table != n.Facts.Table
	case store.Challenged:
		return f.Accepted || f.Started
	case store.TimeProposed:
		return f.Started || f.StartsAt != was.StartsAt && !f.StartsAt.IsZero() || n.Facts.StartsAt.After(f.Deadline.Time)
	case store.TimeSet, store.MatchSoon:
		return f.Started || f.StartsAt != n.Facts.StartsAt
	case store.DeadlineMoved, store.DeadlineSoon:
		return f.Deadline != n.Facts.Deadline
	case store.ToConfirm, store.Disputed, store.Reopened:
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
	return c.tx.Retire([]store.ID{c.ID}, []store.NoticeKind{store.Overdue, store.RoundLate}, func(n store.Notice) bool {
		return !slices.ContainsFunc(open, func(f store.Fixture) bool {
			return n.Kind == store.Overdue && f.Overdue || n.Kind == store.RoundLate && f.Wave > 0 && f.Wave < n.Facts.Round
		})
	})
}

// retireOwn retires notices about the tournament itself, which must have been read whole.
func (c *Contest) retireOwn() error {
	if alike(c.stored.Tournament, c.Tournament.Tournament) && alike(c.stored.Entries, c.Entries) {
		return nil
	}
	status := map[store.ID]store.EntryStatus{}
	for _, e := range c.Entries {
		if e.Status != store.Replaced && !e.Withdrawn() {
			status[e.AccountID] = e.Status
		}
	}
	over, drawn := !c.EndedAt.IsZero(), c.State != store.Registration
	return c.tx.Retire([]store.ID{c.ID}, nil, func(n store.Notice) bool {
		switch own := status[n.AccountID]; n.Kind {
		case store.PlaceGiven:
			return over || own != store.Entered
		case store.PassedOver, store.FeeRaised:
			return drawn || own != store.Waitlisted || n.Kind == store.FeeRaised && n.Facts.Amount != c.Stakes.Fee
		case store.LeftOut:
			return c.State == store.Cancelled || own == store.Entered
		case store.Withdrawn:
			return c.State == store.Cancelled || own != ""
		case store.TournamentSoon:
			return drawn || own == "" || n.Facts.StartsAt != c.DrawDueAt
		case store.RoundSoon:
			return over || own == "" || n.Facts.StartsAt != c.NextRoundAt
		case store.TournamentCancelled:
			return c.State != store.Cancelled
		case store.DrawPutOff:
			return drawn || !c.DrawDueAt.IsZero()
		case store.TimesMoved:
			return over || c.StartsAt != c.stored.StartsAt && c.StartsAt != n.Facts.StartsAt
		}
		return over
	})
}
