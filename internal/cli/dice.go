package cli

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/zaryclub/zary/internal/game/dice"
	"github.com/zaryclub/zary/internal/platform/textfile"
)

type diceCommands struct {
	Verify diceVerifyCommand `cmd:"" help:"Recompute every roll of an online match from its dice record."`
}

type diceVerifyCommand struct {
	File       string `arg:"" help:"The record, as the match's dice page or the API gives it, or - for standard input."`
	Commitment string `help:"The commitment that you noted before play, which the record must have."`
}

const maxDiceRecord = 8 << 20

func (c diceVerifyCommand) Run(t Terminal) error {
	file, err := readInput(c.File, t, maxDiceRecord)
	if err != nil {
		return err
	}
	text, _, err := textfile.Decode(file, "")
	if err != nil {
		return fmt.Errorf("%s is not a dice record", c.File)
	}
	var record dice.Record
	if err := json.Unmarshal([]byte(text), &record); err != nil {
		return fmt.Errorf("%s is not a dice record: %w", c.File, err)
	}
	record.Commitment = cmp.Or(c.Commitment, record.Commitment)
	if err := record.Verify(); err != nil {
		return err
	}
	fmt.Fprintf(t.Out, "The dice are as committed to. Rolls checked: %d.\nCommitment: %s\nSeeds: %q, %q\n", len(record.Rolls), record.Commitment, record.Seeds[0], record.Seeds[1])
	return nil
}
