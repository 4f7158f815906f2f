package transcript

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

var (
	sgfStart  = regexp.MustCompile(`^\s*\(\s*;\s*[A-Z]+\s*\[`)
	sgfResult = regexp.MustCompile(`^([WB])\+(\d{1,9})`)
	sgfPlay   = regexp.MustCompile(`^(\d\d)((?:[a-z]{2}){0,4})$`)
	// sgfColours are by seat.
	sgfColours = [2]string{"W", "B"}
)

// parseSGF reads a match that GNU Backgammon has saved, with a tree for each game. White takes the left column.
func parseSGF(text string) (d draft, _ error) {
	trees, err := sgfTrees(text)
	if err != nil {
		return d, err
	}
	for i, nodes := range trees {
		root := nodes[0]
		if root.value("GM") != "6" {
			return d, fault.Invalid("", "error.sgf_other_game")
		}
		info := map[string]int64{}
		for _, pair := range root["MI"] {
			name, digits, _ := strings.Cut(pair, ":")
			info[name], _ = strconv.ParseInt(digits, 10, 32) // what is no number counts as 0
		}
		if i == 0 {
			d.length = int(info["length"])
			d.readSGFRoot(root)
		}
		g := d.newGame([2]string{usertext.Excerpt(root.value("PW")), usertext.Excerpt(root.value("PB"))}, info["ws"], info["bs"])
		if err := g.readSGFTurns(nodes); err != nil {
			return d, err
		}
		if result := sgfResult.FindStringSubmatch(root.value("RE")); result != nil {
			g.cells = append(g.cells, cell{kind: wins, seat: sgfSeat(result[1]), text: result[2]})
		}
	}
	return d, d.check()
}

func sgfSeat(colour string) cube.Seat {
	return lo.Ternary(strings.EqualFold(colour, sgfColours[cube.Second]), cube.Second, cube.First)
}

func (d *draft) readSGFRoot(root sgfNode) {
	rules := strings.Split(root.value("RU"), ":")
	variation, _ := lo.Find(rules, func(rule string) bool { return strings.Contains(rule, "gammon") })
	d.tags.add("Variation", cmp.Or(variation, "Backgammon"))
	d.tags.add("Jacoby", lo.Ternary(slices.Contains(rules, "Jacoby"), "on", "off"))
	d.tags.add("Cube", lo.Ternary(slices.Contains(rules, "NoCube"), "off", ""))
	d.tags.add("Crawford", lo.Ternary(slices.Contains(rules, "Crawford"), "on", "off"))
	d.tags.add("Event", root.value("EV"))
	d.tags.add("Site", root.value("PC"))
	d.tags.add("Round", root.value("RO"))
	d.tags.add("EventDate", strings.ReplaceAll(root.value("DT"), "-", "."))
}

// sgfPlace is a seat's number for a letter. White's ace point is a, and Black's x.
func sgfPlace(seat cube.Seat, letter byte) int {
	switch point := int(letter-'a') + 1; {
	case letter == 'y':
		return engine.Bar
	case point > 24:
		return engine.Off
	case seat == cube.Second:
		return engine.Bar - point
	default:
		return point
	}
}

func (g *draftGame) readSGFTurns(nodes []sgfNode) error {
	// thrown is dice that no play has followed yet. An illegal play is kept as such dice, and then the position after it.
	var thrown cell
	for _, node := range nodes {
		if dice := node.value("DI"); dice != "" {
			thrown = cell{kind: match.Play, seat: sgfSeat(node.value("PL")), dice: dice, text: unplayed}
		}
		if value := node.value("CV"); len(g.cells) == 0 {
			g.tags.add("Cube Starts At", value)
		}
		if board, set := node.board(); set && thrown.kind != "" && len(g.cells) > 0 {
			thrown.after, thrown.text = &board[thrown.seat], ""
			g.addTurn(thrown)
			thrown = cell{}
		} else if set && (board != startingBoard || len(g.cells) > 0) {
			return errSetUp
		}
		for seat, colour := range sgfColours {
			if node[colour] != nil {
				g.addTurn(sgfTurn(cube.Seat(seat), node.value(colour)))
				thrown = cell{}
			}
		}
	}
	if thrown.kind != "" {
		g.addTurn(thrown)
	}
	return nil
}

func sgfTurn(seat cube.Seat, text string) cell {
	if kind, known := map[string]match.Type{"double": match.Double, "take": match.Take, "drop": match.Drop}[text]; known {
		return cell{kind: kind, seat: seat}
	}
	found := sgfPlay.FindStringSubmatch(text)
	if found == nil {
		return cell{kind: match.Play, seat: seat, text: text}
	}
	var steps []string
	for step := range slices.Chunk([]byte(found[2]), 2) {
		steps = append(steps, fmt.Sprint(sgfPlace(seat, step[0]), "/", sgfPlace(seat, step[1])))
	}
	return cell{kind: match.Play, seat: seat, dice: found[1], text: cmp.Or(strings.Join(steps, " "), passes)}
}

// board is the position that a node sets up, if it does.
func (n sgfNode) board() (sides [2][engine.Bar + 1]int, set bool) {
	for seat, colour := range sgfColours {
		for _, letter := range n["A"+colour] {
			if len(letter) == 1 && letter >= "a" && letter <= "y" {
				sides[seat][sgfPlace(cube.Seat(seat), letter[0])]++
			}
		}
	}
	return sides, n["AE"] != nil
}
