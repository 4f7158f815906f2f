package compat

import (
	"math/rand/v2"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// carryOn does what the people in a dump would do next. The site's own check follows when the test ends.
func carryOn(t *testing.T, k keys, s *Site) {
	session := s.Guest().Do("POST /sessions", Object{"login": k.Login, "password": k.Password})
	Equal(t, "who the password signs in", session.String("account.nick"), k.Login)
	for nick := range k.Tokens {
		Equal(t, "whose token it is", k.as(s, nick).Get("/me").String("nick"), nick)
	}
	admin, player, opponent := k.as(s, administrator), k.as(s, k.OnlinePlayers[0]), k.as(s, k.OnlinePlayers[1])
	s.Account("Newcomer").Do("POST "+k.Invitation+"/accept", nil)
	Contains(t, s.Guest().Do("GET "+k.Feed, nil).Text, "BEGIN:VEVENT")

	Contains(t, admin.Do("GET "+k.ReviewedMatch+"/transcript", nil).Text, "Game 1")
	Equal(t, "the review", admin.Get(k.ReviewedMatch+"/review").String("state"), "done")

	for ready := admin.Ready(k.RunningTournament); len(ready) > 0; ready = admin.Ready(k.RunningTournament) {
		admin.Do("POST "+ResultOf(ready[0]), WonBy(ready[0], 1))
	}
	Equal(t, "the tournament", admin.Get(k.RunningTournament).String("state"), "finished")
	Equal(t, "the open sheet", admin.Tap(k.OpenSheet, "win:0:koks finish").String("state"), "settled")
	Equal(t, "the reported sheet", player.Do("POST "+k.ReportedSheet+"/confirm", nil).String("state"), "settled")

	Equal(t, "the online match", Sit(k.OnlineMatch, player, opponent).PlayOut(rand.New(rand.NewPCG(1, 1))).String("state"), "finished")
	Contains(t, admin.Do("GET "+k.OnlineMatch+"/transcript", nil).Text, "Game 1")

	waiting := player.Get(k.ComputerMatch + "/state").Number("seq")
	s.Wait(2 * time.Second)
	if player.Get(k.ComputerMatch+"/state").Number("seq") == waiting {
		t.Error("the computer does not take its turn")
	}
	s.Wait(30 * 24 * time.Hour) // through every deadline, draw and reminder that was planned
}
