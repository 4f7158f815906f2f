package recur

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/robfig/cron/v3"
)

const maxCron = 200

var (
	errCron    = errors.New("not a cron expression of five fields")
	cronParser = cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow)
	cronField  = regexp.MustCompile(`^[0-9A-Za-z*?/-]+(,[0-9A-Za-z*?/-]+)*$`)
	toSeven    = regexp.MustCompile(`^([0-7])-7(?:/([1-7]))?$`)
)

// parseCron looks at the fields first, since the library takes a zone in front of them, and
// panics on one with nothing behind it.
func parseCron(text string) (cron.Schedule, error) {
	fields := strings.Fields(text)
	if len(text) > maxCron || len(fields) != 5 || slices.ContainsFunc(fields, func(f string) bool { return !cronField.MatchString(f) }) {
		return nil, errCron
	}
	fields[4] = sundayAsZero(fields[4])
	return cronParser.Parse(strings.Join(fields, " "))
}

// sundayAsZero rewrites days of the week that call Sunday 7, as every crontab may.
func sundayAsZero(field string) string {
	var days []string
	for part := range strings.SplitSeq(field, ",") {
		if part == "7" {
			part = "0"
		}
		span := toSeven.FindStringSubmatch(part)
		if span == nil {
			days = append(days, part)
			continue
		}
		for day, step := int(span[1][0]-'0'), int(cmp.Or(span[2], "1")[0]-'0'); day <= 7; day += step {
			days = append(days, strconv.Itoa(day%7))
		}
	}
	return strings.Join(days, ",")
}
