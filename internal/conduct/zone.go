package conduct

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// ChangeZone puts the timetable into another time zone, and each of the tournament's times where move says.
func (sc Schedule) ChangeZone(zone string, move func(model.Instant) model.Instant) {
	sc.t.Timetable.TimeZone = zone
	sc.t.StartsAt, sc.t.DrawDueAt, sc.t.NextRoundAt = move(sc.t.StartsAt), move(sc.t.DrawDueAt), move(sc.t.NextRoundAt)
	if listed := sc.t.Timetable.Schedule.Times; len(listed) > 0 {
		listed = lo.Map(listed, func(at time.Time, _ int) time.Time { return move(model.At(at)).Time })
		sc.t.Timetable.Schedule.Times = slices.SortedFunc(slices.Values(listed), time.Time.Compare)
	}
	for i := range sc.t.Fixtures {
		if f := &sc.t.Fixtures[i]; f.Ready() {
			start, deadline := move(f.StartsAt), move(f.Deadline)
			if !deadline.IsZero() {
				deadline = model.Later(deadline, start)
			}
			sc.t.Appointments().setTimes(f, start, deadline)
		}
	}
}
