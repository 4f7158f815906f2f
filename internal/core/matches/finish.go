package matches

import (
	"errors"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Ending is how and when a match ended.
type Ending struct {
	model.Score
	// PlayedAt is zero for now or, in a correction, for the time already stored.
	PlayedAt   model.Instant
	RequestKey string
	// Transcript is nil unless the moves are known.
	Transcript *model.Moves
}

// Finish is the one way in which a match gets its first result. It stores the
// result, rates it, advances the tournament and writes the audit log.
func (m *Locked) Finish(e Ending) error {
	if m.in != nil {
		// What led to the result goes into the log before it.
		if err := m.decide(decision(e.Score)); err != nil {
			return err
		}
		if err := m.tournament().writeLog(); err != nil {
			return err
		}
	}
	if err := m.retractNotices(); err != nil {
		return err
	}
	if err := m.keep(e); err != nil {
		return err
	}
	return m.conclude("result-entered", &e.Score)
}

// Correct replaces the result of a decided match, and tells its players. Those of matches that follow from it are not told.
func (m *Locked) Correct(e Ending, dependents tournament.Dependents) error {
	*txn.Local[revision](m.tx) = revision{m.TournamentID(), dependents}
	if err := m.checkRevision(&e); err != nil {
		return err
	}
	kind := lo.Ternary(m.Sheet.State == model.SheetDisputed, model.Settled, model.ResultCorrected)
	news := m.Sheet.State.Pending() || !equal(m.outcome(&e.Score), m.outcome(m.Score)) ||
		m.result != nil && !e.PlayedAt.IsZero() && e.PlayedAt != m.result.PlayedAt
	err := m.revise(func(c *WholeTournament) error {
		return c.Correct(c.Fixture(m.ID), decision(e.Score), e.LoserScore, dependents)
	})
	if err == nil {
		err = m.keep(e)
	}
	if err == nil {
		err = m.conclude("result-corrected", &e.Score)
	}
	if err != nil || !news {
		return err
	}
	if err := m.retractNotices(); err != nil {
		return err
	}
	return m.tellResult(kind, &e.Score, m.Score)
}

// Erase deletes the result of a decided match. A fixture is then open again, and
// a friendly is gone.
func (m *Locked) Erase(dependents tournament.Dependents) error {
	*txn.Local[revision](m.tx) = revision{m.TournamentID(), dependents}
	if err := m.checkRevision(nil); err != nil {
		return err
	}
	err := m.revise(func(c *WholeTournament) error { return c.Erase(c.Fixture(m.ID), dependents) })
	if err == nil && m.result != nil {
		err = m.pool.Remove(*m.result)
	}
	if err == nil {
		err = m.retractNotices()
	}
	if err == nil {
		err = m.conclude("result-deleted", nil)
	}
	if err != nil {
		return err
	}
	return m.tellResult(model.ResultDeleted, nil, m.Score)
}

// revise reads the whole tournament, if there is one, since a revision may reach any of it.
func (m *Locked) revise(change func(*WholeTournament) error) error {
	if m.in == nil {
		return nil
	}
	whole, err := m.wholeTournament()
	if err != nil {
		return err
	}
	m.in = whole
	return change(whole)
}

// decide enters a first result, and reads more of the tournament for as far as byes and walkovers carry it.
func (m *Locked) decide(d tournament.Decision) error {
	for {
		c := m.tournament()
		if err := c.Decide(c.Fixture(m.ID), d); !errors.Is(err, conduct.ErrLeadsFurther) {
			return err
		}
		further, err := c.readFurther(m.fixture.Stage)
		if err != nil {
			return err
		}
		m.in = further
	}
}

func decision(score model.Score) tournament.Decision {
	switch {
	case score.DoubleNoShow:
		return tournament.Decision{Outcome: tournament.DoubleNoShow}
	case score.Walkover:
		return tournament.Decision{Outcome: tournament.Walkover, Winner: score.WinnerSide}
	}
	return tournament.Decision{Outcome: tournament.Played, Winner: score.WinnerSide}
}

// keep adds, replaces or removes the match's result to fit its ending.
func (m *Locked) keep(e Ending) error {
	switch {
	case e.DoubleNoShow && m.result == nil:
		return nil
	case e.DoubleNoShow:
		return m.pool.Remove(*m.result)
	case m.result == nil:
		return m.add(e)
	}
	return m.replace(e)
}

func (m *Locked) add(e Ending) error {
	r := m.ended(model.Result{
		Rules: &m.Rules, TournamentID: m.fixture.TournamentID, FixtureID: m.fixture.ID, RequestKey: e.RequestKey,
	}, e)
	if m.in == nil {
		r.ID = m.ID
	}
	if err := m.pool.Add(&r); err != nil {
		return err
	}
	if m.in != nil && !m.Decided() {
		c := m.tournament()
		m.finished = new(view.Of(&c.Tournament.Tournament, *c.Fixture(m.ID), lo.KeyBy(c.Entries, entryID), &r))
	}
	return m.putTranscript(r.ID, e.Transcript)
}

// replace keeps the old transcript only if the correction does not contradict it.
func (m *Locked) replace(e Ending) error {
	corrected := m.ended(*m.result, e)
	if e.Transcript == nil && model.Repeats(e.Score, m.result.Score) {
		corrected.TranscriptLeft = m.result.TranscriptLeft
	} else if err := m.tx.Transcripts().Delete(corrected.ID); err != nil {
		return err
	}
	if err := m.pool.Replace(*m.result, corrected); err != nil {
		return err
	}
	return m.putTranscript(corrected.ID, e.Transcript)
}

func (m *Locked) ended(r model.Result, e Ending) model.Result {
	r.Score, r.Length, r.Rateable, r.ReportedBy = e.Score, m.Length, m.Rated, m.tx.Caller.Account.ID
	r.WinnerID, r.LoserID = m.Sides[e.WinnerSide].PlayerID, m.Sides[1-e.WinnerSide].PlayerID
	r.WinnerPartnerID, r.LoserPartnerID = m.Sides.Partners()[e.WinnerSide], m.Sides.Partners()[1-e.WinnerSide]
	r.TranscriptLeft = leftOf(e.Transcript)
	if !e.PlayedAt.IsZero() {
		r.PlayedAt = e.PlayedAt
	}
	return r
}

func (m *Locked) conclude(action string, now *model.Score) error {
	if err := m.record(action, now); err != nil {
		return err
	}
	if err := m.concludeSheet(now); err != nil || m.in == nil {
		return err
	}
	if f := m.tournament().Fixture(m.ID); f != nil {
		f.Disputed = false
	}
	return m.in.Save()
}

func (m *Locked) record(action string, now *model.Score) error {
	return m.tx.Record(txn.Change{
		Action: action, Club: m.Club.ID, Tournament: m.fixture.TournamentID, Subject: m.ID,
		Details: model.Details{Number: m.Length, Was: m.Score, Now: now}.Naming(model.Entrant{Side: m.Sides[0]}, model.Entrant{Side: m.Sides[1]}),
	})
}
