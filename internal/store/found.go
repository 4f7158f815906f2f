package store

import (
	"errors"
)

// Found tells a row that is not there from a failure to look for it.
func Found(err error) (bool, error) {
	if errors.Is(err, ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}
