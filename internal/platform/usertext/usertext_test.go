package usertext_test

import (
	"testing"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

func TestNamesCompareAsPeopleWould(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Пётр Ёлкин", "петр елкин", true},
		{"А. Иванов", "А.Иванов", true},
		{" Anna\u00a0 Lee\u200e", "ANNA LEE", true},
		{"Андреи\u0306", "Андрей", true},
		{"Иванов А", "Иванов А.", true},
		{"Ａｎｎａ", "Anna", true},
		{"Андреи", "Андрей", false},
		{"José", "Jose", false},
	} {
		if same := usertext.Key(c.a) == usertext.Key(c.b); same != c.same {
			t.Errorf("%q and %q: same is %v", c.a, c.b, same)
		}
	}
}

func TestANameIsTidiedButKeepsItsSpelling(t *testing.T) {
	if got, err := usertext.Name("name", "\u202e Пётр\t\n ЁЛКИН ", usertext.MaxName); got != "Пётр ЁЛКИН" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
