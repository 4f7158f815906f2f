package step

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// A call to a table ends by itself after this.
const callLasts = 30 * time.Minute

// tell sends the contest's alerts, and the news that its changed fixtures hold.
func (c *Contest) tell(changed []model.Fixture) error {
	// The alert of a walkover that is still to be entered is kept for [Contest.Award].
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
	var tidings []Tiding
	for _, a := range alerts {
		t := c.tidingOf(a, entries)
		if a.Kind.Topic() != model.Directing {
			tidings = append(tidings, t)
		} else if err := c.tx.TellDirectors(c.ClubID, t); err != nil {
			return err
		}
	}
	return c.tx.Tell(c.ClubID, tidings...)
}

func (c *Contest) newsOf(changed []model.Fixture) (news []conduct.Alert) {
	open := lo.Filter(changed, func(f model.Fixture, _ int) bool { return f.Ready() && !f.Early || c.leftLadder(f) })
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
func (c *Contest) leftLadder(f model.Fixture) bool {
	if f.Kind != model.LadderStage || f.Outcome != tournament.Walkover {
		return false
	}
	loser, err := c.Entry(model.ID(f.Loser()))
	return err == nil && loser.Withdrawn()
}

// newsKind is what the players of an open match need to hear of a change to it, if anything.
func (c *Contest) newsKind(was, f model.Fixture) model.NoticeKind {
	fresh := !was.Ready() || was.Early || was.Slots != f.Slots
	switch {
	case f.Table > 0 && (fresh || f.Table != was.Table):
		return model.Called
	case fresh && f.Kind == model.LadderStage:
		return model.Challenged
	case fresh && f.Kind == model.RoundRobinStage && f.Round > 1 && was.ID == "":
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

func (c *Contest) tidingOf(a conduct.Alert, entries map[model.ID]model.Entry) Tiding {
	f := a.Match
	t := Tiding{Kind: a.Kind, Facts: model.Facts{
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
	for _, e := range a.Entries {
		t.To = append(t.To, e.AccountID)
	}
	if a.Kind == model.PlaceGiven {
		t.Facts.By = a.Entries[0].PlayerID
	}
	for _, id := range model.EntriesOf([]model.Fixture{f}) {
		e := entries[id]
		if t.Facts.Players = append(t.Facts.Players, e.PlayerID); id == model.ID(a.By) {
			t.Facts.By = e.PlayerID
		}
		// Nobody needs to hear what they have just done.
		if own := c.tx.Caller.Is(e.AccountID); !own || a.Kind.Topic() != model.Arrangements && t.Facts.By != e.PlayerID {
			t.To = append(t.To, e.AccountID)
		}
	}
	return t
}
