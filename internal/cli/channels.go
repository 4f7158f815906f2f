package cli

import (
	"errors"

	"github.com/zaryclub/zary/internal/platform/notify"
)

// channels are the flags of serve that configure notices by mail, Telegram and webhook.
type channels struct {
	SMTP                 string `name:"smtp" env:"ZARY_SMTP" placeholder:"URL" help:"The mail server: smtp://user:password@host:587 with STARTTLS, smtps://… with TLS, or smtp+plain://… without."`
	MailFrom             string `env:"ZARY_MAIL_FROM" placeholder:"ADDRESS" help:"The sender of mail."`
	TelegramToken        string `env:"ZARY_TELEGRAM_TOKEN" placeholder:"TOKEN" help:"A Telegram bot's token."`
	TelegramAPI          string `name:"telegram-api" env:"ZARY_TELEGRAM_API" default:"https://api.telegram.org" help:"The Bot API's server."`
	AllowPrivateWebhooks bool   `env:"ZARY_ALLOW_PRIVATE_WEBHOOKS" help:"Let clubs' webhooks, and pushes, reach loopback and private networks."`
}

func (c channels) open(site baseURL) (open notify.Channels, err error) {
	open = notify.Channels{Site: string(site), Webhooks: notify.Webhooks{AllowPrivate: c.AllowPrivateWebhooks}}
	if (c.SMTP != "" || c.TelegramToken != "") && site == "" {
		return open, errors.New("mail and Telegram need --base-url, for the links in their messages")
	}
	if (c.SMTP == "") != (c.MailFrom == "") {
		return open, errors.New("mail needs both --smtp and --mail-from")
	}
	if c.SMTP != "" {
		if open.Mail, err = notify.NewMail(c.SMTP, c.MailFrom, nil); err != nil {
			return open, err
		}
	}
	if c.TelegramToken != "" {
		open.Telegram, err = notify.NewTelegram(c.TelegramToken, c.TelegramAPI)
	}
	return open, err
}
