package store

import (
	"fmt"

	"github.com/gofrs/flock"
)

// Claim makes this process the only server of a SQLite file, which it creates if need be, until release or the
// process's end. Servers on one file could not tell each other of changes, as those on PostgreSQL do.
func Claim(source string) (release func() error, err error) {
	if IsPostgres(source) {
		return func() error { return nil }, nil
	}
	path, err := createSQLite(source)
	if err != nil {
		return nil, err
	}
	lock := flock.New(path + ".server")
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fmt.Errorf("another zary is serving %s; stop it first, or use PostgreSQL for several instances", path)
	}
	return lock.Unlock, nil
}
