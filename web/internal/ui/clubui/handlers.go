// Package clubui holds the parts of club pages that several areas show.
package clubui

import (
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// WelcomeMember leads a new member on, by way of the players who may be them if there are any.
func WelcomeMember(r *kit.Request, a admissions.Admissions, slug, next, notice string) error {
	similar, err := a.Similar(r.Ctx(), slug, "")
	if len(similar) > 0 {
		next = paths.Join(slug, next)
	}
	return r.DoneUnless(err, next, notice)
}

// LatestNews is the announcements that a page about something shows.
func LatestNews(r *kit.Request, e events.Events, slug string, to events.Audience) ([]model.Announcement, error) {
	return e.Announcements(r.Ctx(), slug, to, model.Page{Limit: 3})
}

// ObjectionWaits reports whether the visitor is a director who has one to answer.
func ObjectionWaits(r *kit.Request, n notices.Notices, club access.Club) (bool, error) {
	if !club.May(model.Director) {
		return false, nil
	}
	first, err := n.Objections(r.Ctx(), club.Slug, model.Page{Limit: 1})
	return len(first) > 0 && first[0].Open(), err
}

// Suggest answers a picker with the players whose names fit what has been typed.
func Suggest(r *kit.Request, c clubs.Clubs, club access.Club, entered map[model.ID]bool) error {
	players, err := c.Roster(r.Ctx(), club.Slug, r.QueryParam("q"), model.Page{Limit: 8})
	return r.ShowUnless(err, suggestionsPage(club, players, r.QueryParam("q"), entered))
}

// DoneNaming goes on from giving a player a name, with a warning if another has it too.
func DoneNaming(r *kit.Request, path, notice string, player clubs.Named) error {
	if player.Namesakes > 0 {
		notice = "notice.namesake"
	}
	return r.Done(path, notice, "Name", player.Name)
}
