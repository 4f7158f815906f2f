// Package naming gives the groups and rounds of a tournament their names in each language.
package naming

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/tournament"
)

// Flight is the part of its tournament that a fixture is in, within which rounds are counted.
func Flight(f model.Fixture) tournament.Flight {
	switch {
	case f.Kind == model.RoundRobinStage && f.Group > 0:
		return "group"
	case !f.Kind.Opening() && f.Flight == tournament.MainFlight:
		return tournament.Flight(f.Kind)
	}
	return f.Flight
}

// Group is the name of a group, as an [i18n.Phrase].
type Group int

// In names the group by its letter.
func (g Group) In(l i18n.Language) string { return l.T("flight.group", "Group", Letter(int(g))) }

// Letter names a group or a division from 1 on, as a spreadsheet does its columns.
func Letter(n int) (letters string) {
	for ; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return letters
}

// Round is the name of a fixture's round, as an [i18n.Phrase].
type Round model.Fixture

// In names the round with its flight, where that is not plain, and with the board of a tie.
func (f Round) In(l i18n.Language) string {
	if f.IsBoard() {
		return f.inFlight(l) + " · " + f.BoardName(l)
	}
	return f.inFlight(l)
}

// BoardName is for one of a tie's matches.
func (f Round) BoardName(l i18n.Language) string {
	if f.Deciding {
		return l.T("tie.deciding")
	}
	return l.T("tie.board", "Board", f.Board)
}

func (f Round) inFlight(l i18n.Language) string {
	flight := Flight(model.Fixture(f))
	switch {
	case f.Group > 0:
		return Group(f.Group).In(l) + " · " + f.Within(l)
	case flight == tournament.ConsolationFlight, flight == tournament.LowerFlight, f.Kind.Bracket() && flight != f.Flight:
		return l.T("flight."+string(flight)) + " · " + f.Within(l)
	}
	return f.Within(l)
}

// Within names the round alone: in a knockout, the last ones by their distance from the final.
func (f Round) Within(l i18n.Language) string {
	left, halving := f.Rounds-f.Round, f.Flight == tournament.MainFlight
	switch {
	case f.Kind == model.LadderStage:
		return l.T("round.challenge")
	case f.Kind == model.DeciderStage:
		return l.T("round.decider")
	case !f.Kind.Bracket():
		return l.T("round.for_all", "Round", f.Round)
	case f.Flight == tournament.ThirdPlaceFlight:
		return l.T("round.third_place")
	case f.Flight == tournament.FinalFlight && f.Round == 1:
		return l.T("round.grand_final")
	case f.Flight == tournament.FinalFlight:
		return l.T("round.second_final")
	case left == 0 && halving && f.WinnerTo != tournament.Link{}:
		return l.T("round.upper_final")
	case left == 0:
		return l.T("round.final")
	case left == 1 && (halving || f.Flight == tournament.ConsolationFlight):
		return l.T("round.semi_final")
	case left == 2 && halving:
		return l.T("round.quarter_final")
	}
	return l.T("round.numbered", "Round", f.Round)
}

// Warning is what is unusual about a pairing made by hand: a rematch of two
// players, or a second bye for one.
type Warning struct{ Names []string }

// In words the warning.
func (w Warning) In(l i18n.Language) string {
	if len(w.Names) == 1 {
		return l.T("swap.second_bye", "Name", w.Names[0])
	}
	return l.T("swap.rematch", "First", w.Names[0], "Second", w.Names[1])
}
