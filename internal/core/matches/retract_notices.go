package matches

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// retractNotices retracts the notices about a match's sheet and result, before either changes.
func (m *Locked) retractNotices() error {
	if m.Sheet.CreatedAt.IsZero() && !m.Decided() {
		return nil
	}
	return outbox.RetractAll(m.tx, m.ID, slices.Concat(model.SheetKinds(), model.ResultKinds())...)
}

// retractNotices retracts the notices that the tournament's changes have made untrue.
func (c *tracked) retractNotices(changed []model.Fixture, gone []model.ID) error {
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
	mayBeTold := func(id model.ID) bool { e, read := entries[id]; return !read || len(e.Accounts()) > 0 }
	var matches []model.ID
	var behind bool
	for id, f := range before {
		if sides := f.EntryIDs(); mayBeTold(sides[0]) || mayBeTold(sides[1]) {
			matches = append(matches, id)
		}
		behind = behind || f.Ready() && (f.Overdue || f.Wave > 0 && f.Wave < c.stored.OpenRounds)
	}
	err := outbox.Retract(c.tx, matches, nil, func(n model.Notice) bool {
		return calledOff || spentByFixture(n, before[n.SubjectID], now[n.SubjectID])
	})
	if err != nil || !behind {
		return err
	}
	return c.retractArrears()
}

// spentByFixture reports whether a change to a match ends the cause of a notice about it.
func spentByFixture(n model.Notice, was, f model.Fixture) bool {
	if f.ID == "" || !f.SameSides(was) || f.Outcome != was.Outcome || f.Early && !was.Early {
		return true
	}
	switch n.Kind {
	case model.Called:
		return f.Table != n.Facts.Table
	case model.LineUpDue:
		return f.Started || f.LineUps[0] != "" && f.LineUps[1] != ""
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

// retractArrears stops telling the directors of late matches once none is left.
func (c *tracked) retractArrears() error {
	open, err := c.tx.Fixtures().Open(c.ID)
	if err != nil {
		return err
	}
	return outbox.Retract(c.tx, []model.ID{c.ID}, []model.NoticeKind{model.Overdue, model.RoundLate}, func(n model.Notice) bool {
		return !slices.ContainsFunc(open, func(f model.Fixture) bool {
			return n.Kind == model.Overdue && f.Overdue || n.Kind == model.RoundLate && f.Wave > 0 && f.Wave < n.Facts.Round
		})
	})
}

// retractTournamentNotices retracts the notices about the tournament itself that its changes have made untrue.
func (c *WholeTournament) retractTournamentNotices() error {
	if equal(c.stored.Tournament, c.Tournament.Tournament) && equal(c.stored.Entries, c.Entries) {
		return nil
	}
	status := map[model.ID]model.EntryStatus{}
	for _, e := range model.ByPerson(c.Entries) {
		if e.Status != model.Replaced && !e.Withdrawn() {
			status[e.AccountID] = e.Status
		}
	}
	over, drawn := !c.EndedAt.IsZero(), c.State != model.Registration
	return outbox.Retract(c.tx, []model.ID{c.ID}, nil, func(n model.Notice) bool {
		switch own := status[n.AccountID]; n.Kind {
		case model.PlaceGiven:
			return over || own != model.Entered
		case model.PassedOver, model.FeeRaised:
			return drawn || own != model.Waitlisted || n.Kind == model.FeeRaised && n.Facts.Amount != c.Stakes.Price()
		case model.PartnerAsked:
			return over || own != "" || drawn && c.stored.State == model.Registration
		case model.PartnerAccepted:
			return over || own == ""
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
		case model.RoundLate, model.Overdue:
			return over
		}
		return false
	})
}
