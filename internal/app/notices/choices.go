package notices

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Route is how one channel stands for one person.
type Route struct {
	model.Channel
	// Available says that the operator has set the channel up, and Linked that the person
	// has verified their address, linked their chat or subscribed a browser.
	Available, Linked bool
	Topics            []model.Topic
}

// Routes are how each channel stands for the caller.
func (n Notices) Routes(ctx context.Context) ([]Route, error) {
	browsers, err := n.Subscriptions(ctx)
	account := txn.CallerOf(ctx).Account
	account.Subscribed = len(browsers) > 0
	return lo.Map(model.Channels(), func(c model.Channel, _ int) Route {
		wanted := lo.Filter(model.Topics(), func(t model.Topic, _ int) bool { return account.Choices.Wants(c, t) })
		return Route{Channel: c, Available: n.env.Switched(c), Linked: account.Reachable(c), Topics: wanted}
	}), err
}

// Choose has the caller get just those topics, on each channel that is named.
func (n Notices) Choose(ctx context.Context, chosen map[model.Channel][]model.Topic) error {
	return txn.Do(ctx, n.env, func(tx *txn.Tx) error {
		account, err := access.OwnAccount(tx)
		if err != nil {
			return err
		}
		for channel, topics := range chosen {
			if err := cmp.Or(fault.Among("channel", channel, model.Channels()...), checkTopics(topics)); err != nil {
				return err
			}
			choose(&account, channel, topics)
		}
		return tx.Accounts().Update(account)
	})
}

func checkTopics(topics []model.Topic) (err error) {
	for _, topic := range topics {
		err = cmp.Or(err, fault.Among("topics", topic, model.Topics()...))
	}
	return err
}

func choose(account *model.Account, channel model.Channel, topics []model.Topic) {
	if account.Choices == nil {
		account.Choices = model.Choices{}
	}
	account.Choices[channel] = map[model.Topic]bool{model.AnyOther: len(topics) > 0}
	for _, topic := range model.Topics() {
		account.Choices[channel][topic] = slices.Contains(topics, topic)
	}
}

// Subscriber finds whose unsubscribe link that is, for whoever holds it.
func (n Notices) Subscriber(ctx context.Context, key string) (model.Account, error) {
	return txn.Read(ctx, n.env, func(tx *txn.Tx) (model.Account, error) { return subscriber(tx, key) })
}

func subscriber(tx *txn.Tx, key string) (model.Account, error) {
	account, err := tx.Accounts().ByUnsubscribeKey(key)
	return account, txn.Missing(err, "error.bad_unsubscribe_link")
}

// Unsubscribe lets whoever holds the link in a mail stop one topic by mail or, with none, all.
func (n Notices) Unsubscribe(ctx context.Context, key string, topic model.Topic) error {
	return txn.Do(ctx, n.env, func(tx *txn.Tx) error {
		account, err := subscriber(tx, key)
		if err == nil && topic != "" {
			err = fault.Among("topic", topic, model.Topics()...)
		}
		if err == nil {
			account, err = tx.Accounts().Lock(account.ID)
		}
		if err != nil {
			return err
		}
		choose(&account, model.ByMail, lo.Filter(model.Topics(), func(t model.Topic, _ int) bool {
			return topic != "" && t != topic && account.Choices.Wants(model.ByMail, t)
		}))
		return tx.Accounts().Update(account)
	})
}
