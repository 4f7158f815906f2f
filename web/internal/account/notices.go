package account

import (
	"net/http"
	"slices"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/ical"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/accountui"
)

type noticePages struct {
	notices  notices.Notices
	accounts accounts.Accounts
	events   events.Events
}

func noticeRoutes(rt kit.Router, env txn.Env) {
	h := noticePages{notices.New(env), accounts.New(env), events.New(env)}
	const settings = "/account/notices"
	rt.Form("/notices", h.inbox, kit.Actions(map[string]kit.Handler{"open": h.open, "read": h.readAll}))
	rt.Form(settings, kit.ForAccounts(func(r *kit.Request) error { return h.showSettings(r, "") }), kit.Actions(map[string]kit.Handler{
		"choose": h.choose,
		"verify": func(r *kit.Request) error {
			return r.DoneUnless(h.accounts.AskToVerify(r.Ctx()), settings, "notice.verification_sent")
		},
		"unlink": kit.Ask("question.unlink", func(r *kit.Request) error {
			return r.DoneUnless(h.notices.UnlinkTelegram(r.Ctx()), settings, "notice.saved")
		}),
		"renew": kit.Ask("question.renew_feed", func(r *kit.Request) error {
			_, err := h.events.FeedKey(r.Ctx(), true)
			return r.DoneUnless(err, settings, "notice.feed_renewed")
		}),
		// No redirect: the link exists only in this answer.
		"link": func(r *kit.Request) error {
			address, err := h.notices.LinkTelegram(r.Ctx())
			if err != nil {
				return err
			}
			return h.showSettings(r, address)
		},
	}))

	// Only a script posts here, with what its browser has given it.
	rt.Button("/account/push", func(r *kit.Request) (err error) {
		if browser := (notify.Browser{Endpoint: r.Form.Get("endpoint"), PublicKey: r.Form.Get("p256dh"), Secret: r.Form.Get("auth")}); r.Form.Has("stop") {
			err = h.notices.StopPush(r.Ctx(), browser.Endpoint)
		} else {
			_, err = h.notices.Subscribe(r.Ctx(), browser, r.Client().Origin)
		}
		if err != nil {
			return err
		}
		return r.NoContent(http.StatusNoContent)
	})

	// A mail program posts here by itself, with a body of its own and no cookie, and follows no redirect.
	rt.Page("/unsubscribe/:key", func(r *kit.Request) error { return h.showUnsubscribe(r, false) })
	rt.Post("/unsubscribe/:key", func(*kit.Request) error { return nil }, nil, func(r *kit.Request) error {
		if err := h.notices.Unsubscribe(r.Ctx(), r.Param("key"), model.Topic(r.QueryParam("topic"))); err != nil {
			return err
		}
		return h.showUnsubscribe(r, true)
	})
}

func (h noticePages) inbox(r *kit.Request) error {
	list, err := kit.Paged(r, func(p model.Page) ([]view.Notice, error) { return h.notices.Mine(r.Ctx(), false, p) })
	return r.ShowUnless(err, inboxPage(list))
}

// open marks a notice as read, and leads to what it is about.
func (h noticePages) open(r *kit.Request) error {
	if err := h.notices.MarkRead(r.Ctx(), r.Form.ID("notice")); err != nil {
		return err
	}
	return r.GoTo(r.NextOr("/notices"))
}

func (h noticePages) readAll(r *kit.Request) error {
	if err := h.notices.MarkRead(r.Ctx()); err != nil {
		return err
	}
	return r.GoTo("/notices")
}

func (h noticePages) showSettings(r *kit.Request, telegram string) error {
	key, err := h.events.FeedKey(r.Ctx(), false)
	if err != nil {
		return err
	}
	routes, err := h.notices.Routes(r.Ctx())
	return r.ShowUnless(err, noticeSettingsPage(routes, telegram, ical.PersonalPath(key), r.Form))
}

func (h noticePages) choose(r *kit.Request) error {
	chosen := map[model.Channel][]model.Topic{}
	for _, channel := range r.Form.Values["channel"] {
		chosen[model.Channel(channel)] = accountui.TopicsIn(r.Form, channel+"_")
	}
	if err := h.notices.Choose(r.Ctx(), chosen); err != nil {
		return err
	}
	var err error
	if language := i18n.Language(r.Form.Get("language")); language != r.Caller().Account.Reads() {
		_, err = h.accounts.Update(r.Ctx(), accounts.Profile{Language: &language}, r.Client().Address)
	}
	return r.DoneUnless(err, "/account/notices", "notice.saved")
}

func (h noticePages) showUnsubscribe(r *kit.Request, done bool) error {
	account, err := h.notices.Subscriber(r.Ctx(), r.Param("key"))
	if err != nil {
		return err
	}
	topic := model.Topic(r.QueryParam("topic"))
	if !slices.Contains(model.Topics(), topic) {
		topic = ""
	}
	return r.Show(unsubscribePage(account, topic, done))
}
