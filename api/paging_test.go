package api_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestListsComeInPages(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", strings.Fields("A B C D E F")...)
		for _, pair := range []string{"AB", "CD", "EF"} {
			club.Play(pair[:1], pair[1:], nil)
		}
		var rows List
		for cursor := ""; ; {
			page := club.Get(club.Path + "/leaderboard?limit=2&cursor=" + cursor)
			rows = append(rows, page.List("items")...)
			if cursor = page.String("next"); cursor == "" {
				break
			}
		}
		Equal(t, "ranks", rows.Ints("rank"), []int{1, 1, 1, 4, 4, 4})
		Equal(t, "names", slices.Sorted(slices.Values(rows.Strings("name"))), strings.Fields("A B C D E F"))
		Equal(t, "an empty list", strings.TrimSpace(club.Do("GET "+club.Path+"/tournaments", nil).Text), `{"items":[],"next":null}`)
	})
}
