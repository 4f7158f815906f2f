package desk

import (
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

// longBreak is longer than any dinner. A time that has just passed means tomorrow, and may be a slip.
const longBreak = 4 * time.Hour

func askLongBreak(clubOf func(*kit.Request) (model.Club, error), submit kit.Handler) kit.Handler {
	return kit.AskWith(func(r *kit.Request) (string, error) {
		club, err := clubOf(r)
		if err != nil {
			return "", err
		}
		until, err := model.ParseBreak(r.Form.Get("until"), club, r.Now())
		if err != nil || until.Sub(r.Now()) <= longBreak {
			return "", err
		}
		return r.T("question.long_break", "Time", ui.DateTime(r.Ctx(), until.Time, club)), nil
	}, submit)
}

func (h deskPages) eventsClub(r *kit.Request) (model.Club, error) {
	e, err := h.events.Get(r.Ctx(), r.ID(), model.Director)
	return e.Access.Club, err
}

func (h deskPages) tournamentsClub(r *kit.Request) (model.Club, error) {
	t, err := h.tournaments.Get(r.Ctx(), meant(r), model.Director)
	return t.Access.Club, err
}

func (h deskPages) takeBreak(r *kit.Request) error {
	_, err := h.tournaments.TakeBreak(r.Ctx(), meant(r), r.Form.Get("until"))
	return r.DoneUnless(err, back(r), "notice.saved")
}

func (h deskPages) breakAll(r *kit.Request) error {
	_, err := h.events.TakeBreak(r.Ctx(), r.ID(), r.Form.Get("until"))
	return r.DoneUnless(err, back(r), "notice.saved")
}
