package clubui

import (
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
)

// LatestNews is the announcements that a page about something shows.
func LatestNews(r *kit.Request, e events.Events, slug string, to events.Audience) ([]model.Announcement, error) {
	return e.Announcements(r.Ctx(), slug, to, model.Page{Limit: 3})
}
