package club

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/accountui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

func webhookRoutes(rt kit.Router, env txn.Env) {
	n := notices.New(env)
	then := func(notice string, do func(*kit.Request) error) kit.Handler {
		return func(r *kit.Request) error { return r.DoneUnless(do(r), paths.Club(r.Slug(), "webhooks"), notice) }
	}
	turn := func(on bool) kit.Handler {
		return then("notice.saved", func(r *kit.Request) error {
			_, err := n.UpdateWebhook(r.Ctx(), r.Form.ID("id"), notices.WebhookSettings{Active: &on})
			return err
		})
	}
	rt.Form("/clubs/:slug/webhooks", kit.InClub(clubs.New(env), model.Owner, func(r *kit.Request, club access.Club) error {
		hooks, err := n.Webhooks(r.Ctx(), club.Slug)
		if err != nil {
			return err
		}
		fields := []string{"language", string(i18n.From(r.Ctx()))}
		for _, topic := range model.Topics() {
			fields = append(fields, "topic_"+string(topic), ui.Tick(true))
		}
		return r.Show(webhooksPage(club, hooks, r.Form.Or(fields...)))
	}), kit.Actions(map[string]kit.Handler{
		"add": then("notice.saved", func(r *kit.Request) error {
			_, err := n.AddWebhook(r.Ctx(), r.Slug(), notices.WebhookSettings{
				URL: r.Form.Given("url"), Language: new(i18n.Language(r.Form.Get("language"))), Topics: new(accountui.TopicsIn(r.Form, "topic_")),
			})
			return err
		}),
		"on":     turn(true),
		"off":    turn(false),
		"test":   then("notice.test_sent", func(r *kit.Request) error { return n.TestWebhook(r.Ctx(), r.Form.ID("id")) }),
		"delete": kit.Ask("question.delete_webhook", then("notice.deleted", func(r *kit.Request) error { return n.RemoveWebhook(r.Ctx(), r.Form.ID("id")) })),
	}))
}
