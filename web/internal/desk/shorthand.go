package desk

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/view"
)

const (
	// For this long after a win, another line for its winner may be the same result again.
	justNow = 10 * time.Minute
	// A refusal lists this many of the names that fit.
	maxFittingNames = 5
)

// typedScore is the loser's score, the whole score, or a dash for a walkover.
var typedScore = regexp.MustCompile(`^(?:(?:(\d{1,3})[-–—:])?(\d{1,3})|[-–—])$`)

// shorthand is a result typed as "ann 3": enough of the winner's name, then the score if it is known.
type shorthand struct {
	name      string
	won, lost *int
	walkover  bool
}

func refuseShorthand(key string, args ...any) error { return fault.Invalid("shorthand", key, args...) }

// readShorthand says which result a line stands for, and stores nothing. There are several
// readings only if the winner has several open matches, or a namesake who has one.
func readShorthand(text string, among []tournaments.Whole, typist model.ID) (readings []reading, err error) {
	var entries []model.Entry
	var open []view.Match
	for _, w := range among {
		named := lo.Filter(w.List, func(e model.Entry, _ int) bool { return e.Kind() == model.Pairs && e.Title != "" })
		entries, open = slices.Concat(entries, model.ByPerson(w.List), named), append(open, slices.Concat(w.Playing, w.Queue)...)
	}
	entries = lo.UniqBy(entries, func(e model.Entry) string { return string(e.PlayerID) + e.Name })
	line := parseShorthand(text, entries)
	winners, err := line.winners(entries)
	if err != nil {
		return nil, err
	}
	for _, m := range open {
		for side, who := range m.Who() {
			if slices.ContainsFunc(winners, func(e model.Entry) bool { return who.Has(e.PlayerID) }) {
				readings = append(readings, reading{Match: m, Side: side, LoserScore: line.lost, Walkover: line.walkover})
			}
		}
	}
	if len(readings) == 0 {
		return nil, refuseShorthand("refusal.not_playing", "Name", winners[0].Name)
	}
	if slices.ContainsFunc(winners, func(e model.Entry) bool {
		return slices.ContainsFunc(among, func(w tournaments.Whole) bool { return line.mayRepeat(w, e.PlayerID, typist) })
	}) {
		return nil, refuseShorthand("refusal.just_reported", "Name", winners[0].Name)
	}
	if possible := lo.Filter(readings, func(r reading, _ int) bool { return line.checkScore(r) == nil }); len(possible) > 0 {
		return possible, nil
	}
	return nil, line.checkScore(readings[0])
}

func parseShorthand(text string, entries []model.Entry) shorthand {
	words := strings.Fields(text)
	whole := shorthand{name: strings.Join(words, " ")}
	if len(words) < 2 {
		return whole
	}
	score := typedScore.FindStringSubmatch(words[len(words)-1])
	// A name may itself end in a number.
	if score == nil || score[1] == "" && score[2] != "" && len(whole.exactly(entries)) > 0 {
		return whole
	}
	given := func(digits string) *int {
		n, err := strconv.Atoi(digits)
		if err != nil {
			return nil
		}
		return &n
	}
	return shorthand{name: strings.Join(words[:len(words)-1], " "), won: given(score[1]), lost: given(score[2]), walkover: score[2] == ""}
}

func (s shorthand) exactly(entries []model.Entry) []model.Entry {
	return lo.Filter(entries, func(e model.Entry, _ int) bool { return usertext.SameWords(s.name, e.Name) })
}

// winners are the entry that the name fits, with any namesakes. It looks among all the entries, playing
// or not, so that a line meant for somebody who has no match cannot go to somebody who has one.
func (s shorthand) winners(entries []model.Entry) ([]model.Entry, error) {
	if s.name == "" {
		return nil, refuseShorthand("error.no_winner")
	}
	if strayDash(s.name) {
		entries = lo.Filter(entries, func(e model.Entry, _ int) bool { return strayDash(e.Name) })
	}
	found := s.exactly(entries)
	if len(found) == 0 {
		found = lo.Filter(entries, func(e model.Entry, _ int) bool { return usertext.Abbreviates(s.name, e.Name) })
	}
	if len(found) == 0 {
		return nil, refuseShorthand("refusal.nobody_playing", "Name", usertext.Excerpt(s.name))
	}
	if slices.ContainsFunc(found, func(e model.Entry) bool { return !usertext.SameWords(e.Name, found[0].Name) }) {
		names := lo.Map(found[:min(len(found), maxFittingNames)], func(e model.Entry, _ int) string { return e.Name })
		return nil, refuseShorthand("refusal.several_playing", "Names", strings.Join(names, ", "))
	}
	return found, nil
}

// strayDash finds a dash that is not inside a word, as in "ann - 3" or "ann-". Comparing names
// would pass over it, though it may have meant a walkover.
var strayDash = regexp.MustCompile(`(^| )-|-( |$)`).MatchString

// checkScore refuses a score with which that match cannot have ended.
func (s shorthand) checkScore(r reading) error {
	length, headStart := r.Match.Length, r.Match.HeadStart()[1-r.Side]
	switch {
	case s.lost == nil:
		return nil
	case s.won != nil && *s.won < *s.lost:
		return refuseShorthand("refusal.winner_first")
	case s.won != nil && *s.won != length:
		return refuseShorthand("refusal.winner_score", "Length", length, "Score", *s.won)
	case *s.lost >= length:
		return refuseShorthand("refusal.loser_score", "Length", length)
	case *s.lost < headStart:
		return refuseShorthand("refusal.under_head_start", "Name", r.Match.Sides[1-r.Side].Name, "Score", headStart)
	}
	return nil
}

// mayRepeat reports whether the line may be about a match that the player has just won: one that the
// typist entered with this score, or one that somebody else entered, which the desk may have missed.
func (s shorthand) mayRepeat(w tournaments.Whole, player, typist model.ID) bool {
	return slices.ContainsFunc(w.Boards, func(m view.Match) bool {
		r := m.Result
		if r == nil || r.WinnerID != player && r.WinnerPartnerID != player || w.Now.Sub(r.PlayedAt.Time) >= justNow {
			return false
		}
		return r.ReportedBy != typist || model.Repeats(model.Score{WinnerSide: r.WinnerSide, LoserScore: s.lost, Walkover: s.walkover}, r.Score)
	})
}
