// Package play serves online play: the lobby, the board and the computer.
package play

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/messages"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

const guestLifetime = 365 * 24 * time.Hour

type onlinePages struct {
	online   online.Online
	clubs    clubs.Clubs
	results  results.Results
	messages messages.Messages
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	computerRoutes(rt, env)

	h := onlinePages{online.New(env), clubs.New(env), results.New(env), messages.New(env)}
	rt.Form("/play", h.lobby, kit.NeedButton(h.seek, "opponent"))
	rt.Form("/play/:id", h.board, kit.Actions(map[string]kit.Handler{
		"act": kit.NeedButton(kit.AskWith(h.giveUpQuestion, h.act), "action"),
		"accept": func(r *kit.Request) error {
			m, err := h.online.Accept(asPlayer(r), r.ID(), r.Client().Address)
			return toBoard(r, m, err)
		},
		"rematch": func(r *kit.Request) error {
			m, _, err := h.online.Rematch(r.Ctx(), r.ID(), r.Client().Address)
			return toBoard(r, m, err)
		},
		"withdraw": kit.Ask("question.withdraw_offer", func(r *kit.Request) error {
			return r.DoneUnless(h.online.Withdraw(r.Ctx(), r.ID()), "/play", "online_state.void")
		}),
		"online": func(r *kit.Request) error {
			m, err := h.online.GoOnline(r.Ctx(), r.ID())
			return toBoard(r, m, err)
		},
		"offline": kit.Ask("question.go_offline", func(r *kit.Request) error {
			return r.DoneUnless(h.online.GoOffline(r.Ctx(), r.ID()), paths.Match(r.ID()), "notice.saved")
		}),
	}))
	rt.Page("/play/:id/dice", func(r *kit.Request) error {
		m, badMatch := h.online.Get(r.Ctx(), r.ID())
		record, err := h.online.Dice(r.Ctx(), r.ID())
		if err := cmp.Or(badMatch, err); err != nil {
			return err
		}
		var actions []match.Action
		if m.State == model.OnlineVoid { // any other has a replay, or will have
			if actions, err = h.online.History(r.Ctx(), r.ID()); err != nil {
				return err
			}
		}
		flaw, _ := fault.As(record.Verify())
		return r.Show(dicePage(m, record, flaw, actions))
	})
	rt.Page("/play/:id/dice.json", func(r *kit.Request) error {
		record, err := h.online.Dice(r.Ctx(), r.ID())
		if err != nil {
			return err
		}
		text, err := json.Marshal(record) //nolint:gosec // the record has the secret only once the match is over
		if err != nil {
			return err
		}
		r.Response().Header().Set("Content-Disposition", transport.Attachment("dice.json"))
		return r.Send(echo.MIMEApplicationJSON, text)
	})
}

// asPlayer gives a guest a key to hold a seat by, if they have none yet.
func asPlayer(r *kit.Request) context.Context {
	caller := r.Caller()
	if !caller.SignedIn() && caller.Guest == "" {
		key := model.NewKey()
		r.PutCookie(kit.GuestCookie, key, guestLifetime)
		caller = caller.WithGuestKey(key)
	}
	return txn.WithCaller(r.Ctx(), caller)
}

func toBoard(r *kit.Request, m online.MatchView, err error) error {
	if err != nil {
		return err
	}
	return r.GoTo(paths.Play(m.ID))
}

func (h onlinePages) lobby(r *kit.Request) error {
	var l lobby
	var errs [4]error
	l.Own, errs[0] = h.online.Own(r.Ctx(), model.Page{Limit: kit.PageSize})
	l.Seeks, errs[1] = h.online.Seeks(r.Ctx(), model.Page{Limit: kit.PageSize})
	l.Live, errs[2] = kit.Paged(r, func(p model.Page) ([]online.MatchView, error) { return h.online.Live(r.Ctx(), p) })
	if r.Caller().SignedIn() {
		var mine []clubs.Belonging
		mine, errs[3] = h.clubs.Mine(r.Ctx())
		l.Clubs = lo.FilterMap(mine, func(b clubs.Belonging, _ int) (model.Club, bool) { return b.Club, b.Slug != model.OpenClub })
	}
	return r.ShowUnless(cmp.Or(errs[:]...), lobbyPage(l, r.Form.Or("length", "3", "club", r.QueryParam("club"))))
}

func (h onlinePages) seek(r *kit.Request) error {
	f := r.Form
	stake, err := kit.AmountIn("stake", f.Get("stake"))
	if err != nil {
		return err
	}
	s := online.Seek{
		TermsRequest: setupui.TermsIn(f, "length"), Club: f.Get("club"), Pace: match.Pace(f.Get("pace")), Stake: stake,
		Opponent: online.Opponent(f.Get("opponent")), Nickname: strings.TrimSpace(f.Get("nick")),
	}
	if s.Nickname != "" && s.Opponent != online.ThisDevice {
		s.Opponent = online.ByNickname
	}
	m, err := h.online.Seek(asPlayer(r), s, r.Client().Address)
	return toBoard(r, m, err)
}

func (h onlinePages) board(r *kit.Request) error {
	m, err := h.online.Get(r.Ctx(), r.ID())
	if fault.Is(err, fault.KindNotFound) {
		if r.Form.Fault != nil { // which a redirect would lose
			return r.Form.Fault
		}
		if _, missing := h.results.Get(r.Ctx(), r.ID()); missing == nil {
			return r.GoTo(paths.Match(r.ID()))
		}
	}
	if err != nil {
		return err
	}
	var talk *messages.Conversation
	if _, plays := m.Seat(); plays && m.Level == 0 {
		if talk, err = h.messages.Beside(r.Ctx(), m.ID); err != nil {
			return err
		}
	}
	if r.QueryParam("hint") != strconv.Itoa(m.Seq) || !m.MayHint() {
		return r.Show(onlinePage(m, nil, talk, r.Form))
	}
	if advised, hint, err := h.online.Hint(r.Ctx(), m.ID); err == nil {
		return r.Show(onlinePage(advised, &hint, talk, r.Form))
	}
	return r.Show(onlinePage(m, nil, talk, r.Form)) // the board matters more than the hint
}

// act answers the page's script with no content, since its stream brings the new board.
func (h onlinePages) act(r *kit.Request) error {
	m, err := h.online.Act(r.Ctx(), r.ID(), int(kit.Number(r.Form.Get("seq"))), decodeAction(r.Form.Get("action")), r.Form.Get("seed"))
	if err == nil && r.Request().Header.Get(kit.RefreshHeader) != "" {
		return r.NoContent(http.StatusNoContent)
	}
	return toBoard(r, m, err)
}

// giveUpQuestion asks before an action that ends an online match against its player. A stale one goes on to be refused.
func (h onlinePages) giveUpQuestion(r *kit.Request) (string, error) {
	action := decodeAction(r.Form.Get("action"))
	if !slices.Contains([]match.Type{match.Concede, match.Drop, match.Resign}, action.Type) {
		return "", nil
	}
	m, err := h.online.Get(r.Ctx(), r.ID())
	if err != nil {
		return "", err
	}
	var holds bool
	action.Seat, holds = m.Seat()
	switch {
	case !holds || int(kit.Number(r.Form.Get("seq"))) != m.Seq || !m.Position().GivesUp(action):
		return "", nil
	case m.State != model.OnlinePlaying:
		return r.T("question.call_off"), nil
	}
	return r.T("question.lose_match"), nil
}
