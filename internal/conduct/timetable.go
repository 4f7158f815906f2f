package conduct

import (
	"cmp"
	"math/bits"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/tournament"
)

// Limits and defaults of a timetable.
const (
	// RoundGap is the least time between two rounds.
	RoundGap = 10 * time.Minute
	// UsualWindowDays is how long a match has where the schedule gives it no deadline.
	UsualWindowDays = 7
	MaxWindowDays   = 365
)

// The timetable counts in waves: matches that can be played side by side. A wave is a round
// of a Swiss or a round robin, and in a bracket it is one more than the latest that feeds it.
func (t *Tournament) wavesOf(s model.Stage, layout []tournament.Fixture) map[int]int {
	waves, before := make(map[int]int, len(layout)), 0
	if s.Kind == model.PlayoffStage {
		before = latestWave(t.Fixtures)
	}
	for _, f := range layout {
		switch s.Kind {
		case model.SwissStage, model.RoundRobinStage:
			waves[f.Number] = f.Round
		case model.BracketStage, model.PlayoffStage:
			waves[f.Number] = max(waves[f.Number], before+1)
			for _, link := range []tournament.Link{f.WinnerTo, f.LoserTo} {
				waves[link.Fixture] = max(waves[link.Fixture], waves[f.Number]+1)
			}
		}
	}
	return waves
}

func latestWave(fixtures []model.Fixture) (wave int) {
	for i := range fixtures {
		wave = max(wave, fixtures[i].Wave)
	}
	return wave
}

// lastWave is no earlier than the tournament's last.
func (t *Tournament) lastWave() int {
	last := latestWave(t.Fixtures)
	if t.RoundsLeft() && len(t.Stages) > 0 {
		last = cmp.Or(t.Stages[0].Rounds, last+MaxRounds)
	}
	if qualifiers := t.places() * len(t.openingStages()); qualifiers > 0 && t.stageOf(model.PlayoffStage) == nil {
		last += bits.Len(uint(qualifiers - 1))
	}
	return last
}

// early reports whether a wave still waits for its time.
func (t *Tournament) early(wave int) bool { return !t.NextRoundAt.IsZero() && wave > t.OpenRounds }

// ComingRound is the wave that opens next by the timetable, or 0.
func (t *Tournament) ComingRound() int {
	if t.State != model.Running || !t.early(t.lastWave()) {
		return 0
	}
	return t.OpenRounds + 1
}

// A window of days is never cut shorter than this by the schedule's next time.
const leastWindow = 12 * time.Hour

// firstTurn is the schedule's first time after one.
func (t *Tournament) firstTurn(after time.Time) model.Instant {
	return t.unhurried(model.At(t.Timetable.Schedule.Next(after, t.Timetable.Zone())), after)
}

// unhurried is one of the schedule's times or, where that would cut a window of days short, the next.
func (t *Tournament) unhurried(turn model.Instant, opening time.Time) model.Instant {
	if turn.IsZero() || t.Timetable.Mode != model.Window || turn.Sub(opening) >= leastWindow {
		return turn
	}
	if next := t.Timetable.Schedule.Next(turn.Time, t.Timetable.Zone()); next.Sub(turn.Time) > 4*leastWindow {
		return model.At(next)
	}
	return turn
}

// startTimetable has the first wave open, at the draw.
func (t *Tournament) startTimetable() {
	t.OpenRounds, t.NextRoundAt = 1, t.firstTurn(model.Later(t.Now, t.StartsAt).Time)
}

// FirstTurns are the first times of the schedule, up to n, were the draw made now or at its time.
func (t *Tournament) FirstTurns(n int) (times []time.Time) {
	drawn := Tournament{Tournament: t.Tournament, Now: t.Now}
	drawn.startTimetable()
	for _, at := range drawn.Turns(n) {
		if !at.IsZero() {
			times = append(times, at.Time)
		}
	}
	return times
}

// Opening is when the timetable opens a wave.
type Opening struct {
	Round int
	At    model.Instant
}

