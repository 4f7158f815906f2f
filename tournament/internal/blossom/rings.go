package blossom

import "slices"

func (m *matcher) pathToRoot(v int) (path []*node) {
	for ; v >= 0; v = m.top[v].via.from {
		path = append(path, m.top[v])
	}
	return path
}

// shrink makes a blossom of the ring that an edge between two outer nodes closes.
func (m *matcher) shrink(e edge) {
	down, up := m.pathToRoot(e.from), m.pathToRoot(e.to)
	var fork *node
	for len(down) > 0 && len(up) > 0 && down[len(down)-1] == up[len(up)-1] {
		fork, down, up = down[len(down)-1], down[:len(down)-1], up[:len(up)-1]
	}

	b := &node{base: fork.base, ring: []*node{fork}, label: outer, via: fork.via}
	for _, part := range slices.Backward(down) {
		b.ring, b.links = append(b.ring, part), append(b.links, part.via)
	}
	b.links = append(b.links, e)
	for _, part := range up {
		b.ring, b.links = append(b.ring, part), append(b.links, edge{part.via.to, part.via.from})
	}
	for _, part := range b.ring {
		if b.vertices = append(b.vertices, part.vertices...); part.label == inner {
			m.queue = append(m.queue, part.vertices...)
		}
	}
	m.raise(b)
}

// augment matches an edge from the tree to a free node, and flips the path back to the root.
func (m *matcher) augment(e edge) {
	for {
		b := m.top[e.from]
		m.join(b, m.top[e.to], e)
		if b.via.from < 0 {
			return
		}
		e = m.top[b.via.from].via
	}
}

func (m *matcher) join(from, to *node, e edge) {
	m.rebase(from, e.from)
	m.rebase(to, e.to)
	m.mate[e.from], m.mate[e.to] = e.to, e.from
}

// rebase matches a node's vertices among themselves, all but v.
func (m *matcher) rebase(b *node, v int) {
	if b.base == v {
		return
	}
	at := slices.IndexFunc(b.ring, func(part *node) bool { return slices.Contains(part.vertices, v) })
	m.rebase(b.ring[at], v)
	b.base = v
	b.ring, b.links = slices.Concat(b.ring[at:], b.ring[:at]), slices.Concat(b.links[at:], b.links[:at])
	for i := 1; i < len(b.ring); i += 2 {
		m.join(b.ring[i], b.ring[i+1], b.links[i])
	}
}
