package testkit

import "maps"

// Event creates an event on 14 March 2026, and returns its id. Changes replace its settings.
func (c *Club) Event(changes Object) string {
	settings := Object{"name": "Open", "starts_at": "2026-03-14T10:00"}
	maps.Copy(settings, changes)
	return c.Do("POST "+c.Path+"/events", settings).ID()
}

// Thursdays creates a series of club nights on Thursdays at 20:00, and returns its path. Changes replace its settings.
func (c *Club) Thursdays(changes Object) string {
	settings := Object{"name": "Club Night", "venue": "Café", "schedule": "0 20 * * 4", "tournament": Object{"match_length": 5}}
	maps.Copy(settings, changes)
	return "/series/" + c.Do("POST "+c.Path+"/series", settings).ID()
}
