package compat

import (
	"bytes"
	"flag"
	"maps"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/app/jobs"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/post"
)

var newDump = flag.String("dump", "", "first store this zary's data as the dump of that `release`")

// maker fills a site as its people would.
type maker struct {
	t *testing.T
	*Site
	keys
	mail     *post.SMTP
	telegram *post.Telegram

	club        *Club
	anna, boris *Client
}

func makeDump(t *testing.T) dump {
	m := &maker{t: t, mail: post.NewSMTP(t, "smtp"), telegram: post.NewTelegram(t)}
	m.Site = NewSite(t, SQLite(t), post.AllowLoopback, func(env *txn.Env) {
		env.Channels.Mail, env.Channels.Telegram = m.mail.Client("", post.Password), m.telegram.Client
	})
	m.people()
	m.imports()
	m.calendar()
	m.formats()
	m.directing()
	m.stakes()
	m.friendlies()
	m.onlineMatchesThatEnded()
	m.messages()
	m.onlineMatchesUnderWay()
	m.workUnderWay()

	var backup bytes.Buffer
	Check(t, store.Backup(t.Context(), m.Source, &backup, m.Clock.Now()))
	d := dump{backup: backup.Bytes(), contents: readBackup(t, backup.Bytes()), keys: m.keys}
	// The answers are those of a site that, like the later ones, has no mail and no bot.
	plain := NewSite(t, restore(t, d, SQLite(t)))
	plain.Clock.Advance(m.Clock.Now().Sub(plain.Clock.Now()))
	d.answers = recordAnswers(t, plain, d)
	t.Logf("%d answers", len(d.answers))
	return d
}

// workUnderWay leaves what a backup finds of a running scheduler: a pulse, an outage that was made good, and a claimed job.
func (m *maker) workUnderWay() {
	for _, gap := range []time.Duration{time.Second, 5 * time.Second} {
		m.Clock.Advance(gap)
		Check(m.t, online.New(m.Env).Beat(m.Operator()))
	}
	m.club.Do("POST "+m.club.Play("Dara", "Emin", Object{"length": 3, "result": Object{"transcript": Transcript("Emin", "Dara")}})+"/review", nil)
	_, _, err := jobs.New(m.Env).Claim(m.Operator(), model.ReviewJob)
	Check(m.t, err)
}

// create makes something in the club, and returns its id.
func (m *maker) create(what string, body any) string {
	m.t.Helper()
	return m.club.Do("POST "+m.club.Path+"/"+what, body).ID()
}

// cup is a tournament with those players, by name.
func (m *maker) cup(settings Object, names ...string) string {
	m.t.Helper()
	cup := m.club.Cup(0, settings)
	for _, name := range names {
		m.club.Do("POST "+cup+"/entries", Object{"player_id": m.club.Players[name]})
	}
	return cup
}

func (m *maker) started(settings Object, names ...string) string {
	m.t.Helper()
	cup := m.cup(settings, names...)
	m.club.Do("POST "+cup+"/start", nil)
	return cup
}

// pairing is the request for a short match or session of Anna's with Boris. Changes replace its fields.
func (m *maker) pairing(changes Object) Object {
	request := Object{"variant": "short", "player_ids": []string{m.club.Players[anna], m.club.Players[boris]}}
	maps.Copy(request, changes)
	return request
}
