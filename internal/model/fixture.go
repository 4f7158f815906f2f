package model

import (
	"time"

	"github.com/zaryclub/zary/tournament"
)

// Fixture is a stored place for one match in a stage.
type Fixture struct {
	ID           ID
	TournamentID ID
	Stage        int
	// Kind and Group are the stage's.
	Kind  StageKind
	Group int
	// Rounds is how many rounds the fixture's flight has, or 0 if that is not known.
	Rounds int
	// Wave is the round of the timetable in which the match opens, or 0 if it waits for none.
	Wave int
	tournament.Fixture
	Call
	TeamPlay
}

// Playable reports whether the fixture is a match with both its sides and no result. A tie is played only on its boards.
func (f Fixture) Playable() bool { return f.Ready() && !f.IsTie() }

// SameSides reports whether the same people face each other as in an earlier state of the fixture.
func (f Fixture) SameSides(was Fixture) bool { return f.Slots == was.Slots && f.Seats == was.Seats }

// Sides finds who plays, among entries by id.
func (f Fixture) Sides(entries map[ID]Entry) (sides Sides) {
	for side, id := range f.EntryIDs() {
		if e, known := entries[id]; known {
			sides[side] = e.In(f, side)
		}
	}
	return sides
}

// Call is what the desk knows of a match from when it has both its entries.
type Call struct {
	ReadyAt, StartedAt Instant
	// Table is 0 where the match has none.
	Table int
	// Held keeps a match whose call was taken back from being called again by itself.
	Held bool
	// Disputed marks a result that is in force and disputed, and Suspended a match that waits for one to be settled.
	Disputed, Suspended bool
	// HeadStart is the score by side that a lateness penalty has given.
	HeadStart [2]int
	// HallID is the event whose tables it shares. QueueRank is its tournament's [Policy.Rank] while it waits for nothing
	// but one of those, and otherwise 0.
	HallID    ID
	QueueRank int
	Appointment
}

// Appointment is when a match is to be played.
type Appointment struct {
	// Early says that its round has not opened.
	Early bool
	// StartsAt is a fixed start, or the time agreed within a deadline window.
	StartsAt, Deadline Instant
	RemindAt           Instant
	// Overdue says that the directors have been told that the deadline has passed.
	Overdue bool
	// Accepted says that the defender has answered a challenge.
	Accepted bool
	// Revision counts the changes that a calendar program must notice.
	Revision int
	EndedAt  Instant
}

// EntryIDs are the entries in the two slots; an id is empty where there is none.
func (f Fixture) EntryIDs() [2]ID { return [2]ID{ID(f.Slots[0].Entry), ID(f.Slots[1].Entry)} }

// EntriesOf lists the entries that stand in the fixtures, some more than once.
func EntriesOf(fixtures []Fixture) []ID {
	var ids []ID
	for _, f := range fixtures {
		for _, id := range f.EntryIDs() {
			if id != "" {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// Layout is the fixtures as package tournament takes them.
func Layout(fixtures []Fixture) []tournament.Fixture {
	layout := make([]tournament.Fixture, len(fixtures))
	for i, f := range fixtures {
		layout[i] = f.Fixture
	}
	return layout
}

// Proposal is a time that a player has offered for a match.
type Proposal struct {
	ID, FixtureID, PlayerID         ID
	StartsAt, AcceptedAt, CreatedAt Instant
}

// ReminderFor is when to remind people of something that lies ahead. It is zero where the reminder would come too soon after
// the first notice.
func ReminderFor(at Instant, lead time.Duration, now Instant) Instant {
	if at.Sub(now.Time) < lead*3/2 {
		return Instant{}
	}
	return At(at.Add(-lead))
}

// LateSince is when lateness counts from: the match's scheduled or agreed start, or its call
// if that was later. It is zero while there is neither, and while the match waits for a table.
func LateSince(t Tournament, f Fixture) Instant {
	if !f.Started && t.Policy.Tables > 0 && t.Timetable.Mode != Window {
		return Instant{}
	}
	return t.Excuse(Later(f.StartsAt, f.StartedAt))
}

// LateOnlineSince is when lateness is counted from without a director's say, or zero if it is not.
// A match at a table is the director's affair. With no time set, the first player to be ready starts the count.
func LateOnlineSince(t Tournament, f Fixture, m OnlineMatch) (since Instant) {
	switch due := LateSince(t, f); {
	case !t.Policy.Online || m.Excused || f.Table > 0 || f.Early || f.Suspended || f.Sealed:
		return since
	case !due.IsZero():
		return Later(due, t.Excuse(f.ReadyAt))
	case t.Timetable.Mode == Window:
		return since
	}
	return t.Excuse(Sooner(m.FirstReadyAt, m.SecondReadyAt))
}
