package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

var gamesByName = sync.OnceValue(func() map[string]engine.Variant {
	games := map[string]engine.Variant{}
	for v, names := range map[engine.Variant]string{
		engine.Short: "backgammon короткие короткая коротк корот кор кн",
		engine.Long:  "longbackgammon длинные длинная длинн длин дл дн",
	} {
		for name := range strings.FieldsSeq(names) {
			games[name] = v
		}
	}
	for _, v := range engine.Variants() {
		games[headerKey(string(v))] = v
		for _, l := range i18n.Languages() {
			games[headerKey(l.T("variant."+string(v)))] = v
		}
	}
	return games
})

var (
	nardyPattern = regexp.MustCompile(`(?i)(?:коротк|длинн)\pL+ нард|нарды[ (]+(?:коротк|длинн)|(?:short|long) nard`)
	shortPattern = regexp.MustCompile(`(?i)коротк|short`)
	longPattern  = regexp.MustCompile(`(?i)длинн|long`)
	wordInLatin  = regexp.MustCompile(`^\w+$`)
	bodyPattern  = regexp.MustCompile(`(?i)клуб(?:\PL|а|$)|федерац|club|federation|^backgammon$`)
)

// gameIn is the one game that some words name, or "".
func gameIn(text string) engine.Variant {
	text = usertext.Clip(text, 200)
	if nardyPattern.MatchString(text) {
		switch short, long := shortPattern.MatchString(text), longPattern.MatchString(text); {
		case short && long:
			return ""
		case short:
			return engine.Short
		}
		return engine.Long
	}
	return gamesByName()[headerKey(text)]
}

// heads is the game that a row names for those under it, or "".
func (r row) heads() engine.Variant {
	at := slices.IndexFunc(r.cells, filled)
	if !r.kind.ofOneGame || slices.ContainsFunc(r.cells[at+1:], filled) {
		return ""
	}
	switch text := strings.TrimSpace(r.cell(at)); {
	case cellsPattern.MatchString(text): // a match with another delimiter
		return ""
	case r.line < r.headerLine && bodyPattern.MatchString(text): // a club's name says little about one of its tables
		return ""
	case r.line > r.headerLine && r.namesAt(at) && wordInLatin.MatchString(text): // somebody may be called Long
		return ""
	default:
		return gameIn(text)
	}
}

// games picks the rows of one game, where a table names them.
type games struct {
	wanted engine.Variant
	spelt  *memo[engine.Variant]
	// other is a game that was passed over.
	other engine.Variant
	// unknown are the first few cells that name no game of ours.
	unknown []string
}

func newGames(wanted engine.Variant) *games {
	g := &games{wanted: wanted}
	g.spelt = newMemo(func(cell string) engine.Variant {
		v := gameIn(cell)
		if v == "" && len(g.unknown) < 5 && filled(cell) && !slices.Contains(g.unknown, usertext.Excerpt(cell)) {
			g.unknown = append(g.unknown, usertext.Excerpt(cell))
		}
		return v
	})
	return g
}

func (g *games) picks(r row) bool {
	v := r.section
	if cell := r.get(game); cell != "" && !isDigit(cell[0]) {
		v = cmp.Or(g.spelt.of(cell), v)
	}
	if g.wanted == "" {
		g.wanted = v
	}
	if v != "" && v != g.wanted {
		g.other = v
	}
	return v == "" || v == g.wanted
}

// check refuses a table of several games if none was asked for, and one that lacks the game that was.
func (g *games) check(asked engine.Variant, picked int, l *Layout) error {
	if g.other != "" && asked != "" && picked == 0 {
		return fault.Invalid("variant", "error.import_only_other_game", "Game", i18n.Key("variant."+string(g.other)), "Variant", string(g.other))
	}
	if g.other != "" && asked == "" {
		return fault.Invalid("variant", "error.import_games", "Game", i18n.Key("variant."+string(g.other)))
	}
	if g.unknown != nil && len(g.spelt.seen) > 1 {
		l.Warn("import.unknown_games", "Names", strings.Join(g.unknown, ", "))
	}
	return nil
}
