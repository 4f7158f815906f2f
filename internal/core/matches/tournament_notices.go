package matches

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// A call to a table ends by itself after this.
const callLasts = 30 * time.Minute

// tell sends the tournament's alerts, and the notices that follow from its changed fixtures, such as pairings and calls.
func (c *tracked) tell(changed []model.Fixture) error {
	// An alert about a walkover waits until that has been entered. [WholeTournament.Award] then sends it with the result.
	early := func(a conduct.Alert) bool {
		return slices.Contains(model.ResultKinds(), a.Kind) && c.Fixture(a.Match.ID).Ready()
	}
	alerts := append(lo.Filter(c.Alerts, func(a conduct.Alert, _ int) bool { return !early(a) }), c.newsOf(changed)...)
	c.Alerts = lo.Filter(c.Alerts, func(a conduct.Alert, _ int) bool { return early(a) })
	var matches []model.Fixture
	for _, a := range alerts {
		matches = append(matches, a.Match)
	}
	if len(alerts) == 0 {
		return nil
	}
	known := lo.KeyBy(c.Entries, entryID)
	entries, err := c.tx.Entries().ByIDs(lo.Filter(model.EntriesOf(matches), func(id model.ID, _ int) bool { return known[id].ID == "" }))
	if err != nil {
		return err
	}
	maps.Copy(entries, known)
	var messages []outbox.Message
	for _, a := range alerts {
		t := c.messageOf(a, entries)
		if a.Kind.Topic() != model.Directing {
			messages = append(messages, t)
		} else if err := outbox.SendToDirectors(c.tx, c.ClubID, t); err != nil {
			return err
		}
	}
	return outbox.Send(c.tx, c.ClubID, messages...)
}

func (c *tracked) newsOf(changed []model.Fixture) (news []conduct.Alert) {
	open := lo.Filter(changed, func(f model.Fixture, _ int) bool { return f.Playable() && !f.Early || c.leftLadder(f) })
	if len(open) == 0 {
		return nil
	}
	before := make(map[model.ID]*model.Fixture, len(c.stored.Fixtures))
	for i, f := range c.stored.Fixtures {
		before[f.ID] = &c.stored.Fixtures[i]
	}
	for _, f := range open {
		was := *cmp.Or(before[f.ID], &model.Fixture{})
		if !f.Ready() {
			if was.Ready() {
				news = append(news, conduct.Alert{Kind: model.WalkoverGiven, Match: f, By: f.Slots[f.Winner].Entry})
			}
		} else if kind := c.newsKind(was, f); kind != "" {
			news = append(news, conduct.Alert{Kind: kind, Match: f})
		}
	}
	return news
}

// leftLadder reports whether a challenge is a walkover because its loser has left the ladder.
func (c *tracked) leftLadder(f model.Fixture) bool {
	if f.Kind != model.LadderStage || f.Outcome != tournament.Walkover {
		return false
	}
	loser, err := c.Entry(model.ID(f.Loser()))
	return err == nil && loser.Withdrawn()
}

// newsKind is what the players of an open match need to hear of a change to it, if anything.
func (c *tracked) newsKind(was, f model.Fixture) model.NoticeKind {
	fresh := !was.Ready() || was.Early || !f.SameSides(was)
	switch {
	case f.Table > 0 && (fresh || f.Table != was.Table):
		return model.Called
	case fresh && f.Kind == model.LadderStage:
		return model.Challenged
	case fresh && f.Kind == model.RoundRobinStage && f.Round > 1 && was.ID == "" && !f.Deciding:
		return "" // without a timetable all its rounds open at the draw
	case fresh:
		return model.Paired
	case f.Deadline != was.Deadline && !f.Deadline.IsZero():
		return model.DeadlineMoved
	case f.StartsAt != was.StartsAt:
		return model.TimeSet
	}
	return ""
}

