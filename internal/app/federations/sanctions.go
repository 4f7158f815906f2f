package federations

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// Sanction is how a tournament stands with a federation. The federation is zero if its club has none, and the
// record if nobody has asked for one.
type Sanction struct {
	model.Sanction
	Federation Federation
	// Director says that the caller is one in the tournament's club.
	Director bool
	// Private is set if that club is, and Hidden if the caller is an officer who is not in it.
	Private, Hidden bool
	// Tournament is zero for such an officer, until a director has agreed.
	Tournament model.Tournament
}

// findSanction finds it for a caller who is an officer, or has the role in the tournament's club.
func findSanction(tx *txn.Tx, id model.ID, role model.Role) (s Sanction, club affiliate, _ error) {
	t, err := tx.Tournaments().Get(id)
	if err != nil {
		return s, club, txn.Missing(err, "error.no_tournament")
	}
	stored, badStored := tx.Sanctions().OfTournaments(id)
	visited, err := tx.Clubs().Visit(t.ClubID, tx.Caller.Account.ID)
	if err := cmp.Or(badStored, err); err != nil {
		return s, club, err
	}
	s.Sanction = stored[id]
	if federation := cmp.Or(s.FederationID, visited.FederationID); federation != "" {
		if s.Federation, err = byID(tx, federation, access.Anybody); err != nil {
			return s, club, err
		}
	}
	if club, err = s.Federation.affiliate(tx, visited); err != nil && (!s.Consented || !s.Federation.Officer()) {
		return s, club, err
	}
	s.Director, s.Private, s.Hidden = club.own.May(model.Director), visited.Admission == model.Private, club.own.ID == ""
	if s.Consented || !s.Hidden {
		s.Tournament = t
	}
	club.Club = visited.Club
	return s, club, club.need(s.Federation, role)
}

// SanctionOf is for anybody who may see the tournament. One that waits is shown only to officers and the club's directors.
func (fs Federations) SanctionOf(ctx context.Context, id model.ID) (Sanction, error) {
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (Sanction, error) {
		s, _, err := findSanction(tx, id, access.Anybody)
		if !s.InForce() && !s.Director && !s.Federation.Officer() {
			s.Sanction = model.Sanction{}
		}
		return s, err
	})
}

// lockSanction is [findSanction] for an officer or a director, under the lock that keeps the tournament's results still.
func lockSanction(tx *txn.Tx, id model.ID) (Sanction, affiliate, error) {
	s, club, err := findSanction(tx, id, model.Director)
	if err != nil {
		return s, club, err
	}
	if _, err := pools.LockAll(tx, club.ID); err != nil {
		return s, club, err
	}
	return findSanction(tx, id, model.Director)
}

// Sanction gives an officer's word, with a weight unless that is nil, or a director's. A director's asks for a sanction
// or, in a private club, agrees that the results are made public.
func (fs Federations) Sanction(ctx context.Context, id model.ID, weight *float64) (Sanction, error) {
	return txn.Write(ctx, fs.env, func(tx *txn.Tx) (Sanction, error) {
		s, club, err := lockSanction(tx, id)
		if err == nil && !s.InForce() {
			err = club.needInForce()
		}
		if err == nil && weight != nil && *weight != cmp.Or(s.Weight, 1) {
			err = cmp.Or(s.Federation.need(tx, Officer), model.CheckWeight(*weight))
		}
		if err != nil {
			return s, err
		}
		was := s.Sanction
		s.TournamentID, s.FederationID, s.ClubID, s.Weight = id, s.Federation.ID, club.ID, cmp.Or(lo.FromPtr(weight), s.Weight, 1)
		if s.Federation.Officer() {
			s.Approved, s.RuleID = true, ""
		}
		if s.Consented = s.Consented || s.Director || club.Admission != model.Private; s.Sanction == was {
			return s, nil
		}
		if err := tx.Sanctions().Put(s.Sanction); err != nil {
			return s, err
		}
		if !was.InForce() {
			if err := federated.NoteTournaments(tx, id); err != nil {
				return s, err
			}
		}
		return s, s.record(tx, "tournament-sanctioned")
	})
}

func (s Sanction) record(tx *txn.Tx, action string) error {
	tx.Announce(live.Tournament(s.TournamentID))
	return s.Federation.record(tx, action, s.TournamentID)
}

// Unsanction lets an officer take a sanction away, and a director one that is not in force yet.
func (fs Federations) Unsanction(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, fs.env, func(tx *txn.Tx) error {
		s, _, err := lockSanction(tx, id)
		if err == nil && s.InForce() {
			err = s.Federation.need(tx, Officer)
		}
		if err != nil || s.TournamentID == "" {
			return err
		}
		if err := federated.NoteTournaments(tx, id); err != nil {
			return err
		}
		if err := tx.Sanctions().Delete(id); err != nil {
			return err
		}
		return s.record(tx, "sanction-withdrawn")
	})
}

