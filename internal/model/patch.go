package model

// Patch sets a field to the value that a request gave, if it gave one.
func Patch[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}
