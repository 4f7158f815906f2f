package step

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
)

// LockEntered holds the tournaments that a player has entered. Call it before locking their club.
func (tx *Tx) LockEntered(player model.ID) error {
	entered, err := tx.Tournaments().EnteredBy(player)
	for i := 0; i < len(entered) && err == nil; i++ {
		_, err = tx.Tournaments().Lock(entered[i].ID)
	}
	return err
}

// lockHistory holds all that a player's records can change under.
func (tx *Tx) lockHistory(club, player model.ID) (model.Club, error) {
	if err := tx.LockEntered(player); err != nil {
		return model.Club{}, err
	}
	locked, err := tx.Clubs().Lock(club)
	if err != nil {
		return locked, err
	}
	if err := tx.lockWholeHistory(club); err != nil {
		return locked, err
	}
	_, err = tx.Postings().Lock(club, 0)
	return locked, err
}

// ErrShared refuses to merge two players who met, or shared a tournament.
var ErrShared = fault.Conflict("error.merge_conflicts")

// Merging is a merge that has been checked and not yet made.
type Merging struct {
	model.Merge
	Shared     model.Shared
	from, into model.Player
}

// PlanMerge finds what one player of a club would give to another, and what they share.
func (tx *Tx) PlanMerge(club, fromID, intoID model.ID) (m Merging, err error) {
	if m.from, err = tx.RosterPlayer(club, "player_id", fromID); err != nil {
		return m, err
	}
	if m.into, err = tx.RosterPlayer(club, "player_id", intoID); err != nil {
		return m, err
	}
	if err := tx.checkMerge(m.from, m.into); err != nil {
		return m, err
	}
	m.Merge = model.Merge{
		ClubID: club, IntoID: intoID, FromID: fromID, FromAccountID: m.from.AccountID, FromName: m.from.Name,
		FromImportID: m.from.ImportID, FromOriginID: m.from.OriginID, FromCreatedAt: m.from.CreatedAt, CreatedAt: tx.Now(),
	}
	m.Moved, m.Shared, err = tx.Players().Belongings(fromID, intoID)
	m.Partial = m.Shared.Any()
	return m, err
}

// MergedRatings are those that the player who stays would have after a merge, the most experienced first.
// Call it within [Foresee].
func (tx *Tx) MergedRatings(club model.Club, m model.Merge) ([]model.Rating, error) {
	ratings, err := tx.Ratings().InAllVariants(m.IntoID)
	if err != nil {
		return nil, err
	}
	edits, err := tx.handingOver(club, m.Moved, m.FromID, m.IntoID, false)
	if err != nil {
		return nil, err
	}
	for _, e := range edits {
		o, err := tx.workOut(e)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(o.ratings, func(r model.Rating) bool { return r.PlayerID == m.IntoID }); i >= 0 {
			ratings = append(slices.DeleteFunc(ratings, func(r model.Rating) bool { return r.Pool == e.Pool }), o.ratings[i])
		}
	}
	slices.SortFunc(ratings, func(a, b model.Rating) int {
		return cmp.Or(b.Experience-a.Experience, cmp.Compare(a.Variant, b.Variant))
	})
	return ratings, nil
}

// handingOver has an edit for each pool in which the belongings hold a rated result or an opening.
func (tx *Tx) handingOver(club model.Club, b model.Belongings, giver, taker model.ID, back bool) (edits []edit, _ error) {
	results, err := tx.Players().RatedAmong(b, giver)
	if err != nil {
		return nil, err
	}
	for _, variant := range engine.Variants() {
		e := edit{Pool: model.Pool{ClubID: club.ID, Variant: variant}, options: club.RatingOptions(), moved: results[variant], giver: giver, taker: taker}
		openings, err := tx.Openings().AllOfPool(e.Pool)
		if err != nil {
			return nil, err
		}
		touched := len(e.moved) > 0
		for i, o := range openings {
			if o.PlayerID == giver && slices.Contains(b.Openings, o.ID) {
				openings[i].PlayerID, openings[i].Seq, touched = taker, model.HandedOver(o.Seq, back), true
			}
		}
		if touched {
			slices.SortFunc(openings, func(a, b model.Opening) int { return cmp.Compare(a.Seq, b.Seq) })
			e.openings = startingRatings(openings)
			edits = append(edits, e)
		}
	}
	return edits, nil
}

