package review

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript"
)

// turnReview weighs one turn. Its seat is the player on throw, who for the answer to a double is the doubler.
type turnReview struct {
	*Verdict
	analyst  bot.Analyst
	setup    match.Setup
	seat     cube.Seat
	position engine.Position
	stakes   equity.Stakes
}

func weigh(t transcript.Transcript, v *Verdict, yield func() bool) {
	game := t.Games[v.Game-1]
	turn, earlier := game.Turns[v.Move-1], game.Turns[:v.Move-1]
	if slices.ContainsFunc(game.Turns[:v.Move], func(t transcript.Turn) bool { return t.Legality == transcript.Unknown }) {
		return
	}
	at, before := t.Before(v.Game, v.Move), lo.LastOr(earlier, transcript.Turn{})
	if turn.Type != match.Play && turn.Type != match.Double && !at.Doubled {
		return // a raccoon, or the drop of a beaver
	}
	s := turnReview{Verdict: v, analyst: bot.NewAnalyst(t.Variant, t.Rules).Yielding(yield), setup: t.Setup, seat: at.Turn, position: at.Position()}
	if s.stakes = s.analyst.Stakes(equity.GameAt(at)); turn.Type != match.Play {
		s.weighCube(turn.Type)
		return
	}
	// Only in acey-deucey does a player go twice running: to name a double, and then to throw.
	throw := judge.Throw{Dice: turn.Dice, Named: t.Variant == engine.AceyDeucey && before.Type == match.Play && before.Seat == s.seat && !before.Dice.Double()}
	if !throw.Named {
		if before.Type == match.Play {
			s.weighCube(match.Roll)
		}
		s.weighLuck(turn.Dice, len(earlier) == 0)
	}
	if turn.Legality == transcript.Legal {
		s.weighPlay(throw, turn.After.From(s.seat))
	}
}

func (s turnReview) foresee(win float32, points float64) {
	game := float64(win)
	whole := game
	if s.setup.Length > 0 {
		whole = s.stakes.MatchChance(points)
	}
	if s.seat == cube.Second {
		game, whole = 1-game, 1-whole
	}
	s.Outlook = &Outlook{Round(game), Round(whole)}
}

func (s turnReview) weighCube(made match.Type) {
	if !s.stakes.MayDouble() {
		return
	}
	d := s.analyst.Doubling(s.position, s.stakes, true)
	if made == match.Roll && !d.Close() {
		return
	}
	if made == match.Beaver {
		made = match.Take
	}
	worth := map[match.Type]float64{match.Roll: d.Hold, match.Double: d.Doubled(), match.Take: -d.Taken, match.Drop: -1}
	best := made
	if other := alternatives[made]; worth[other] > worth[made] {
		best = other
	}
	s.Cube = &CubeVerdict{made, best, Round(worth[best] - worth[made]), Round(d.Hold), Round(d.Taken), OddsOf(d.Chances)}
	switch made {
	case match.Double:
		s.foresee(d.Chances.Win(), d.Doubled())
	case match.Take:
		s.foresee(d.Chances.Win(), d.Taken)
	case match.Drop:
		s.foresee(1, 1)
	}
}

var alternatives = map[match.Type]match.Type{match.Roll: match.Double, match.Double: match.Roll, match.Take: match.Drop, match.Drop: match.Take}

// weighLuck counts it as the luck of an opening throw that it was this player's.
func (s turnReview) weighLuck(dice engine.Dice, opening bool) {
	throws := s.analyst.Throws(s.position, s.stakes)
	doubles := !opening || s.setup.Rules.StarterThrowsAfresh
	expected := throws.Value(doubles)
	if opening {
		expected = (expected - s.analyst.Throws(s.position.Swap(), s.stakes.Swap()).Value(doubles)) / 2
	}
	thrown := throws.Of(dice)
	s.Luck = Round(s.stakes.Points(thrown.Value) - s.stakes.Points(expected))
	s.foresee(thrown.Chances.Win(), s.stakes.Points(thrown.Value))
}

const (
	choicesShown = 3
	// A choice between plays that are all this close is no decision.
	trifle = 0.001
)

func (s turnReview) weighPlay(throw judge.Throw, after engine.Position) {
	options := s.analyst.Options(s.position, throw, s.stakes)
	if len(options) < 2 || options[0].Equity-options[len(options)-1].Equity < trifle {
		return
	}
	s.analyst.Study(options, s.stakes, after)
	slices.SortStableFunc(options[1:], func(a, b bot.Option) int { return cmp.Compare(b.Equity, a.Equity) })
	s.Play = &PlayVerdict{}
	for i, o := range options {
		made := o.Play.Position() == after
		if made {
			s.Play.Loss = Round(options[0].Equity - o.Equity)
			s.foresee(o.Chances().Win(), o.Equity)
		}
		if made || i < choicesShown {
			s.Play.Choices = append(s.Play.Choices, Choice{o.Play.String(), made, Round(o.Equity), o.Plies, OddsOf(o.Chances())})
		}
	}
}
