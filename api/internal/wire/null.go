package wire

import (
	"encoding/json"
	"maps"

	"github.com/zaryclub/zary/internal/conduct/setup"
)

// nullValues maps each setting that null can clear to the value that means none, or to the nullValues of a nested object. For any
// other setting, null is the same as leaving it out.
type nullValues map[string]any

var (
	noItems = []any{}

	tournamentNulls = nullValues{
		"about": "", "starts_at": "",
		"capacity": 0, "min_rating": 0, "max_rating": 0, "rebuys": 0, "tables": 0, "reserved_tables": noItems, "disabled_tables": noItems,
		"lengths": noItems, "consolation_lengths": noItems, "round_lengths": noItems, "rounds": 0, "playoff": 0, "tie_breaks": noItems,
		"round_schedule": "", "round_times": noItems, "round_rule": alias{"round_schedule", ""},
		"category": "", "starts_when": 0, "priority": 0, "clock_minutes": 0, "clock_delay": 0, "registration_fee": 0,
		"fee": 0, "rebuy_fee": setup.SameAsFee, "added": 0, "retention": 0, "prizes": noItems, "side_pools": noItems,
	}
	leagueNulls = nullValues{"about": "", "starts_at": "", "break_days": alias{"auto_start", false}, "tournament": tournamentNulls}
	eventNulls  = nullValues{"about": "", "venue": "", "tables": 0}
	seriesNulls = nullValues{"about": "", "venue": "", "tables": 0, "first_date": "", "last_date": "", "tournament": tournamentNulls}
)

// alias clears a setting by giving another field a value, unless the request sets that field too.
type alias struct {
	field string
	value any
}

// apply replaces the nulls of a JSON object.
func (l nullValues) apply(data []byte) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return nil, err
	}
	for name, given := range maps.Clone(fields) {
		var err error
		switch null := l[name].(type) {
		case nil:
		case nullValues:
			fields[name], err = null.apply(given)
		case alias:
			if string(given) == "null" && fields[null.field] == nil {
				fields[null.field], err = json.Marshal(null.value)
			}
		default:
			if string(given) == "null" {
				fields[name], err = json.Marshal(null)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(fields)
}

// decode reads a change into a type that has its fields but not its UnmarshalJSON.
func (l nullValues) decode(data []byte, fields any) error {
	data, err := l.apply(data)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, fields)
}

// UnmarshalJSON lets null take a setting away.
func (c *TournamentChange) UnmarshalJSON(data []byte) error {
	type Fields TournamentChange
	return tournamentNulls.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *LeagueChange) UnmarshalJSON(data []byte) error {
	type Fields LeagueChange
	return leagueNulls.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *EventChange) UnmarshalJSON(data []byte) error {
	type Fields EventChange
	return eventNulls.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *SeriesChange) UnmarshalJSON(data []byte) error {
	type Fields SeriesChange
	return seriesNulls.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *SeasonSettings) UnmarshalJSON(data []byte) error {
	type Fields SeasonSettings
	return nullValues{"best": 0, "variant": "", "series_id": ""}.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *MatchTimes) UnmarshalJSON(data []byte) error {
	type Fields MatchTimes
	return nullValues{"starts_at": ""}.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *ClubChange) UnmarshalJSON(data []byte) error {
	type Fields ClubChange
	return nullValues{"about": "", "city": "", "currency": ""}.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *AccountChange) UnmarshalJSON(data []byte) error {
	type Fields AccountChange
	return nullValues{"email": ""}.decode(data, (*Fields)(c))
}