// handOver moves belongings from one player to another, and rates their club for that.
// Back says that this undoes a merge.
func (tx *Tx) handOver(club model.Club, b model.Belongings, giver, taker model.ID, back bool) error {
	edits, err := tx.handingOver(club, b, giver, taker, back)
	if err != nil {
		return err
	}
	if _, err := tx.rerate(edits...); err != nil {
		return err
	}
	for _, id := range b.Tournaments {
		tx.Announce(live.Tournament(id))
	}
	if err := tx.Openings().HandOver(b.Openings, giver, back); err != nil {
		return err
	}
	return tx.Players().Move(b, giver, taker)
}

// Merge gives one player's matches, entries, balance and account to another of their club, and
// removes the first. What they share it refuses or, if partly, leaves with the first, who then stays.
func (tx *Tx) Merge(club, fromID, intoID model.ID, partly bool) (m model.Merge, shared model.Shared, _ error) {
	locked, err := tx.lockHistory(club, fromID)
	if err != nil {
		return m, shared, err
	}
	plan, err := tx.PlanMerge(club, fromID, intoID)
	if err != nil {
		return m, shared, err
	}
	m, shared, from, into := plan.Merge, plan.Shared, plan.from, plan.into
	if m.ID = model.NewID(); m.Partial && !partly {
		return m, shared, ErrShared
	}
	if err := tx.handOver(locked, m.Moved, from.ID, into.ID, false); err != nil {
		return m, shared, err
	}
	if err := tx.Applications().Redirect(from.ID, into); err != nil {
		return m, shared, err
	}
	if err := tx.retire(from, m.Partial); err != nil {
		return m, shared, err
	}
	if err := tx.Merges().Create(m); err != nil {
		return m, shared, err
	}
	if into.AccountID == "" && from.AccountID != "" {
		if err := cmp.Or(tx.Players().Link(into.ID, from.AccountID), tx.Applications().Delete(club, from.AccountID), tx.Invitations().DeleteFor(into.ID)); err != nil {
			return m, shared, err
		}
	}
	return m, shared, tx.recordMerge("players-merged", m)
}

// checkMerge lets an account lose its row only if it has left the club.
func (tx *Tx) checkMerge(from, into model.Player) error {
	if from.ID == into.ID {
		return fault.Invalid("player_id", "error.merge_same")
	}
	if from.AccountID == "" || into.AccountID == "" {
		return nil
	}
	role, err := tx.Memberships().Role(from.ClubID, from.AccountID)
	if role != "" {
		return fault.Conflict("error.merge_accounts", "Name", from.Name)
	}
	return err
}

func (tx *Tx) retire(p model.Player, stays bool) error {
	if stays {
		return cmp.Or(tx.Players().Unlist(p.ID), tx.Players().Link(p.ID, ""))
	}
	return tx.Players().Delete(p.ID)
}

func (tx *Tx) recordMerge(action string, m model.Merge) error {
	return tx.Record(Change{Action: action, Club: m.ClubID, Subject: m.IntoID, Details: model.Details{Players: []model.ID{m.FromID}}})
}

// Unmerge gives a merged player back their row, and all that was theirs.
func (tx *Tx) Unmerge(m model.Merge) error {
	club, err := tx.lockHistory(m.ClubID, m.IntoID)
	if err != nil {
		return err
	}
	if _, err := tx.Merges().Get(m.ID); err != nil {
		return Missing(err, "error.no_merge")
	}
	present, err := tx.Players().ByIDs([]model.ID{m.FromID, m.IntoID})
	if err == nil && (present[m.IntoID].ID == "" || m.Partial && present[m.FromID].ID == "") {
		err = fault.Conflict("error.merged_since")
	}
	if from := m.From(); err == nil && !m.Partial {
		from.AccountID = ""
		err = tx.Players().Create(from)
	}
	if err != nil {
		return err
	}
	if err := tx.handOver(club, m.Moved, m.IntoID, m.FromID, true); err != nil {
		return err
	}
	err = cmp.Or(tx.Players().Relist(m.FromID, m.Moved.Duplicates), tx.returnAccount(m), tx.Merges().Delete(m.ID))
	if err != nil {
		return err
	}
	return tx.recordMerge("merge-undone", m)
}

// returnAccount leaves the account alone if it has got yet another row since.
func (tx *Tx) returnAccount(m model.Merge) error {
	if m.FromAccountID == "" {
		return nil
	}
	holder, err := tx.Players().OfAccount(m.ClubID, m.FromAccountID)
	if found, err := Found(err); err != nil || found && holder.ID != m.IntoID {
		return err
	}
	return cmp.Or(tx.Players().Link(holder.ID, ""), tx.Players().Link(m.FromID, m.FromAccountID))
}
