package learn

import (
	"fmt"
	"slices"
	"strings"
)

// Exercise is a position to try. Its Caption asks the question. One that has dice
// asks for a play, one with the cube on offer for take or drop, and any other for
// White's pip count.
type Exercise struct {
	Diagram
	Answers []Answer
}

// Answer is one that the reader may pick. Its diagram is the board that results,
// and its Caption says why it is right or wrong.
type Answer struct {
	Diagram
	Choice string
	Right  bool
}

func (e Exercise) Answer(choice string) (Answer, bool) {
	return e.first(func(a Answer) bool { return a.Choice == choice })
}

func (e Exercise) first(fits func(Answer) bool) (Answer, bool) {
	if i := slices.IndexFunc(e.Answers, fits); i >= 0 {
		return e.Answers[i], true
	}
	return Answer{}, false
}

// readExercise takes the question's line, and then one for each answer.
func (all sketches) readExercise(lines []string) (e Exercise, err error) {
	if e.Diagram, err = all.readFigure(lines[0]); err != nil {
		return e, err
	}
	s, reasons := all[e.Name], lines[1:]
	if len(reasons) != len(s.Answers) || !slices.Contains(s.Answers, s.Right) {
		return e, fmt.Errorf("exercise %s needs a right answer, and a reason for each of %q", e.Name, s.Answers)
	}
	for i, choice := range s.Answers {
		reason, ok := strings.CutPrefix(reasons[i], "- "+choice+": ")
		if !ok {
			return e, fmt.Errorf("exercise %s: expected the reason for %s, not %q", e.Name, choice, reasons[i])
		}
		a := Answer{Diagram: e.Diagram, Choice: choice, Right: choice == s.Right}
		if e.Dice.Valid() {
			if a.Diagram, err = e.with(choice); err != nil {
				return e, err
			}
		}
		if a.Caption, err = all.fill(reason, a.Diagram); err != nil {
			return e, err
		}
		e.Answers = append(e.Answers, a)
	}
	return e, nil
}
