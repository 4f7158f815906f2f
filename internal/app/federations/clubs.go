package federations

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Affiliation is one with its club and its federation's.
type Affiliation struct {
	model.Affiliation
	Club, Federation model.Club
}

// affiliate is a club as a federation sees it.
type affiliate struct {
	model.Club
	model.Affiliation
	// own is the caller's access to it, and zero for a private club in which they are not.
	own access.Club
}

// findClub shows a private club to an officer only once its owner has come to the federation.
func (f Federation) findClub(tx *txn.Tx, slug string) (a affiliate, err error) {
	club, err := tx.Clubs().BySlug(slug, tx.Caller.Account.ID)
	if err != nil {
		return a, txn.Missing(err, "error.no_club")
	}
	return f.affiliate(tx, club)
}

func (f Federation) affiliate(tx *txn.Tx, club model.ClubWithRole) (a affiliate, err error) {
	stored, err := tx.Federations().Affiliations("", club.ID)
	a = affiliate{Club: club.Club, Affiliation: lo.FindOrElse(stored, model.Affiliation{FederationID: f.ID, ClubID: club.ID}, func(a model.Affiliation) bool { return a.FederationID == f.ID })}
	var hidden error
	if a.own, hidden = access.Of(tx, club, access.Anybody); hidden != nil && (!a.ClubAgreed || !f.Officer()) {
		return affiliate{}, hidden
	}
	return a, err
}

// need refuses all but officers and those with a role in the club.
func (a affiliate) need(f Federation, role model.Role) error {
	if f.Officer() || a.own.May(role) {
		return nil
	}
	return a.own.Need(role)
}

func (a affiliate) needInForce() error {
	if a.InForce() {
		return nil
	}
	return fault.Conflict("error.not_affiliated")
}

// lockClub finds a club for an officer or its owner, and holds it.
func (f Federation) lockClub(tx *txn.Tx, slug string) (affiliate, error) {
	a, err := f.findClub(tx, slug)
	if err == nil {
		err = a.need(f, model.Owner)
	}
	if err == nil {
		_, err = tx.Clubs().Lock(a.ID)
	}
	if err != nil {
		return a, err
	}
	if a.IsFederation() || a.Slug == model.OpenClub {
		return a, fault.Conflict("error.cannot_affiliate", "Name", a.Name)
	}
	return f.findClub(tx, slug)
}

// Affiliate gives the word of an officer, of the club's owner, or of both. Once it has both, the players whose accounts
// the register knows are linked.
func (fs Federations) Affiliate(ctx context.Context, slug, club string) (Affiliation, error) {
	return txn.Write(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) (none Affiliation, _ error) {
		a, err := f.lockClub(tx, club)
		if err != nil {
			return none, err
		}
		if a.Club.FederationID != "" && a.Club.FederationID != f.ID {
			return none, fault.Conflict("error.affiliated_elsewhere", "Name", a.Name)
		}
		was := a.Affiliation
		a.ClubAgreed, a.FederationAgreed = a.ClubAgreed || a.own.May(model.Owner), a.FederationAgreed || f.Officer()
		shown := Affiliation{a.Affiliation, a.Club, f.Access.Club}
		if a.Affiliation == was {
			return shown, nil
		}
		if err := tx.Federations().Affiliate(a.Affiliation); err != nil {
			return none, err
		}
		if err := roster.Recognise(tx, f.ID, a.ID, ""); err != nil {
			return none, err
		}
		return shown, f.recordWith(tx, a, "club-affiliated")
	}))
}

func (f Federation) recordWith(tx *txn.Tx, a affiliate, action string) error {
	if err := f.record(tx, action, a.ID); err != nil {
		return err
	}
	return tx.Record(txn.Change{Action: action, Club: a.ID, Subject: f.ID})
}

// Leave lets an officer or the club's owner end an affiliation, or decline one. What was sanctioned stays counted.
func (fs Federations) Leave(ctx context.Context, slug, club string) error {
	return txn.Do(ctx, fs.env, func(tx *txn.Tx) error {
		f, err := open(tx, slug, access.Anybody)
		if err != nil {
			return err
		}
		a, err := f.lockClub(tx, club)
		if err != nil || !a.ClubAgreed && !a.FederationAgreed {
			return err
		}
		if err := tx.Federations().Leave(f.ID, a.ID); err != nil {
			return err
		}
		return f.recordWith(tx, a, "club-left")
	})
}

// Clubs lists a federation's for anybody, by name. Only officers get private ones, and those that wait.
func (fs Federations) Clubs(ctx context.Context, slug string) ([]Affiliation, error) {
	return txn.Read(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) ([]Affiliation, error) {
		all, err := affiliations(tx, f.ID, "")
		return lo.Filter(all, func(a Affiliation, _ int) bool {
			private := a.Club.Admission == model.Private
			return f.Officer() && (a.ClubAgreed || !private) || a.InForce() && !private
		}), err
	}))
}

// OfClub lists for a club's directors the federation that it is in, or those with which that is under way.
func (fs Federations) OfClub(ctx context.Context, slug string) ([]Affiliation, error) {
	return access.Read(ctx, fs.env, slug, model.Director, func(tx *txn.Tx, club access.Club) ([]Affiliation, error) {
		return affiliations(tx, "", club.ID)
	})
}

func affiliations(tx *txn.Tx, federation, club model.ID) ([]Affiliation, error) {
	stored, badStored := tx.Federations().Affiliations(federation, club)
	clubs, err := tx.Clubs().ByIDs(lo.FlatMap(stored, func(a model.Affiliation, _ int) []model.ID { return []model.ID{a.ClubID, a.FederationID} }))
	all := lo.FilterMap(stored, func(a model.Affiliation, _ int) (Affiliation, bool) {
		return Affiliation{a, clubs[a.ClubID], clubs[a.FederationID]}, a.ClubID != a.FederationID
	})
	slices.SortStableFunc(all, func(a, b Affiliation) int { return cmp.Compare(a.Club.NameKey, b.Club.NameKey) })
	return all, cmp.Or(badStored, err)
}

// visibleClubs finds some clubs, without the private ones unless the caller is an officer and they are affiliated.
func (f Federation) visibleClubs(tx *txn.Tx, ids []model.ID) (map[model.ID]model.Club, error) {
	clubs, err := tx.Clubs().ByIDs(lo.Compact(ids))
	return lo.PickBy(clubs, func(_ model.ID, c model.Club) bool {
		return c.Admission != model.Private || f.Officer() && c.FederationID == f.ID
	}), err
}
