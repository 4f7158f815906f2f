package online

import (
	"cmp"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// lateness is how late each side was, or is so far.
func (m MatchView) lateness() (late [2]time.Duration) {
	for side, at := range m.ReadyAt() {
		if !m.Since.IsZero() {
			late[side] = max(cmp.Or(at.Time, m.PlayTime(m.Now)).Sub(m.Since.Time), 0)
		}
	}
	return late
}

// PointsLost are those that lateness has cost each side of a tournament's match that has not begun.
func (m MatchView) PointsLost() (points [2]int) {
	if m.State != model.OnlineWaiting || m.FixtureID == "" {
		return points
	}
	for side, late := range m.lateness() {
		points[side] = int(late / tournament.LatenessPerPoint)
	}
	return points
}

// countLateness gives a walkover once one is due. Until then it tells whoever is late what that
// has cost, and the points are counted when play begins.
func (t *table) countLateness() error {
	if t.PointsLost() == [2]int{} {
		return t.save()
	}
	c, f, err := t.wholeTournament()
	if err != nil {
		return err
	}
	if !t.finishing.Sheet.CreatedAt.IsZero() { // they are keeping score at a real board
		t.Excused, t.Since = true, model.Instant{}
		return t.save()
	}
	newPoint := t.DueAt.Passed(t.Now)
	if err := t.excuseOtherMatches(c); err != nil {
		return err
	}
	if _, decision := tournament.Lateness(t.Length, t.lateness()); decision.Outcome != tournament.Undecided && c.NeedPlayers(f) == nil {
		_, err := t.penalise(c, f)
		return err
	}
	for side, points := range t.PointsLost() {
		if newPoint && points > 0 && t.ReadyAt()[side].IsZero() && c.NeedPlayers(f) == nil {
			if err := t.tellSide(side, model.Late, points); err != nil {
				return err
			}
		}
	}
	return t.save()
}

// excuseOtherMatches stops the count for as long as either player has been in another match of the
// tournament or its event.
func (t *table) excuseOtherMatches(c *matches.WholeTournament) error {
	if !t.Since.Passed(t.Now) {
		return nil
	}
	spells, err := t.tx.Online().OtherMatches(t.OnlineMatch, c.EventID)
	if err != nil {
		return err
	}
	slices.SortFunc(spells, func(a, b model.PlayingTime) int { return a.StartedAt.Compare(b.StartedAt.Time) })
	var busy time.Duration
	counted := t.Since
	for _, spell := range spells {
		from, until := model.Later(counted, spell.StartedAt), cmp.Or(spell.EndedAt, t.Now)
		if until.After(from.Time) {
			busy, counted = busy+until.Sub(from.Time), until
		}
	}
	// A match whose call was taken back is no longer among them, and what it excused stays excused.
	if busy > t.Busy {
		t.Paused, t.Busy = min(t.Paused+busy-t.Busy, t.Now.Sub(t.Since.Time)), busy
	}
	return nil
}

// penalise applies the penalty for lateness, if there is one, and reports whether that ended the match.
func (t *table) penalise(c *matches.WholeTournament, f *model.Fixture) (lost bool, err error) {
	late := t.lateness()
	for side := range late {
		late[side] = late[side].Truncate(tournament.LatenessPerPoint)
	}
	if late == [2]time.Duration{} {
		return false, nil
	}
	switch _, decision := tournament.Lateness(t.Length, late); decision.Outcome {
	case tournament.Walkover:
		c.Alerts = append(c.Alerts, conduct.Alert{Kind: model.WalkoverGiven, Match: *f, By: f.Slots[decision.Winner].Entry})
	case tournament.DoubleNoShow:
		c.Alerts = append(c.Alerts, conduct.Alert{Kind: model.BothForfeited, Match: *f})
	}
	if err := c.Penalise(f, late); err != nil || c.Fixture(t.ID).Ready() {
		return false, err
	}
	t.MatchView, err = find(t.tx, t.tx.Online().Get, t.ID)
	return true, err
}

// tellSide sends one side a notice about a tournament's match that waits for them.
func (t *table) tellSide(side int, kind model.NoticeKind, count int) error {
	players := t.Players()
	facts := model.Facts{Tournament: t.TournamentID, Match: t.ID, Players: players[:], Length: t.Length, Count: count}
	if !t.ReadyAt()[1-side].IsZero() {
		facts.By = players[1-side]
	}
	return outbox.Send(t.tx, t.ClubID, outbox.Message{Kind: kind, Facts: facts, To: []model.ID{t.SeatHolders()[side].AccountID}})
}
