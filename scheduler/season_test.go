package scheduler_test

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/post"
	"github.com/zaryclub/zary/scheduler"
)

// instance is a process's scheduler, with connections of its own.
type instance struct {
	*testing.T
	site   *Site
	source string
	env    txn.Env
}

func (i *instance) start() {
	db, err := store.Open(i.Context(), i.source)
	Check(i, err)
	i.env = i.site.Env
	i.env.DB = db
}

// crash stops the scheduler a few readings of the clock into its work, whatever it is doing.
// Its connections go first, so that it cannot even give back the job that it has claimed.
func (i *instance) crash(readings int32) {
	ctx, stop := context.WithCancel(i.Context())
	defer stop()
	var left atomic.Int32
	var closed sync.WaitGroup
	left.Store(readings)
	dying := i.env
	dying.Now = func() time.Time {
		if left.Add(-1) == 0 {
			closed.Go(func() { _ = dying.DB.Close() })
			stop()
		}
		return i.site.Clock.Now()
	}
	_ = scheduler.CatchUp(ctx, dying, slog.New(slog.DiscardHandler))
	closed.Wait()
	_ = dying.DB.Close()
}

// Two schedulers run a weekly series and a league of three-month seasons through both clock
// changes. They crash at random moments, and are down for hours at a time.
func TestAYearOfTwoSchedulersThatKeepCrashing(t *testing.T) {
	for seed, name := range []string{"Europe/Berlin", "America/New_York", "America/Santiago", "Australia/Lord_Howe"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			runYear(t, Postgres(t), name, uint64(seed))
		})
	}
}

func TestAYearOnSQLite(t *testing.T) {
	t.Parallel()
	runYear(t, SQLite(t), "Europe/Lisbon", 9)
}

// year is a club whose programme runs by itself, from 5 March to 12 November.
type year struct {
	*Club
	t              *testing.T
	zone           *time.Location
	series, league string
	hook           *post.Webhook
}

func runYear(t *testing.T, source, zone string, seed uint64) {
	s := NewSite(t, source, post.AllowLoopback)
	y, dice := newYear(t, s, zone), rand.New(rand.NewPCG(seed, 5))
	two := [2]*instance{{T: t, site: s, source: source}, {T: t, site: s, source: source}}
	for _, i := range two {
		i.start()
		defer func() { Check(t, i.env.DB.Close()) }()
	}
	catchUp := func() { AtOnce(2, func(n int) { Check(t, scheduler.CatchUp(t.Context(), two[n].env, s.Log)) }) }
	for end := time.Date(2026, time.November, 12, 0, 0, 0, 0, time.UTC); s.Clock.Now().Before(end); {
		s.Clock.Advance(time.Duration(1+dice.IntN(40*60)) * time.Minute)
		if readings := [2]int32{1 + dice.Int32N(25), 1 + dice.Int32N(25)}; dice.IntN(3) == 0 {
			AtOnce(2, func(n int) { two[n].crash(readings[n]) })
			two[0].start()
			two[1].start()
			s.Clock.Advance(5 * time.Minute) // and what they had claimed falls due again
		}
		catchUp()
		y.play()
	}
	for range 30 { // a webhook takes only so many posts in a second
		s.Clock.Advance(5 * time.Minute)
		catchUp()
	}
	y.checkSeries(s.Clock.Now())
	y.checkLeague()
	work := s.Admin().Get("/work")
	Equal(t, "jobs left undone", []float64{work.Number("jobs.failed"), work.Number("jobs.running"), work.Number("jobs.due")}, []float64{0, 0, 0})
}

// Eight players who meet twice have fourteen rounds, which is a season of three months.
const seasonRounds, roundMatches = 14, 4

func newYear(t *testing.T, s *Site, zone string) *year {
	y := &year{Club: s.Account("Owner").Club("ararat"), t: t, hook: post.NewWebhook(t)}
	y.zone, _ = wallclock.Zone(zone)
	y.Do("PATCH "+y.Path, Object{"time_zone": zone})
	y.Do("POST "+y.Path+"/webhooks", Object{"url": y.hook.URL, "topics": []string{"pairing"}})
	// Each zone skips this time on a Sunday. The events outlast any downtime, and so are all drawn.
	y.series = "/series/" + y.Do("POST "+y.Path+"/series", Object{"name": "Weekly", "minutes": 3 * 24 * 60, "schedule": fmt.Sprintf("15 %d * * 0", y.changingHour()), "tournament": Object{}}).ID()
	y.league = "/leagues/" + y.Do("POST "+y.Path+"/leagues", Object{"name": "League", "starts_at": "2026-03-09T10:00", "break_days": 35, "tournament": Object{"two_cycles": true}}).ID()
	for n := range 2 * roundMatches {
		y.Do("POST "+y.league+"/players", Object{"name": fmt.Sprint("P", n)})
	}
	return y
}

