package transcript

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

// maxNameBytes is where GNU Backgammon cuts a name, even in the middle of a letter.
const maxNameBytes = 31

// plainName has nothing that a reader could take for a score, a tag or a rating.
func plainName(name string) string {
	return usertext.Excerpt(strings.NewReplacer(":", " ", ";", " ", ",", " ", `"`, "'", "[", "(", "]", ")").Replace(name))
}

// shortNames fit GNU Backgammon, and are numbered where they would otherwise be the same.
func shortNames(names [2]string) [2]string {
	short := [2]string{shorten(names[0], maxNameBytes), shorten(names[1], maxNameBytes)}
	if short[0] == "" || !strings.EqualFold(short[0], short[1]) {
		return short
	}
	for i, name := range names {
		number := fmt.Sprint(" ", i+1)
		short[i] = shorten(name, maxNameBytes-len(number)) + number
	}
	return short
}

// shorten cuts between letters, and never parts a letter from its accents.
func shorten(name string, maxBytes int) string {
	if len(name) <= maxBytes {
		return name
	}
	end := 0
	for i, r := range name {
		if i <= maxBytes && !unicode.In(r, unicode.Mark, unicode.Join_Control) {
			end = i
		}
	}
	return strings.TrimSpace(name[:end])
}

// names are those of the first score line, or the whole ones in the tags if [Write] shortened them from those.
func (d draft) names() [2]string {
	var whole [2]string
	for _, tag := range d.tags {
		for i := range whole {
			if tag.key == usertext.Key(playerTag(i)) {
				whole[i] = usertext.Excerpt(tag.value)
			}
		}
	}
	if shortNames(whole) == d.games[0].names {
		return whole
	}
	return d.games[0].names
}

func playerTag(side int) string { return fmt.Sprint("Player ", side+1) }
