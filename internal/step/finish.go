package step

import (
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// Ending is how and when a match ended.
type Ending struct {
	store.Score
	// PlayedAt is zero for now or, in a correction, for the time already stored.
	PlayedAt   store.Instant
	RequestKey string
	// Transcript is nil unless the moves are known.
	Transcript *Transcript
}

// Finish is the one way in which a match gets its first result. It stores the
// result, rates it, advances the tournament and writes the audit log.
func (m *Match) Finish(e Ending) error {
	if m.bracket != nil {
		if m.bracket.tournament.State == store.Cancelled {
			return fault.Conflict("error.tournament_cancelled")
		}
		if err := m.bracket.Decide(m.fixture.Number, decision(e.Score)); err != nil {
			return err
		}
	}
	if err := m.add(e); err != nil {
		return err
	}
	return m.conclude("result-entered", &e.Score)
}

// Correct replaces the result of a decided match.
func (m *Match) Correct(e Ending, dependents tournament.Dependents) (err error) {
	if m.bracket != nil {
		if err := m.bracket.Correct(m.fixture.Number, decision(e.Score), dependents); err != nil {
			return m.bracket.refusal(err)
		}
	}
	if m.result == nil {
		err = m.add(e)
	} else {
		err = m.replace(e)
	}
	if err != nil {
		return err
	}
	return m.conclude("result-corrected", &e.Score)
}

// Erase deletes the result of a decided match. A fixture is then open again, and
// a friendly is gone.
func (m *Match) Erase(dependents tournament.Dependents) error {
	if m.bracket != nil {
		if err := m.bracket.Reopen(m.fixture.Number, dependents); err != nil {
			return m.bracket.refusal(err)
		}
	}
	if m.result != nil {
		if err := m.pool.Remove(*m.result); err != nil {
			return err
		}
	}
	return m.conclude("result-deleted", nil)
}

func decision(score store.Score) tournament.Decision {
	if score.Walkover {
		return tournament.Decision{Outcome: tournament.Walkover, Winner: score.WinnerSide}
	}
	return tournament.Decision{Outcome: tournament.Played, Winner: score.WinnerSide}
}

func (m *Match) add(e Ending) error {
	results := []store.Result{m.ended(store.Result{
		Rules: &m.Rules, TournamentID: m.fixture.TournamentID, FixtureID: m.fixture.ID, RequestKey: e.RequestKey,
	}, e)}
	if err := m.pool.Add(results); err != nil {
		return err
	}
	m.ID = results[0].MatchID()
	return m.putTranscript(results[0].ID, e.Transcript)
}

// replace keeps the old transcript only if the correction does not contradict it.
func (m *Match) replace(e Ending) error {
	corrected := m.ended(*m.result, e)
	if e.Transcript == nil && Repeats(e.Score, m.result.Score) {
		corrected.TranscriptLeft = m.result.TranscriptLeft
	} else if err := m.tx.Transcripts().Delete(corrected.ID); err != nil {
		return err
	}
	if err := m.pool.Replace(*m.result, corrected); err != nil {
		return err
	}
	return m.putTranscript(corrected.ID, e.Transcript)
}

func (m *Match) ended(r store.Result, e Ending) store.Result {
	r.Score, r.Length, r.Rateable, r.ReportedBy = e.Score, m.Length, m.Rated, m.tx.Caller.Account.ID
	r.WinnerID, r.LoserID = m.Players[e.WinnerSide], m.Players[1-e.WinnerSide]
	if r.TranscriptLeft = e.Transcript.left(); !e.PlayedAt.IsZero() {
		r.PlayedAt = e.PlayedAt
	}
	return r
}

func (m *Match) conclude(action string, now *store.Score) error {
	if m.bracket != nil {
		if err := m.bracket.save(m.pool); err != nil {
			return err
		}
	}
	return m.record(action, now)
}

func (m *Match) record(action string, now *store.Score) error {
	return m.tx.Record(Change{
		Action: action, Club: m.Club.ID, Tournament: m.fixture.TournamentID, Subject: m.ID,
		Details: map[string]any{"players": m.Players, "length": m.Length, "was": m.Score, "now": now},
	})
}
