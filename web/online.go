package web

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

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/page"
)

const guestLifetime = 365 * 24 * time.Hour

type onlinePages struct {
	online  online.Online
	clubs   clubs.Clubs
	results results.Results
}

func onlineRoutes(rt router, env txn.Env) {
	h := onlinePages{online.New(env), clubs.New(env), results.New(env)}
	rt.form("/play", h.lobby, needButton(h.seek, "opponent"))
	rt.form("/play/:id", h.board, chosen(map[string]handler{
		"act": needButton(askWith(h.giveUpQuestion, h.act), "action"),
		"accept": func(r *request) error {
			return r.toBoard(h.online.Accept(r.asPlayer(), r.id(), r.client().Address))
		},
		"rematch": func(r *request) error {
			m, _, err := h.online.Rematch(r.ctx(), r.id(), r.client().Address)
			return r.toBoard(m, err)
		},
		"withdraw": ask("question.withdraw_offer", func(r *request) error {
			return r.doneUnless(h.online.Withdraw(r.ctx(), r.id()), "/play", "online_state.void")
		}),
		"online": func(r *request) error { return r.toBoard(h.online.GoOnline(r.ctx(), r.id())) },
		"offline": ask("question.go_offline", func(r *request) error {
			return r.doneUnless(h.online.GoOffline(r.ctx(), r.id()), page.MatchPath(r.id()), "notice.saved")
		}),
	}))
	rt.page("/play/:id/dice", func(r *request) error {
		m, badMatch := h.online.Get(r.ctx(), r.id())
		record, err := h.online.Dice(r.ctx(), r.id())
		if err := cmp.Or(badMatch, err); err != nil {
			return err
		}
		var actions []match.Action
		if m.State == model.OnlineVoid { // any other has a replay, or will have
			if actions, err = h.online.History(r.ctx(), r.id()); err != nil {
				return err
			}
		}
		flaw, _ := fault.As(record.Verify())
		return r.show(page.Dice(m, record, flaw, actions))
	})
	rt.page("/play/:id/dice.json", func(r *request) error {
		record, err := h.online.Dice(r.ctx(), r.id())
		if err != nil {
			return err
		}
		text, err := json.Marshal(record) //nolint:gosec // the record has the secret only once the match is over
		if err != nil {
			return err
		}
		r.Response().Header().Set("Content-Disposition", transport.Attachment("dice.json"))
		return r.send(echo.MIMEApplicationJSON, text)
	})
}

// asPlayer gives a guest a key to hold a seat by, if they have none yet.
func (r *request) asPlayer() context.Context {
	caller := r.caller()
	if !caller.SignedIn() && caller.Guest == "" {
		key := model.NewKey()
		r.setCookie(guestCookie, key, guestLifetime)
		caller = caller.WithGuestKey(key)
	}
	return txn.WithCaller(r.ctx(), caller)
}

func (r *request) toBoard(m online.MatchView, err error) error {
	if err != nil {
		return err
	}
	return r.goTo(page.PlayPath(m.ID))
}

func (h onlinePages) lobby(r *request) error {
	var l page.Lobby
	var errs [4]error
	l.Own, errs[0] = h.online.Own(r.ctx(), model.Page{Limit: pageSize})
	l.Seeks, errs[1] = h.online.Seeks(r.ctx(), model.Page{Limit: pageSize})
	l.Live, errs[2] = paged(r, func(p model.Page) ([]online.MatchView, error) { return h.online.Live(r.ctx(), p) })
	if r.caller().SignedIn() {
		var mine []clubs.Belonging
		mine, errs[3] = h.clubs.Mine(r.ctx())
		for _, club := range mine {
			if club.Slug != model.OpenClub {
				l.Clubs = append(l.Clubs, club.Club)
			}
		}
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	return r.show(page.LobbyPage(l, r.form.Or("length", "3", "club", r.QueryParam("club"))))
}

func (h onlinePages) seek(r *request) error {
	f := r.form
	stake, err := amountIn("stake", f.Get("stake"))
	if err != nil {
		return err
	}
	s := online.Seek{
		TermsRequest: proposal(f, "length"), Club: f.Get("club"), Pace: match.Pace(f.Get("pace")), Stake: stake,
		Opponent: online.Opponent(f.Get("opponent")), Nickname: strings.TrimSpace(f.Get("nick")),
	}
	if s.Nickname != "" && s.Opponent != online.ThisDevice {
		s.Opponent = online.ByNickname
	}
	return r.toBoard(h.online.Seek(r.asPlayer(), s, r.client().Address))
}

func (h onlinePages) board(r *request) error {
	m, err := h.online.Get(r.ctx(), r.id())
	if fault.Is(err, fault.KindNotFound) {
		if _, missing := h.results.Get(r.ctx(), r.id()); missing == nil {
			return r.goTo(page.MatchPath(r.id()))
		}
	}
	if err != nil {
		return err
	}
	if r.QueryParam("hint") != strconv.Itoa(m.Seq) || !m.MayHint() {
		return r.show(page.Online(m, nil, r.form))
	}
	if advised, hint, err := h.online.Hint(r.ctx(), m.ID); err == nil {
		return r.show(page.Online(advised, &hint, r.form))
	}
	return r.show(page.Online(m, nil, r.form)) // the board matters more than the hint
}

// act spares the page's script a page that it would not read.
func (h onlinePages) act(r *request) error {
	m, err := h.online.Act(r.ctx(), r.id(), int(number(r.form.Get("seq"))), page.DecodeAction(r.form.Get("action")), r.form.Get("seed"))
	if err == nil && r.Request().Header.Get(refreshHeader) != "" {
		return r.NoContent(http.StatusNoContent)
	}
	return r.toBoard(m, err)
}

// giveUpQuestion asks before an action that ends an online match against its player. A stale one goes on to be refused.
func (h onlinePages) giveUpQuestion(r *request) (string, error) {
	action := page.DecodeAction(r.form.Get("action"))
	if !slices.Contains([]match.Type{match.Concede, match.Drop, match.Resign}, action.Type) {
		return "", nil
	}
	m, err := h.online.Get(r.ctx(), r.id())
	if err != nil {
		return "", err
	}
	var holds bool
	action.Seat, holds = m.Seat()
	switch {
	case !holds || int(number(r.form.Get("seq"))) != m.Seq || !m.Position().GivesUp(action):
		return "", nil
	case m.State != model.OnlinePlaying:
		return r.t("question.call_off"), nil
	}
	return r.t("question.lose_match"), nil
}
