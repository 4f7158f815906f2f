package situation

import (
	"encoding/base64"
	"fmt"
	"math/bits"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// MaxText is the most bytes that [Parse] looks through.
const MaxText = 8 << 10

var (
	xgid = regexp.MustCompile(`([-A-Oa-o]{26}):(\d{1,2}):(-1|0|1):(-1|1):(\d\d|[DBR]):(\d{1,5}):(\d{1,5}):([0-3]):(\d{1,5})(?::(\d{1,2}))?`)
	// An ID is a whole run of base64's characters.
	base64Word = regexp.MustCompile(`[A-Za-z0-9+/]+`)

	errUnknown = fault.Invalid("id", "error.position_unknown")
)

// Parse finds a situation in what somebody has pasted: an XGID, a Position ID with or without its Match ID, or the address
// of a board. Both programs copy their IDs with words and a diagram around them.
func Parse(text string) (Situation, error) {
	if len(text) > MaxText {
		return Situation{}, errUnknown
	}
	if found := xgid.FindStringSubmatch(text); found != nil {
		return fromXGID(found[1:])
	}
	if strings.Contains(text, "position=") {
		text, _, _ = strings.Cut(strings.TrimSpace(text), "#")
		q, _ := url.ParseQuery(text[strings.Index(text, "?")+1:]) // it keeps the fields that it can read
		return FromQuery(q)
	}
	if strings.Contains(strings.ToUpper(text), "XGID") {
		return Situation{}, fault.Invalid("id", "error.position_xgid")
	}
	return fromGNU(base64Word.FindAllString(text, -1))
}

// HasIDs reports whether other programs have a way to write the situation.
func (s Situation) HasIDs() bool {
	return s.Variant == engine.Short && s.Rules.Progression == cube.Geometric
}

// noCap is the highest cube, as a power of two, that an XGID gives where there is none.
const noCap = 10

func log2(n int64) int { return bits.Len64(uint64(n)) - 1 } //nolint:gosec // a cube is positive

// XGID is eXtreme Gammon's way to write a situation that [Situation.HasIDs].
func (s Situation) XGID() string {
	bottom, top := s.Pieces.Position.Stacks()
	board := []byte(strings.Repeat("-", engine.Bar+1))
	for place := 1; place <= engine.Bar; place++ {
		if bottom[place] > 0 {
			board[place] = 'A' - 1 + bottom[place]
		}
		if top[place] > 0 {
			board[engine.Bar-place] = 'a' - 1 + top[place]
		}
	}
	sign := func(seat cube.Seat) int { return 1 - 2*int(seat) }
	return fmt.Sprintf("XGID=%s:%d:%d:%d:%s:%d:%d:%d:%d:%d", board, log2(s.Cube), bit(s.Owned)*sign(s.Owner), sign(s.Turn),
		lo.Ternary(s.Doubled, "D", s.Dice.String()), s.Score[0], s.Score[1], bit(s.Crawford || s.Rules.Jacoby)+2*bit(s.Rules.Beaver), s.Length,
		lo.Ternary(s.Rules.CubeCap > 0, log2(s.Rules.CubeCap), noCap))
}

func bit(so bool) int { return lo.Ternary(so, 1, 0) }

func fromXGID(fields []string) (s Situation, err error) {
	if fields[4] == "B" || fields[4] == "R" {
		return s, fault.Invalid("id", "error.position_beaver")
	}
	var bottom, top engine.Stacks
	for place, letter := range []byte(fields[0]) {
		switch {
		case letter >= 'a':
			top[engine.Bar-place] = letter - 'a' + 1
		case letter >= 'A':
			bottom[place] = letter - 'A' + 1
		}
	}
	s, _ = Start(engine.Short)
	if s.Pieces.Position, err = engine.NewPosition(bottom, top); err != nil || bottom[engine.Off]+top[engine.Off] > 0 {
		return s, errCheckers
	}
	n := lo.Map(fields, func(field string, _ int) int {
		number, _ := strconv.Atoi(field) // the pattern has seen to the numbers
		return number
	})
	seat := func(sign int) cube.Seat { return cube.Seat(bit(sign < 0)) }
	s.Cube, s.Owned, s.Owner, s.Turn = 1<<min(n[1], 62), n[2] != 0, seat(n[2]), seat(n[3])
	s.Doubled, s.Dice, s.Score, s.Length = fields[4] == "D", engine.Dice{n[4] / 10, n[4] % 10}, [2]int64{int64(n[5]), int64(n[6])}, n[8]
	s.Crawford, s.Rules.Jacoby, s.Rules.Beaver = n[7] == 1, n[7]&1 != 0, n[7]&2 != 0
	if limit := n[9]; limit >= max(n[1], 1) && limit < noCap {
		s.Rules.CubeCap = 1 << limit
	}
	return s.Checked()
}

// A Match ID packs these fields, each from its lowest bit. Its player 1 is the one at the bottom.
const (
	idCube = iota
	idOwner
	idThrower
	idCrawford
	idState
	idDecider
	idDoubled
	idResigned
	idFirstDie
	idSecondDie
	idLength
	idTopScore
	idBottomScore
	idNoJacoby
)

var idWidths = [...]int{4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1}

const (
	positionIDLength, matchIDLength = 14, 12
	idCentred, idPlaying            = 3, 1
)

// GNUID is GNU Backgammon's Position ID and Match ID of a situation that [Situation.HasIDs], with a colon between them.
func (s Situation) GNUID() string {
	player := func(seat cube.Seat) int { return int(seat.Other()) }
	fields := [len(idWidths)]int{
		idCube: log2(s.Cube), idOwner: lo.Ternary(s.Owned, player(s.Owner), idCentred), idThrower: player(s.Turn), idCrawford: bit(s.Crawford),
		idState: idPlaying, idDecider: player(s.Turn) ^ bit(s.Doubled), idDoubled: bit(s.Doubled), idFirstDie: s.Dice[0], idSecondDie: s.Dice[1],
		idLength: s.Length, idTopScore: int(s.Score[1]), idBottomScore: int(s.Score[0]), idNoJacoby: bit(!s.Rules.Jacoby),
	}
	key, at := make([]byte, 9), 0
	for i, width := range idWidths {
		for place := range width {
			key[at/8] |= byte(fields[i]>>place&1) << (at % 8)
			at++
		}
	}
	position, _ := s.Position().ID() // short nardy has no waiting checkers
	return position + ":" + base64.RawStdEncoding.EncodeToString(key)
}

func fromGNU(words []string) (Situation, error) {
	withLength := func(n int) string {
		word, _ := lo.Find(words, func(word string) bool { return len(word) == n })
		return word
	}
	s, _ := Start(engine.Short)
	position, err := engine.ParsePositionID(withLength(positionIDLength))
	if err != nil {
		return s, errUnknown
	}
	if key, _ := base64.RawStdEncoding.DecodeString(withLength(matchIDLength)); len(key) > 0 {
		var fields [len(idWidths)]int
		at := 0
		for i, width := range idWidths {
			for place := range width {
				fields[i] |= int(key[at/8]>>(at%8)&1) << place
				at++
			}
		}
		seat := func(player int) cube.Seat { return cube.Seat(bit(player == 0)) }
		s.Cube, s.Owned, s.Owner, s.Turn = 1<<fields[idCube], fields[idOwner] <= 1, seat(fields[idOwner]), seat(fields[idThrower])
		s.Doubled, s.Dice = fields[idDoubled] == 1, engine.Dice{fields[idFirstDie], fields[idSecondDie]}
		s.Length, s.Score = fields[idLength], [2]int64{int64(fields[idBottomScore]), int64(fields[idTopScore])}
		s.Crawford, s.Rules.Jacoby = fields[idCrawford] == 1, fields[idNoJacoby] == 0
	} else if len(words) > 1 && len(words[len(words)-2]) == positionIDLength {
		return s, errUnknown // what follows the Position ID is a Match ID that has been cut short
	}
	s.Pieces = match.Seen(s.Turn, position)
	return s.Checked()
}
