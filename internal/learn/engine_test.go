package learn

import (
	"slices"
	"strconv"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// diagrams are all that a lesson can show, the answers to its exercises included.
func diagrams(l Lesson) (all []Diagram) {
	for _, b := range l.Blocks {
		all = append(all, b.Diagrams...)
	}
	for _, e := range l.Exercises() {
		all = append(all, e.Diagram)
		for _, a := range e.Answers {
			all = append(all, a.Diagram)
		}
	}
	return all
}

// plays are the course's exercises that ask for a play.
func plays() (all []Exercise) {
	for _, lesson := range Lessons(i18n.English) {
		all = append(all, slices.DeleteFunc(lesson.Exercises(), func(e Exercise) bool { return !e.Dice.Valid() })...)
	}
	return all
}

func find(t *testing.T, language i18n.Language, slug string) Lesson {
	t.Helper()
	lesson, err := Find(language, slug)
	if err != nil {
		t.Fatal(slug, err)
	}
	return lesson
}

func TestEveryDiagramAgreesWithTheEngine(t *testing.T) {
	for _, lesson := range Lessons(i18n.English) {
		if lesson.Slug == glossarySlug {
			continue
		}
		written, err := readDiagrams(files, "lessons/"+lesson.Slug+"/")
		if err != nil {
			t.Fatal(err)
		}
		shown := diagrams(lesson)
		for name := range written {
			if !slices.ContainsFunc(shown, func(d Diagram) bool { return d.Name == name }) {
				t.Errorf("%s never shows %s", lesson.Slug, name)
			}
		}
		for _, d := range shown {
			t.Run(lesson.Slug+"/"+d.Name, func(t *testing.T) {
				if d.Setup.Variant.HasBoard() {
					checkBoard(t, d, written[d.Name])
				} else {
					checkPiles(t, d)
				}
			})
		}
	}
}

func checkBoard(t *testing.T, d Diagram, claims sketch) {
	board, before := d.Setup.Board(), d.Before.Position
	for _, p := range []engine.Position{before, before.Swap(), d.After.Position} {
		if err := board.Check(p); err != nil {
			t.Fatal(err)
		}
	}
	// A checker that is forgotten would be drawn as borne off.
	for _, p := range []engine.Position{before, before.Swap()} {
		for place := 7; place <= engine.Waiting; place++ {
			if p.Mover(engine.Off) > 0 && p.Mover(place) > 0 {
				t.Errorf("%s: checkers are missing, and one is still on %d", p, place)
			}
		}
	}
	if d.Play == "" {
		return
	}
	plays := board.Plays(nil, before, d.Dice)
	if legal := slices.ContainsFunc(plays, func(p engine.Play) bool { return p.Position() == d.After.Position }); legal == d.Illegal {
		t.Errorf("%s: legal is %t", d.Play, legal)
	}
	if play, _ := board.ParsePlay(before, d.Dice, d.Play); play.String() != d.Play {
		t.Errorf("%s is written %s", d.Play, play)
	}
	if claims.Forced && len(plays) != 1 {
		t.Errorf("%s is one of %d plays", d.Play, len(plays))
	}
	if kind, _ := board.Won(d.After.Position); kind != claims.Wins {
		t.Errorf("%s wins %q, not %q", d.Play, kind, claims.Wins)
	}
}

func checkPiles(t *testing.T, d Diagram) {
	if d.Play == "" {
		return
	}
	if !slices.ContainsFunc(d.Before.Piles.Moves(), func(take engine.PileMove) bool { return take.String() == d.Play }) {
		t.Errorf("%s is not legal", d.Play)
	}
	if d.Advised && !slices.Contains(solver{}.winning(d.Before.Piles), d.Play) {
		t.Errorf("%s does not win", d.Play)
	}
}

// solver remembers which positions of piles the mover wins.
type solver map[engine.Piles]bool

func (s solver) winning(p engine.Piles) (takes []string) {
	for _, take := range p.Moves() {
		if after, _ := p.Move(take); !s.wins(after) {
			takes = append(takes, take.String())
		}
	}
	return takes
}

func (s solver) wins(p engine.Piles) bool {
	won, known := s[p]
	if !known {
		won = slices.ContainsFunc(p.Moves(), func(take engine.PileMove) bool {
			after, _ := p.Move(take)
			return !s.wins(after)
		})
		s[p] = won
	}
	return won
}

func TestOnlyTwoFirstMovesWinKayles(t *testing.T) {
	start, _ := engine.NewPiles(engine.Kayles)
	if got := (solver{}).winning(start); !slices.Equal(got, []string{"x4", "x8"}) {
		t.Error(got)
	}
}

func TestEveryGameIsTaughtFromItsStart(t *testing.T) {
	for _, v := range engine.Variants() {
		first := diagrams(find(t, i18n.English, string(v)))[0]
		if first.Setup.Variant != v || first.After != first.Setup.Start(0) {
			t.Errorf("%s begins with %s", v, first.Name)
		}
	}
}

func TestEveryOpeningRollHasAPlay(t *testing.T) {
	rolls := map[string]bool{}
	for _, d := range diagrams(find(t, i18n.English, "openings")) {
		if d.Play != "" && !d.Dice.Double() && d.Before == d.Setup.Start(0) {
			rolls[d.Dice.String()] = true
		}
		for _, span := range d.Caption.Spans() {
			if _, err := d.with(span.Words); span.Notation && err != nil {
				t.Errorf("the alternative %s: %v", span.Words, err)
			}
		}
	}
	if len(rolls) != 15 {
		t.Error(rolls)
	}
}

func TestRightAnswersAreWhatTheEngineCounts(t *testing.T) {
	exercise := func(slug string) Exercise { return find(t, i18n.English, slug).Exercises()[0] }
	if e := exercise("pips"); e.solution().Choice != strconv.Itoa(facts["pips"](e.Diagram)) {
		t.Error("pips:", e.solution().Choice)
	}
	if e := exercise("cube"); (e.solution().Choice == "take") != (facts["misses"](e.Diagram) > 36/4) {
		t.Error("cube:", e.solution().Choice)
	}
	for slug, merit := range map[string]func(Diagram) int{"duplication": func(d Diagram) int { return -facts["shots"](d) }, "diversification": makes} {
		e := exercise(slug)
		for _, a := range e.Answers {
			if !a.Right && merit(a.Diagram) >= merit(e.solution().Diagram) {
				t.Errorf("%s: %s is as good", slug, a.Choice)
			}
		}
	}
}

func TestEveryPlanHasAPlayToTry(t *testing.T) {
	plans := 0
	for _, lesson := range Lessons(i18n.English) {
		if lesson.Part == "plans" {
			if plans++; len(lesson.Exercises()) == 0 {
				t.Errorf("%s has none", lesson.Slug)
			}
		}
	}
	if len(plays()) < plans {
		t.Errorf("%d plays for %d plans", len(plays()), plans)
	}
	for _, e := range plays() {
		boards := map[engine.Position]bool{}
		for _, a := range e.Answers {
			boards[a.After.Position] = true
		}
		if len(boards) != len(e.Answers) || len(boards) < 3 {
			t.Errorf("%s has %d different answers", e.Caption, len(boards))
		}
	}
}

func TestFactsAreThePublishedOnes(t *testing.T) {
	got, err := sketches{"start": {}}.fill("{start.pips} {away.1} {away.6} {away.7} {away.11} {away.12}", Diagram{})
	if err != nil || got != "167 11 17 6 2 3" {
		t.Error(got, err)
	}
}

// solution is the right answer.
func (e Exercise) solution() Answer {
	right, _ := e.first(func(a Answer) bool { return a.Right })
	return right
}
