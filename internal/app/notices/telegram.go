package notices

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/store"
)

const (
	botSetting = "telegram-bot"
	// listenFor is how long one run of the bot's job listens.
	listenFor = 50 * time.Second
)

// The limits are counted in the database, since all instances share the bot.
var botLimit = access.Limit{Name: "telegram", Most: notify.TelegramPerSecond, Window: time.Second}

func chatLimit(chat int64) access.Limit {
	return access.Limit{Name: fmt.Sprint("telegram ", chat), Most: notify.TelegramPerChatSecond, Window: time.Second}
}

// Telegram is the job that sends a notice through the bot.
func (n Notices) Telegram(ctx context.Context, id model.ID) error {
	o, err := txn.Write(ctx, n.env, func(tx *txn.Tx) (*outgoing, error) {
		o, err := read(tx, id)
		if err != nil || !o.wanted(model.ByTelegram) {
			return nil, err
		}
		if err := waitTurn(tx, botLimit, true); err != nil {
			return o, err
		}
		return o, waitTurn(tx, chatLimit(o.account.TelegramChat), false)
	})
	if o == nil {
		return err
	}
	// The link carries the notice's id, by which a second copy can be told.
	return n.say(ctx, o.account.TelegramChat, o.Text(o.account.Reads())+"\n"+n.env.Channels.Site+o.Path()+"#notice-"+string(id))
}

// say unlinks a chat that has blocked the bot, and keeps all quiet for as long as Telegram asks.
func (n Notices) say(ctx context.Context, chat int64, text string) error {
	err := n.env.Channels.Telegram.Send(ctx, chat, text)
	failure, failed := errors.AsType[*notify.Failure](err)
	switch {
	case failed && failure.Verdict == notify.Gone:
		return txn.Attend(ctx, n.env, func(tx *txn.Tx) error { return tx.Accounts().LeaveChat(chat) })
	case failed && failure.RetryAfter > 0:
		if err := txn.Attend(ctx, n.env, func(tx *txn.Tx) error { return access.Block(tx, botLimit, tx.Now().Add(failure.RetryAfter)) }); err != nil {
			return err
		}
	}
	return outbox.Unsent(err, n.env.Now())
}

// LinkTelegram gives the caller an address that opens the bot, and links the chat once they press Start.
func (n Notices) LinkTelegram(ctx context.Context) (string, error) {
	return txn.Write(ctx, n.env, func(tx *txn.Tx) (string, error) {
		account, err := access.OwnAccount(tx)
		if err != nil {
			return "", err
		}
		name, err := tx.Settings().Get(botSetting)
		if err != nil || name == "" || !n.env.Switched(model.ByTelegram) {
			return "", cmp.Or(err, error(fault.Conflict("error.no_telegram")))
		}
		account.SeenLanguage = cmp.Or(account.SeenLanguage, string(i18n.From(ctx)))
		if err := tx.Accounts().Update(account); err != nil {
			return "", err
		}
		if err := tx.Credentials().Revoke(account.ID, model.TelegramLink); err != nil {
			return "", err
		}
		secret, err := access.IssueSecret(tx, model.Credential{Kind: model.TelegramLink, AccountID: account.ID})
		return "https://t.me/" + url.PathEscape(name) + "?start=" + secret.Text, err
	})
}

// UnlinkTelegram stops the caller's notices there.
func (n Notices) UnlinkTelegram(ctx context.Context) error {
	return txn.Do(ctx, n.env, func(tx *txn.Tx) error {
		account, err := access.OwnAccount(tx)
		if account.TelegramChat = 0; err != nil {
			return err
		}
		return tx.Accounts().Update(account)
	})
}

// WakeBot lets the operator see to it that the bot has its job, or none if it is switched off.
func (n Notices) WakeBot(ctx context.Context) error {
	return txn.Attend(ctx, n.env, func(tx *txn.Tx) error {
		if !n.env.Switched(model.ByTelegram) {
			return tx.Jobs().Set(model.BotJob, model.TheBot, model.Instant{})
		}
		return tx.Jobs().Add(model.Job{Kind: model.BotJob, SubjectID: model.TheBot, DueAt: tx.Now()})
	})
}

// Listen is the bot's job, which ends by falling due again. Telegram lets only one listen at
// a time, and the claim on the job says which instance that is.
func (n Notices) Listen(ctx context.Context, job model.ID) error {
	bot := n.env.Channels.Telegram
	name, err := bot.Name(ctx)
	if err == nil {
		err = txn.Attend(ctx, n.env, func(tx *txn.Tx) error { return tx.Settings().Set(botSetting, name) })
	}
	if err == nil {
		listening, stop := context.WithTimeout(ctx, listenFor)
		defer stop()
		err = bot.Listen(listening, func(h notify.Heard) error { return n.hear(ctx, h) })
	}
	if failure, failed := errors.AsType[*notify.Failure](err); failed {
		return &txn.Setback{Err: err, Until: n.env.Now().Add(failure.RetryAfter)}
	} else if err != nil {
		return err
	}
	return txn.Attend(ctx, n.env, func(tx *txn.Tx) error { return tx.Jobs().Set(model.BotJob, job, tx.Now()) })
}

func (n Notices) hear(ctx context.Context, h notify.Heard) error {
	var reply string
	err := txn.Attend(ctx, n.env, func(tx *txn.Tx) (err error) {
		if reply, err = n.obey(tx, h); err != nil {
			return err
		}
		// Somebody who keeps typing gets no answer, and uses up nothing.
		if until, err := access.Hit(tx, chatLimit(h.Chat), botLimit); err != nil || !until.IsZero() {
			reply = ""
			return err
		}
		return nil
	})
	if err == nil && reply != "" {
		_ = n.say(ctx, h.Chat, reply) // a courtesy: the page shows whether the chat is linked
	}
	return err
}

func (n Notices) obey(tx *txn.Tx, h notify.Heard) (reply string, err error) {
	l, settings := i18n.Negotiate(h.Language), n.env.Channels.Site+"/account/notices"
	command, secret, _ := strings.Cut(strings.TrimSpace(h.Text), " ")
	switch command {
	case "/stop":
		return l.T("bot.stopped", "Link", settings), tx.Accounts().LeaveChat(h.Chat)
	case "/start":
		if err := linkChat(tx, secret, h.Chat); err != nil {
			return "", err
		}
	}
	linked, err := tx.Accounts().InChat(h.Chat)
	if len(linked) == 0 {
		return l.T("bot.help", "Link", settings), err
	}
	nicks := lo.Map(linked, func(a model.Account, _ int) string { return a.Nick })
	return linked[0].Reads().T("bot.linked", "Nick", strings.Join(nicks, ", "), "Link", settings), err
}

// linkChat does nothing for a secret that is unknown, or has been used.
func linkChat(tx *txn.Tx, secret string, chat int64) error {
	link, err := tx.Credentials().Valid(model.HashSecret(secret), tx.Now(), model.TelegramLink)
	if found, err := store.Found(err); !found {
		return err
	}
	account, err := tx.Accounts().Lock(link.AccountID)
	if account.TelegramChat = chat; err != nil {
		return err
	}
	tx.Announce(live.Account(account.ID))
	if err := tx.Credentials().Revoke(account.ID, model.TelegramLink); err != nil {
		return err
	}
	return tx.Accounts().Update(account)
}
