package exports

import "github.com/zaryclub/zary/internal/store"

// nameOf stands in a row for the name of a player or a tournament, until [book.fill] has found that.
type nameOf store.ID

// name is the cell for the name of a player or a tournament. It is blank for no id.
func (b *book) name(id store.ID) any { return orBlank(nameOf(id)) }

// fill gives a table's rows their names. It finds them a batch of rows at a time, so that a short table does not read a long roster.
func (b *book) fill(t table, add addRow) error {
	const batchSize = 1000
	var (
		batch   [][]any
		unknown []store.ID
		failure error
	)
	flush := func() {
		if failure == nil {
			failure = b.findNames(unknown)
		}
		for _, cells := range batch {
			for i, cell := range cells {
				if id, ok := cell.(nameOf); ok {
					cells[i] = b.names[store.ID(id)]
				}
			}
			add(cells...)
		}
		batch, unknown = batch[:0], unknown[:0]
	}
	err := t.rows(b, func(cells ...any) {
		for _, cell := range cells {
			if id, ok := cell.(nameOf); ok && b.names[store.ID(id)] == "" {
				unknown = append(unknown, store.ID(id))
			}
		}
		if batch = append(batch, cells); len(batch) == batchSize {
			flush()
		}
	})
	if err != nil {
		return err
	}
	flush()
	return failure
}

func (b *book) findNames(ids []store.ID) error {
	players, err := b.tx.Players().ByIDs(ids)
	if err != nil {
		return err
	}
	var others []store.ID
	for _, id := range ids {
		if p, found := players[id]; found {
			b.names[id] = p.Name
		} else {
			others = append(others, id)
		}
	}
	tournaments, err := b.tx.Tournaments().ByIDs(others)
	for id, t := range tournaments {
		b.names[id] = t.Name
	}
	return err
}
