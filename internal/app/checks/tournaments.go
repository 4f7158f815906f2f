package checks

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

func (c check) tournaments() error {
	all, err := c.tx.Tournaments().OfClub(c.club.ID)
	if err != nil {
		return err
	}
	for _, stored := range all {
		t, err := view.ReadTournament(c.tx.Tx, c.tx.Now(), stored)
		if err != nil {
			return err
		}
		c.Tournaments++
		c.advancement(t)
		c.members(t)
		c.ties(t)
		for _, check := range []func(*conduct.Tournament) error{c.outcomes, c.places, c.pots} {
			if err := check(t); err != nil {
				return err
			}
		}
	}
	return nil
}

// outcomes compares each fixture with its result, since standings follow the first and ratings the second.
func (c check) outcomes(t *conduct.Tournament) error {
	results, err := c.tx.Results().OfFixtures(lo.Map(t.Fixtures, func(f model.Fixture, _ int) model.ID { return f.ID })...)
	entries := lo.KeyBy(t.Entries, func(e model.Entry) model.ID { return e.ID })
	for _, f := range t.Fixtures {
		switch r, has := results[f.ID]; {
		case err != nil || f.IsTie():
		case !has && f.Outcome == tournament.Played:
			c.differs("match %s counts as played, and has no result", f.ID)
		case has && (!f.HasWinner() || f.Sides(entries)[f.Winner].PlayerID != r.WinnerID || f.Sides(entries).Partners() != r.Partners()):
			c.differs("match %s has another winner in its tournament than in its result", f.ID)
		}
	}
	return err
}

func (c check) advancement(t *conduct.Tournament) {
	type place struct{ stage, number int }
	fixtures := lo.KeyBy(t.Fixtures, func(f model.Fixture) place { return place{f.Stage, f.Number} })
	for _, f := range t.Fixtures {
		next, leads := fixtures[place{f.Stage, f.WinnerTo.Fixture}]
		if !leads || !f.HasWinner() || f.IsBoard() {
			continue
		}
		through := f.Slots[f.Winner]
		if f.RecordOnly {
			through = f.Slots[1-f.Winner]
		}
		if slot := next.Slots[f.WinnerTo.Side]; slot != through && !slot.Empty {
			c.differs("the winner of match %s is not in match %s", f.ID, next.ID)
		}
	}
}

func (c check) members(t *conduct.Tournament) {
	live := lo.Reject(t.Entries, func(e model.Entry, _ int) bool { return e.Status == model.Replaced })
	for _, player := range lo.FindDuplicates(model.PlayersOf(live)) {
		c.differs("player %s is in tournament %s twice", player, t.ID)
	}
}

// ties compares each with its boards. One that was found level after play had gone on keeps its winner.
func (c check) ties(t *conduct.Tournament) {
	for _, tie := range t.Fixtures {
		if !tie.IsTie() || !tie.Slots[0].Filled() || !tie.Slots[1].Filled() {
			continue
		}
		boards := lo.Reject(t.Boards().Of(tie), func(f model.Fixture, _ int) bool { return f.Deciding || f.TieID != tie.ID })
		won := func(side int) int { return lo.CountBy(boards, func(f model.Fixture) bool { return f.WonBy(side) }) }
		switch open := slices.ContainsFunc(t.Boards().Of(tie), model.Fixture.Ready); {
		case len(boards) != tie.Boards || tie.BoardsWon != [2]int{won(0), won(1)}:
			c.differs("tie %s has another score than its boards", tie.ID)
		case open != tie.Ready() || tie.HasWinner() && won(tie.Winner) < won(1-tie.Winner) || tie.Outcome == tournament.Drawn && won(0) != won(1):
			c.differs("tie %s has another outcome than its boards", tie.ID)
		}
	}
}

func (c check) places(t *conduct.Tournament) error {
	want := map[model.ID]int{}
	if t.State == model.Finished {
		standings, err := t.Standings()
		if err != nil {
			return err
		}
		for _, s := range standings.Overall {
			want[s.ID] = s.Place
		}
	}
	if i := slices.IndexFunc(t.Entries, func(e model.Entry) bool { return e.Place != want[e.ID] }); i >= 0 && t.State != model.Cancelled {
		c.differs("entry %s of tournament %s has place %d, and its results give %d", t.Entries[i].ID, t.ID, t.Entries[i].Place, want[t.Entries[i].ID])
	}
	return nil
}
