package conduct

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/tournament"
)

// The sides of a challenge.
const (
	challenger = iota
	defender
)

// Ladder keeps the rungs of a ladder, and its challenges.
type Ladder struct{ t *Tournament }

func (t *Tournament) Ladder() Ladder { return Ladder{t} }

func (t *Tournament) ladder() bool { return t.Format == model.Ladder }

func (t *Tournament) notLadder() error {
	if t.ladder() {
		return fault.Conflict("error.not_for_ladder")
	}
	return nil
}

func (l Ladder) needLadder() error {
	if !l.t.ladder() {
		return fault.Conflict("error.not_ladder")
	}
	return l.t.Need(model.Running)
}

// Open starts a ladder with nobody on it.
func (l Ladder) Open() {
	l.t.State, l.t.StartedAt = model.Running, l.t.Now
	l.t.addStage(model.Stage{Kind: model.LadderStage, Entries: []tournament.Entry{}}, nil)
}

// join puts a player on the last rung, also one who has left before.
func (l Ladder) join(who model.Entrant) (model.ID, error) {
	if len(l.t.Entries) >= tournament.MaxField {
		return "", fieldFull(tournament.MaxField)
	}
	if old := l.t.EntryOf(who); old != nil {
		old.Status = model.Replaced
	}
	key := l.t.Entrants().join(l.t.Entrants().addEntry(who))
	l.t.log("player-entered", 0, key)
	return model.ID(key), nil
}

func (l Ladder) rungs() []model.Standing {
	decided := slices.SortedStableFunc(slices.Values(l.t.Fixtures), func(a, b model.Fixture) int { return a.EndedAt.Compare(b.EndedAt.Time) })
	stage := tournament.Stage{Entries: keysOf(l.t.Entries), Withdrawn: l.t.withdrawn(), Fixtures: model.Layout(decided)}
	return l.t.entriesByKey().lines(tournament.Ladder{}.Standings(stage))
}

// Targets are the rungs above an entry that are within its reach, each with the reason why it
// cannot be challenged now, or nil.
func (l Ladder) Targets(e model.Entry) map[model.ID]error {
	rungs, targets := l.rungs(), map[model.ID]error{}
	own := slices.IndexFunc(rungs, func(s model.Standing) bool { return s.ID == e.ID && !s.Out })
	for rung := range max(own, 0) {
		if (tournament.Ladder{Reach: l.t.Policy.Reach}).Reaches(own, rung) {
			targets[rungs[rung].ID] = l.checkFree(e, rungs[rung].Entry)
		}
	}
	return targets
}

// checkFree refuses two who have a challenge open, or have met too lately.
func (l Ladder) checkFree(one, other model.Entry) error {
	entries := l.t.entriesByKey()
	for _, f := range slices.Backward(l.t.Fixtures) {
		players := []model.ID{entries[f.Slots[0].Entry].PlayerID, entries[f.Slots[1].Entry].PlayerID}
		hasOne, hasOther := slices.Contains(players, one.PlayerID), slices.Contains(players, other.PlayerID)
		switch {
		case undecided(f) && hasOne:
			return fault.Conflict("error.challenge_open", "Name", one.Name)
		case undecided(f) && hasOther:
			return fault.Conflict("error.challenge_open", "Name", other.Name)
		case hasOne && hasOther:
			if until := wallclock.AddDays(f.EndedAt.Time, l.t.Policy.RestDays, l.t.Timetable.Zone()); until.After(l.t.Now.Time) {
				return fault.Conflict("error.pair_resting", "Time", i18n.Moment(until))
			}
		}
	}
	return nil
}

// Challenge opens a match between two entries of a ladder.
func (l Ladder) Challenge(from, to model.Entry) (model.ID, error) {
	if err := l.needLadder(); err != nil {
		return "", err
	}
	switch refusal, inReach := l.Targets(from)[to.ID]; {
	case !inReach:
		return "", fault.Conflict("error.out_of_reach", "Count", l.t.Policy.Reach)
	case refusal != nil:
		return "", refusal
	}
	number := 1
	if len(l.t.Fixtures) > 0 {
		number += l.t.Fixtures[len(l.t.Fixtures)-1].Number
	}
	l.t.addFixtures(l.t.Stages[0], []tournament.Fixture{{
		Number: number, Flight: tournament.MainFlight, Round: 1, Index: number - 1, Length: l.t.MatchLength,
		Slots: [2]tournament.Slot{challenger: {Entry: keyOf(from)}, defender: {Entry: keyOf(to)}},
	}})
	l.t.log("challenged", 0, keyOf(from), keyOf(to))
	return l.t.Fixtures[len(l.t.Fixtures)-1].ID, nil
}

// Accept says that the defender will play, so that silence no longer loses the match.
func (l Ladder) Accept(f *model.Fixture) error {
	if err := cmp.Or(l.needLadder(), l.t.NeedOpen(f)); err != nil || f.Accepted {
		return err
	}
	f.Accepted = true
	l.t.log("challenge-accepted", 0, f.Slots[defender].Entry)
	l.t.alert(Alert{Kind: model.ChallengeAccepted, Match: *f, By: f.Slots[defender].Entry})
	return nil
}

// Decline tells of a walkover, which is still to be entered.
func (l Ladder) Decline(f *model.Fixture) error {
	if err := cmp.Or(l.needLadder(), l.t.NeedOpen(f)); err != nil {
		return err
	}
	l.t.log("challenge-declined", 0, f.Slots[defender].Entry)
	l.t.alert(Alert{Kind: model.ChallengeForfeited, Match: *f, By: f.Slots[defender].Entry})
	return nil
}

// Withdraw removes a challenge that has no result. Once it has been accepted, only a director may.
func (l Ladder) Withdraw(f *model.Fixture, leave bool) error {
	if err := cmp.Or(l.needLadder(), l.t.NeedOpen(f)); err != nil {
		return err
	}
	if (f.Accepted || f.Started) && !leave {
		return fault.Conflict("error.challenge_accepted")
	}
	gone := *f
	l.t.log("challenge-withdrawn", 0, f.Slots[0].Entry, f.Slots[1].Entry)
	l.t.alert(Alert{Kind: model.ChallengeWithdrawn, Match: gone})
	l.t.dropFixtures(gone.Stage, func(f model.Fixture) bool { return f.ID == gone.ID })
	return nil
}

// checkReopening refuses to give anybody on a ladder a second open challenge.
func (l Ladder) checkReopening(f model.Fixture) error {
	for _, slot := range f.Slots {
		if e := l.t.entry(slot.Entry); l.t.ladder() && l.t.Schedule().hasMatchLeft(*e) {
			return fault.Conflict("error.challenge_open", "Name", e.Name)
		}
	}
	return nil
}
