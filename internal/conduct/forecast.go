package conduct

import (
	"slices"
	"strconv"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// forecaster estimates what is left to play.
type forecaster struct {
	t         *Tournament
	elsewhere map[model.ID]Elsewhere
}

// Forecast is what is left to play, without a last chance or a deciding match not yet drawn.
type Forecast struct {
	Matches int
	// Rounds is how many matches must be played one after another.
	Rounds int
	Time   time.Duration
}

// wave is matches that can be played side by side.
type wave struct {
	matches        int
	longest, total time.Duration
}

type waves []wave

func (ws *waves) add(depth, matches int, each time.Duration) {
	for len(*ws) <= depth {
		*ws = append(*ws, wave{})
	}
	w := &(*ws)[depth]
	w.matches, w.longest, w.total = w.matches+matches, max(w.longest, each), w.total+time.Duration(matches)*each
}

// Forecast plays the rest of the tournament in waves, at a pace for each point.
func (t *Tournament) Forecast(pace time.Duration) (f Forecast) {
	if t.State != model.Running {
		return f
	}
	var ws waves
	fc := forecaster{t, t.Hall().Elsewhere()}
	for _, s := range t.Stages {
		fc.addLaidOut(&ws, 0, t.fixturesOf(s.Number), pace)
	}
	if !t.Stages[0].Kind.Bracket() && t.stageOf(model.PlayoffStage) == nil {
		fc.addPlayoff(&ws, fc.addRounds(&ws, pace), pace)
	}
	tables := t.Policy.Tables - len(t.Policy.DisabledTables)
	for _, w := range ws {
		if tables > 0 && w.matches > tables {
			sittings := (w.matches + tables - 1) / tables
			w.longest = max(w.longest, w.total/time.Duration(w.matches)*time.Duration(sittings))
		}
		f.Matches, f.Rounds, f.Time = f.Matches+w.matches, f.Rounds+1, f.Time+w.longest
	}
	if t.OnBreak(t.Now.Time) {
		f.Time += t.BreakUntil.Sub(t.Now.Time)
	}
	return f
}

// addLaidOut puts each match of a stage in the wave after those that its players come from.
func (fc forecaster) addLaidOut(ws *waves, from int, fixtures []model.Fixture, pace time.Duration) {
	type arrival struct {
		depth  int
		nobody bool
	}
	fed, free := map[tournament.Link]arrival{}, map[tournament.Entry]int{}
	for _, f := range lo.Filter(fixtures, func(f model.Fixture, _ int) bool { return undecided(f) }) {
		depth, players := from, 0
		for side, slot := range f.Slots {
			if from := fed[tournament.Link{Fixture: f.Number, Side: side}]; !slot.Empty && !from.nobody {
				depth, players = max(depth, from.depth, free[slot.Entry]), players+1
			}
		}
		if players == 2 {
			left := fc.timeLeft(f, pace)
			if other, waits := fc.elsewhere[f.ID]; waits {
				left += fc.timeLeft(other.Match, other.Tournament.Pace(nil))
			}
			ws.add(depth, fc.matchesIn(f), left)
			depth++
		}
		for _, slot := range lo.Filter(f.Slots[:], func(s tournament.Slot, _ int) bool { return s.Filled() }) {
			free[slot.Entry] = depth
		}
		fed[f.WinnerTo], fed[f.LoserTo] = arrival{depth, players == 0}, arrival{depth, players < 2 || f.LastLife}
	}
}

// matchesIn is how many are still to be played in an undecided fixture.
func (fc forecaster) matchesIn(f model.Fixture) int {
	if f.IsTie() && fc.t.Boards().laidOut(f) {
		return lo.CountBy(fc.t.Boards().Of(f), undecided)
	}
	return max(fc.t.Plan.Boards, 1)
}

func (fc forecaster) timeLeft(f model.Fixture, pace time.Duration) time.Duration {
	whole := time.Duration(f.Length) * pace
	if f.Started {
		return max(whole-fc.t.Now.Sub(f.StartedAt.Time), pace)
	}
	return whole
}

// addRounds adds the rounds of a Swiss that are still to be paired, and returns how many
// entries will go on from the opening stages.
func (fc forecaster) addRounds(ws *waves, pace time.Duration) (qualifiers int) {
	s := fc.t.Stages[0]
	if s.Kind != model.SwissStage {
		for _, group := range fc.t.openingStages() {
			qualifiers += min(fc.t.Playoff().places(), len(group.Entries))
		}
		return qualifiers
	}
	standings, _ := fc.t.formats().swiss(s).Standings(fc.t.formats().soFar(s)) // a stage that was drawn has them
	var lost []int                                                             // lives, of those still in
	for _, line := range lo.Filter(standings, func(s tournament.Standing, _ int) bool { return !s.Out }) {
		lost = append(lost, fc.t.Plan.Lives-line.Lives)
	}
	// In each round every second entry loses.
	play := func() {
		for i := 1; i < len(lost) && fc.t.Plan.Lives > 0; i += 2 {
			lost[i]++
		}
		lost = slices.DeleteFunc(lost, func(lives int) bool { return fc.t.Plan.Lives > 0 && lives >= fc.t.Plan.Lives })
		slices.Sort(lost)
	}
	if slices.ContainsFunc(fc.t.Swiss().latestRound(), undecided) {
		play()
	}
	for round := fc.t.Swiss().Round() + 1; len(lost) > 1 && (round <= s.Rounds || s.Rounds == 0 && len(lost) > fc.t.Plan.Playoff); round++ {
		ws.add(len(*ws), len(lost)/2*max(fc.t.Plan.Boards, 1), time.Duration(fc.t.formats().roundLength(round))*pace)
		play()
	}
	return min(fc.t.Plan.Playoff, len(lost))
}

func (fc forecaster) addPlayoff(ws *waves, qualifiers int, pace time.Duration) {
	layout, _ := fc.t.formats().bracket(model.PlayoffStage).Fixtures(keysOf(standIns(qualifiers))) // none for fewer than two
	fixtures := make([]model.Fixture, len(layout))
	for i, f := range layout {
		fixtures[i].Fixture = f
	}
	fc.addLaidOut(ws, len(*ws), fixtures, pace)
}

func standIns(n int) []model.Entry {
	entries := make([]model.Entry, n)
	for i := range entries {
		entries[i] = model.Entry{ID: model.ID(strconv.Itoa(i + 1)), Status: model.Entered, CheckedIn: true}
	}
	return entries
}

// Estimate is what a tournament's settings come to for a field.
type Estimate struct {
	Forecast
	// Pace is the time that it allows for each point.
	Pace time.Duration
	// RematchesLikely suggests a round robin in place of a Swiss of so many rounds.
	RematchesLikely bool
}

// EstimateFor draws a tournament with so many stand-ins, and forecasts it.
func EstimateFor(settings model.Tournament, entries int) (Estimate, error) {
	t := &Tournament{Tournament: settings, Entries: standIns(entries)}
	t.State, t.Policy.Capacity, t.Plan.StartsWhen, t.Plan.Draw = model.Registration, 0, 0, model.AtRandom
	if err := t.Drawing().Make(nil); err != nil {
		return Estimate{}, err
	}
	return Estimate{Forecast: t.Forecast(t.Pace(nil)), Pace: t.Pace(nil), RematchesLikely: t.Stages[0].Rounds > (entries+1)/2}, nil
}
