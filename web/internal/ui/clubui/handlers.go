// Package clubui holds the parts of club pages that several areas show.
package clubui

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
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

// Suggest answers a picker with the players whose names fit what has been typed, and then with such people of the club's federation.
func Suggest(r *kit.Request, env txn.Env, club access.Club, entered map[model.ID]bool) error {
	text := r.QueryParam("q")
	players, err := clubs.New(env).Roster(r.Ctx(), club.Slug, text, model.Page{Limit: 8})
	people, failure := federations.New(env).Seek(r.Ctx(), club, text, lo.Map(players, func(p clubs.Player, _ int) model.ID { return p.ID }), 5)
	return r.ShowUnless(cmp.Or(err, failure), suggestionsPage(club, players, people, text, entered))
}

// DoneNaming goes on from giving a player a name, with a warning if another has it too.
func DoneNaming(r *kit.Request, path, notice string, player clubs.Named) error {
	if player.Namesakes > 0 {
		notice = "notice.namesake"
	}
	return r.Done(path, notice, "Name", player.Name)
}

// ActiveOrAll fetches a page of a leaderboard. If nobody active is on it, it widens it to all, and says so.
func ActiveOrAll[T any](r *kit.Request, size int, active *bool, fetch func(model.Page) ([]T, error)) (list ui.List[T], widened bool, err error) {
	if list, err = kit.PagedBy(r, size, fetch); err == nil && len(list.Items) == 0 && *active {
		*active, widened = false, true
		list, err = kit.PagedBy(r, size, fetch)
	}
	return list, widened, err
}
