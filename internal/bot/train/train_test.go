package train

import (
	"bytes"
	"errors"
	"runtime"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/judge"
)

func begin(t *testing.T, plan Plan) *Course {
	t.Helper()
	c, err := Begin(plan)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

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
	plan := Plan{Variant: engine.Short, Seed: 7, Width: 16, Games: 150, LookAhead: 3, Backgames: 30}
	straight, stopped := finish(t, begin(t, plan)), begin(t, plan)
	stopped.Round()
	stopped.Round()
	var checkpoint bytes.Buffer
	if err := stopped.Save(&checkpoint); err != nil {
		t.Fatal(err)
	}
	resumed := begin(t, plan)
	if err := resumed.Resume(bytes.NewReader(checkpoint.Bytes())); err != nil {
		t.Fatal(err)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if !bytes.Equal(finish(t, resumed), straight) {
		t.Error("resumed on one core, it comes to other weights")
	}
	if err := begin(t, plan).Resume(bytes.NewReader(checkpoint.Bytes()[:checkpoint.Len()-9])); err == nil {
		t.Error("a checkpoint that is cut short is taken")
	}
	plan.Seed++
	if err := begin(t, plan).Resume(&checkpoint); !errors.Is(err, errOtherPlan) || bytes.Equal(finish(t, begin(t, plan)), straight) {
		t.Errorf("another seed is not another course: %v", err)
	}
}

func TestALittleTrainingBeatsRandomPlay(t *testing.T) {
	c := begin(t, Plan{Variant: engine.Short, Seed: 1, Width: 32, Games: 2500})
	finish(t, c)
	tally, err := bot.Duel{Variant: engine.Short, Sides: [2]bot.Level{4, bot.Random}, Nets: c.Nets(), Pairs: 50}.Run(t.Context())
	if t.Log(tally.Won); err != nil || tally.Won.Mean < 0.75 {
		t.Errorf("it won %v: %v", tally.Won, err)
	}
}

func TestWiderNetsBeginWithWhatTheOldOnesKnew(t *testing.T) {
	plan := Plan{Variant: engine.Short, Seed: 1, Width: 16, Games: 100}
	old := begin(t, plan)
	plan.From, plan.Width = string(finish(t, old)), 64
	wide, random := begin(t, plan), judge.Seeded(1)
	for range 500 {
		p := rareStart(random)
		if err := old.judge(judge.Nets{}).Board().Check(p); err != nil {
			t.Fatalf("%v: %v", p, err)
		}
		if was, is := old.judge(old.Nets()).Chances(p), wide.judge(wide.Nets()).Chances(p); was != is {
			t.Fatalf("%v had %v, and has %v", p, was, is)
		}
	}
	if width := wide.Nets()[judge.Contact].Shape().First; width != 64 {
		t.Errorf("it is %d wide", width)
	}
}
