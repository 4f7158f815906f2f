package train

import (
	"bytes"
	"errors"
	"runtime"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot"
)

func finish(t *testing.T, c *Course) []byte {
	t.Helper()
	for !c.Done() {
		c.Round()
	}
	var weights bytes.Buffer
	if err := c.Nets().Write(&weights); err != nil {
		t.Fatal(err)
	}
	return weights.Bytes()
}

func TestAPlanDecidesTheWeights(t *testing.T) {
	plan := Plan{Variant: engine.Short, Seed: 7, Width: 16, Games: 150, LookAhead: 3}
	straight, stopped := finish(t, Begin(plan)), Begin(plan)
	stopped.Round()
	stopped.Round()
	var checkpoint bytes.Buffer
	if err := stopped.Save(&checkpoint); err != nil {
		t.Fatal(err)
	}
	resumed, err := Resume(plan, bytes.NewReader(checkpoint.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if !bytes.Equal(finish(t, resumed), straight) {
		t.Error("resumed on one core, it comes to other weights")
	}
	if _, err := Resume(plan, bytes.NewReader(checkpoint.Bytes()[:checkpoint.Len()-9])); err == nil {
		t.Error("a checkpoint that is cut short is taken")
	}
	plan.Seed++
	if _, err := Resume(plan, &checkpoint); !errors.Is(err, errOtherPlan) || bytes.Equal(finish(t, Begin(plan)), straight) {
		t.Errorf("another seed is not another course: %v", err)
	}
}

func TestALittleTrainingBeatsRandomPlay(t *testing.T) {
	c := Begin(Plan{Variant: engine.Short, Seed: 1, Width: 32, Games: 2500})
	finish(t, c)
	tally, err := bot.Duel{Variant: engine.Short, Sides: [2]bot.Level{4, bot.Random}, Nets: c.Nets(), Pairs: 50}.Run(t.Context())
	if t.Log(tally.Won); err != nil || tally.Won.Mean < 0.75 {
		t.Errorf("it won %v: %v", tally.Won, err)
	}
}
