package view

import (
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// Round is the name of a fixture's round, as an [i18n.Phrase].
type Round store.Fixture

// In names the last rounds by their distance from the final.
func (f Round) In(l i18n.Language) string {
	if f.Flight == tournament.ThirdPlace {
		return l.T("round.third_place")
	}
	switch f.Rounds - f.Round {
	case 0:
		return l.T("round.final")
	case 1:
		return l.T("round.semi_final")
	case 2:
		return l.T("round.quarter_final")
	}
	return l.T("round.numbered", "Round", f.Round)
}
