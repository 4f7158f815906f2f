package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
)

// Sheet is the players' own record of a match or a money session.
type Sheet struct {
	ID           model.ID         `json:"id" doc:"The same as its match's."`
	Club         string           `json:"club" doc:"The club's slug."`
	TournamentID *model.ID        `json:"tournament_id"`
	Variant      Variant          `json:"variant"`
	Rules        Rules            `json:"rules"`
	Length       int              `json:"length" doc:"0 for a money session."`
	PlayerIDs    [2]model.ID      `json:"player_ids"`
	Names        [2]string        `json:"names"`
	State        model.SheetState `json:"state" enum:"open,reported,disputed,settled,void"`
	Counts       bool             `json:"counts" doc:"Whether the result is in force. A tournament's may be so while reported or disputed."`

	Seq         int       `json:"seq" doc:"The number of taps so far."`
	Offers      []Tap     `json:"offers" doc:"The taps that the caller may make now."`
	Games       []Game    `json:"games"`
	Score       [2]int64  `json:"score" doc:"By side, from the taps."`
	Cube        int64     `json:"cube"`
	CubeOwnerID *model.ID `json:"cube_owner_id"`
	Crawford    bool      `json:"crawford"`
	Clock       *Clock    `json:"clock,omitempty"`

	ReportSeq  int        `json:"report_seq" doc:"The number of reports so far."`
	ReporterID *model.ID  `json:"reporter_id" doc:"The player whose report is pending."`
	WinnerID   *model.ID  `json:"winner_id" doc:"As reported or, in a money session, who is ahead."`
	LoserScore *int       `json:"loser_score"`
	Objection  string     `json:"objection,omitempty" doc:"For the players and the club's officials."`
	Stake      int64      `json:"stake,omitempty" doc:"For the players and those who see the whole ledger: for the match, or for each point of a session."`
	Amount     int64      `json:"amount,omitempty" doc:"Likewise: what the winner gets."`
	PlayedAt   *time.Time `json:"played_at"`
}

func SheetOf(s results.Sheet) Sheet {
	players := s.Players()
	shown := Sheet{
		ID: s.ID, Club: s.Access.Slug, TournamentID: orNull(s.TournamentID), Variant: Variant(s.Variant), Rules: Rules(s.Rules), Length: s.Length,
		PlayerIDs: players, Names: s.Sides.Names(), State: s.State, Counts: s.Counts, Seq: len(s.Taps), Offers: []Tap{},
		Games: gamesOf(players, s.Play.Played()), Score: s.Play.Score(), Cube: s.Play.Cube(), Crawford: s.Play.Crawford(), Clock: ifAny(s.Clock, clockOf),
		ReportSeq: s.Reports, Objection: s.Objection, Stake: s.Stake, PlayedAt: timeOrNull(s.PlayedAt),
	}
	if s.May.Tap {
		shown.Offers = lo.Map(s.Play.Offers(), func(t scoresheet.Tap, _ int) Tap { return Tap(t) })
	}
	if owner, owned := s.Play.Owner(); owned {
		shown.CubeOwnerID = &players[owner]
	}
	if s.State.Pending() {
		shown.ReporterID = &players[s.ReportedSide]
	}
	winner, amount := s.Winnings(s.Play)
	if shown.Amount = amount; s.Score != nil && !s.Score.DoubleNoShow || s.Session() && shown.Score[0] != shown.Score[1] {
		shown.WinnerID = &players[winner]
	}
	if s.Score != nil {
		shown.LoserScore = s.Score.LoserScore
	}
	return shown
}

// Tap is one entry on a sheet.
type Tap struct {
	Type scoresheet.Type `json:"type" enum:"double,beaver,raccoon,tie,win,game,undo,finish" doc:"A double has been taken. A dropped one is a win of the kind drop. A tie is an automatic double, a game is a whole one with its cube, and finish reports the result."`
	Side cube.Seat       `json:"side" required:"false" minimum:"0" maximum:"1" doc:"Who doubles, answers or wins."`
	Kind cube.Kind       `json:"kind,omitempty" enum:"oin,mars,koks,drop" doc:"For a win or a game."`
	Cube int64           `json:"cube,omitempty" doc:"For a game."`
}

