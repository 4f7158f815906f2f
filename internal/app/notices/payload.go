package notices

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
)

// Payload is the body of a post to a webhook. Every name and tag here is promised to programs for good.
type Payload struct {
	ID        model.ID         `json:"id"`
	Type      model.NoticeKind `json:"type"`
	Topic     model.Topic      `json:"topic"`
	Timestamp time.Time        `json:"timestamp"`
	Text      string           `json:"text"`
	URL       string           `json:"url"`
	Data      payloadData      `json:"data"`
}

type payloadData struct {
	Club           string          `json:"club"`
	TournamentID   model.ID        `json:"tournament_id,omitempty"`
	MatchID        model.ID        `json:"match_id,omitempty"`
	EventID        model.ID        `json:"event_id,omitempty"`
	LeagueID       model.ID        `json:"league_id,omitempty"`
	AnnouncementID model.ID        `json:"announcement_id,omitempty"`
	Players        []payloadPlayer `json:"players,omitempty"`
	Partners       []payloadPlayer `json:"partners,omitempty"`
	PlayerID       model.ID        `json:"player_id,omitempty"`
	Round          int             `json:"round,omitempty"`
	Length         int             `json:"length,omitempty"`
	Table          int             `json:"table,omitempty"`
	Count          int             `json:"count,omitempty"`
	StartsAt       time.Time       `json:"starts_at,omitzero"`
	Deadline       time.Time       `json:"deadline,omitzero"`
}

type payloadPlayer struct {
	ID   model.ID `json:"id"`
	Name string   `json:"name"`
}

func payloadOf(n view.Notice, l i18n.Language, site string) Payload {
	f := n.Facts
	return Payload{
		ID: n.ID, Type: n.Kind, Topic: n.Kind.Topic(), Timestamp: n.CreatedAt.Time, Text: n.Text(l), URL: site + n.Path(),
		Data: payloadData{
			Club: n.Club.Slug, TournamentID: f.Tournament, MatchID: f.Match, EventID: f.Event, LeagueID: f.League, AnnouncementID: f.Announcement,
			Players: lo.Map(n.Players, func(p model.Player, _ int) payloadPlayer { return payloadPlayer{p.ID, p.Name} }), PlayerID: f.By,
			Partners: lo.FilterMap(n.Partners[:], func(p model.Player, _ int) (payloadPlayer, bool) { return payloadPlayer{p.ID, p.Name}, p.ID != "" }),
			Round:    f.Round, Length: f.Length, Table: f.Table, Count: f.Count, StartsAt: f.StartsAt.Time, Deadline: f.Deadline.Time,
		},
	}
}
