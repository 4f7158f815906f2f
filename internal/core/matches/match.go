// Package matches is the one path by which a match is reported, finished, corrected or deleted, and by which its tournament
// then advances and is saved. A match and its tournament call each other, so they share the package.
package matches

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Authority is the caller's over the match.
func (m *Locked) Authority() (access.Authority, error) {
	return access.NewAuthorities(m.tx, m.Club.ID).Over(m.Club, m.Sides)
}

// checkRevision refuses a change to a result by a director who plays in the match, unless the club has
// no other. Even then the change may not take a stake from the opponent. Now is nil for a deletion.
func (m *Locked) checkRevision(now *Ending) error {
	if now != nil && now.DoubleNoShow && m.in == nil {
		return fault.Invalid("double_no_show", "error.no_winner")
	}
	a, err := m.Authority()
	switch {
	case err != nil || !a.Recused:
		return err
	case m.Sheet.Stake > 0 && m.Score.WinnerSide != a.Side && (now == nil || now.WinnerSide == a.Side):
		return access.ErrOwnMatch
	}
	return a.NeedArbiter()
}

// Locked is a match that is locked, so that its result can be entered or changed.
// Each may be used for one such change.
type Locked struct {
	ID   model.ID
	Club access.Club
	model.Terms
	Sides model.Sides
	// Score is nil until the match is decided.
	Score *model.Score
	// Sheet is blank, with no CreatedAt, until one has been stored.
	Sheet model.Sheet

	tx      *txn.Tx
	pool    *pools.Pool
	result  *model.Result // nil also for a walkover that a withdrawal caused
	in      saver         // nil outside a tournament
	fixture model.Fixture
	// finished is a fixture that has just had its first result, which need not be read again.
	finished *view.Match
}

// Lock finds a fixture or a friendly, and holds its tournament and its pool.
// Of the tournament it reads only the fixture and those that it feeds.
func Lock(tx *txn.Tx, id model.ID) (*Locked, error) {
	m, err := LockSheet(tx, id)
	if err == nil && m.in == nil && (m.Sheet.Session() || m.Sheet.State == model.SheetVoid) {
		return nil, fault.NotFound("error.no_match")
	}
	return m, err
}

func lockFixture(tx *txn.Tx, t model.Tournament, id model.ID) (*Locked, error) {
	fixtures, err := tx.Fixtures().WithFed(id)
	if own := lo.LastOrEmpty(fixtures); own.IsBoard() {
		fixtures, err = tx.Fixtures().AroundBoard(own)
	}
	if err != nil {
		return nil, err
	}
	if len(fixtures) == 0 { // It was removed during the wait for the lock.
		return nil, fault.NotFound("error.no_match")
	}
	pool, err := pools.Lock(tx, t.Pool(), 1)
	if err != nil {
		return nil, err
	}
	part, err := readFragment(tx, t, fixtures)
	if err != nil {
		return nil, err
	}
	return matchOfFixture(part, id, pool)
}

// Match holds the pool for one of the tournament's fixtures.
func (c *WholeTournament) Match(id model.ID) (*Locked, error) {
	pool, err := pools.Lock(c.tx, c.Pool(), 1)
	if err != nil {
		return nil, err
	}
	return matchOfFixture(c, id, pool)
}

func matchOfFixture(in saver, id model.ID, pool *pools.Pool) (*Locked, error) {
	c := in.records()
	tx, f := c.tx, *c.Fixture(id)
	m, err := matchIn(tx, pool, model.Terms{Variant: c.Variant, Rules: c.Rules, Length: f.Length, Rated: c.Rated, HeadStart: f.HeadStart})
	if err != nil {
		return nil, err
	}
	m.ID, m.fixture, m.in, m.Sides = id, f, in, c.Sides(f)
	if f.Outcome == tournament.DoubleNoShow {
		m.Score = &model.Score{DoubleNoShow: true}
	}
	if f.Outcome != tournament.Played && f.Outcome != tournament.Walkover {
		return m, m.readSheet()
	}
	m.Score = &model.Score{WinnerSide: f.Winner, Walkover: true}
	results, err := tx.Results().OfFixtures(id)
	if r, ok := results[id]; ok {
		m.result, m.Score = &r, &r.Score
	}
	if err != nil {
		return m, err
	}
	return m, m.readSheet()
}

func lockCasual(tx *txn.Tx, id model.ID) (*Locked, error) {
	s, err := view.SheetByID(tx.Tx, id)
	if err != nil {
		return nil, err
	}
	m, err := NewCasual(tx, s.ClubID, s.Terms())
	if err != nil {
		return nil, err
	}
	// The rows have no locks of their own, so read them again under the pool's.
	if s, err = view.SheetByID(tx.Tx, id); err != nil {
		return nil, err
	}
	return m, m.load(s)
}

// load fills in a match outside any tournament from its sheet.
func (m *Locked) load(s view.Sheet) error {
	m.ID, m.Sheet, m.Sides = s.ID, s.Sheet, s.Sides
	if !s.Counts || s.Session() {
		return nil
	}
	r, err := m.tx.Results().Loose(s.ID)
	m.result, m.Score = &r, &r.Score
	return err
}

// NewCasual holds the pool for a friendly or a money session. Then call [Locked.Begin].
func NewCasual(tx *txn.Tx, club model.ID, terms model.Terms) (*Locked, error) {
	pool, err := pools.Lock(tx, model.Pool{ClubID: club, Variant: terms.Variant}, 1)
	if err != nil {
		return nil, err
	}
	return matchIn(tx, pool, terms)
}

func matchIn(tx *txn.Tx, pool *pools.Pool, terms model.Terms) (*Locked, error) {
	club, err := access.Of(tx, pool.Club, access.Anybody)
	return &Locked{tx: tx, Terms: terms, Club: club, pool: pool}, err
}

// View is the match as it now stands.
func (m *Locked) View() (view.Match, error) {
	if m.finished == nil {
		return view.MatchByID(m.tx.Tx, m.ID)
	}
	if !m.Sheet.CreatedAt.IsZero() {
		m.finished.Sheet = &m.Sheet
	}
	return *m.finished, nil
}

// tournament is as much of the match's tournament as has been read. The match must have one.
func (m *Locked) tournament() *tracked { return m.in.records() }

func (m *Locked) wholeTournament() (*WholeTournament, error) {
	return LoadTournament(m.tx, m.tournament().Tournament.Tournament)
}

// TournamentID is empty for a match that has no fixture.
func (m *Locked) TournamentID() model.ID { return m.fixture.TournamentID }

// Contested refuses a fixture that does not have two players.
func (m *Locked) Contested() error {
	switch {
	case m.fixture.IsTie():
		return conduct.ErrTie
	case m.Sides[0].PlayerID != "" && m.Sides[1].PlayerID != "":
		return nil
	case m.fixture.Outcome == tournament.Undecided:
		return fault.Conflict("error.match_waiting")
	}
	return fault.Conflict(lo.Ternary(m.fixture.IsBoard(), "error.board_empty", "error.match_bye"))
}

// Decided reports whether a contested match is over, with a winner or without.
func (m *Locked) Decided() bool { return m.Score != nil }
