package web

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/ical"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

type noticePages struct {
	notices  notices.Notices
	accounts accounts.Accounts
	events   events.Events
}

func noticeRoutes(rt router, env txn.Env) {
	h := noticePages{notices.New(env), accounts.New(env), events.New(env)}
	const settings = "/account/notices"
	rt.form("/notices", h.inbox, chosen(map[string]handler{"open": h.open, "read": h.readAll}))
	rt.form(settings, forAccounts(func(r *request) error { return h.showSettings(r, "") }), chosen(map[string]handler{
		"choose": h.choose,
		"verify": func(r *request) error {
			return r.doneUnless(h.accounts.AskToVerify(r.ctx()), settings, "notice.verification_sent")
		},
		"unlink": ask("question.unlink", func(r *request) error {
			return r.doneUnless(h.notices.UnlinkTelegram(r.ctx()), settings, "notice.saved")
		}),
		"renew": ask("question.renew_feed", func(r *request) error {
			_, err := h.events.FeedKey(r.ctx(), true)
			return r.doneUnless(err, settings, "notice.feed_renewed")
		}),
		// No redirect: the link exists only in this answer.
		"link": func(r *request) error {
			address, err := h.notices.LinkTelegram(r.ctx())
			if err != nil {
				return err
			}
			return h.showSettings(r, address)
		},
	}))

	// A mail program posts here by itself, with a body of its own and no cookie, and follows no redirect.
	rt.page("/unsubscribe/:key", func(r *request) error { return h.showUnsubscribe(r, false) })
	rt.post("/unsubscribe/:key", func(*request) error { return nil }, nil, func(r *request) error {
		if err := h.notices.Unsubscribe(r.ctx(), r.Param("key"), model.Topic(r.QueryParam("topic"))); err != nil {
			return err
		}
		return h.showUnsubscribe(r, true)
	})
}

func (h noticePages) inbox(r *request) error {
	list, err := paged(r, func(p model.Page) ([]view.Notice, error) { return h.notices.Mine(r.ctx(), false, p) })
	if err != nil {
		return err
	}
	return r.show(page.Inbox(list))
}

// open marks a notice as read, and leads to what it is about.
func (h noticePages) open(r *request) error {
	if err := h.notices.MarkRead(r.ctx(), r.form.ID("notice")); err != nil {
		return err
	}
	return r.goTo(r.nextOr("/notices"))
}

func (h noticePages) readAll(r *request) error {
	if err := h.notices.MarkRead(r.ctx()); err != nil {
		return err
	}
	return r.goTo("/notices")
}

func (h noticePages) showSettings(r *request, telegram string) error {
	key, err := h.events.FeedKey(r.ctx(), false)
	if err != nil {
		return err
	}
	return r.show(page.NoticeSettings(h.notices.Routes(r.caller().Account), telegram, ical.PersonalPath(key), r.form))
}

func (h noticePages) choose(r *request) error {
	chosen := map[model.Channel][]model.Topic{}
	for _, channel := range r.form.Values["channel"] {
		chosen[model.Channel(channel)] = topicsIn(r.form, channel+"_")
	}
	if err := h.notices.Choose(r.ctx(), chosen); err != nil {
		return err
	}
	var err error
	if language := i18n.Language(r.form.Get("language")); language != r.caller().Account.Reads() {
		_, err = h.accounts.Update(r.ctx(), accounts.Profile{Language: &language}, r.client().Address)
	}
	return r.doneUnless(err, "/account/notices", "notice.saved")
}

func topicsIn(f page.Form, prefix string) []model.Topic {
	return lo.Filter(model.Topics(), func(topic model.Topic, _ int) bool { return f.Has(prefix + string(topic)) })
}

func (h noticePages) showUnsubscribe(r *request, done bool) error {
	account, err := h.notices.Subscriber(r.ctx(), r.Param("key"))
	if err != nil {
		return err
	}
	topic := model.Topic(r.QueryParam("topic"))
	if !slices.Contains(model.Topics(), topic) {
		topic = ""
	}
	return r.show(page.Unsubscribe(account, topic, done))
}
