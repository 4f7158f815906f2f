package events_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// The series of these tests end with this date, which keeps them short.
const lastDate = "2026-04-15"

var yerevan = time.FixedZone("Yerevan", 4*60*60)

// weekly is a schedule that a test can work out for itself.
type weekly struct {
	hours, days []int
}

func randomWeekly(random *rand.Rand) weekly {
	w := weekly{hours: [][]int{{10}, {20}, {22}, {10, 20}}[random.IntN(4)], days: random.Perm(7)[:1+random.IntN(3)]}
	slices.Sort(w.days)
	return w
}

func (w weekly) cron() string {
	list := func(numbers []int) string {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ",")
	}
	return "0 " + list(w.hours) + " * * " + list(w.days)
}

func (w weekly) after(now time.Time) (starts []time.Time) {
	for at := now.Truncate(time.Hour).Add(time.Hour).In(yerevan); at.Format(time.DateOnly) <= lastDate; at = at.Add(time.Hour) {
		if slices.Contains(w.hours, at.Hour()) && slices.Contains(w.days, int(at.Weekday())) {
			starts = append(starts, at)
		}
	}
	return starts
}

func wallOf(at time.Time) string { return at.In(yerevan).Format("2006-01-02T15:04") }
func utcOf(at time.Time) string  { return at.UTC().Format(time.RFC3339) }

// heldStarts are those of a club's events that are not cancelled and have not started.
func heldStarts(s *Site, club *Club) (starts []string) {
	for _, e := range club.Items(club.Path + "/events") {
		if e.At("cancelled") != true && e.String("starts_at") > utcOf(s.Clock.Now()) {
			starts = append(starts, e.String("starts_at"))
		}
	}
	return starts
}

func TestRandomEditsLeaveTheLastScheduleAndItsExceptions(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		for seed := range uint64(8) {
			editAtRandom(t, s, owner.Club(fmt.Sprint("club-", seed)), seed)
		}
	})
}

func editAtRandom(t *testing.T, s *Site, club *Club, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 9))
	schedule := randomWeekly(random)
	series := club.Thursdays(Object{"schedule": schedule.cron(), "last_date": lastDate, "tournament": nil})
	// The exceptions are known by their events: the date that each was made on, and where one was moved to.
	madeOn, movedTo, skipped := map[string]time.Time{}, map[string]string{}, map[string]bool{}
	for turn := range 25 {
		what := fmt.Sprintf("seed %d, turn %d", seed, turn)
		dates := club.Items(series + "/occurrences")
		one := dates[random.IntN(len(dates))]
		id, change := one.String("event_id"), "PATCH "+series+"/occurrences/"+one.String("occurrence")
		on := lo.Must(time.ParseInLocation("2006-01-02T15:04", one.String("occurrence"), yerevan))
		switch random.IntN(5) {
		case 0:
			if len(dates) > 2 {
				club.Do(change, Object{"skipped": true})
				madeOn[id], skipped[id] = on, true
				delete(movedTo, id)
			}
		case 1:
			targets := randomWeekly(random).after(s.Clock.Now())
			to := targets[random.IntN(len(targets))]
			if utcOf(to) != one.String("starts_at") && slices.Contains(heldStarts(s, club), utcOf(to)) {
				club.Refused(409, "series_has_that_time", change, Object{"starts_at": wallOf(to)})
			} else if utcOf(to) != one.String("starts_at") && !to.Equal(on) {
				club.Do(change, Object{"starts_at": wallOf(to)})
				madeOn[id], movedTo[id] = on, utcOf(to)
			}
		case 2:
			Check(t, events.New(s.Env).AttendSeries(s.Operator(), model.ID(strings.TrimPrefix(series, "/series/"))))
		default:
			schedule = randomWeekly(random)
			club.Do("PATCH "+series, Object{"schedule": schedule.cron()})
		}

		// An exception stands in for one date at most, which is within three days of its own.
		held, want := heldStarts(s, club), slices.Collect(maps.Values(movedTo))
		var lacking []time.Time
		for _, at := range schedule.after(s.Clock.Now()) {
			if slices.Contains(held, utcOf(at)) {
				want = append(want, utcOf(at))
			} else {
				lacking = append(lacking, at)
			}
		}
		slices.Sort(want)
		Equal(t, what+": the events", held, slices.Compact(want))
		Equal(t, what+": the series' dates", club.Items(series+"/occurrences").Strings("starts_at"), held)
		exceptions := slices.SortedFunc(maps.Values(madeOn), time.Time.Compare)
		for _, at := range lacking {
			i := slices.IndexFunc(exceptions, func(on time.Time) bool { return daysApart(on, at) <= 3 })
			if i < 0 {
				t.Fatalf("%s: %s is lost", what, wallOf(at))
			}
			exceptions = slices.Delete(exceptions, i, i+1)
		}
		for id := range skipped {
			if at := utcOf(madeOn[id]); slices.Contains(held, at) && !slices.Contains(slices.Collect(maps.Values(movedTo)), at) {
				t.Fatalf("%s: %s was skipped, and is back", what, at)
			}
		}
	}
}

