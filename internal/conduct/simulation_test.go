package conduct_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

var (
	everySize = flag.Bool("every-size", false, "simulate every field up to 130, and not a slice of them")
	firstSeed = flag.Uint64("seed", 1, "the simulation's seed")
)

// sizes stop earlier for pairs and teams, whose formats are the same.
func sizes(format model.Format, side model.SideKind) (all []int) {
	for n := model.LeastField(format); n <= min(lo.Ternary(side == model.Singles, 130, 12), model.GreatestField(format)); n++ {
		if *everySize || n <= 18 || n == 33 || format != model.RoundRobin && (n == 64 || n == 130) {
			all = append(all, n)
		}
	}
	return all
}

func TestSimulation(t *testing.T) {
	for _, format := range model.Formats() {
		for _, side := range []model.SideKind{model.Singles, model.Pairs, model.Teams} {
			t.Run(string(format)+" "+side.Name(), func(t *testing.T) {
				t.Parallel()
				simulate(t, format, side)
			})
		}
	}
}

func simulate(t *testing.T, format model.Format, side model.SideKind) {
	done := map[string]int{}
	for _, n := range sizes(format, side) {
		// Small fields have the most corners, and cost the least.
		for run := range max(1, 100/n) {
			s := &simulation{dice: rand.New(rand.NewPCG(*firstSeed+uint64(run)<<32, uint64(n))), done: done}
			s.night = drawn(t, s.settings(format, side, n), n)
			s.play(fmt.Sprintf("%d entries, run %d", n, run))
		}
	}
	own := map[model.SideKind][]string{model.Pairs: {"new member"}, model.Teams: {"new member", "line-up"}}[side]
	for _, action := range append(own, "result", "withdraw", "reinstate", "late entry", "correct", "erase", "call") {
		if done[action] == 0 {
			t.Errorf("%s never succeeded", action)
		}
	}
	t.Log(done)
}

type simulation struct {
	*night
	dice *rand.Rand
	done map[string]int
}

func pick[T any](s *simulation, items ...T) T { return items[s.dice.IntN(len(items))] }

func (s *simulation) settings(format model.Format, side model.SideKind, n int) model.Tournament {
	t := settings(format)
	t.Seed, t.Plan.Draw = fmt.Sprint(s.dice.Uint64()), pick(s, model.AtRandom, model.ByRating, model.ByHand)
	if t.Plan.Side, t.Plan.TieBreaks = side, model.UsualTieBreaks(format, side); side == model.Teams {
		t.Plan.Boards = 1 + s.dice.IntN(4)
	}
	t.Policy.Tables = pick(s, 0, 0, 1+n/3)
	maybe := func(setting string) bool { return model.FormatHas(format, setting) && s.dice.IntN(2) == 0 }
	t.Plan.ThirdPlace, t.Plan.Reset, t.Plan.TwoCycles = maybe("third_place"), maybe("reset"), maybe("two_cycles") && n < 20
	t.Policy.LastChance, t.Policy.ManualRounds = maybe("last_chance"), maybe("manual_rounds")
	if maybe("rebuys") {
		t.Policy.Rebuys = 2
	}
	if maybe("playoff") {
		t.Plan.Playoff = 2 + s.dice.IntN(n)
	}
	if maybe("lives") {
		t.Plan.Lives = 1 + s.dice.IntN(4)
	}
	if maybe("group_size") {
		t.Plan.GroupSize, t.Plan.Qualifiers = 3+s.dice.IntN(4), 1+s.dice.IntN(3)
	}
	if maybe("tie_breaks") {
		t.Plan.TieBreaks = pick(s, nil, model.TieBreaksFor(side))
	}
	return t
}

// play goes to the end with about as many mishaps as entries, and a few more after it.
func (s *simulation) play(name string) {
	mishaps, afterwards := 4+len(s.Entries)*max(s.Plan.Boards, 1), 3
	odds := 2 + len(s.Fixtures)/mishaps
	watch := watcher{night: s.night, known: map[model.ID]bool{}}
	if err := watch.check(true); err != nil {
		s.t.Fatalf("%s, after the draw: %v", name, err)
	}
	for step := 0; s.State != model.Finished || afterwards > 0; step++ {
		what, action := "result", s.result
		switch {
		case s.State == model.Finished:
			afterwards--
			what, action = s.mishap()
		case mishaps > 0 && (step < 2 || s.dice.IntN(odds) == 0):
			mishaps--
			what, action = s.mishap()
		case len(s.ready()) == 0:
			what, action = "decision", s.decision
		}
		routine := what == "result" || what == "decision"
		var err error
		if routine { // which must not fail, so needs no copy to go back to
			s.Now = model.At(s.Now.Add(time.Minute))
			if err = action(); err == nil {
				err = s.Advance()
			}
		} else if err = s.try(action); fault.Is(err, fault.KindConflict) || fault.Is(err, fault.KindInvalid) {
			continue
		}
		if s.done[what]++; err == nil {
			err = watch.check(!routine || len(s.Fixtures) < 1000 || step%100 == 0)
		}
		if err != nil || step > 20_000 {
			s.t.Fatalf("%s, step %d, after %s: %v\n%+v %+v", name, step, what, err, s.Plan, s.Policy)
		}
	}
}

func (s *simulation) ending() tournament.Decision {
	outcome := []tournament.Outcome{tournament.Walkover, tournament.DoubleNoShow, tournament.Played}[min(s.dice.IntN(25), 2)]
	return tournament.Decision{Outcome: outcome, Winner: s.dice.IntN(2)}
}

