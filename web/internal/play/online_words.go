package play

import (
	"cmp"
	"context"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
)

// prompt says what the match waits for, or how it ended.
func (s boardView) prompt(ctx context.Context) string {
	waiting, _ := s.play.Waiting()
	own := s.plays && waiting == s.seat && !s.OneDevice
	say := func(yours, theirs string, args ...any) string {
		if own {
			theirs = yours
		}
		return ui.T(ctx, theirs, append(args, "Name", s.names[waiting])...)
	}
	resigner, resigned, _ := s.play.Score().Resignation()
	dice, thrown := s.play.Dice()
	winner, _ := s.play.Winner()
	switch {
	case s.State == model.OnlineFinished:
		return matchui.EndingWords(ctx, s.Ending, s.names, winner)
	case s.State == model.OnlineVoid && s.TournamentID != "":
		return s.whyVoid(ctx)
	case s.State == model.OnlineSought && !s.plays:
		return ui.T(ctx, "prompt.offers", "Name", s.names[0])
	case s.State == model.OnlineVoid && s.Play != nil:
		return ui.T(ctx, "prompt.timed_out")
	case len(s.actionsOf(online.Ready)) > 0 && !s.readyOnOpening() && !s.ReadyAt()[s.seat.Other()].IsZero():
		return ui.T(ctx, "prompt.awaited", "Name", s.names[s.seat.Other()])
	case len(s.actionsOf(online.Ready)) > 0 && !s.readyOnOpening():
		return ui.T(ctx, "prompt.get_ready") + " " + ui.T(ctx, "online.not_here", "Name", s.names[s.seat.Other()])
	case s.State != model.OnlinePlaying:
		return ui.T(ctx, "online_state."+string(s.State))
	case resigned != "" && s.plays && resigner == s.seat:
		return ui.T(ctx, "prompt.you_resign", "Name", s.names[waiting], "Worth", s.worth(ctx, resigned, s.play.Score().Cube()))
	case resigned != "" && s.plays:
		return ui.T(ctx, "prompt.resigns", "Name", s.names[resigner], "Worth", s.worth(ctx, resigned, s.play.Score().Cube())) + " " + ui.T(ctx, "prompt.answer_resignation")
	case resigned != "":
		return ui.T(ctx, "prompt.resigns", "Name", s.names[waiting.Other()], "Worth", s.worth(ctx, resigned, s.play.Score().Cube()))
	case s.scene.Cube.Offered:
		return ui.T(ctx, "prompt.doubles", "Name", s.names[waiting.Other()], "Cube", s.offered())
	case len(s.forks) == 1:
		return ui.T(ctx, "prompt.no_move", "Dice", matchui.DiceWords(dice))
	case thrown:
		return say("prompt.your_move", "prompt.their_move", "Dice", matchui.DiceWords(dice))
	case len(s.actionsOf(match.Bonus)) > 0:
		return ui.T(ctx, "prompt.name_double")
	}
	return say("prompt.your_turn", "prompt.their_turn")
}

// whyVoid says what has become of a tournament's match that was not finished on this board.
func (s boardView) whyVoid(ctx context.Context) string {
	switch f := s.Sequel.Fixture; {
	case s.RestartOf != "":
		return ui.T(ctx, "prompt.set_aside")
	case f.Outcome == tournament.Walkover:
		return ui.T(ctx, "prompt.walkover", "Name", s.names[f.Winner])
	case f.Outcome == tournament.DoubleNoShow:
		return ui.T(ctx, "prompt.nobody_came")
	case f.Outcome == tournament.Played:
		return ui.T(ctx, "prompt.entered", "Name", s.names[f.Winner])
	}
	return ui.T(ctx, "online_state.void")
}

// refusals say whose resignations have just been turned down.
func (s boardView) refusals(ctx context.Context) (lines []string) {
	if _, _, offered := s.play.Score().Resignation(); offered || s.State != model.OnlinePlaying {
		return nil
	}
	for _, seat := range []cube.Seat{cube.First, cube.Second} {
		if kind := s.play.Refused(seat); kind != "" {
			lines = append(lines, ui.T(ctx, "prompt.refused", "Name", s.names[seat.Other()], "Kind", ui.T(ctx, "won_by."+string(kind))))
		}
	}
	return lines
}

// lastGameResigned reports whether the game that has just ended was given up, and not played out or dropped.
func (s boardView) lastGameResigned(game cube.Game) bool {
	last, over := s.play.LastMove(), s.play.Score().Games()
	switch {
	case game.Kind == cube.Drop || last.Game > over:
		return false
	case last.Game < over:
		return true
	case !s.Variant.HasBoard():
		return !last.After.Piles.Empty()
	}
	_, won := s.play.Setup().Board().Won(last.After.From(last.Seat))
	return !won
}

// worth says what a game comes to.
func (s boardView) worth(ctx context.Context, kind cube.Kind, value int64) string {
	points, _ := s.Rules.Value(kind, value) // both come from a match under these rules
	return ui.T(ctx, "prompt.worth", "Kind", ui.T(ctx, "won_by."+string(kind)), "Count", points)
}

// gameWon is how the last game ended, until the next is under way.
func (s boardView) gameWon(ctx context.Context) string {
	last, score := s.play.LastMove(), s.play.Score()
	game, played := score.LastGame()
	forfeited := !s.State.Live() && s.Ending != model.OnPoints
	if !played || forfeited || last.Game > score.Games() && last.Before != s.play.Setup().Start(score.Games()) {
		return ""
	}
	words := ui.T(ctx, "prompt.game_won", "Game", score.Games(), "Name", s.names[game.Winner], "Worth", s.worth(ctx, game.Kind, game.Cube))
	if s.lastGameResigned(game) {
		return ui.T(ctx, "replay.resigned", "Name", s.names[game.Winner.Other()]) + " " + words
	}
	return words
}

func (s boardView) lastPlay(ctx context.Context) string {
	last := s.play.LastMove()
	if taker, _ := s.play.Score().Owner(); s.play.Score().JustTaken() {
		return ui.T(ctx, "prompt.takes", "Name", s.names[taker])
	}
	if last.Game <= s.play.Score().Games() {
		return ""
	}
	return ui.Dotted(s.names[last.Seat], matchui.PlayWords(ctx, last.Dice, last.Notation))
}

func (s boardView) actionWords(ctx context.Context, a match.Action) string {
	switch {
	case a.Type == match.Bonus:
		return matchui.DiceWords(a.Dice)
	case a.Type == match.Resign:
		return ui.T(ctx, "do.resign", "Worth", s.worth(ctx, a.Kind, s.play.Score().Cube()))
	case a.Type == match.Concede && s.State == model.OnlineWaiting:
		return ui.T(ctx, "do.leave")
	case a.Type == match.Double:
		return ui.T(ctx, "do.double", "Cube", s.offered())
	case a.Type != match.Play:
		return ui.T(ctx, "do."+string(a.Type))
	case !s.Variant.HasBoard():
		return matchui.NotationWords(ctx, a.Pile.String())
	}
	return cmp.Or(matchui.NotationWords(ctx, strings.Join(lo.Map(a.Steps, func(s engine.Step, _ int) string { return s.String() }), " ")), ui.T(ctx, "replay.cannot_move"))
}

func rematchWords(ctx context.Context, rematch model.OnlineState) string {
	switch rematch {
	case model.OnlineWaiting:
		return ui.T(ctx, "do.join_rematch")
	case model.OnlinePlaying:
		return ui.T(ctx, "do.see_rematch")
	}
	return ui.T(ctx, "do.rematch")
}
