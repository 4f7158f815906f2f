package cli

import (
	"fmt"
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/judge"
)

type hintCommand struct {
	Level bot.Level `default:"5" help:"From 1, the weakest, to 5."`
}

func (hintCommand) Help() string {
	return `It reads what "zary moves" does. Each line of output has the position after the computer's play,
for money with no cube, and is empty if no play is legal.`
}

func (c hintCommand) Validate() error {
	if !slices.Contains(bot.Levels(), c.Level) {
		return fmt.Errorf("--level must be from %d to %d", bot.Weakest, bot.Strongest)
	}
	return nil
}

func (c hintCommand) Run(t Terminal) error {
	random := judge.Seeded()
	return answerLines(t, func(answer []byte, q question) ([]byte, error) {
		rules, _ := q.variant.Rules(cube.Options{}) // the variant is valid
		computer := bot.New(c.Level, q.variant, rules, random)
		if !q.variant.HasBoard() {
			piles, err := engine.ParsePiles(q.variant, q.position)
			if err != nil || piles.Empty() {
				return answer, err
			}
			after, err := piles.Move(computer.Take(piles))
			return append(answer, after.String()...), err
		}
		_, position, dice, err := q.onBoard()
		if err != nil {
			return nil, err
		}
		if play, legal := computer.Play(position, judge.Throw{Dice: dice}); legal {
			return play.Position().AppendText(answer)
		}
		return answer, nil
	})
}
