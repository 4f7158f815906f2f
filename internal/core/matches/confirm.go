package matches

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Side is the one on which the caller plays, or -1.
func (m *Locked) Side() int { return m.Sides.OfAccount(m.tx.Caller.Account.ID) }

// own is the caller's player, who must be in the match.
func (m *Locked) own() model.ID {
	own, _ := lo.Find(m.Sides[m.Side()].People(), func(p model.Person) bool { return m.tx.Caller.Is(p.AccountID) })
	return own.PlayerID
}

// Keeper reports whether the caller may keep the match's score, and report it.
func (m *Locked) Keeper() bool { return m.Club.Keeps(m.Side()) }

// Submit takes a report of a match that has no result, or of a money session. An official's counts
// at once, and the players are told. A player's waits for the opponent, except in a tournament, where
// it counts unless that asks for confirmation, and may then be disputed.
func (m *Locked) Submit(e Ending) error {
	a, err := m.Authority()
	if err != nil {
		return err
	}
	if err := m.needOffline(a); err != nil {
		return err
	}
	kind := model.ResultEntered
	if m.Sheet.State.Pending() {
		if answered, err := m.answerPending(a, e); answered || err != nil {
			return err
		}
		kind = model.Settled
	}
	e.PlayedAt = cmp.Or(e.PlayedAt, m.Sheet.PlayedAt)
	if a.May(model.Scorekeeper) || m.in != nil && (e.Walkover || !m.tournament().Policy.ConfirmResults) {
		return m.countAtOnce(a, e, kind)
	}
	return m.awaitConfirmation(a, e)
}

// countAtOnce enters the result, and sends the players a notice of that kind or a chance to dispute it.
func (m *Locked) countAtOnce(a access.Authority, e Ending, kind model.NoticeKind) error {
	reported := m.Sheet.Score
	if err := m.count(e); err != nil {
		return err
	}
	if !m.disputable(e) {
		return m.tellResult(kind, &e.Score, reported)
	}
	m.Sheet.Counts = true
	return m.askOpponent(a, e)
}

// awaitConfirmation keeps the report on the sheet, where it does not count yet.
func (m *Locked) awaitConfirmation(a access.Authority, e Ending) error {
	if err := m.NeedOpenSheet(); err != nil {
		return err
	}
	m.Sheet.Transcript = e.Transcript
	if err := m.record("result-reported", m.scoreOf(e)); err != nil {
		return err
	}
	if err := m.retractNotices(); err != nil {
		return err
	}
	return m.askOpponent(a, e)
}

// answerPending compares a new report with the one that is waiting. It returns false for an official's report, which replaces
// the waiting one.
func (m *Locked) answerPending(a access.Authority, e Ending) (answered bool, _ error) {
	switch same := model.Repeats(e.Score, *m.Sheet.Score); {
	case same && m.Sheet.Asks(m.Side()):
		return true, m.Confirm()
	case same && m.Side() >= 0 && !a.May(model.Scorekeeper):
		return true, nil
	case !a.May(model.Scorekeeper):
		return true, fault.Conflict("error.other_report")
	case m.Sheet.State == model.SheetDisputed:
		return false, a.Need(model.Director)
	}
	return false, nil
}

// disputable reports whether a player has reported a tournament's match against an opponent who has an account, and so can
// dispute it.
func (m *Locked) disputable(e Ending) bool {
	return m.in != nil && m.Side() >= 0 && !e.Walkover && !e.DoubleNoShow && len(m.Sides[1-m.Side()].Accounts()) > 0
}

// askOpponent asks the opponent to confirm a report. If an official has played somebody with no account, it asks the other
// officials.
func (m *Locked) askOpponent(a access.Authority, e Ending) error {
	s := &m.Sheet
	s.State, s.Score, s.ReportedSide, s.Reports, s.ReportedAt = model.SheetReported, m.scoreOf(e), m.Side(), s.Reports+1, m.tx.Now()
	s.PlayedAt, s.Objection = cmp.Or(e.PlayedAt, s.ReportedAt), ""
	if err := m.SaveSheet(); err != nil {
		return err
	}
	t := m.message(model.ToConfirm, s.Score)
	if t.Facts.By, t.To = m.own(), m.Sides[1-a.Side].Accounts(); s.Counts {
		t.StaleAt = model.At(s.ReportedAt.Add(model.DisputeTime))
	}
	if len(t.To) == 0 {
		t.To = lo.Map(a.Colleagues, func(o model.Membership, _ int) model.ID { return o.AccountID })
	}
	return outbox.Send(m.tx, m.Club.ID, t)
}

