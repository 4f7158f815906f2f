package tournaments

import (
	"context"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Desk is what those who run a tournament need to know now.
type Desk struct {
	Whole
	Due conduct.Due
	// Idle are those who are still to play, and have no match that could start.
	Idle       []model.Entry
	FreeTables []int
	// Mispaired are those whose lives a correction has changed since the round was paired.
	Mispaired []model.Entry
	// Recent are the matches with a result, the latest first.
	Recent []view.Match
	// Closable says that no match is left to decide.
	Closable bool
	// Pace is the time for each point of a match, by which Forecast is made.
	Pace     time.Duration
	Forecast conduct.Forecast
}

// Desk is for a scorekeeper.
func (c Tournaments) Desk(ctx context.Context, id model.ID) (Desk, error) {
	w, err := c.Whole(ctx, id, model.Scorekeeper)
	if err != nil {
		return Desk{}, err
	}
	return deskOf(w)
}

func deskOf(w Whole) (d Desk, err error) {
	d.Whole = w
	var paces []time.Duration
	d.Closable = d.State == model.Running && !slices.ContainsFunc(d.Matches, func(m view.Match) bool { return m.Fixture.Outcome == tournament.Undecided })
	for _, m := range d.Boards {
		f := m.Fixture
		if m.Result != nil {
			d.Recent = append(d.Recent, m)
		}
		if f.Outcome == tournament.Played && !f.StartedAt.IsZero() {
			paces = append(paces, m.Result.PlayedAt.Sub(f.StartedAt.Time)/time.Duration(f.Length))
		}
	}
	slices.SortFunc(d.Recent, func(a, b view.Match) int { return model.CompareResults(*b.Result, *a.Result) })
	if d.State != model.Running {
		return d, nil
	}
	d.Pace, d.FreeTables, d.Idle = d.Tournament.Pace(paces), d.state.Hall().FreeTables(), d.idle()
	d.Forecast, d.Mispaired = d.state.Forecast(d.Pace), d.state.Swiss().Mispaired()
	d.Due, err = d.state.Due()
	return d, err
}

func (w Whole) idle() (entries []model.Entry) {
	busy := map[model.ID]bool{}
	for _, m := range slices.Concat(w.Playing, w.Queue, w.Blocked) {
		busy[m.Sides[0].EntryID], busy[m.Sides[1].EntryID] = true, true
	}
	for _, s := range w.Overall {
		if !busy[s.ID] && !s.Withdrawn() && (w.Next(s.ID) != nil || w.RoundsLeft && !s.Out) {
			entries = append(entries, s.Entry)
		}
	}
	return entries
}

// EndsAt is about when the last match will end.
func (d Desk) EndsAt() time.Time { return d.Now.Add(d.Forecast.Time) }

// Slow reports whether a match has taken half as long again as is usual here.
func (d Desk) Slow(m view.Match) bool {
	return m.State == view.Playing && d.Now.Sub(m.Fixture.StartedAt.Time) > time.Duration(m.Length)*d.Pace*3/2
}
