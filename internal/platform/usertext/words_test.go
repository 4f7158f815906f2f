package usertext_test

import (
	"testing"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

func TestEachTypedWordNeedsAWordOfItsOwn(t *testing.T) {
	for _, c := range []struct {
		typed, name string
		want        bool
	}{
		{"iv bo", "Boris Ivanov", true},
		{"ivan ivanov", "Boris Ivanov", false},
		{"ivan ivanov", "Ivanov Ivan", true},
		{"елкин п.", "Пётр Ёлкин", true},
		{"luc jean", "Jean-Luc Picard", true},
		{"oris", "Boris", false},
		{"...", "Boris", false},
	} {
		if got := usertext.Abbreviates(c.typed, c.name); got != c.want {
			t.Errorf("%q for %q: got %v", c.typed, c.name, got)
		}
	}
}