func daysApart(a, b time.Time) time.Duration {
	day := func(at time.Time) time.Time {
		return lo.Must(time.Parse(time.DateOnly, at.In(yerevan).Format(time.DateOnly)))
	}
	return day(a).Sub(day(b)).Abs() / (24 * time.Hour)
}

func TestAScheduleThatIsChangedBackHasItsOwnEventsAgain(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		series, anna := club.Thursdays(Object{"last_date": lastDate, "registration_hours": 200}), club.Member("Anna", "member")
		club.Do("PATCH "+series+"/occurrences/2026-03-19T20:00", Object{"skipped": true})
		club.Do("PATCH "+series+"/occurrences/2026-03-26T20:00", Object{"starts_at": "2026-03-28T12:00"})
		before, starts := club.Items(club.Path+"/events"), heldStarts(s, club)
		cup := "/tournaments/" + before[1].String("tournaments.0.id")
		anna.Do("POST "+cup+"/entries", nil)

		club.Do("PATCH "+series, Object{"schedule": "0 20 10 * *"})
		club.Do("PATCH "+series, Object{"schedule": "0 20 15 4 *"})
		Equal(t, "with one date", heldStarts(s, club), []string{"2026-03-28T08:00:00Z", "2026-04-15T16:00:00Z"})
		club.Do("PATCH "+series, Object{"schedule": "0 20 * * 4"})
		Equal(t, "changed back", heldStarts(s, club), starts)
		Equal(t, "tonight's event", club.Items(club.Path + "/events")[0].ID(), before[0].ID())
		Equal(t, "its tournament", club.Get("/tournaments/"+before[0].String("tournaments.0.id")).String("state"), "registration")
	})
}

func TestATimeThatHasPassedTodayHoldsNoEvent(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	series := club.Thursdays(Object{"last_date": "2026-03-12"})
	club.Do("PATCH "+series, Object{"schedule": "0 10 * * 4"})
	Equal(t, "in the morning", heldStarts(s, club), []string{"2026-03-12T06:00:00Z"})
	club.Do("PATCH "+series, Object{"schedule": "0 20 * * 4"})
	s.Wait(61 * time.Minute)
	club.Do("PATCH "+series, Object{"schedule": "0 22 * * 4"})
	Equal(t, "with tonight's begun", heldStarts(s, club), []string{"2026-03-12T18:00:00Z"})
	club.Do("PATCH "+series, Object{"schedule": "0 20,22 * * 4"})
	Equal(t, "twice a night", heldStarts(s, club), []string{"2026-03-05T18:00:00Z", "2026-03-12T16:00:00Z", "2026-03-12T18:00:00Z"})
}

func TestADateIsNotMovedOntoAnotherOfItsSeries(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	series := club.Thursdays(nil)
	second := "/events/" + club.Items(club.Path + "/events")[1].ID()
	for _, taken := range []string{"2026-03-19T20:00", "2027-12-02T20:00"} {
		club.Refused(409, "series_has_that_time", "PATCH "+second, Object{"starts_at": taken})
	}
	club.Do("PATCH "+series+"/occurrences/2026-03-19T20:00", Object{"skipped": true})
	club.Do("PATCH "+second, Object{"starts_at": "2026-03-19T20:00"})
	club.Refused(409, "series_has_that_time", "PATCH "+series+"/occurrences/2026-03-19T20:00", Object{"skipped": false})
}

func TestThePreviewOfASeriesWaitsForNoWriter(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		series := model.ID(strings.TrimPrefix(club.Thursdays(Object{"last_date": lastDate}), "/series/"))
		monthly := events.SeriesSettings{Schedule: setup.ScheduleChange{Given: true, Cron: "0 20 12 * *"}}
		var cancelled []model.Event
		Check(t, s.Env.DB.Write(t.Context(), func(tx store.Tx) (err error) {
			if _, err = tx.Series().Lock(series); err == nil {
				cancelled, err = events.New(s.Env).WouldCancel(s.Operator(), series, monthly)
			}
			return err
		}))
		var dates []string
		for _, e := range cancelled {
			dates = append(dates, e.StartsAt.Format("01-02"))
		}
		Equal(t, "would be cancelled", dates, []string{"03-05", "03-19", "03-26", "04-02"})
		club.Do("PATCH /series/"+string(series), Object{"schedule": "0 20 12 * *"})
		Equal(t, "what is left", heldStarts(s, club), []string{"2026-03-12T16:00:00Z", "2026-04-12T16:00:00Z"})
	})
}