func (c *tracked) messageOf(a conduct.Alert, entries map[model.ID]model.Entry) outbox.Message {
	f := a.Match
	t := outbox.Message{Kind: a.Kind, Facts: model.Facts{
		Tournament: c.ID, Match: f.ID, Round: cmp.Or(a.Round, f.Round), Length: f.Length, Table: f.Table, Count: a.Count,
		StartsAt: f.StartsAt, Deadline: f.Deadline,
	}}
	switch a.Kind {
	case model.TimeProposed:
		t.Facts.StartsAt, t.StaleAt = a.At, a.At
	case model.RoundSoon, model.TournamentSoon:
		t.Facts.StartsAt = a.At
	case model.Called:
		t.StaleAt = model.At(c.Now.Add(callLasts))
	case model.Challenged:
		a.By = f.Slots[0].Entry
	}
	if a.Kind.Topic() == model.Reminders {
		t.StaleAt = a.At
	}
	if a.Kind.Topic() != model.Directing {
		t.To = model.AccountsOf(a.Entries)
	}
	if a.Kind == model.PlaceGiven || a.Kind == model.NotFed {
		t.Facts.By = a.Entries[0].PlayerID
	}
	if f.ID != "" {
		c.address(&t, a, f.Sides(entries))
	}
	return t
}

// address names the sides of an alert's match in its message, and sends that to their people.
func (c *tracked) address(t *outbox.Message, a conduct.Alert, sides model.Sides) {
	by := a.Match.SideOf(a.By)
	if by >= 0 {
		t.Facts.By = sides[by].PlayerID
	}
	if a.Kind == model.LineUpDue {
		t.Facts.Tie, t.Facts.Match, t.To = a.Match.ID, "", []model.ID{sides[1-by].AccountID}
		return
	}
	t.Facts.Players, t.Facts.Partners = sides.Players().List(), sides.Partners()
	for side, who := range sides {
		// Nobody needs to hear what they have just done.
		t.To = append(t.To, lo.Filter(who.Accounts(), func(account model.ID, _ int) bool {
			return !c.tx.Caller.Is(account) || a.Kind.Topic() != model.Arrangements && side != by
		})...)
	}
}

// TellCancelled tells those who had entered the tournament that the caller has called it off.
func (c *WholeTournament) TellCancelled() error {
	entered := lo.Filter(c.Entries, func(e model.Entry, _ int) bool { return !e.Withdrawn() })
	return outbox.Send(c.tx, c.ClubID, outbox.Message{
		Kind: model.TournamentCancelled, To: lo.Without(model.AccountsOf(entered), c.tx.Caller.Account.ID),
		Facts: model.Facts{Tournament: c.ID, Amount: c.Stakes.Price()},
	})
}

// TellWithdrawn tells an entry's people that the caller has taken them out of the tournament.
func (c *WholeTournament) TellWithdrawn(e model.Entry) error {
	return outbox.SendToEach(c.tx, c.ClubID, model.Withdrawn, model.Facts{Tournament: c.ID, Actor: c.tx.Caller.Account.ID}, e.PlayerIDs())
}

// tellWaiting notifies the waiting list of a raised fee. It also notifies, only once, anybody who is passed over for a free
// place because they cannot pay for it.
func (c *WholeTournament) tellWaiting() error {
	if c.State != model.Registration {
		return nil
	}
	waiting := lo.Filter(c.Entries, func(e model.Entry, _ int) bool { return e.Status == model.Waitlisted })
	if was := c.stored.Stakes.Price(); c.Stakes.Price() > was {
		facts := model.Facts{Tournament: c.ID, Amount: c.Stakes.Price(), WasAmount: was, Actor: c.tx.Caller.Account.ID}
		if err := outbox.SendToEach(c.tx, c.ClubID, model.FeeRaised, facts, payers(waiting)); err != nil {
			return err
		}
	}
	passedOver := c.Entrants().PassedOver()
	if len(passedOver) == 0 {
		return nil
	}
	earlier, err := c.tx.Notices().About([]model.ID{c.ID}, []model.NoticeKind{model.PassedOver})
	if err != nil {
		return err
	}
	told := lo.KeyBy(earlier, func(n model.Notice) model.ID { return n.AccountID })
	untold := lo.Filter(passedOver, func(e model.Entry, _ int) bool {
		return !lo.SomeBy(e.Accounts(), func(account model.ID) bool { return told[account].ID != "" })
	})
	return outbox.SendToEach(c.tx, c.ClubID, model.PassedOver, model.Facts{Tournament: c.ID}, payers(untold))
}

func payers(entries []model.Entry) []model.ID {
	return lo.FlatMap(entries, func(e model.Entry, _ int) []model.ID { return e.Payers() })
}
