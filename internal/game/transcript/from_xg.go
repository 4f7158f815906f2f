package transcript

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript/xg"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// parseXG reads a match that eXtreme Gammon has saved. Its player 1 takes the left column.
func parseXG(file []byte) (d draft, _ error) {
	records, err := xg.Records(file)
	switch {
	case errors.Is(err, xg.ErrTooLarge):
		return d, fault.Invalid("", "error.unpacks_too_large", "Megabytes", xg.MaxUnpacked>>20)
	case err != nil || records[0].Kind() != xg.MatchHeader:
		return d, errDamaged
	}
	names := d.readXGHeader(records[0])
	var g *draftGame
	for i, r := range records {
		switch kind := r.Kind(); {
		case kind == xg.GameHeader:
			g = d.newGame(names, int64(r.Int(12)), int64(r.Int(16)))
			if doubles := r.Int(64); records[0].Int(552) >= 26 && d.length == 0 && doubles > 0 {
				g.tags.add("Cube Starts At", fmt.Sprint(1<<min(doubles, 20)))
			}
		case g == nil:
		case kind == xg.Cube && len(g.cells) == 0 && r.Board(36) != startingBoard, kind == xg.Move && len(g.cells) == 0 && r.Board(9) != startingBoard:
			return d, errSetUp
		case kind == xg.Cube:
			g.readXGCube(r)
		case kind == xg.Move:
			g.readXGMove(r, records[i+1:])
		case kind == xg.GameFooter:
			const matchResigned = 104
			winner, points := xgSeat(r.Int(24)), int64(r.Int(28))
			if r.Int(32) == matchResigned {
				points = int64(d.length) - g.score[winner]
			}
			g.cells = append(g.cells, cell{kind: wins, seat: winner, text: strconv.FormatInt(points, 10)})
		}
	}
	return d, d.check()
}

func xgSeat(side int) cube.Seat { return lo.Ternary(side < 0, cube.Second, cube.First) }

func (d *draft) readXGHeader(r xg.Record) (names [2]string) {
	const forMoney, firstWithWideText = 99999, 24
	text := func(wide, narrow, room int) string {
		return usertext.Excerpt(cmp.Or(lo.Ternary(r.Int(552) >= firstWithWideText, r.Wide(wide), ""), r.Text(narrow, room)))
	}
	if d.length = r.Int(92); d.length == forMoney {
		d.length = 0
	}
	variations := map[int]string{0: "Backgammon", 1: "Nackgammon", 2: "Hypergammon", 3: "Longgammon"}
	d.tags.add("Variation", cmp.Or(variations[r.Int(96)], strconv.Itoa(r.Int(96))))
	for name, at := range map[string]int{"Crawford": 100, "Jacoby": 101, "Beaver": 102} {
		d.tags.add(name, lo.Ternary(r.Bool(at), "on", "off"))
	}
	if limit := r.Int(612); limit > 0 && limit <= 10 {
		d.tags.add("CubeLimit", fmt.Sprint(1<<limit))
	}
	d.tags.add("Event", text(622, 136, 128))
	d.tags.add("Site", text(1396, 283, 128))
	d.tags.add("Round", text(1654, 417, 128))
	if at := r.Time(128); !at.IsZero() {
		d.tags.add("EventDate", at.Format(dateLayout))
		d.tags.add("EventTime", at.Format(timeLayout))
	}
	return [2]string{text(880, 9, 40), text(1138, 50, 40)}
}

// readXGCube reads a double with all that answered it. Each answer is a drop, a take or a further raise.
func (g *draftGame) readXGCube(r xg.Record) {
	if r.Int(16) != 1 {
		return
	}
	seat := xgSeat(r.Int(12))
	g.addTurn(cell{kind: match.Double, seat: seat})
	for _, at := range []int{20, 24, 28} {
		answer, given := map[int]match.Type{0: match.Drop, 1: match.Take, 2: match.Double}[r.Int(at)]
		if seat = seat.Other(); given {
			g.addTurn(cell{kind: answer, seat: seat})
		}
		if answer != match.Double {
			return
		}
	}
}

func (g *draftGame) readXGMove(r xg.Record, later []xg.Record) {
	c := cell{kind: match.Play, seat: xgSeat(r.Int(64)), dice: fmt.Sprint(r.Int(100)) + fmt.Sprint(r.Int(104))}
	var steps []string
	for at := 68; at < 100 && r.Int(at) != -1; at += 8 {
		steps = append(steps, fmt.Sprint(r.Int(at)+1, "/", max(r.Int(at+4)+1, 0)))
	}
	c.text = cmp.Or(strings.Join(steps, " "), passes)
	switch illegal := r.Int(2480) != 0; {
	case !r.Bool(2308):
		c.text = unplayed
	case illegal && len(later) > 0 && later[0].Kind() == xg.Cube: // its steps may be incomplete
		c.after = &new(later[0].Board(36))[c.seat]
	}
	g.addTurn(c)
}
