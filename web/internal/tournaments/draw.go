package tournaments

import (
	"context"
	"fmt"
	"slices"

	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

// drawSheet is one bracket of a tournament: a flight, with the finals that follow it.
type drawSheet struct {
	flight tournament.Flight
	rounds [][]view.Match
	third  *view.Match
}

// sheetsOf takes a tournament's matches by stage and number.
func sheetsOf(matches []view.Match) (sheets []drawSheet) {
	for _, m := range matches {
		f := m.Fixture
		if !f.Kind.Bracket() {
			continue
		}
		own := *f
		if f.Flight == tournament.FinalFlight || f.Flight == tournament.ThirdPlaceFlight {
			own.Flight = tournament.MainFlight
		}
		i := slices.IndexFunc(sheets, func(s drawSheet) bool { return s.flight == naming.Flight(own) })
		if i < 0 {
			i, sheets = len(sheets), append(sheets, drawSheet{flight: naming.Flight(own)})
		}
		switch s := &sheets[i]; {
		case f.Flight == tournament.ThirdPlaceFlight:
			s.third = &m
		case f.Index == 0:
			s.rounds = append(s.rounds, []view.Match{m})
		default:
			s.rounds[len(s.rounds)-1] = append(s.rounds[len(s.rounds)-1], m)
		}
	}
	return sheets
}

// piece is as much of a sheet as one picture holds.
type piece struct {
	drawSheet
	// part counts from 1 among the parts that have the same rounds.
	part, parts int
}

// cut divides a sheet into pieces of a limited size: a number of matches down, which is a power of two, and of rounds
// across. Later pieces begin with the round that earlier ones end with.
func (s drawSheet) cut(down, across int) (pieces []piece) {
	for from, to := 0, 0; ; from = to {
		parts := max(1, len(s.rounds[from])/down)
		for to+1 < len(s.rounds) && to+1-from < across && len(s.rounds[to+1]) >= parts {
			to++
		}
		for part := range parts {
			p := piece{drawSheet: drawSheet{flight: s.flight}, part: part + 1, parts: parts}
			for _, round := range s.rounds[from : to+1] {
				p.rounds = append(p.rounds, round[part*len(round)/parts:(part+1)*len(round)/parts])
			}
			pieces = append(pieces, p)
		}
		if to == len(s.rounds)-1 {
			pieces[len(pieces)-1].third = s.third
			return pieces
		}
	}
}

func (s drawSheet) title(ctx context.Context) string { return ui.T(ctx, "flight."+string(s.flight)) }

func (s drawSheet) has(holds func(view.Match) bool) bool {
	return slices.ContainsFunc(s.rounds, func(round []view.Match) bool { return slices.ContainsFunc(round, holds) })
}

func (p piece) label(ctx context.Context) string {
	return ui.Dotted(roundAlone(ctx, p.rounds[0][0])+" → "+roundAlone(ctx, p.rounds[len(p.rounds)-1][0]), p.share())
}

func (p piece) share() string {
	if p.parts == 1 {
		return ""
	}
	return fmt.Sprintf("%d/%d", p.part, p.parts)
}

// openingPiece is the piece to open at: where an entry last stands, else where the play is, else the last.
func openingPiece(pieces []piece, entry model.ID) int {
	for i, p := range slices.Backward(pieces) {
		if p.has(func(m view.Match) bool { return tournamentui.SideOfEntry(m, entry) >= 0 }) {
			return i
		}
	}
	if i := slices.IndexFunc(pieces, func(p piece) bool { return p.has(isOpen) }); i >= 0 {
		return i
	}
	return len(pieces) - 1
}

func isOpen(m view.Match) bool { return m.State.Open() }

func roundAlone(ctx context.Context, m view.Match) string {
	return naming.Round(*m.Fixture).Within(i18n.From(ctx))
}

// roundsOf divides the matches of a Swiss, a round robin or one group by round.
func roundsOf(matches []view.Match, group int) (rounds [][]view.Match) {
	for _, m := range matches {
		if f := m.Fixture; f.Kind.Opening() && !f.Kind.Bracket() && f.Group == group {
			for len(rounds) < f.Round {
				rounds = append(rounds, nil)
			}
			rounds[f.Round-1] = append(rounds[f.Round-1], m)
		}
	}
	return rounds
}

// currentRound is the round that a page opens on: the first that is not over, or else the last.
// With a timetable it passes over an earlier round that has only overdue matches left.
func currentRound(rounds [][]view.Match) int {
	undecided := func(m view.Match) bool { return m.Fixture.Outcome == tournament.Undecided }
	t, from := rounds[0][0].Tournament, 0
	if !t.Timetable.Schedule.IsZero() {
		from = min(max(t.OpenRounds-1, 0), len(rounds)-1)
	}
	for i := range rounds {
		if n := (from + i) % len(rounds); slices.ContainsFunc(rounds[n], undecided) {
			return n + 1
		}
	}
	return len(rounds)
}
