package spreadsheet

import "strings"

// formulaLike reports whether a spreadsheet would run text as a formula, once any apostrophes are off it.
func formulaLike(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.IndexByte("=+-@\t\r", text[0]) >= 0
}

// guard has a spreadsheet take a cell of CSV as text.
func guard(text string) string {
	if formulaLike(text) {
		return "'" + text
	}
	return text
}

// unguard undoes [guard], and the ="…" with which other programs do the same.
func unguard(cell string) string {
	switch {
	case cell == "":
	case cell[0] == '\'' && formulaLike(cell):
		return cell[1:]
	case len(cell) > 3 && strings.HasPrefix(cell, `="`) && strings.IndexByte(cell[2:], '"') == len(cell)-3:
		return cell[2 : len(cell)-1]
	}
	return cell
}
