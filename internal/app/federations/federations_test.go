package federations_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAClubAffiliatesByTheWordOfBothAndToOneAtATime(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f, rival, club := s.Account("Officer").Federation("union"), s.Account("Rival").Federation("league"), s.Account("Owner").Club("ararat")
		Equal(t, "on an officer's word", f.Do("PUT "+f.Path+club.Path, nil).At("affiliated"), any(false))
		cup := club.StartedCup(2, nil)
		f.Refused(403, "needs_role", "PUT "+cup+"/sanction", nil)
		Equal(t, "the clubs that a guest sees", len(s.Guest().Items(f.Path+"/clubs")), 0)
		Equal(t, "on the owner's too", club.Do("PUT "+f.Path+club.Path, nil).At("affiliated"), any(true))
		club.Refused(409, "affiliated_elsewhere", "PUT "+rival.Path+club.Path, nil)
		rival.Refused(409, "cannot_affiliate", "PUT "+f.Path+rival.Own.Path, nil)
		f.Refused(422, "federation_public", "PATCH "+f.Own.Path, Object{"admission": "private"})

		Equal(t, "on a director's word", club.Do("PUT "+cup+"/sanction", nil).At("sanctioned"), any(false))
		Equal(t, "what waits for an officer", names(f.Client, f.Path+"/sanction-requests"), "Cup")
		f.Do("PUT "+cup+"/sanction", nil)
		f.Register(club, "P1", "P2")
		f.Refused(409, "person_taken", "PUT /players/"+club.IDs("P3")[0]+"/person", Object{"number": 1})
		club.Refused(403, "needs_officer", "PUT /players/"+club.Players["P3"]+"/person", Object{"new": true})

		club.Do("DELETE "+f.Path+club.Path, nil)
		rival.Affiliate(club)
		club.PlayOut(cup)
		s.Wait(0)
		Equal(t, "the lists after it has gone over", []int{len(f.Ratings("")), len(rival.Ratings(""))}, []int{2, 0})
		f.Refused(409, "not_affiliated", "GET "+f.Path+club.Path+"/players", nil)
	})
}

func TestOnlyOfficersAndThePersonSeeTheirParticulars(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f, club := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat")
		f.Affiliate(club)
		anna, impostor, clerk := club.Member("Anna", "member"), club.Member("Impostor", "director"), f.Own.Member("Clerk", "scorekeeper")
		people := f.Register(club, "Anna", "Boris")
		for _, person := range people {
			f.Do("PATCH "+person, Object{"birth_year": 1957, "sex": "female", "dues_until": "2031-07-09"})
		}
		played(f, club, "Anna", "Boris", 5)
		s.Wait(0)
		club.Do("DELETE /players/"+club.Players["Boris"]+"/person", nil)
		impostor.Do("PUT /players/"+club.Players["Impostor"]+"/person", Object{"number": 2})

		paths := []string{
			people["Anna"], people["Boris"], f.Path + "/people", f.Path + "/leaderboard", f.Path + "/exports/register", f.Path + club.Path + "/players?linked=true", f.Path + club.Path + "/players",
			"/players/" + club.Players["Anna"] + "/person", "/search?q=Anna", "/me/people", "/me/export?format=csv", club.Path + "/exports/players",
		}
		for _, path := range paths {
			for _, other := range []*Client{s.Guest(), club.Client, impostor, clerk} {
				text := other.Send("GET "+path, nil).Text
				Equal(t, "particulars show in "+path, strings.Contains(text, ":1957") || strings.Contains(text, "2031-07") || strings.Contains(text, "female") || strings.Contains(text, "register.csv"), false)
			}
		}
		Equal(t, "what she sees", []any{anna.Get(people["Anna"]).At("birth_year"), anna.Get(people["Boris"]).At("birth_year")}, []any{1957.0, nil})
		Contains(t, anna.Do("GET /me/export?format=csv", nil).Text, "register.csv")

		other := s.Account("Other").Club("sevan")
		f.Affiliate(other)
		row := anna.Do("POST "+other.Path+"/members", nil).ID()
		Equal(t, "who she is in another club", "/people/"+f.Get("/players/"+row+"/person").ID(), people["Anna"])
		Equal(t, "the clubs of her account", len(s.Guest().Get("/accounts/"+anna.AccountID+"/career").List("players")), 2)

		anna.Do("POST /me/delete", Object{"confirm": "Anna"})
		Equal(t, "what is left of her", strings.Contains(f.Do("GET "+people["Anna"], nil).Text, "Anna") || f.Get(people["Anna"]).At("birth_year") != nil, false)
		Equal(t, "the register", names(f.Client, f.Path+"/people"), "Boris")
	})
}

