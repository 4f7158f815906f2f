package web

import (
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/usertext"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

// readShorthand reads a result typed as "ann 3": enough of the winner's name, then the
// loser's score if it is known, or a dash for a walkover.
func readShorthand(text string, w competitions.Whole) (match store.ID, report step.Report, err error) {
	open, words, lost := slices.Concat(w.Playing, w.Queue), strings.Fields(text), ""
	if len(words) == 0 {
		return "", report, fault.Invalid("shorthand", "error.no_winner")
	}
	// A name may end in a number itself.
	if last := words[len(words)-1]; len(words) > 1 && len(called(open, words, true)) == 0 {
		if last == "-" {
			words, lost = words[:len(words)-1], page.WalkoverScore
		} else if number(last) >= 0 {
			words, lost = words[:len(words)-1], last
		}
	}
	found := called(open, words, true)
	if len(found) == 0 {
		found = called(open, words, false)
	}
	switch len(found) {
	case 0:
		return "", report, fault.Invalid("shorthand", "error.nobody_playing", "Name", strings.Join(words, " "))
	case 1:
		return found[0].match, scored(found[0].PlayerID, lost), nil
	}
	var names []string
	for _, player := range found[:min(len(found), 5)] {
		names = append(names, player.Name)
	}
	return "", report, fault.Invalid("shorthand", "error.several_playing", "Names", strings.Join(names, ", "))
}

type playing struct {
	*view.Side
	match store.ID
}

// called finds the players whose name is those words or, less exactly, has a word that begins with each.
func called(matches []view.Match, words []string, exactly bool) (found []playing) {
	for _, m := range matches {
		for _, side := range m.Sides {
			lacks := func(word string) bool {
				return !slices.ContainsFunc(strings.Fields(side.Name), func(part string) bool {
					return usertext.Key(word) != "" && strings.HasPrefix(usertext.Key(part), usertext.Key(word))
				})
			}
			if usertext.Key(side.Name) == usertext.Key(strings.Join(words, " ")) || !exactly && !slices.ContainsFunc(words, lacks) {
				found = append(found, playing{side, m.ID})
			}
		}
	}
	return found
}
