package bot

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// Analyst weighs plays and cube decisions in a game with a board. It serves one goroutine.
type Analyst struct {
	*equity.Table
	judge       *judge.Judge
	moveFilters [2]moveFilter
	habits      judge.Habits
	yield       func() bool
}

// NewAnalyst uses the nets that zary comes with.
func NewAnalyst(variant engine.Variant, rules cube.Rules) Analyst {
	return newAnalyst(variant, rules, shipped[variant]())
}

func newAnalyst(variant engine.Variant, rules cube.Rules, nets judge.Nets) Analyst {
	j, w := judge.New(variant, rules, nets), widthsOf(variant)
	return Analyst{equity.NewTable(variant, rules, j.Chances(j.Board().Start())), j, w.moveFilters, judge.NewHabits(w.habit), func() bool { return true }}
}

// Yielding is the analyst calling a function between the pieces of long work. Once that returns false it cuts the work short,
// and its answers mean nothing.
func (a Analyst) Yielding(yield func() bool) Analyst {
	a.yield = yield
	return a
}

// Option is a legal play, weighed for the player who would make it.
type Option struct {
	Play engine.Play
	// Equity is in [equity.Stakes.Points].
	Equity float64
	// Plies is how many throws ahead it has been followed.
	Plies int
	line  line
}

// Chances are those after the play.
func (o Option) Chances() judge.Chances { return o.line.chances() }

// moveFilter says which plays are searched one throw deeper: at most so many, and none further than so much behind the best. Each
// throw costs ten or twenty times the one before.
type moveFilter struct {
	most   int
	behind float64
}

// widths are how widely a game is searched.
type widths struct {
	moveFilters [2]moveFilter
	habit       float32
}

func widthsOf(variant engine.Variant) widths {
	switch variant {
	case engine.Long, engine.Dutch: // the plays of a throw lie closer together than in short
		return widths{[2]moveFilter{{6, 0.07}, {2, 0.015}}, 0.02}
	case engine.AceyDeucey: // a throw has several times as many plays, so one ahead must do
		return widths{[2]moveFilter{{6, 0.07}, {1, 0}}, 0.02}
	}
	return widths{[2]moveFilter{{6, 0.12}, {3, 0.025}}, 0.04}
}

// Options lists the plays of a throw without looking ahead, the best first. A throw that cannot be played has none.
func (a Analyst) Options(p engine.Position, t judge.Throw, stakes equity.Stakes) []Option {
	plays, worth := a.judge.Board().Plays(nil, p, t.Dice), stakes.Worth()
	options := make([]Option, len(plays))
	for i, play := range plays {
		l := line{Result: a.judge.Finish(a.judge.After(play, t), worth)}
		options[i] = Option{Play: play, Equity: stakes.Points(l.value(stakes)), line: l}
	}
	sortOptions(options)
	return options
}

// Study looks ahead from the options that might be best, and sorts them anew. Any that leads to the
// position also is followed as far as the best, so that the two can be compared.
func (a Analyst) Study(options []Option, stakes equity.Stakes, also engine.Position) {
	for plies, moveFilter := range a.moveFilters {
		var chosen []*Option
		for i := range options {
			o := &options[i]
			if o.Plies == plies && (i < moveFilter.most && o.Equity >= options[0].Equity-moveFilter.behind || o.Play.Position() == also) {
				chosen = append(chosen, o)
			}
		}
		if len(chosen) < 2 {
			return
		}
		for _, o := range chosen {
			a.follow(o, stakes)
		}
		sortOptions(options)
	}
}

// Rank is a wider [Analyst.Study], for somebody who wants to compare the options and not only to know the best.
func (a Analyst) Rank(options []Option, stakes equity.Stakes) {
	for _, most := range [...]int{16, 6} {
		for i := range min(most, len(options)) {
			a.follow(&options[i], stakes)
		}
		sortOptions(options)
	}
}

func (a Analyst) follow(o *Option, stakes equity.Stakes) {
	if a.yield() {
		a.deepen(&o.line, stakes)
		o.Plies, o.Equity = o.Plies+1, stakes.Points(o.line.value(stakes))
	}
}

// sortOptions keeps those that were followed further ahead of the rest. Where the cube makes two
// alike, as when either would be doubled out, the better chances come first.
func sortOptions(options []Option) {
	points := judge.Points(cube.Koks)
	slices.SortStableFunc(options, func(a, b Option) int {
		if by := cmp.Or(b.Plies-a.Plies, cmp.Compare(float32(b.Equity), float32(a.Equity))); by != 0 {
			return by
		}
		return cmp.Compare(points.Of(b.Chances()), points.Of(a.Chances()))
	})
}
