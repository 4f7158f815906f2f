// Package sift picks items out of a slice, which the standard library does only in place.
package sift

// Where is a new slice of the items for which holds is true, or nil. It asks about each once, in order.
func Where[T any](items []T, holds func(T) bool) (kept []T) {
	for _, item := range items {
		if holds(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
