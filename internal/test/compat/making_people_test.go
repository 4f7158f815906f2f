package compat

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/zaryclub/zary/internal/model"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/post"
	"github.com/zaryclub/zary/scheduler"
)

const (
	anna  = "Аня"
	boris = "Boris"
)

// roster has the players without accounts.
var roster = []string{"Արամ", "Ёжик", "O'Neil <&>", "Dara", "Emin", "Farid"}

func (m *maker) people() {
	admin, guest := m.Admin(), m.Guest()
	for _, language := range []string{"en", "ru"} {
		admin.Do("PUT /terms/"+language, Object{"text": "Be kind.\nБудьте добры."})
	}
	m.club = m.Account("Owner").Club("ararat", roster...)
	m.club.Do("PATCH "+m.club.Path, Object{
		"about": "Нарды on Thursdays", "credit_limit": 5000, "rating": Object{"start": 1600, "ramp": true, "exclude_current": true},
	})

	m.Login, m.Password = anna, "six and five"
	session := guest.With("Accept-Language", "ru").Do("POST /accounts", Object{"nick": anna, "email": "anna@example.org", "password": m.Password, "accept_terms": true})
	m.anna = m.Guest()
	m.anna.Token, m.anna.AccountID = session.String("token"), session.String("account.id")
	m.club.Players[anna] = m.anna.Do("POST "+m.club.Path+"/members", nil).ID()
	m.Wait(0)
	guest.Do("POST /verifications", Object{"secret": regexp.MustCompile(`/verify/(\w+)`).FindStringSubmatch(fmt.Sprint(m.mail.Take()))[1]})
	m.anna.Do("PATCH /me", Object{"language": "ru"})
	m.anna.Do("PUT /me/channels/mail", Object{"topics": []string{"announcement", "confirmation"}})
	_, m.Feed, _ = strings.Cut(m.anna.Do("POST /me/calendar-link", nil).String("url"), "/api/v1")
	m.linkTelegram(m.anna)

	m.boris = m.club.Member(boris, "member")
	m.club.Member("Keeper", "scorekeeper")
	admin.Do("POST /accounts/"+m.club.Member("Director", "director").AccountID+"/links", nil)
	admin.Do("DELETE /accounts/"+m.club.Member("Leaver", "member").AccountID, nil)
	m.Tokens = map[string]string{administrator: admin.Token, "Owner": m.club.Token, anna: m.anna.Token, boris: m.boris.Token}

	m.Account("Claimant").Do("POST "+m.club.Path+"/applications", Object{"player_id": m.club.Players["Dara"]})
	m.create("invitations", Object{"player_id": m.club.Players["Emin"]})
	m.Invitation = "/invitations/" + m.club.Do("POST "+m.club.Path+"/invitations", nil).String("secret")

	for _, admission := range []string{"approval", "private"} {
		m.boris.Do("POST /clubs", Object{"slug": admission, "name": "Клуб " + admission, "time_zone": "Europe/Lisbon", "admission": admission, "stakes": false})
	}
	m.anna.Do("POST /clubs/approval/applications", nil)
}

func (m *maker) linkTelegram(c *Client) {
	ctx, stop := context.WithCancel(m.t.Context())
	var running sync.WaitGroup
	running.Go(func() { scheduler.Run(ctx, m.Env, m.Log) })
	defer running.Wait()
	defer stop()
	var link Reply
	Eventually(m.t, "the bot's name", func() bool { link = c.Send("POST /me/telegram", nil); return link.Status == http.StatusCreated })
	_, secret, _ := strings.Cut(link.String("url"), "start=")
	m.telegram.Type(1, "/start "+secret)
	Eventually(m.t, "the link", func() bool { return c.Items("/me/channels")[1].At("linked") == true })
}

func (m *maker) imports() {
	m.create("imports/ratings", []byte("name,rating,experience,wins,losses\nDara,1712.5,140,12,8"))
	m.create("imports/results", fmt.Appendf(nil, "date,winner,winner_id,loser,loser_id,length\n"+
		"2026-01-08,Gagik,%s,Hasmik,%s,5\n2026-01-22,Hasmik,%[2]s,Twin,%s,3", model.NewID(), model.NewID(), model.NewID()))
	m.create("imports/players", []byte("Listed"))
	m.create("imports/entries?tournament_id="+m.club.Get(m.cup(Object{"name": "From a list"})).ID(), []byte("1. Dara\n2. Listed"))

	player := func(name string) string { return m.club.Items(m.club.Path + "/players?q=" + name)[0].ID() }
	m.club.Do("PUT /players/"+m.club.Players["Emin"]+"/opening", Object{"rating": 1450.25, "experience": 30})
	m.club.Do("POST /players/"+m.club.Players["Farid"]+"/merges", Object{"player_id": player("Twin")})
	m.club.Do("POST /players/"+player("Listed")+"/erase", nil)
	m.club.Member("Hasmik2", "member")
	m.club.Players["Hasmik"] = m.club.Items(m.club.Path + "/leaderboard?q=Hasmik")[0].String("player_id")
	m.club.Play("Hasmik2", "Emin", nil)
	m.club.Play("Hasmik2", "Hasmik", nil)
	m.club.Do("POST /players/"+m.club.Players["Hasmik"]+"/merges", Object{"player_id": m.club.Players["Hasmik2"], "partial": true})
}

// messages leaves some that were sent, one that failed, and some that wait.
func (m *maker) messages() {
	receiver := post.NewWebhook(m.t)
	receiver.Status.Store(http.StatusServiceUnavailable)
	hook := "/webhooks/" + m.create("webhooks", Object{"url": receiver.URL, "language": "ru", "topics": []string{"announcement"}})
	m.create("announcements", Object{"text": "Новые доски"})
	m.Wait(time.Second)
	// Whoever opens the dump has no such receiver. A webhook that is switched off is never called.
	m.club.Do("PATCH "+hook, Object{"url": "https://hook.invalid/zary", "active": false})
	m.boris.Notices()
	m.Guest().Do("POST /password-reset-requests", Object{"login": anna})
}
