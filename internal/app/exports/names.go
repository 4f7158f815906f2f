package exports

import "github.com/zaryclub/zary/internal/model"

// nameOf stands in a row for the name of a player or a tournament, until [book.fill] has found that.
type nameOf model.ID

// name is the cell for the name of a player or a tournament. It is blank for no id.
func (b *book) name(id model.ID) any { return orBlank(nameOf(id)) }

// fill gives a table's rows their names. It finds them a batch of rows at a time, so that a short table does not read a long roster.
func (b *book) fill(t table, add addRow) error {
	const batchSize = 1000
	var (
		batch   [][]any
		unknown []model.ID
		failure error
	)
	flush := func() {
		if failure == nil {
			failure = b.findNames(unknown)
		}
		for _, cells := range batch {
			for i, cell := range cells {
				if id, ok := cell.(nameOf); ok {
					cells[i] = b.names[model.ID(id)]
				}
			}
			add(cells...)
		}
		batch, unknown = batch[:0], unknown[:0]
	}
	err := t.rows(b, func(cells ...any) {
		for _, cell := range cells {
			if id, ok := cell.(nameOf); ok && b.names[model.ID(id)] == "" {
				unknown = append(unknown, model.ID(id))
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

func (b *book) findNames(ids []model.ID) error {
	players, err := b.tx.Players().ByIDs(ids)
	if err != nil {
		return err
	}
	var others []model.ID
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
