package notify

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// These are Telegram's documented limits, with a margin on the one per second.
const (
	TelegramPerSecond     = 25
	TelegramPerChatSecond = 1
	telegramMaxText       = 4096 // in UTF-16 code units
)

// Telegram is a bot that talks to people in private chats.
type Telegram struct{ token, server string }

var botToken = regexp.MustCompile(`^\d+:[\w-]+$`)

// NewTelegram takes the bot's token, and the scheme and host of the Bot API.
func NewTelegram(token, server string) (*Telegram, error) {
	if !botToken.MatchString(token) {
		return nil, errors.New("give the Telegram token as BotFather does, such as 123456:ABC-DEF")
	}
	if address, err := url.Parse(server); err != nil || address.Host == "" {
		return nil, errors.New("give Telegram's server as a URL, such as https://api.telegram.org")
	}
	return &Telegram{token, strings.TrimSuffix(server, "/")}, nil
}

func (t *Telegram) bot(options ...bot.Option) *bot.Bot {
	// It fails only on an empty token, or when it asks the server who it is.
	b, _ := bot.New(t.token, append(options,
		bot.WithServerURL(t.server), bot.WithSkipGetMe(), bot.WithHTTPClient(Timeout-5*time.Second, &http.Client{Timeout: Timeout}))...)
	return b
}

// Name is the bot's user name. It fails with a [*Failure].
func (t *Telegram) Name(ctx context.Context) (string, error) {
	me, err := t.bot().GetMe(ctx)
	if err != nil {
		return "", t.failure(err)
	}
	return me.Username, nil
}

// Send has no parse mode, so that the text stays text. It fails with a [*Failure].
func (t *Telegram) Send(ctx context.Context, chat int64, text string) error {
	if units := utf16.Encode([]rune(text)); len(units) > telegramMaxText {
		text = strings.TrimSuffix(string(utf16.Decode(units[:telegramMaxText-1])), string(utf8.RuneError)) + "…"
	}
	_, err := t.bot().SendMessage(ctx, &bot.SendMessageParams{
		ChatID: chat, Text: text, LinkPreviewOptions: &models.LinkPreviewOptions{IsDisabled: bot.True()},
	})
	return t.failure(err)
}

// The library tells these errors apart only by their words, and quotes in them what people have written.
const (
	undecodedUpdate = "error decode update"
	undecodedAnswer = "error decode response"
)

func (t *Telegram) failure(err error) error {
	if err == nil {
		return nil
	}
	text := strings.ReplaceAll(err.Error(), t.token, "***")
	if strings.Contains(text, undecodedAnswer) {
		text = "its answer could not be read"
	}
	failure := &Failure{Verdict: Down, Err: errors.New("telegram: " + text)}
	switch flood, tooFast := errors.AsType[*bot.TooManyRequestsError](err); {
	case tooFast:
		failure.RetryAfter = seconds(max(flood.RetryAfter, 1))
	case errors.Is(err, bot.ErrorForbidden), errors.Is(err, bot.ErrorBadRequest) && strings.Contains(err.Error(), "chat not found"):
		failure.Verdict = Gone // the bot is blocked, or the user has left Telegram
	case errors.Is(err, bot.ErrorBadRequest):
		failure.Verdict = Rejected
	}
	return failure
}

// Heard is a message that somebody has sent the bot in private.
type Heard struct {
	Chat int64
	Text string
	// Language is the tag of the sender's Telegram, if it says.
	Language string
}

// Listen hands over messages one at a time until ctx ends, which is no failure, or until
// something fails. The last ones may come again to whoever listens next. One that cannot be decoded is passed over.
func (t *Telegram) Listen(ctx context.Context, hear func(Heard) error) error {
	listening, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	t.bot(
		bot.WithAllowedUpdates(bot.AllowedUpdates{models.AllowedUpdateMessage}), bot.WithNotAsyncHandlers(),
		bot.WithErrorsHandler(func(err error) {
			if !strings.HasPrefix(err.Error(), undecodedUpdate) {
				stop(t.failure(err))
			}
		}),
		bot.WithDefaultHandler(func(_ context.Context, _ *bot.Bot, update *models.Update) {
			if m := update.Message; m != nil && m.From != nil && m.Chat.Type == models.ChatTypePrivate {
				if err := hear(Heard{m.Chat.ID, m.Text, m.From.LanguageCode}); err != nil {
					stop(err)
				}
			}
		}),
	).Start(listening)
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(listening)
}
