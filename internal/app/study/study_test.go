package study_test

import (
	"math/rand/v2"
	"net/url"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func analysisOf(id string) string { return "/analysis?id=" + url.QueryEscape(id) }

func TestAnybodyAnalysesAPosition(t *testing.T) {
	guest := NewSite(t, SQLite(t)).Guest()
	a := guest.Get(analysisOf(Opening))
	Equal(t, "the play and the ID", []any{a.At("plays.0.play"), a.At("situation.xgid")}, []any{"8/5 6/5", Opening})
	Equal(t, "by its other IDs", []any{guest.Get(analysisOf(a.String("situation.gnu_id"))).Value, guest.Get(analysisOf(a.String("situation.path"))).Value}, []any{a.Value, a.Value})
	Equal(t, "long nardy, by its fields", guest.Get("/analysis?variant=long&dice=65").String("plays.0.play"), "24/13")
	Equal(t, "a rollout", guest.Get("/analysis/rollout?position=1:4/1:4&games=36").List("choices").Strings("choice"), []string{"roll", "double"})
	guest.Refused(422, "position_unknown", "GET "+analysisOf("nonsense"), nil)
	guest.Refused(422, "position_over", "GET /analysis?position=-/6:1", nil)
	guest.Refused(422, "rollout_games", "GET /analysis/rollout?games=5000", nil)
}

func TestAPositionIsPlayedOnAgainstTheComputer(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		guest := s.AsGuest("G")
		const id = "position=6:1,1:1/6:3,5:3&length=5&bottom=3&top=2&cube=2&owner=bottom&dice=61"
		b := Sit("/matches/"+guest.Do("POST /analysis/play", Object{"id": id, "level": 5}).ID(), guest, guest)
		state := b.Act(0, "ready")
		Equal(t, "how it begins", []any{state.At("position"), state.At("dice"), state.At("score"), state.At("turn")}, []any{"6:1,1:1/6:3,5:3", []any{6.0, 1.0}, []any{3.0, 2.0}, 0.0})
		b.Send(0, guest.Get(b.Path+"/hint").At("action"))
		s.Wait(time.Minute)
		Equal(t, "how it ends", []any{b.State(0).At("state"), guest.Get(b.Path).At("sides.1.score")}, []any{"finished", 2.0})
		Equal(t, "one for money", guest.Do("POST /analysis/play", Object{"id": Opening}).At("length"), any(15.0))
	})
}

func TestNoHelpWithARunningMatchAgainstAPerson(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Boris")
		anna, guest := club.Member("Anna", "director"), s.AsGuest("G")
		anna.Do("PUT /me/library/names", Object{"names": []string{"Anna"}})
		upload := library + "/" + anna.Upload("1 point match\nGame 1\nAnna : 0      Boris : 0\n1) 42: 8/2\n")
		public := club.Play("Boris", "Anna", Object{"length": 3, "result": Object{"transcript": Transcript("Anna", "Boris")}}) + "/review"
		club.Do("PUT "+club.Path+"/study/position", Object{"id": Opening})
		s.Wait(0)
		problem := anna.Get("/me/practice").String("next.id")
		computer := Sit("/matches/"+anna.Do("POST /analysis/play", Object{"id": Opening}).ID(), anna, anna)
		computer.Act(0, "ready")

		b := Meet(anna, guest, Object{"length": 1, "rated": false}).Begin()
		for _, player := range b.Seats {
			for _, route := range []string{"GET " + analysisOf(Opening), "GET /analysis?turn=top&length=9", "GET /analysis/rollout?games=1"} {
				player.Refused(403, "own_running_match", route, nil)
			}
			player.Refused(403, "own_running_match", "POST /analysis/play", Object{"id": Opening})
			Equal(t, "a public review", player.Get(public).At("turns.0.play"), nil)
		}
		mover := b.Seats[b.Turn()]
		mover.Refused(403, "own_running_match", "GET /analysis?position="+b.State(b.Turn()).String("actions.0.position"), nil)
		anna.Refused(403, "own_running_match", "GET "+computer.Path+"/hint", nil)
		anna.Refused(403, "own_running_match", "POST /me/practice/"+problem+"/answer", Object{"answer": "8/2"})
		anna.Refused(403, "own_running_match", "PUT "+club.Path+"/study/answer", Object{"answer": "8/5 6/5"})
		anna.Refused(403, "own_running_match", "PUT "+club.Path+"/study/position", Object{"id": Opening})
		Equal(t, "her own review, and her practice", []any{anna.Get(upload).At("turns.0.play"), anna.Get("/me/practice").At("next.id") == problem}, []any{nil, false})
		anna.Get("/analysis?position=1:4/1:4")
		club.Get(analysisOf(Opening))

		b.PlayOut(rand.New(rand.NewPCG(1, 1)))
		anna.Get(computer.Path + "/hint")
		Equal(t, "her review afterwards", anna.Get(upload).String("turns.0.play.choices.0.play"), "8/4 6/4")
	})
}

func TestAClubsPositionOfTheWeek(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, path := club.Member("Anna", "member"), club.Path+"/study"
		club.Refused(422, "position_no_choice", "PUT "+path+"/position", Object{"id": "position=1:4/1:4&dice=21"})
		club.Do("PUT "+path+"/position", Object{"id": "position=1:4/1:4&turn=top&dice=double", "note": "Well?"})
		Equal(t, "before answering", []any{anna.Get(path).At("position.answers"), anna.Get(path).At("position.losses")}, []any{[]any{"take", "drop"}, nil})
		for _, answer := range []string{"take", "drop"} {
			anna.Do("PUT "+path+"/answer", Object{"answer": answer})
		}
		club.Do("PUT "+path+"/answer", Object{"answer": "drop"})
		shown := anna.Get(path)
		Equal(t, "afterwards", []any{shown.At("position.answer"), shown.At("position.votes"), shown.At("position.losses.0.loss")}, []any{"take", Object{"take": 1.0, "drop": 1.0}, 0.4444})
		club.Do("PUT "+path+"/position", Object{"id": Opening})
		Equal(t, "with the next position", anna.Get(path).At("position.answer"), nil)
	})
}

func TestAClubShowsThePRsOfThoseWhoAgree(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris, path := club.Member("Anna", "member"), club.Member("Boris", "member"), club.Path+"/study"
		names := func() []string { return s.Guest().Get(path).List("prs").Strings("name") }
		anna.Refused(409, "no_pr_table", "PUT "+path+"/prs/me", nil)
		club.Do("PUT "+path+"/prs", nil)
		anna.Do("PUT "+path+"/prs/me", nil)
		boris.Do("POST /me/library/review", nil)
		random := rand.New(rand.NewPCG(1, 1))
		for s.Wait(0); len(names()) == 0; s.Wait(0) {
			Meet(anna, boris, Object{"length": 1}).Begin().PlayOut(random)
		}
		Equal(t, "the table", names(), []string{"Anna"})
		Equal(t, "her PR", s.Guest().Get(path).At("prs.0.pr"), anna.Get("/me/library").At("performances.0.pr"))
		club.Do("DELETE "+path+"/prs", nil)
		Equal(t, "turned off", len(names()), 0)
		club.Do("PUT "+path+"/prs", nil)
		club.Do("DELETE "+club.Path+"/members/"+anna.AccountID, nil)
		anna.Do("POST "+club.Path+"/members", nil)
		Equal(t, "after she has left and come back", len(names()), 0)
	})
}
