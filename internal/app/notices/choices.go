package notices

import (
	"cmp"
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// Route is how one channel stands for one person.
type Route struct {
	store.Channel
	// Available says that the operator has set the channel up, and Linked that the person
	// has verified their address or linked their chat.
	Available, Linked bool
	Topics            []store.Topic
}

// Routes are how each channel stands for an account.
func (n Notices) Routes(account store.Account) []Route {
	return sift.Each(store.Channels(), func(c store.Channel) Route {
		wanted := sift.Where(store.Topics(), func(t store.Topic) bool { return account.Choices.Wants(c, t) })
		return Route{Channel: c, Available: n.env.Switched(c), Linked: account.Reachable(c), Topics: wanted}
	})
}

// Choose has the caller get just those topics, on each channel that is named.
func (n Notices) Choose(ctx context.Context, chosen map[store.Channel][]store.Topic) error {
	return step.Do(ctx, n.env, func(tx *step.Tx) error {
		account, err := tx.OwnAccount()
		if err != nil {
			return err
		}
		for channel, topics := range chosen {
			if err := cmp.Or(step.Among("channel", channel, store.Channels()...), checkTopics(topics)); err != nil {
				return err
			}
			choose(&account, channel, topics)
		}
		return tx.Accounts().Update(account)
	})
}

func checkTopics(topics []store.Topic) (err error) {
	for _, topic := range topics {
		err = cmp.Or(err, step.Among("topics", topic, store.Topics()...))
	}
	return err
}

func choose(account *store.Account, channel store.Channel, topics []store.Topic) {
	if account.Choices == nil {
		account.Choices = store.Choices{}
	}
	account.Choices[channel] = map[store.Topic]bool{store.AnyOther: len(topics) > 0}
	for _, topic := range store.Topics() {
		account.Choices[channel][topic] = slices.Contains(topics, topic)
	}
}

// Subscriber finds whose unsubscribe link that is, for whoever holds it.
func (n Notices) Subscriber(ctx context.Context, key string) (store.Account, error) {
	return step.Read(ctx, n.env, func(tx *step.Tx) (store.Account, error) { return subscriber(tx, key) })
}

func subscriber(tx *step.Tx, key string) (store.Account, error) {
	account, err := tx.Accounts().ByUnsubscribeKey(key)
	return account, step.Missing(err, "error.bad_unsubscribe_link")
}

// Unsubscribe lets whoever holds the link in a mail stop one topic by mail or, with none, all.
func (n Notices) Unsubscribe(ctx context.Context, key string, topic store.Topic) error {
	return step.Do(ctx, n.env, func(tx *step.Tx) error {
		account, err := subscriber(tx, key)
		if err == nil && topic != "" {
			err = step.Among("topic", topic, store.Topics()...)
		}
		if err == nil {
			account, err = tx.Accounts().Lock(account.ID)
		}
		if err != nil {
			return err
		}
		choose(&account, store.ByMail, sift.Where(store.Topics(), func(t store.Topic) bool {
			return topic != "" && t != topic && account.Choices.Wants(store.ByMail, t)
		}))
		return tx.Accounts().Update(account)
	})
}
