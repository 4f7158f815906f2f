package matches

import (
	"errors"
	"math"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct/pots"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Read is [Lock] on a snapshot, with the whole of the match's tournament. It is for [Locked.Preview].
func Read(tx *txn.Tx, id model.ID) (*Locked, error) {
	f, err := tx.Fixtures().Get(id)
	if errors.Is(err, store.ErrNotFound) {
		m, err := readCasual(tx, id)
		return m, txn.Missing(err, "error.no_match")
	}
	if err != nil {
		return nil, err
	}
	t, err := tx.Tournaments().Get(f.TournamentID)
	if err != nil {
		return nil, err
	}
	c, err := LoadTournament(tx, t)
	if err != nil {
		return nil, err
	}
	pool, err := pools.Read(tx, t.Pool())
	if err != nil {
		return nil, err
	}
	return matchOfFixture(c, id, pool)
}

func readCasual(tx *txn.Tx, id model.ID) (*Locked, error) {
	s, err := view.SheetByID(tx.Tx, id)
	if err != nil {
		return nil, err
	}
	if s.Session() || s.State == model.SheetVoid {
		return nil, store.ErrNotFound
	}
	pool, err := pools.Read(tx, model.Pool{ClubID: s.ClubID, Variant: s.Variant})
	if err != nil {
		return nil, err
	}
	m, err := matchIn(tx, pool, s.Terms())
	if err != nil {
		return nil, err
	}
	return m, m.load(s)
}

// Preview is all that revising a match can change.
type Preview struct {
	// Matches are those of its tournament, or the friendly alone.
	Matches []view.Match
	// Ratings are the present ones of its players, by side.
	Ratings   [2]float64
	Finished  bool
	Standings []model.Standing
	// Winnings are each player's prizes from the tournament, or what the friendly's stake has brought or cost.
	Winnings map[model.ID]int64
}

// Preview works out what [Locked.Correct] would do or, with no ending, [Locked.Erase]. It stores nothing.
// Call it within [txn.Preview].
func (m *Locked) Preview(e *Ending, dependents tournament.Dependents) (before, after Preview, err error) {
	if err := m.checkRevision(e); err != nil {
		return before, after, err
	}
	if before, err = m.outlook(m.result, m.Sheet); err != nil {
		return before, after, err
	}
	if m.in != nil {
		if err := m.foreseeTournament(e, dependents); err != nil {
			return before, after, err
		}
	}
	revised, sheet := m.revised(e), m.Sheet
	if sheet.Counts = revised != nil; sheet.Counts {
		sheet.Score, sheet.Taps = &revised.Score, nil
	}
	var ratings [2]float64
	if before.Ratings, ratings, err = m.pool.Preview(m.Sides.Players(), m.result, revised); err != nil {
		return before, after, err
	}
	after, err = m.outlook(revised, sheet)
	after.Ratings = ratings
	return before, after, err
}

func (m *Locked) foreseeTournament(e *Ending, dependents tournament.Dependents) (err error) {
	c := m.tournament()
	if e == nil {
		err = c.Erase(c.Fixture(m.ID), dependents)
	} else {
		err = c.Correct(c.Fixture(m.ID), decision(e.Score), e.LoserScore, dependents)
	}
	if err != nil {
		return err
	}
	if f := c.Fixture(m.ID); f != nil {
		f.Disputed = false
	}
	return c.Advance()
}

// revised is the result that the match would have, or nil.
func (m *Locked) revised(e *Ending) *model.Result {
	if e == nil || e.DoubleNoShow {
		return nil
	}
	r := model.Result{Rules: &m.Rules, TournamentID: m.fixture.TournamentID, FixtureID: m.fixture.ID, PlayedAt: m.tx.Now(), Seq: math.MaxInt64}
	if m.result != nil {
		r = *m.result
	}
	r = m.ended(r, *e)
	return &r
}

// outlook is how things would stand if the match had that result and sheet, and its tournament were stored as it is in memory.
func (m *Locked) outlook(result *model.Result, sheet model.Sheet) (o Preview, err error) {
	var movements []model.Movement
	if m.in != nil {
		c := m.tournament()
		if o, err = c.outlook(m.ID, result); err != nil {
			return o, err
		}
		movements, err = pots.Movements(c.Tournament)
		movements = lo.Filter(movements, func(m model.Movement, _ int) bool { return m.Kind == model.PrizePosting })
	} else if result != nil {
		if o.Matches, err = view.Results(m.tx.Tx, []model.Result{*result}); err != nil {
			return o, err
		}
		movements, err = model.StakeOf(sheet)
	}
	o.Winnings = map[model.ID]int64{}
	for _, move := range movements {
		o.Winnings[move.Debit.PlayerID] -= move.Amount
		o.Winnings[move.Credit.PlayerID] += move.Amount
	}
	delete(o.Winnings, "")
	return o, err
}

func (c *tracked) outlook(revised model.ID, result *model.Result) (Preview, error) {
	now := c.Clone()
	standings, err := now.Standings()
	if err != nil {
		return Preview{}, err
	}
	results, err := c.tx.Results().OfFixtures(lo.Map(c.stored.Fixtures, func(f model.Fixture, _ int) model.ID { return f.ID })...)
	was, entries := lo.KeyBy(c.stored.Fixtures, fixtureID), lo.KeyBy(now.Entries, entryID)
	return Preview{
		Finished: now.State == model.Finished, Standings: standings.Overall,
		Matches: lo.Map(now.Fixtures, func(f model.Fixture, _ int) view.Match {
			var own *model.Result
			if r, played := results[f.ID]; f.ID == revised {
				own = result
			} else if played && f.SameSides(was[f.ID]) && f.Outcome == was[f.ID].Outcome {
				own = &r
			}
			return view.Of(&now.Tournament, f, entries, own)
		}),
	}, err
}
