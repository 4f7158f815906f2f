package tournaments

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
)

// OverdueMatch is a match whose deadline has passed, with the times that were offered for it.
type OverdueMatch struct {
	view.Match
	Proposals []model.Proposal
}

// Overdue lists a club's overdue matches for a director, the longest overdue first.
func (c Tournaments) Overdue(ctx context.Context, slug string, page model.Page) ([]OverdueMatch, error) {
	return access.Read(ctx, c.env, slug, model.Director, func(tx *txn.Tx, club access.Club) ([]OverdueMatch, error) {
		fixtures, err := tx.Fixtures().Overdue(club.ID, tx.Now())
		if err != nil {
			return nil, err
		}
		matches, err := view.Fixtures(tx.Tx, model.Cut(fixtures, page))
		if err != nil {
			return nil, err
		}
		ids := lo.Map(matches, func(m view.Match, _ int) model.ID { return m.ID })
		proposals, err := tx.Proposals().OfFixtures(ids...)
		byMatch := lo.GroupBy(proposals, func(p model.Proposal) model.ID { return p.FixtureID })
		return lo.Map(matches, func(m view.Match, _ int) OverdueMatch { return OverdueMatch{m, byMatch[m.ID]} }), err
	})
}

// Ruling is a director's decision about one match: a walkover, a new deadline, or a double no-show.
type Ruling struct {
	MatchID, WinnerID model.ID
	// Deadline is read by [model.ParseTime].
	Deadline     string
	DoubleNoShow bool
}

// maxRulings is how many matches one request may rule on.
const maxRulings = 500

// Rule lets a director extend and forfeit many of a club's matches, all or none.
func (c Tournaments) Rule(ctx context.Context, slug string, rulings []Ruling) ([]view.Match, error) {
	return access.Write(ctx, c.env, slug, model.Director, func(tx *txn.Tx, club access.Club) ([]view.Match, error) {
		if len(rulings) == 0 || len(rulings) > maxRulings {
			return nil, fault.Invalid("rulings", "error.how_many_rulings", "Limit", maxRulings)
		}
		ids := lo.Map(rulings, func(r Ruling, _ int) model.ID { return r.MatchID })
		tournaments, err := lockAll(tx, club.ID, ids)
		if err != nil {
			return nil, err
		}
		for _, t := range tournaments {
			if _, err := changeTournament(tx, t, club, func(d lockedTournament) error { return d.rule(rulings) }); err != nil {
				return nil, err
			}
		}
		fixtures, err := tx.Fixtures().ByIDs(ids)
		if err != nil {
			return nil, err
		}
		slices.SortFunc(fixtures, func(a, b model.Fixture) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
		return view.Fixtures(tx.Tx, fixtures)
	})
}

// lockAll holds the tournaments of some matches in one order, and lists them in the order of their pools.
func lockAll(tx *txn.Tx, club model.ID, matches []model.ID) ([]model.Tournament, error) {
	fixtures, err := tx.Fixtures().ByIDs(matches)
	if err != nil {
		return nil, err
	}
	found, err := tx.Tournaments().ByIDs(lo.Map(fixtures, func(f model.Fixture, _ int) model.ID { return f.TournamentID }))
	if err != nil {
		return nil, err
	}
	tournaments := slices.SortedFunc(maps.Values(found), func(a, b model.Tournament) int {
		return cmp.Or(cmp.Compare(a.EventID, b.EventID), cmp.Compare(a.ID, b.ID))
	})
	if len(fixtures) < len(matches) || slices.ContainsFunc(tournaments, func(t model.Tournament) bool { return t.ClubID != club }) {
		return nil, fault.Invalid("rulings", "error.not_clubs_matches")
	}
	for i, t := range tournaments {
		if tournaments[i], err = tx.Tournaments().Lock(t.ID); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(tournaments, func(a, b model.Tournament) int { return cmp.Compare(a.Variant, b.Variant) })
	return tournaments, nil
}

// rule applies the rulings that are about this tournament.
func (t lockedTournament) rule(rulings []Ruling) (err error) {
	for _, r := range rulings {
		switch f := t.Fixture(r.MatchID); {
		case f == nil:
		case lo.CountBy([]bool{r.Deadline != "", r.WinnerID != "", r.DoubleNoShow}, func(asked bool) bool { return asked }) != 1:
			err = fault.Invalid("rulings", "error.extend_or_forfeit")
		case r.Deadline != "":
			err = t.extend(f, r.Deadline)
		default:
			err = t.forfeit(f, r.WinnerID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t lockedTournament) forfeit(f *model.Fixture, winner model.ID) error {
	sides := t.Sides(*f)
	side := sides.OfPlayer(winner)
	if err := t.NeedOpen(f); err != nil {
		return err
	}
	if winner != "" && side < 0 {
		return fault.Invalid("winner_id", "error.winner_not_playing")
	}
	a, err := access.NewAuthorities(t.tx, t.club.ID).Over(t.club, sides)
	if err == nil && side != 1-a.Side { // anybody may give a walkover
		err = a.NeedArbiter()
	}
	if err != nil {
		return err
	}
	alert, score := conduct.Alert{Kind: model.BothForfeited, Match: *f}, model.Score{DoubleNoShow: true}
	if winner != "" {
		alert.Kind, alert.By, score = model.WalkoverGiven, f.Slots[side].Entry, model.Score{WinnerSide: side, Walkover: true}
	}
	t.Alerts = append(t.Alerts, alert)
	return t.Award(f.ID, score)
}
