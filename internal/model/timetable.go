package model

import (
	"bytes"
	"cmp"
	"encoding/json"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/recur"
)

// RoundMode says when the matches of a round are played.
type RoundMode string

// The modes.
const (
	// WhenReady is the zero value, which the API calls "ready".
	WhenReady  RoundMode = ""
	FixedStart RoundMode = "fixed"
	Window     RoundMode = "window"
)

// Name is what the API and the pages call the mode.
func (m RoundMode) Name() string { return cmp.Or(string(m), "ready") }

func RoundModeNames() []string { return []string{WhenReady.Name(), FixedStart.Name(), Window.Name()} }

// Timetable says when a tournament's rounds are played. The tags are part of the stored format.
type Timetable struct {
	Mode RoundMode `json:"mode,omitempty"`
	// Schedule has the times at which one round gives way to the next.
	Schedule recur.Schedule `json:"schedule,omitzero"`
	// WindowDays is how long a match has where the schedule gives it no deadline.
	WindowDays int    `json:"window_days,omitempty"`
	TimeZone   string `json:"time_zone,omitempty"`
}

// Zone is where the schedule's clocks are.
func (t Timetable) Zone() *time.Location { return Club{TimeZone: t.TimeZone}.Zone() }

// Template is the settings from which a series or a league makes tournaments. The tags are
// part of the stored format.
type Template struct {
	About       string         `json:"about,omitempty"`
	Variant     engine.Variant `json:"variant"`
	Rules       cube.Rules     `json:"rules"`
	Rated       bool           `json:"rated"`
	Format      Format         `json:"format"`
	MatchLength int            `json:"match_length"`
	Plan        Plan           `json:"plan"`
	Policy      Policy         `json:"policy"`
	Timetable   Timetable      `json:"timetable"`
	Stakes      Stakes         `json:"stakes,omitzero"`
}

// Template is a tournament's settings.
func (t Tournament) Template() Template {
	return Template{t.About, t.Variant, t.Rules, t.Rated, t.Format, t.MatchLength, t.Plan, t.Policy, t.Timetable, t.Stakes}
}

// Onto gives a tournament the settings.
func (s Template) Onto(t Tournament) Tournament {
	t.About, t.Variant, t.Rules, t.Rated, t.Format = s.About, s.Variant, s.Rules, s.Rated, s.Format
	t.MatchLength, t.Plan, t.Policy, t.Timetable, t.Stakes = s.MatchLength, s.Plan, s.Policy, s.Timetable, s.Stakes
	return t
}

// Same reports whether two values would be stored as the same JSON.
func Same[T any](a, b T) bool {
	one, errA := json.Marshal(a)
	other, errB := json.Marshal(b)
	return errA == nil && errB == nil && bytes.Equal(one, other)
}
