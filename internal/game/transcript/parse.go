package transcript

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/game/transcript/xg"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/textfile"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// draft is a file taken apart, before any rule has been applied to it.
type draft struct {
	tags   tags
	length int
	games  []*draftGame
}

type draftGame struct {
	// line is 0 in a format that has no lines, whose cells come seated.
	line int
	// scored says whether the game has a line with the names and the score.
	scored bool
	names  [2]string
	score  [2]int64
	// spaced says whether anything in the game is lined up in columns.
	spaced bool
	// secondName is the column at which the score line has the second player.
	secondName int
	tags       tags
	cells      []cell
	// closed says that the winner has been stated.
	closed bool
	strays []int // lines that mean nothing to us
}

// Read replays a transcript, in whichever format its content shows. What is against the rules or does not
// add up becomes a warning. It refuses only a file that is too large or is no transcript.
func Read(file []byte, defaults Defaults) (Transcript, error) {
	d, err := parseFile(file)
	return d.read(defaults, err)
}

// ReadStored reads what [Write] wrote, which may be longer than the file it came from.
func ReadStored(text string) (Transcript, error) {
	d, err := parse(text, math.MaxInt)
	return d.read(Defaults{}, err)
}

func parseFile(file []byte) (draft, error) {
	if len(file) > MaxBytes {
		return draft{}, fault.TooLarge(MaxBytes)
	}
	if xg.Is(file) {
		return parseXG(file)
	}
	text, _, err := textfile.Decode(file, "")
	switch {
	case err != nil:
		return draft{}, fault.Invalid("", "error.mat_not_text")
	case sgfStart.MatchString(text):
		return parseSGF(text)
	}
	return parse(text, maxCells)
}

// read replays a draft, unless parsing it has failed.
func (d draft) read(defaults Defaults, failure error) (Transcript, error) {
	if failure != nil {
		return Transcript{}, failure
	}
	setup, err := d.setup(defaults)
	if err != nil {
		return Transcript{}, err
	}
	for _, g := range d.games {
		if g.line > 0 {
			g.seat(setup.Variant)
		}
	}
	return d.replay(setup)
}

var (
	tagLine    = regexp.MustCompile(`^[;#]?\s*\[\s*([^"\]]+?)\s*"(.*)"\s*\]`)
	lengthLine = regexp.MustCompile(`(?i)^(-?\d+)[\s-]*(?:points?|pt)\s+match\b`)
	moneyLine  = regexp.MustCompile(`(?i)^(?:money|unlimited)\s+(?:session|game|match|play)\b`)
	gameLine   = regexp.MustCompile(`(?i)^game\s*\d+\b.{0,30}$`)
	scoreLine  = regexp.MustCompile(`^(.*?)\s*:\s*(\d{1,18})\s+(.*?)\s*:\s*(\d{1,18})$`)
	// Some servers put a rating after a name.
	ratingSuffix = regexp.MustCompile(`,\s*\d+(?:\.\d+)?(?:/\d+)?$`)
)

func refuse(line int, key string, args ...any) error {
	if line == 0 {
		return fault.Invalid("", key, args...)
	}
	return fault.Invalid("", "error.row", "Line", line, "Cause", fault.Invalid("", key, args...))
}

func parse(text string, limit int) (d draft, err error) {
	d.length = -1
	var g *draftGame
	number, first, cells := 0, 0, 0
	for raw := range strings.Lines(strings.ReplaceAll(text, "\u00a0", " ")) {
		number++
		line := strings.TrimSpace(raw)
		if line == "" {
			continue
		}
		if first == 0 {
			first = number
		}
		switch tag, length := tagLine.FindStringSubmatch(line), lengthLine.FindStringSubmatch(line); {
		case tag != nil && g != nil:
			g.tags = append(g.tags, tagAt{usertext.Key(tag[1]), tag[2], number})
		case tag != nil:
			d.tags = append(d.tags, tagAt{usertext.Key(tag[1]), tag[2], number})
		case g != nil && !g.scored && len(g.cells) == 0 && g.readScore(raw):
		case line[0] == ';' || line[0] == '#':
		case g != nil && (length != nil || moneyLine.MatchString(line)):
			return d, refuse(number, "error.mat_second_match")
		case length != nil:
			if d.length, err = strconv.Atoi(length[1]); err != nil || d.length < 0 || d.length > cube.MaxLength {
				return d, refuse(number, "error.mat_length", "Value", usertext.Excerpt(length[1]), "Max", cube.MaxLength)
			}
		case moneyLine.MatchString(line):
			d.length = 0
		case gameLine.MatchString(line):
			g = &draftGame{line: number}
			d.games, cells = append(d.games, g), cells+1
		case g == nil:
		case g.closed: // text after the result is ignored, but a row with a throw means that a game was missed
			if cells++; rowNumber.MatchString(line) && strings.Contains(line, ":") {
				g.strays = append(g.strays, number)
			}
		default:
			cells += g.readRow(raw, number)
		}
		if cells > limit {
			return d, refuse(number, "error.mat_too_long", "Max", limit)
		}
	}
	switch {
	case first == 0:
		return d, fault.Invalid("", "error.empty_file")
	case g == nil:
		return d, refuse(first, "error.mat_no_game")
	case d.length < 0:
		return d, refuse(d.games[0].line, "error.mat_no_length")
	case !d.games[0].scored:
		return d, refuse(d.games[0].line, "error.mat_no_score")
	}
	return d, nil
}

func (g *draftGame) readScore(raw string) bool {
	line := strings.TrimSpace(raw)
	found := scoreLine.FindStringSubmatch(line)
	if found == nil {
		return false
	}
	// In characters, as the rows are padded, and not in the bytes of a Cyrillic name.
	g.secondName = utf8.RuneCountInString(raw[:strings.Index(raw, line)+scoreLine.FindStringSubmatchIndex(line)[6]])
	for side := range g.names {
		g.names[side] = usertext.Excerpt(ratingSuffix.ReplaceAllString(found[1+2*side], ""))
		g.score[side], _ = strconv.ParseInt(found[2+2*side], 10, 64) // the pattern keeps it in range
	}
	g.scored, g.spaced = true, strings.Contains(line, "   ") || strings.Contains(line, "\t")
	return true
}
