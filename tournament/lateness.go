package tournament

import "time"

// LatenessPerPoint is how much lateness costs a point.
const LatenessPerPoint = 5 * time.Minute

// LatenessLimit is how much lateness loses a match of that length.
func LatenessLimit(length int) time.Duration { return time.Duration(length/2+1) * LatenessPerPoint }

// Lateness is the penalty for how late each side is to a match of that length: a point
// to the opponent for each full five minutes. Once those pass half the length the match
// is lost, and there is a decision; until then there is the score that it starts from.
func Lateness(length int, late [2]time.Duration) (headStart [2]int, d Decision) {
	var lost [2]bool
	var points [2]int
	for side, by := range late {
		points[side] = int(max(by, 0) / LatenessPerPoint)
		lost[side] = by >= LatenessLimit(length)
	}
	switch {
	case lost[0] && lost[1]:
		return headStart, Decision{Outcome: DoubleNoShow}
	case lost[0]:
		return headStart, Decision{Walkover, 1}
	case lost[1]:
		return headStart, Decision{Walkover, 0}
	}
	return [2]int{max(points[1]-points[0], 0), max(points[0]-points[1], 0)}, Decision{}
}
