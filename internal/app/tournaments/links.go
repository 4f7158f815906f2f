package tournaments

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// Links are what a tournament belongs to. A nil field keeps its value, and an empty one takes it away.
type Links struct {
	// Event may change until the draw.
	Event *model.ID
	// Feeds is the tournament in which the winner is entered.
	Feeds *model.ID
}

// Link is for a director.
func (c Tournaments) Link(ctx context.Context, id model.ID, to Links) (view.Tournament, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (none view.Tournament, _ error) {
		// The event's lock comes before the tournament's.
		t, club, err := open(tx, tx.Tournaments().Get, id, model.Director)
		if event := lo.FromPtr(to.Event); err == nil && event != "" && event != t.EventID {
			err = placeIn(tx, &t, event)
		}
		if err == nil {
			t, err = tx.Tournaments().Lock(id)
		}
		if err != nil {
			return none, err
		}
		d, err := changeTournament(tx, t, club, func(d lockedTournament) error {
			if to.Feeds != nil && *to.Feeds != d.FeedsID {
				if err := d.feedInto(*to.Feeds); err != nil {
					return err
				}
			}
			if to.Event != nil && *to.Event != d.EventID {
				return d.moveInto(*to.Event)
			}
			return nil
		})
		if err != nil {
			return none, err
		}
		return d.shown()
	})
}

func (t lockedTournament) moveInto(event model.ID) error {
	if err := t.Need(model.Registration); err != nil {
		return err
	}
	if t.SeriesID != "" {
		return fault.Conflict("error.made_by_series")
	}
	t.Log = append(t.Log, conduct.LogEntry{Action: lo.Ternary(event == "", "left-event", "joined-event")})
	t.EventID, t.Break, t.Neighbours = "", model.Break{}, nil
	if event == "" {
		return nil
	}
	return placeIn(t.tx, &t.Tournament.Tournament, event)
}

func (t lockedTournament) feedInto(target model.ID) error {
	if err := t.Need(model.Registration, model.Running); err != nil {
		return err
	}
	for id, steps := target, 1; id != ""; steps++ {
		fed, err := t.tx.Tournaments().Get(id)
		switch found, err := store.Found(err); {
		case err != nil:
			return err
		case !found || fed.ClubID != t.ClubID:
			return fault.Invalid("feeds_id", "error.no_tournament")
		case fed.ID == t.ID || steps >= model.MaxFeeds:
			return fault.Invalid("feeds_id", "error.feeds_itself", "Max", model.MaxFeeds)
		case id == target:
			if err := mayFeed(t.Tournament.Tournament, fed); err != nil {
				return err
			}
		}
		id = fed.FeedsID
	}
	t.FeedsID, t.Log = target, append(t.Log, conduct.LogEntry{Action: "tournament-changed", Details: model.Details{Settings: []string{"feeds_id"}}})
	return nil
}

func mayFeed(t, fed model.Tournament) error {
	switch {
	case !fed.EndedAt.IsZero() || fed.Format == model.Ladder || t.Format == model.Ladder || fed.LeagueID != "" || fed.Policy.Repeats:
		return fault.Invalid("feeds_id", "error.cannot_be_fed")
	case fed.Plan.Side != t.Plan.Side:
		return fault.Invalid("feeds_id", "error.feeds_other_sides")
	}
	return nil
}

// Feedable offers a director tournaments for one to feed: the one that it feeds now, those of its event, and the club's nearest.
func (c Tournaments) Feedable(ctx context.Context, id model.ID) ([]view.Tournament, error) {
	nearest := model.Page{Limit: 30}
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]view.Tournament, error) {
		t, _, err := open(tx, tx.Tournaments().Get, id, model.Director)
		if err != nil {
			return nil, err
		}
		present, badPresent := tx.Tournaments().ByIDs([]model.ID{t.FeedsID})
		beside, badBeside := tx.Tournaments().OfEvents(t.EventID)
		coming, badComing := tx.Tournaments().List(t.ClubID, model.Registration, nearest)
		running, err := tx.Tournaments().List(t.ClubID, model.Running, nearest)
		if err := cmp.Or(badPresent, badBeside, badComing, err); err != nil {
			return nil, err
		}
		fitting := lo.Filter(slices.Concat(beside, coming, running), func(fed model.Tournament, _ int) bool { return fed.ID != id && mayFeed(t, fed) == nil })
		return view.Tournaments(tx.Tx, lo.UniqBy(append(lo.Values(present), fitting...), func(t model.Tournament) model.ID { return t.ID }))
	})
}

// Copy lets a director open a tournament with the settings of another, and none of its entries. Its rounds' times move as its start does.
func (c Tournaments) Copy(ctx context.Context, id model.ID, name, startsAt string) (view.Tournament, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (none view.Tournament, _ error) {
		old, club, err := open(tx, tx.Tournaments().Get, id, model.Director)
		if err != nil {
			return none, err
		}
		name, badName := usertext.Name("name", cmp.Or(name, old.Name), usertext.MaxName)
		at, badTime := model.ParseTime("starts_at", startsAt, club.Club)
		switch err := fault.Join(badName, badTime); {
		case err != nil:
			return none, err
		case old.Format == model.Ladder:
			return none, fault.Conflict("error.not_for_ladder")
		case at.Passed(tx.Now()):
			return none, fault.Invalid("starts_at", "error.in_the_past")
		}
		t := old.Copy(cmp.Or(old.StartsAt, old.StartedAt), at, club.Zone())
		t.Name, t.StartsAt, t.Timetable.TimeZone = name, at, club.TimeZone
		if t, err = matches.OpenTournament(tx, t); err != nil {
			return none, err
		}
		return view.OneTournament(tx.Tx, t)
	})
}
