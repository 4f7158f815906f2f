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
	weekSpan   = regexp.MustCompile(`^([0-7])-([0-7])(?:/([1-9][0-9]?))?$`)
	dayNumbers = strings.NewReplacer("sun", "0", "mon", "1", "tue", "2", "wed", "3", "thu", "4", "fri", "5", "sat", "6")
)

// parseCron looks at the fields first, since the library takes a zone in front of them, and
// panics on one with nothing behind it.
func parseCron(text string) (cron.Schedule, error) {
	fields := strings.Fields(text)
	if len(text) > maxCron || len(fields) != 5 || slices.ContainsFunc(fields, func(f string) bool { return !cronField.MatchString(f) }) {
		return nil, errCron
	}
	fields[4] = sundayAsZero(fields[4])
	schedule, err := cronParser.Parse(strings.Join(fields, " "))
	if spec, ok := schedule.(*cron.SpecSchedule); ok {
		spec.Dom, spec.Dow = markStar(spec.Dom, fields[2]), markStar(spec.Dow, fields[4])
	}
	return schedule, err
}

// starBit is how the library marks a field of days as unrestricted. If the day of the month and the weekday are both restricted, a
// match of either fires.
const starBit = 1 << 63

// markStar follows crontab(5), where a field is unrestricted if it begins with a star, as */2 does.
func markStar(days uint64, field string) uint64 {
	if field[0] == '*' || field[0] == '?' {
		return days | starBit
	}
	return days &^ starBit
}

// sundayAsZero rewrites days of the week for the library, which knows Sunday only as the first. A
// crontab may call it 7, or end a range with it.
func sundayAsZero(field string) string {
	var days []string
	for part := range strings.SplitSeq(strings.ToLower(field), ",") {
		span := weekSpan.FindStringSubmatch(dayNumbers.Replace(part))
		if part == "7" {
			part = "0"
		}
		if span == nil {
			days = append(days, part)
			continue
		}
		first, last := int(span[1][0]-'0'), int(span[2][0]-'0')
		step, _ := strconv.Atoi(cmp.Or(span[3], "1")) // the pattern has matched digits
		switch {
		case first == 7 && last < 7:
			first = 0
		case last == 0 && first > 0:
			last = 7
		case last < first:
			days = append(days, part) // for the library to refuse
		}
		for day := first; day <= last; day += step {
			days = append(days, strconv.Itoa(day%7))
		}
	}
	return strings.Join(days, ",")
}
