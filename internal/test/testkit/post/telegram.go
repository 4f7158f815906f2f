package post

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/zaryclub/zary/scheduler"

	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/test/testkit"
)

// TelegramToken is the only one that the stand-in takes.
const TelegramToken = "123456:stand-in_token"

// Said is a message that the bot has sent.
type Said struct {
	Chat            int64
	Text, ParseMode string
}

// Trouble is how the stand-in refuses to send.
type Trouble struct {
	Code        int
	Description string
	RetryAfter  int
}

// Telegram stands in for the three methods of the Bot API that zary uses.
type Telegram struct {
	box[Said]
	// Trouble, unless nil, refuses every message. Tries counts those refused too.
	Trouble atomic.Pointer[Trouble]
	Tries   atomic.Int32
	// Client is zary's end.
	Client *notify.Telegram

	typed   sync.Mutex
	updates []testkit.Object
}

// NewTelegram starts the stand-in, until the test ends.
func NewTelegram(t testing.TB) *Telegram {
	tg, mux := &Telegram{}, http.NewServeMux()
	method := func(name string, answer func(*http.Request) (any, *Trouble)) {
		mux.HandleFunc("POST /bot"+TelegramToken+"/"+name, func(w http.ResponseWriter, r *http.Request) {
			result, trouble := answer(r)
			body := testkit.Object{"ok": true, "result": result}
			if trouble != nil {
				w.WriteHeader(trouble.Code)
				body = testkit.Object{"error_code": trouble.Code, "description": trouble.Description, "parameters": testkit.Object{"retry_after": trouble.RetryAfter}}
			}
			_ = json.NewEncoder(w).Encode(body) // the bot may have hung up
		})
	}
	method("getMe", func(*http.Request) (any, *Trouble) { return testkit.Object{"id": 123456, "username": "nardy_bot"}, nil })
	method("sendMessage", tg.send)
	method("getUpdates", tg.poll)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	var err error
	tg.Client, err = notify.NewTelegram(TelegramToken, server.URL)
	testkit.Check(t, err)
	return tg
}

func (tg *Telegram) send(r *http.Request) (any, *Trouble) {
	tg.Tries.Add(1)
	if trouble := tg.Trouble.Load(); trouble != nil {
		return nil, trouble
	}
	chat, err := strconv.ParseInt(r.FormValue("chat_id"), 10, 64)
	if text := r.FormValue("text"); err != nil || len(utf16.Encode([]rune(text))) > 4096 {
		return nil, &Trouble{Code: http.StatusBadRequest, Description: "Bad Request: message is too long"}
	}
	tg.put(Said{chat, r.FormValue("text"), r.FormValue("parse_mode")})
	return testkit.Object{"message_id": 1}, nil
}

// poll holds the request while there is nothing from its offset on.
func (tg *Telegram) poll(r *http.Request) (any, *Trouble) {
	offset, _ := strconv.Atoi(r.FormValue("offset")) // none is the first
	for ; r.Context().Err() == nil; time.Sleep(10 * time.Millisecond) {
		tg.typed.Lock()
		waiting := tg.updates[min(max(offset-1, 0), len(tg.updates)):]
		tg.typed.Unlock()
		if len(waiting) > 0 {
			return waiting, nil
		}
	}
	return []any{}, nil
}

// Type has somebody write to the bot in private.
func (tg *Telegram) Type(chat int64, text string) {
	tg.Deliver(testkit.Object{"text": text, "chat": testkit.Object{"id": chat, "type": "private"}, "from": testkit.Object{"id": chat, "language_code": "ru"}})
}

// Deliver gives the bot a message of any shape.
func (tg *Telegram) Deliver(message testkit.Object) {
	tg.typed.Lock()
	defer tg.typed.Unlock()
	tg.updates = append(tg.updates, testkit.Object{"update_id": len(tg.updates) + 1, "message": message})
}

// Link has each client connect a chat, numbered from 1. The scheduler runs meanwhile, so that the bot listens.
func (tg *Telegram) Link(t testing.TB, s *testkit.Site, clients ...*testkit.Client) {
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { scheduler.Run(ctx, s.Env, s.Log) })
	for i, c := range clients {
		var link testkit.Reply
		testkit.Eventually(t, "the bot's name", func() bool { link = c.Send("POST /me/telegram", nil); return link.Status == 201 })
		tg.Type(int64(i+1), "/start "+strings.TrimPrefix(link.String("url"), "https://t.me/nardy_bot?start="))
		testkit.Eventually(t, "the link", func() bool { return c.Items("/me/channels")[1].At("linked") == true })
	}
	stop()
	running.Wait()
	s.Wait(time.Minute)
	tg.Take()
}
