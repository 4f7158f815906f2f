package store

import (
	"database/sql"
	"slices"
	"strings"

	"github.com/samber/lo"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
)

// Results are the clubs' results. Write them only under their pool's lock.
type Results Tx

func (tx Tx) Results() Results { return Results(tx) }

// shown begins every read of results. It leaves out what a [model.Draft] has stored and not published.
func (s Results) shown() *gorm.DB { return s.db.Table("shown_results AS results") }

func (s Results) Create(results ...model.Result) error { return insert(s.db, results...) }

// Update stores a corrected result.
func (s Results) Update(r model.Result) error {
	if err := update(s.db, r); err != nil {
		return err
	}
	return s.db.Exec("UPDATE results SET draft_id = NULL WHERE id = ? AND draft_id IS NOT NULL", r.ID).Error
}

// Detach takes a result out of its fixture.
func (s Results) Detach(id model.ID) error {
	return s.db.Exec("UPDATE results SET fixture_id = NULL WHERE id = ?", id).Error
}

func (s Results) Delete(id model.ID) error {
	return s.db.Where("id = ?", id).Delete(&model.Result{}).Error
}

// Loose finds a result that has no fixture.
func (s Results) Loose(id model.ID) (model.Result, error) {
	return one[model.Result](s.shown().Where("id = ? AND fixture_id IS NULL", id))
}

// ByIDs finds many results by their own ids.
func (s Results) ByIDs(ids []model.ID) (map[model.ID]model.Result, error) {
	return mapByIDs(s.shown(), "id", ids, func(r model.Result) model.ID { return r.ID })
}

// ByRequestKey finds the friendly that was stored under a key.
func (s Results) ByRequestKey(club model.ID, key string) (model.Result, error) {
	return one[model.Result](s.shown().Where("club_id = ? AND request_key = ? AND request_key <> ''", club, key))
}

func (s Results) OfFixtures(fixtures ...model.ID) (map[model.ID]model.Result, error) {
	return mapByIDs(s.shown(), "fixture_id", fixtures, func(r model.Result) model.ID { return r.FixtureID })
}

// LoserScores finds the scores that are known in some tournaments, by fixture.
func (s Results) LoserScores(tournaments ...model.ID) (map[model.ID]int, error) {
	results, err := byIDs[model.Result](s.db.Select("fixture_id, loser_score").Where("fixture_id IS NOT NULL AND loser_score IS NOT NULL"), "tournament_id", tournaments)
	scores := make(map[model.ID]int, len(results))
	for _, r := range results {
		scores[r.FixtureID] = *r.LoserScore
	}
	return scores, err
}

// LastRatedBefore finds a player's last rated result ahead of a position.
func (s Results) LastRatedBefore(player model.ID, variant engine.Variant, before model.Position) (model.Result, error) {
	filter := ResultFilter{PlayerID: player, Variant: variant, RatedOnly: true}
	return one[model.Result](filter.of(s.shown()).Where("(played_at, seq) < (?, ?)", before.PlayedAt, before.Seq).Order(newestFirst))
}

// The || keeps the planner from using the club's index, where a player's is better.
const inClubUnindexed = "club_id || '' = ?"

const newestFirst = "played_at DESC, seq DESC, id"

// ResultFilter narrows a list of results; zero fields do not. Give a club or a
// player.
type ResultFilter struct {
	ClubID, PlayerID, OpponentID model.ID
	// From and To bound the time played; To is the first instant that is too late.
	From, To             model.Instant
	Variant              engine.Variant
	RatedOnly, WithGames bool
	// Pairs keeps only matches of pairs if true, and only those of two players if false. A player's list has the latter unless it is set.
	Pairs *bool
}

