package online

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// maxSeed is the longest seed, in bytes.
const maxSeed = 128

func (t *table) ready(seat cube.Seat, seed string) error {
	if len(seed) > maxSeed || strings.ContainsFunc(seed, unicode.IsControl) || !utf8.ValidString(seed) {
		return fault.Invalid("seed", "error.bad_seed", "Max", maxSeed)
	}
	if t.finishing == nil {
		return errNeedsLocks
	}
	t.Seq, t.Seeds[seat] = t.Seq+1, seed
	if t.FixtureID != "" {
		return t.readyInTournament(seat)
	}
	if both := t.markReady(); !both {
		return t.save()
	}
	if err := t.finishing.CheckCredit(); err != nil {
		return err
	}
	return t.begin([2]int{})
}

// markReady notes when the caller's seats came to the board, and reports whether both have now.
func (t *table) markReady() (both bool) {
	at := t.PlayTime(t.Now)
	// The Ready that starts the count does so only now that it is stored.
	if !t.Since.IsZero() {
		at = at.Add(-t.waited(t.arrived))
	}
	for side, ready := range []*model.Instant{&t.FirstReadyAt, &t.SecondReadyAt} {
		if t.Holds[side] {
			*ready = model.At(at)
		}
	}
	return !t.FirstReadyAt.IsZero() && !t.SecondReadyAt.IsZero()
}

func (t *table) readyInTournament(seat cube.Seat) error {
	c, f, err := t.wholeTournament()
	if err != nil {
		return err
	}
	if err := c.NeedPlayers(f); err != nil {
		return err
	}
	if err := t.excuseOtherMatches(c); err != nil {
		return err
	}
	if both := t.markReady(); !both {
		t.Since = model.LateOnlineSince(c.Tournament.Tournament, *f, t.OnlineMatch)
		if err := t.tellSide(int(seat.Other()), model.OpponentWaiting, lo.Ternary(t.Since.IsZero(), 0, 1)); err != nil {
			return err
		}
		return t.save()
	}
	if lost, err := t.penalise(c, f); lost || err != nil {
		return err
	}
	if err := c.StartOnline(f); err != nil {
		return err
	}
	headStart := f.HeadStart
	if err := c.Save(); err != nil {
		return err
	}
	return t.begin(headStart)
}

func (t *table) begin(headStart [2]int) error {
	setup := setupOf(t.OnlineMatch)
	setup.Score, setup.Lot = [2]int64{int64(headStart[0]), int64(headStart[1])}, t.Cup().Lot()
	play, err := match.New(setup)
	if t.Start != nil {
		play, err = t.Start.State()
	}
	if err != nil {
		return err
	}
	if err := t.withdrawOffers(); err != nil {
		return err
	}
	t.Now = t.tx.Now() // the work so far may have waited for locks
	t.State, t.Play, t.Since, t.Paused, t.Busy = model.OnlinePlaying, new(play.StartClock(t.Now.Time)), t.Now, 0, 0
	t.Listed = !t.OneDevice && t.Level == 0
	// A new starting score has removed the row that the actions refer to.
	if err := t.tx.Online().Put(t.OnlineMatch); err != nil {
		return err
	}
	if err := t.open(); err != nil {
		return err
	}
	if err := t.prompt(); err != nil {
		return err
	}
	return t.save()
}

// withdrawOffers takes the players' seeks out of the lobby, since they are no longer free to play.
func (t *table) withdrawOffers() error {
	offers, err := t.tx.Online().LockOffers(t.SeatHolders())
	if err != nil {
		return err
	}
	for _, offer := range offers {
		if err := matches.VoidOnline(t.tx, &offer); err != nil {
			return err
		}
	}
	return nil
}
