package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// This file asks about notes that we cannot read, since any of them may say that a match does not count.

var (
	// notesPattern fits the headers of columns that may have a note in every row.
	notesPattern = regexp.MustCompile(`(?i)note|comment|remark|status|примеч|прим\.|коммент|[зп][ао]метк|статус`)
	// settingPattern fits the headers of columns that say where and among whom a match was played.
	settingPattern = regexp.MustCompile(`(?i)(?:^|\PL)(?:(?:event|venue|place|location|city|country|club|team|table|board|referee|director|стол|зал)s?(?:\PL|$)|` +
		`город|страна|клуб|команд|судья|площадк|мероприят|событи)`)
	// plainNotePattern fits the whole of a note which says that a match was played.
	plainNotePattern = regexp.MustCompile(`(?i)^\PL*(?:(?:(?:very|a|good|great|nice|close|long|quick|tough|match|game|one|ok|played|finished|completed?|done|confirmed|checked|verified|rated|rematch|` +
		`comeback|dmp|crawford|(?:back)?gammon|online|live|(?:semi|quarter)?-?final|round|очень|хорош\pL+|отличн\pL+|красив\pL+|упорн\pL+|долг(?:ая|ий)|матч|игра|партия|борьба|ок|` +
		`сыгран\pL?|заверш[её]н\pL?|подтвержд[её]н\pL?|проверен\pL?|рейтингов\pL+|реванш|камбэк|кроуфорд|марс|кокс|онлайн|(?:полу|четверть)?финал|тур)(?:\PL+|$))+)$`)
)

func isPlainNote(cell string) bool { return plainNotePattern.MatchString(strings.TrimSpace(cell)) }

// mayHaveNotes reports whether a column's words may be about whether its matches count.
func (c *unreadColumn) mayHaveNotes() bool {
	header := cellOf(c.table.header, c.place)
	switch {
	case c.marks || notesPattern.MatchString(header):
		return true
	case settingPattern.MatchString(header) || playPattern.MatchString(header) || harmlessPattern.MatchString(header) || c.table.continuesScore(c.place):
		return false
	}
	return c.counts[words] < lo.Sum(c.counts[:])
}

// settleNotes leaves unrated the matches that [Hints.UnratedLines] names, or asks for it if any has a note.
func (r *resultsReader) settleNotes() error {
	noted := lo.Filter(r.unread, func(c *unreadColumn, _ int) bool { return c.notes != nil && c.mayHaveNotes() })
	for _, c := range noted {
		slices.Sort(c.notes) // which tables side by side, or a match's two rows, put out of order
	}
	if r.UnratedLines == "" {
		if len(noted) == 0 {
			return nil
		}
		const mostRuns = 30
		lines := lo.FlatMap(noted, func(c *unreadColumn, _ int) []int { return c.notes })
		slices.Sort(lines)
		return fault.Invalid("unrated_lines", "error.import_notes", append(noted[0].example(noted[0].firstNote), "Lines", Runs(lines, mostRuns))...)
	}
	named, err := ParseRuns("unrated_lines", r.UnratedLines)
	if err != nil {
		return err
	}
	for i, m := range r.Matches {
		counts := func(line int) bool {
			hasNote := func(c *unreadColumn) bool { _, found := slices.BinarySearch(c.notes, line); return found }
			return !named(line) || r.UnratedLines == "all" && !slices.ContainsFunc(noted, hasNote)
		}
		r.Matches[i].Unrated = m.Unrated || !counts(m.Line) || !counts(cmp.Or(r.pairs.seconds[m.Line], m.Line))
	}
	return nil
}
