package web_test

import (
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

func TestThreePhonesFollowAChouetteToItsSettlement(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Dina")
	var phones []*browser.Tab
	for _, name := range []string{"Anna", "Boris", "Carl"} {
		phones = append(phones, openAs(t, s.URL, club.Member(name, "member"), browser.Phone, "en"))
	}
	anna, boris, carl := phones[0], phones[1], phones[2]
	anna.Visit(s.URL+club.Path+"/session").Press("Play a chouette").Set("Box", "Anna").Set("Captain", "Boris").Set("In the queue", "Carl").
		Type("Stake", "5\r").Sees("Game 1")
	boris.Visit(s.URL).Press("Chouette").Sees("Game 1")
	carl.Visit(s.URL).Press("Chouette").Sees("Game 1")

	anna.PressIn(".chips", "2").PressIn(".kinds.box", "Mars")
	boris.Sees("Game 2").SeesIn("#totals", "+8").Press("The cubes differ").Set("Boris", "1:crew").PressIn(".chips", "2")
	carl.Sees("Game 2").Press("Somebody comes or goes").Type("A new player", "Dina\r").SeesIn("#totals", "Dina").Press("Somebody comes or goes").PressIn("#comings li:last-child", "Sit out")
	boris.SeesIn("#totals", "Sits out").PressIn(".kinds.crew", "Oin").Sees("Game 1 has just been entered").PressIn("body", "Yes")
	carl.Sees("Game 3").SeesIn("#totals li", "Carl").Press("End the chouette").PressIn("body", "Yes").Sees("Not confirmed")
	anna.SeesIn("#settlement", "Boris pays Anna 25")
	Equal(t, "the balances meanwhile", club.Balances(), map[string]int{})

	boris.PressIn("#settlement", "Confirm")
	for _, phone := range phones {
		phone.SeesIn("#settlement", "Counts")
	}
	Equal(t, "the balances", club.Balances(), map[string]int{"Anna": 35, "Boris": -25, "Carl": -10})
}

func chouetteScreens(t *testing.T) []screen {
	s := NewSite(t, SQLite(t))
	names := []string{"Nino Beridze", "Константин Орлов", "Марина Ёлкина", "Tom Whitaker", "Timur"}
	club := s.Account("Owner").Club("ararat", append(names[:4:4], "Sample")...)
	player := club.Member("Timur", "member")
	open, ended := club.OpenChouette(names...), club.OpenChouette(names...)
	player.Do("POST "+ended+"/end", Object{"seq": 2})
	return []screen{
		{"a chouette", s, player, open, func(tab *browser.Tab) {
			browser.Await[bool](tab, `(document.querySelectorAll("details").forEach((d) => { d.open = true }), true)`)
		}},
		{"a chouette to confirm", s, club.Client, ended, nil},
	}
}