func (f ResultFilter) of(query *gorm.DB) *gorm.DB {
	pairs := lo.FromPtr(f.Pairs)
	for _, id := range lo.Compact([]model.ID{f.PlayerID, f.OpponentID}) {
		query = query.Where("(winner_id = @id OR loser_id = @id"+lo.Ternary(pairs, " OR winner_partner_id = @id OR loser_partner_id = @id)", ")"), sql.Named("id", id))
	}
	if f.Pairs != nil || f.PlayerID != "" {
		query = query.Where(lo.Ternary(pairs, "winner_partner_id IS NOT NULL", "winner_partner_id IS NULL"))
	}
	if !f.From.IsZero() {
		query = query.Where("played_at >= ?", f.From)
	}
	if !f.To.IsZero() {
		query = query.Where("played_at < ?", f.To)
	}
	if f.ClubID != "" && f.PlayerID != "" {
		query = query.Where(inClubUnindexed, f.ClubID)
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
func (s Results) List(filter ResultFilter, page model.Page) ([]model.Result, error) {
	query := filter.of(s.shown())
	switch n := page.Offset + page.Limit; {
	case page.Limit == 0 || filter.OpponentID != "" || lo.FromPtr(filter.Pairs):
	case filter.PlayerID != "":
		rest := filter
		rest.PlayerID, rest.ClubID, rest.Pairs = "", "", new(false)
		query = s.newestOfEach(n, rest.of(s.shown()).Where("winner_id = ?", filter.PlayerID), rest.of(s.shown()).Where("loser_id = ?", filter.PlayerID))
		if filter.ClubID != "" {
			query = query.Where(inClubUnindexed, filter.ClubID)
		}
	case filter.Variant == "":
		variants, err := rawAll[string](s.db, "SELECT variant FROM pools WHERE club_id = ?", filter.ClubID)
		if len(variants) == 0 {
			return nil, err
		}
		query = s.newestOfEach(n, lo.Map(variants, func(v string, _ int) *gorm.DB { return filter.of(s.shown()).Where("variant = ?", v) })...)
	}
	return all[model.Result](paged(page, query.Order(newestFirst)))
}

// newestOfEach joins the newest n results of each query. A player's wins, their losses and each of a club's
// variants have an index in that order, while all of them together would have to be sorted whole.
func (s Results) newestOfEach(n int, queries ...*gorm.DB) *gorm.DB {
	if len(queries) == 1 {
		return queries[0]
	}
	union := strings.Join(slices.Repeat([]string{"SELECT id FROM (?) AS part"}, len(queries)), " UNION ALL ")
	return s.shown().Where("id IN ("+union+")", lo.Map(queries, func(q *gorm.DB, _ int) any { return q.Select("id").Order(newestFirst).Limit(n) })...)
}

// Each calls see for the results that pass the filter, by variant and then in the order in which they count.
func (s Results) Each(filter ResultFilter, see func(model.Result)) error {
	if filter.Variant == "" && filter.PlayerID == "" { // The index finds a span of time only within one variant.
		for _, filter.Variant = range slices.Sorted(slices.Values(engine.Variants())) {
			if err := s.Each(filter, see); err != nil {
				return err
			}
		}
		return nil
	}
	const batch = 5000
	for after := (*model.Result)(nil); ; {
		query := filter.of(s.shown())
		if after != nil {
			query = query.Where("(variant, played_at, seq) > (?, ?, ?)", after.Variant, after.PlayedAt, after.Seq)
		}
		results, err := all[model.Result](query.Order("variant, played_at, seq").Limit(batch))
		for _, r := range results {
			see(r)
		}
		if len(results) < batch {
			return err
		}
		if after = &results[batch-1]; filter.Variant != "" {
			filter.From = after.PlayedAt // so that the index starts there, and not at the beginning of the span
		}
	}
}

// Rivalries sums up the matches that a player has played in a variant, the most frequent opponent first.
// Given an opponent, it has that one alone.
func (s Results) Rivalries(player, opponent model.ID, variant engine.Variant, page model.Page) ([]model.Rivalry, error) {
	sides := s.db.Raw(`
		SELECT loser_id AS opponent_id, 1 AS won, CASE WHEN rated THEN winner_after - winner_before ELSE 0 END AS change, played_at
		FROM shown_results WHERE winner_id = @id AND variant = @variant AND NOT walkover AND winner_partner_id IS NULL
		UNION ALL SELECT winner_id, 0, CASE WHEN rated THEN loser_after - loser_before ELSE 0 END, played_at
		FROM shown_results WHERE loser_id = @id AND variant = @variant AND NOT walkover AND winner_partner_id IS NULL`, sql.Named("id", player), sql.Named("variant", variant))
	query := s.db.Table("(?) AS sides", sides).Joins("JOIN players ON players.id = opponent_id").
		Select("opponent_id, name, sum(won) AS wins, count(*) - sum(won) AS losses, sum(change) AS change, max(played_at) AS last_played_at")
	if opponent != "" {
		query = query.Where("opponent_id = ?", opponent)
	}
	return all[model.Rivalry](paged(page, query.Group("opponent_id, name, name_key").Order("count(*) DESC, name_key, opponent_id")))
}
