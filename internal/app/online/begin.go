package online

import (
	"cmp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/match"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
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
	for side, at := range []*store.Instant{&t.FirstReadyAt, &t.SecondReadyAt} {
		if t.Holds[side] {
			*at = store.At(t.PlayTime(t.Now))
		}
	}
	both := !t.FirstReadyAt.IsZero() && !t.SecondReadyAt.IsZero()
	switch {
	case t.FixtureID != "":
		return t.readyInTournament(both)
	case !both:
		return t.save()
	}
	if err := t.finishing.CheckCredit(); err != nil {
		return err
	}
	return t.begin([2]int{})
}

func (t *table) readyInTournament(both bool) error {
	c, f, err := t.contest()
	if err == nil {
		err = c.NeedPlayers(f)
	}
	if err != nil {
		return err
	}
	if !both {
		t.Since = conduct.LateOnlineSince(c.Tournament.Tournament, *f, t.OnlineMatch)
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

// lateness is how late each side was, or is so far.
func (t *table) lateness() (late [2]time.Duration) {
	for side, at := range t.ReadyAt() {
		if !t.Since.IsZero() {
			late[side] = max(cmp.Or(at.Time, t.PlayTime(t.Now)).Sub(t.Since.Time), 0)
		}
	}
	return late
}

// penalise applies the penalty for lateness, if there is one, and reports whether that ended the match.
func (t *table) penalise(c *step.Contest, f *store.Fixture) (lost bool, err error) {
	late := t.lateness()
	for side := range late {
		late[side] = late[side].Truncate(tournament.LatenessPerPoint)
	}
	if late == [2]time.Duration{} {
		return false, nil
	}
	if err := c.Penalise(f, late); err != nil || c.Fixture(t.ID).Ready() {
		return false, err
	}
	t.Match, err = find(t.tx, t.tx.Online().Get, t.ID)
	return true, err
}

func (t *table) begin(headStart [2]int) error {
	setup := setupOf(t.OnlineMatch)
	setup.Score, setup.Lot = [2]int64{int64(headStart[0]), int64(headStart[1])}, t.Cup().Lot()
	play, err := match.New(setup)
	if err != nil {
		return err
	}
	t.State, t.Play, t.Since, t.Paused = store.OnlinePlaying, new(play.StartClock(t.Now.Time)), t.Now, 0
	t.Listed = !t.OneDevice && t.Level == 0
	// A new starting score has removed the row that the actions refer to.
	if err := t.tx.Online().Put(t.OnlineMatch); err != nil {
		return err
	}
	if err := t.open(); err != nil {
		return err
	}
	return cmp.Or(t.prompt(), t.save())
}
