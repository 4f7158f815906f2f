package tournamentui

import (
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

func HasSheets(matches []view.Match) bool {
	return slices.ContainsFunc(matches, func(m view.Match) bool { return m.Fixture.Kind.Bracket() })
}

func SideOfEntry(m view.Match, entry model.ID) int {
	return slices.IndexFunc(m.Sides[:], func(s *view.Side) bool { return s != nil && s.EntryID == entry })
}
