package similar_test

import (
	"testing"

	"github.com/zaryclub/zary/internal/platform/similar"
)

func TestLike(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Иван Петров", "Петров Иван"}: true, {"Иван Петров", "Петров И."}: true, {"Иван Петров", "ivan_petrov88"}: true,
		{"Иван Петров", "ivanpetrov"}: true, {"Иван Петров", "Иван"}: true, {"Сергей", "Cергей"}: true, {"Юрий", "Yuri"}: true,
		{"Michael", "Micheal"}: true, {"José", "Jose"}: true, {"Анна Петрова", "Петрова Анна Сергеевна"}: true,
		{"Иван Петров", "Иван Сидоров"}: false, {"Иван Петров", "Петров С."}: false, {"Anna", "Inna"}: false,
		{"Player 1", "Player 2"}: false, {"А. Б.", "Анна Белова"}: false, {"12", "Anna"}: false,
	} {
		a, b := similar.Of(pair[0]), similar.Of(pair[1])
		if a.Like(b) != want || b.Like(a) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}
