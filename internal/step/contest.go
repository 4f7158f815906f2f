package step

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// Contest is a locked tournament read into memory, to be conducted and saved.
type Contest struct {
	*conduct.Tournament
	tx     *Tx
	stored *conduct.Tournament
	// whole is false where only some fixtures have been read.
	whole bool
	// bare says that none of those has a score sheet or an online match, which then need not be looked for.
	bare       bool
	neighbours []*Contest
}

// Contest reads all of a locked tournament, to be changed.
func (tx *Tx) Contest(t model.Tournament) (*Contest, error) {
	whole, err := tx.ReadTournament(t)
	c := &Contest{Tournament: whole, tx: tx, whole: true}
	if err == nil {
		err = c.readNeighbours()
	}
	if err == nil {
		err = c.readCredit()
	}
	c.stored = c.Clone()
	return c, err
}

// readNeighbours reads the open matches of the event's other tournaments, which the event's lock holds.
func (c *Contest) readNeighbours() error {
	if c.EventID == "" {
		return nil
	}
	all, badTournaments := c.tx.Tournaments().OfEvents(c.EventID)
	others := lo.Filter(all, func(t model.Tournament, _ int) bool { return t.ID != c.ID && t.State == model.Running })
	open, badFixtures := c.tx.Fixtures().Open(lo.Map(others, func(t model.Tournament, _ int) model.ID { return t.ID })...)
	entries, badEntries := c.tx.Entries().ByIDs(model.EntriesOf(open))
	for _, t := range others {
		other := c.tx.part(t, lo.Filter(open, func(f model.Fixture, _ int) bool { return f.TournamentID == t.ID }), entries)
		c.neighbours, c.Neighbours = append(c.neighbours, other), append(c.Neighbours, other.Tournament)
	}
	return cmp.Or(badTournaments, badFixtures, badEntries)
}

// partOf is a tournament with only those fixtures, and their entries.
func (tx *Tx) partOf(t model.Tournament, fixtures []model.Fixture) (*Contest, error) {
	entries, err := tx.Entries().ByIDs(model.EntriesOf(fixtures))
	return tx.part(t, fixtures, entries), err
}

func (tx *Tx) part(t model.Tournament, fixtures []model.Fixture, entries map[model.ID]model.Entry) *Contest {
	own := lo.Filter(slices.Collect(maps.Values(entries)), func(e model.Entry, _ int) bool { return e.TournamentID == t.ID })
	part := &conduct.Tournament{Tournament: t, Entries: own, Fixtures: fixtures, Now: tx.Now()}
	return &Contest{Tournament: part, tx: tx, stored: part.Clone()}
}

// decide enters a first result, and reads on for as far as byes and walkovers carry it.
func (c *Contest) decide(id model.ID, d tournament.Decision) error {
	for {
		err := c.Decide(c.Fixture(id), d)
		if !errors.Is(err, conduct.ErrLeadsFurther) {
			return err
		}
		var numbers []int
		for _, f := range c.Fixtures {
			numbers = append(numbers, f.Number, f.WinnerTo.Fixture, f.LoserTo.Fixture)
		}
		fixtures, err := c.tx.Fixtures().Numbered(c.ID, c.Fixture(id).Stage, numbers)
		if err != nil || len(fixtures) <= len(c.Fixtures) {
			return cmp.Or(err, conduct.ErrLeadsFurther)
		}
		if err := c.turnTo(fixtures); err != nil {
			return err
		}
	}
}

// turnTo makes the contest another part of its tournament. What it has changed so far must be stored.
func (c *Contest) turnTo(fixtures []model.Fixture) error {
	part, err := c.tx.partOf(c.Tournament.Tournament, fixtures)
	c.bare = false
	c.Fixtures, c.stored.Fixtures, c.Entries, c.stored.Entries = part.Fixtures, part.stored.Fixtures, part.Entries, part.stored.Entries
	return err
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
	// While a match is undecided a result leads to nothing but a free table, unless it has
	// moved somebody into a match that must wait for a dispute.
	switch unresolved, err := c.unresolved(); {
	case err != nil:
		return err
	case unresolved && c.Disputes == 0:
		return c.seat()
	}
	whole, err := c.tx.Contest(c.Tournament.Tournament)
	if err != nil {
		return err
	}
	return whole.Save()
}

func (c *Contest) unresolved() (bool, error) {
	if slices.ContainsFunc(c.Fixtures, func(f model.Fixture) bool { return f.Outcome == tournament.Undecided }) {
		return true, nil
	}
	return c.tx.Fixtures().AnyUndecided(c.ID)
}

func (c *Contest) seat() error {
	if !c.SeatsItself() && c.EventID == "" {
		return nil
	}
	open, err := c.tx.Fixtures().Open(c.ID)
	if err := cmp.Or(err, c.readNeighbours()); err != nil {
		return err
	}
	if len(c.Neighbours) == 0 { // entries are needed only to tell who is playing elsewhere
		c.Fixtures, c.stored.Fixtures, c.bare = open, slices.Clone(open), false
	} else if err := c.turnTo(open); err != nil {
		return err
	}
	c.Seat()
	return c.write()
}
