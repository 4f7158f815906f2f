package web

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/usertext"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

// A player's own report is news to the desk for so long.
const justNow = 10 * time.Minute

var typedScore = regexp.MustCompile(`^(\d{1,3})(?:[-–:](\d{1,3}))?$`)

// readShorthand reads a result typed as "ann 3": enough of the winner's name, then the
// loser's score or the whole score if it is known, or a dash for a walkover.
func readShorthand(text string, w competitions.Whole, typist store.ID) (match store.ID, report step.Report, err error) {
	refuse := func(key string, args ...any) (store.ID, step.Report, error) {
		return "", report, fault.Invalid("shorthand", key, args...)
	}
	open, words, lost := slices.Concat(w.Playing, w.Queue), strings.Fields(text), ""
	if len(words) == 0 {
		return refuse("error.no_winner")
	}
	// A name may end in a number itself.
	if last := words[len(words)-1]; len(words) > 1 && len(called(open, words, true)) == 0 {
		if score := typedScore.FindStringSubmatch(last); score != nil {
			if score[2] != "" && number(score[1]) < number(score[2]) {
				return refuse("refusal.winner_first")
			}
			words, lost = words[:len(words)-1], cmp.Or(score[2], score[1])
		} else if last == "-" {
			words, lost = words[:len(words)-1], page.WalkoverScore
		}
	}
	found := called(open, words, true)
	if len(found) == 0 {
		found = called(open, words, false)
	}
	var names []string
	for _, player := range found[:min(len(found), 5)] {
		names = append(names, player.Name)
	}
	switch {
	case len(found) == 0:
		return refuse("refusal.nobody_playing", "Name", strings.Join(words, " "))
	case len(found) > 1:
		return refuse("refusal.several_playing", "Names", strings.Join(names, ", "))
	case justWon(w, found[0].PlayerID, typist):
		return refuse("refusal.just_reported", "Name", found[0].Name)
	}
	m := found[0].match
	if report = scored(found[0].PlayerID, lost); report.LoserScore != nil && *report.LoserScore >= m.Length {
		return refuse("refusal.loser_score", "Length", m.Length)
	}
	return m.ID, report, nil
}

// justWon guards against typing in a result that came from a phone a moment ago, which
// would decide the player's next match.
func justWon(w competitions.Whole, player, typist store.ID) bool {
	return slices.ContainsFunc(w.Matches, func(m view.Match) bool {
		r := m.Result
		return r != nil && r.WinnerID == player && r.ReportedBy != typist && w.Now.Sub(r.PlayedAt.Time) < justNow
	})
}

type playing struct {
	*view.Side
	match view.Match
}

// called finds the players whose name is those words or, less exactly, has a word that begins with each.
func called(matches []view.Match, words []string, exactly bool) (found []playing) {
	for _, m := range matches {
		for _, side := range m.Sides {
			parts := strings.Fields(side.Name)
			same := slices.EqualFunc(parts, words, func(part, word string) bool { return usertext.Key(part) == usertext.Key(word) })
			lacks := func(word string) bool {
				return !slices.ContainsFunc(parts, func(part string) bool {
					return usertext.Key(word) != "" && strings.HasPrefix(usertext.Key(part), usertext.Key(word))
				})
			}
			if same || !exactly && !slices.ContainsFunc(words, lacks) {
				found = append(found, playing{side, m})
			}
		}
	}
	return found
}