// Openings are the next waves that have a time, up to n.
func (t *Tournament) Openings(n int) (openings []Opening) {
	if t.State == model.Registration {
		for i, at := range t.FirstTurns(n) {
			openings = append(openings, Opening{i + 2, model.At(at)})
		}
		return openings
	}
	for i, at := range t.Turns(n) {
		if round := t.OpenRounds + 1 + i; !at.IsZero() && round <= t.lastWave() {
			openings = append(openings, Opening{round, at})
		}
	}
	return openings
}

// turn has one wave give way to the next.
func (t *Tournament) turn() {
	t.OpenRounds, t.NextRoundAt = t.OpenRounds+1, t.Turns(2)[1]
}

// open gives a fixture that has both its entries its times, unless it is early.
func (t *Tournament) open(f *model.Fixture) {
	if f.Early = t.early(f.Wave); !f.Early {
		f.ReadyAt = t.Now
		t.giveTimes(f)
	}
}

func (t *Tournament) giveTimes(f *model.Fixture) {
	switch t.Timetable.Mode {
	case model.FixedStart:
		t.setTimes(f, model.Later(t.StartsAt, model.At(t.Now.Truncate(time.Minute))), model.Instant{})
	case model.Window:
		t.setTimes(f, model.Instant{}, t.deadline())
	default:
		t.setTimes(f, model.Instant{}, model.Instant{})
	}
}

// deadline is that of a match which opens now: the end of the latest round that has opened.
func (t *Tournament) deadline() model.Instant {
	if t.NextRoundAt.After(t.Now.Time) {
		return t.unhurried(t.NextRoundAt, t.Now.Time)
	}
	days := cmp.Or(t.Timetable.WindowDays, UsualWindowDays)
	return cmp.Or(t.firstTurn(t.Now.Time), model.At(wallclock.AddDays(t.Now.Truncate(time.Minute), days, t.Timetable.Zone())))
}

// openWaves opens the matches whose time has come.
func (t *Tournament) openWaves() {
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Early && f.Ready() {
			t.open(f)
		}
	}
}

// openEarly opens the timetable's next wave before its time, which is then used up.
func (t *Tournament) openEarly(wave int) error {
	switch coming := t.ComingRound(); {
	case wave >= 1 && wave <= t.OpenRounds:
		return nil
	case coming == 0:
		return cmp.Or(t.Need(model.Running), error(fault.Conflict("error.no_more_rounds")))
	case wave != coming:
		return fault.Conflict("error.other_round_next", "Round", coming)
	}
	t.turn()
	t.note("round-opened", wave)
	return nil
}

// Retime brings a running tournament into line with a changed timetable. Matches whose
// deadline was the old schedule's get the new one's.
func (t *Tournament) Retime(was model.Timetable) {
	if t.State != model.Running || model.Same(was, t.Timetable) {
		return
	}
	old := t.NextRoundAt
	if old.IsZero() {
		t.OpenRounds = t.presentWave()
	}
	if !model.Same(was.Schedule, t.Timetable.Schedule) {
		t.NextRoundAt = t.firstTurn(t.Now.Time)
	}
	for i := range t.Fixtures {
		switch f := &t.Fixtures[i]; {
		case !f.Ready() || f.Early:
		case old.IsZero() && t.early(f.Wave):
			t.reset(f)
			f.Early = true
		case was.Mode != t.Timetable.Mode:
			t.giveTimes(f)
		case !old.IsZero() && f.Deadline == old:
			t.moveDeadline(f, t.deadline())
		}
	}
}

// presentWave is the latest that has begun or, if that is over, the first with a match to play.
func (t *Tournament) presentWave() int {
	first := latestWave(t.Fixtures)
	for _, f := range t.Fixtures {
		if undecided(f) && f.Wave > 0 {
			first = min(first, f.Wave)
		}
	}
	return max(first, latestWave(begun(t.Fixtures)))
}
