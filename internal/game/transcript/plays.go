package transcript

import "regexp"

// writtenPlay is the start of a cell in which [Write] has put a play of checkers.
var writtenPlay = regexp.MustCompile(`[1-6][1-6]: \w+/`)

// HasPlays reports whether any checker is moved in a stored transcript, without replaying it.
func HasPlays(stored string) bool { return writtenPlay.MatchString(stored) }
