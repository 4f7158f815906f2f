package store

import (
	"cmp"
	"database/sql"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/rating"
)

// Score is how a match ended.
type Score struct {
	WinnerSide int `json:"winner_side"`
	// LoserScore is nil where only the winner is known.
	LoserScore *int        `json:"loser_score,omitempty"`
	Walkover   bool        `json:"walkover,omitempty"`
	Games      []cube.Game `json:"games,omitempty" gorm:"serializer:json"`
	// HeadStart is the score by side that a lateness penalty had the games start from.
	HeadStart *[2]int `json:"head_start,omitempty" gorm:"serializer:json"`
	// DoubleNoShow is an ending with no winner, which leaves no result to store.
	DoubleNoShow bool `json:"double_no_show,omitempty" gorm:"-"`
}

// Result is a match that has ended, whether in a tournament or not.
type Result struct {
	ID      ID
	ClubID  ID
	Variant engine.Variant
	Rules   *cube.Rules `gorm:"serializer:json"` // nil for an imported result
	Length  int

	// A result that has a tournament but no fixture was voided in its bracket.
	TournamentID, FixtureID ID
	ImportID                ID
	// RequestKey lets a friendly that is sent twice be stored once.
	RequestKey string

	WinnerID, LoserID ID
	Score
	// Rateable says that the match was meant to count; Rated, that it does,
	// which a walkover never does.
	Rateable, Rated bool

	PlayedAt Instant
	Seq      int64

	Rates

	ReportedBy ID
	// TranscriptLeft is the side in the left column of the transcript, if there is one.
	TranscriptLeft *int
}

// MatchID is the id by which the match is known: its fixture's, if it has one.
func (r Result) MatchID() ID { return cmp.Or(r.FixtureID, r.ID) }

// RulesOrUsual are the result's rules, or the variant's own if it has none.
func (r Result) RulesOrUsual() cube.Rules {
	if r.Rules != nil {
		return *r.Rules
	}
	rules, _ := r.Variant.Rules(cube.Options{}) // a stored variant is valid
	return rules
}

// Players are the two players by side.
func (r Result) Players() [2]ID {
	if r.WinnerSide == 1 {
		return [2]ID{r.LoserID, r.WinnerID}
	}
	return [2]ID{r.WinnerID, r.LoserID}
}

// Opponent is the other of the result's players.
func (r Result) Opponent(player ID) ID {
	if player == r.WinnerID {
		return r.LoserID
	}
	return r.WinnerID
}

// Change is what a rated result did to the rating of one of its players.
func (r Result) Change(player ID) rating.Change {
	if player == r.WinnerID {
		return r.Winner()
	}
	return r.Loser()
}

// CompareResults orders results as ratings count them.
func CompareResults(a, b Result) int {
	return Position{a.PlayedAt, a.Seq}.Compare(Position{b.PlayedAt, b.Seq})
}

// Results are the clubs' results. Write them only under their pool's lock.
type Results Tx

// Results leads to the results.
func (tx Tx) Results() Results { return Results(tx) }

// shown begins every read of results. It leaves out what a [Draft] has stored and not published.
func (s Results) shown() *gorm.DB { return s.db.Table("shown_results AS results") }

// Create stores results.
func (s Results) Create(results ...Result) error { return insertPlain(later(s.db), results...) }

// Update stores a corrected result.
func (s Results) Update(r Result) error {
	if err := update(s.db, r); err != nil {
		return err
	}
	return s.db.Exec("UPDATE results SET draft_id = NULL WHERE id = ? AND draft_id IS NOT NULL", r.ID).Error
}

// Detach takes a result out of its fixture.
func (s Results) Detach(id ID) error {
	return s.db.Exec("UPDATE results SET fixture_id = NULL WHERE id = ?", id).Error
}

// Delete removes a result.
func (s Results) Delete(id ID) error { return s.db.Where("id = ?", id).Delete(&Result{}).Error }

// Loose finds a result that has no fixture.
func (s Results) Loose(id ID) (Result, error) {
	return one[Result](s.shown().Where("id = ? AND fixture_id IS NULL", id))
}

// ByIDs finds many results by their own ids.
func (s Results) ByIDs(ids []ID) (map[ID]Result, error) {
	return keyed(s.shown(), "id", ids, func(r Result) ID { return r.ID })
}

// ByRequestKey finds the friendly that was stored under a key.
func (s Results) ByRequestKey(club ID, key string) (Result, error) {
	return one[Result](s.shown().Where("club_id = ? AND request_key = ? AND request_key <> ''", club, key))
}

// OfFixtures finds the results of many fixtures, by fixture.
func (s Results) OfFixtures(fixtures ...ID) (map[ID]Result, error) {
	return keyed(s.shown(), "fixture_id", fixtures, func(r Result) ID { return r.FixtureID })
}