// NewTap is a tap and its place.
type NewTap struct {
	Seq int `json:"seq" doc:"The sheet's seq as you last saw it."`
	Tap Tap `json:"tap"`
}

// Pairing is who plays, and under which rules.
type Pairing struct {
	Variant   Variant     `json:"variant"`
	PlayerIDs [2]model.ID `json:"player_ids"`
	Rules     RuleOptions `json:"rules,omitzero" required:"false"`
	Stake     int64       `json:"stake,omitempty" doc:"Club points, up to 100,000,000: for a match, or for each point of a money session."`
	PlayedAt  string      `json:"played_at,omitempty" doc:"RFC 3339, or a date alone for noon in the club's zone. Now unless set."`
}

// For converts the pairing of a match of that length.
func (p Pairing) For(length int, rated *bool) results.Pairing {
	proposal := model.TermsRequest{Variant: engine.Variant(p.Variant), Rules: cube.Options(p.Rules), Length: length, Rated: rated}
	return results.Pairing{TermsRequest: proposal, PlayerIDs: p.PlayerIDs, Stake: p.Stake, PlayedAt: p.PlayedAt}
}

// NewSheet is a friendly or a money session that is about to be played.
type NewSheet struct {
	Pairing
	Length int   `json:"length" doc:"From 1 to 99, or 0 for a money session." example:"5"`
	Rated  *bool `json:"rated,omitempty" doc:"As is usual in the variant unless set. A money session is never rated."`
}

// MoneySession is one that has been played.
type MoneySession struct {
	Pairing
	Games []Game `json:"games" maxItems:"1000"`
}

func Reported(games []Game) []model.ReportedGame {
	return lo.Map(games, func(g Game, _ int) model.ReportedGame { return model.ReportedGame(g) })
}

func gamesOf(players model.Opponents, games []cube.Game) []Game {
	return lo.Map(games, func(g cube.Game, _ int) Game { return Game{WinnerID: players[g.Winner], Kind: g.Kind, Cube: g.Cube} })
}

// Confirmation names the report that is being answered.
type Confirmation struct {
	ReportSeq int `json:"report_seq,omitempty" doc:"The sheet's report_seq as you saw it. It is 409 if there has been another."`
}

// Dispute is a report that is being objected to, and why.
type Dispute struct {
	Confirmation
	Objection string `json:"objection,omitempty" doc:"Up to 500 characters."`
}

// ClockReading is how a match clock stood when it was pressed.
type ClockReading struct {
	Seq     int      `json:"seq" minimum:"1" doc:"Rises with each press. A reading no later than the stored one is ignored."`
	LeftMS  [2]int32 `json:"left_ms" doc:"Each side's time."`
	DelayMS int32    `json:"delay_ms" doc:"It passes at the start of each turn before the time runs."`
	Running *int     `json:"running" required:"false" doc:"The side whose turn began, or null for a pause."`
}

// Clock is a match clock as it was last pressed.
type Clock struct {
	ClockReading
	At time.Time `json:"at"`
}

func clockOf(c model.Clock) Clock {
	ms := func(d time.Duration) int32 { return int32(d.Milliseconds()) } //nolint:gosec // ten hours at most
	return Clock{ClockReading{c.Seq, [2]int32{ms(c.Left[0]), ms(c.Left[1])}, ms(c.Delay), c.Running}, c.At.Time}
}

// ClockPress is a reading, and how long ago it was taken.
type ClockPress struct {
	ClockReading
	AgoMS int32 `json:"ago_ms,omitempty"`
}

func (p ClockPress) Clock() (_ *model.Clock, ago time.Duration) {
	ms := func(n int32) time.Duration { return time.Duration(n) * time.Millisecond }
	return &model.Clock{Seq: p.Seq, Left: [2]time.Duration{ms(p.LeftMS[0]), ms(p.LeftMS[1])}, Delay: ms(p.DelayMS), Running: p.Running}, ms(p.AgoMS)
}
