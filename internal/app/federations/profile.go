package federations

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/internal/view/index"
)

// Profile is a person with all that a federation knows of their play.
type Profile struct {
	Federation Federation
	Person
	// Duplicates have been merged into them, and are for officers alone.
	Duplicates []Person
	Ratings    []Rated
	Points     []Points
	Career
}

// Rated is a rating with its history, and its rank among all.
type Rated struct {
	model.FederationRating
	Rank int
}

// Line is the rating as a leaderboard has it.
func (r Rated) Line() model.Rating {
	return model.Rating{Pool: model.Pool{ClubID: r.FederationID, Variant: r.Variant}, Standing: r.Standing, LastChange: r.LastChange, LastPlayedAt: r.LastPlayedAt, Rank: r.Rank}
}

// Points are a person's in a season. A result refers to an event by its index.
type Points struct {
	Season model.Season
	view.SeasonStanding
	Events []model.RankedEvent
}

// A profile has the points of so many of the latest seasons.
const profileSeasons = 6

// Person finds one for a caller who must have the role in their federation. It has only their record and their duplicates.
func (fs Federations) Person(ctx context.Context, id model.ID, role model.Role) (Profile, error) {
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (Profile, error) {
		p, _, err := readPerson(tx, id, role)
		return p, err
	})
}

// readPerson gives for a duplicate the person into whom they have been merged.
func readPerson(tx *txn.Tx, id model.ID, role model.Role) (p Profile, group []model.Registrant, _ error) {
	found, f, err := findPerson(tx, id, role)
	if err != nil {
		return p, nil, err
	}
	if group, err = tx.People().Group(found.HeadID); err != nil {
		return p, nil, err
	}
	duplicates, heads := lo.FilterReject(group, func(p model.Registrant, _ int) bool { return p.Merged() })
	shown, err := f.show(tx, append(heads, duplicates...)...)
	if p = (Profile{Federation: f, Person: shown[0]}); f.Officer() {
		p.Duplicates = shown[1:]
	}
	return p, group, err
}

// Profile is for anybody. Its head-to-head records are in a variant, or in their most played if that is empty.
func (fs Federations) Profile(ctx context.Context, id model.ID, variant engine.Variant) (Profile, error) {
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (Profile, error) {
		p, group, err := readPerson(tx, id, access.Anybody)
		if err != nil {
			return p, err
		}
		p.Titles = lo.Uniq(lo.FlatMap(group, func(p model.Registrant, _ int) []model.Title { return p.Titles }))
		players, err := tx.People().Players(p.ID)
		if err != nil {
			return p, err
		}
		ids := lo.Map(group, func(p model.Registrant, _ int) model.ID { return p.ID })
		if err := p.readRatings(tx); err != nil {
			return p, err
		}
		if err := p.readPoints(tx, append(playerIDs(players), ids...)); err != nil {
			return p, err
		}
		p.Career, err = p.Federation.career(tx, lo.Ternary(p.Erased, nil, players), ids, cmp.Or(variant, lo.FirstOrEmpty(p.Ratings).Variant))
		return p, err
	})
}

func (p *Profile) readRatings(tx *txn.Tx) error {
	ratings, err := tx.FederationRatings().OfPerson(p.ID)
	for i := 0; i < len(ratings) && err == nil; i++ {
		var own []index.Ranked
		own, err = tx.Env.Indexes.FederationList(tx.Tx, p.Federation.Federation, ratings[i].Variant, index.Cut{}, index.Selection{Text: strconv.Itoa(p.Number)}, model.Page{Limit: 1})
		p.Ratings = append(p.Ratings, Rated{ratings[i], lo.FirstOrEmpty(own).Rank})
	}
	return err
}

func (p *Profile) readPoints(tx *txn.Tx, who []model.ID) error {
	seasons, err := tx.Seasons().OfClub(p.Federation.ID, model.Page{Limit: profileSeasons})
	for i := 0; i < len(seasons) && err == nil; i++ {
		var table view.SeasonTable
		table, err = view.Season(tx.Tx, seasons[i], p.Federation.Access.Club, who...)
		if at := slices.IndexFunc(table.Standings, func(s view.SeasonStanding) bool { return s.PersonID == p.ID }); at >= 0 {
			p.Points = append(p.Points, Points{seasons[i], table.Standings[at], table.Events})
		}
	}
	return err
}

// PersonOf finds for anybody who a player is in their club's federation. The person is zero if nobody.
func (fs Federations) PersonOf(ctx context.Context, player model.ID) (Profile, error) {
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (none Profile, _ error) {
		p, club, err := access.Player(tx, player, access.Anybody)
		if err != nil || club.FederationID == "" || p.Erased {
			return none, err
		}
		heads, err := tx.People().Heads(club.FederationID, []model.ID{p.ID})
		if heads[p.ID] == "" {
			return none, err
		}
		found, _, err := readPerson(tx, heads[p.ID], access.Anybody)
		return found, err
	})
}

// Mine lists who the caller is in each register.
func (fs Federations) Mine(ctx context.Context) ([]Profile, error) {
	return txn.Read(ctx, fs.env, func(tx *txn.Tx) (mine []Profile, _ error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return nil, err
		}
		people, err := tx.People().OfAccount(tx.Caller.Account.ID)
		for i := 0; i < len(people) && err == nil; i++ {
			var p Profile
			p, _, err = readPerson(tx, people[i].ID, access.Anybody)
			mine = append(mine, p)
		}
		return mine, err
	})
}
