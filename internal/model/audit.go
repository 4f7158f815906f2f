package model

// AuditEntry records who changed what.
type AuditEntry struct {
	ID           ID
	ClubID       ID
	TournamentID ID
	AccountID    ID // empty for the scheduler and the command line
	Action       string
	SubjectID    ID
	Details      Details `gorm:"serializer:json"`
	CreatedAt    Instant
}

// Details are what an action's name does not say. They name people by id only. The tags
// are part of the stored format.
type Details struct {
	// Players are by side, where the subject is a match.
	Players []ID `json:"players,omitempty"`
	// Partners and Teams go with Players, place for place, where those stand for pairs or for teams.
	Partners []ID `json:"partners,omitempty"`
	Teams    []ID `json:"teams,omitempty"`
	// Number is a match's length, a round, a table, a group or a count, as the action has it.
	Number int `json:"number,omitempty"`
	// Value is such as a role, a language or a draw's seed.
	Value string `json:"value,omitempty"`
	// Settings are the names of those that changed.
	Settings []string `json:"settings,omitempty"`
	Was      *Score   `json:"was,omitempty"`
	Now      *Score   `json:"now,omitempty"`
	// At is a time that was proposed or set.
	At Instant `json:"at,omitzero"`
}

// Naming is the details with some entrants added to the players.
func (d Details) Naming(entrants ...Entrant) Details {
	for _, e := range entrants {
		switch d.Players = append(d.Players, e.PlayerID); e.Kind() {
		case Pairs:
			d.Partners = append(d.Partners, e.Members[1].PlayerID)
		case Teams:
			d.Teams = append(d.Teams, e.TeamID)
		}
	}
	return d
}
