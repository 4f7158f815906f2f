package tournament

import "slices"

// TieBreak is a way to order entries with equal scores. The higher value wins.
type TieBreak string

// The tie-breaks.
const (
	// Buchholz has a term for each round: for a match played, the opponent's score;
	// for a bye or a walkover won, the entry's own; otherwise 0.
	Buchholz TieBreak = "buchholz"
	// BuchholzCut1 is Buchholz without its smallest term.
	BuchholzCut1 TieBreak = "buchholz-cut-1"
	// SonnebornBerger is the Buchholz terms of the rounds, each times the points won in it. In a round robin a
	// walkover counts the real opponent.
	SonnebornBerger TieBreak = "sonneborn-berger"
	// HeadToHead is points among the tied. It is passed over unless each two of them
	// were paired equally often, and applied again to a smaller tie that it leaves.
	HeadToHead TieBreak = "head-to-head"
	// PlayedWins leaves out byes and walkovers.
	PlayedWins TieBreak = "played-wins"
	// PointDifference is points for less points against, where the score is known.
	PointDifference TieBreak = "point-difference"
	// BoardsWon is for fixtures that are played on several.
	BoardsWon TieBreak = "boards-won"
	// Lot is the order of the draw.
	Lot TieBreak = "lot"
	// DecidingMatch is a round of a [Decider]. It explains a place, and cannot be chosen in advance.
	DecidingMatch TieBreak = "deciding-match"
)

// TieBreaks lists the tie-breaks that a stage may be given.
func TieBreaks() []TieBreak {
	return []TieBreak{Buchholz, BuchholzCut1, SonnebornBerger, HeadToHead, PlayedWins, PointDifference, BoardsWon, Lot}
}

// TieBreakValue is what one tie-break gave an entry, with the terms that it is the sum of.
type TieBreakValue struct {
	TieBreak TieBreak
	Value    int
	Terms    []Term
}

// Term is what one round added to a tie-break.
type Term struct {
	Round    int
	Opponent Entry // empty where there was none
	Value    int
}

// value works a tie-break out for one of some tied entries.
func (t *scoreTable) value(by TieBreak, r *record, tied []*record) TieBreakValue {
	v := TieBreakValue{TieBreak: by}
	if by == Lot {
		v.Value = len(t.records) - r.lot
		return v
	}
	for _, g := range r.games {
		if value, counts := t.term(by, r, g, tied); counts {
			v.Terms, v.Value = append(v.Terms, Term{Round: g.Round, Opponent: g.opponent, Value: value}), v.Value+value
		}
	}
	if by == BuchholzCut1 && len(v.Terms) > 0 {
		least := slices.MinFunc(v.Terms, func(a, b Term) int { return a.Value - b.Value })
		at := slices.Index(v.Terms, least)
		v.Terms, v.Value = slices.Delete(v.Terms, at, at+1), v.Value-least.Value
	}
	return v
}

func (t *scoreTable) term(by TieBreak, r *record, g game, tied []*record) (value int, counts bool) {
	switch by {
	case Buchholz, BuchholzCut1:
		return t.strength(r, g), true
	case SonnebornBerger:
		return g.points * t.strength(r, g), g.points > 0
	case HeadToHead:
		return g.points, g.opponent != "" && slices.Contains(tied, t.byEntry[g.opponent])
	case PlayedWins:
		return 1, g.won && g.Outcome == Played
	case PointDifference:
		lost, known := t.LoserScores[g.Number]
		margin := g.Length - lost
		if !g.won {
			margin = -margin
		}
		return margin, known && g.Outcome == Played
	case BoardsWon:
		return g.boards, g.opponent != ""
	}
	return 0, false
}

// strength is a round's Buchholz term.
func (t *scoreTable) strength(r *record, g game) int {
	switch {
	case g.WasPlayed(), g.won && t.allPlayAll:
		return t.byEntry[g.opponent].Score
	case g.won:
		return r.Score
	}
	return 0
}

// pairedEvenly reports whether each two of the tied have been paired equally often.
func pairedEvenly(tied []*record) bool {
	times := -1
	for _, r := range tied {
		met := map[Entry]int{}
		for _, g := range r.games {
			met[g.opponent]++
		}
		for _, other := range tied {
			if other == r {
				continue
			}
			if times < 0 {
				times = met[other.Entry]
			}
			if times == 0 || met[other.Entry] != times {
				return false
			}
		}
	}
	return true
}