// LoserScores finds the scores that are known in some tournaments, by fixture.
func (s Results) LoserScores(tournaments ...ID) (map[ID]int, error) {
	results, err := among[Result](s.db.Select("fixture_id, loser_score").Where("fixture_id IS NOT NULL AND loser_score IS NOT NULL"), "tournament_id", tournaments)
	scores := make(map[ID]int, len(results))
	for _, r := range results {
		scores[r.FixtureID] = *r.LoserScore
	}
	return scores, err
}

// LastRatedBefore finds a player's last rated result ahead of a position.
func (s Results) LastRatedBefore(player ID, variant engine.Variant, before Position) (Result, error) {
	filter := ResultFilter{PlayerID: player, Variant: variant, RatedOnly: true}
	return one[Result](filter.of(s.shown()).Where("(played_at, seq) < (?, ?)", before.PlayedAt, before.Seq).Order(newestFirst))
}

const newestFirst = "played_at DESC, seq DESC, id"

// ResultFilter narrows a list of results; zero fields do not. Give a club or a
// player.
type ResultFilter struct {
	ClubID, PlayerID, OpponentID ID
	// From and To bound the time played; To is the first instant that is too late.
	From, To             Instant
	Variant              engine.Variant
	RatedOnly, WithGames bool
}

func (f ResultFilter) of(query *gorm.DB) *gorm.DB {
	if f.PlayerID != "" {
		query = query.Where("(winner_id = ? OR loser_id = ?)", f.PlayerID, f.PlayerID)
	}
	if f.OpponentID != "" {
		query = query.Where("(winner_id = ? OR loser_id = ?)", f.OpponentID, f.OpponentID)
	}
	if !f.From.IsZero() {
		query = query.Where("played_at >= ?", f.From)
	}
	if !f.To.IsZero() {
		query = query.Where("played_at < ?", f.To)
	}
	if f.ClubID != "" && f.PlayerID != "" { // so written that a planner does not read the whole club
		query = query.Where("club_id || '' = ?", f.ClubID)
	} else if f.ClubID != "" {
		query = query.Where("club_id = ?", f.ClubID)
	}
	if f.Variant != "" {
		query = query.Where("variant = ?", f.Variant)
	}
	if f.WithGames {
		query = query.Where("games IS NOT NULL")
	}
	if f.RatedOnly {
		query = query.Where("rated")
	}
	return query
}

// List is the results that pass the filter, the newest first.
func (s Results) List(filter ResultFilter, page Page) ([]Result, error) {
	query := filter.of(s.shown())
	if filter.PlayerID != "" && filter.OpponentID == "" && page.Limit > 0 {
		query = s.newestOfPlayer(filter, page.Offset+page.Limit)
	}
	return all[Result](page.of(query.Order(newestFirst)))
}

// Each shows the results that pass the filter, by variant and then in the order in which they count.
func (s Results) Each(filter ResultFilter, see func(Result)) error {
	const batch = 5000
	for after := (*Result)(nil); ; {
		query := filter.of(s.shown())
		if after != nil {
			query = query.Where("(variant, played_at, seq) > (?, ?, ?)", after.Variant, after.PlayedAt, after.Seq)
		}
		results, err := all[Result](query.Order("variant, played_at, seq").Limit(batch))
		for _, r := range results {
			see(r)
		}
		if len(results) < batch {
			return err
		}
		after = &results[batch-1]
	}
}

// Rivalry is a player's record against one opponent.
type Rivalry struct {
	OpponentID   ID
	Name         string
	Wins, Losses int
	// Change is what their matches did to the player's rating.
	Change       float64
	LastPlayedAt Instant
}

// Rivalries sums up the matches that a player has played in a variant, the most frequent opponent first.
// Given an opponent, it has that one alone.
func (s Results) Rivalries(player, opponent ID, variant engine.Variant, page Page) ([]Rivalry, error) {
	sides := s.db.Raw(`
		SELECT loser_id AS opponent_id, 1 AS won, CASE WHEN rated THEN winner_after - winner_before ELSE 0 END AS change, played_at
		FROM shown_results WHERE winner_id = @id AND variant = @variant AND NOT walkover
		UNION ALL SELECT winner_id, 0, CASE WHEN rated THEN loser_after - loser_before ELSE 0 END, played_at
		FROM shown_results WHERE loser_id = @id AND variant = @variant AND NOT walkover`, sql.Named("id", player), sql.Named("variant", variant))
	query := s.db.Table("(?) AS sides", sides).Joins("JOIN players ON players.id = opponent_id").
		Select("opponent_id, name, sum(won) AS wins, count(*) - sum(won) AS losses, sum(change) AS change, max(played_at) AS last_played_at")
	if opponent != "" {
		query = query.Where("opponent_id = ?", opponent)
	}
	return all[Rivalry](page.of(query.Group("opponent_id, name, name_key").Order("count(*) DESC, name_key, opponent_id")))
}