func TestAPrivateClubShowsOnlyWhatItsDirectorMakesPublic(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f, club := s.Account("Officer").Federation("union"), s.Account("Owner").Club("hideaway")
		club.Do("PATCH "+club.Path, Object{"admission": "private", "city": "Hidden town"})
		f.Refused(404, "no_club", "PUT "+f.Path+club.Path, nil)
		f.Affiliate(club)
		people := f.Register(club, "P1", "P2")
		f.Do("POST "+f.Path+"/rules", Object{"club": "hideaway", "weight": 2})
		open, secret := club.StartedCup(2, Object{"name": "Open"}), club.StartedCup(2, Object{"name": "Hidden cup"})
		club.PlayByAlphabet(open)
		club.PlayByAlphabet(secret)
		s.Wait(0)
		Equal(t, "the list before any consent", len(f.Ratings("")), 0)

		club.Refused(403, "needs_officer", "PUT "+open+"/sanction", Object{"weight": 5})
		Equal(t, "the weight", club.Do("PUT "+open+"/sanction", nil).Number("weight"), 2)
		club.Refused(403, "needs_officer", "DELETE "+open+"/sanction", nil)
		s.Wait(0)
		profile := s.Guest().Get(people["P1"])
		Equal(t, "what her page counts", []int{int(profile.Number("ratings.0.wins")), int(profile.Number("opponents.0.wins")), len(profile.List("placings")), len(profile.List("players"))}, []int{1, 1, 1, 0})
		Equal(t, "the public places", s.Guest().Get(f.Path+open).List("places").Strings("name"), []string{"P1", "P2"})
		for _, path := range []string{people["P1"], f.Path + "/people", f.Path + "/clubs", f.Path + "/leaderboard", f.Path + "/tournaments", f.Path + open, f.Path + secret} {
			text := strings.ToLower(s.Guest().Send("GET "+path, nil).Text)
			Equal(t, "the club shows in "+path, strings.Contains(text, "hid"), false)
		}
		s.Guest().Refused(404, "no_club", "GET "+f.Path+"/people?club=hideaway", nil)
		for _, route := range []string{"GET " + open, "GET " + club.Path, "GET " + club.Path + "/matches", "POST " + open + "/reopen", "GET /players/" + club.Players["P1"]} {
			f.Refused(404, "no_club", route, nil)
		}
		f.Refused(404, "no_tournament", "GET "+f.Path+secret, nil)
	})
}

func TestATournamentsConditionsGoByTheRegister(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f, club := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat")
		club.Refused(422, "not_affiliated", "POST "+club.Path+"/tournaments", Object{"name": "Cup", "needs_dues": true})
		f.Affiliate(club)
		f.Do("POST "+f.Path+"/imports/register", []byte("Name,Born,Dues,Rating\nYoung,2002,2026,1400\nStrong,05.01.2003,31.12.2026,1900\nLapsed,2002,2026-03-04,1500\nOld,2001,2026,1500\nBest,2004,2027,2100"))
		s.Wait(0)
		people := lo.Associate(f.Items(f.Path+"/people"), func(p JSON) (string, Object) { return p.String("name"), Object{"player_id": p.ID()} })
		cup := club.Cup(0, Object{"needs_dues": true, "category": "under-25", "federation_ratings": true, "max_rating": 2000, "draw": "rating"})

		unchanged := s.Unchanged()
		club.Refused(409, "needs_number", "POST "+cup+"/entries", Object{"name": "Walk-in"})
		club.Refused(409, "conditions_unmet", "POST "+cup+"/entries", people["Lapsed"])
		club.Refused(409, "conditions_unmet", "POST "+cup+"/entries", people["Old"])
		club.Refused(409, "rating_too_high", "POST "+cup+"/entries", people["Best"])
		club.Refused(422, "bad_category", "PATCH "+cup, Object{"category": "under"})
		club.Refused(422, "category_unlisted", "PATCH "+cup, Object{"category": "under-24"})
		club.Refused(422, "category_unlisted", "POST "+club.Path+"/tournaments", Object{"name": "Probe", "category": "over-53"})
		unchanged("what was refused")
		f.Do("PATCH "+f.Path, Object{"categories": []string{"women"}})
		club.Refused(422, "category_unlisted", "POST "+cup+"/entries", people["Young"])
		f.Do("PATCH "+f.Path, Object{"categories": []string{"under-25"}})

		f.Do("PATCH /people/"+people["Lapsed"]["player_id"].(string), Object{"dues_until": "2026-03-05"})
		for _, name := range []string{"Young", "Lapsed", "Strong", "Young"} {
			club.Do("POST "+cup+"/entries", people[name])
		}
		s.Clock.Advance(24 * time.Hour)
		club.Do("POST "+cup+"/start", nil)
		Equal(t, "the seeds, without one whose dues have run out since", club.Ready(cup)[0].List("sides").Strings("name"), []string{"Strong", "Young"})
	})
}

