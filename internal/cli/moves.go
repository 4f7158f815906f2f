package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

type movesCommand struct{}

func (movesCommand) Help() string {
	return `Each line of standard input is a variant, a position and dice, with tabs between them:

    short	24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5	65

Each line of output has every position that can result, and is empty if no play is legal.`
}

func (movesCommand) Run(t Terminal) error {
	var plays []engine.Play
	return answerLines(t, func(answer []byte, q question) ([]byte, error) {
		if !q.variant.HasBoard() {
			return appendTakes(answer, q)
		}
		board, position, dice, err := q.onBoard()
		if err != nil {
			return nil, err
		}
		plays = board.Plays(plays[:0], position, dice)
		for _, play := range plays {
			answer, _ = play.Position().AppendText(answer)
			answer = append(answer, ' ')
		}
		return answer, nil
	})
}

func appendTakes(answer []byte, q question) ([]byte, error) {
	piles, err := engine.ParsePiles(q.variant, q.position)
	for _, take := range piles.Moves() {
		after, _ := piles.Move(take)
		answer = append(append(answer, after.String()...), ' ')
	}
	return answer, err
}

// question is a line of input.
type question struct {
	variant        engine.Variant
	position, dice string
}

func parseQuestion(line string) (q question, err error) {
	if strings.Contains(line, "\r") {
		return q, errors.New("lines must end with a line feed, not a carriage return alone")
	}
	separated := strings.SplitSeq(line, "\t")
	if !strings.Contains(line, "\t") {
		separated = strings.FieldsSeq(line) // as typed, or after an editor has replaced the tabs
	}
	var columns [3]string
	n := 0
	for column := range separated {
		if columns[n] = strings.Trim(column, ` "`); n == len(columns)-1 {
			break
		}
		n++
	}
	q = question{engine.Variant(strings.ToLower(columns[0])), columns[1], columns[2]}
	if !q.variant.Valid() {
		return q, fmt.Errorf("%w %.20q: it must be one of %v", engine.ErrVariant, columns[0], engine.Variants())
	}
	return q, nil
}

// onBoard takes the position in our notation, or as a Position ID.
func (q question) onBoard() (b engine.Board, p engine.Position, d engine.Dice, err error) {
	rules, _ := q.variant.Rules(cube.Options{}) // the variant is valid
	if b, err = engine.NewBoard(q.variant, rules); err != nil {
		return b, p, d, err
	}
	parse := engine.ParsePosition
	if len(q.position) == idLength && !strings.Contains(q.position, ":") {
		parse = engine.ParsePositionID
	}
	if p, err = parse(q.position); err == nil {
		err = b.Check(p)
	}
	if err == nil {
		d, err = engine.ParseDice(q.dice)
	}
	return b, p, d, err
}

const (
	idLength     = 14
	maxLineBytes = 1 << 20
)

// answerLines is [eachLine] for lines that are questions.
func answerLines(t Terminal, answer func([]byte, question) ([]byte, error)) error {
	return eachLine(t, func(text []byte, line string) ([]byte, error) {
		q, err := parseQuestion(line)
		if err != nil {
			return nil, err
		}
		return answer(text, q)
	})
}

// eachLine writes one line for each line that it reads, and stops at the first bad one. It flushes before it waits for input,
// so that another program can talk to it through pipes.
func eachLine(t Terminal, answer func([]byte, string) ([]byte, error)) (err error) {
	in, out := bufio.NewReaderSize(t.In, maxLineBytes), bufio.NewWriterSize(t.Out, 64<<10)
	defer func() { err = errors.Join(err, out.Flush()) }()
	var text []byte
	for number := 1; ; number++ {
		raw, err := in.ReadSlice('\n')
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			return fmt.Errorf("line %d: longer than %d MiB", number, maxLineBytes>>20)
		case len(raw) == 0 && errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, io.EOF):
			return err
		}
		text = text[:0]
		if line := strings.TrimSpace(strings.TrimPrefix(string(raw), "\uFEFF")); line != "" {
			if text, err = answer(text, line); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
		if _, err = out.Write(append(bytes.TrimSuffix(text, []byte(" ")), '\n')); err == nil && in.Buffered() == 0 {
			err = out.Flush()
		}
		if err != nil {
			return err
		}
	}
}
