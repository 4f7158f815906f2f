package search_test

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func found(c *Client, text string) string {
	all := c.Get("/search?q=" + url.QueryEscape(text))
	names := append(all.List("clubs").Strings("name"), all.List("tournaments").Strings("name")...)
	return strings.Join(append(names, all.List("players").Strings("name")...), "; ")
}

func TestSearchForgivesHowANameIsTyped(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Фёдор Щукин", "Алексей Хачатрян", "Юрий Цой", "Наталья Сергеева", "İlker Aydın", "Joanna Lee", "Anna Lee", "Annabel Lee")
		club.Do("PATCH "+club.Path, Object{"name": "Клуб «Арарат»", "city": "Ереван"})
		club.Cup(0, Object{"name": "Кубок зимы 2026"})
		for want, typings := range map[string]string{
			"Фёдор Щукин":                       "федор|ЩУКИН фёдор|Fyodor Shchukin|fedor schukin|щук",
			"Алексей Хачатрян":                  "alexey|Aleksei Khachatryan|hachatrian",
			"Юрий Цой":                          "Yuri Tsoi|jurij coj",
			"Наталья Сергеева":                  "natalia sergeyeva|Natalya",
			"İlker Aydın":                       "ilker aydin|Илкер",
			"Клуб «Арарат»":                     "ararat|Yerevan|клуб ереван",
			"Кубок зимы 2026":                   "zimy kubok|2026",
			"Anna Lee; Annabel Lee; Joanna Lee": "lee anna",
			"":                                  "nobody|%|_|'|\x00| |2206",
		} {
			for typed := range strings.SplitSeq(typings, "|") {
				Equal(t, typed, found(s.Guest(), typed), want)
			}
		}
	})
}

func TestARussianQueryFindsLatinSpellings(t *testing.T) {
	names := map[string]string{
		"Cohen": "Коэн", "Anahit": "Анаит", "Hovhannes": "Ованес", "Vahagn": "Ваагн", "Arthur": "Артур", "Ghazaryan": "Газарян", "Victor": "Виктор", "Jack": "Джак",
		"Christina": "Кристина", "Mouradian": "Мурадян", "Qasimov": "Касимов", "John": "Джон", "Mikheev": "Михе", "Chaikin": "Чайкин", "Kaikin": "Кайкин", "Shashin": "Шашин", "Sasin": "Сасин",
	}
	s := NewSite(t, SQLite(t))
	s.Account("Owner").Club("club", slices.Collect(maps.Keys(names))...)
	for name, typed := range names {
		best, _, _ := strings.Cut(found(s.Guest(), typed), "; ")
		Equal(t, typed, best, name)
	}
}

func TestSearchFollowsChangesAndShowsOnlyWhatTheCallerMaySee(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Zebulon", "Twin", "Spare")
		club.Cup(0, Object{"name": "Zebulon Cup"})
		club.Play("Zebulon", "Twin", nil)
		guest, outsider := s.Guest(), s.Account("Outsider")
		Equal(t, "at first", found(guest, "zebulon"), "Zebulon Cup; Zebulon")
		club.Do("PATCH /players/"+club.Players["Twin"], Object{"name": "Renamed"})
		club.Do("DELETE /players/"+club.Players["Spare"], nil)
		Equal(t, "after changes", []string{found(guest, "twin"), found(guest, "renamed"), found(guest, "spare")}, []string{"", "Renamed", ""})

		club.Do("PATCH "+club.Path, Object{"admission": "private"})
		for _, typed := range []string{"zebulon", "ararat"} {
			Equal(t, "for outsiders of a private club", found(guest, typed)+found(outsider, typed), "")
		}
		Equal(t, "for a member", found(club.Client, "zebulon"), "Zebulon Cup; Zebulon")
		club.Do("POST /players/"+club.Players["Zebulon"]+"/erase", nil)
		Equal(t, "after an erasure", found(club.Client, "zebulon")+found(club.Client, "anonymous"), "")
	})
}

func TestSearchFindsAFederationsPeopleWithoutTheirPrivateDetails(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f := s.Account("Officer").Federation("union")
		numbers := func(text string) []int { return s.Guest().Get("/search?q=" + text).List("people").Ints("number") }
		f.Do("POST "+f.Path+"/imports/register", []byte("Number,Name,Born\n11,Сергей Иванов,1957\n12,Сергей Иванов,1990\n13,Анна Иванова,1988"))
		Equal(t, "at first", numbers("ivanov"), []int{11, 12, 13})
		Equal(t, "a birth year is shown", strings.Contains(s.Guest().Do("GET /search?q=ivanov", nil).Text, "birth"), false)

		people := f.Items(f.Path + "/people")
		f.Do("POST /people/"+people[0].ID()+"/duplicates", Object{"number": 12})
		f.Do("PATCH /people/"+people[2].ID(), Object{"name": "Анна Петрова"})
		Equal(t, "after a merge and a new name", [][]int{numbers("ivanov"), numbers("petrova")}, [][]int{{11}, {13}})
		for _, i := range []int{0, 2} {
			f.Do("DELETE /people/"+people[i].ID(), nil)
		}
		Equal(t, "after their removal", len(numbers("a"))+len(numbers("ivanov")), 0)
	})
}

func TestWhatIsOnByCityOrOnline(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		in := func(days int) string { return s.Clock.Now().AddDate(0, 0, days).Add(time.Hour).Format(time.RFC3339) }
		moscow, yerevan, hidden := owner.Club("moscow"), owner.Club("yerevan"), owner.Club("hidden")
		moscow.Do("PATCH "+moscow.Path, Object{"city": "Москва"})
		hidden.Do("PATCH "+hidden.Path, Object{"city": "Москва", "admission": "private"})
		hidden.Cup(0, Object{"name": "Secret", "starts_at": in(1)})
		moscow.Cup(0, Object{"name": "Tonight"})
		moscow.Do("POST "+moscow.Cup(0, Object{"name": "Called off"})+"/cancel", nil)
		moscow.Event(Object{"name": "Thursday", "starts_at": in(3)})
		moscow.Cup(0, Object{"name": "Far off", "starts_at": in(8)})
		yerevan.Cup(0, Object{"name": "Blitz", "starts_at": in(2), "online": true})
		for query, want := range map[string][]string{
			"": {"Tonight", "Blitz", "Thursday"}, "city=moskva": {"Tonight", "Thursday"}, "online=true": {"Blitz"}, "limit=1": {"Tonight"}, "city=Paris": nil, "city=-": nil,
		} {
			Equal(t, query, s.Guest().Items("/whats-on?"+query).Strings("name"), want)
		}
	})
}
