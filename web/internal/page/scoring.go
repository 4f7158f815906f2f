package page

import (
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Scoring is the part of a page on which a result is entered.
type Scoring struct {
	Names [2]string
	model.Terms
	// Walkover says for each side whether it may be awarded one.
	Walkover [2]bool
	// NoShow says that the visitor may enter that neither player came.
	NoShow bool
	// StoredGames start the score sheet of a correction.
	StoredGames []cube.Game

	// Path and Query are the page's address.
	Path  string
	Query url.Values
	Form  Form
	// Sheet is the match before its first game and after each. It is nil while a
	// final score is being entered instead.
	Sheet []cube.Match
}

// Games are the games on the score sheet.
func (s Scoring) Games() (games []cube.Game) {
	for _, match := range s.Sheet {
		if game, ok := match.LastGame(); ok {
			games = append(games, game)
		}
	}
	return games
}

// SheetURL is the page with those games on its score sheet.
func (s Scoring) SheetURL(games []cube.Game) string {
	return s.modeURL(url.Values{"sheet": {encodeSheet(games)}}) + "#scoring"
}

func (s Scoring) uploading() bool { return s.Sheet == nil && s.Query.Has("upload") }

// modeURL is the page with another way of entering the result; nil is the final score.
func (s Scoring) modeURL(mode url.Values) string {
	query := maps.Clone(s.Query)
	query.Del("sheet")
	query.Del("upload")
	maps.Copy(query, mode)
	return s.Path + "?" + query.Encode()
}

func (s Scoring) match() cube.Match { return s.Sheet[len(s.Sheet)-1] }

// cubeValues are those that the next game may end on, up to one that decides the match.
func (s Scoring) cubeValues() []int64 {
	values := []int64{1}
	for value := values[0]; s.match().CubeInPlay() && value < int64(s.Length); {
		var err error
		if value, err = s.Rules.Next(value); err != nil {
			break
		}
		values = append(values, value)
	}
	return values
}

// kinds are the ways in which the next game may end, less those that score alike.
func (s Scoring) kinds() []cube.Kind {
	kinds := s.Rules.Kinds()
	if s.match().CubeInPlay() {
		kinds = append(kinds, cube.Drop)
	}
	return kinds
}

// encodeSheet writes games as in 0-oin-1.1-mars-2: the winner's side, the kind, the cube.
func encodeSheet(games []cube.Game) string {
	lines := make([]string, len(games))
	for i, g := range games {
		lines[i] = fmt.Sprintf("%d-%s-%d", g.Winner, g.Kind, g.Cube)
	}
	return strings.Join(lines, ".")
}

// DecodeSheet reads the games in an address. One that is garbled comes out with no
// kind, which the rules refuse.
func DecodeSheet(text string) (games []cube.Game) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' }) {
		var game cube.Game
		if parts := strings.Split(line, "-"); len(parts) == 3 && (parts[0] == "0" || parts[0] == "1") {
			game.Winner, game.Kind = cube.Seat(parts[0][0]-'0'), cube.Kind(parts[1])
			game.Cube, _ = strconv.ParseInt(parts[2], 10, 64)
		}
		games = append(games, game)
	}
	return games
}

// WalkoverScore stands in place of the loser's score in the form's score field,
// whose values are as in 0:3: the winner's side, then that score if it is known.
const WalkoverScore = "walkover"

// NoShowScore is the whole value of that field when neither player came.
const NoShowScore = "no-show"

func scoreValue(side int, loserScore string) string { return strconv.Itoa(side) + ":" + loserScore }

// ScoreValue is the value of the score field for a match as it stands.
func ScoreValue(m view.Match) string {
	if m.Outcome() == tournament.DoubleNoShow {
		return NoShowScore
	}
	for side, s := range m.Sides {
		switch other := m.Sides[1-side]; {
		case s == nil || other == nil || !s.Won:
		case m.Outcome() == tournament.Walkover:
			return scoreValue(side, WalkoverScore)
		case other.Score == nil:
			return scoreValue(side, "")
		default:
			return scoreValue(side, strconv.Itoa(*other.Score))
		}
	}
	return ""
}
