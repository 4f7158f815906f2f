package play

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/board"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

const guestLifetime = 365 * 24 * time.Hour

type onlinePages struct {
	online  online.Online
	clubs   clubs.Clubs
	results results.Results
}

func onlineRoutes(rt kit.Router, env txn.Env) {
	h := onlinePages{online.New(env), clubs.New(env), results.New(env)}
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
		for _, club := range mine {
			if club.Slug != model.OpenClub {
				l.Clubs = append(l.Clubs, club.Club)
			}
		}
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	return r.Show(lobbyPage(l, r.Form.Or("length", "3", "club", r.QueryParam("club"))))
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
		if _, missing := h.results.Get(r.Ctx(), r.ID()); missing == nil {
			return r.GoTo(paths.Match(r.ID()))
		}
	}
	if err != nil {
		return err
	}
	if r.QueryParam("hint") != strconv.Itoa(m.Seq) || !m.MayHint() {
		return r.Show(onlinePage(m, nil, r.Form))
	}
	if advised, hint, err := h.online.Hint(r.Ctx(), m.ID); err == nil {
		return r.Show(onlinePage(advised, &hint, r.Form))
	}
	return r.Show(onlinePage(m, nil, r.Form)) // the board matters more than the hint
}

// act spares the page's script a page that it would not read.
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

// sitting is an online match, laid out from the visitor's chair.
type sitting struct {
	online.MatchView
	play    match.State
	seat    cube.Seat
	plays   bool
	names   [2]string
	scene   board.Scene
	forks   [][]match.Way
	actions []match.Action
}

func newSitting(ctx context.Context, m online.MatchView) sitting {
	s := sitting{MatchView: m, play: m.Position(), names: matchui.SitterNames(ctx, m), actions: m.Actions()}
	s.seat, s.plays = m.Seat()
	view, last, score := board.View{Setup: s.play.Setup()}, s.play.LastMove(), s.play.Score()
	if !m.OneDevice {
		view.Bottom = s.seat
	}
	if s.scene = view.Begin(s.play.Pieces()); last.Game > 0 && last.After == s.play.Pieces() {
		s.scene = view.Begin(last.Before).Then(last.After, last.Seat, nil)
		s.scene.Dice = last.Dice
	}
	if score.CubeInPlay() && m.State.Live() {
		s.scene.Cube.Value = score.Cube()
		s.scene.Cube.Owner, s.scene.Cube.Owned = score.Owner()
	}
	if m.State != model.OnlinePlaying {
		return s
	}
	if dice, thrown := s.play.Dice(); thrown || !m.Variant.HasBoard() {
		s.scene.Mover, s.scene.Dice = s.play.Turn(), dice
	}
	if doubler, offered := score.Doubler(); offered {
		s.scene.Mover, s.scene.Dice, s.scene.Cube = doubler, engine.Dice{}, board.Cube{Value: s.offered(), Offered: true}
	}
	if len(s.of(match.Play)) > 0 {
		s.forks = s.play.Forks()
	}
	return s
}

// of are the visitor's actions of some types.
func (s sitting) of(types ...match.Type) []match.Action {
	return lo.Filter(s.actions, func(a match.Action, _ int) bool { return slices.Contains(types, a.Type) })
}

// resignations stop at the first that loses the match, since no more can be lost.
func (s sitting) resignations() []match.Action {
	offers, score := s.of(match.Resign), s.play.Score()
	for i, a := range offers {
		if points, err := s.Rules.Value(a.Kind, score.Cube()); err == nil && score.Score()[a.Seat.Other()]+points >= int64(s.Length) {
			return offers[:i+1]
		}
	}
	return offers
}

func (s sitting) offered() int64 {
	value, _ := s.Rules.Next(s.play.Score().Cube()) // asked only where a double is allowed
	return value
}

// places are those that the play in hand may touch.
func (s sitting) places() (all []int) {
	for _, way := range slices.Concat(s.forks...) {
		all = append(all, way.From, way.To)
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

func (s sitting) placeName(ctx context.Context) func(int) string {
	return func(place int) string {
		if !s.Variant.HasBoard() {
			return ui.T(ctx, "place.pile", "Number", place)
		}
		key := map[int]string{engine.Off: "place.off", engine.Bar: "place.bar", engine.Waiting: "place.waiting"}[place]
		return ui.T(ctx, cmp.Or(key, "place.point"), "Number", place)
	}
}

// script is what the page's script is told. Its names are those in js/online.js.
func (s sitting) script() any {
	moves := len(s.of(match.Play)) > 0
	_, thrown := s.play.Dice()
	waiting, _ := s.play.Waiting()
	return map[string]any{
		"id": s.ID, "seq": s.Seq, "state": s.State, "seat": s.seat, "plays": s.plays, "commitment": s.Cup().Commitment(),
		"yours": s.plays && s.State == model.OnlinePlaying && waiting == s.seat, "moves": moves, "forks": s.forks, "handling": s.scene.Handling(),
		"thrown": thrown, "dice": s.scene.Dice, "moved": s.scene.Mover == s.play.LastMove().Seat && !thrown, "game": s.play.Game(),
		"offered": s.scene.Cube.Offered, "eager": s.eager(), "title": ui.Dotted(s.title(), "zary"),
	}
}

// eager reports whether having the page in view is being ready, as it is where nothing is at stake but a rating.
func (s sitting) eager() bool { return s.FixtureID == "" && s.Stake == 0 }

func (s sitting) title() string { return s.names[0] + " — " + s.names[1] }

// points are a seat's score, which for the winner is the length however the match ended.
func (s sitting) points(seat cube.Seat) int64 {
	if winner, won := s.play.Winner(); won && winner == seat {
		return int64(s.Length)
	}
	return s.play.Score().Score()[seat]
}

// untilFlag is how long a seat has left with its delay, or 0 unless its clock is running.
func (s sitting) untilFlag(seat cube.Seat) time.Duration {
	deadline, running := s.play.Deadline()
	if waiting, _ := s.play.Waiting(); !running || waiting != seat || s.State != model.OnlinePlaying {
		return 0
	}
	return max(deadline.Sub(s.PlayTime(s.Now)), time.Millisecond)
}

func minutesAndSeconds(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// encodeAction is an action as a form carries it.
func encodeAction(a match.Action) string {
	text, _ := json.Marshal(a) // it holds nothing that could fail
	return string(text)
}

// decodeAction reads an action from a form. Nonsense is an action that no match allows.
func decodeAction(text string) (a match.Action) {
	if json.Unmarshal([]byte(text), &a) != nil {
		return match.Action{}
	}
	return a
}
