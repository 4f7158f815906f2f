package online

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// UsualLevel is the computer's unless another is asked for.
const UsualLevel bot.Level = 2

// seatComputer gives the second seat to the computer, which is always ready.
func seatComputer(tx *txn.Tx, m *model.OnlineMatch) error {
	computer, err := guest(tx, m.ClubID, model.ComputerKey(m.Level), fmt.Sprint("Computer ", m.Level))
	m.SecondID, m.State, m.SecondReadyAt = computer.ID, model.OnlineWaiting, tx.Now()
	return err
}

func (m MatchView) awaitsComputer() bool {
	if m.Level == 0 || m.State != model.OnlinePlaying {
		return false
	}
	seat, _ := m.Play.Waiting()
	return seat == cube.Second
}

// finalePause lets the board show how a game ended before the computer opens the next.
const finalePause = 2500 * time.Millisecond

// prompt schedules the computer's turn, if it is the computer's move.
func (t *table) prompt() error {
	if !t.awaitsComputer() {
		return t.planReminder()
	}
	pause := txn.ComputerPause
	if over := t.Play.Score().Games(); over > 0 && t.Play.LastMove().Game <= over {
		pause = finalePause
	}
	return t.tx.Think(model.ComputerJob, t.ID, pause)
}

// Think is the job of the computer's turn. It thinks outside any transaction, on the state of play
// alone, which does not hold the secret of the dice.
func (o Online) Think(ctx context.Context, id model.ID) error {
	if err := txn.CallerOf(ctx).NeedAdmin(); err != nil {
		return err
	}
	m, err := o.Get(ctx, id)
	if err == nil && m.awaitsComputer() {
		err = o.think(ctx, m)
	}
	if fault.Is(err, fault.KindNotFound) {
		return nil
	}
	return err
}

func (o Online) think(ctx context.Context, m MatchView) error {
	a, err := o.choose(ctx, bot.Level(m.Level), *m.Play)
	if err != nil {
		return err
	}
	played, err := o.change(ctx, m.ID, func(t *table) error {
		if t.Seq != m.Seq || model.OnlineDeadline(t.OnlineMatch, t.Now).Passed(t.Now) && t.Pace != match.Untimed {
			return nil // whatever came in between has set the job again, or ends the match
		}
		return t.play(a, model.Conceded)
	})
	if err == nil {
		o.creditCommit(ctx, played)
	}
	return err
}

func (o Online) choose(ctx context.Context, level bot.Level, play match.State) (a match.Action, err error) {
	var seed [32]byte
	copy(seed[:], o.env.Seed())
	err = o.env.Thinking.Use(ctx, func() {
		a = bot.New(level, play.Setup().Variant, play.Setup().Rules, rand.New(rand.NewChaCha8(seed))).Act(play) //nolint:gosec // it only picks mistakes
	})
	return a, err
}

// MayHint reports whether the caller may ask what to do now, as only the computer's opponent may.
func (m MatchView) MayHint() bool {
	return m.Level > 0 && m.Holds[0] && m.State == model.OnlinePlaying && !m.awaitsComputer()
}

// Hint tells the computer's opponent what it would do in their place, at full strength.
func (o Online) Hint(ctx context.Context, id model.ID) (MatchView, match.Action, error) {
	m, err := o.Get(ctx, id)
	switch _, holds := m.Seat(); {
	case err != nil:
	case !holds:
		err = txn.CallerOf(ctx).Refuse("error.not_your_seat")
	case m.Level == 0:
		err = fault.Forbidden("error.no_hints")
	case m.State != model.OnlinePlaying:
		err = fault.Conflict("error.action_not_now")
	case !m.MayHint():
		err = fault.Conflict("error.not_your_turn")
	default:
		_, err = txn.Glance(ctx, o.env, func(tx *txn.Tx) (any, error) { return nil, access.NeedFairPlay(tx, m.Play.Pieces().Position) })
	}
	if err != nil {
		return m, match.Action{}, err
	}
	if _, busy := o.env.Hinting.LoadOrStore(m.FirstID, true); busy {
		return m, match.Action{}, fault.Conflict("error.one_hint")
	}
	defer o.env.Hinting.Delete(m.FirstID)
	a, err := o.choose(ctx, bot.Strongest, *m.Play)
	return m, a, err
}

// dropPractice calls off the oldest of somebody's matches against the computer, and reports whether there was one.
func dropPractice(tx *txn.Tx, own []model.Seated) (bool, error) {
	i := slices.IndexFunc(own, func(s model.Seated) bool { return s.Level > 0 })
	if i < 0 {
		return false, nil
	}
	m, err := tx.Online().Lock(own[i].ID)
	if err != nil || !m.State.Live() {
		return true, err
	}
	return true, matches.VoidOnline(tx, &m.OnlineMatch)
}
