package tournaments

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Engagement is a tournament that is open, running or just over in one of the caller's clubs.
type Engagement struct {
	view.Tournament
	Role model.Role
	// Entry is nil unless the caller has entered.
	Entry *model.Entry
	// Next is the caller's coming match; it is nil before the draw and once out.
	Next *view.Match
	// Also are the caller's other open matches, where each has a deadline of its own.
	Also []view.Match
}

// NeedsDirector reports whether the tournament has stalled, and the caller can move it on.
func (e Engagement) NeedsDirector() bool { return e.Stalled() && e.Role.AtLeast(model.Director) }

// HasDesk reports whether the caller can enter its results at the desk.
func (e Engagement) HasDesk() bool {
	return e.State == model.Running && e.Format != model.Ladder && e.Role.AtLeast(model.Scorekeeper)
}

// staysOnAgenda is how long a finished tournament stays on the agenda.
const staysOnAgenda = 12 * time.Hour

// Agenda answers the caller's "what now?". Matches to play come first, and then the rest of what they have entered.
func (c Tournaments) Agenda(ctx context.Context, page model.Page) ([]Engagement, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]Engagement, error) {
		roles, clubs, err := access.CallersClubs(tx)
		if err != nil {
			return nil, err
		}
		needed := page.Offset + page.Limit
		own, others, err := tx.Tournaments().Agenda(tx.Caller.Account.ID, clubs, model.At(tx.Now().Add(-staysOnAgenda)), needed)
		if err != nil {
			return nil, err
		}
		tournaments, err := view.Tournaments(tx.Tx, slices.Concat(own, model.Cut(others, model.Page{Limit: needed})))
		if err != nil {
			return nil, err
		}
		agenda := make([]Engagement, len(tournaments))
		entered := map[model.ID]*Engagement{}
		for i, t := range tournaments {
			if agenda[i] = (Engagement{Tournament: t, Role: roles[t.ClubID]}); i < len(own) {
				entered[t.ID] = &agenda[i]
			}
		}
		if err := addOwnMatches(tx, entered); err != nil {
			return nil, err
		}
		// A ladder is always on, and so is no news.
		agenda = slices.DeleteFunc(agenda, func(e Engagement) bool { return e.Next == nil && e.Format == model.Ladder })
		slices.SortStableFunc(agenda, func(a, b Engagement) int { return b.urgency() - a.urgency() })
		return model.Cut(agenda, page), nil
	})
}

func addOwnMatches(tx *txn.Tx, agenda map[model.ID]*Engagement) error {
	entries, err := tx.Entries().OfAccount(tx.Caller.Account.ID, slices.Collect(maps.Keys(agenda)))
	if err != nil {
		return err
	}
	var playing []model.ID
	for _, entry := range entries {
		if agenda[entry.TournamentID].Entry = &entry; !entry.Withdrawn() {
			playing = append(playing, entry.ID)
		}
	}
	fixtures, err := tx.Fixtures().Undecided(playing)
	if err != nil {
		return err
	}
	matches, err := view.Fixtures(tx.Tx, fixtures)
	// Of a team's boards only the caller's own matter. The tie is next for somebody who has none.
	matches = slices.DeleteFunc(matches, func(m view.Match) bool { return m.SideOf(tx.Caller.Account.ID) < 0 })
	tie := func(m view.Match) int { return lo.Ternary(m.IsTie(), 1, 0) }
	rank := map[view.MatchState]int{view.Playing: -2, view.Ready: -1}
	slices.SortStableFunc(matches, func(a, b view.Match) int {
		return cmp.Or(tie(a)-tie(b), rank[a.State]-rank[b.State], a.Fixture.Deadline.Compare(b.Fixture.Deadline.Time))
	})
	for _, m := range matches {
		if e := agenda[m.Tournament.ID]; e.Next == nil {
			e.Next = &m
		} else if m.State.Open() && !m.Fixture.Deadline.IsZero() {
			e.Also = append(e.Also, m)
		}
	}
	return err
}

func (e Engagement) urgency() int {
	switch {
	case e.Next != nil && e.Next.State.Open() && e.Timetable.Mode != model.Window:
		return 4
	case e.Next != nil && e.Next.State.Open():
		return 3
	case e.Next != nil:
		return 2
	case e.Entry != nil && e.State == model.Registration:
		return 1
	}
	return 0
}
