package spreadsheet

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// This file watches the columns that are not read, for signs that a match was not played or does not count.

var (
	unplayedPattern = regexp.MustCompile(`(?i)(?:^|\PL)(?:w/o|w\.o|wo|walkover|forfeit\pL*|default(?:ed)?|т/п|тп|^техн?|техн?\.|техническ\pL*|` +
		`ill|sick|absent|withdr[ae]w\pL*|postponed|(?:за)?боле[нлз]\pL*|больна|отсутств\pL*|снял(?:ся|ась)|перенес[её]н\pL*|` +
		`(?:not?|\pL+n['’]t|не|без).?(?:show|come|play|turn|яв|приш|приех|сыгр|игр|состоя)\pL*)(?:\PL|$)`)
	unratedPattern = regexp.MustCompile(`(?i)(?:^|\PL)(?:un-?rated|not rated|void\pL*|annull?ed|cancell?ed|без рейтинга|нерейтинг\pL*|не в зач[её]т|аннулир\pL*|отмен[её]н\pL*)(?:\PL|$)`)
	// harmlessPattern fits the headers of marks that are about money, equipment or the way of winning.
	harmlessPattern = regexp.MustCompile(`(?i)paid|fee|dues|member|guest|online|live|clock|crawford|gammon|mars|video|stream|record|dinner|` +
		`[оу]плат|[оу]плач|взнос|член|гост|онлайн|часы|кроуфорд|марс|видео|трансл|запис`)
)

// hintedBy is the meaning that some words hint at, or Unused.
func hintedBy(text string) Column {
	switch text = text[:min(len(text), 200)]; {
	case unplayedPattern.MatchString(text):
		return walkover
	case unratedPattern.MatchString(text):
		return unrated
	}
	return Unused
}

// content is what sort of thing a cell holds.
type content int

const (
	blank content = iota
	yesMark
	noMark
	words
	figures
	contents
)

func contentOf(cell string) content {
	switch cell = strings.TrimSpace(cell); {
	case saysYes(cell):
		return yesMark
	case !filled(cell):
		return blank
	case saysNo(cell):
		return noMark
	case hasLetter(cell):
		return words
	}
	return figures
}

// unreadColumn counts the contents of a column in the rows of rated matches, and keeps the first cell of each sort.
type unreadColumn struct {
	table  table
	place  int
	counts [contents]int
	first  [contents]Line
	// marks is set for a column of marks, which is read but for its notes.
	marks bool
	// notes are the lines whose words we do not know.
	notes     []int
	firstNote Line
}

func (c *unreadColumn) ask(about content, meaning Column) *fault.Error {
	c.table.meanings[c.place] = meaning
	return fault.Invalid("columns", "error.import_marks", append(c.example(c.first[about]), "Meaning", meaning.String())...)
}

func (c *unreadColumn) example(cell Line) []any {
	return []any{"Line", cell.Number, "Value", usertext.Excerpt(cell.Cells[0]), "Header", c.table.title(c.place), "Place", Letter(c.place)}
}

// watchUnread counts a rated match's unread cells. It asks at once if one of them, or its header, speaks of a walkover.
func (r *resultsReader) watchUnread(row row) *fault.Error {
	for i, meaning := range row.meanings {
		marks := meaning == walkover || meaning == unrated || meaning == rated
		if meaning != Unused && !marks || row.at.has(winnerID) { // our own exports have nothing to ask about
			continue
		}
		c := r.unreadAt[[2]int{row.headerLine, i}]
		if c == nil {
			c = &unreadColumn{table: *row.table, place: i, marks: marks}
			r.unreadAt[[2]int{row.headerLine, i}], r.unread = c, append(r.unread, c)
		}
		cell := row.cell(i)
		is, hinted := r.contents.of(cell), r.hints.of(cellOf(row.header, i))
		if is == words && !r.plain.of(cell) {
			if c.notes = append(c.notes, row.line); len(c.notes) == 1 {
				c.firstNote = Line{row.line, []string{cell}}
			}
		}
		if hinted == Unused && is == words {
			hinted = r.hints.of(cell)
		}
		doubtful := !marks && hinted != Unused && is != blank && is != noMark
		if c.counts[is]++; c.counts[is] == 1 || doubtful {
			c.first[is] = Line{row.line, []string{cell}}
		}
		if doubtful {
			return c.ask(is, hinted)
		}
	}
	return nil
}

// askAboutUnread asks about any column that only marks some matches with a yes or a no, unless its header is plainly harmless.
func (r *resultsReader) askAboutUnread() error {
	for _, c := range r.unread {
		yes, no := c.counts[yesMark], c.counts[noMark]
		marks := c.counts[words]+c.counts[figures] == 0 && yes+no+c.counts[blank] > max(yes, no, c.counts[blank])
		switch {
		case c.marks, c.table.continuesScore(c.place), r.hints.of(cellOf(c.table.header, c.place)) != Unused:
		case marks && harmlessPattern.MatchString(cellOf(c.table.header, c.place)):
		case marks && no > 0 && no <= cmp.Or(yes, no) && c.first[noMark].Cells[0] != "0":
			return c.ask(noMark, rated)
		case marks && yes > 0:
			return c.ask(yesMark, walkover)
		}
	}
	return nil
}