func (s *simulation) result() error {
	f := pick(s, s.ready()...)
	if f.Sealed {
		tie := s.Fixture(f.TieID)
		side := slices.Index(tie.LineUps[:], "")
		return s.Boards().HandIn(tie, side, s.Boards().LineUp(*tie, side)[:tie.Boards], "")
	}
	s.LoserScores[f.ID] = s.dice.IntN(f.Length)
	return s.Decide(f, s.ending())
}

// decision does what the tournament waits for.
func (s *simulation) decision() error {
	switch due := s.due(); {
	case due.Round > 0:
		return s.Swiss().OpenRound(due.Round)
	case len(due.Ties) > 0:
		return s.Playoff().BreakTie(due.Ties[0].Group, s.dice.IntN(3) == 0, 1)
	case due.Playoff != nil:
		return s.Playoff().Open()
	case due.LastChance && s.dice.IntN(4) == 0:
		return s.Close()
	case due.LastChance:
		for _, candidate := range s.LastChance().Candidates() {
			if e, _ := s.Entry(candidate.ID); s.LastChance().Take(e, true, false) != nil {
				return fmt.Errorf("%s cannot take the last chance", e.Name)
			}
		}
		return s.LastChance().Draw()
	}
	return fmt.Errorf("the tournament is stuck")
}

func (s *simulation) mishap() (string, func() error) {
	entry := func() *model.Entry { return &s.Entries[s.dice.IntN(len(s.Entries))] }
	among := func(holds func(*model.Fixture) bool, do func(*model.Fixture) error) func() error {
		return func() error {
			if found := s.matches(holds); len(found) > 0 {
				return do(pick(s, found...))
			}
			return fault.Conflict("error.no_match")
		}
	}
	decided := func(f *model.Fixture) bool {
		return f.Outcome != tournament.Undecided && f.Slots[0].Filled() && f.Slots[1].Filled() && !f.IsTie() && (!f.IsBoard() || min(f.Seats[0], f.Seats[1]) > 0)
	}
	dependents := pick(s, tournament.Refuse, tournament.Replay, tournament.RecordOnly)
	actions := map[string]func() error{
		"withdraw": func() error {
			e := entry()
			playing, err := s.Entrants().Withdraw(e)
			if len(playing) > 0 && s.dice.IntN(2) == 0 {
				return s.Decide(s.Fixture(playing[0].ID), played(1-playing[0].SideOf(tournament.Entry(e.ID))))
			}
			return err
		},
		"reinstate": func() error {
			i := slices.IndexFunc(s.Entries, model.Entry.Withdrawn)
			if i < 0 {
				return fault.Conflict("error.no_entry")
			}
			return s.Entrants().Reinstate(&s.Entries[i], pick(s, tournament.Refuse, tournament.Replay))
		},
		"late entry": s.lateEntry(fmt.Sprint("late", len(s.Entries))),
		"re-buy": among(func(f *model.Fixture) bool { return f.MayRebuy(f.Loser()) && !f.IsBoard() }, func(f *model.Fixture) error {
			loser, _ := s.Entry(model.ID(f.Loser()))
			return s.Entrants().Rebuy(loser)
		}),
		"correct":    among(decided, func(f *model.Fixture) error { return s.Correct(f, s.ending(), new(0), dependents) }),
		"erase":      among(decided, func(f *model.Fixture) error { return s.Erase(f, dependents) }),
		"call":       among((*model.Fixture).Ready, func(f *model.Fixture) error { return s.Hall().Call(f, 0) }),
		"take back":  among((*model.Fixture).Ready, s.Hall().TakeBackCall),
		"sit out":    func() error { return s.Swiss().SitOut(entry(), []int{s.Swiss().Round() + 1}) },
		"pair again": func() error { return s.Swiss().PairAgain(s.Swiss().Round()) },
		"new member": func() error {
			e, name := entry(), fmt.Sprint("new", s.dice.Uint32())
			kept := lo.Ternary(e.TeamID == "", e.Members[:1], e.Members)
			return s.Entrants().SetMembers(e, e.Of(append(slices.Clone(kept), model.Person{PlayerID: model.ID(name), Name: name})...))
		},
		"line-up": among(func(f *model.Fixture) bool { return f.IsTie() && f.Slots[0].Filled() }, func(tie *model.Fixture) error {
			side := lo.Ternary(tie.Slots[1].Filled(), s.dice.IntN(2), 0)
			e, _ := s.Entry(tie.EntryIDs()[side])
			squad := append(e.PlayerIDs(), "")
			s.dice.Shuffle(len(squad), func(i, j int) { squad[i], squad[j] = squad[j], squad[i] })
			return s.Boards().HandIn(tie, side, lo.Take(squad, tie.Boards), pick(s, squad...))
		}),
		"swap": func() error {
			_, err := s.Drawing().Swap(entry().ID, entry().ID)
			return err
		},
	}
	own := map[model.SideKind][]string{model.Pairs: {"new member"}, model.Teams: {"new member", "line-up", "line-up", "line-up", "line-up"}}[s.Plan.Side]
	what := pick(s, append(own, "withdraw", "withdraw", "reinstate", "late entry", "re-buy", "correct", "correct", "correct", "erase", "call", "take back", "sit out", "pair again", "swap")...)
	return what, actions[what]
}
