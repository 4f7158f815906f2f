package tournament

import (
	"cmp"
	"errors"
	"slices"

	"github.com/zaryclub/zary/tournament/internal/blossom"
)

var errRecord = errors.New("tournament: a record is out of range")

// contender is an entry to be paired for a round of a Swiss.
type contender struct {
	Entry Entry
	// Record is the higher the better: a score, or losses with a minus sign.
	Record int
	Byes   int
	// Met are those whom it has played. A walkover is not a meeting.
	Met []Entry
}

// pairing is two contenders who are to play.
type pairing struct {
	Entries [2]Entry
	Rematch bool
}

// pairRound pairs a round of a Swiss, and gives the bye of an odd field. Contenders
// come in the order of their lots, and pairs go out with the best records first.
//
// No other pairing is better, by these in turn: the bye goes to one with the fewest
// byes; there are the fewest rematches; the bye goes to the worst record; the sum of
// the squared differences in record is least.
func pairRound(contenders []contender) (pairs []pairing, bye Entry, err error) {
	entries := make([]Entry, len(contenders))
	for i, c := range contenders {
		entries[i] = c.Entry
		if c.Record < -MaxField || c.Record > MaxField {
			return nil, "", errRecord
		}
	}
	if err := checkField(entries); err != nil {
		return nil, "", err
	}
	p := newPairer(contenders)
	for i, mate := range p.solve() {
		switch {
		case mate == toBye:
			bye = p.field[i].Entry
		case i < mate:
			pairs = append(pairs, pairing{Entries: [2]Entry{p.field[i].Entry, p.field[mate].Entry}, Rematch: p.met(i, mate)})
		}
	}
	return pairs, bye, nil
}

// A pairer works on groups of equal record. It starts by hoping that nobody in any
// group stands in another's way, which makes a group's members interchangeable, so
// that a few stand-ins can represent it in a small matching. That matching's cost is
// a lower bound; if real members can then take the stand-ins' places with no rematch,
// it is reached. A group where they cannot is matched exactly in the next try.
type pairer struct {
	field     []contender // the best record first
	opponents [][]int     // sorted, by index in field
	groups    []*group
	fewest    int // byes
}

type group struct {
	record  int
	members []int
	exact   bool
	// standIns has the parity of the group's size.
	standIns int
}

// What a contender has in place of an index as its mate.
const (
	unpaired = -1
	toBye    = -2
)

func newPairer(contenders []contender) *pairer {
	p := &pairer{field: slices.Clone(contenders), opponents: make([][]int, len(contenders)), fewest: contenders[0].Byes}
	slices.SortStableFunc(p.field, func(a, b contender) int { return cmp.Compare(b.Record, a.Record) })
	index := make(map[Entry]int, len(p.field))
	for i, c := range p.field {
		index[c.Entry], p.fewest = i, min(p.fewest, c.Byes)
		if i == 0 || c.Record != p.field[i-1].Record {
			p.groups = append(p.groups, &group{record: c.Record})
		}
		g := p.groups[len(p.groups)-1]
		g.members = append(g.members, i)
	}
	for i, c := range p.field {
		for _, entry := range c.Met {
			if j, active := index[entry]; active {
				p.opponents[i], p.opponents[j] = append(p.opponents[i], j), append(p.opponents[j], i)
			}
		}
	}
	for _, met := range p.opponents {
		slices.Sort(met)
	}
	for _, g := range p.groups {
		g.standIns = min(4+len(g.members)%2, len(g.members))
	}
	return p
}

func (p *pairer) met(i, j int) bool {
	_, found := slices.BinarySearch(p.opponents[i], j)
	return found
}

func (p *pairer) mayHaveBye(i int) bool { return p.field[i].Byes == p.fewest }

// vertex is a member of an exact group, a stand-in, or, with no group, the bye.
type vertex struct {
	group  *group
	member int
}

func (p *pairer) solve() []int {
	for {
		var vertices []vertex
		for _, g := range p.groups {
			for _, member := range g.members[:g.standIns] {
				vertices = append(vertices, vertex{g, member})
			}
		}
		if len(p.field)%2 == 1 {
			vertices = append(vertices, vertex{member: toBye})
		}
		// Only the bye lacks edges, and never all of them.
		matching, _ := blossom.Match(len(vertices), func(u, v int) int64 { return p.cost(vertices[u], vertices[v]) })
		if p.addStandIns(vertices, matching) {
			continue
		}
		mates, stuck := p.seat(vertices, matching)
		if stuck == nil {
			return mates
		}
		stuck.exact, stuck.standIns = true, len(stuck.members)
	}
}

