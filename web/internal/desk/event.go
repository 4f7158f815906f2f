package desk

import (
	"slices"
	"sync"

	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

func (h deskPages) showEvent(r *kit.Request) (err error) {
	// In a large event the cash box takes a fifth of the time, so it is read beside the rest.
	var (
		e       eventDesk
		box     stakes.CashBox
		badBox  error
		reading sync.WaitGroup
	)
	ctx, till := r.Ctx(), stakes.Till{Event: r.ID()}
	reading.Go(func() { box, badBox = h.stakes.CashBox(ctx, till) })
	defer reading.Wait()
	if e.HallDesk, err = h.tournaments.HallDesk(r.Ctx(), r.ID()); err != nil {
		return err
	}
	if e.readings, err = typedResult(r, e.Tournaments...); err != nil {
		return err
	}
	if e.objection, err = clubui.ObjectionWaits(r, h.notices, e.Access); err != nil {
		return err
	}
	if reading.Wait(); tournamentui.HasStakes(e.Hall) {
		e.cash, err = box, badBox
	}
	return r.ShowUnless(err, eventDeskPage(e, r.Form))
}

// enterEvent takes a walk-in.
func (h deskPages) enterEvent(r *kit.Request) error {
	entered, err := h.tournaments.EnterEvent(r.Ctx(), r.ID(), tournamentui.Picked(r.Form), tournamentui.Chosen(r.Form), r.Form.Has("paid"))
	if err != nil {
		return err
	}
	notice := "notice.entered"
	switch {
	case slices.ContainsFunc(entered, func(e tournaments.Entered) bool { return e.Status == model.Waitlisted }):
		notice = "notice.waiting"
	case slices.ContainsFunc(entered, func(e tournaments.Entered) bool { return !e.New }):
		notice = "notice.partly_entered"
	case entered[0].NewPlayer:
		notice = "notice.entered_newcomer"
	}
	return r.Done(back(r), notice, "Name", entered[0].Name)
}
