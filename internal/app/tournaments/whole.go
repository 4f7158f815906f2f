package tournaments

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/pots"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Whole is all that there is to show of a tournament, from one moment. Its lists are shared
// between callers, and must not be written to.
type Whole struct {
	Summary
	model.Standings
	Now time.Time
	// List is every entry by number, whatever its status.
	List []model.Entry
	// Matches are what the format has paired, and Boards what people sit down to. They are the same, except that teams meet in ties.
	Matches, Boards []view.Match
	// Playing is by table, and Queue in the order of calling.
	Playing, Queue []view.Match
	// Blocked are paired, and wait for a player who is in another tournament's match.
	Blocked []view.Match
	// Round is the latest round of a Swiss, and LastRound the one that ends it, if that is fixed.
	Round, LastRound int
	// RoundsLeft says that a Swiss may still pair another.
	RoundsLeft bool
	// ComingRound is the one that the timetable opens at NextRoundAt, or 0.
	ComingRound int
	// Pots are none in a club without stakes.
	Pots []pots.Pot
	// Unsettled counts the reports that wait for a director or for the opponent.
	Unsettled int
	// OtherFlightOpen says that this flight is drawn, and another of its set takes entries. A [Hall] leaves it unset.
	OtherFlightOpen bool

	state    *conduct.Tournament
	next     map[seat]*view.Match
	requests []model.PartnerRequest
	teams    []model.Team
	bye      model.ID
	outlooks func() map[model.ID]string
}

// seat is an entry, or with a player one of a team.
type seat struct{ entry, player model.ID }

// Whole shows a tournament to a caller who must have the role in its club. After a result
// every phone in the hall asks at once, so they share one reading.
func (c Tournaments) Whole(ctx context.Context, id model.ID, role model.Role) (Whole, error) {
	club, err := txn.Read(ctx, c.env, func(tx *txn.Tx) (access.Club, error) {
		_, club, err := open(tx, tx.Tournaments().Get, id, role)
		return club, err
	})
	if err != nil {
		return Whole{}, err
	}
	w, err := txn.Share(ctx, c.env, "tournament "+string(id), func(ctx context.Context) (Whole, error) {
		return txn.Read(ctx, c.env, func(tx *txn.Tx) (Whole, error) { return readWhole(tx, id) })
	})
	w.Access = club
	return w, err
}

func readWhole(tx *txn.Tx, id model.ID) (Whole, error) {
	t, err := tx.Tournaments().Get(id)
	if err != nil {
		return Whole{}, err
	}
	state, err := view.ReadTournament(tx.Tx, tx.Now(), t)
	if err == nil {
		err = matches.ReadNeighbours(tx, state)
	}
	if err != nil {
		return Whole{}, err
	}
	unsettled := store.Unsettled()
	unsettled.TournamentID = id
	wholes, err := showWholes(tx, unsettled, state)
	if err != nil {
		return Whole{}, err
	}
	flight, err := openFlight(tx, t, tx.Tournaments().Get)
	wholes[0].OtherFlightOpen = flight.ID != t.ID
	return wholes[0], err
}

// showWholes takes as many queries for any number of tournaments as for one.
func showWholes(tx *txn.Tx, unsettled store.SheetFilter, states ...*conduct.Tournament) ([]Whole, error) {
	shown, err := view.Tournaments(tx.Tx, lo.Map(states, func(t *conduct.Tournament, _ int) model.Tournament { return t.Tournament }))
	if err != nil {
		return nil, err
	}
	matchesOf, err := view.FixturesOf(tx.Tx, states...)
	if err != nil {
		return nil, err
	}
	sheets, err := tx.Sheets().List(unsettled, model.Page{})
	if err != nil {
		return nil, err
	}
	wholes := make([]Whole, len(states))
	for i, state := range states {
		w := &wholes[i]
		*w = Whole{Now: state.Now.Time, List: state.Entries, Matches: matchesOf[state.ID], Round: state.Swiss().Round(), state: state}
		if w.Boards = w.Matches; state.Plan.Side == model.Teams {
			w.Boards, w.Matches = lo.FilterReject(w.Matches, func(m view.Match, _ int) bool { return m.Fixture.IsBoard() })
		}
		w.LastRound, w.RoundsLeft, w.ComingRound = state.Swiss().LastRound(), state.Swiss().RoundsLeft(), state.Schedule().ComingRound()
		w.Tournament, w.Unsettled = shown[i], lo.CountBy(sheets, func(s model.Sheet) bool { return s.TournamentID == state.ID })
		if w.Standings, err = state.Standings(); err != nil {
			return nil, err
		}
		if !w.Club.StakesOff {
			w.Pots = pots.Of(state, w.Standings)
		}
		if w.State == model.Running {
			w.findPlay()
		}
		w.outlooks = sync.OnceValue(w.sumOutlooks)
	}
	return wholes, addCandidates(tx, wholes)
}

