package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
)

// OnlineMatch is a match that is played on the site. Pairs are by side.
type OnlineMatch struct {
	ID           model.ID          `json:"id"`
	Club         string            `json:"club" doc:"The club's slug."`
	TournamentID *model.ID         `json:"tournament_id"`
	Variant      Variant           `json:"variant"`
	Rules        Rules             `json:"rules"`
	Length       int               `json:"length"`
	Rated        bool              `json:"rated"`
	Stake        int64             `json:"stake,omitempty" doc:"For the players and the club's members."`
	Pace         match.Pace        `json:"pace" doc:"As in a seek. A tournament's own clock is spelt out as 1080+8: the bank and the delay, in seconds."`
	State        model.OnlineState `json:"state" enum:"sought,waiting,playing,finished,void"`
	PlayerIDs    [2]*model.ID      `json:"player_ids"`
	Names        [2]string         `json:"names"`
	Level        int               `json:"level,omitempty" doc:"That of the computer, where it has the second side."`
	Yours        [2]bool           `json:"yours" doc:"The sides that the caller acts for."`
	Score        [2]int64          `json:"score"`
}

// OnlineMatchOf converts a match for a list.
func OnlineMatchOf(m online.MatchView) OnlineMatch {
	return OnlineMatch{
		ID: m.ID, Club: m.ClubSlug, TournamentID: orNull(m.TournamentID), Variant: Variant(m.Variant), Rules: Rules(m.Rules), Length: m.Length,
		Rated: m.Rated, Stake: m.Stake, Pace: m.Pace, State: m.State, PlayerIDs: [2]*model.ID{&m.FirstID, orNull(m.SecondID)},
		Names: [2]string{m.First.Name, m.Second.Name}, Level: m.Level, Yours: m.Holds, Score: m.Position().Score().Score(),
	}
}

// State is all of an online match at one moment.
type State struct {
	OnlineMatch
	Seq     int      `json:"seq"`
	Actions []Action `json:"actions" doc:"All that the caller may do now."`

	Ready      [2]bool   `json:"ready"`
	Commitment string    `json:"commitment" doc:"The hash of the secret that the dice come from."`
	Seeds      [2]string `json:"seeds"`

	Game int `json:"game" doc:"From 1."`
	Pieces
	Turn        *cube.Seat    `json:"turn" doc:"The side that play waits for."`
	Dice        *engine.Dice  `json:"dice" doc:"Those that wait to be played."`
	Cube        int64         `json:"cube"`
	CubeOwnerID *model.ID     `json:"cube_owner_id"`
	Doubled     bool          `json:"doubled" doc:"Whether a double waits for its answer."`
	Resignation cube.Kind     `json:"resignation,omitempty" doc:"An offer that waits for its answer."`
	Refused     *[2]cube.Kind `json:"refused,omitempty" doc:"Each side's resignation that has been turned down since the last play."`
	Crawford    bool          `json:"crawford"`
	LastPlay    *LastPlay     `json:"last_play"`
	BankMS      *[2]int64     `json:"bank_ms" doc:"What is left of each side's time. Null with no clock."`
	Deadline    *time.Time    `json:"deadline" doc:"When the present wait runs out or, before a tournament's match, next costs a point."`

	WinnerID  *model.ID          `json:"winner_id"`
	Ending    model.OnlineEnding `json:"ending,omitempty" enum:"points,time,conceded,abandoned"`
	RematchID *model.ID          `json:"rematch_id"`
}

// LastPlay is the latest play, even if it ended its game.
type LastPlay struct {
	Side cube.Seat    `json:"side"`
	Game int          `json:"game"`
	Dice *engine.Dice `json:"dice"`
	Play string       `json:"play" doc:"Empty for a turn that could not be played." example:"bar/22* 13/7"`
}

func StateOf(m online.MatchView) State {
	play := m.Position()
	score := play.Score()
	s := State{
		OnlineMatch: OnlineMatchOf(m), Seq: m.Seq, Actions: lo.Map(m.Actions(), func(a match.Action, _ int) Action { return actionOf(a) }),
		Ready: [2]bool{!m.FirstReadyAt.IsZero(), !m.SecondReadyAt.IsZero()}, Commitment: m.Cup().Commitment(), Seeds: m.Seeds,
		Game: play.Game(), Pieces: piecesOf(play.Setup(), play.Pieces()), Cube: score.Cube(), Crawford: score.Crawford(),
		Ending: m.Ending, RematchID: orNull(m.RematchID),
	}
	if owner, owned := score.Owner(); owned {
		s.CubeOwnerID = s.PlayerIDs[owner]
	}
	if m.State == model.OnlinePlaying {
		s.Turn, s.Dice = ifSo(play.Waiting()), ifSo(play.Dice())
		_, s.Doubled = score.Doubler()
		_, s.Resignation, _ = score.Resignation()
		s.Refused = orNull([2]cube.Kind{play.Refused(cube.First), play.Refused(cube.Second)})
	}
	if m.State.Live() {
		s.Deadline = timeOrNull(model.OnlineDeadline(m.OnlineMatch, m.Now))
	}
	if last := play.LastMove(); last.Game > 0 {
		s.LastPlay = &LastPlay{last.Seat, last.Game, orNull(last.Dice), last.Notation}
	}
	if m.Pace != match.Untimed {
		s.BankMS = &[2]int64{m.Bank(cube.First).Milliseconds(), m.Bank(cube.Second).Milliseconds()}
	}
	if winner, won := play.Winner(); won {
		s.WinnerID = s.PlayerIDs[winner]
	}
	return s
}

