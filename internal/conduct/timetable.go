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

// Schedule opens rounds at their times, and reminds people of them.
type Schedule struct{ t *Tournament }

func (t *Tournament) Schedule() Schedule { return Schedule{t} }

// The timetable counts in waves: matches that can be played side by side. A wave is a round
// of a Swiss or a round robin, and in a bracket it is one more than the latest that feeds it.
func (sc Schedule) wavesOf(s model.Stage, layout []tournament.Fixture) map[int]int {
	waves, before := make(map[int]int, len(layout)), 0
	if s.Kind == model.PlayoffStage {
		before = latestWave(sc.t.Fixtures)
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

// lastWave is an upper bound on the number of waves.
func (sc Schedule) lastWave() int {
	last := latestWave(sc.t.Fixtures)
	if sc.t.Swiss().RoundsLeft() && len(sc.t.Stages) > 0 {
		last = cmp.Or(sc.t.Stages[0].Rounds, last+model.MaxRounds)
	}
	if qualifiers := sc.t.Playoff().places() * len(sc.t.openingStages()); qualifiers > 0 && sc.t.stageOf(model.PlayoffStage) == nil {
		last += bits.Len(uint(qualifiers - 1))
	}
	return last
}

// early reports whether a wave still waits for its time.
func (sc Schedule) early(wave int) bool { return !sc.t.NextRoundAt.IsZero() && wave > sc.t.OpenRounds }

// ComingRound is the wave that opens next by the timetable, or 0.
func (sc Schedule) ComingRound() int {
	if sc.t.State != model.Running || !sc.early(sc.lastWave()) {
		return 0
	}
	return sc.t.OpenRounds + 1
}

// A window of days is never cut shorter than this by the schedule's next time.
const leastWindow = 12 * time.Hour

func (sc Schedule) firstTurn(after time.Time) model.Instant {
	return sc.unhurried(model.At(sc.t.Timetable.Schedule.Next(after, sc.t.Timetable.Zone())), after)
}

// unhurried takes one of the schedule's times, and returns the next one if it would cut a window of days too short.
func (sc Schedule) unhurried(turn model.Instant, opening time.Time) model.Instant {
	if turn.IsZero() || sc.t.Timetable.Mode != model.Window || turn.Sub(opening) >= leastWindow {
		return turn
	}
	if next := sc.t.Timetable.Schedule.Next(turn.Time, sc.t.Timetable.Zone()); next.Sub(turn.Time) > 4*leastWindow {
		return model.At(next)
	}
	return turn
}

// startTimetable has the first wave open, at the draw.
func (sc Schedule) startTimetable() {
	sc.t.OpenRounds, sc.t.NextRoundAt = 1, sc.firstTurn(model.Later(sc.t.Now, sc.t.StartsAt).Time)
}

// FirstTurns are the first times of the schedule, up to n, were the draw made now or at its time.
func (sc Schedule) FirstTurns(n int) (times []time.Time) {
	drawn := Tournament{Tournament: sc.t.Tournament, Now: sc.t.Now}
	drawn.Schedule().startTimetable()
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
func (sc Schedule) Openings(n int) (openings []Opening) {
	if sc.t.State == model.Registration {
		for i, at := range sc.FirstTurns(n) {
			openings = append(openings, Opening{i + 2, model.At(at)})
		}
		return openings
	}
	for i, at := range sc.t.Turns(n) {
		if round := sc.t.OpenRounds + 1 + i; !at.IsZero() && round <= sc.lastWave() {
			openings = append(openings, Opening{round, at})
		}
	}
	return openings
}

// turn opens the next wave, and sets the time of the one after.
func (sc Schedule) turn() {
	sc.t.OpenRounds, sc.t.NextRoundAt = sc.t.OpenRounds+1, sc.t.Turns(2)[1]
}

// open gives a fixture that has both its entries its times, unless it is early.
func (sc Schedule) open(f *model.Fixture) {
	if f.Early = sc.early(f.Wave); !f.Early {
		f.ReadyAt = sc.t.Now
		sc.giveTimes(f)
	}
}

func (sc Schedule) giveTimes(f *model.Fixture) {
	switch sc.t.Timetable.Mode {
	case model.FixedStart:
		sc.t.Appointments().setTimes(f, model.Later(sc.t.StartsAt, model.At(sc.t.Now.Truncate(time.Minute))), model.Instant{})
	case model.Window:
		sc.t.Appointments().setTimes(f, model.Instant{}, sc.deadline())
	default:
		sc.t.Appointments().setTimes(f, model.Instant{}, model.Instant{})
	}
}

// deadline is that of a match which opens now: the end of the latest round that has opened.
func (sc Schedule) deadline() model.Instant {
	if sc.t.NextRoundAt.After(sc.t.Now.Time) {
		return sc.unhurried(sc.t.NextRoundAt, sc.t.Now.Time)
	}
	days := cmp.Or(sc.t.Timetable.WindowDays, model.UsualWindowDays)
	return cmp.Or(sc.firstTurn(sc.t.Now.Time), model.At(wallclock.AddDays(sc.t.Now.Truncate(time.Minute), days, sc.t.Timetable.Zone())))
}

// openWaves opens the matches whose time has come.
func (sc Schedule) openWaves() {
	for i := range sc.t.Fixtures {
		if f := &sc.t.Fixtures[i]; f.Early && f.Ready() {
			sc.open(f)
		}
	}
}

// openEarly opens the timetable's next wave before its time, which is then used up.
func (sc Schedule) openEarly(wave int) error {
	switch coming := sc.ComingRound(); {
	case wave >= 1 && wave <= sc.t.OpenRounds:
		return nil
	case coming == 0:
		return cmp.Or(sc.t.Need(model.Running), error(fault.Conflict("error.no_more_rounds")))
	case wave != coming:
		return fault.Conflict("error.other_round_next", "Round", coming)
	}
	sc.turn()
	sc.t.log("round-opened", wave)
	return nil
}

// Retime brings a running tournament into line with a changed timetable. Matches whose
// deadline was the old schedule's get the new one's.
func (sc Schedule) Retime(was model.Timetable) {
	if sc.t.State != model.Running || model.Same(was, sc.t.Timetable) {
		return
	}
	old := sc.t.NextRoundAt
	if old.IsZero() {
		sc.t.OpenRounds = sc.presentWave()
	}
	if !model.Same(was.Schedule, sc.t.Timetable.Schedule) {
		sc.t.NextRoundAt = sc.firstTurn(sc.t.Now.Time)
	}
	for i := range sc.t.Fixtures {
		switch f := &sc.t.Fixtures[i]; {
		case !f.Ready() || f.Early:
		case old.IsZero() && sc.early(f.Wave):
			sc.t.reset(f)
			f.Early = true
		case was.Mode != sc.t.Timetable.Mode:
			sc.giveTimes(f)
		case !old.IsZero() && f.Deadline == old:
			sc.t.Appointments().moveDeadline(f, sc.deadline())
		}
	}
}

// presentWave is the latest that has begun or, if that is over, the first with a match to play.
func (sc Schedule) presentWave() int {
	first := latestWave(sc.t.Fixtures)
	for _, f := range sc.t.Fixtures {
		if undecided(f) && f.Wave > 0 {
			first = min(first, f.Wave)
		}
	}
	return max(first, latestWave(begun(sc.t.Fixtures)))
}