func TestARegisterIsImportedExportedAndMended(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f, club := s.Account("Officer").Federation("union"), s.Account("Owner").Club("ararat", "Petrova Anna")
		f.Affiliate(club)
		register := "POST " + f.Path + "/imports/register"
		f.Do(register, []byte("№;Номер;ФИО;Клуб;Г.р.;Пол;Звание\n1;17;Anna Petrova;ararat;1988;Ж;Master (2019-05-01)\n2;;=Boris;Elsewhere;;;"))
		Equal(t, "the numbers", f.Items(f.Path+"/people").Ints("number"), []int{17, 18})
		for _, format := range []string{"csv", "xlsx"} {
			for _, language := range []string{"en", "ru"} {
				f.Refused(409, "nothing_new", register, []byte(f.With("Accept-Language", language).Do("GET "+f.Path+"/exports/register?format="+format, nil).Text))
			}
		}

		unchanged := s.Unchanged()
		for table, cause := range map[string]string{
			"Number,Name\n17,Carl Orlov": "No. 17 is Anna Petrova", "Name,City\nAnna Petrova,Baku": "may be No. 17", "Name,Sex\nDina,x": "“Sex” cannot be read",
			"Name,Born\nDina,88": "“Birth year” cannot be read", "Name,Born\nDina,2090": "1900", "Number,Name\n5,Dina\n5,Dina": "line 2", "Name,Dues\nDina,yes": "“Dues paid to” cannot be read",
		} {
			Contains(t, f.Refused(422, "bad_rows", register, []byte(table)).Text, cause)
		}
		f.Refused(409, "number_taken", "POST "+f.Path+"/people", Object{"name": "Dina", "number": 17})
		unchanged("what was refused")

		more := f.Do(register, []byte("Number,Name,Born,City\n17,Anna Petrova,,Baku\n,Anna Petrova,1961,"))
		Equal(t, "the rows that change somebody", more.Number("updated"), 1)
		Equal(t, "the birth years", f.Items(f.Path+"/people?q=petrova").Ints("birth_year"), []int{1988, 1961})
		club.Do("POST "+club.Path+"/imports/players", []byte("Name,Register number\nPetrova Anna,17"))
		Equal(t, "the link by a number", f.Get("/players/"+club.Players["Petrova Anna"]+"/person").String("city"), "Baku")
		f.Do("DELETE /imports/"+more.ID(), nil)
		Equal(t, "the numbers after undoing", f.Items(f.Path+"/people").Ints("number"), []int{17, 18})
	})
}

func TestUndoingARegisterImportRestoresWhatItReplaced(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f := s.Account("Officer").Federation("union")
		store := func(row string) (undo func()) {
			id := f.Do("POST "+f.Path+"/imports/register", []byte("Number,Name,Born,City,Dues,Titles,Rating\n"+row)).ID()
			return func() { f.Do("DELETE /imports/"+id, nil) }
		}
		store("1,Anna Petrova,1988,Tula,,,1600")
		person := "/people/" + f.Items(f.Path + "/people")[0].ID()
		anna := func() string {
			s.Wait(time.Minute)
			p := f.Get(person)
			return fmt.Sprintln(p.String("name"), p.Number("birth_year"), p.String("city"), p.List("titles").Strings("name"), f.Items(f.Path + "/leaderboard")[0].Number("rating"))
		}
		first := anna()
		Equal(t, "at first", first, "Anna Petrova 1988 Tula [] 1600\n")
		for _, order := range [][2]int{{0, 1}, {1, 0}} {
			undo := []func(){store("1,Petrova Anna,1961,Baku,2027,Master,1700"), store("1,Petrova Anna,,Kazan,,,1800")}
			undo[order[0]]()
			Equal(t, "with one undone", anna(), []string{"Anna Petrova 1988 Kazan [] 1800\n", "Petrova Anna 1961 Baku [Master] 1700\n"}[order[0]])
			undo[order[1]]()
			Equal(t, "with both undone", anna(), first)
		}

		undo := store("1,Anna Petrova,1961,Baku,,,")
		f.Do("PATCH "+person, Object{"city": "Sochi"})
		undo()
		Equal(t, "what was changed by hand since", anna(), "Anna Petrova 1988 Sochi [] 1600\n")

		store("1,Anna Petrova,,Baku,,,")
		f.Do("DELETE "+person, nil)
		Equal(t, "edits kept of somebody who is removed", s.Count("person_edits"), 0)
	})
}