// cost weighs each aim above all that the later ones can add up to.
func (p *pairer) cost(a, b vertex) int64 {
	worst := p.groups[len(p.groups)-1].record
	spread := int64(p.groups[0].record - worst)
	perRecord := int64(len(p.field))/2*spread*spread + 1
	if b.group == nil {
		if a.group.exact && !p.mayHaveBye(a.member) || !slices.ContainsFunc(a.group.members, p.mayHaveBye) {
			return blossom.None
		}
		return perRecord * int64(a.group.record-worst)
	}
	gap := int64(a.group.record - b.group.record)
	if a.group.exact && b.group.exact && p.met(a.member, b.member) {
		return perRecord*(spread+1) + gap*gap
	}
	return gap * gap
}

// addStandIns reports whether some group had too few. It had enough if two of them
// were left to play each other, since more could then only do the same.
func (p *pairer) addStandIns(vertices []vertex, matching []int) (added bool) {
	spare := map[*group]bool{}
	for u, v := range matching {
		if g := vertices[u].group; g == vertices[v].group {
			spare[g] = true
		}
	}
	for _, g := range p.groups {
		if !spare[g] && g.standIns < len(g.members) {
			g.standIns, added = min(g.standIns+g.standIns/2*2, len(g.members)), true
		}
	}
	return added
}

// seat puts real members in the stand-ins' places, or finds a group where it cannot.
func (p *pairer) seat(vertices []vertex, matching []int) (mates []int, stuck *group) {
	mates = slices.Repeat([]int{unpaired}, len(p.field))
	candidates := func(v vertex) []int {
		if v.group.exact {
			return []int{v.member}
		}
		return v.group.members
	}
	for u, v := range slices.Backward(matching) { // the bye first, as the hardest to place
		a, b := vertices[v], vertices[u]
		switch {
		case u < v || a.group == b.group && !a.group.exact:
		case b.group == nil:
			if !p.giveBye(mates, candidates(a)) {
				return nil, a.group
			}
		case a.group.exact && b.group.exact:
			mates[a.member], mates[b.member] = b.member, a.member
		case !p.pairAcross(mates, candidates(a), candidates(b)):
			if a.group.exact || !b.group.exact && len(b.group.members) < len(a.group.members) {
				return nil, b.group
			}
			return nil, a.group
		}
	}
	for _, g := range p.groups {
		if !p.pairWithin(mates, g.members) {
			return nil, g
		}
	}
	return mates, nil
}

func (p *pairer) giveBye(mates, candidates []int) bool {
	for _, i := range slices.Backward(candidates) {
		if p.mayHaveBye(i) {
			mates[i] = toBye
			return true
		}
	}
	return false
}

// pairAcross pairs neighbours where it can: the last of one group, and the first of the next.
func (p *pairer) pairAcross(mates, higher, lower []int) bool {
	for _, i := range slices.Backward(higher) {
		for _, j := range lower {
			if mates[i] == unpaired && mates[j] == unpaired && !p.met(i, j) {
				mates[i], mates[j] = j, i
				return true
			}
		}
	}
	return false
}

// pairWithin pairs the rest of a group by lot, and mends a rematch by trading partners.
func (p *pairer) pairWithin(mates, members []int) bool {
	free := slices.DeleteFunc(slices.Clone(members), func(i int) bool { return mates[i] != unpaired })
	for at := 0; at < len(free); at += 2 {
		a := free[at]
		if k := slices.IndexFunc(free[at+1:], func(j int) bool { return !p.met(a, j) }); k >= 0 {
			free[at+1], free[at+1+k] = free[at+1+k], free[at+1]
			continue
		}
		k := at - 1
		for k >= 0 && (p.met(a, free[k]) || p.met(free[at+1], free[k^1])) {
			k--
		}
		if k < 0 {
			return false
		}
		free[at+1], free[k] = free[k], free[at+1]
	}
	for k, i := range free {
		mates[i] = free[k^1]
	}
	return true
}
