package step

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/live"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
)

// Side is the one on which the caller plays, or -1.
func (m *Match) Side() int { return slices.IndexFunc(m.Accounts[:], m.tx.Caller.Is) }

// Keeper reports whether the caller may keep the match's score, and report it.
func (m *Match) Keeper() bool { return m.Club.Keeps(m.Side()) }

// Keeps reports whether the caller may keep and report the score of a match in which they play on that side, or on none.
func (a Access) Keeps(side int) bool { return side >= 0 || a.May(store.Scorekeeper) }

// Submit takes a report of a match that has no result, or of a money session. A scorekeeper's
// counts at once. A player's waits for the opponent, except in a tournament, where it counts
// unless that asks for confirmation, and may then be disputed.
func (m *Match) Submit(e Ending) error {
	if err := m.needOffline(); err != nil {
		return err
	}
	if m.Sheet.State.Pending() {
		if answered, err := m.answerPending(e); answered || err != nil {
			return err
		}
	}
	e.PlayedAt = cmp.Or(e.PlayedAt, m.Sheet.PlayedAt)
	if m.Club.May(store.Scorekeeper) || m.contest != nil && (e.Walkover || !m.contest.Policy.ConfirmResults) {
		if err := m.count(e); err != nil || !m.disputable(e) {
			return err
		}
		m.Sheet.Counts = true
		return m.askOpponent(e)
	}
	if err := m.NeedOpenSheet(); err != nil {
		return err
	}
	m.Sheet.Transcript = e.Transcript
	if err := m.record("result-reported", m.scoreOf(e)); err != nil {
		return err
	}
	return m.askOpponent(e)
}

// answerPending holds a report against the one that is waiting. It is not answered if it is an official's, which replaces that.
func (m *Match) answerPending(e Ending) (answered bool, _ error) {
	switch same := Repeats(e.Score, *m.Sheet.Score); {
	case same && m.Sheet.Asks(m.Side()):
		return true, m.Uphold("result-confirmed")
	case same && m.Side() >= 0:
		return true, nil
	case !m.Club.May(store.Scorekeeper):
		return true, fault.Conflict("error.other_report")
	case m.Sheet.State == store.SheetDisputed && !m.Club.May(store.Director):
		return true, m.Club.Need(store.Director)
	}
	return false, m.TellDecision(store.SheetSettled)
}

// disputable reports whether a result that counts is a player's word about a tournament's match, against somebody who can answer.
func (m *Match) disputable(e Ending) bool {
	return m.contest != nil && m.Side() >= 0 && !e.Walkover && !e.DoubleNoShow && m.Accounts[1-m.Side()] != ""
}

func (m *Match) askOpponent(e Ending) error {
	s := &m.Sheet
	s.State, s.Score, s.ReportedSide, s.Reports, s.ReportedAt = store.SheetReported, m.scoreOf(e), m.Side(), s.Reports+1, m.tx.Now()
	s.PlayedAt, s.Objection = cmp.Or(e.PlayedAt, s.ReportedAt), ""
	if err := m.SaveSheet(); err != nil {
		return err
	}
	return m.tx.Tell(m.Club.ID, m.tiding(store.ToConfirm, m.Side()))
}

func (m *Match) scoreOf(e Ending) *store.Score {
	if m.Sheet.Session() {
		return nil
	}
	return &e.Score
}

func (m *Match) count(e Ending) error {
	if m.contest == nil {
		m.tx.HoldToCredit(m.Players[:]...)
	}
	if !m.Sheet.Session() {
		return m.Finish(e)
	}
	if err := m.concludeSheet(&e.Score); err != nil {
		return err
	}
	return m.record("session-entered", nil)
}

// tiding is for the players but the caller. By is the side that has acted, or -1.
func (m *Match) tiding(kind store.NoticeKind, by int) Tiding {
	t := Tiding{
		Kind: kind, Facts: store.Facts{Tournament: m.fixture.TournamentID, Match: m.ID, Players: m.Players[:], Length: m.Length, Round: m.fixture.Round},
		To: sift.Where(m.Accounts[:], func(id store.ID) bool { return !m.tx.Caller.Is(id) }),
	}
	if by >= 0 {
		t.Facts.By = m.Players[by]
	}
	return t
}

// Uphold settles a pending report as it stands, and logs that under the action's name.
func (m *Match) Uphold(action string) error {
	s := &m.Sheet
	if err := cmp.Or(m.record(action, s.Score), m.quietNotices()); err != nil {
		return err
	}
	if !s.Counts {
		return m.count(Ending{Score: *cmp.Or(s.Score, &store.Score{}), PlayedAt: s.PlayedAt, RequestKey: s.RequestKey, Transcript: s.Transcript})
	}
	s.State = store.SheetSettled
	return cmp.Or(m.SaveSheet(), m.markDisputed(false))
}

// Dispute puts a pending report before the directors.
func (m *Match) Dispute(objection string) error {
	m.Sheet.State, m.Sheet.Objection = store.SheetDisputed, objection
	if err := cmp.Or(m.SaveSheet(), m.record("result-disputed", m.Sheet.Score), m.quietNotices(), m.markDisputed(m.Sheet.Counts)); err != nil {
		return err
	}
	t := m.tiding(store.Disputed, m.Side())
	directors, err := m.tx.Memberships().Holders(m.Club.ID, store.Director)
	t.To = append(t.To, directors...)
	return cmp.Or(err, m.tx.Tell(m.Club.ID, t))
}

// markDisputed has the tournament hold or release what depends on the result.
func (m *Match) markDisputed(disputed bool) error {
	if m.contest == nil || m.fixture.Disputed == disputed {
		return nil
	}
	whole, err := m.tx.Contest(m.contest.Tournament.Tournament)
	if err != nil {
		return err
	}
	whole.Fixture(m.ID).Disputed = disputed
	return whole.Save()
}

// TellDecision tells the players that somebody else has put their sheet in a state.
func (m *Match) TellDecision(state store.SheetState) error {
	kinds := map[store.SheetState]store.NoticeKind{store.SheetSettled: store.Settled, store.SheetOpen: store.Reopened, store.SheetVoid: store.Discarded}
	return m.tx.Tell(m.Club.ID, m.tiding(kinds[state], -1))
}

// Recall takes a sheet back to open, or makes it void. It is not for a match whose result counts.
func (m *Match) Recall(state store.SheetState) error {
	s := &m.Sheet
	s.State, s.Counts, s.Score, s.Transcript = state, false, nil, nil
	if m.contest != nil {
		s.PlayedAt = store.Instant{}
		m.tx.Announce(live.Scores(m.contest.ID))
	}
	action := map[store.SheetState]string{store.SheetOpen: "sheet-reopened", store.SheetVoid: "sheet-discarded"}[state]
	if err := cmp.Or(m.SaveSheet(), m.record(action, nil), m.quietNotices()); err != nil {
		return err
	}
	return m.postStake()
}

// Log writes an action about the match to the audit log.
func (m *Match) Log(action string) error { return m.record(action, nil) }