// Asked lists for an officer the tournaments whose directors have asked for a sanction.
func (fs Federations) Asked(ctx context.Context, slug string, page model.Page) ([]Event, error) {
	return txn.Read(ctx, fs.env, within(slug, Officer, func(tx *txn.Tx, f Federation) ([]Event, error) {
		asked, err := tx.Sanctions().Asked(f.ID, page)
		if err != nil {
			return nil, err
		}
		return f.events(tx, lo.Map(asked, func(t model.Tournament, _ int) model.RankedEvent {
			return model.RankedEvent{ID: t.ID, ClubID: t.ClubID, Name: t.Name, Variant: t.Variant, State: t.State, HeldAt: cmp.Or(t.StartedAt, t.StartsAt), Weight: 1}
		}))
	}))
}

// Rule is a standing rule with its club, and its series' name if the caller may see that.
type Rule struct {
	model.SanctionRule
	Club   model.Club
	Series string
}

// Rules lists a federation's for an officer.
func (fs Federations) Rules(ctx context.Context, slug string) ([]Rule, error) {
	return txn.Read(ctx, fs.env, within(slug, Officer, func(tx *txn.Tx, f Federation) ([]Rule, error) {
		rules, err := tx.Sanctions().Rules(f.ID, "")
		if err != nil {
			return nil, err
		}
		return describe(tx, rules...)
	}))
}

func describe(tx *txn.Tx, rules ...model.SanctionRule) ([]Rule, error) {
	clubs, badClubs := tx.Clubs().ByIDs(lo.Map(rules, func(r model.SanctionRule, _ int) model.ID { return r.ClubID }))
	series, err := tx.Series().ByIDs(lo.Map(rules, func(r model.SanctionRule, _ int) model.ID { return r.SeriesID }))
	return lo.Map(rules, func(r model.SanctionRule, _ int) Rule {
		return Rule{r, clubs[r.ClubID], lo.Ternary(clubs[r.ClubID].Admission == model.Private, "", series[r.SeriesID].Name)}
	}), cmp.Or(badClubs, err)
}

// AddRule lets an officer sanction all the tournaments of a club or of one of its series, past and to come. A rule for the same
// ones only gets the new weight. Those that an officer has sanctioned by hand stay as they are.
func (fs Federations) AddRule(ctx context.Context, slug, club string, series model.ID, weight float64) (Rule, error) {
	return txn.Write(ctx, fs.env, within(slug, Officer, func(tx *txn.Tx, f Federation) (none Rule, _ error) {
		a, err := f.linkable(tx, club)
		if err := cmp.Or(err, model.CheckWeight(weight)); err != nil {
			return none, err
		}
		if found, err := tx.Series().ByIDs([]model.ID{series}); err != nil || series != "" && found[series].ClubID != a.ID {
			return none, cmp.Or[error](err, fault.Invalid("series_id", "error.no_series"))
		}
		if _, err := pools.LockAll(tx, a.ID); err != nil {
			return none, err
		}
		rules, err := tx.Sanctions().Rules(f.ID, a.ID)
		if err != nil {
			return none, err
		}
		rule := lo.FindOrElse(rules, model.SanctionRule{ID: model.NewID(), FederationID: f.ID, ClubID: a.ID, SeriesID: series}, func(r model.SanctionRule) bool { return r.SeriesID == series })
		rule.Weight = weight
		if err := tx.Sanctions().PutRule(rule); err != nil {
			return none, err
		}
		if err := applyRule(tx, a.Club, rule); err != nil {
			return none, err
		}
		shown, err := describe(tx, rule)
		return shown[0], cmp.Or(err, f.record(tx, "rule-saved", rule.ID))
	}))
}

func applyRule(tx *txn.Tx, club model.Club, rule model.SanctionRule) error {
	rules, badRules := tx.Sanctions().Rules(rule.FederationID, club.ID)
	tournaments, badTournaments := tx.Tournaments().OfClub(club.ID)
	stored, err := tx.Sanctions().OfTournaments(lo.Map(tournaments, func(t model.Tournament, _ int) model.ID { return t.ID })...)
	if err := cmp.Or(badRules, badTournaments, err); err != nil {
		return err
	}
	var sanctions []model.Sanction
	var fresh []model.ID
	for _, t := range tournaments {
		now, _ := federated.ByRules(rules, club, t)
		if was := stored[t.ID]; now.RuleID == rule.ID && (!was.Approved || was.RuleID != "" && was.FederationID == rule.FederationID) {
			now.Consented = now.Consented || was.Consented
			if sanctions = append(sanctions, now); !was.InForce() {
				fresh = append(fresh, t.ID)
			}
		}
	}
	if err := tx.Sanctions().Put(sanctions...); err != nil {
		return err
	}
	return federated.NoteTournaments(tx, fresh...)
}

// DeleteRule is for an officer. The tournaments that have been drawn stay sanctioned.
func (fs Federations) DeleteRule(ctx context.Context, slug string, id model.ID) error {
	_, err := txn.Write(ctx, fs.env, within(slug, Officer, func(tx *txn.Tx, f Federation) (none struct{}, _ error) {
		rule, err := tx.Sanctions().Rule(id)
		if err != nil || rule.FederationID != f.ID {
			return none, txn.Missing(cmp.Or(err, store.ErrNotFound), "error.no_rule")
		}
		if _, err := pools.LockAll(tx, rule.ClubID); err != nil {
			return none, err
		}
		if err := tx.Sanctions().DeleteRule(rule); err != nil {
			return none, err
		}
		return none, f.record(tx, "rule-deleted", id)
	}))
	return err
}
