package store

import (
	"database/sql"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Drafts are the long changes that are under way, or were given up and have yet to be cleaned up.
type Drafts Tx

func (tx Tx) Drafts() Drafts { return Drafts(tx) }

// Create stores a draft. Hold all of its club's pools.
func (s Drafts) Create(d model.Draft) error { return insert(s.db, d) }

func (s Drafts) OfClub(club model.ID) (model.Draft, error) {
	return one[model.Draft](s.db.Where("club_id = ?", club))
}

func (s Drafts) held(id model.ID) *gorm.DB {
	return s.db.Model(&model.Draft{}).Where("id = ? AND held_until IS NOT NULL", id)
}

// Renew holds a draft for longer. It fails with ErrNotFound if the draft has been given up.
func (s Drafts) Renew(id model.ID, until model.Instant) error {
	return found(s.held(id).Update("held_until", until))
}

// Publish shows the rates that a draft has stored. It fails with ErrNotFound if the draft has been given up.
func (s Drafts) Publish(id model.ID) error { return found(s.held(id).Delete(&model.Draft{})) }

func found(change *gorm.DB) error {
	if change.Error == nil && change.RowsAffected == 0 {
		return ErrNotFound
	}
	return change.Error
}

// GiveUp makes sure that a draft is never published.
func (s Drafts) GiveUp(id model.ID) error { return s.held(id).Update("held_until", nil).Error }

// Delete removes a draft of which nothing is left.
func (s Drafts) Delete(id model.ID) error { return remove[model.Draft](s.db, []model.ID{id}) }

// Rerated lists the results whose rates a draft has changed.
func (s Drafts) Rerated(d model.Draft) ([]model.ID, error) {
	return rawAll[model.ID](s.db, "SELECT id FROM results WHERE club_id = ? AND draft_id = ?", d.ClubID, d.ID)
}

// Restore gives results back the rates that they had before a draft, unless they have been rated again since.
func (s Drafts) Restore(draft model.ID, results []model.ID) error {
	return s.db.Exec(`UPDATE results SET draft_id = NULL,
		winner_before = former_winner_before, winner_after = former_winner_after, winner_experience = former_winner_experience,
		loser_before = former_loser_before, loser_after = former_loser_after, loser_experience = former_loser_experience
		WHERE id IN @results AND draft_id = @draft`, sql.Named("results", results), sql.Named("draft", draft)).Error
}
