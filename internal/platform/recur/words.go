package recur

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/internal/platform/i18n"
)

// In says a schedule in words, as an [i18n.Phrase]. Cron is put into words where a rule says the same.
func (s Schedule) In(l i18n.Language) string {
	switch rule := s.AsRule(); {
	case rule != nil:
		return rule.in(l)
	case s.Cron != "":
		return l.T("recur.cron", "Cron", s.Cron)
	}
	return l.T("recur.listed")
}

var plainCron = regexp.MustCompile(`^(\d\d?) (\d\d?) \* \* (\*|[0-7](?:,[0-7])*)$`)

// AsRule is the schedule's rule, or one that says the same as its cron expression, or nil.
func (s Schedule) AsRule() *Rule {
	fields := plainCron.FindStringSubmatch(s.Cron)
	if fields == nil {
		return s.Rule
	}
	rule := &Rule{Every: Daily, Interval: 1, Time: fmt.Sprintf("%02s:%02s", fields[2], fields[1])}
	for i, day := range Weekdays() {
		if strings.Contains(sundayAsZero(fields[3]), strconv.Itoa((i+1)%7)) {
			rule.Every, rule.Weekdays = Weekly, append(rule.Weekdays, day)
		}
	}
	return rule
}

func (r Rule) in(l i18n.Language) string {
	word := func(key string, i int) string { return strings.Split(l.T(key), ", ")[i] }
	var days string
	switch {
	case r.Every == Weekly:
		names := make([]string, len(r.Weekdays))
		for i, day := range r.Weekdays {
			names[i] = word("recur.on_days", day.index())
		}
		days = strings.Join(names, ", ")
	case r.Week != 0:
		// In Russian the ordinal agrees with the day.
		day, week := r.Weekdays[0].index(), r.Week-1
		if r.Week == lastWeek {
			week = 4
		}
		days = word("recur."+word("recur.ordinals_by_day", day), week) + " " + word("recur.on_day", day)
	case r.Day != 0:
		suffix := r.Day % 10
		if suffix > 3 || r.Day/10 == 1 {
			suffix = 0
		}
		days = l.T("recur.on_date", "Day", r.Day, "Suffix", word("recur.date_suffixes", suffix))
	}
	key := "recur." + string(r.Every)
	if r.Interval > 1 {
		key += "s"
	}
	return l.T(key, "Days", days, "Time", r.Time, "Count", r.Interval)
}
