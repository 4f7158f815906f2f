package usertext_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

func TestOneNameHasOneKey(t *testing.T) {
	keys := map[string]string{}
	for _, spellings := range []string{
		"İlker Aydın|İLKER AYDIN|ilker aydin|i̇lker aydın", "José Müller|JOSE MULLER|Jose\u0301 Müller", "Søren Łaski|soren laski", "Strauß|STRAUSS",
		"O'Brien|O’Brien|OʼBrien|o brien", "Anna-Maria|Anna‑Maria|anna maria|Ａｎｎａ Ｍａｒｉａ", "Фёдор Иванов|ФЕДОР ИВАНОВ|Федoр Ивано́в",
		"Андрей|андрей", "Андреи", "Οδυσσέας|ΟΔΥΣΣΕΑΣ", "Արամ|ԱՐԱՄ", "Player 1", "Player 2", "森", "林", "Anna 🎲", "Anna 🏆", "Anna",
	} {
		names := strings.Split(spellings, "|")
		key := usertext.NameKey(names[0])
		if other, taken := keys[key]; taken {
			t.Errorf("%s has the key of %s", names[0], other)
		}
		keys[key] = names[0]
		for _, name := range names {
			if usertext.NameKey(name) != key {
				t.Errorf("%s differs from %s", name, names[0])
			}
		}
	}
}

func TestNamesSortAsInADictionary(t *testing.T) {
	want := strings.Fields("Ábel Adam Çelik Cem İlker Ivan Øyvind Zoe Әлия Борис Ёлкин Жанна Ігор Кира Яна")
	got := slices.SortedFunc(slices.Values(want), func(a, b string) int { return strings.Compare(usertext.NameKey(a), usertext.NameKey(b)) })
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestARussianNameIsBlankedInEveryCase(t *testing.T) {
	blank := usertext.Blanker(strings.Fields("Иванов Мария Павел Сергей Достоевский Игорь Петрова İlker"), func(found string) bool { return found == "Иванова" })
	for text, want := range map[string]string{
		"приз Иванову, с Ивановым и о иванове":            "приз …, с … и о …",
		"Марии, Марией, Павлу, Павлом, Сергея, с Сергеем": "…, …, …, …, …, с …",
		"Достоевскому, Игоря, Игорем, Петровой, Петрову":  "…, …, …, …, …",
		"İLKER, ilker": "…, …",
		"Иванова, Ивановка, Мариуполь и павильон не при чём": "Иванова, Ивановка, Мариуполь и павильон не при чём",
	} {
		if got := blank(text); got != want {
			t.Errorf("got %s", got)
		}
	}
}
