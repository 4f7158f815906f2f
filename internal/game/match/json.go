package match

import (
	"encoding/json"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// Version is that of the rules. It is stored with each action, and rises when a change to them
// would judge some action differently.
const Version = 1

// saved is the stored form of a [State]. Its tags and the numbers of the phases are part of the stored format.
type saved struct {
	Variant        engine.Variant   `json:"variant"`
	Start          [2]int64         `json:"start,omitzero"`
	CrawfordPlayed bool             `json:"crawford_played,omitempty"`
	Lot            cube.Seat        `json:"lot"`
	Control        [2]time.Duration `json:"control,omitzero"`

	Seq    int              `json:"seq"`
	Score  cube.Match       `json:"score"`
	Pieces string           `json:"pieces"`
	Bank   [2]time.Duration `json:"bank,omitzero"`
	Delay  [2]time.Duration `json:"delay,omitzero"`
	Since  int64            `json:"since,omitempty"`

	Phase     phase        `json:"phase"`
	Turn      cube.Seat    `json:"turn"`
	Dice      engine.Dice  `json:"dice,omitzero"`
	Afresh    bool         `json:"afresh,omitempty"`
	Named     bool         `json:"named,omitempty"`
	Refused   [2]cube.Kind `json:"refused,omitzero"`
	Last      *savedMove   `json:"last,omitempty"`
	Forfeited bool         `json:"forfeited,omitempty"`
	Loser     cube.Seat    `json:"loser,omitempty"`
}

type savedMove struct {
	Seat     cube.Seat   `json:"seat"`
	Game     int         `json:"game"`
	Dice     engine.Dice `json:"dice,omitzero"`
	Notation string      `json:"notation"`
	Before   string      `json:"before"`
	After    string      `json:"after"`
}

// MarshalJSON saves the state, in a size that does not grow with the match.
func (s State) MarshalJSON() ([]byte, error) {
	t := s.setup
	out := saved{
		Variant: t.Variant, Start: t.Score, CrawfordPlayed: t.CrawfordPlayed, Lot: t.Lot, Control: [2]time.Duration{t.Clock.Bank, t.Clock.Delay},
		Seq: s.seq, Score: s.score, Pieces: t.Write(s.pieces), Bank: s.clock.bank, Delay: s.clock.delay, Since: s.clock.since,
		Phase: s.phase, Turn: s.turn, Dice: s.dice, Afresh: s.afresh, Named: s.named, Refused: s.refused, Forfeited: s.forfeited, Loser: s.loser,
	}
	if m := s.last; m.Game > 0 {
		out.Last = &savedMove{m.Seat, m.Game, m.Dice, m.Notation, t.Write(m.Before), t.Write(m.After)}
	}
	return json.Marshal(out)
}

// UnmarshalJSON restores a saved state.
func (s *State) UnmarshalJSON(data []byte) error {
	var in saved
	err := json.Unmarshal(data, &in)
	read := func(text string) (p Pieces) {
		if err == nil {
			p, err = Setup{Variant: in.Variant}.Read(text)
		}
		return p
	}
	*s = State{
		setup: Setup{in.Variant, in.Score.Rules(), in.Score.Length(), in.Start, in.CrawfordPlayed, in.Lot, Clock{in.Control[0], in.Control[1]}},
		seq:   in.Seq, score: in.Score, pieces: read(in.Pieces), clock: clock{in.Bank, in.Delay, in.Since},
		phase: in.Phase, turn: in.Turn, dice: in.Dice, afresh: in.Afresh, named: in.Named, refused: in.Refused, forfeited: in.Forfeited, loser: in.Loser,
	}
	if m := in.Last; m != nil {
		s.last = Move{m.Seat, m.Game, m.Dice, m.Notation, read(m.Before), read(m.After)}
	}
	return err
}
