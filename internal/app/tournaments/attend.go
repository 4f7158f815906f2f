package tournaments

import (
	"context"

	"github.com/zaryclub/zary/internal/core/matches"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// Attend is the job of a tournament: it makes a draw that is due, and keeps the timetable. A
// draw with check-in or too few entries, or whose event is over, is left to the directors.
func (c Tournaments) Attend(ctx context.Context, id model.ID) error {
	return txn.Attend(ctx, c.env, func(tx *txn.Tx) error {
		t, club, err := open(tx, tx.Tournaments().Lock, id, model.Director)
		if err != nil {
			return err
		}
		d, err := changeTournament(tx, t, club, lockedTournament.attend)
		if err != nil {
			return err
		}
		return tx.Jobs().Set(model.TournamentJob, id, d.Schedule().Alarm())
	})
}

func (t lockedTournament) attend() error {
	if t.DrawDueAt.Passed(t.Now) && t.Plan.StartsWhen > 0 { // which is drawn once it is full
		t.DrawDueAt = model.Instant{}
	}
	if t.DrawDueAt.Passed(t.Now) {
		missed, err := t.missedItsEvent()
		if err != nil {
			return err
		}
		if !missed && !t.Plan.CheckIn && matches.CheckDraw(t.Tournament, t.club.Club) == nil {
			return t.Draw()
		}
		t.Schedule().PutOffDraw()
	}
	ignored, err := t.Schedule().RunDue()
	for i := 0; i < len(ignored) && err == nil; i++ {
		err = t.Award(ignored[i], challengerWins)
	}
	return err
}

// missedItsEvent reports whether the draw was due within an event that has ended since.
func (t lockedTournament) missedItsEvent() (bool, error) {
	if t.EventID == "" {
		return false, nil
	}
	e, err := t.tx.Events().Get(t.EventID)
	return t.DrawDueAt.Before(e.EndsAt()) && e.EndsAt().Before(t.Now.Time), err
}
