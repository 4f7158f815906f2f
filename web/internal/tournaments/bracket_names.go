package tournaments

import (
	"strings"
	"unicode"
)

// Sizes of a name in a bracket's box, in pixels.
const (
	nameRoom      = boxWidth - 58
	nameSize      = 14
	smallNameSize = 12
)

// nameLine is a name, or half of one, placed within its row of a box.
type nameLine struct {
	text           string
	size, baseline int
}

// squeezed reports whether the letters must be narrowed to fit.
func (l nameLine) squeezed() bool { return textWidth(l.text)*float64(l.size)/nameSize > nameRoom }

// nameLines lay a whole name out, since two shortened ones could look the same. A long name takes
// two lines, parted at the space or hyphen nearest to its middle.
func nameLines(name string) []nameLine {
	if textWidth(name) <= nameRoom {
		return []nameLine{{name, nameSize, 20}}
	}
	at, widest := 0, textWidth(name)
	for i, r := range name {
		if r != ' ' && r != '-' {
			continue
		}
		if wider := max(textWidth(name[:i+1]), textWidth(name[i+1:])); wider < widest {
			at, widest = i+1, wider
		}
	}
	if at == 0 {
		return []nameLine{{name, smallNameSize, 20}}
	}
	return []nameLine{{name[:at], smallNameSize, 13}, {name[at:], smallNameSize, 26}}
}

// textWidth is an estimate at nameSize, for bold letters in the wider system fonts. SVG cannot wrap text itself.
func textWidth(text string) (width float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,'-iljtfrI", r):
			width += 5
		case strings.ContainsRune("mwMWжмшщюфыЖМШЩЮФЫ", r), r >= 0x2e80: // and CJK
			width += 13.5
		case unicode.IsUpper(r):
			width += 10.5
		default:
			width += 8.8
		}
	}
	return width
}
