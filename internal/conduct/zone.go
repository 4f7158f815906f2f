package conduct

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// ChangeZone puts the timetable into another time zone, and each of the tournament's times where move says.
func (t *Tournament) ChangeZone(zone string, move func(model.Instant) model.Instant) {
	t.Timetable.TimeZone = zone
	t.StartsAt, t.DrawDueAt, t.NextRoundAt = move(t.StartsAt), move(t.DrawDueAt), move(t.NextRoundAt)
	if listed := t.Timetable.Schedule.Times; len(listed) > 0 {
		listed = lo.Map(listed, func(at time.Time, _ int) time.Time { return move(model.At(at)).Time })
		t.Timetable.Schedule.Times = slices.SortedFunc(slices.Values(listed), time.Time.Compare)
	}
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Ready() {
			start, deadline := move(f.StartsAt), move(f.Deadline)
			if !deadline.IsZero() {
				deadline = model.Later(deadline, start)
			}
			t.setTimes(f, start, deadline)
		}
	}
}