func TestARowWithNoNumberIsRecognisedOrAskedAbout(t *testing.T) {
	s := NewSite(t, SQLite(t))
	f := s.Account("Officer").Federation("union")
	register := "POST " + f.Path + "/imports/register"
	first := f.Do(register, []byte("ФИО;Г.р.;Город;Примечание\nИван Орлов;1955;Тула;x\nИван Орлов;2004;Тула;\nМамедов Эльдар Рашидович;1979;Баку;"))
	Contains(t, first.Text, "not read: Примечание")
	for table, cause := range map[string]string{
		"ФИО;Г.р.;Город\nИван Орлов;1955;Орёл": "may be No. 1", "Номер;ФИО;Г.р.\n1;Иван Орлов;2004": "may be No. 2", "ФИО;Город\nЭльдар Мамедов;Баку": "may be No. 3",
	} {
		Contains(t, f.Refused(422, "bad_rows", register, []byte(table)).Text, cause)
	}
	Contains(t, f.Refused(422, "bad_rows", "POST "+f.Path+"/imports/places?name=Open&date=2026-01-05", []byte("Место;ФИО\n1;Эльдар Мамедов")).Text, "Эльдар Мамедов (3)")
	Equal(t, "those whose dues are set", f.Do(register, []byte("ФИО;Г.р.;Город;Взнос оплачен до\nИван Орлов;2004;Тула;2027")).Number("updated"), 1)
	Equal(t, "the dues", f.Items(f.Path + "/people?q=2")[0].String("dues_until"), "2027-12-31")
	Contains(t, f.Do(register+"?preview=true", []byte("Номер;ФИО;Город\n1;Иван Орлов;Орёл")).Text, "“Тула” becomes “Орёл”")
}

func TestAnOutsideEventCountsUntilItsImportIsUndone(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f := s.Account("Officer").Federation("union")
		f.Do("POST "+f.Path+"/imports/register", []byte("Name,Sex\nAnna,f\nBoris,m\nCarl,m\nDina,f"))
		places, table := "POST "+f.Path+"/imports/places?name=Open", []byte("Place,Name\n1,Boris\n2-3,Anna\n2-3,Carl\n4,Dina")
		f.Refused(422, "event_needs_date", places, table)
		f.Do(places+"&date=2026-02-01&weight=2", table)
		f.Refused(409, "event_imported", places, table)
		matches := f.Do("POST "+f.Path+"/imports/matches?name=Open", []byte("Date,Winner,Loser,Length\n2026-02-01,Anna,Dina,9")).ID()
		s.Wait(0)
		Equal(t, "the list", names(f.Client, f.Path+"/leaderboard"), "Anna Dina")

		season := "/seasons/" + f.Do("POST "+f.Own.Path+"/seasons", Object{"name": "Year", "first_date": "2026-01-01", "last_date": "2026-12-31"}).ID()
		event := f.Items(season + "/tournaments")[0].ID()
		for _, c := range []struct {
			change Object
			want   string
		}{
			{Object{}, "Boris 8, Anna 4, Carl 4, Dina 2"},
			{Object{"scheme": "table", "points_table": []float64{10, 6, 1.5}}, "Boris 20, Anna 7.5, Carl 7.5, Dina 0"},
			{Object{"scheme": "matches"}, "Boris 2.4, Anna 2, Carl 0, Dina 0"},
			{Object{"category": "women", "weights": Object{event: 0.5}}, "Anna 0.5, Dina 0"},
			{Object{"weights": Object{event: nil}, "by_hand": true}, ""},
		} {
			f.Do("PATCH "+season, c.change)
			lines := lo.Map(s.Guest().Items(season+"/standings"), func(l JSON, _ int) string { return fmt.Sprint(l.String("name"), " ", l.Number("points")) })
			Equal(t, fmt.Sprint(c.change), slices.Sorted(slices.Values(lines)), slices.Sorted(strings.FieldsFuncSeq(strings.ReplaceAll(c.want, ", ", ","), func(r rune) bool { return r == ',' })))
		}

		f.Do("DELETE /imports/"+matches, nil)
		s.Wait(0)
		Equal(t, "the list after undoing", names(f.Client, f.Path+"/leaderboard"), "")
		Equal(t, "the places left", len(f.Get(f.Path+"/tournaments/"+event).List("places")), 4)
	})
}
