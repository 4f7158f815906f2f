package online

import (
	"context"
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Act lets a player make one of the listed actions in a match whose seq they have seen. The seed is for [Ready].
// The action counts from when it reached the server, and the next turn from when it is stored.
func (o Online) Act(ctx context.Context, id model.ID, seq int, a match.Action, seed string) (MatchView, error) {
	ctx, leave := o.env.Arrivals.Enter(ctx, string(id), o.env.Now)
	defer leave()
	m, err := o.change(ctx, id, func(t *table) error {
		var holds bool
		switch a.Seat, holds = t.Seat(); {
		case !holds:
			return t.tx.Caller.Refuse("error.not_your_seat")
		case seq != t.Seq:
			return fault.Conflict("error.match_moved_on")
		case !t.State.Live():
			return fault.Conflict("error.match_over")
		case t.State == model.OnlinePlaying && a.Type != match.Flag && a.Type != match.Open:
			return t.play(a, model.Conceded)
		case t.State == model.OnlinePlaying || !slices.ContainsFunc(t.Actions(), func(listed match.Action) bool { return listed.Type == a.Type }):
			return fault.Conflict("error.action_not_now")
		case a.Type == Ready:
			return t.ready(a.Seat, seed)
		}
		return t.void()
	})
	if err != nil {
		return m, err
	}
	return o.creditCommit(ctx, m), nil
}

// play applies an action, and stores all that follows from it. Forfeit is the ending if it gives the match up.
func (t *table) play(a match.Action, forfeit model.OnlineEnding) error {
	if t.Paused += t.waited(t.arrived); t.Pace == match.Untimed {
		t.Paused = 0 // with no clock, each wait is counted afresh
	}
	if err := t.apply(a); err != nil {
		return refusal(err)
	}
	t.Seq, t.Since = t.Seq+1, t.Now
	if t.Play.Over() {
		return t.finish(forfeit)
	}
	if err := t.open(); err != nil {
		return err
	}
	if err := t.prompt(); err != nil {
		return err
	}
	// A job that runs too soon sets itself again, so most actions can leave it alone.
	if due := model.OnlineDeadline(t.OnlineMatch, t.Now); due.Before(t.DueAt.Time) {
		t.DueAt = due
		if err := t.tx.Jobs().Set(model.OnlineJob, t.ID, due); err != nil {
			return err
		}
	}
	t.advanced = true
	return t.tx.Online().Advance(t.OnlineMatch)
}

// apply keeps of an action only what its type needs, and throws its dice.
func (t *table) apply(asked match.Action) error {
	a := match.Action{Seq: t.Play.Seq(), Seat: asked.Seat, Type: asked.Type, At: t.PlayTime(t.Now)}
	switch a.Type {
	case match.Open, match.Roll:
		t.Rolls++
		a.Dice = t.Cup().Roll(t.Rolls)
	case match.Bonus:
		a.Dice = asked.Dice
	case match.Play:
		a.Steps, a.Pile = asked.Steps, asked.Pile
	case match.Resign:
		a.Kind, a.Game = asked.Kind, asked.Game
	}
	after, err := t.Play.Apply(a)
	if err != nil {
		return err
	}
	t.Play = &after
	return t.tx.Online().Append(t.ID, a, t.Now)
}

// open makes a game's opening throw, which waits for nobody.
func (t *table) open() (err error) {
	for _, waits := t.Play.Waiting(); !waits && err == nil; _, waits = t.Play.Waiting() {
		err = t.apply(match.Action{Type: match.Open})
	}
	return err
}

var refusals = map[error]*fault.Error{
	cube.ErrOver:       fault.Conflict("error.match_over"),
	match.ErrStale:     fault.Conflict("error.match_moved_on"),
	match.ErrTurn:      fault.Conflict("error.not_your_turn"),
	match.ErrOutOfTime: fault.Conflict("error.out_of_time"),
	cube.ErrNotNow:     fault.Conflict("error.action_not_now"),
	cube.ErrNotOwner:   fault.Conflict("error.cube_not_yours"),
	cube.ErrCrawford:   fault.Conflict("error.cube_crawford"),
	cube.ErrNoCube:     fault.Conflict("error.cube_dead"),
	cube.ErrCap:        fault.Conflict("error.cube_dead"),
	cube.ErrOverflow:   fault.Conflict("error.cube_dead"),
	cube.ErrMoneyOnly:  fault.Conflict("error.action_not_now"),
	cube.ErrKind:       fault.Invalid("kind", "error.bad_resignation"),
	engine.ErrDice:     fault.Invalid("dice", "error.name_a_double"),
	engine.ErrIllegal:  fault.Invalid("", "error.illegal_play"),
}

func refusal(err error) error {
	if refused, known := fault.For(err, refusals); known {
		return refused
	}
	return err
}
