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

// A ladder is a tournament that runs from its first day, with one stage whose fixtures are
// the challenges.

// Defaults and limits of a ladder.
const (
	UsualReach    = 3
	UsualRestDays = 7
	MaxReach      = 100
)

// The sides of a challenge.
const (
	challenger = iota
	defender
)

func (t *Tournament) ladder() bool { return t.Format == model.Ladder }

func (t *Tournament) notLadder() error {
	if t.ladder() {
		return fault.Conflict("error.not_for_ladder")
	}
	return nil
}

func (t *Tournament) needLadder() error {
	if !t.ladder() {
		return fault.Conflict("error.not_ladder")
	}
	return t.Need(model.Running)
}

// OpenLadder starts a ladder with nobody on it.
func (t *Tournament) OpenLadder() {
	t.State, t.StartedAt = model.Running, t.Now
	t.addStage(model.Stage{Kind: model.LadderStage, Entries: []tournament.Entry{}}, nil)
}

// joinLadder puts a player on the last rung, also one who has left before.
func (t *Tournament) joinLadder(player model.Player) (model.ID, error) {
	if len(t.Entries) >= tournament.MaxField {
		return "", fieldFull(tournament.MaxField)
	}
	if old := t.LiveEntry(player.ID); old != nil {
		old.Status = model.Replaced
	}
	key := t.join(t.addEntry(player))
	t.note("player-entered", 0, key)
	return model.ID(key), nil
}

func (t *Tournament) rungs() []Standing {
	decided := slices.SortedStableFunc(slices.Values(t.Fixtures), func(a, b model.Fixture) int { return a.EndedAt.Compare(b.EndedAt.Time) })
	stage := tournament.Stage{Entries: keysOf(t.Entries), Withdrawn: t.withdrawn(), Fixtures: model.Layout(decided)}
	return t.entriesByKey().lines(tournament.Ladder{}.Standings(stage))
}

// Targets are the rungs above an entry that are within its reach, each with the reason why it
// cannot be challenged now, or nil.
func (t *Tournament) Targets(e model.Entry) map[model.ID]error {
	rungs, targets := t.rungs(), map[model.ID]error{}
	own := slices.IndexFunc(rungs, func(s Standing) bool { return s.ID == e.ID && !s.Out })
	for rung := range max(own, 0) {
		if (tournament.Ladder{Reach: t.Policy.Reach}).Reaches(own, rung) {
			targets[rungs[rung].ID] = t.checkFree(e, rungs[rung].Entry)
		}
	}
	return targets
}

// checkFree refuses two who have a challenge open, or have met too lately.
func (t *Tournament) checkFree(one, other model.Entry) error {
	entries := t.entriesByKey()
	for _, f := range slices.Backward(t.Fixtures) {
		players := []model.ID{entries[f.Slots[0].Entry].PlayerID, entries[f.Slots[1].Entry].PlayerID}
		hasOne, hasOther := slices.Contains(players, one.PlayerID), slices.Contains(players, other.PlayerID)
		switch {
		case undecided(f) && hasOne:
			return fault.Conflict("error.challenge_open", "Name", one.Name)
		case undecided(f) && hasOther:
			return fault.Conflict("error.challenge_open", "Name", other.Name)
		case hasOne && hasOther:
			if until := wallclock.AddDays(f.EndedAt.Time, t.Policy.RestDays, t.Timetable.Zone()); until.After(t.Now.Time) {
				return fault.Conflict("error.pair_resting", "Time", i18n.Moment(until))
			}
		}
	}
	return nil
}

// Challenge opens a match between two entries of a ladder.
func (t *Tournament) Challenge(from, to model.Entry) (model.ID, error) {
	if err := t.needLadder(); err != nil {
		return "", err
	}
	switch refusal, inReach := t.Targets(from)[to.ID]; {
	case !inReach:
		return "", fault.Conflict("error.out_of_reach", "Count", t.Policy.Reach)
	case refusal != nil:
		return "", refusal
	}
	number := 1
	if len(t.Fixtures) > 0 {
		number += t.Fixtures[len(t.Fixtures)-1].Number
	}
	t.addFixtures(t.Stages[0], []tournament.Fixture{{
		Number: number, Flight: tournament.MainFlight, Round: 1, Index: number - 1, Length: t.MatchLength,
		Slots: [2]tournament.Slot{challenger: {Entry: keyOf(from)}, defender: {Entry: keyOf(to)}},
	}})
	t.note("challenged", 0, keyOf(from), keyOf(to))
	return t.Fixtures[len(t.Fixtures)-1].ID, nil
}

// AcceptChallenge says that the defender will play, so that silence no longer loses the match.
func (t *Tournament) AcceptChallenge(f *model.Fixture) error {
	if err := cmp.Or(t.needLadder(), t.NeedOpen(f)); err != nil || f.Accepted {
		return err
	}
	f.Accepted = true
	t.note("challenge-accepted", 0, f.Slots[defender].Entry)
	t.alert(Alert{Kind: model.ChallengeAccepted, Match: *f, By: f.Slots[defender].Entry})
	return nil
}

// DeclineChallenge tells of a walkover, which is still to be entered.
func (t *Tournament) DeclineChallenge(f *model.Fixture) error {
	if err := cmp.Or(t.needLadder(), t.NeedOpen(f)); err != nil {
		return err
	}
	t.note("challenge-declined", 0, f.Slots[defender].Entry)
	t.alert(Alert{Kind: model.ChallengeForfeited, Match: *f, By: f.Slots[defender].Entry})
	return nil
}

// WithdrawChallenge removes a challenge that has no result. Once it has been accepted, that
// needs leave, which is a director's.
func (t *Tournament) WithdrawChallenge(f *model.Fixture, leave bool) error {
	if err := cmp.Or(t.needLadder(), t.NeedOpen(f)); err != nil {
		return err
	}
	if (f.Accepted || f.Started) && !leave {
		return fault.Conflict("error.challenge_accepted")
	}
	gone := *f
	t.note("challenge-withdrawn", 0, f.Slots[0].Entry, f.Slots[1].Entry)
	t.alert(Alert{Kind: model.ChallengeWithdrawn, Match: gone})
	t.dropFixtures(gone.Stage, func(f model.Fixture) bool { return f.ID == gone.ID })
	return nil
}

// checkReopening refuses to give anybody on a ladder a second open challenge.
func (t *Tournament) checkReopening(f model.Fixture) error {
	for _, slot := range f.Slots {
		if e := t.entry(slot.Entry); t.ladder() && t.hasMatchLeft(*e) {
			return fault.Conflict("error.challenge_open", "Name", e.Name)
		}
	}
	return nil
}
