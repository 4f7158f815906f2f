package step

import (
	"errors"
	"slices"

	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// maxTaps is the most that one sheet takes.
const maxTaps = 5000

// LockSheet is [Tx.LockMatch] that also finds money sessions, and sheets that are void.
func (tx *Tx) LockSheet(id model.ID) (*Match, error) {
	reach, err := tx.Fixtures().LockReach(id)
	switch found, err := Found(err); {
	case err != nil:
		return nil, err
	case found:
		return tx.lockFixture(reach, id)
	}
	m, err := tx.lockLoose(id)
	return m, Missing(err, "error.no_match")
}

// Begin gives a new friendly or money session its players, and a blank sheet that is not yet stored.
func (m *Match) Begin(players [2]model.Player) { m.BeginAs(model.NewID(), players) }

// BeginAs is [Match.Begin] for a friendly that has an id already.
func (m *Match) BeginAs(id model.ID, players [2]model.Player) {
	m.ID = id
	for side, p := range players {
		m.Players[side], m.Accounts[side] = p.ID, p.AccountID
	}
	m.Sheet = m.blankSheet()
}

func (m *Match) blankSheet() model.Sheet {
	s := model.Sheet{
		ID: m.ID, ClubID: m.Club.ID, TournamentID: m.fixture.TournamentID, FixtureID: m.fixture.ID, FirstID: m.Players[0], SecondID: m.Players[1],
		Variant: m.Variant, Rules: m.Rules, Length: m.Length, Rated: m.Rated, HeadStart: m.HeadStart, State: model.SheetOpen,
	}
	if m.Decided() {
		s.State, s.Counts, s.Score = model.SheetSettled, true, m.Score
	}
	return s
}

func (m *Match) readSheet() (err error) {
	if m.contest.bare {
		m.Sheet = m.blankSheet()
	} else if m.Sheet, err = m.tx.Sheets().Get(m.ID); errors.Is(err, store.ErrNotFound) {
		m.Sheet, err = m.blankSheet(), nil
	}
	return err
}

// SaveSheet stores the sheet, and wakes the pages that show it.
func (m *Match) SaveSheet() error {
	if m.Sheet.CreatedAt.IsZero() {
		m.Sheet.CreatedBy, m.Sheet.CreatedAt = m.tx.Caller.Account.ID, m.tx.Now()
	}
	m.tx.Announce(live.Sheet(m.ID))
	return m.tx.Sheets().Put(m.Sheet)
}

// NeedOpenSheet refuses a caller who may not keep the score, and a sheet that takes none.
func (m *Match) NeedOpenSheet() error {
	switch {
	case !m.Keeper():
		return m.tx.Caller.Refuse("error.not_your_match")
	case m.Sheet.State != model.SheetOpen:
		return fault.Conflict("error.sheet_closed")
	case m.contest != nil:
		return m.contest.NeedOpen(&m.fixture)
	}
	return nil
}

// Tap adds a tap to a sheet that has seq of them. The same tap in the same place changes nothing,
// so a phone may send it again, and both phones may send it.
func (m *Match) Tap(seq int, tap scoresheet.Tap) error {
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
	play, err := JudgeSheet("tap", m.Sheet)
	if err != nil {
		return err
	}
	if m.contest != nil {
		m.tx.Announce(live.Scores(m.contest.ID))
	}
	if tap.Type == scoresheet.Finish {
		return m.handIn(play)
	}
	if err := m.SaveSheet(); err != nil || seq > 0 || m.contest == nil {
		return err
	}
	return m.start()
}

// JudgeSheet replays a sheet, and refuses a tap that the rules forbid or a game that takes a
// session's winnings past the limit.
func JudgeSheet(field string, s model.Sheet) (scoresheet.Sheet, error) {
	play, err := s.Play()
	if s.Session() {
		for game, after := range play.Progress() {
			if score := after.Score(); max(score[0], score[1]) > ledger.MaxAmount/max(s.Stake, 1) {
				return play, fault.Invalid(field, "error.game_too_large", "Game", game, "Max", ledger.MaxAmount)
			}
		}
	}
	return play, cubeFault(field, err)
}

func (m *Match) handIn(play scoresheet.Sheet) (err error) {
	var e Ending
	if !m.Sheet.Session() {
		if e.Score, err = SheetReport(m.Players, play.Played()).Judge(m.Players, m.Terms); err != nil {
			return err
		}
	}
	if err := m.SaveSheet(); err != nil {
		return err
	}
	return m.Submit(e)
}

// start marks a match as under way at its first tap, where no table is to be waited for.
func (m *Match) start() error {
	if m.fixture.Started || m.contest.Policy.Tables > 0 {
		return nil
	}
	whole, err := m.tx.Contest(m.contest.Tournament.Tournament)
	if err != nil {
		return err
	}
	if called := whole.Call(whole.Fixture(m.ID), 0) == nil; !called {
		return nil // a player is marked as busy elsewhere, which is no reason to lose the score
	}
	return whole.Save()
}

// concludeSheet brings the sheet, if there is one, and its stake in line with a result that has
// been entered, corrected or deleted. Taps that lead to another result are dropped.
func (m *Match) concludeSheet(now *model.Score) error {
	s := &m.Sheet
	switch {
	case s.CreatedAt.IsZero() && s.Stake == 0:
		return nil
	case now == nil && m.contest != nil:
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
