package federations_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAFederationsYear(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f := s.Account("Officer").Federation("union")
		register, clubs := "Фамилия и имя;Клуб;Год рождения;Пол\n", make([]*Club, 15)
		nameOf := func(club, i int) string {
			return lo.Ternary(club < 2 && i == 0, "Сергей Иванов", fmt.Sprint("Игрок ", 60*club+i))
		}
		for c := range clubs {
			clubs[c] = s.Account(fmt.Sprint("Owner", c)).Club(fmt.Sprint("club-", c), lo.Times(4, func(i int) string { return nameOf(c, i) })...)
			f.Affiliate(clubs[c])
			for i := range 60 {
				register += fmt.Sprintf("%s;Club club-%d;%d;%s\n", nameOf(c, i), c, 1950+i, []string{"м", "ж"}[i%2])
			}
		}
		Equal(t, "the people imported", f.Do("POST "+f.Path+"/imports/register", []byte(register)).Number("rows"), 900)
		f.Refused(409, "nothing_new", "POST "+f.Path+"/imports/register", []byte(register))
		namesakes := s.Guest().Items(f.Path + "/people?q=Sergey+Ivanov")
		Equal(t, "the namesakes' clubs", namesakes.Strings("club"), []string{"club-0", "club-1"})

		for _, club := range clubs {
			for _, line := range club.Items(f.Path + club.Path + "/players") {
				if line.At("likely") == true {
					club.Do("PUT /players/"+line.String("player_id")+"/person", Object{"person_id": line.String("suggested.0.id")})
				}
			}
			Equal(t, "the players linked", len(f.Items(f.Path+club.Path+"/players?linked=true")), 4)
			series := club.Do("POST "+club.Path+"/series", Object{"name": "Monthly open", "schedule": "0 12 7 * *", "tournament": Object{"match_length": 5}}).ID()
			f.Do("POST "+f.Path+"/rules", Object{"club": club.Slug(), "series_id": series})
		}
		s.Wait(24 * time.Hour)
		var opens []string
		for _, club := range clubs {
			open := "/tournaments/" + club.Items(club.Path + "/tournaments")[0].ID()
			for _, name := range slices.Sorted(maps.Keys(club.Players)) {
				club.Do("POST "+open+"/entries", Object{"player_id": club.Players[name]})
			}
			club.Do("POST "+open+"/start", nil)
			club.PlayByAlphabet(open)
			club.PlayOut(club.StartedCup(2, nil)) // which no rule covers
			opens = append(opens, open)
		}
		s.Wait(time.Hour)
		Equal(t, "the people on the list", len(f.Ratings("")), 60)
		Equal(t, "the tournaments that count", len(f.Items(f.Path+"/tournaments")), 15)

		championship := f.Own.Cup(0, Object{"name": "Championship"})
		f.Do("PUT "+championship+"/sanction", Object{"weight": 3})
		for _, person := range namesakes {
			f.Do("POST "+championship+"/entries", Object{"player_id": person.ID()})
		}
		f.Do("POST "+championship+"/start", nil)
		final := f.Ready(championship)[0]
		champion := f.Get("/players/" + final.String("sides.0.player_id") + "/person").ID()
		f.PlayOut(championship)
		grandPrix := "/seasons/" + f.Do("POST "+f.Own.Path+"/seasons", Object{"name": "Grand Prix", "first_date": "2026-01-01", "last_date": "2026-12-31"}).ID()
		leader := s.Guest().Items(grandPrix + "/standings")[0]
		Equal(t, "the leader", leader.String("person_id"), champion)
		Equal(t, "their terms", leader.List("results").Ints("points"), []int{1, 6})
		Equal(t, "the points on their own page", s.Guest().Get("/people/"+champion).Number("points.0.points"), 7)
		Equal(t, "their clubs", len(s.Guest().Get("/people/"+champion).List("players")), 2)

		last := f.Path + "/imports/matches?name=Championship&weight=3"
		const table = "Дата;Победитель;Проигравший;Длина\n17.05.2025;Игрок 899;%s;11\n"
		Contains(t, f.Refused(422, "bad_rows", "POST "+last, fmt.Appendf(nil, table, "Сергей Иванов")).Text, "Сергей Иванов (1)")
		f.Do("POST "+last, fmt.Appendf(nil, table, "Иванов Сергей (61)"))
		f.Do("POST "+f.Path+"/imports/places?name=championship", []byte("Место;ФИО\n1;Игрок 899\n2;61"))
		s.Wait(0)
		Equal(t, "the champions", s.Guest().Items(f.Path+"/tournaments?which=major").Strings("winners.0.name"), []string{"Сергей Иванов", "Игрок 899"})
		Equal(t, "the list a year ago", names(s.Guest(), f.Path+"/leaderboard?as_of=2025-12-31"), "Игрок 899 Сергей Иванов")

		decided := lo.LastOrEmpty(clubs[7].Items(opens[7] + "/matches"))
		loser := lo.Without(decided.List("sides").Strings("player_id"), decided.String("winner_id"))[0]
		clubs[7].Do("PUT "+ResultOf(decided), Object{"winner_id": loser})
		s.Wait(0)
		Equal(t, "the best of the club after a correction", f.Items(f.Path + "/leaderboard?club=club-7")[0].String("person_id"), f.Get("/players/"+loser+"/person").ID())

		league := "/leagues/" + f.Do("POST "+f.Own.Path+"/leagues", Object{"name": "League", "division_size": 4, "tournament": Object{"side": "team", "boards": 2}}).ID()
		for _, club := range clubs[:12] {
			squad := f.Items(f.Path + "/people?club=" + club.Slug())[10:12].Strings("id")
			f.Do("POST "+league+"/players", Object{"team_id": f.Do("POST "+f.Own.Path+"/teams", Object{"name": club.Slug(), "player_ids": squad}).ID()})
		}
		f.Do("PUT "+league+"/seasons/1", nil)
		for _, division := range f.Items(league + "/divisions") {
			f.PlayOut("/tournaments/" + division.String("tournament.id"))
		}
		s.Wait(0)
		Equal(t, "the people on the list after the league's first round", len(f.Ratings("")), 60+1+24)
	})
}
