package sheets

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/web/internal/ui"
)

// These limit how many taps ahead a phone with no connection can show.
const (
	padStates = 400
	padUndos  = 5
)

// encodeTap writes a tap as in win-0-mars.
func encodeTap(tap scoresheet.Tap) string {
	return fmt.Sprintf("%s-%d-%s", tap.Type, tap.Side, tap.Kind)
}

// decodeTap reads a button's value. One that is garbled comes out with no type, which a sheet refuses.
func decodeTap(text string) (tap scoresheet.Tap) {
	if parts := strings.Split(text, "-"); len(parts) == 3 && (parts[1] == "0" || parts[1] == "1") {
		tap = scoresheet.Tap{Type: scoresheet.Type(parts[0]), Side: cube.Seat(parts[1][0] - '0'), Kind: cube.Kind(parts[2])}
	}
	return tap
}

// tapWords say in full what a tap records.
func tapWords(ctx context.Context, names [2]string, tap scoresheet.Tap) string {
	return ui.T(ctx, "tapped."+string(tap.Type), "Name", names[tap.Side], "Other", names[tap.Side.Other()], "Kind", ui.T(ctx, "kind."+string(cmp.Or(tap.Kind, cube.Oin))))
}

// padStatus names the line under the score that a state calls for.
func padStatus(s scoresheet.Sheet) string {
	winner, over := s.Winner()
	switch owner, owned := s.Owner(); {
	case over:
		return fmt.Sprint("won-", winner)
	case s.Crawford():
		return "crawford"
	case owned:
		return fmt.Sprint("owner-", owner)
	case s.CubeInPlay():
		return "middle"
	}
	return ""
}

// padProspects are the states ahead of a sheet, for the page's script.
func padProspects(ctx context.Context, s results.Sheet) string {
	type state struct {
		Score  [2]int64       `json:"score"`
		Cube   int64          `json:"cube"`
		Status string         `json:"status"`
		Next   map[string]int `json:"next"`
	}
	var ahead struct {
		States []state `json:"states"`
		// Undoing has the words of the taps that led to the first states.
		Undoing []string `json:"undoing"`
	}
	prospects, back := s.Play.Ahead(padStates, padUndos)
	for i, p := range prospects {
		next := map[string]int{}
		for tap, to := range p.Next {
			next[encodeTap(tap)] = to
		}
		if ahead.States = append(ahead.States, state{p.Score(), p.Cube(), padStatus(p.Sheet), next}); i < back {
			ahead.Undoing = append(ahead.Undoing, tapWords(ctx, sheetNames(ctx, s), p.Last()))
		}
	}
	text, _ := json.Marshal(ahead) // plain data
	return string(text)
}
