package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/platform/workbook"
)

// aligned stands for the delimiter of columns that are lined up with two spaces or more.
const aligned = '\n'

// textGrids sees text with each usual delimiter. Tabs come first, so that a single column keeps its commas.
func textGrids(text string) (grids []grid) {
	lines := strings.Count(strings.TrimSpace(text), "\n") + 1
	for _, delimiter := range []byte{'\t', ';', ',', '|', aligned, ' '} {
		grids = append(grids, grid{delimiter: delimiter, lines: lines, rows: func(see func(int, []string) bool) error {
			for s := (splitter{rest: text, delimiter: delimiter}); s.rest != ""; {
				if line := s.lines + 1; !see(line, s.record()) {
					break
				}
			}
			return nil
		}})
	}
	return grids
}

// splitter cuts text into records. With lazy quotes encoding/csv would let one stray quote
// swallow the lines after it; here a cell is quoted only if it also ends as a quoted cell does.
type splitter struct {
	rest      string
	delimiter byte
	lines     int
	cells     []string
}

func (s *splitter) record() []string {
	s.cells = s.cells[:0]
	for more := true; more; {
		cell, quoted := s.quoted()
		if !quoted {
			cell = s.plain()
		}
		if len(s.cells) < workbook.MaxColumns {
			s.cells = append(s.cells, cell)
		}
		if s.delimiter == ' ' || s.delimiter == aligned {
			s.rest = strings.TrimLeft(s.rest, " ")
		}
		more = s.rest != "" && s.rest[0] != '\n'
		if s.rest != "" && (!more || s.rest[0] == s.delimiter) {
			s.rest = s.rest[1:]
		}
	}
	s.lines++
	if s.delimiter == '|' {
		for i, cell := range s.cells {
			s.cells[i] = fromMarkdown(cell)
		}
	}
	return s.cells
}

func (s *splitter) plain() string {
	text := strings.TrimLeft(s.rest, " ")
	end := 0
	for ; end < len(text) && text[end] != '\n'; end++ {
		escaped := text[end] == '|' && end > 0 && text[end-1] == '\\'
		if text[end] == s.delimiter && !escaped || s.delimiter == aligned && strings.HasPrefix(text[end:], "  ") {
			break
		}
	}
	s.rest = text[end:]
	return text[:end]
}

func (s *splitter) quoted() (string, bool) {
	text, opens := strings.CutPrefix(strings.TrimLeft(s.rest, " "), `"`)
	for end := 0; opens; end += 2 {
		next := strings.IndexByte(text[end:], '"')
		if next < 0 {
			break
		}
		if end += next; strings.HasPrefix(text[end:], `""`) {
			continue
		}
		rest := text[end+1:]
		if s.delimiter != ' ' && s.delimiter != aligned {
			rest = strings.TrimLeft(rest, " ")
		}
		if rest != "" && rest[0] != '\n' && rest[0] != s.delimiter && rest[0] != ' ' {
			break
		}
		s.rest, s.lines = rest, s.lines+strings.Count(text[:end], "\n")
		return strings.ReplaceAll(text[:end], `""`, `"`), true
	}
	return "", false
}

var markdownLink = regexp.MustCompile(`^\[([^]]*)]\([^)]*\)$`)

// fromMarkdown drops emphasis, a link's address and the escape of a bar.
func fromMarkdown(cell string) string {
	cell = strings.TrimSpace(cell)
	for _, mark := range []string{"**", "__", "*", "`"} {
		if len(cell) > 2*len(mark) && strings.HasPrefix(cell, mark) && strings.HasSuffix(cell, mark) {
			cell = cell[len(mark) : len(cell)-len(mark)]
		}
	}
	if strings.HasPrefix(cell, "[") {
		cell = markdownLink.ReplaceAllString(cell, "$1")
	}
	return strings.ReplaceAll(cell, `\|`, "|")
}

var moreColumns = regexp.MustCompile(`[;|]|,\s*\d|^\d+,|,.*[,@]`)

// onlyNames reports whether a grid with no header can be a plain list of names.
func (g grid) onlyNames() bool {
	return !slices.ContainsFunc(g.head, func(l Line) bool {
		return slices.ContainsFunc(l.Cells[1:], filled) || g.sheet == nil && moreColumns.MatchString(l.Cells[0])
	})
}