func ifSo[T any](value T, so bool) *T {
	if !so {
		return nil
	}
	return &value
}

// wholeMatch is the kind of resignation that gives up the match.
const wholeMatch cube.Kind = "match"

// Action is one thing that a player does.
type Action struct {
	Type  match.Type       `json:"type" enum:"ready,roll,play,bonus,double,take,drop,resign,accept,play-on" doc:"Bonus names the double that 1-2 earns in acey-deucey. Accept and play-on answer a resignation."`
	Steps []Step           `json:"steps,omitempty" maxItems:"4" doc:"For a play, in any legal order. With none, it passes a turn that cannot be played."`
	Pile  *engine.PileMove `json:"pile,omitempty" doc:"For a play in Kayles or Kubo."`
	Dice  *engine.Dice     `json:"dice,omitempty" doc:"For a bonus."`
	Kind  cube.Kind        `json:"kind,omitempty" enum:"oin,mars,koks,match" doc:"What is resigned. The match needs no answer, and before play it calls a casual match off."`
	Game  int              `json:"game,omitempty" doc:"The game that is resigned."`
	Seed  string           `json:"seed,omitempty" doc:"For ready: your own randomness for the dice, of up to 128 bytes."`
}

// Step is one die played with one checker, by the mover's own numbering.
type Step struct {
	From int  `json:"from" doc:"A point, 25 for the bar, or 26 for a checker that has not entered."`
	To   int  `json:"to" required:"false" doc:"A point, or 0 for off. It is not read."`
	Die  int  `json:"die"`
	Hit  bool `json:"hit,omitempty" doc:"It is not read."`
}

func actionOf(a match.Action) Action {
	if a.Type == match.Concede {
		return Action{Type: match.Resign, Kind: wholeMatch}
	}
	steps := lo.Map(a.Steps, func(s engine.Step, _ int) Step { return Step(s) })
	return Action{Type: a.Type, Steps: steps, Pile: orNull(a.Pile), Dice: orNull(a.Dice), Kind: a.Kind, Game: a.Game}
}

func (a Action) Action() match.Action {
	if a.Type == match.Resign && a.Kind == wholeMatch {
		return match.Action{Type: match.Concede}
	}
	converted := match.Action{Type: a.Type, Steps: lo.Map(a.Steps, func(s Step, _ int) engine.Step { return engine.Step(s) }), Kind: a.Kind, Game: a.Game}
	model.Patch(&converted.Pile, a.Pile)
	model.Patch(&converted.Dice, a.Dice)
	return converted
}

// MadeAction is an action that has been made in a match.
type MadeAction struct {
	Side  cube.Seat        `json:"side" doc:"It means nothing for the opening throw."`
	Type  match.Type       `json:"type" doc:"That of a listed action; or open, the opening throw with a die for each side; concede, giving up the match; or flag, running out of time."`
	Dice  *engine.Dice     `json:"dice,omitempty"`
	Steps []MadeStep       `json:"steps,omitempty"`
	Pile  *engine.PileMove `json:"pile,omitempty"`
	Kind  cube.Kind        `json:"kind,omitempty" doc:"What was offered by a resignation."`
}

// MadeStep is the part of a [Step] that is read.
type MadeStep struct {
	From int `json:"from"`
	Die  int `json:"die"`
}

// MadeActionOf converts a stored action.
func MadeActionOf(a match.Action) MadeAction {
	steps := lo.Map(a.Steps, func(s engine.Step, _ int) MadeStep { return MadeStep{s.From, s.Die} })
	return MadeAction{Side: a.Seat, Type: a.Type, Dice: orNull(a.Dice), Steps: steps, Pile: orNull(a.Pile), Kind: a.Kind}
}

// NewAction is an action and the state that it answers.
type NewAction struct {
	Seq    int    `json:"seq"`
	Action Action `json:"action"`
}

// HintOf converts the action that the computer advises.
func HintOf(m online.MatchView, a match.Action) NewAction { return NewAction{m.Seq, actionOf(a)} }

// NewSeek is a wish to play.
type NewSeek struct {
	Club     string          `json:"club,omitempty" doc:"The slug of one of your clubs. The open club unless set."`
	Variant  Variant         `json:"variant"`
	Length   int             `json:"length" doc:"From 1 to 99." example:"3"`
	Rules    RuleOptions     `json:"rules,omitzero" required:"false"`
	Rated    *bool           `json:"rated,omitempty" doc:"As is usual in the variant unless set. An invitation by link is unrated unless set, and a match of a guest, on one device or against the computer always is."`
	Pace     match.Pace      `json:"pace,omitempty" enum:"standard,fast,blitz,none" doc:"The clock: 120, 60 or 20 seconds a point, with a delay of 12, 10 or 10."`
	Stake    int64           `json:"stake,omitempty" doc:"Club points for the match."`
	Opponent online.Opponent `json:"opponent,omitempty" enum:"anybody,link,nick,this-device,computer" doc:"With link, whoever knows the id."`
	Nick     string          `json:"nick,omitempty" doc:"Whom to challenge. It implies that opponent."`
	Level    bot.Level       `json:"level,omitempty" doc:"Of the computer, from 1 to 5; 2 unless set. It implies that opponent, who plays with no clock unless one is set."`
}

func (s NewSeek) Seek() online.Seek {
	proposal := model.TermsRequest{Variant: engine.Variant(s.Variant), Rules: cube.Options(s.Rules), Length: s.Length, Rated: s.Rated}
	return online.Seek{TermsRequest: proposal, Club: s.Club, Pace: s.Pace, Stake: s.Stake, Opponent: s.Opponent, Nickname: s.Nick, Level: s.Level}
}
