package recur_test

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

var newYear = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

func zone(t *testing.T, name string) *time.Location {
	z, ok := wallclock.Zone(name)
	if !ok {
		t.Fatal("no zone", name)
	}
	return z
}

func checked(t *testing.T, s recur.Schedule) recur.Schedule {
	t.Helper()
	s, refusal := s.Checked(newYear, time.UTC, 10*time.Minute)
	if refusal != nil {
		t.Fatal(refusal)
	}
	return s
}

func rule(r recur.Rule) recur.Schedule {
	r.Time = cmp.Or(r.Time, "19:00")
	return recur.Schedule{Rule: &r}
}

func on(days ...recur.Weekday) []recur.Weekday { return days }

func TestSchedulesInDatesAndWords(t *testing.T) {
	for _, c := range []struct {
		schedule                recur.Schedule
		dates, english, russian string
	}{
		{rule(recur.Rule{Every: "week", Weekdays: on("sun", "thu")}), "01-01 01-04 01-08 01-11", "Every Thursday, Sunday at 19:00", "По четвергам, воскресеньям в 19:00"},
		{rule(recur.Rule{Every: "week", Interval: 2, Weekdays: on("fri"), From: "2026-01-03"}), "01-09 01-23 02-06 02-20", "Every 2 weeks, on Friday at 19:00", "Раз в 2 недели, по пятницам в 19:00"},
		{rule(recur.Rule{Every: "week", Interval: 2, Weekdays: on("mon", "sun"), From: "2025-12-15"}), "01-04 01-12 01-18 01-26", "Every 2 weeks, on Monday, Sunday at 19:00", "Раз в 2 недели, по понедельникам, воскресеньям в 19:00"},
		{rule(recur.Rule{Every: "month", Week: 2, Weekdays: on("tue")}), "01-13 02-10 03-10 04-14", "Every month, on the second Tuesday at 19:00", "Каждый месяц, во второй вторник в 19:00"},
		{rule(recur.Rule{Every: "month", Week: -1, Weekdays: on("sat")}), "01-31 02-28 03-28 04-25", "Every month, on the last Saturday at 19:00", "Каждый месяц, в последнюю субботу в 19:00"},
		{rule(recur.Rule{Every: "month", Day: 31}), "01-31 02-28 03-31 04-30", "Every month, on the 31st at 19:00", "Каждый месяц, 31-го числа в 19:00"},
		{rule(recur.Rule{Every: "month", Interval: 3, Day: 12}), "01-12 04-12 07-12 10-12", "Every 3 months, on the 12th at 19:00", "Раз в 3 месяца, 12-го числа в 19:00"},
		{rule(recur.Rule{Every: "day", Interval: 5, Time: "9:05"}), "01-01 01-06 01-11 01-16", "Every 5 days at 09:05", "Раз в 5 дней в 09:05"},
		{recur.Schedule{Cron: " 5  9 * * 7 "}, "01-04 01-11 01-18 01-25", "Every Sunday at 09:05", "По воскресеньям в 09:05"},
		{recur.Schedule{Cron: "0 19 * * 6-7"}, "01-03 01-04 01-10 01-11", "By the cron expression 0 19 * * 6-7", "По выражению cron 0 19 * * 6-7"},
		{recur.Schedule{Cron: "0 19 10 * MON"}, "01-05 01-10 01-12 01-19", "By the cron expression 0 19 10 * MON", "По выражению cron 0 19 10 * MON"},
	} {
		s := checked(t, c.schedule)
		dates := lo.Map(recur.First(s.After(newYear, time.UTC), 4), func(o recur.Occurrence, _ int) string { return o.At.Format("01-02") })
		Equal(t, "the schedule", []string{strings.Join(dates, " "), s.In(i18n.English), s.In(i18n.Russian)}, []string{c.dates, c.english, c.russian})
	}
}

