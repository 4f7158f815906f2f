package store

import (
	"cmp"
	"database/sql"
	"slices"

	"github.com/samber/lo"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
)

// RankedEvents are tournaments and the events that were run elsewhere, as one kind of thing.
type RankedEvents Tx

func (tx Tx) RankedEvents() RankedEvents { return RankedEvents(tx) }

// EventFilter narrows a list of events; zero fields do not. Give a club, a federation or some players.
type EventFilter struct {
	ID, ClubID, SeriesID model.ID
	// FederationID keeps those that it has sanctioned or imported.
	FederationID model.ID
	// Who keeps those in which one of some players or people has a part.
	Who []model.ID
	// OrPublic also keeps, of those, all that are not in a private club.
	OrPublic bool
	Variant  engine.Variant
	States   []model.State
	// From and To bound the day; To is the first instant that is too late.
	From, To model.Instant
	// ForPoints leaves out ladders and divisions of leagues.
	ForPoints bool
	// Major keeps a federation's own, and those that weigh more than 1.
	Major    bool
	Earliest bool
}

// List is the events that pass a filter, the latest first unless it asks for the earliest.
func (s RankedEvents) List(f EventFilter, page model.Page) ([]model.RankedEvent, error) {
	own := s.db.Table("tournaments t").Joins("LEFT JOIN sanctions s ON s.tournament_id = t.id AND s.federation_id = ? AND "+inForce, f.FederationID).
		Select("t.id, t.club_id, name, variant, state, coalesce(started_at, starts_at) AS held_at, coalesce(weight, 1) AS weight, plan")
	outside := s.db.Table("outside_events").Where("federation_id = ?", lo.Ternary(f.SeriesID == "", f.FederationID, "")).
		Select("id, NULL AS club_id, name, variant, 'finished' AS state, held_at, weight, '{}' AS plan")
	where := func(query *gorm.DB, wanted bool, condition string, args ...any) *gorm.DB {
		if wanted {
			return query.Where(condition, args...)
		}
		return query
	}
	own = where(own, f.ClubID != "", "t.club_id = ?", f.ClubID)
	own = where(own, f.SeriesID != "", "series_id = ?", f.SeriesID)
	own = where(own, f.FederationID != "" && !f.OrPublic, "s.tournament_id IS NOT NULL")
	own = where(own, f.OrPublic, "(s.tournament_id IS NOT NULL OR EXISTS (SELECT 1 FROM clubs WHERE id = t.club_id AND admission <> 'private'))")
	own = where(own, f.ForPoints, "format <> 'ladder' AND league_id IS NULL")
	if f.Who != nil {
		own = own.Where("t.id IN (?)", Entries(s).holding("tournament_id", f.Who))
		outside = outside.Where("id IN (SELECT event_id FROM outside_places WHERE person_id IN ? UNION SELECT event_id FROM outside_matches WHERE winner_id IN ?)", f.Who, f.Who)
	}
	query := s.db.Table("(? UNION ALL ?) AS events", own, outside)
	query = where(query, f.ID != "", "id = ?", f.ID)
	query = where(query, f.Variant != "", "variant = ?", f.Variant)
	query = where(query, f.States != nil, "state IN ?", f.States)
	query = where(query, !f.From.IsZero(), "held_at >= ?", f.From)
	query = where(query, !f.To.IsZero(), "held_at < ?", f.To)
	query = where(query, f.Major, "(weight > 1 OR club_id = ?)", f.FederationID)
	return all[model.RankedEvent](paged(page, query.Order(lo.Ternary(f.Earliest, "held_at NULLS LAST, id", "held_at DESC NULLS LAST, id"))))
}

