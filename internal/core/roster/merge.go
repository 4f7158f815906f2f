package roster

import (
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// LockEntered holds the tournaments that a player has entered. Call it before locking their club.
func LockEntered(tx *txn.Tx, player model.ID) error {
	entered, err := tx.Tournaments().EnteredBy(player)
	for i := 0; i < len(entered) && err == nil; i++ {
		_, err = tx.Tournaments().Lock(entered[i].ID)
	}
	return err
}

// lockHistory holds all that a player's records can change under.
func lockHistory(tx *txn.Tx, club, player model.ID) (model.Club, error) {
	if err := LockEntered(tx, player); err != nil {
		return model.Club{}, err
	}
	locked, err := tx.Clubs().Lock(club)
	if err != nil {
		return locked, err
	}
	if err := pools.LockHistory(tx, club); err != nil {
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
func PlanMerge(tx *txn.Tx, club, fromID, intoID model.ID) (m Merging, err error) {
	if m.from, err = Player(tx, club, "player_id", fromID); err != nil {
		return m, err
	}
	if m.into, err = Player(tx, club, "player_id", intoID); err != nil {
		return m, err
	}
	if err := checkMerge(tx, m.from, m.into); err != nil {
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

// handOver moves belongings from one player to another, and rates their club for that.
// Back says that this undoes a merge.
func handOver(tx *txn.Tx, club model.Club, b model.Belongings, giver, taker model.ID, back bool) error {
	if err := pools.RateHandOver(tx, club, b, giver, taker, back); err != nil {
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
func Merge(tx *txn.Tx, club, fromID, intoID model.ID, partly bool) (m model.Merge, shared model.Shared, _ error) {
	locked, err := lockHistory(tx, club, fromID)
	if err != nil {
		return m, shared, err
	}
	plan, err := PlanMerge(tx, club, fromID, intoID)
	if err != nil {
		return m, shared, err
	}
	m, shared, from, into := plan.Merge, plan.Shared, plan.from, plan.into
	if m.ID = model.NewID(); m.Partial && !partly {
		return m, shared, ErrShared
	}
	if err := handOver(tx, locked, m.Moved, from.ID, into.ID, false); err != nil {
		return m, shared, err
	}
	if err := tx.Applications().Redirect(from.ID, into); err != nil {
		return m, shared, err
	}
	if err := tx.PartnerRequests().Redirect(from.ID, into.ID); err != nil {
		return m, shared, err
	}
	if err := dropMerged(tx, from, m.Partial); err != nil {
		return m, shared, err
	}
	if err := tx.Merges().Create(m); err != nil {
		return m, shared, err
	}
	if into.AccountID == "" && from.AccountID != "" {
		if err := tx.Players().Link(into.ID, from.AccountID); err != nil {
			return m, shared, err
		}
		if err := tx.Applications().Delete(club, from.AccountID); err != nil {
			return m, shared, err
		}
		if err := tx.Invitations().DeleteFor(into.ID); err != nil {
			return m, shared, err
		}
	}
	if err := followMerge(tx, locked, m, tx.People().HandOn); err != nil {
		return m, shared, err
	}
	return m, shared, recordMerge(tx, "players-merged", m)
}

// checkMerge refuses to merge two players who both have accounts, unless the first has left the club.
func checkMerge(tx *txn.Tx, from, into model.Player) error {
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

func dropMerged(tx *txn.Tx, p model.Player, stays bool) error {
	if stays {
		if err := tx.Players().Unlist(p.ID); err != nil {
			return err
		}
		return tx.Players().Link(p.ID, "")
	}
	return tx.Players().Delete(p.ID)
}

// followMerge moves the links of two players who have been merged or parted, and has the federations' ratings follow.
func followMerge(tx *txn.Tx, club model.Club, m model.Merge, move func(model.Merge) error) error {
	if !club.Federated {
		return nil
	}
	return Relink(tx, club.ID, []model.ID{m.FromID, m.IntoID}, func() error { return move(m) })
}

func recordMerge(tx *txn.Tx, action string, m model.Merge) error {
	return tx.Record(txn.Change{Action: action, Club: m.ClubID, Subject: m.IntoID, Details: model.Details{Players: []model.ID{m.FromID}}})
}

// Unmerge gives a merged player back their row, and all that was theirs.
func Unmerge(tx *txn.Tx, m model.Merge) error {
	club, err := lockHistory(tx, m.ClubID, m.IntoID)
	if err != nil {
		return err
	}
	if _, err := tx.Merges().Get(m.ID); err != nil {
		return txn.Missing(err, "error.no_merge")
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
	if err := handOver(tx, club, m.Moved, m.IntoID, m.FromID, true); err != nil {
		return err
	}
	if err := tx.Players().Relist(m.FromID, m.Moved.Duplicates); err != nil {
		return err
	}
	if err := returnAccount(tx, m); err != nil {
		return err
	}
	if err := followMerge(tx, club, m, tx.People().TakeBack); err != nil {
		return err
	}
	if err := tx.Merges().Delete(m.ID); err != nil {
		return err
	}
	return recordMerge(tx, "merge-undone", m)
}

// returnAccount gives the account back to the unmerged player, unless it has become a third player's since.
func returnAccount(tx *txn.Tx, m model.Merge) error {
	if m.FromAccountID == "" {
		return nil
	}
	holder, err := tx.Players().OfAccount(m.ClubID, m.FromAccountID)
	if found, err := store.Found(err); err != nil || found && holder.ID != m.IntoID {
		return err
	}
	if err := tx.Players().Link(holder.ID, ""); err != nil {
		return err
	}
	// Only an account asks for a partner or is asked, so those requests go with it.
	if err := tx.PartnerRequests().Redirect(holder.ID, m.FromID); err != nil {
		return err
	}
	return tx.Players().Link(m.FromID, m.FromAccountID)
}