func TestBadSchedulesSayWhy(t *testing.T) {
	for code, schedules := range map[string][]recur.Schedule{
		"bad_cron": {
			{Cron: "every day"}, {Cron: "CRON_TZ=UTC"}, {Cron: "TZ=UTC 0 19 * *"}, {Cron: "@every 1s"}, {Cron: "0 0 19 * * 4"}, {Cron: "61 * * * *"},
			{Cron: "0 19 * * 8"}, {Cron: "0 19 * * ,"}, {Cron: "*/0 * * * *"}, {Cron: "0 19 * * \x00"}, {Cron: strings.Repeat("1,", 200) + "1 * * * *"},
		},
		"never_fires":     {{Cron: "0 19 30 2 *"}, {Cron: "0 19 31 4,6 *"}},
		"fires_too_often": {{Cron: "* * * * *"}, {Cron: "0,55 0,23 * * *"}, {Cron: "0,55 0,23 1,31 * *"}, {Cron: "0,5 12 29 2 *"}, {Times: []time.Time{newYear, newYear}}},
		"schedule_twice":  {{Cron: "0 19 * * 4", Times: []time.Time{newYear}}},
		"rule_time":       {rule(recur.Rule{Every: "day", Time: "24:00"})},
		"rule_interval":   {rule(recur.Rule{Every: "day", Interval: -1})},
		"rule_weekdays":   {rule(recur.Rule{Every: "week"}), rule(recur.Rule{Every: "week", Weekdays: on("thu", "thor")})},
		"rule_month":      {rule(recur.Rule{Every: "month"}), rule(recur.Rule{Every: "month", Week: 5, Weekdays: on("tue")}), rule(recur.Rule{Every: "month", Day: 32})},
		"rule_period":     {rule(recur.Rule{Every: "year"}), rule(recur.Rule{Every: "day", Day: 3})},
		"bad_day":         {rule(recur.Rule{Every: "day", From: "2026-02-30"})},
	} {
		for _, s := range schedules {
			if _, refusal := s.Checked(newYear, time.UTC, 10*time.Minute); refusal == nil || refusal.Code() != code {
				t.Errorf("%q %+v: got %v, want %s", s.Cron, s.Rule, refusal, code)
			}
		}
	}
}

// Whatever the zone and the time of day, and wherever the listing is taken up again.
func TestADailyTimeOccursOnceOnEachDate(t *testing.T) {
	for _, name := range []string{"Europe/Berlin", "America/New_York", "America/Santiago", "America/Havana", "Australia/Lord_Howe", "Africa/Casablanca", "Asia/Yerevan"} {
		z := zone(t, name)
		for _, clock := range []string{"00:00", "00:30", "01:30", "02:00", "02:30", "23:30"} {
			for _, s := range []recur.Schedule{{Cron: clock[3:] + " " + clock[:2] + " * * *"}, rule(recur.Rule{Every: "day", Time: clock})} {
				s, at, moved := checked(t, s), wallclock.In(newYear, z).Add(-time.Second), 0
				for day := range 365 {
					o := recur.First(s.After(at, z), 1)[0]
					date := newYear.AddDate(0, 0, day).Format(time.DateOnly)
					if at = o.At; o.Wall != date+"T"+clock || at.In(z).Format(time.DateOnly) != date {
						t.Fatalf("%s at %s: %+v stands for %s", name, clock, o, date)
					}
					if at.In(z).Format("15:04") != clock {
						moved++
					}
				}
				if moved > 1 {
					t.Errorf("%s at %s: %d were at another time", name, clock, moved)
				}
			}
		}
	}
}

func TestAnHourlyScheduleHasEachInstantOnce(t *testing.T) {
	berlin := zone(t, "Europe/Berlin")
	hours := func(month time.Month, day int) string {
		all := recur.First(recur.Schedule{Cron: "0 * * * *"}.After(time.Date(2026, month, day, 0, 30, 0, 0, berlin), berlin), 4)
		return strings.Join(lo.Map(all, func(o recur.Occurrence, _ int) string { return o.At.Format("15Z07") }), " ")
	}
	Equal(t, "in spring", hours(time.March, 29), "01+01 03+02 04+02 05+02")
	Equal(t, "in autumn", hours(time.October, 25), "01+02 02+02 03+01 04+01")
}

func FuzzCron(f *testing.F) {
	for _, seed := range []string{"0 19 * * 4", "*/15 9-17 1,15 JAN-JUN 1-7/2", "CRON_TZ=UTC"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, refusal := recur.Schedule{Cron: text}.Checked(newYear, time.UTC, time.Hour)
		if refusal == nil && !s.IsZero() && (!s.Next(newYear, time.UTC).After(newYear) || s.In(i18n.Russian) == "") {
			t.Errorf("%q was taken, and never fires", text)
		}
	})
}
