// Package messages serves a match's messages, and the list of blocked people.
package messages

import (
	"github.com/zaryclub/zary/internal/app/messages"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type messagePages struct{ messages messages.Messages }

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := messagePages{messages.New(env)}
	doing := func(notice string, do func(*kit.Request) error) kit.Handler {
		return func(r *kit.Request) error { return r.DoneUnless(do(r), r.NextOr(paths.Messages(r.ID())), notice) }
	}
	rt.Form("/messages/:id", h.show, kit.Actions(map[string]kit.Handler{
		"send": doing("notice.message_sent", func(r *kit.Request) error {
			_, err := h.messages.Send(r.Ctx(), r.ID(), r.Form.Get("text"))
			return err
		}),
		"mute":    doing("notice.muted", func(r *kit.Request) error { return h.messages.Mute(r.Ctx(), r.ID(), true) }),
		"unmute":  doing("notice.saved", func(r *kit.Request) error { return h.messages.Mute(r.Ctx(), r.ID(), false) }),
		"block":   kit.Ask("question.block", doing("notice.blocked", func(r *kit.Request) error { return h.blockOpponent(r, true) })),
		"unblock": doing("notice.saved", func(r *kit.Request) error { return h.blockOpponent(r, false) }),
		"report":  doing("notice.reported", func(r *kit.Request) error { return h.messages.Report(r.Ctx(), r.ID(), r.Form.Get("why")) }),
	}))
	rt.Form("/account/blocks", func(r *kit.Request) error {
		blocks, err := kit.Paged(r, func(p model.Page) ([]model.Block, error) { return h.messages.Blocked(r.Ctx(), p) })
		return r.ShowUnless(err, blocksPage(blocks))
	}, func(r *kit.Request) error {
		return r.DoneUnless(h.messages.Block(r.Ctx(), r.Form.ID("account_id"), false), "/account/blocks", "notice.saved")
	})
}

func (h messagePages) show(r *kit.Request) error {
	c, err := h.messages.Get(r.Ctx(), r.ID())
	return r.ShowUnless(err, conversationPage(c, r.Form))
}

func (h messagePages) blockOpponent(r *kit.Request, on bool) error {
	c, err := h.messages.Get(r.Ctx(), r.ID())
	if err != nil {
		return err
	}
	return h.messages.Block(r.Ctx(), c.Opponent.AccountID, on)
}
