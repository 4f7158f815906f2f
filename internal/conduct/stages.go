package conduct

import (
	"cmp"
	"errors"
	"slices"
	"sort"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// stageOf is the first stage of a kind, or nil.
func (t *Tournament) stageOf(kind model.StageKind) *model.Stage {
	if i := slices.IndexFunc(t.Stages, func(s model.Stage) bool { return s.Kind == kind }); i >= 0 {
		return &t.Stages[i]
	}
	return nil
}

func (t *Tournament) openingStages() []model.Stage {
	return lo.Filter(t.Stages, func(s model.Stage, _ int) bool { return s.Kind.Opening() })
}

// position is where the fixture of a stage with that number stands in the list, or would.
func (t *Tournament) position(stage, number int) int {
	return sort.Search(len(t.Fixtures), func(i int) bool { return cmp.Or(t.Fixtures[i].Stage-stage, t.Fixtures[i].Number-number) >= 0 })
}

// span is where a stage's fixtures stand in the list, or would. Its boards come after them.
func (t *Tournament) span(stage int) (from, to int) {
	return t.position(stage, 0), t.position(stage, model.FirstBoardNumber)
}

// fixturesOf shares its memory with the tournament.
func (t *Tournament) fixturesOf(stage int) []model.Fixture {
	from, to := t.span(stage)
	return t.Fixtures[from:to:to]
}

func (t *Tournament) addStage(s model.Stage, layout []tournament.Fixture) {
	s.TournamentID, s.Number, s.CreatedAt = t.ID, 1, t.Now
	if len(t.Stages) > 0 {
		s.Number = t.Stages[len(t.Stages)-1].Number + 1
	}
	t.Stages = append(t.Stages, s)
	t.addFixtures(s, layout)
}

// addFixtures puts fixtures after those that the stage has.
func (t *Tournament) addFixtures(s model.Stage, layout []tournament.Fixture) {
	rounds := map[tournament.Flight]int{}
	for _, f := range layout {
		rounds[f.Flight] = max(rounds[f.Flight], f.Round)
	}
	fixtures, waves := make([]model.Fixture, len(layout)), t.Schedule().wavesOf(s, layout)
	for i, f := range layout {
		stored := model.Fixture{ID: model.NewID(), TournamentID: t.ID, Stage: s.Number, Kind: s.Kind, Group: s.Group, Rounds: rounds[f.Flight], Wave: waves[f.Number]}
		if stored.Boards = t.Plan.Boards; s.Kind == model.SwissStage {
			stored.Rounds = s.Rounds
		}
		if s.Kind == model.SwissStage || s.Kind == model.RoundRobinStage {
			f.Length = t.formats().roundLength(f.Round)
		}
		t.set(&stored, f)
		fixtures[i] = stored
	}
	_, end := t.span(s.Number)
	t.Fixtures = slices.Insert(t.Fixtures, end, fixtures...)
}

func (t *Tournament) dropFixtures(stage int, dropped func(model.Fixture) bool) {
	t.Fixtures = slices.DeleteFunc(t.Fixtures, func(f model.Fixture) bool { return f.Stage == stage && dropped(f) })
}

func (t *Tournament) dropStage(number int) {
	t.Fixtures = slices.Delete(t.Fixtures, t.position(number, 0), t.position(number+1, 0))
	t.Stages = slices.DeleteFunc(t.Stages, func(s model.Stage) bool { return s.Number == number })
}

// set changes a fixture. One that becomes another match, or is open again, loses its call.
func (t *Tournament) set(f *model.Fixture, now tournament.Fixture) {
	switch {
	case f.Slots != now.Slots || now.Ready() && !f.Ready():
		if t.reset(f); now.Ready() {
			t.Schedule().open(f)
		}
	case f.Ready() && !now.Ready():
		f.EndedAt, f.RemindAt = t.Now, model.Instant{}
	}
	for side, slot := range now.Slots {
		if slot != f.Slots[side] {
			f.LineUps[side] = ""
		}
	}
	f.Fixture = now
}

func (*Tournament) reset(f *model.Fixture) {
	f.Call = model.Call{Appointment: model.Appointment{Revision: f.Revision}}
}

// ErrLeadsFurther is a change that reaches past the fixtures that have been read. Nothing has been changed.
var ErrLeadsFurther = errors.New("the change leads to fixtures that have not been read")

// inBracket applies a change to some fixtures of one stage. One whose links lead out of them must stay undecided.
func (t *Tournament) inBracket(fixtures []model.Fixture, change func(*tournament.Bracket) error) error {
	layout, ends := model.Layout(fixtures), map[int]bool{}
	unread := func(link tournament.Link) bool {
		i := indexOf(fixtures, link.Fixture)
		return link.Fixture != 0 && (i == len(fixtures) || fixtures[i].Number != link.Fixture)
	}
	for i, f := range layout {
		if unread(f.WinnerTo) || unread(f.LoserTo) {
			ends[f.Number], layout[i].WinnerTo, layout[i].LoserTo = true, tournament.Link{}, tournament.Link{}
		}
	}
	b, err := tournament.NewBracket(layout, t.withdrawn())
	if err == nil {
		err = change(b)
	}
	if err != nil {
		return t.refusal(err, fixtures)
	}
	changed := b.Changed()
	if slices.ContainsFunc(changed, func(f tournament.Fixture) bool { return ends[f.Number] && f.Outcome != tournament.Undecided }) {
		return ErrLeadsFurther
	}
	for _, now := range changed {
		f := &fixtures[indexOf(fixtures, now.Number)]
		now.WinnerTo, now.LoserTo = f.WinnerTo, f.LoserTo
		t.set(f, now)
	}
	return nil
}

func indexOf(fixtures []model.Fixture, number int) int {
	i, _ := slices.BinarySearchFunc(fixtures, number, func(f model.Fixture, number int) int { return cmp.Compare(f.Number, number) })
	return i
}

// reach is a fixture with all that it may feed.
func (t *Tournament) reach(f model.Fixture) []model.Fixture {
	stage := t.fixturesOf(f.Stage)
	if f.Kind.Bracket() {
		return stage
	}
	return stage[indexOf(stage, f.Number):][:1]
}

func begun(fixtures []model.Fixture) []model.Fixture {
	return lo.Filter(fixtures, func(f model.Fixture, _ int) bool { return f.Begun() })
}

// underWay are the matches that cannot be voided without a director's choice.
func underWay(fixtures []model.Fixture) []model.Fixture {
	return lo.Filter(fixtures, func(f model.Fixture, _ int) bool { return f.Started || f.WasPlayed() })
}

func holds(fixtures []model.Fixture, key tournament.Entry) bool {
	return slices.ContainsFunc(fixtures, func(f model.Fixture) bool { return f.SideOf(key) >= 0 })
}
