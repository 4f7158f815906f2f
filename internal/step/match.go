package step

import (
	"cmp"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Match is a match that is locked, so that its result can be entered or changed.
// Each may be used for one such change.
type Match struct {
	ID   model.ID
	Club Access
	Terms
	// Players are by side. Accounts are theirs, for a match that was stored before.
	Players, Accounts [2]model.ID
	// Score is nil until the match is decided.
	Score *model.Score
	// Sheet is blank, with no CreatedAt, until one has been stored.
	Sheet model.Sheet

	tx      *Tx
	pool    *Pool
	result  *model.Result // nil also for a walkover that a withdrawal caused
	contest *Contest      // nil outside a tournament
	fixture model.Fixture
	// finished is a fixture that has just had its first result, which need not be read again.
	finished *view.Match
}

// LockMatch finds a fixture or a friendly, and holds its tournament and its pool.
// Of the tournament it reads only the fixture and those that it feeds.
func (tx *Tx) LockMatch(id model.ID) (*Match, error) {
	m, err := tx.LockSheet(id)
	if err == nil && m.contest == nil && (m.Sheet.Session() || m.Sheet.State == model.SheetVoid) {
		return nil, fault.NotFound("error.no_match")
	}
	return m, err
}

func (tx *Tx) lockFixture(reach store.Reach, id model.ID) (*Match, error) {
	if len(reach.Fixtures) == 0 { // it went while we waited for the lock
		return nil, fault.NotFound("error.no_match")
	}
	pool := tx.askForPool(reach.Tournament.Pool(), 1)
	c, err := tx.partOf(reach.Tournament, reach.Fixtures)
	if err != nil {
		return nil, err
	}
	c.bare = reach.Bare
	return c.match(id, pool)
}

// Match holds the pool for one of the contest's fixtures.
func (c *Contest) Match(id model.ID) (*Match, error) {
	return c.match(id, c.tx.askForPool(c.Pool(), 1))
}

func (c *Contest) match(id model.ID, pool comingPool) (*Match, error) {
	tx, f := c.tx, *c.Fixture(id)
	m, err := tx.matchIn(pool, Terms{Variant: c.Variant, Rules: c.Rules, Length: f.Length, Rated: c.Rated, HeadStart: f.HeadStart})
	if err != nil {
		return nil, err
	}
	m.ID, m.fixture, m.contest = id, f, c
	for side, id := range f.EntryIDs() {
		if e, err := c.Entry(id); err == nil {
			m.Players[side], m.Accounts[side] = e.PlayerID, e.AccountID
		}
	}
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
	return m, cmp.Or(err, m.readSheet())
}

func (tx *Tx) lockLoose(id model.ID) (*Match, error) {
	s, err := view.SheetByID(tx.Tx, id)
	if err != nil {
		return nil, err
	}
	m, err := tx.NewMatch(s.ClubID, termsOf(s.Sheet))
	if err != nil {
		return nil, err
	}
	// The rows have no locks of their own, so read them again under the pool's.
	if s, err = view.SheetByID(tx.Tx, id); err != nil {
		return nil, err
	}
	return m, m.load(s)
}

func termsOf(s model.Sheet) Terms {
	return Terms{Variant: s.Variant, Rules: s.Rules, Length: s.Length, Rated: s.Rated, HeadStart: s.HeadStart}
}

// load fills in a match outside any tournament from its sheet.
func (m *Match) load(s view.Sheet) error {
	m.ID, m.Sheet, m.Players, m.Accounts = s.ID, s.Sheet, s.Players(), s.Accounts
	if !s.Counts || s.Session() {
		return nil
	}
	r, err := m.tx.Results().Loose(s.ID)
	m.result, m.Score = &r, &r.Score
	return err
}

// NewMatch holds the pool for a friendly or a money session. Then call [Match.Begin].
func (tx *Tx) NewMatch(club model.ID, terms Terms) (*Match, error) {
	return tx.matchIn(tx.askForPool(model.Pool{ClubID: club, Variant: terms.Variant}, 1), terms)
}

func (tx *Tx) matchIn(coming comingPool, terms Terms) (*Match, error) {
	pool, visited, err := coming()
	if err != nil {
		return nil, err
	}
	access, err := tx.access(visited, Anybody)
	return &Match{tx: tx, Terms: terms, Club: access, pool: pool}, err
}

// View is the match as it now stands.
func (m *Match) View() (view.Match, error) {
	if m.finished == nil {
		return view.MatchByID(m.tx.Tx, m.ID)
	}
	if !m.Sheet.CreatedAt.IsZero() {
		m.finished.Sheet = &m.Sheet
	}
	return *m.finished, nil
}

// TournamentID is empty for a match that has no fixture.
func (m *Match) TournamentID() model.ID { return m.fixture.TournamentID }

// Contested refuses a fixture that does not have two players.
func (m *Match) Contested() error {
	switch {
	case m.Players[0] != "" && m.Players[1] != "":
		return nil
	case m.fixture.Outcome == tournament.Undecided:
		return fault.Conflict("error.match_waiting")
	}
	return fault.Conflict("error.match_bye")
}

// Decided reports whether a contested match is over, with a winner or without.
func (m *Match) Decided() bool { return m.Score != nil }
