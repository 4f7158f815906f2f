package transcript

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
)

// How programs write the tags EventDate and EventTime.
const dateLayout, timeLayout = "2006.01.02", "15.04"

// Tag is the value of one of the Tags, or empty.
func (t Transcript) Tag(name string) string {
	tag, _ := lo.Find(t.Tags, func(tag Tag) bool { return tag.Name == name })
	return tag.Value
}

// PlayedAt is when the tags say that the match was played, taken as UTC. It is zero if they do not.
func (t Transcript) PlayedAt() time.Time {
	dotted := strings.NewReplacer("-", ".", "/", ".", ":", ".").Replace
	at, err := time.Parse(dateLayout+timeLayout, dotted(t.Tag("EventDate")+t.Tag("EventTime")))
	if err != nil {
		at, _ = time.Parse(dateLayout, dotted(t.Tag("EventDate")))
	}
	return at
}

// Trace has four characters for each legal play. It is the same for any two records of the same plays, whatever their format,
// names and columns, and that of a record which was cut short is the start of the whole one's.
func (t Transcript) Trace() string {
	var trace []byte
	for _, g := range t.Games {
		for _, turn := range g.Turns {
			if len(turn.Steps) > 0 && turn.Legality == Legal {
				hash := sha256.Sum256(fmt.Append(nil, turn.Dice, turn.After.From(turn.Seat)))
				trace = append(trace, hash[:3]...)
			}
		}
	}
	return base64.StdEncoding.EncodeToString(trace)
}

// Fingerprint is a short form of the [Transcript.Trace].
func (t Transcript) Fingerprint() string {
	return fmt.Sprintf("%.16x", sha256.Sum256([]byte(t.Trace())))
}

// ForMoney is the same games as a money session, for a program that writes one as a match.
func (t Transcript) ForMoney() Transcript {
	t.Length, t.Games = 0, slices.Clone(t.Games)
	for i := range t.Games {
		t.Games[i].Crawford = false
	}
	return t
}

// Before is how things stood before a turn of a game with a board, both counted from 1. Its first seat is the left column.
// A play's dice have been thrown, and a double that is being answered has been offered. Past the last turn it is the game's end.
func (t Transcript) Before(game, move int) situation.Situation {
	g := t.Games[game-1]
	earlier, s := g.Turns[:move-1], situation.Situation{Variant: t.Variant, Rules: t.Rules, Length: t.Length, Score: g.Score, Crawford: g.Crawford}
	last := lo.LastOr(earlier, Turn{After: g.Start, Cube: g.Cube})
	if s.Turn = last.Seat.Other(); move <= len(g.Turns) {
		s.Turn, s.Dice = g.Turns[move-1].Seat, g.Turns[move-1].Dice
	}
	if last.Type == match.Double {
		s.Turn, s.Doubled = last.Seat, true
		last = lo.LastOr(earlier[:move-2], Turn{After: g.Start, Cube: g.Cube})
	}
	s.Pieces, s.Cube, s.Owner, s.Owned = last.After, last.Cube, last.Owner, last.Owned
	return s
}