// addCandidates reads who may yet enter tournaments of one club as pairs or as teams.
func addCandidates(tx *txn.Tx, wholes []Whole) error {
	open := func(w Whole, side model.SideKind) bool { return w.Plan.Side == side && w.EndedAt.IsZero() }
	requests, err := tx.PartnerRequests().OfTournaments(lo.FilterMap(wholes, func(w Whole, _ int) (model.ID, bool) {
		return requestsKey(w.Tournament.Tournament), open(w, model.Pairs)
	})...)
	var teams []model.Team
	if i := slices.IndexFunc(wholes, func(w Whole) bool { return open(w, model.Teams) }); i >= 0 && err == nil {
		teams, err = tx.Teams().OfClub(wholes[i].ClubID, model.Page{})
	}
	for i, w := range wholes {
		wholes[i].requests = lo.Filter(requests, func(r model.PartnerRequest, _ int) bool {
			return r.TournamentID == requestsKey(w.Tournament.Tournament)
		})
		wholes[i].teams = lo.Ternary(open(w, model.Teams), teams, nil)
	}
	return err
}

func (w *Whole) findPlay() {
	byID := make(map[model.ID]*view.Match, len(w.Boards))
	for i, m := range w.Matches {
		if byID[m.ID] = &w.Matches[i]; m.State == view.Bye && m.Fixture.Kind == model.SwissStage && m.Fixture.Round == w.Round {
			w.bye = m.Winner().EntryID
		}
	}
	elsewhere := w.state.Hall().Elsewhere()
	for i, m := range w.Boards {
		if other, waits := elsewhere[m.ID]; waits {
			m.Elsewhere = &other
			w.Boards[i], w.Blocked = m, append(w.Blocked, m)
		}
		if byID[m.ID] = &w.Boards[i]; m.State == view.Playing {
			w.Playing = append(w.Playing, m)
		}
	}
	slices.SortStableFunc(w.Playing, func(a, b view.Match) int { return a.Fixture.Table - b.Fixture.Table })
	for _, f := range w.state.Hall().Queue() {
		w.Queue = append(w.Queue, *byID[f.ID])
	}
	w.findNext(byID)
}

func (w *Whole) findNext(byID map[model.ID]*view.Match) {
	w.next = map[seat]*view.Match{}
	note := func(s seat, m *view.Match) {
		if w.next[s] == nil && s.entry != "" && m.Fixture.Outcome == tournament.Undecided {
			w.next[s] = m
		}
	}
	for _, matches := range [][]view.Match{w.Playing, w.Queue, w.Matches, lo.Ternary(w.Plan.Side == model.Teams, w.Boards, nil)} {
		for i, m := range matches {
			for side, entry := range m.Fixture.EntryIDs() {
				if m.Fixture.IsBoard() {
					note(seat{entry, m.Sides[side].PlayerID}, &matches[i])
				}
				note(seat{entry: entry}, byID[cmp.Or(m.Fixture.TieID, m.ID)])
			}
		}
	}
}

// Next is an entry's present or coming match, or nil. A team's is a tie.
func (w Whole) Next(entry model.ID) *view.Match { return w.next[seat{entry: entry}] }

// NextOf is [Whole.Next] for one of the entry's people. In a team that is their own board, if they have one.
func (w Whole) NextOf(entry, player model.ID) *view.Match {
	return cmp.Or(w.next[seat{entry, player}], w.Next(entry))
}

// HasBye reports whether an entry has the bye in the latest round of a Swiss.
func (w Whole) HasBye(entry model.ID) bool { return w.bye == entry }

// Entry finds an entry of any status.
func (w Whole) Entry(id model.ID) (model.Entry, error) {
	e, err := w.state.Entry(id)
	if err != nil {
		return model.Entry{}, err
	}
	return *e, nil
}

// Field is the entries that a draw would take now.
func (w Whole) Field() []model.Entry { return w.state.Drawing().Field() }

// Barred says why the conditions would leave an entry out of the draw, or is nil.
func (w Whole) Barred(e model.Entry) error { return w.state.Barred[e.ID] }

// DrawRefusal says why the draw cannot be made yet, or is nil.
func (w Whole) DrawRefusal() error { return matches.CheckDraw(w.state, w.Club) }

// Unparted lists those of one set whom the draw could not keep apart.
func (w Whole) Unparted() [][]model.Entry { return w.state.Drawing().Unparted() }

// MayRebuy reports whether an entry has lost in the first round and has a re-buy left.
func (w Whole) MayRebuy(e model.Entry) bool { return w.state.Entrants().MayRebuy(e) }

// SidePoolsOpen reports whether an entry may still join and leave side pools.
func (w Whole) SidePoolsOpen(e model.Entry) bool {
	return w.state.Entrants().CheckSidePoolsOpen(e) == nil
}

// LastChanceOpen reports whether the list for a last chance takes names.
func (w Whole) LastChanceOpen() bool { return w.state.LastChance().IsOpen() }

// LastChanceCandidates are those who have put their names down for it, or may.
func (w Whole) LastChanceCandidates() []model.Entry {
	return w.state.LastChance().Candidates()
}

// Swappable are the entries that may change places now.
func (w Whole) Swappable() []model.Entry { return w.state.Drawing().Swappable() }

// Targets are the rungs of a ladder within an entry's reach, each with the reason why it cannot
// be challenged now, or nil.
func (w Whole) Targets(e model.Entry) map[model.ID]error { return w.state.Ladder().Targets(e) }

// Openings are the next rounds that the timetable has a time for, up to n.
func (w Whole) Openings(n int) []conduct.Opening { return w.state.Schedule().Openings(n) }
