package tournament

import (
	"cmp"
	"math/bits"
	"slices"
)

// Swiss is a fixed number of rounds, in each of which entries of equal score meet. A
// win, a walkover and a bye score alike.
type Swiss struct {
	// Rounds is 0 for one more than a knockout would take. It is cut to one less than
	// the number of entries.
	Rounds, Length int
	// TieBreaks are usually Buchholz, SonnebornBerger, then HeadToHead. With none, ties stand.
	TieBreaks []TieBreak
}

// RoundsFor is how many rounds a field of n plays. Past n/2 a rematch may be forced,
// and a round robin is the better choice.
func (s Swiss) RoundsFor(n int) int {
	return min(cmp.Or(s.Rounds, bits.Len(uint(max(n-1, 0)))+1), n-1)
}

// NextRound pairs the round after the stage's last, in which some entries may sit
// out. It gives no fixtures once the stage is over, and fails with ErrRoundOpen while
// a match is undecided.
func (s Swiss) NextRound(stage Stage, sittingOut []Entry) ([]Fixture, error) {
	t, err := betweenRounds(stage, s.Length)
	switch {
	case err != nil:
		return nil, err
	case s.Rounds < 0:
		return nil, ErrSettings
	case lastRound(stage.Fixtures, MainFlight) >= s.RoundsFor(len(stage.Entries)):
		return nil, nil
	}
	return t.nextRound(t.records, sittingOut, s.Length, func(r *record) int { return r.Score })
}

// Standings ranks every entry by score.
func (s Swiss) Standings(stage Stage) ([]Standing, error) {
	t, err := newScoreTable(stage)
	if err != nil {
		return nil, err
	}
	return t.place(nil, t.records, func(r *record) int { return r.Score }, s.TieBreaks), nil
}

func betweenRounds(stage Stage, length int) (*scoreTable, error) {
	if err := checkLengths([]int{length}); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(stage.Fixtures, func(f Fixture) bool { return f.Outcome == Undecided }) {
		return nil, ErrRoundOpen
	}
	return newScoreTable(stage)
}

// nextRound pairs those of the field who have not withdrawn, if two or more are left.
func (t *scoreTable) nextRound(field []*record, sittingOut []Entry, length int, recordOf func(*record) int) ([]Fixture, error) {
	var contenders []contender
	var absent []Entry
	for _, r := range field {
		switch {
		case r.withdrawn:
		case slices.Contains(sittingOut, r.Entry):
			absent = append(absent, r.Entry)
		default:
			contenders = append(contenders, r.contender(recordOf(r)))
		}
	}
	if len(contenders)+len(absent) < 2 {
		return nil, nil
	}
	var pairs []pairing
	var bye Entry
	var err error
	if len(contenders) == 1 {
		bye = contenders[0].Entry
	} else if len(contenders) > 1 {
		if pairs, bye, err = pairRound(contenders); err != nil {
			return nil, err
		}
	}

	var fixtures []Fixture
	round, number := lastRound(t.Fixtures, MainFlight)+1, 0
	for _, f := range t.Fixtures {
		number = max(number, f.Number)
	}
	add := func(first Entry, second Slot, outcome Outcome) {
		fixtures = append(fixtures, Fixture{
			Number: number + len(fixtures) + 1, Flight: MainFlight, Round: round, Index: len(fixtures), Length: length,
			Slots: [2]Slot{{Entry: first}, second}, Outcome: outcome,
		})
	}
	for _, pair := range pairs {
		add(pair.Entries[0], Slot{Entry: pair.Entries[1]}, Undecided)
		fixtures[len(fixtures)-1].Rematch = pair.Rematch
	}
	if bye != "" {
		add(bye, Slot{Empty: true}, Bye)
	}
	for _, entry := range absent {
		add(entry, Slot{Empty: true}, Missed)
	}
	return fixtures, nil
}

func (r *record) contender(record int) contender {
	c := contender{Entry: r.Entry, Record: record, Byes: r.count(func(g game) bool { return g.Outcome == Bye })}
	for _, g := range r.games {
		if g.WasPlayed() {
			c.Met = append(c.Met, g.opponent)
		}
	}
	return c
}
