package conduct_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// watcher holds a tournament against its invariants, step after step.
type watcher struct {
	*night
	gone map[tournament.Entry]bool
	// known has the first fixture of each round and playoff seen, to tell a new one by.
	known map[model.ID]bool
}

// check leaves out the standings on request, since those of a large round robin are slow.
func (w *watcher) check(withStandings bool) error {
	w.gone = map[tournament.Entry]bool{}
	var live []model.ID
	for _, e := range w.Entries {
		if w.gone[tournament.Entry(e.ID)] = e.Withdrawn(); e.Status != model.Replaced {
			live = append(live, e.PlayerIDs()...)
		}
	}
	if len(lo.FindDuplicates(live)) > 0 {
		return errors.New("a player has two live entries")
	}
	from := 0
	for _, s := range w.Stages {
		to := from
		for to < len(w.Fixtures) && w.Fixtures[to].Stage == s.Number {
			to++
		}
		boards, paired := lo.FilterReject(w.Fixtures[from:to], func(f model.Fixture, _ int) bool { return f.IsBoard() })
		if err := cmp.Or(w.stage(s, paired), w.ties(paired, boards)); err != nil {
			return fmt.Errorf("stage %d, %s: %w", s.Number, s.Kind, err)
		}
		from = to
	}
	stages := map[tournament.Slot]int{}
	for _, f := range w.matches(func(f *model.Fixture) bool { return f.Outcome == tournament.Undecided && f.Kind.Bracket() }) {
		for _, slot := range f.Slots {
			if stage, seen := stages[slot]; seen && slot.Filled() && stage != f.Stage {
				return errors.New("an entry is in two brackets at once")
			}
			stages[slot] = f.Stage
		}
	}
	if from != len(w.Fixtures) {
		return errors.New("a fixture is out of order, or has no stage")
	}
	if err := w.tables(); err != nil || !withStandings {
		return err
	}
	return w.ranking()
}

func (w *watcher) stage(s model.Stage, fixtures []model.Fixture) error {
	for i := range fixtures {
		switch f := &fixtures[i]; {
		case f.Number != i+1 && s.Kind != model.SwissStage, i > 0 && f.Number <= fixtures[i-1].Number:
			return errors.New("the numbers do not rise")
		case f.Outcome != tournament.Undecided:
		case w.State == model.Finished:
			return errors.New("it has finished before its last match")
		case f.Slots[0].Pending() || f.Slots[1].Pending():
		case !f.Ready() || w.gone[f.Slots[0].Entry] || w.gone[f.Slots[1].Entry]:
			return errors.New("a bye or a walkover was not given")
		}
	}
	switch {
	case s.Kind.Bracket():
		return cmp.Or(w.bracket(s, fixtures), w.qualifiers(s, fixtures))
	case s.Kind == model.SwissStage:
		return w.swiss(s, fixtures)
	case s.Kind == model.RoundRobinStage:
		if n := len(s.Entries); len(fixtures) != n*(n-1)/map[bool]int{true: 1, false: 2}[w.Plan.TwoCycles] {
			return errors.New("not each pair meets once in a cycle")
		}
	}
	return nil
}

// ties holds each one that has both its teams against its boards.
func (w *watcher) ties(ties, boards []model.Fixture) error {
	byTie := lo.GroupBy(boards, func(f model.Fixture) model.ID { return f.TieID })
	for _, tie := range ties {
		own := byTie[tie.ID]
		if delete(byTie, tie.ID); !tie.IsTie() || !tie.Slots[0].Filled() || !tie.Slots[1].Filled() {
			if len(own) > 0 {
				return errors.New("there are boards without two teams")
			}
			continue
		}
		if len(own) < tie.Boards || len(own) > tie.Boards+1 || own[0].Slots != tie.Slots {
			return errors.New("a tie lacks its boards")
		}
		if err := w.tie(tie, own); err != nil {
			return fmt.Errorf("%w: %+v", err, tie)
		}
	}
	if len(byTie) > 0 {
		return errors.New("a board has outlived its tie")
	}
	return nil
}

