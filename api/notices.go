package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/internal/view"
)

func noticeRoutes(r router, env txn.Env) {
	n := notices.New(env)

	type inbox struct {
		Unread bool `query:"unread" doc:"Only those not read."`
		wire.Paging
	}
	answer(r, operation{id: "list-notices", route: "GET /me/notices", summary: "Your notices, the newest first"},
		func(ctx context.Context, in *inbox) (wire.List[wire.Notice], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Notice, error) { return n.Mine(ctx, in.Unread, p) }, wire.NoticeIn(i18n.From(ctx)))
		})
	act(r, operation{id: "read-notices", route: "POST /me/notices/read", summary: "Mark notices as read"},
		func(ctx context.Context, in *body[*wire.Reading]) error {
			return n.MarkRead(ctx, cmp.Or(in.Body, &wire.Reading{}).IDs...)
		})

	answer(r, operation{id: "list-channels", route: "GET /me/channels", summary: "Where your notices go"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Channel], error) {
			routes, err := n.Routes(ctx)
			return wire.ListAll(in.Paging, routes, err, wire.ChannelOf)
		})
	type choice struct {
		Channel model.Channel `path:"channel" enum:"mail,telegram,push"`
		Body    wire.Topics
	}
	act(r, operation{id: "choose-topics", route: "PUT /me/channels/{channel}", summary: "Choose what goes by one channel"},
		func(ctx context.Context, in *choice) error {
			return n.Choose(ctx, map[model.Channel][]model.Topic{in.Channel: in.Body.Topics})
		})
	answer(r, operation{id: "link-telegram", route: "POST /me/telegram", summary: "Get the link that connects a Telegram chat", notes: "It works once, within an hour.", status: http.StatusCreated},
		func(ctx context.Context, _ *nothing) (wire.Link, error) {
			address, err := n.LinkTelegram(ctx)
			return wire.Link{URL: address}, err
		})
	act(r, operation{id: "unlink-telegram", route: "DELETE /me/telegram", summary: "Disconnect your Telegram chat"},
		func(ctx context.Context, _ *nothing) error { return n.UnlinkTelegram(ctx) })
	act(r, operation{id: "unsubscribe", route: "POST /unsubscriptions", summary: "Stop mail, with the key from one", public: true},
		func(ctx context.Context, in *body[wire.Unsubscription]) error {
			return n.Unsubscribe(ctx, in.Body.Key, in.Body.Topic)
		})
	pushRoutes(r, n)
	objectionRoutes(r, n)
	webhookRoutes(r, n)
}

func pushRoutes(r router, n notices.Notices) {
	answer(r, operation{id: "get-push-key", route: "GET /push-key", summary: "The key to which browsers subscribe", public: true},
		func(context.Context, *nothing) (wire.PushKey, error) {
			return wire.PushKey{Key: lo.EmptyableToPtr(n.PushKey())}, nil
		})
	answer(r, operation{id: "subscribe", route: "POST /me/subscriptions", summary: "Have your notices pushed to a browser", notes: "The subscription ends with your token.", status: http.StatusCreated},
		func(ctx context.Context, in *body[wire.NewSubscription]) (wire.Subscription, error) {
			browser := notify.Browser{Endpoint: in.Body.Endpoint, PublicKey: in.Body.Keys.P256dh, Secret: in.Body.Keys.Auth}
			return as(wire.SubscriptionOf)(n.Subscribe(ctx, browser, transport.ClientOf(ctx).Origin))
		})
	answer(r, operation{id: "list-subscriptions", route: "GET /me/subscriptions", summary: "Your browsers that take pushes"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.Subscription], error) {
			browsers, err := n.Subscriptions(ctx)
			return wire.ListAll(in.Paging, browsers, err, wire.SubscriptionOf)
		})
	act(r, operation{id: "stop-push", route: "DELETE /me/subscriptions/{id}", summary: "Stop pushing to a browser"},
		func(ctx context.Context, in *byID) error { return n.StopPush(ctx, string(in.ID)) })
}

func objectionRoutes(r router, n notices.Notices) {
	createOnce(r, operation{id: "object", route: "POST /me/notices/{id}/objection", summary: "Object to what a notice says was done to you", notes: "For a notice with may_object. The directors are told; the result or the charge stands until one of them changes it."},
		func(ctx context.Context, in *idBody[*wire.Remark]) (wire.Objection, bool, error) {
			o, isNew, err := n.Object(ctx, in.ID, cmp.Or(in.Body, &wire.Remark{}).Text)
			shown, err := as(wire.ObjectionIn(i18n.From(ctx)))(o, err)
			return shown, isNew, err
		})
	answer(r, operation{id: "list-objections", route: "GET /clubs/{slug}/objections", summary: "Objections, the open ones first", notes: "A director gets all, and a member their own."},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Objection], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]view.Objection, error) { return n.Objections(ctx, in.Slug, p) }, wire.ObjectionIn(i18n.From(ctx)))
		})
	answer(r, operation{id: "answer-objection", route: "POST /objections/{id}/answer", summary: "Answer an objection, which closes it", notes: forDirectors},
		func(ctx context.Context, in *idBody[*wire.Remark]) (wire.Objection, error) {
			return as(wire.ObjectionIn(i18n.From(ctx)))(n.Answer(ctx, in.ID, cmp.Or(in.Body, &wire.Remark{}).Text))
		})
}

func webhookRoutes(r router, n notices.Notices) {
	shown := as(wire.WebhookOf)

	answer(r, operation{id: "list-webhooks", route: "GET /clubs/{slug}/webhooks", summary: "A club's webhooks", notes: forOwners},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Webhook], error) {
			hooks, err := n.Webhooks(ctx, in.Slug)
			return wire.ListAll(in.Paging, hooks, err, wire.WebhookOf)
		})
	answer(r, operation{id: "add-webhook", route: "POST /clubs/{slug}/webhooks", summary: "Add a webhook", notes: forOwners, status: http.StatusCreated},
		func(ctx context.Context, in *clubBody[wire.WebhookSettings]) (wire.Webhook, error) {
			return shown(n.AddWebhook(ctx, in.Slug, notices.WebhookSettings(in.Body)))
		})
	answer(r, operation{id: "change-webhook", route: "PATCH /webhooks/{id}", summary: "Change a webhook", notes: forOwners},
		func(ctx context.Context, in *idBody[wire.WebhookSettings]) (wire.Webhook, error) {
			return shown(n.UpdateWebhook(ctx, in.ID, notices.WebhookSettings(in.Body)))
		})
	act(r, operation{id: "test-webhook", route: "POST /webhooks/{id}/test", summary: "Have a test posted to a webhook", notes: forOwners, status: http.StatusAccepted},
		func(ctx context.Context, in *byID) error { return n.TestWebhook(ctx, in.ID) })
	act(r, operation{id: "remove-webhook", route: "DELETE /webhooks/{id}", summary: "Remove a webhook", notes: forOwners},
		func(ctx context.Context, in *byID) error { return n.RemoveWebhook(ctx, in.ID) })
}
