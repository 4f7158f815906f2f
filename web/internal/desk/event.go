package desk

import (
	"slices"

	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

func (h deskPages) showEvent(r *kit.Request) (err error) {
	var e eventDesk
	if e.HallDesk, err = h.tournaments.HallDesk(r.Ctx(), r.ID()); err != nil {
		return err
	}
	if e.readings, err = typedResult(r, e.Tournaments...); err != nil {
		return err
	}
	if e.objection, err = clubui.ObjectionWaits(r, h.notices, e.Access); err != nil {
		return err
	}
	e.cash, err = tournamentui.CashBox(r.Ctx(), h.stakes, e.Access, tournamentui.HasStakes(e.Hall), stakes.Till{Event: e.ID})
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
