package store

import (
	"cmp"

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

	// The experiences are those brought to the match.
	WinnerBefore, WinnerAfter float64
	WinnerExperience          int
	LoserBefore, LoserAfter   float64
	LoserExperience           int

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

// Change is what a rated result did to the rating of one of its players.
func (r Result) Change(player ID) rating.Change {
	if player == r.WinnerID {
		return rating.Change{Before: r.WinnerBefore, After: r.WinnerAfter}
	}
	return rating.Change{Before: r.LoserBefore, After: r.LoserAfter}
}

// CompareResults orders results as ratings count them.
func CompareResults(a, b Result) int {
	return cmp.Or(a.PlayedAt.Compare(b.PlayedAt.Time), cmp.Compare(a.Seq, b.Seq))
}

// Results are the clubs' results. Write them only under their pool's lock.
type Results Tx

// Results leads to the results.
func (tx Tx) Results() Results { return Results(tx) }

// Create stores results.
func (s Results) Create(results ...Result) error { return insert(s.db, results...) }

// Update stores a corrected result.
func (s Results) Update(r Result) error { return update(s.db, r) }

// UpdateRatings stores the rating columns of results.
func (s Results) UpdateRatings(results []Result) error {
	return upsert(s.db, []string{"id"}, []string{
		"winner_before", "winner_after", "winner_experience", "loser_before", "loser_after", "loser_experience",
	}, results...)
}

// Detach takes a result out of its fixture.
func (s Results) Detach(id ID) error {
	return s.db.Exec("UPDATE results SET fixture_id = NULL WHERE id = ?", id).Error
}

// Delete removes a result.
func (s Results) Delete(id ID) error { return s.db.Where("id = ?", id).Delete(&Result{}).Error }

// Loose finds a result that has no fixture.
func (s Results) Loose(id ID) (Result, error) {
	return one[Result](s.db.Where("id = ? AND fixture_id IS NULL", id))
}

// ByRequestKey finds the friendly that was stored under a key.
func (s Results) ByRequestKey(club ID, key string) (Result, error) {
	return one[Result](s.db.Where("club_id = ? AND request_key = ? AND request_key <> ''", club, key))
}

// OfFixtures finds the results of many fixtures, by fixture.
func (s Results) OfFixtures(fixtures ...ID) (map[ID]Result, error) {
	return keyed(s.db, "fixture_id", fixtures, func(r Result) ID { return r.FixtureID })
}

// LoserScores finds the scores that are known in a tournament, by fixture.
func (s Results) LoserScores(tournament ID) (map[ID]int, error) {
	results, err := all[Result](s.db.Select("fixture_id, loser_score").
		Where("tournament_id = ? AND fixture_id IS NOT NULL AND loser_score IS NOT NULL", tournament))
	scores := make(map[ID]int, len(results))
	for _, r := range results {
		scores[r.FixtureID] = *r.LoserScore
	}
	return scores, err
}

// RatedFrom lists a pool's rated results from the position of one on, in order.
// The zero result stands before all others.
func (s Results) RatedFrom(pool Pool, from Result) ([]Result, error) {
	query := s.db.Where("club_id = ? AND variant = ? AND rated", pool.ClubID, pool.Variant)
	if !from.PlayedAt.IsZero() {
		query = query.Where("(played_at, seq) >= (?, ?)", from.PlayedAt, from.Seq)
	}
	return all[Result](query.Order("played_at, seq"))
}

// LastRatedBefore finds a player's last rated result ahead of the position of one.
func (s Results) LastRatedBefore(player ID, before Result) (Result, error) {
	filter := ResultFilter{PlayerID: player, Variant: before.Variant, RatedOnly: true}
	return one[Result](filter.of(s.db).Where("(played_at, seq) < (?, ?)", before.PlayedAt, before.Seq).Order(newestFirst))
}

const newestFirst = "played_at DESC, seq DESC, id"

// ResultFilter narrows a list of results; zero fields do not. Give a club or a
// player.
type ResultFilter struct {
	ClubID, PlayerID     ID
	Variant              engine.Variant
	RatedOnly, WithGames bool
}

func (f ResultFilter) of(query *gorm.DB) *gorm.DB {
	if f.PlayerID != "" {
		query = query.Where("(winner_id = ? OR loser_id = ?)", f.PlayerID, f.PlayerID)
	}
	if f.ClubID != "" {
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
	return all[Result](page.of(filter.of(s.db).Order(newestFirst)))
}
