package index

import (
	"slices"
	"sort"
)

// history is every standing that a pool's players have had: first the openings, and then the rest in order of time.
type history struct {
	log      []logged
	openings int
	// checkpoints are so far apart that they take less memory than the log.
	checkpoints []checkpoint
}

type logged struct {
	standing
	// place is the player's on the board.
	place int32
}

// checkpoint says where in the log each player's standing is, after so many of its entries.
type checkpoint struct {
	entries int
	latest  []int32
}

const minCheckpointGap = 1024

func (h *history) add(place int, s standing) {
	h.log = append(h.log, logged{s, int32(place)}) //nolint:gosec // A roster is far below 2³¹.
	if last := h.checkpointBy(len(h.log)); len(h.log)-last.entries >= max(minCheckpointGap, len(last.latest)) {
		h.checkpoints = append(h.checkpoints, checkpoint{len(h.log), h.latestAfter(len(h.log))})
	}
}

func (h *history) checkpointBy(entries int) checkpoint {
	if i := sort.Search(len(h.checkpoints), func(i int) bool { return h.checkpoints[i].entries > entries }); i > 0 {
		return h.checkpoints[i-1]
	}
	return checkpoint{}
}

// latestAfter gives each player's latest entry among the first so many of the log. It relies on places being given out in the
// order of the log.
func (h *history) latestAfter(entries int) []int32 {
	from := h.checkpointBy(entries)
	latest := slices.Clone(from.latest)
	for i := from.entries; i < entries; i++ {
		if int(h.log[i].place) == len(latest) {
			latest = append(latest, 0)
		}
		latest[h.log[i].place] = int32(i) //nolint:gosec // So is a club's limit of results.
	}
	return latest
}

// before gives the standing of each player who had one just before a time, by place. An opening holds from before any time.
func (h *history) before(end int64) (players int, at func(place int) *standing) {
	played := h.log[h.openings:]
	latest := h.latestAfter(h.openings + sort.Search(len(played), func(i int) bool { return played[i].playedAt >= end }))
	return len(latest), func(place int) *standing { return &h.log[latest[place]].standing }
}