func (m *Locked) scoreOf(e Ending) *model.Score {
	if m.Sheet.Session() {
		return nil
	}
	return &e.Score
}

func (m *Locked) count(e Ending) error {
	if m.in == nil {
		billing.HoldToCredit(m.tx, m.Sides.Players().List()...)
	}
	if !m.Sheet.Session() {
		return m.Finish(e)
	}
	if err := m.retractNotices(); err != nil {
		return err
	}
	if err := m.concludeSheet(&e.Score); err != nil {
		return err
	}
	return m.record("session-entered", nil)
}

// Confirm settles a pending report on the opponent's word. Whoever reported is told if that ends a dispute.
func (m *Locked) Confirm() error {
	disputed := m.Sheet.State == model.SheetDisputed
	if err := m.accept("result-confirmed"); err != nil || !disputed {
		return err
	}
	return m.tellResult(model.Settled, m.Sheet.Score, m.Sheet.Score)
}

// Uphold settles a pending report as it stands, on an official's word, and tells the players.
func (m *Locked) Uphold() error {
	if err := m.accept("result-upheld"); err != nil {
		return err
	}
	return m.tellResult(model.Settled, m.Sheet.Score, m.Sheet.Score)
}

func (m *Locked) accept(action string) error {
	s := &m.Sheet
	if err := m.record(action, s.Score); err != nil {
		return err
	}
	if !s.Counts {
		return m.count(Ending{Score: *cmp.Or(s.Score, &model.Score{}), PlayedAt: s.PlayedAt, RequestKey: s.RequestKey, Transcript: s.Transcript})
	}
	if err := m.turnSheet(model.SheetSettled); err != nil {
		return err
	}
	return m.markDisputed(false)
}

// turnSheet stores the sheet in another state, and retracts the notices about the previous one.
func (m *Locked) turnSheet(state model.SheetState) error {
	if err := m.retractNotices(); err != nil {
		return err
	}
	m.Sheet.State = state
	return m.SaveSheet()
}

// Dispute puts a pending report before the directors.
func (m *Locked) Dispute(objection string) error {
	m.Sheet.Objection = objection
	if err := m.turnSheet(model.SheetDisputed); err != nil {
		return err
	}
	if err := m.record("result-disputed", m.Sheet.Score); err != nil {
		return err
	}
	if err := m.markDisputed(m.Sheet.Counts); err != nil {
		return err
	}
	directors, err := m.tx.Memberships().Holders(m.Club.ID, model.Director)
	if err != nil {
		return err
	}
	t := m.message(model.Disputed, m.Sheet.Score)
	t.Facts.By, t.To = m.own(), append(t.To, directors...)
	return outbox.Send(m.tx, m.Club.ID, t)
}

// markDisputed has the tournament hold or release what depends on the result.
func (m *Locked) markDisputed(disputed bool) error {
	if m.in == nil || m.fixture.Disputed == disputed {
		return nil
	}
	whole, err := m.wholeTournament()
	if err != nil {
		return err
	}
	whole.Fixture(m.ID).Disputed = disputed
	return whole.Save()
}

// Recall takes a sheet back to open, or makes it void, and tells the players. It is not for a match whose result counts.
func (m *Locked) Recall(state model.SheetState) error {
	s := &m.Sheet
	kind := lo.Ternary(state == model.SheetOpen, model.Reopened, model.Discarded)
	t := m.message(kind, s.Score)
	t.Facts.Outcome, t.Facts.Was = nil, t.Facts.Outcome
	s.Counts, s.Score, s.Transcript = false, nil, nil
	if m.in != nil {
		s.PlayedAt = model.Instant{}
		m.tx.Announce(live.Scores(m.tournament().ID))
	}
	if err := m.turnSheet(state); err != nil {
		return err
	}
	if err := m.record(lo.Ternary(state == model.SheetOpen, "sheet-reopened", "sheet-discarded"), nil); err != nil {
		return err
	}
	if err := m.postStake(); err != nil {
		return err
	}
	return outbox.Send(m.tx, m.Club.ID, t)
}

// Log writes an action about the match to the audit log.
func (m *Locked) Log(action string) error { return m.record(action, nil) }
