package exports

import (
	"cmp"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

func (b *book) allEvents() ([]model.Event, error) {
	if b.only != "" {
		return b.tx.Events().AnsweredBy(b.only)
	}
	return b.tx.Events().Since(b.club.ID, model.At(time.Unix(0, 0)), model.Page{})
}

func (b *book) events(add addRow) error {
	events, err := b.allEvents()
	for _, e := range events {
		add(e.Name, b.at(e.StartsAt), e.Venue, e.Cancelled(), e.About)
	}
	return err
}

func (b *book) answeredEvents() ([]model.Event, error) {
	if b.only != "" {
		return b.tx.Events().AnsweredBy(b.only)
	}
	return b.tx.Events().Answered(b.club.ID)
}

func (b *book) rsvps(add addRow) error {
	events, badEvents := b.answeredEvents()
	rsvps, err := b.tx.Events().RSVPs(lo.Map(events, func(e model.Event, _ int) model.ID { return e.ID })...)
	answers := lo.GroupBy(lo.Filter(rsvps, func(r model.RSVP, _ int) bool { return b.has(r.PlayerID) }), func(r model.RSVP) model.ID { return r.EventID })
	for _, e := range events {
		for _, r := range answers[e.ID] {
			add(e.Name, b.at(e.StartsAt), r.Name, i18n.Key("rsvp."+r.Answer))
		}
	}
	return cmp.Or(badEvents, err)
}

func (b *book) leagues(add addRow) error {
	listed, err := b.tx.Leagues().Listings(b.club.ID)
	for _, l := range lo.Filter(listed, func(l model.Listing, _ int) bool { return b.has(l.PlayerID) }) {
		add(l.League, l.Player)
	}
	return err
}
