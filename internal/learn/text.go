package learn

import "regexp"

// Text is a run of words with three marks of Markdown: **a term**, `a play` and [a link](/learn/slug).
type Text string

// Span is a stretch of text in one style.
type Span struct {
	Words          string
	Term, Notation bool
	Link           string
}

var marks = regexp.MustCompile("\\*\\*(.+?)\\*\\*|`(.+?)`|\\[(.+?)\\]\\((.+?)\\)")

// Spans takes the text apart at its marks.
func (t Text) Spans() (all []Span) {
	marked := marks.FindAllStringSubmatch(string(t), -1)
	for i, plain := range marks.Split(string(t), -1) {
		all = append(all, Span{Words: plain})
		if i < len(marked) {
			term, notation, label, link := marked[i][1], marked[i][2], marked[i][3], marked[i][4]
			all = append(all, Span{Words: term + notation + label, Term: term != "", Notation: notation != "", Link: link})
		}
	}
	return all
}
