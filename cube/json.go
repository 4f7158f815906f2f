package cube

import "encoding/json"

// savedMatch is the JSON form of a [Match].
type savedMatch struct {
	Rules    Rules    `json:"rules"`
	Length   int64    `json:"length"`
	Score    [2]int64 `json:"score"`
	Crawford crawford `json:"crawford"`
	Games    int      `json:"games"`
	Last     Game     `json:"last,omitzero"`
	Phase    phase    `json:"phase"`
	Actor    Seat     `json:"actor"`
	Cube     int64    `json:"cube"`
	Owner    Seat     `json:"owner"`
	Owned    bool     `json:"owned,omitempty"`
	Ties     int      `json:"ties,omitempty"`
	Resigner Seat     `json:"resigner,omitempty"`
	Resigned Kind     `json:"resigned,omitempty"`
}

// MarshalJSON saves the match, in mid-game too. The form is opaque, and every later release reads it.
func (m Match) MarshalJSON() ([]byte, error) {
	g := m.game
	return json.Marshal(savedMatch{
		m.rules, m.length, m.score, m.crawford, m.games, m.last, g.phase, g.actor, g.cube, g.owner, g.owned, g.ties, g.resigner, g.resigned,
	})
}

// UnmarshalJSON restores what [Match.MarshalJSON] saved. It does not check that play could have led there.
func (m *Match) UnmarshalJSON(data []byte) error {
	var s savedMatch
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if !s.Actor.valid() || !s.Owner.valid() || !s.Resigner.valid() || !s.Last.Winner.valid() {
		return ErrSeat
	}
	*m = Match{s.Rules, s.Length, s.Score, s.Crawford, s.Games, s.Last, game{s.Phase, s.Actor, s.Cube, s.Owner, s.Owned, s.Ties, s.Resigner, s.Resigned}}
	return nil
}
