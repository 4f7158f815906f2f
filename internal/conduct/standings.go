package conduct

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// ranker works out the standings.
type ranker struct{ t *Tournament }

func (t *Tournament) ranker() ranker { return ranker{t} }

// Standings ranks the entries. Later stages rank first.
func (t *Tournament) Standings() (model.Standings, error) {
	return t.ranker().standingsWith(t.ranker().placedLast())
}

func (rk ranker) standingsWith(unplayed map[tournament.Entry]bool) (model.Standings, error) {
	var all model.Standings
	switch {
	case len(rk.t.Stages) == 0:
		for _, e := range lo.Filter(rk.t.Entries, func(e model.Entry, _ int) bool { return e.Status == model.Entered }) {
			all.Overall = append(all.Overall, model.Standing{Entry: e, Place: 1})
		}
		return all, nil
	case rk.t.ladder():
		return model.Standings{Overall: placeLast(rk.t.Ladder().rungs(), unplayed)}, nil
	case rk.t.Stages[0].Kind.Bracket():
		all = rk.bracketStandings()
	default:
		cuts, err := rk.t.Playoff().cutsWith(unplayed)
		if err != nil {
			return all, err
		}
		all = rk.pointStandings(cuts)
	}
	if rk.t.Plan.Side == model.Teams {
		rk.addTeamScores(all)
	}
	rk.addLaterRecords(all.Overall)
	rk.addExits(all.Overall)
	all.Overall = placeLast(all.Overall, unplayed)
	for i, s := range all.Sections {
		all.Sections[i].Standings = placeLast(s.Standings, unplayed)
	}
	return all, nil
}

// placeLast is [tournament.PlaceLast] for whole lines.
func placeLast(lines []model.Standing, unplayed map[tournament.Entry]bool) []model.Standing {
	byID := lo.KeyBy(lines, func(s model.Standing) model.ID { return s.ID })
	places := lo.Map(lines, func(s model.Standing, _ int) tournament.Standing {
		return tournament.Standing{Entry: keyOf(s.Entry), Place: s.Place}
	})
	return lo.Map(tournament.PlaceLast(places, unplayed), func(s tournament.Standing, _ int) model.Standing {
		line := byID[model.ID(s.Entry)]
		line.Place, line.Unplayed = s.Place, s.Unplayed
		return line
	})
}

// addExits gives those who are out the match in which they went out.
func (rk ranker) addExits(overall []model.Standing) {
	last := map[tournament.Entry]*model.Fixture{}
	for i, f := range rk.t.Fixtures {
		if f.IsBoard() {
			continue
		}
		if f.Kind.Bracket() && f.Kind != model.LastChanceStage || f.Kind == model.SwissStage && rk.t.Format == model.SwissLives {
			last[f.Slots[0].Entry], last[f.Slots[1].Entry] = &rk.t.Fixtures[i], &rk.t.Fixtures[i]
		}
	}
	for i, s := range overall {
		// Whoever has a life left at the end of a Swiss is placed by lives, not by a round.
		if f := last[keyOf(s.Entry)]; s.Out && f != nil && !undecided(*f) && (f.Kind.Bracket() || s.Lives == 0 || s.Withdrawn()) {
			overall[i].OutIn = f
		}
	}
}

func (r roster) lines(standings []tournament.Standing) []model.Standing {
	lines := make([]model.Standing, len(standings))
	for i, s := range standings {
		lines[i] = model.Standing{
			Entry: *r[s.Entry], Place: s.Place, Wins: s.Wins, Draws: s.Draws, Losses: s.Losses, Out: s.Out,
			Score: s.Score, Lives: s.Lives, Struck: s.Struck, TieBreaks: s.TieBreaks, BoardsWon: s.Boards,
		}
	}
	return lines
}

func (rk ranker) standingsOf(s model.Stage) []tournament.Standing {
	return rk.t.formats().bracket(s.Kind).Standings(model.Layout(rk.t.fixturesOf(s.Number)))
}

func (rk ranker) bracketStandings() (all model.Standings) {
	entries := rk.t.entriesByKey()
	all.Overall = entries.lines(rk.standingsOf(rk.t.Stages[0]))
	if rk.t.Format != model.Consolation {
		return all
	}
	for _, flight := range []tournament.Flight{tournament.MainFlight, tournament.ConsolationFlight} {
		standings := tournament.FlightStandings(model.Layout(rk.t.fixturesOf(rk.t.Stages[0].Number)), flight)
		all.Sections = append(all.Sections, model.Section{Name: string(flight), Standings: entries.lines(standings)})
	}
	if s := rk.t.stageOf(model.LastChanceStage); s != nil {
		all.Sections = append(all.Sections, model.Section{Name: string(s.Kind), Standings: entries.lines(rk.standingsOf(*s))})
	}
	return all
}

