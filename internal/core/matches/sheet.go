package matches

import (
	"errors"
	"slices"

	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// maxTaps is the most that one sheet takes.
const maxTaps = 5000

// LockSheet is [Lock] that also finds money sessions, and sheets that are void.
func LockSheet(tx *txn.Tx, id model.ID) (*Locked, error) {
	t, err := tx.Tournaments().LockByFixture(id)
	switch found, err := store.Found(err); {
	case err != nil:
		return nil, err
	case found:
		return lockFixture(tx, t, id)
	}
	m, err := lockCasual(tx, id)
	return m, txn.Missing(err, "error.no_match")
}

// Begin gives a new friendly or money session its players, and a blank sheet that is not yet stored.
func (m *Locked) Begin(players [2]model.Player) { m.BeginAs(model.NewID(), players) }

// BeginAs is [Locked.Begin] for a friendly that has an id already.
func (m *Locked) BeginAs(id model.ID, players [2]model.Player) {
	m.ID = id
	for side, p := range players {
		m.Sides[side] = p.Side()
	}
	m.Sheet = m.blankSheet()
}

func (m *Locked) blankSheet() model.Sheet {
	return model.BlankSheet(m.ID, m.Club.ID, m.fixture, m.Terms, m.Sides.Players(), m.Score)
}

func (m *Locked) readSheet() (err error) {
	if m.Sheet, err = m.tx.Sheets().Get(m.ID); errors.Is(err, store.ErrNotFound) {
		m.Sheet, err = m.blankSheet(), nil
	}
	return err
}

// SaveSheet stores the sheet, and wakes the pages that show it.
func (m *Locked) SaveSheet() error {
	if m.Sheet.CreatedAt.IsZero() {
		m.Sheet.CreatedBy, m.Sheet.CreatedAt = m.tx.Caller.Account.ID, m.tx.Now()
	}
	m.tx.Announce(live.Sheet(m.ID))
	return m.tx.Sheets().Put(m.Sheet)
}

// NeedOpenSheet refuses a caller who may not keep the score, and a sheet that takes none.
func (m *Locked) NeedOpenSheet() error {
	switch {
	case !m.Keeper():
		return m.tx.Caller.Refuse("error.not_your_match")
	case m.Sheet.State != model.SheetOpen:
		return fault.Conflict("error.sheet_closed")
	case m.in != nil:
		return m.tournament().NeedOpen(&m.fixture)
	}
	return nil
}

// Tap adds a tap to a sheet that has seq of them. The same tap in the same place changes nothing,
// so a phone may send it again, and both phones may send it.
func (m *Locked) Tap(seq int, tap scoresheet.Tap) error {
	taps := m.Sheet.Taps
	if m.Keeper() && seq >= 0 && seq < len(taps) && taps[seq] == tap {
		return nil
	}
	switch err := m.NeedOpenSheet(); {
	case err != nil:
		return err
	case seq != len(taps):
		return fault.Conflict("error.sheet_moved_on")
	case seq >= maxTaps && tap.Type != scoresheet.Finish:
		return fault.Conflict("error.sheet_full", "Max", maxTaps)
	}
	m.Sheet.Taps = append(m.Sheet.Taps, tap)
	play, err := model.JudgeSheet("tap", m.Sheet)
	if err != nil {
		return err
	}
	if m.in != nil {
		m.tx.Announce(live.Scores(m.tournament().ID))
	}
	if tap.Type == scoresheet.Finish {
		return m.handIn(play)
	}
	if err := m.SaveSheet(); err != nil || seq > 0 || m.in == nil {
		return err
	}
	return m.start()
}

func (m *Locked) handIn(play scoresheet.Sheet) (err error) {
	var e Ending
	if !m.Sheet.Session() {
		if e.Score, err = model.SheetReport(m.Sides.Players(), play.Played()).Judge(m.Sides.Players(), m.Terms); err != nil {
			return err
		}
	}
	if err := m.SaveSheet(); err != nil {
		return err
	}
	return m.Submit(e)
}

// start marks a match as under way at its first tap, where no table is to be waited for.
func (m *Locked) start() error {
	if m.fixture.Started || m.tournament().Policy.Tables > 0 {
		return nil
	}
	whole, err := m.wholeTournament()
	if err != nil {
		return err
	}
	if called := whole.Hall().Call(whole.Fixture(m.ID), 0) == nil; !called {
		return nil // a player is marked as busy elsewhere, which is no reason to lose the score
	}
	return whole.Save()
}

// concludeSheet brings the sheet, if there is one, and its stake in line with a result that has
// been entered, corrected or deleted. Taps that lead to another result are dropped.
func (m *Locked) concludeSheet(now *model.Score) error {
	s := &m.Sheet
	switch {
	case s.CreatedAt.IsZero() && s.Stake == 0:
		return nil
	case now == nil && m.in != nil:
		return m.tx.Sheets().Delete(m.ID)
	case now == nil:
		s.State, s.Counts = model.SheetVoid, false
	default:
		if play, err := s.Play(); err != nil || !s.Session() && !slices.Equal(play.Played(), now.Games) {
			s.Taps = nil
		}
		s.State, s.Counts, s.Transcript, s.Clock = model.SheetSettled, true, nil, nil
		if s.PlayedAt.IsZero() {
			s.PlayedAt = m.tx.Now()
		}
		if !s.Session() {
			s.Score = now
		}
	}
	if err := m.SaveSheet(); err != nil {
		return err
	}
	return m.postStake()
}

// CheckCredit refuses, before play that both have agreed to, a stake that either could not lose even once.
func (m *Locked) CheckCredit() error {
	return billing.NeedCredit(m.tx, m.Club.Club, m.Sheet.Stake, m.Sides.Players().List()...)
}

// CheckKnownCredit is [Locked.CheckCredit] for the balances that the caller may see. A refusal about any
// other would let a member find that balance out by trying stakes.
func (m *Locked) CheckKnownCredit() error {
	if side := m.Side(); side >= 0 && !m.Club.SeesLedger() {
		return billing.NeedCredit(m.tx, m.Club.Club, m.Sheet.Stake, m.Sides[side].PlayerID)
	}
	return m.CheckCredit()
}

// postStake makes the ledger show what a friendly or a money session has cost its loser.
func (m *Locked) postStake() error {
	if m.Sheet.Stake == 0 {
		return nil
	}
	wanted, err := model.StakeOf(m.Sheet)
	if err != nil {
		return err
	}
	return billing.Reconcile(m.tx, m.Sheet.ClubID, m.Sheet.ID, wanted)
}
