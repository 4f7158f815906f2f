// Package blossom finds a perfect matching of least cost in a general graph, by
// Edmonds' primal-dual method. It suits dense graphs of some hundreds of vertices.
package blossom

import "math"

// None is the cost of an edge that is not there.
const None = math.MaxInt64

// Match gives each of n vertices its mate, or false if they cannot all have one.
// Cost is asked once for each u < v. It must be None, or from 0 to 2^60 / n.
func Match(n int, cost func(u, v int) int64) ([]int, bool) {
	m := matcher{n: n, cost: make([]int64, n*n), potential: make([]int64, n), mate: make([]int, n), top: make([]*node, n)}
	for u := range n {
		m.mate[u], m.top[u] = -1, &node{base: u, vertices: []int{u}}
		for v := range u {
			c := cost(v, u)
			if c != None {
				c *= 2 // so that half a slack is whole
			}
			m.cost[u*n+v], m.cost[v*n+u] = c, c
		}
	}
	for root := range n {
		if m.mate[root] < 0 && !m.augmentFrom(root) {
			return nil, false
		}
	}
	return m.mate, true
}

type matcher struct {
	n    int
	cost []int64
	// potential is a vertex's dual value plus those of the blossoms around it, which
	// is all that an edge between two outermost nodes needs.
	potential []int64
	mate      []int
	top       []*node // each vertex's outermost node
	queue     []int   // outer vertices whose edges are still to be looked at
}

type edge struct{ from, to int }

// A node's label is its place in the alternating tree. As a number it is also the
// direction in which its dual moves.
type label int64

const (
	inner    label = -1
	unplaced label = 0
	outer    label = 1
)

// node is a vertex, or a blossom: an odd ring of nodes, matched but for its base.
type node struct {
	base     int
	vertices []int
	// ring begins with the node that holds the base. links[i] leads from ring[i] to
	// the next, and those with an odd i are matched.
	ring  []*node
	links []edge
	dual  int64

	label label
	// via leads here from the node's parent in the tree. Its from is -1 at the root.
	via edge
}

func (m *matcher) slack(u, v int) int64 {
	if c := m.cost[u*m.n+v]; c != None {
		return c - m.potential[u] - m.potential[v]
	}
	return None
}

// augmentFrom grows a tree of tight edges from a free vertex until it reaches
// another, moving the duals whenever it is stuck.
func (m *matcher) augmentFrom(root int) bool {
	for {
		// After a change of the duals the tree is grown afresh. That costs no more than
		// finding the change did, and spares mending it when a blossom is opened.
		for _, b := range m.top {
			b.label = unplaced
		}
		m.queue = m.queue[:0]
		m.place(m.top[root], outer, edge{from: -1})
		if m.grow() {
			return true
		}
		if !m.moveDuals() {
			return false
		}
	}
}

func (m *matcher) place(b *node, l label, via edge) {
	if b.label, b.via = l, via; l == outer {
		m.queue = append(m.queue, b.vertices...)
	}
}

// grow reports whether it has found, and used, an augmenting path.
func (m *matcher) grow() bool {
	for i := 0; i < len(m.queue); i++ {
		u := m.queue[i]
		for v := range m.n {
			switch b := m.top[v]; {
			case b == m.top[u] || b.label == inner || m.slack(u, v) != 0:
			case b.label == outer:
				m.shrink(edge{u, v})
			case m.mate[b.base] < 0:
				m.augment(edge{u, v})
				return true
			default:
				m.place(b, inner, edge{u, v})
				m.place(m.top[m.mate[b.base]], outer, edge{b.base, m.mate[b.base]})
			}
		}
	}
	return false
}

// moveDuals goes as far as makes one more edge tight or lets an inner blossom open.
// It is false if nothing limits that, and so no perfect matching exists.
func (m *matcher) moveDuals() bool {
	step := int64(None)
	for u, b := range m.top {
		if b.label == inner && b.ring != nil {
			step = min(step, b.dual)
		}
		for v := 0; v < m.n && b.label == outer; v++ {
			switch other, slack := m.top[v], m.slack(u, v); {
			case other == b || other.label == inner || slack == None:
			case other.label == outer:
				step = min(step, slack/2)
			default:
				step = min(step, slack)
			}
		}
	}
	if step == None {
		return false
	}
	for v, b := range m.top {
		if m.potential[v] += int64(b.label) * step; v == b.base {
			b.dual += int64(b.label) * step
		}
	}
	for _, b := range m.top {
		if b.label == inner && b.ring != nil && b.dual == 0 {
			for _, part := range b.ring {
				part.label = unplaced
				m.raise(part)
			}
		}
	}
	return true
}

func (m *matcher) raise(b *node) {
	for _, v := range b.vertices {
		m.top[v] = b
	}
}
