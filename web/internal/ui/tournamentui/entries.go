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

// Picked is whom a director has picked or named in a form.
func Picked(f ui.Form) tournaments.Entrant {
	who := picked(f, "name")
	if who.Present, who.Title, who.TeamID = f.Has("present"), f.Get("title"), f.ID("team_id"); f.Has("partner_id") || f.Has("partner") {
		who.Partner = new(picked(f, "partner"))
	}
	return who
}

func picked(f ui.Form, field string) tournaments.Entrant {
	who := tournaments.Entrant{Namesake: f.ID(field+"_id") == ui.Namesake}
	if id := f.ID(field + "_id"); id != "" && !who.Namesake {
		who.PlayerID = &id
	} else {
		who.Name = new(f.Get(field))
	}
	return who
}

// EnterAtDesk enters the player whom a director has picked or named.
func EnterAtDesk(c tournaments.Tournaments) kit.Handler {
	return kit.InTournament(c, model.Director, func(r *kit.Request, t tournaments.Summary) error {
		entered, err := c.Enter(r.Ctx(), t.ID, Picked(r.Form))
		if err != nil {
			return err
		}
		notice := "notice.entered_already"
		switch {
		case entered.New && entered.Status == model.Waitlisted:
			notice = "notice.waiting"
		case entered.NewPlayer && entered.Members == nil:
			notice = "notice.entered_newcomer"
		case entered.New:
			notice = "notice.entered"
		case entered.CheckedIn:
			notice = "notice.checked_in"
		}
		if t.Plan.StartsWhen > 0 {
			open, err := c.OpenFlight(r.Ctx(), t.ID)
			return r.DoneUnless(err, paths.Tournament(open)+"?desk", notice, "Name", entered.Name)
		}
		if !t.TakesEntries() {
			return r.Done(DeskPath(r), notice, "Name", entered.Name)
		}
		return r.Done(paths.Tournament(r.ID())+"?desk", notice, "Name", entered.Name)
	})
}
