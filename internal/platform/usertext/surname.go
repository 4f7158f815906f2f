package usertext

import (
	"regexp"
	"slices"
	"strings"
)

var (
	surnameEnding = regexp.MustCompile(`(?i)^\pL{2,}(?:[оеё]ва?|ина?|ск(?:ий|ая)|ко|[ую]к|янц?|дзе|швили|заде|[oe]va?|sk(?:y|iy?|aya)|[yi]an|dze|shvili)$`)
	// givenName has those that end as a surname does.
	givenName = regexp.MustCompile(`(?i)^(?:(?:м|к|д)?[аи]рина|(?:а|га|по|анге|эве)лина|(?:е?катер|крист|антон|альб|рег)ина|(?:валент|констант)ина?|мартин|вениамин|julian|brian|adrian|christian)$`)
	// afterName fits what never stands for the surname at a name's end: initials, a patronymic, a number or a remark.
	afterName = regexp.MustCompile(`(?i)^(?:\pL\.?|(?:\pL\.){2}|\pL+(?:вич|вна|ична)|[js]r\.?|мл\.?|ст\.?|\PL.*)$`)
)

// SurnameFirst turns "Anna Petrova" into "Petrova Anna", and leaves "Petrova Anna" as it is. The surname is taken to be
// the last word, unless only the first has a surname's ending, or a patronymic follows two words.
func SurnameFirst(name string) string {
	words := strings.Fields(name)
	last := len(words) - 1
	for last > 0 && afterName.MatchString(words[last]) {
		last--
	}
	patronymic := len(words) == 3 && last == 1 && len([]rune(words[2])) > 5
	if last < 1 || patronymic || likeSurname(words[0]) && !likeSurname(words[last]) {
		return name
	}
	return strings.Join(slices.Concat(words[last:last+1], words[:last], words[last+1:]), " ")
}

func likeSurname(word string) bool {
	return surnameEnding.MatchString(word) && !givenName.MatchString(word)
}
