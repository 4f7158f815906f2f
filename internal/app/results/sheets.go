package results

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/view"
)

// Sheet is a score sheet as one caller may see and use it.
type Sheet struct {
	view.Sheet
	Access access.Club
	// Side is the one on which the caller plays, or -1.
	Side int
	May  SheetPowers
}

// Topics are those to follow for changes to the sheet.
func (s Sheet) Topics() []live.Topic {
	if s.TournamentID == "" {
		return []live.Topic{live.Door(s.ClubID), live.Sheet(s.ID)}
	}
	return []live.Topic{live.Door(s.ClubID), live.Sheet(s.ID), live.Tournament(s.TournamentID)}
}

// SheetPowers are what a caller may do with a sheet now.
type SheetPowers struct {
	Tap bool
	// Confirm and Dispute are for the opponent of whoever reported.
	Confirm, Dispute bool
	Uphold           bool
	Reopen, Discard  bool
}

func powersOverSheet(s model.Sheet, a access.Authority) (may SheetPowers) {
	director, disputed := a.May(model.Director), s.State == model.SheetDisputed
	// A club's only director may unblock their own match, but not where that would free them of its stake.
	unblocks := director || a.Arbitrates() && s.Stake == 0
	may.Tap = a.Club.Keeps(a.Side) && s.State == model.SheetOpen
	if s.State.Pending() {
		may.Confirm = s.Asks(a.Side)
		may.Dispute = may.Confirm && !disputed
		// A disputed match holds its tournament up, so a club's only director may have to settle their own.
		may.Uphold = director || a.May(model.Scorekeeper) && !disputed && !s.Counts || a.Arbitrates() && disputed && s.FixtureID != ""
		may.Reopen = !s.Counts && (unblocks || a.Side == s.ReportedSide && !disputed)
	}
	// A match that counts is corrected or deleted as a result. A session has only its sheet.
	may.Reopen = may.Reopen || a.Arbitrates() && s.State == model.SheetVoid || director && s.Session() && s.State == model.SheetSettled
	may.Reopen = may.Reopen && (s.Stake == 0 || !a.Club.StakesOff)
	// A player cannot walk away from a stake once play has been recorded.
	harmless := s.Stake == 0 || len(s.Taps) == 0
	may.Discard = s.FixtureID == "" && s.State != model.SheetVoid && (may.Tap || may.Reopen) && (harmless || unblocks)
	return may
}

// seen hides the stake from all but the players and those who see the ledger, and an objection from all but those whom it
// concerns.
func seen(tx *txn.Tx, s view.Sheet, a access.Authority) Sheet {
	club, side := a.Club, a.Side
	s.State = s.StateAt(tx.Now())
	may := powersOverSheet(s.Sheet, a)
	may.Tap = may.Tap && !s.Sealed
	if club.StakesOff || side < 0 && !club.SeesLedger() {
		s.Stake = 0
	}
	if !club.Keeps(side) {
		s.Objection = ""
	}
	return Sheet{Sheet: s, Access: club, Side: side, May: may}
}

func getSheet(tx *txn.Tx, id model.ID) (Sheet, error) {
	stored, err := view.SheetByID(tx.Tx, id)
	if err != nil {
		return Sheet{}, txn.Missing(err, "error.no_match")
	}
	club, err := access.ByID(tx, stored.ClubID, access.Anybody)
	if err != nil {
		return Sheet{}, err
	}
	a, err := access.NewAuthorities(tx, club.ID).Over(club, stored.Sides)
	if err != nil {
		return Sheet{}, err
	}
	s := seen(tx, stored, a)
	if s.Session() && (s.Side < 0 || club.StakesOff) {
		return s, club.NeedLedger(false)
	}
	if s.May.Tap && s.Tournament != nil {
		f, err := tx.Fixtures().Get(id)
		s.May.Tap = view.StateOf(f, *s.Tournament).Open()
		return s, err
	}
	return s, nil
}

// Sheet shows a match's sheet to anybody, and a money session's to its players and those who see the ledger.
func (r Results) Sheet(ctx context.Context, id model.ID) (Sheet, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) (Sheet, error) { return getSheet(tx, id) })
}

// changeSheet runs fn on a locked sheet, and shows it as it then stands.
func (r Results) changeSheet(ctx context.Context, id model.ID, fn func(*txn.Tx, *matches.Locked) error) (Sheet, error) {
	return txn.Write(ctx, r.env, func(tx *txn.Tx) (Sheet, error) {
		m, err := matches.LockSheet(tx, id)
		if err == nil {
			err = m.Contested()
		}
		if err != nil {
			return Sheet{}, err
		}
		m.Sheet.State = m.Sheet.StateAt(tx.Now())
		if err := fn(tx, m); err != nil {
			return Sheet{}, err
		}
		return getSheet(tx, id)
	})
}

// Tap lets either player or a scorekeeper add a tap to a sheet that has seq of them.
func (r Results) Tap(ctx context.Context, id model.ID, seq int, tap scoresheet.Tap) (Sheet, error) {
	return r.changeSheet(ctx, id, func(_ *txn.Tx, m *matches.Locked) error { return m.Tap(seq, tap) })
}

// Limits of a match clock.
const (
	maxClockTime  = 10 * time.Hour
	maxClockDelay = 2 * time.Minute
)

// PressClock stores how a phone's clock stood when it was pressed, some time ago. The phone keeps
// the time, so that it needs no connection; a reading older than the stored one changes nothing.
// Nil puts the clock away.
func (r Results) PressClock(ctx context.Context, id model.ID, c *model.Clock, ago time.Duration) (Sheet, error) {
	return r.changeSheet(ctx, id, func(tx *txn.Tx, m *matches.Locked) error {
		if err := m.NeedOpenSheet(); err != nil {
			return err
		}
		switch was := m.Sheet.Clock; {
		case c == nil:
		case min(c.Left[0], c.Left[1], c.Delay, ago) < 0 || max(c.Left[0], c.Left[1]) > maxClockTime || c.Delay > maxClockDelay,
			c.Running != nil && *c.Running != 0 && *c.Running != 1:
			return fault.Invalid("", "error.bad_clock", "Minutes", int(maxClockTime.Minutes()), "Seconds", int(maxClockDelay.Seconds()))
		case was != nil && c.Seq <= was.Seq:
			return nil
		default:
			c.At = model.At(tx.Now().Add(-min(ago, maxClockTime)))
		}
		m.Sheet.Clock = c
		return m.SaveSheet()
	})
}
