package step

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// Contest is a locked tournament read into memory, to be conducted and saved.
type Contest struct {
	*conduct.Tournament
	tx     *Tx
	stored *conduct.Tournament
	// whole is false where only some fixtures have been read.
	whole bool
}

// Contest reads all of a locked tournament, to be changed.
func (tx *Tx) Contest(t store.Tournament) (*Contest, error) {
	whole, err := tx.ReadTournament(t)
	return &Contest{Tournament: whole, tx: tx, stored: whole.Clone(), whole: true}, err
}

// ReadTournament reads all of a tournament, to be shown.
func (tx *Tx) ReadTournament(t store.Tournament) (*conduct.Tournament, error) {
	whole := &conduct.Tournament{Tournament: t, Now: tx.Now()}
	var errs [4]error
	whole.Entries, errs[0] = tx.Entries().OfTournament(t.ID, store.Page{})
	if !t.StartedAt.IsZero() {
		whole.Stages, errs[1] = tx.Stages().OfTournament(t.ID)
		whole.Fixtures, errs[2] = tx.Fixtures().OfTournament(t.ID)
	}
	if slices.Contains(t.Plan.TieBreaks, tournament.PointDifference) {
		whole.LoserScores, errs[3] = tx.Results().LoserScores(t.ID)
	}
	return whole, cmp.Or(errs[:]...)
}

// partOf is a tournament with only those fixtures, and their entries.
func (tx *Tx) partOf(t store.Tournament, fixtures []store.Fixture) (*Contest, error) {
	entries, err := tx.Entries().ByIDs(store.EntriesOf(fixtures))
	part := &conduct.Tournament{Tournament: t, Entries: slices.Collect(maps.Values(entries)), Fixtures: fixtures, Now: tx.Now()}
	return &Contest{Tournament: part, tx: tx, stored: part.Clone()}, err
}

// Save advances the tournament, and stores whatever has changed.
func (c *Contest) Save() error {
	if c.whole {
		if err := c.Advance(); err != nil {
			return err
		}
		return c.write()
	}
	if err := c.write(); err != nil {
		return err
	}
	// While a match is undecided, a result leads to nothing but a free table.
	unresolved := slices.ContainsFunc(c.Fixtures, func(f store.Fixture) bool { return f.Outcome == tournament.Undecided })
	var err error
	if !unresolved {
		unresolved, err = c.tx.Fixtures().AnyUndecided(c.ID)
	}
	switch {
	case err != nil || unresolved && !c.SeatsItself():
		return err
	case unresolved:
		return c.seat()
	}
	whole, err := c.tx.Contest(c.Tournament.Tournament)
	if err != nil {
		return err
	}
	return whole.Save()
}

func (c *Contest) seat() error {
	open, err := c.tx.Fixtures().Open(c.ID)
	if err != nil {
		return err
	}
	c.Fixtures, c.stored.Fixtures = open, slices.Clone(open)
	c.Seat()
	return c.write()
}

// Withdraw takes an entry out of the whole contest. A match that it is playing is
// conceded, and so rated, unless play had not begun.
func (c *Contest) Withdraw(e *store.Entry, notBegun bool) error {
	side := tournament.Entry(e.ID)
	playing, err := c.Tournament.Withdraw(e)
	if err != nil || playing == nil || notBegun {
		return err
	}
	m, err := c.Match(playing.ID)
	if err != nil {
		return err
	}
	return m.Finish(Ending{Score: store.Score{WinnerSide: 1 - playing.SideOf(side)}})
}

// Penalise applies the penalty for lateness to a match of the whole contest, which may end it.
func (c *Contest) Penalise(f *store.Fixture, late [2]time.Duration) error {
	d, err := c.Tournament.Penalise(f, late)
	if err != nil || d.Outcome == tournament.Undecided {
		return err
	}
	m, err := c.Match(f.ID)
	if err != nil {
		return err
	}
	absent := d.Outcome == tournament.DoubleNoShow
	return m.Finish(Ending{Score: store.Score{WinnerSide: d.Winner, Walkover: !absent, DoubleNoShow: absent}})
}
