package web

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/page"
)

func webhookRoutes(rt router, env txn.Env) {
	n := notices.New(env)
	then := func(notice string, do func(*request) error) handler {
		return func(r *request) error { return r.doneUnless(do(r), page.ClubPath(r.slug(), "webhooks"), notice) }
	}
	turn := func(on bool) handler {
		return then("notice.saved", func(r *request) error {
			_, err := n.UpdateWebhook(r.ctx(), r.form.ID("id"), notices.WebhookSettings{Active: &on})
			return err
		})
	}
	rt.form("/clubs/:slug/webhooks", inClub(clubs.New(env), model.Owner, func(r *request, club access.Club) error {
		hooks, err := n.Webhooks(r.ctx(), club.Slug)
		if err != nil {
			return err
		}
		fields := []string{"language", string(i18n.From(r.ctx()))}
		for _, topic := range model.Topics() {
			fields = append(fields, "topic_"+string(topic), page.Tick(true))
		}
		return r.show(page.Webhooks(club, hooks, r.form.Or(fields...)))
	}), chosen(map[string]handler{
		"add": then("notice.saved", func(r *request) error {
			_, err := n.AddWebhook(r.ctx(), r.slug(), notices.WebhookSettings{
				URL: r.form.Given("url"), Language: new(i18n.Language(r.form.Get("language"))), Topics: new(topicsIn(r.form, "topic_")),
			})
			return err
		}),
		"on":     turn(true),
		"off":    turn(false),
		"test":   then("notice.test_sent", func(r *request) error { return n.TestWebhook(r.ctx(), r.form.ID("id")) }),
		"delete": ask("question.delete_webhook", then("notice.deleted", func(r *request) error { return n.RemoveWebhook(r.ctx(), r.form.ID("id")) })),
	}))
}
