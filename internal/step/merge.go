package step

import (
	"cmp"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/live"
	"github.com/zaryclub/zary/internal/store"
)

// LockEntered holds the tournaments that a player has entered. Call it before locking their club.
func (tx *Tx) LockEntered(player store.ID) error {
	entered, err := tx.Tournaments().EnteredBy(player)
	for i := 0; i < len(entered) && err == nil; i++ {
		_, err = tx.Tournaments().Lock(entered[i].ID)
	}
	return err
}

// lockHistory holds all that a player's records can change under.
func (tx *Tx) lockHistory(club, player store.ID) (Pools, error) {
	if err := tx.LockEntered(player); err != nil {
		return nil, err
	}
	if _, err := tx.Clubs().Lock(club); err != nil {
		return nil, err
	}
	pools, err := tx.LockPools(club)
	if err == nil {
		_, err = tx.Postings().Lock(club, 0)
	}
	return pools, err
}

// ErrShared refuses to merge two players who met, or shared a tournament.
var ErrShared = fault.Conflict("error.merge_conflicts")

// Merge gives one player's matches, entries, balance and account to another of their club, and
// removes the first. What they share it refuses or, if partly, leaves with the first, who then stays.
func (tx *Tx) Merge(club, fromID, intoID store.ID, partly bool) (m store.Merge, shared store.Shared, _ error) {
	pools, err := tx.lockHistory(club, fromID)
	if err != nil {
		return m, shared, err
	}
	from, badFrom := tx.RosterPlayer(club, "player_id", fromID)
	into, badInto := tx.RosterPlayer(club, "player_id", intoID)
	if err := cmp.Or(badFrom, badInto, tx.checkMerge(from, into)); err != nil {
		return m, shared, err
	}
	m = store.Merge{
		ID: store.NewID(), ClubID: club, IntoID: into.ID, FromID: from.ID, FromAccountID: from.AccountID, FromName: from.Name,
		FromImportID: from.ImportID, FromOriginID: from.OriginID, FromCreatedAt: from.CreatedAt, CreatedAt: tx.Now(),
	}
	if m.Moved, shared, err = tx.Players().Belongings(from.ID, into.ID); err != nil {
		return m, shared, err
	}
	if m.Partial = shared.Any(); m.Partial && !partly {
		return m, shared, ErrShared
	}
	if err := cmp.Or(tx.Players().Move(m.Moved, from.ID, into.ID), tx.retire(from, m.Partial), tx.Merges().Create(m)); err != nil {
		return m, shared, err
	}
	if into.AccountID == "" && from.AccountID != "" {
		if err := cmp.Or(tx.Players().Link(into.ID, from.AccountID), tx.Applications().Delete(club, from.AccountID), tx.Invitations().DeleteFor(into.ID)); err != nil {
			return m, shared, err
		}
	}
	return m, shared, tx.concludeMerge("players-merged", m, pools)
}

// checkMerge lets an account lose its row only if it has left the club.
func (tx *Tx) checkMerge(from, into store.Player) error {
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

func (tx *Tx) retire(p store.Player, stays bool) error {
	if stays {
		return cmp.Or(tx.Players().Unlist(p.ID), tx.Players().Link(p.ID, ""))
	}
	return tx.Players().Delete(p.ID)
}

func (tx *Tx) concludeMerge(action string, m store.Merge, pools Pools) error {
	for _, id := range m.Moved.Tournaments {
		tx.Announce(live.Tournament(id))
	}
	if err := pools.Rebuild(); err != nil {
		return err
	}
	return tx.Record(Change{Action: action, Club: m.ClubID, Subject: m.IntoID, Details: store.Details{Players: []store.ID{m.FromID}}})
}

// Unmerge gives a merged player back their row, and all that was theirs.
func (tx *Tx) Unmerge(m store.Merge) error {
	pools, err := tx.lockHistory(m.ClubID, m.IntoID)
	if err != nil {
		return err
	}
	if _, err := tx.Merges().Get(m.ID); err != nil {
		return Missing(err, "error.no_merge")
	}
	present, err := tx.Players().ByIDs([]store.ID{m.FromID, m.IntoID})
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
	err = cmp.Or(tx.Players().Move(m.Moved, m.IntoID, m.FromID), tx.Players().Relist(m.FromID, m.Moved.Doubles), tx.returnAccount(m), tx.Merges().Delete(m.ID))
	if err != nil {
		return err
	}
	return tx.concludeMerge("merge-undone", m, pools)
}

// returnAccount leaves the account alone if it has got yet another row since.
func (tx *Tx) returnAccount(m store.Merge) error {
	if m.FromAccountID == "" {
		return nil
	}
	holder, err := tx.Players().OfAccount(m.ClubID, m.FromAccountID)
	if found, err := Found(err); err != nil || found && holder.ID != m.IntoID {
		return err
	}
	return cmp.Or(tx.Players().Link(holder.ID, ""), tx.Players().Link(m.FromID, m.FromAccountID))
}
