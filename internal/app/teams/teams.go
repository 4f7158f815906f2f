// Package teams holds the use cases about a club's teams and their squads. Entering one, and its ties, belong to its tournament.
package teams

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/view"
)

type Teams struct{ env txn.Env }

func New(env txn.Env) Teams { return Teams{env} }

// Team is a team and the caller's access to its club.
type Team struct {
	model.Team
	Access access.Club
}

// Settings are a team's. A nil field keeps its value.
type Settings struct {
	Name *string
	// Squad is in order, and its first is the captain. Entries that the team has made keep their own.
	Squad []roster.Who
}

// Create is for a director.
func (ts Teams) Create(ctx context.Context, slug string, s Settings) (Team, error) {
	return access.Write(ctx, ts.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (Team, error) {
		if _, err := tx.Clubs().Lock(club.ID); err != nil {
			return Team{}, err
		}
		if err := access.NeedRoom(tx, club.ID, model.TeamQuota, 1); err != nil {
			return Team{}, err
		}
		s.Squad = append([]roster.Who{}, s.Squad...)
		return save(tx, Team{model.Team{ID: model.NewID(), ClubID: club.ID, CreatedAt: tx.Now()}, club}, s)
	})
}

// Update is for a director.
func (ts Teams) Update(ctx context.Context, id model.ID, s Settings) (Team, error) {
	return txn.Write(ctx, ts.env, func(tx *txn.Tx) (Team, error) {
		t, err := lock(tx, id)
		if err != nil {
			return t, err
		}
		return save(tx, t, s)
	})
}

func save(tx *txn.Tx, t Team, s Settings) (_ Team, err error) {
	var badName, badSquad error
	t.Name, badName = usertext.Name("name", *cmp.Or(s.Name, &t.Name), usertext.MaxName)
	if s.Squad != nil {
		if t.Squad, badSquad = roster.People(tx, t.Access, s.Squad); badSquad == nil {
			badSquad = model.CheckSquad(t.Squad)
		}
	}
	if err := fault.Join(badName, badSquad); err != nil {
		return t, err
	}
	others, err := tx.Teams().OfClub(t.ClubID, model.Page{})
	if err != nil {
		return t, err
	}
	if lo.SomeBy(others, func(other model.Team) bool {
		return other.ID != t.ID && usertext.Key(other.Name) == usertext.Key(t.Name)
	}) {
		return t, fault.Conflict("error.team_exists", "Name", t.Name).At("name")
	}
	if err := tx.Teams().Put(t.Team); err != nil {
		return t, err
	}
	return t, tx.Record(txn.Change{Action: "team-saved", Club: t.ClubID, Subject: t.ID})
}

// Delete lets a director remove a team that is in no tournament, past or present.
func (ts Teams) Delete(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, ts.env, func(tx *txn.Tx) error {
		t, err := lock(tx, id)
		if err != nil {
			return err
		}
		if entries, err := tx.Entries().OfTeam(id, model.Page{Limit: 1}); err != nil || len(entries) > 0 {
			return cmp.Or(err, error(fault.Conflict("error.team_has_entries", "Name", t.Name)))
		}
		if err := tx.Teams().Delete(id); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "team-deleted", Club: t.ClubID, Subject: id})
	})
}

// Get finds a team for a caller who must have the role in its club.
func (ts Teams) Get(ctx context.Context, id model.ID, role model.Role) (Team, error) {
	return txn.Read(ctx, ts.env, func(tx *txn.Tx) (Team, error) { return open(tx, id, role) })
}

// OfClub lists a club's teams for anybody, the oldest first.
func (ts Teams) OfClub(ctx context.Context, slug string, page model.Page) ([]Team, error) {
	return access.Read(ctx, ts.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]Team, error) {
		all, err := tx.Teams().OfClub(club.ID, page)
		return lo.Map(all, func(t model.Team, _ int) Team { return Team{t, club} }), err
	})
}

// OfPlayer lists for anybody the teams that have a player in their squads.
func (ts Teams) OfPlayer(ctx context.Context, player model.ID) ([]model.Team, error) {
	return txn.Read(ctx, ts.env, func(tx *txn.Tx) ([]model.Team, error) {
		if _, _, err := access.Player(tx, player, access.Anybody); err != nil {
			return nil, err
		}
		return tx.Teams().OfPlayer(player)
	})
}

// Tournaments lists for anybody those that a team has entered, the newest first.
func (ts Teams) Tournaments(ctx context.Context, id model.ID, page model.Page) ([]view.Placing, error) {
	return txn.Read(ctx, ts.env, func(tx *txn.Tx) ([]view.Placing, error) {
		if _, err := open(tx, id, access.Anybody); err != nil {
			return nil, err
		}
		entries, err := tx.Entries().OfTeam(id, page)
		if err != nil {
			return nil, err
		}
		return view.Placings(tx.Tx, entries)
	})
}

func open(tx *txn.Tx, id model.ID, role model.Role) (t Team, err error) {
	t.Team, t.Access, err = access.Find(tx, tx.Teams().Get, id, "error.no_team", role)
	return t, err
}

// lock reads the team again once it holds the club.
func lock(tx *txn.Tx, id model.ID) (Team, error) {
	t, err := open(tx, id, model.Director)
	if err == nil {
		_, err = tx.Clubs().Lock(t.ClubID)
	}
	if err != nil {
		return t, err
	}
	return open(tx, id, model.Director)
}
