package matches

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/model"
)

// message makes a notice about the match for its players, leaving out the caller. It names the caller as the one who acted, and
// can be objected to. The score may be nil.
func (m *Locked) message(kind model.NoticeKind, score *model.Score) outbox.Message {
	return outbox.Message{
		Kind: kind, To: lo.Without(m.Sides.Accounts(), m.tx.Caller.Account.ID),
		Facts: model.Facts{
			Tournament: m.fixture.TournamentID, Match: m.ID, Players: m.Sides.Players().List(), Partners: m.Sides.Partners(), Length: m.Length, Round: m.fixture.Round,
			Actor: m.tx.Caller.Account.ID, Outcome: m.outcome(score),
		},
	}
}

// outcome is nil for a match with no score. A money session's comes from its taps.
func (m *Locked) outcome(score *model.Score) *model.Outcome {
	if m.Sheet.Session() {
		play, _ := m.Sheet.Play() // every tap has been judged
		winner, amount := m.Sheet.Winnings(play)
		return &model.Outcome{Winner: winner, Points: new(play.Score()), Amount: amount}
	}
	if score == nil {
		return nil
	}
	o := &model.Outcome{Winner: score.WinnerSide, Walkover: score.Walkover, DoubleNoShow: score.DoubleNoShow, Amount: m.Sheet.Stake}
	if score.LoserScore != nil {
		o.Points = &[2]int64{int64(*score.LoserScore), int64(*score.LoserScore)}
		o.Points[o.Winner] = int64(m.Length)
	}
	return o
}

// tellResult tells the players that the caller has given their match a result, or taken it away. Was is what it replaces.
func (m *Locked) tellResult(kind model.NoticeKind, now, was *model.Score) error {
	t := m.message(kind, now)
	if before := m.outcome(was); !equal(before, t.Facts.Outcome) {
		t.Facts.Was = before
	}
	return outbox.Send(m.tx, m.Club.ID, t)
}

// TellEntered tells the players but the caller of their match's result.
func (m *Locked) TellEntered(score model.Score) error {
	return m.tellResult(model.ResultEntered, &score, nil)
}
