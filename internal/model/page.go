package model

// FromStart is the page together with all the pages before it.
func (p Page) FromStart() Page {
	if p.Limit == 0 {
		return Page{}
	}
	return Page{Limit: p.Offset + p.Limit}
}

// Page picks a part of a list. The zero value is all of it.
type Page struct{ Offset, Limit int }

// Cut is the page's part of a list that is already in memory.
func Cut[T any](items []T, p Page) []T {
	items = items[min(p.Offset, len(items)):]
	if p.Limit > 0 {
		items = items[:min(p.Limit, len(items))]
	}
	return items
}
