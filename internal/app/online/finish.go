package online

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
)

// finish hands a match that is over to the path that every result takes.
func (t *table) finish(forfeit model.OnlineEnding) error {
	if t.finishing == nil {
		return errNeedsLocks
	}
	t.State, t.Ending = model.OnlineFinished, forfeit
	if _, won := t.Play.Score().Winner(); won {
		t.Ending = model.OnPoints
	}
	actions, err := t.tx.Online().Actions(t.ID)
	if err != nil {
		return err
	}
	if err := t.save(); err != nil {
		return err
	}
	winner, _ := t.Play.Winner()
	ending := matches.Ending{Score: model.Score{WinnerSide: int(winner), LoserScore: new(int(t.Play.Score().Score()[winner.Other()]))}}
	if t.finishing.HeadStart != [2]int{} {
		ending.HeadStart = &t.finishing.HeadStart
	}
	// Should the rules have changed in mid-match, the result stands without a transcript. The format has no way to begin in mid-game.
	if moves, err := transcript.Record(t.Play.Setup(), [2]string{}, actions); err == nil && t.Start == nil {
		ending.Transcript = &model.Moves{Text: string(transcript.Write(moves))}
		if t.Ending == model.OnPoints {
			ending.Games = gamesOf(t.Play.Setup(), actions)
		}
	}
	if err := t.finishing.Finish(ending); err != nil || t.Stake == 0 || t.Ending != model.OnTime && t.Ending != model.Abandoned {
		return err
	}
	// Whoever has lost a stake in this way may not be at the board.
	return t.finishing.TellEntered(ending.Score)
}

// gamesOf is the score sheet of actions that are known to replay. A transcript's own cannot tell a
// koks from a mars where either would have ended the match.
func gamesOf(setup match.Setup, actions []match.Action) (games []cube.Game) {
	setup.Clock = match.Clock{}
	s, _ := match.New(setup)
	for _, a := range actions {
		if s, _ = s.Apply(a); s.Score().Games() > len(games) {
			game, _ := s.Score().LastGame()
			games = append(games, game)
		}
	}
	return games
}
