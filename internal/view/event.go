package view

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// Event is an event with its tournaments and its answers.
type Event struct {
	model.Event
	Club        model.Club
	Tournaments []Tournament
	RSVPs       []model.RSVP
}

// Count is how many have given an answer.
func (e Event) Count(answer model.Answer) int { return len(e.Answered(answer)) }

// Answered are those who have given an answer.
func (e Event) Answered(answer model.Answer) []model.RSVP {
	return lo.Filter(e.RSVPs, func(r model.RSVP, _ int) bool { return r.Answer == answer })
}

// AnswerOf is an account's answer, or empty.
func (e Event) AnswerOf(account model.ID) model.Answer {
	if i := slices.IndexFunc(e.RSVPs, func(r model.RSVP) bool { return account != "" && r.AccountID == account }); i >= 0 {
		return e.RSVPs[i].Answer
	}
	return ""
}

// Events shows events, in the same order.
func Events(tx store.Tx, events []model.Event) ([]Event, error) {
	ids := lo.Map(events, func(e model.Event, _ int) model.ID { return e.ID })
	clubs, badClubs := tx.Clubs().ByIDs(lo.Map(events, func(e model.Event, _ int) model.ID { return e.ClubID }))
	rsvps, badRSVPs := tx.Events().RSVPs(ids...)
	stored, badStored := tx.Tournaments().OfEvents(ids...)
	tournaments, err := Tournaments(tx, stored)
	answers := lo.GroupBy(rsvps, func(r model.RSVP) model.ID { return r.EventID })
	held := lo.GroupBy(tournaments, func(t Tournament) model.ID { return t.EventID })
	return lo.Map(events, func(e model.Event, _ int) Event { return Event{e, clubs[e.ClubID], held[e.ID], answers[e.ID]} }),
		cmp.Or(badClubs, badRSVPs, badStored, err)
}

// Attendees are the accounts that have said yes or maybe to an event, or are in one of some tournaments.
func Attendees(tx store.Tx, event model.ID, tournaments []model.Tournament) (accounts []model.ID, _ error) {
	rsvps, err := tx.Events().RSVPs(event)
	if err != nil {
		return nil, err
	}
	for _, r := range lo.Filter(rsvps, func(r model.RSVP, _ int) bool { return r.Answer != model.No }) {
		accounts = append(accounts, r.AccountID)
	}
	entries, err := tx.Entries().OfTournaments(lo.Map(tournaments, func(t model.Tournament, _ int) model.ID { return t.ID })...)
	for _, e := range lo.Filter(entries, func(e model.Entry, _ int) bool { return !e.Withdrawn() }) {
		accounts = append(accounts, e.Accounts()...)
	}
	return accounts, err
}
