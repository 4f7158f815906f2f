package train

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/bot/neural"
)

// errOtherPlan is a checkpoint that belongs to another course.
var errOtherPlan = errors.New("it was made with other settings")

// savedTrainee is written after a checkpoint's plan, once for each net.
type savedTrainee struct {
	Played, Seen, Taught int
	Learner              []byte
	Positions            []string
	Chances              []judge.Chances
}

// Save writes a checkpoint.
func (c *Course) Save(w io.Writer) error {
	out := gob.NewEncoder(w)
	err := out.Encode(c.plan)
	for _, trainee := range c.trainees {
		var learner bytes.Buffer
		err = errors.Join(err, trainee.learner.Write(&learner))
		saved := savedTrainee{Played: c.played, Seen: trainee.seen, Taught: trainee.taught, Learner: learner.Bytes()}
		for _, e := range trainee.examples {
			saved.Positions, saved.Chances = append(saved.Positions, e.position.String()), append(saved.Chances, e.chances)
		}
		err = errors.Join(err, out.Encode(saved))
	}
	return err
}

// Resume takes a course that has just begun to where a checkpoint left it.
func (c *Course) Resume(r io.Reader) error {
	in := gob.NewDecoder(r)
	var was Plan
	if err := in.Decode(&was); err != nil {
		return fmt.Errorf("it is not a checkpoint: %w", err)
	}
	if was != c.plan {
		was.From = "" // far too long to show
		return fmt.Errorf("%w: %+v", errOtherPlan, was)
	}
	for stage := range c.trainees {
		var saved savedTrainee
		err := in.Decode(&saved)
		if c.played = saved.Played; err == nil {
			err = c.trainees[stage].restore(saved)
		}
		if err != nil {
			return fmt.Errorf("it is damaged: %w", err)
		}
	}
	return nil
}

func (c *trainee) restore(saved savedTrainee) (err error) {
	if n := min(saved.Seen, remembered); len(saved.Positions) != n || len(saved.Chances) != n {
		return io.ErrUnexpectedEOF
	}
	c.seen, c.taught, c.examples = saved.Seen, saved.Taught, make([]example, len(saved.Positions))
	for i, text := range saved.Positions {
		c.examples[i].chances = saved.Chances[i]
		if c.examples[i].position, err = engine.ParsePosition(text); err != nil {
			return err
		}
	}
	c.learner, err = neural.ReadLearner(bytes.NewReader(saved.Learner), int(c.learner.Net.Shape().Inputs))
	return err
}