func (w *watcher) tie(tie model.Fixture, boards []model.Fixture) error {
	var won [2]int
	for side := range won {
		won[side] = lo.CountBy(boards[:tie.Boards], func(f model.Fixture) bool { return f.WonBy(side) })
		if len(lo.FindDuplicates(lo.FilterMap(boards[:tie.Boards], func(f model.Fixture, _ int) (int, bool) { return f.Seats[side], f.Seats[side] > 0 }))) > 0 {
			return errors.New("a player is on two boards")
		}
	}
	open := slices.ContainsFunc(boards, model.Fixture.Ready)
	switch {
	case won != tie.BoardsWon || open != tie.Ready():
		return errors.New("a tie does not stand as its boards do")
	case tie.HasWinner() && won[tie.Winner] < won[1-tie.Winner]:
		return errors.New("fewer boards have won a tie")
	case (tie.Outcome == tournament.Drawn) != (!open && won[0] == won[1] && won[0] > 0 && w.DrawsStand(tie.Kind)):
		return errors.New("a tie is drawn where it cannot be, or is not where it must be")
	case len(boards) > tie.Boards && (won[0] != won[1] || w.DrawsStand(tie.Kind)):
		return errors.New("there is a needless deciding match")
	case tie.Started != (open && slices.ContainsFunc(boards, model.Fixture.Begun)):
		return errors.New("a tie is not under way just when a board has begun")
	case slices.ContainsFunc(boards, func(f model.Fixture) bool { return f.Ready() && min(f.Seats[0], f.Seats[1]) == 0 }):
		return errors.New("an empty board waits for a result")
	}
	return nil
}

func (w *watcher) bracket(s model.Stage, fixtures []model.Fixture) error {
	open, first := map[tournament.Slot]bool{}, map[tournament.Entry]bool{}
	for _, f := range fixtures {
		var winner, loser tournament.Slot
		if f.Outcome != tournament.Undecided {
			winner.Empty, loser.Empty = true, true
		}
		if f.HasWinner() {
			through := f.Winner
			if f.RecordOnly {
				through = 1 - through
			}
			if winner = f.Slots[through]; !f.Rebought && (!f.LastLife || through == 1) {
				loser = f.Slots[1-through]
			}
		}
		for link, want := range map[tournament.Link]tournament.Slot{f.WinnerTo: winner, f.LoserTo: loser} {
			if link.Fixture > 0 && fixtures[link.Fixture-1].Slots[link.Side] != want {
				return errors.New("a slot does not hold what its fixture sends")
			}
		}
		opening := f.Flight == tournament.MainFlight && f.Round == 1
		for _, slot := range f.Slots {
			switch undecided := f.Outcome == tournament.Undecided; {
			case slot.Pending() && !undecided:
				return errors.New("a fixture is decided without knowing its sides")
			case opening && f.Outcome == tournament.Void:
				return errors.New("two byes meet")
			case !slot.Filled():
			case undecided && open[slot], opening && first[slot.Entry]:
				return errors.New("an entry stands in two places")
			default:
				open[slot], first[slot.Entry] = open[slot] || undecided, true
			}
		}
	}
	if len(first) != len(s.Entries) {
		return errors.New("an entry is not on the sheet")
	}
	return nil
}

func (w *watcher) qualifiers(s model.Stage, fixtures []model.Fixture) error {
	if s.Kind != model.PlayoffStage || w.known[fixtures[0].ID] {
		return nil
	}
	w.known[fixtures[0].ID] = true
	if slices.ContainsFunc(s.Entries, func(e tournament.Entry) bool { return w.gone[e] }) {
		return errors.New("a withdrawn entry has qualified")
	}
	if w.Plan.Playoff > 0 && len(s.Entries) > w.Plan.Playoff {
		return errors.New("too many have qualified")
	}
	return nil
}

