package naming

import (
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Warning is what is unusual about a pairing made by hand: a rematch of two
// players, or a second bye for one.
type Warning struct{ Names []string }

// In words the warning.
func (w Warning) In(l i18n.Language) string {
	if len(w.Names) == 1 {
		return l.T("swap.second_bye", "Name", w.Names[0])
	}
	return l.T("swap.rematch", "First", w.Names[0], "Second", w.Names[1])
}
