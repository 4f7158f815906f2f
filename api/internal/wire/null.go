package wire

import (
	"encoding/json"
	"maps"

	"github.com/zaryclub/zary/internal/conduct/setup"
)

// lifts says, for each setting that can be taken away, what null stands for in a change: the value
// that means none, or the lifts of an object. For any other setting null is the same as leaving it out.
type lifts map[string]any

var (
	noItems = []any{}

	tournamentLifts = lifts{
		"about": "", "starts_at": "",
		"capacity": 0, "min_rating": 0, "max_rating": 0, "rebuys": 0, "tables": 0, "reserved_tables": noItems, "disabled_tables": noItems,
		"lengths": noItems, "consolation_lengths": noItems, "round_lengths": noItems, "rounds": 0, "playoff": 0, "tie_breaks": noItems,
		"round_schedule": "", "round_times": noItems, "round_rule": alias{"round_schedule", ""},
		"fee": 0, "rebuy_fee": setup.SameAsFee, "added": 0, "retention": 0, "prizes": noItems, "side_pools": noItems,
	}
	leagueLifts = lifts{"about": "", "starts_at": "", "break_days": alias{"auto_start", false}, "tournament": tournamentLifts}
	eventLifts  = lifts{"about": "", "venue": "", "tables": 0}
	seriesLifts = lifts{"about": "", "venue": "", "tables": 0, "first_date": "", "last_date": "", "tournament": tournamentLifts}
)

// alias lifts a setting by giving another field a value, unless the change has that field too.
type alias struct {
	field string
	value any
}

// apply replaces the nulls of a JSON object.
func (l lifts) apply(data []byte) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return nil, err
	}
	for name, given := range maps.Clone(fields) {
		var err error
		switch lift := l[name].(type) {
		case nil:
		case lifts:
			fields[name], err = lift.apply(given)
		case alias:
			if string(given) == "null" && fields[lift.field] == nil {
				fields[lift.field], err = json.Marshal(lift.value)
			}
		default:
			if string(given) == "null" {
				fields[name], err = json.Marshal(lift)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(fields)
}

// decode reads a change into a type that has its fields but not its UnmarshalJSON.
func (l lifts) decode(data []byte, fields any) error {
	data, err := l.apply(data)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, fields)
}

// UnmarshalJSON lets null take a setting away.
func (c *TournamentChange) UnmarshalJSON(data []byte) error {
	type Fields TournamentChange
	return tournamentLifts.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *LeagueChange) UnmarshalJSON(data []byte) error {
	type Fields LeagueChange
	return leagueLifts.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *EventChange) UnmarshalJSON(data []byte) error {
	type Fields EventChange
	return eventLifts.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *SeriesChange) UnmarshalJSON(data []byte) error {
	type Fields SeriesChange
	return seriesLifts.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *SeasonSettings) UnmarshalJSON(data []byte) error {
	type Fields SeasonSettings
	return lifts{"best": 0, "variant": "", "series_id": ""}.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *MatchTimes) UnmarshalJSON(data []byte) error {
	type Fields MatchTimes
	return lifts{"starts_at": ""}.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *ClubChange) UnmarshalJSON(data []byte) error {
	type Fields ClubChange
	return lifts{"about": ""}.decode(data, (*Fields)(c))
}

// UnmarshalJSON lets null take a setting away.
func (c *AccountChange) UnmarshalJSON(data []byte) error {
	type Fields AccountChange
	return lifts{"email": ""}.decode(data, (*Fields)(c))
}