// swiss looks hardest at a round that has just been paired, since later mishaps may undo what held then.
func (w *watcher) swiss(s model.Stage, fixtures []model.Fixture) error {
	type place struct {
		round int
		entry tournament.Entry
	}
	round := w.Swiss().Round()
	seen, byes, lost, met := map[place]bool{}, map[tournament.Entry]int{}, map[tournament.Entry]int{}, map[[2]tournament.Slot]bool{}
	var latest []model.Fixture
	for _, f := range fixtures {
		for side, slot := range f.Slots {
			if slot.Filled() && seen[place{f.Round, slot.Entry}] {
				return errors.New("an entry is twice in one round")
			}
			if seen[place{f.Round, slot.Entry}] = true; f.Round < round && (!f.HasWinner() || f.Winner != side) {
				lost[slot.Entry]++
			}
		}
		switch {
		case f.Round == round:
			latest = append(latest, f)
		case f.Outcome == tournament.Undecided:
			return errors.New("a round was paired before the last had ended")
		case f.Outcome == tournament.Bye:
			byes[f.Slots[0].Entry]++
		case f.WasPlayed():
			met[f.Slots], met[[2]tournament.Slot{f.Slots[1], f.Slots[0]}] = true, true
		}
	}
	if s.Rounds > 0 && round > s.Rounds {
		return errors.New("there are too many rounds")
	}
	if w.known[latest[0].ID] {
		return nil
	}
	w.known[latest[0].ID] = true
	for _, e := range s.Entries {
		if active := !w.gone[e] && (w.Plan.Lives == 0 || lost[e] < w.Plan.Lives); active != seen[place{round, e}] {
			return fmt.Errorf("entry %s is active: %v, but the round says otherwise", e, active)
		}
	}
	for _, f := range latest {
		if f.Rematch != met[f.Slots] {
			return errors.New("a rematch is not flagged")
		}
		if f.Outcome == tournament.Bye && slices.ContainsFunc(latest, func(other model.Fixture) bool {
			return other.Slots[1].Filled() && min(byes[other.Slots[0].Entry], byes[other.Slots[1].Entry]) < byes[f.Slots[0].Entry]
		}) {
			return errors.New("the bye went to one who has had more than another")
		}
	}
	return nil
}

func (w *watcher) tables() error {
	players, tables := map[model.ID]bool{}, map[int]bool{}
	for _, f := range w.matches(func(f *model.Fixture) bool { return f.Started && !f.IsTie() }) {
		who := w.Sides(*f).Players()
		if !f.Ready() || f.StartedAt.IsZero() || players[who[0]] || players[who[1]] || f.Table > 0 && tables[f.Table] {
			return errors.New("a match was called before it was ready, or a table or a player is booked twice")
		}
		players[who[0]], players[who[1]], tables[f.Table] = true, true, true
	}
	if len(w.Hall().FreeTables()) > 0 && slices.ContainsFunc(w.Hall().Queue(), func(f *model.Fixture) bool { return !f.Held }) {
		return errors.New("a match waits though a table is free")
	}
	return nil
}

func (w *watcher) ranking() error {
	standings := w.standings()
	if forecast := w.Forecast(9 * time.Minute); forecast.Matches < len(w.ready()) {
		return errors.New("the forecast misses a match")
	}
	seen := map[model.ID]bool{}
	for i, s := range standings.Overall {
		if seen[s.ID] = true; w.State == model.Finished && s.Entry.Place != s.Place {
			return errors.New("a final place was not kept")
		}
		shared, vacant := i > 0 && s.Place == standings.Overall[i-1].Place, standings.Overall[0].Place == 2 && s.Place == i+2
		if i > 0 && standings.Overall[i-1].Unplayed && !s.Unplayed || s.Unplayed && s.Place == 1 {
			return fmt.Errorf("an entry that never played is not last: %s", places(standings.Overall))
		}
		if s.Place != i+1 && !shared && !vacant {
			return fmt.Errorf("a place is not one more than the entries ahead: %s", places(standings.Overall))
		}
	}
	if len(seen) != len(w.Entries) || len(standings.Overall) != len(w.Entries) {
		return errors.New("the standings miss or repeat an entry")
	}
	return nil
}
