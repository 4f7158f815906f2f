package usertext_test

import (
	"testing"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

func TestTheSurnameComesFirst(t *testing.T) {
	for name, want := range map[string]string{
		"Anna Petrova": "Petrova Anna", "Петрова Анна": "Петрова Анна", "Константин Орлов": "Орлов Константин", "Tom Whitaker Jr": "Whitaker Tom Jr",
		"Иванов И. И.": "Иванов И. И.", "А. Погосян": "Погосян А.", "Ким Олег Петрович": "Ким Олег Петрович", "Олег Петрович Ким": "Ким Олег Петрович",
		"Марина Ёлкина": "Ёлкина Марина", "Ёлкина Марина": "Ёлкина Марина", "Ирина Ким": "Ким Ирина", "Пушкин Олег": "Пушкин Олег", "Timur": "Timur", "Player 12": "Player 12", "": "",
	} {
		if got := usertext.SurnameFirst(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
