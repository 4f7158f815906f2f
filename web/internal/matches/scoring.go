package matches

import (
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
)

// showScoring shows a page on which a result is entered. A score sheet is kept in
// the address, so that it needs no script, survives a reload, and Back is undo.
func showScoring(r *kit.Request, s scoring, in func(scoring) templ.Component) error {
	s.Path, s.Query, s.Form = r.Request().URL.Path, maps.Clone(r.QueryParams()), r.Form
	if !s.Query.Has("sheet") {
		return r.Show(in(s))
	}
	games := decodeSheet(s.Query.Get("sheet"))
	adding := s.Query.Has("game")
	if adding {
		games = append(games, decodeSheet(s.Query.Get("game")+"-"+s.Query.Get("cube"))...)
	}
	s.Query.Del("game")
	s.Query.Del("cube")

	start, err := s.Match()
	if err != nil {
		return err
	}
	sheet, err := scoresheet.OfGames(start, games)
	s.Sheet = sheet.Progress()
	if err != nil {
		s.Form.Fault = fault.Invalid("", "refusal.game_not_allowed")
	}
	if adding && err == nil {
		return r.GoTo(s.SheetURL(s.Games()))
	}
	return r.Show(in(s))
}

// claimIn reads what a scoring page posted.
func claimIn(r *kit.Request, players model.Opponents) results.Claim {
	if r.Upload == nil {
		return results.Claim{Report: reportIn(r, players)}
	}
	return results.Claim{Upload: &results.Upload{File: r.Upload, Left: playerOn(r.Form.Get("left_id"), players)}}
}

func playerOn(side string, players model.Opponents) model.ID {
	return map[string]model.ID{"0": players[0], "1": players[1]}[side]
}

func reportIn(r *kit.Request, players model.Opponents) model.Report {
	if r.Form.Has("sheet") {
		return model.SheetReport(players, decodeSheet(r.Form.Get("sheet")))
	}
	if r.Form.Get("score") == noShowScore {
		return model.Report{DoubleNoShow: true}
	}
	side, lost, _ := strings.Cut(r.Form.Get("score"), ":")
	return matchui.Scored(playerOn(side, players), lost)
}

// scoring is the part of a page on which a result is entered.
type scoring struct {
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
	Form  ui.Form
	// Sheet is the match before its first game and after each. It is nil while a
	// final score is being entered instead.
	Sheet []cube.Match
}

// Games are the games on the score sheet.
func (s scoring) Games() (games []cube.Game) {
	for _, match := range s.Sheet {
		if game, ok := match.LastGame(); ok {
			games = append(games, game)
		}
	}
	return games
}

// SheetURL is the page with those games on its score sheet.
func (s scoring) SheetURL(games []cube.Game) string {
	return s.modeURL(url.Values{"sheet": {encodeSheet(games)}}) + "#scoring"
}

func (s scoring) uploading() bool { return s.Sheet == nil && s.Query.Has("upload") }

// modeURL is the page with another way of entering the result; nil is the final score.
func (s scoring) modeURL(mode url.Values) string {
	query := maps.Clone(s.Query)
	query.Del("sheet")
	query.Del("upload")
	maps.Copy(query, mode)
	return s.Path + "?" + query.Encode()
}

func (s scoring) match() cube.Match { return s.Sheet[len(s.Sheet)-1] }

// cubeValues are those that the next game may end on, up to one that decides the match.
func (s scoring) cubeValues() []int64 {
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
func (s scoring) kinds() []cube.Kind {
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

// decodeSheet reads the games in an address. One that is garbled comes out with no
// kind, which the rules refuse.
func decodeSheet(text string) (games []cube.Game) {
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

// noShowScore is the whole value of the score field when neither player came.
const noShowScore = "no-show"

func scoreValue(side int, loserScore string) string { return strconv.Itoa(side) + ":" + loserScore }

// storedScoreValue is the value of the score field for a match as it stands.
func storedScoreValue(m view.Match) string {
	if m.Outcome() == tournament.DoubleNoShow {
		return noShowScore
	}
	for side, s := range m.Sides {
		switch other := m.Sides[1-side]; {
		case s == nil || other == nil || !s.Won:
		case m.Outcome() == tournament.Walkover:
			return scoreValue(side, matchui.WalkoverScore)
		case other.Score == nil:
			return scoreValue(side, "")
		default:
			return scoreValue(side, strconv.Itoa(*other.Score))
		}
	}
	return ""
}
