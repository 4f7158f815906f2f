package store

import "errors"

type setting struct {
	Name  string `gorm:"primaryKey"`
	Value string
}

// Settings are the site's own named values.
type Settings Tx

// Settings gives the queries for the site's settings.
func (tx Tx) Settings() Settings { return Settings(tx) }

// Get is a setting's value, empty if it was never set.
func (s Settings) Get(name string) (string, error) {
	row, err := one[setting](s.db.Where("name = ?", name))
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return row.Value, err
}

func (s Settings) Set(name, value string) error {
	return upsert(s.db, []string{"name"}, []string{"value"}, setting{name, value})
}