func (rk ranker) pointStandings(cuts []cut) (all model.Standings) {
	entries := rk.t.entriesByKey()
	var playoff []tournament.Standing
	if s := rk.t.stageOf(model.PlayoffStage); s != nil {
		playoff = rk.standingsOf(*s)
	}
	inPlayoff := map[model.ID]bool{}
	for _, s := range playoff {
		inPlayoff[model.ID(s.Entry)] = true
	}

	var rest []model.Standing
	through := map[tournament.Entry]model.Standing{}
	for _, c := range cuts {
		section := model.Section{Name: string(tournament.MainFlight), Group: c.stage.Group, Standings: entries.lines(c.standings)}
		if section.Group > 0 {
			section.Name = "group"
		}
		for i := range section.Standings {
			s := &section.Standings[i]
			s.StagePlace = s.Place
			s.Group, s.Qualified = section.Group, inPlayoff[s.ID] || playoff == nil &&
				slices.ContainsFunc(c.qualified, func(q tournament.Standing) bool { return q.Entry == keyOf(s.Entry) })
			if s.Out = s.Out || (c.made || playoff != nil) && !s.Qualified; inPlayoff[s.ID] {
				through[keyOf(s.Entry)] = *s
			} else {
				rest = append(rest, *s)
			}
		}
		all.Sections = append(all.Sections, section)
	}
	for _, s := range playoff {
		line := through[s.Entry]
		line.Place, line.Out = s.Place, s.Out
		all.Overall = append(all.Overall, line)
	}
	if playoff != nil {
		all.Sections = append(all.Sections, model.Section{Name: string(model.PlayoffStage), Standings: entries.lines(playoff)})
	}

	// Those with the same place in their groups share one.
	slices.SortStableFunc(rest, func(a, b model.Standing) int { return a.Place - b.Place })
	for i, line := range rest {
		if line.Place = len(all.Overall) + 1; i > 0 && rest[i].Place == rest[i-1].Place {
			line.Place = all.Overall[len(all.Overall)-1].Place
		}
		line.Out = line.Out || rk.t.State == model.Finished && line.Place > 1
		all.Overall = append(all.Overall, line)
	}
	return all
}

// addTeamScores counts match points in every format, and boards also in a bracket.
func (rk ranker) addTeamScores(all model.Standings) {
	boards := map[tournament.Entry]int{}
	for _, tie := range rk.t.fixturesOf(rk.t.Stages[0].Number) {
		for side, slot := range tie.Slots {
			if tie.Kind.Bracket() && !undecided(tie) {
				boards[slot.Entry] += tie.BoardsWon[side]
			}
		}
	}
	for _, s := range append([]model.Section{{Standings: all.Overall}}, all.Sections...) {
		for i := range s.Standings {
			line := &s.Standings[i]
			line.MatchPoints = lo.Ternary(rk.t.DrawsStand(rk.t.Stages[0].Kind), line.Score, 2*line.Wins)
			line.BoardsWon += boards[keyOf(line.Entry)]
		}
	}
}

// addLaterRecords adds the wins and losses from after the opening stages.
func (rk ranker) addLaterRecords(overall []model.Standing) {
	lines := make(map[tournament.Entry]*model.Standing, len(overall))
	for i, s := range overall {
		lines[keyOf(s.Entry)] = &overall[i]
	}
	for _, f := range rk.t.withoutBoards() {
		if f.Kind.Opening() || undecided(f) || !f.Slots[0].Filled() || !f.Slots[1].Filled() {
			continue
		}
		for side, slot := range f.Slots {
			if f.WonBy(side) {
				lines[slot.Entry].Wins++
			} else {
				lines[slot.Entry].Losses++
			}
		}
	}
}

// unplayed are the entries of those who withdrew or were absent without playing a match.
func (rk ranker) unplayed() map[tournament.Entry]bool {
	unplayed, entries := tournament.Unplayed(model.Layout(rk.t.withoutBoards()), rk.t.withdrawn()), rk.t.entriesByKey()
	played := map[model.ID]bool{}
	for _, f := range rk.t.Fixtures {
		if f.Outcome == tournament.Played {
			played[entries[f.Slots[0].Entry].PlayerID], played[entries[f.Slots[1].Entry].PlayerID] = true, true
		}
	}
	// A player who re-bought may have played under another entry. On a ladder a forfeit only
	// costs a rung, for as long as the player stays.
	maps.DeleteFunc(unplayed, func(key tournament.Entry, _ bool) bool {
		return played[entries[key].PlayerID] || rk.t.ladder() && !entries[key].Withdrawn()
	})
	return unplayed
}

// placedLast are the unplayed entries. A finished tournament goes by those that were stored with its
// final places, so that its standings agree with the prizes that were paid.
func (rk ranker) placedLast() map[tournament.Entry]bool {
	if rk.t.State != model.Finished {
		return rk.unplayed()
	}
	stored := map[tournament.Entry]bool{}
	for _, e := range rk.t.Entries {
		stored[keyOf(e)] = e.Unplayed
	}
	return stored
}