func (y *year) changingHour() int {
	return cmp.Or(map[string]int{"America/Santiago": 24, "Europe/Lisbon": 1}[y.zone.String()], 2) % 24
}

// play has two enter whatever is open, and every match that is ready played.
func (y *year) play() {
	for _, cup := range y.Items(y.Path + "/tournaments?limit=6") {
		switch path := "/tournaments/" + cup.ID(); {
		case cup.String("state") == "running":
			y.PlayOut(path)
		case cup.String("state") == "registration" && cup.Number("entries") == 0:
			y.Do("POST "+path+"/entries", Object{"name": "P0"})
			y.Do("POST "+path+"/entries", Object{"name": "P1"})
		}
	}
}

func (y *year) local(text string) time.Time {
	at, err := time.Parse(time.RFC3339, text)
	Check(y.t, err)
	return at.In(y.zone)
}

func (y *year) checkSeries(now time.Time) {
	sunday, moved := time.Date(2026, time.March, 8, 0, 0, 0, 0, time.UTC), 0
	for _, event := range y.Items(y.Path + "/events?from=2026-03-01&to=2026-11-11&limit=1000") {
		at := y.local(event.String("starts_at"))
		Equal(y.t, "the date", at.Format(time.DateOnly), sunday.Format(time.DateOnly))
		if sunday = sunday.AddDate(0, 0, 7); at.Hour() != y.changingHour() || at.Minute() != 15 {
			moved++
		}
		cups := event.List("tournaments")
		if Equal(y.t, "tournaments on "+at.String(), cups.Strings("state"), []string{"finished"}); len(cups) > 0 {
			Equal(y.t, "its draws", count(y.Items("/tournaments/"+cups[0].ID()+"/log").Strings("action"), "draw-made"), 1)
		}
	}
	Equal(y.t, "the Sunday after the last event", sunday.Format(time.DateOnly), "2026-11-15")
	Equal(y.t, "events moved by a skipped hour", moved, 1)
	if ahead := len(y.Items(y.Path + "/events?limit=1000")); ahead < 51 {
		y.t.Errorf("only %d events are on the calendar after %s", ahead, now)
	}
}

func count(items []string, item string) int {
	return lo.CountBy(items, func(other string) bool { return other == item })
}

func (y *year) checkLeague() {
	told := map[string]map[string]bool{} // the ids of each match's notices
	for _, p := range y.hook.Take() {
		if match := p.String("data.match_id"); told[match] == nil {
			told[match] = map[string]bool{}
		}
		told[p.String("data.match_id")][p.ID()] = true
	}
	Equal(y.t, "seasons", y.Get(y.league).Number("season"), 2)
	for season := 1; season <= 2; season++ {
		division := y.Items(fmt.Sprint(y.league, "/divisions?season=", season))[0]
		cup := "/tournaments/" + division.String("tournament.id")
		matches := y.Items(cup + "/matches")
		Equal(y.t, "the season", []any{division.String("tournament.state"), len(matches)}, []any{"finished", seasonRounds * roundMatches})
		Equal(y.t, "rounds that fell due", count(y.Items(cup+"/log?limit=1000").Strings("action"), "round-due"), seasonRounds-1)
		first := y.local(matches[0].String("deadline"))
		for _, m := range matches {
			want := time.Date(first.Year(), first.Month(), first.Day()+7*int(m.Number("round")-1), 23, 55, 0, 0, y.zone)
			Equal(y.t, "a deadline", y.local(m.String("deadline")).Format(time.RFC850), want.Format(time.RFC850))
			Equal(y.t, "its day, and its notices", []any{want.Weekday(), len(told[m.ID()])}, []any{time.Sunday, 1})
		}
	}
}
