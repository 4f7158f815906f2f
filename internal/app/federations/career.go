package federations

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Career is somebody's play across clubs, less all that a private one has not made public.
type Career struct {
	Clubs    []ClubRecord
	Placings []Placing
	// Rivals are in one Variant, the most frequent first.
	Variant engine.Variant
	Rivals  []Rival
}

// ClubRecord is a row of a club's roster with its ratings.
type ClubRecord struct {
	Club    model.Club
	Player  model.Player
	Ratings []model.Rating
}

type Placing struct {
	Event
	Place int
}

type Rival struct {
	Somebody
	Wins, Losses int
}

// A career has so many of the latest placings, and of the most frequent opponents.
const careerLines = 50

func playerIDs(players []model.Player) []model.ID {
	return lo.Map(players, func(p model.Player, _ int) model.ID { return p.ID })
}

// career is that of some players, and of the ids that they have in the register. The federation may be zero.
func (f Federation) career(tx *txn.Tx, players []model.Player, people []model.ID, variant engine.Variant) (c Career, err error) {
	players = lo.Reject(players, func(p model.Player, _ int) bool { return p.Erased })
	clubs, badClubs := Federation{}.visibleClubs(tx, lo.Map(players, func(p model.Player, _ int) model.ID { return p.ClubID }))
	ratings, err := tx.Ratings().InAllVariants(playerIDs(players)...)
	if err := cmp.Or(badClubs, err); err != nil {
		return c, err
	}
	for _, p := range players {
		if club, public := clubs[p.ClubID]; public {
			own := lo.Filter(ratings, func(r model.Rating, _ int) bool { return r.PlayerID == p.ID })
			c.Clubs, variant = append(c.Clubs, ClubRecord{club, p, own}), cmp.Or(variant, lo.FirstOrEmpty(own).Variant)
		}
	}
	who := append(playerIDs(players), people...)
	if c.Variant = cmp.Or(variant, engine.Variants()[0]); len(who) == 0 || !c.Variant.Valid() {
		return c, model.CheckVariant(c.Variant)
	}
	if c.Placings, err = f.placings(tx, who); err != nil {
		return c, err
	}
	c.Rivals, err = f.rivals(tx, who, c.Variant)
	return c, err
}

func (f Federation) placings(tx *txn.Tx, who []model.ID) ([]Placing, error) {
	found, err := tx.RankedEvents().List(store.EventFilter{FederationID: f.ID, Who: who, OrPublic: true, States: []model.State{model.Finished}}, model.Page{Limit: careerLines})
	if err != nil {
		return nil, err
	}
	clubs, badClubs := f.visibleClubs(tx, lo.Map(found, func(e model.RankedEvent, _ int) model.ID { return e.ClubID }))
	finishes, err := tx.RankedEvents().Finishes(eventIDs(found), 0)
	places := map[model.ID]int{}
	for _, finish := range finishes {
		if slices.Contains(who, finish.WhoID) {
			places[finish.EventID] = cmp.Or(places[finish.EventID], finish.Place)
		}
	}
	return lo.FilterMap(found, func(e model.RankedEvent, _ int) (Placing, bool) {
		return Placing{Event{RankedEvent: e, Club: clubs[e.ClubID]}, places[e.ID]}, places[e.ID] > 0
	}), cmp.Or(badClubs, err)
}

// rivals takes the players who are one person, or have one account, for one opponent.
func (f Federation) rivals(tx *txn.Tx, who []model.ID, variant engine.Variant) ([]Rival, error) {
	records, err := tx.RankedEvents().Rivalries(who, f.ID, variant)
	if err != nil {
		return nil, err
	}
	ids := lo.Map(records, func(r model.Rivalry, _ int) model.ID { return r.OpponentID })
	names, badNames := f.names(tx, ids)
	players, err := tx.Players().ByIDs(ids)
	rivals := map[model.ID]Rival{}
	for _, r := range records {
		if p := players[r.OpponentID]; p.Erased {
			names[p.ID] = Somebody{Name: p.Name}
		}
		key := cmp.Or(names[r.OpponentID].PersonID, players[r.OpponentID].AccountID, r.OpponentID)
		if was := rivals[key]; !slices.Contains(who, r.OpponentID) {
			rivals[key] = Rival{cmp.Or(was.Somebody, names[r.OpponentID]), was.Wins + r.Wins, was.Losses + r.Losses}
		}
	}
	all := lo.Values(rivals)
	slices.SortFunc(all, func(a, b Rival) int {
		return cmp.Or(b.Wins+b.Losses-a.Wins-a.Losses, cmp.Compare(a.Name, b.Name), cmp.Compare(a.PersonID, b.PersonID), b.Wins-a.Wins)
	})
	return lo.Take(all, careerLines), cmp.Or(badNames, err)
}

// AccountCareer is an account's, in the clubs that anybody may see. It goes by the name that it has in the first.
type AccountCareer struct {
	ID   model.ID
	Name string
	Career
}

// OfAccount is for anybody. An account that plays in no such club has none.
func (fs Federations) OfAccount(ctx context.Context, id model.ID, variant engine.Variant) (AccountCareer, error) {
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (none AccountCareer, _ error) {
		players, err := tx.Players().InEveryClub(id)
		if err != nil {
			return none, err
		}
		slices.SortFunc(players, func(a, b model.Player) int {
			return cmp.Or(a.CreatedAt.Compare(b.CreatedAt.Time), cmp.Compare(a.ID, b.ID))
		})
		c, err := Federation{}.career(tx, players, nil, variant)
		if err != nil || c.Clubs == nil {
			return none, cmp.Or[error](err, fault.NotFound("error.no_player"))
		}
		return AccountCareer{id, c.Clubs[0].Player.Name, c}, nil
	})
}