// Finishes lists who was placed in some events, each of a pair or a squad apart. With a place, it has none below that.
func (s RankedEvents) Finishes(events []model.ID, downTo int) ([]model.Finish, error) {
	const columns = "e.tournament_id AS event_id, place, unplayed, "
	downTo = cmp.Or(downTo, model.MaxNumber)
	var finishes []model.Finish
	for batch := range slices.Chunk(events, batchIDs/3) {
		found, err := rawAll[model.Finish](s.db, `SELECT `+columns+`player_id AS who_id FROM entries e WHERE tournament_id IN @ids AND place BETWEEN 1 AND @place
			UNION ALL SELECT `+columns+`m.player_id FROM entries e JOIN entry_members m ON m.entry_id = e.id WHERE e.tournament_id IN @ids AND size > 1 AND place BETWEEN 1 AND @place
			UNION ALL SELECT event_id, place, FALSE, person_id FROM outside_places WHERE event_id IN @ids AND place <= @place ORDER BY place, who_id`, sql.Named("ids", batch), sql.Named("place", downTo))
		if err != nil {
			return nil, err
		}
		finishes = append(finishes, found...)
	}
	return finishes, nil
}

// Wins lists the matches that were played out in some events, in order within each.
func (s RankedEvents) Wins(events []model.ID) ([]model.Win, error) {
	const columns = "winner_id, loser_id, length, played_at, "
	own, err := byIDs[model.Win](s.db.Table("results").Select(columns+"winner_partner_id, tournament_id AS event_id").
		Where("NOT walkover AND fixture_id || '' <> ''").Order("played_at, seq"), "tournament_id", events)
	outside, failure := byIDs[model.Win](s.db.Table("outside_matches").Select(columns+"event_id").Order("played_at, seq"), "event_id", events)
	return append(own, outside...), cmp.Or(err, failure)
}

// Rivalries sums up the singles of some players and people against each opponent, who is a player or a person too. It has
// those that a federation counts, and all that are not in a private club.
func (s RankedEvents) Rivalries(who []model.ID, federation model.ID, variant engine.Variant) ([]model.Rivalry, error) {
	var sides []any
	for _, side := range [][3]string{{"winner_id", "loser_id", "1"}, {"loser_id", "winner_id", "0"}} {
		columns := side[1] + " AS opponent_id, " + side[2] + " AS won, played_at"
		sides = append(sides, s.db.Table("shown_results r").Select(columns).Where(side[0]+" IN ? AND variant || '' = ? AND NOT walkover AND winner_partner_id IS NULL", who, variant).
			Where("(EXISTS (SELECT 1 FROM clubs WHERE id = r.club_id AND admission <> 'private') OR "+sanctionedIn+")", federation),
			s.db.Table("outside_matches").Select(columns).Where(side[0]+" IN ? AND EXISTS (SELECT 1 FROM outside_events WHERE id = event_id AND variant = ?)", who, variant))
	}
	return all[model.Rivalry](s.db.Table("(? UNION ALL ? UNION ALL ? UNION ALL ?) AS sides", sides...).
		Select("opponent_id, sum(won) AS wins, count(*) - sum(won) AS losses, max(played_at) AS last_played_at").Group("opponent_id"))
}

// Outside lists a federation's events that were run elsewhere.
func (s RankedEvents) Outside(federation model.ID) ([]model.OutsideEvent, error) {
	return all[model.OutsideEvent](s.db.Where("federation_id = ?", federation))
}

// PutOutside stores such an event, and adds matches and places to it. It deletes those of a kind for which it has no import,
// and the event itself if it has neither.
func (s RankedEvents) PutOutside(e model.OutsideEvent, matches []model.OutsideMatch, places []model.OutsidePlace) error {
	if e.MatchesID == "" && e.PlacesID == "" {
		return remove[model.OutsideEvent](s.db, []model.ID{e.ID})
	}
	if err := put(s.db, []string{"id"}, e); err != nil {
		return err
	}
	if err := replaceRows(s.db, e.ID, e.MatchesID, matches); err != nil {
		return err
	}
	return replaceRows(s.db, e.ID, e.PlacesID, places)
}

func replaceRows[T any](db *gorm.DB, event, by model.ID, rows []T) error {
	if by == "" {
		return removeBy[T](db, "event_id", []model.ID{event})
	}
	return insert(db, rows...)
}
