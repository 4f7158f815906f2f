package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/model"
)

// ClockReading is how a match clock stood when it was pressed.
type ClockReading struct {
	Seq     int      `json:"seq" minimum:"1" doc:"Rises with each press. A reading no later than the stored one is ignored."`
	LeftMS  [2]int32 `json:"left_ms" doc:"Each side's time."`
	DelayMS int32    `json:"delay_ms" doc:"It passes at the start of each turn before the time runs."`
	Running *int     `json:"running" required:"false" doc:"The side whose turn began, or null for a pause."`
}

// Clock is a match clock as it was last pressed.
type Clock struct {
	ClockReading
	At time.Time `json:"at"`
}

func clockOf(c model.Clock) Clock {
	ms := func(d time.Duration) int32 { return int32(d.Milliseconds()) } //nolint:gosec // ten hours at most
	return Clock{ClockReading{c.Seq, [2]int32{ms(c.Left[0]), ms(c.Left[1])}, ms(c.Delay), c.Running}, c.At.Time}
}

// ClockPress is a reading, and how long ago it was taken.
type ClockPress struct {
	ClockReading
	AgoMS int32 `json:"ago_ms,omitempty"`
}

// Clock converts the request.
func (p ClockPress) Clock() (_ *model.Clock, ago time.Duration) {
	ms := func(n int32) time.Duration { return time.Duration(n) * time.Millisecond }
	return &model.Clock{Seq: p.Seq, Left: [2]time.Duration{ms(p.LeftMS[0]), ms(p.LeftMS[1])}, Delay: ms(p.DelayMS), Running: p.Running}, ms(p.AgoMS)
}
