// Package tournamentui holds the parts of tournament pages that several areas show.
package tournamentui

import (
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// DeskPath is the address of the desk of the request's tournament.
func DeskPath(r *kit.Request) string { return paths.Tournament(r.ID(), "desk") }

func enterPicked(c tournaments.Tournaments, r *kit.Request) (tournaments.Entered, error) {
	picked, name, present := r.Form.ID("name_id"), r.Form.Get("name"), r.Form.Has("present")
	switch picked {
	case ui.Namesake:
		return c.EnterNamesake(r.Ctx(), r.ID(), name, present)
	case "":
		return c.Enter(r.Ctx(), r.ID(), tournaments.Entrant{Name: &name, Present: present})
	}
	return c.Enter(r.Ctx(), r.ID(), tournaments.Entrant{PlayerID: &picked, Present: present})
}

// EnterAtDesk enters the player whom a director has picked or named.
func EnterAtDesk(c tournaments.Tournaments) kit.Handler {
	return kit.InTournament(c, model.Director, func(r *kit.Request, t tournaments.Summary) error {
		entered, err := enterPicked(c, r)
		if err != nil {
			return err
		}
		notice := "notice.entered_already"
		switch {
		case entered.New && entered.Status == model.Waitlisted:
			notice = "notice.waiting"
		case entered.NewPlayer:
			notice = "notice.entered_newcomer"
		case entered.New:
			notice = "notice.entered"
		case entered.CheckedIn:
			notice = "notice.checked_in"
		}
		if !t.TakesEntries() {
			return r.Done(DeskPath(r), notice, "Name", entered.Name)
		}
		return r.Done(paths.Tournament(r.ID())+"?desk", notice, "Name", entered.Name)
	})
}
