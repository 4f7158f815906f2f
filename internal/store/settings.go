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

// Keep sets a value unless there is one, and gives the one that holds.
func (s Settings) Keep(name, value string) (string, error) {
	if err := insertNew(s.db, setting{name, value}); err != nil && !errors.Is(err, ErrDuplicate) {
		return "", err
	}
	return s.Get(name)
}

// Set removes a setting whose value is empty.
func (s Settings) Set(name, value string) error {
	if value == "" {
		return s.db.Where("name = ?", name).Delete(&setting{}).Error
	}
	return upsert(s.db, []string{"name"}, []string{"value"}, setting{name, value})
}
