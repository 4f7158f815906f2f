package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

type matchCommands struct {
	Check   matchCheckCommand   `cmd:"" help:"Replay transcripts against the rules."`
	Analyse matchAnalyseCommand `cmd:"" help:"Review transcripts: errors, luck and an error rate for each player."`
}

type matchCheckCommand struct {
	transcriptFiles
}

func (c matchCheckCommand) Run(t Terminal) error {
	return c.each(t, func(checked checkedMatch, _ transcript.Transcript) (fmt.Stringer, error) { return checked, nil })
}

type transcriptFiles struct {
	Files   []string       `arg:"" name:"file" help:"Transcripts: .mat, .txt, .sgf or .xg files, or - for standard input."`
	Variant engine.Variant `default:"short" help:"The game of a file that names none of ours."`
	JSON    bool           `name:"json" help:"Print a line of JSON for each file."`
}

type checkedMatch struct {
	File     string         `json:"file"`
	Variant  engine.Variant `json:"variant"`
	Players  [2]string      `json:"players"`
	Length   int            `json:"length"`
	Games    int            `json:"games"`
	Score    [2]int64       `json:"score"`
	Finished bool           `json:"finished"`
	Warnings []string       `json:"warnings,omitempty"`
}

// each prints a report on each file. It goes on past one that is refused, and fails at the end.
func (c transcriptFiles) each(t Terminal, report func(checkedMatch, transcript.Transcript) (fmt.Stringer, error)) error {
	if refusal, bad := fault.As(model.CheckVariant(c.Variant)); bad {
		return refusal.At("--variant")
	}
	var refusals []error
	for _, path := range c.Files {
		var line any
		checked, read, err := c.check(path, t)
		if err == nil {
			line, err = report(checked, read)
		}
		if err != nil {
			refusals = append(refusals, fmt.Errorf("%s: %w", path, err))
			line = struct {
				File  string `json:"file"`
				Error string `json:"error"`
			}{path, err.Error()}
		}
		if c.JSON {
			if err := json.NewEncoder(t.Out).Encode(line); err != nil {
				return err
			}
		} else if err == nil {
			fmt.Fprint(t.Out, line)
		}
	}
	return errors.Join(refusals...)
}

func (c transcriptFiles) check(path string, t Terminal) (checkedMatch, transcript.Transcript, error) {
	file, err := readInput(path, t, transcript.MaxBytes)
	if err != nil {
		return checkedMatch{}, transcript.Transcript{}, err
	}
	read, err := transcript.Read(file, transcript.Defaults{Variant: c.Variant})
	checked := checkedMatch{File: path, Variant: read.Variant, Players: read.Names, Length: read.Length, Games: len(read.Sheet()), Score: read.FinalScore()}
	_, checked.Finished = read.Winner()
	for _, warning := range read.Warnings {
		checked.Warnings = append(checked.Warnings, warning.In(i18n.English))
	}
	if likely := transcript.LikelyVariant(file, read); likely != read.Variant {
		checked.Warnings = append(checked.Warnings, fmt.Sprintf("The plays are those of %s: try --variant %[1]s.", likely))
	}
	return checked, read, err
}

func (m checkedMatch) String() string {
	terms := fmt.Sprintf("match to %d", m.Length)
	if m.Length == 0 {
		terms = "money session"
	} else if !m.Finished {
		terms = "unfinished " + terms
	}
	text := fmt.Sprintf("%s: %s %d–%d %s (%s, %s, games: %d)", m.File, m.Players[0], m.Score[0], m.Score[1], m.Players[1], m.Variant, terms, m.Games)
	return strings.Join(append([]string{text}, m.Warnings...), "\n\twarning: ") + "\n"
}
