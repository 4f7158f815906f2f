package store_test

import (
	"cmp"
	"database/sql"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/migrations"
)

var jobKinds = []model.JobKind{model.TournamentJob, model.EventJob, model.SeriesJob, model.LeagueJob, model.MailJob, model.WebhookJob}

// withFutureJobs stores 100,000 jobs that are due from a minute after the time that it returns.
func withFutureJobs(t testing.TB, source string) (*store.DB, model.Instant) {
	db, err := store.Open(t.Context(), source)
	Check(t, err)
	t.Cleanup(func() { Check(t, db.Close()) })
	now, jobs := NewClock().Now(), make([]model.Job, 100_000)
	for i := range jobs {
		jobs[i] = model.Job{Kind: jobKinds[i%len(jobKinds)], SubjectID: model.NewID(), DueAt: model.At(now.Add(time.Duration(1+i) * time.Minute))}
	}
	Check(t, db.Write(t.Context(), func(tx store.Tx) error { return tx.Jobs().Add(jobs...) }))
	return db, model.At(now)
}

func TestAnIdleWakeUpIsOneIndexedQuery(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		db, now := withFutureJobs(t, source)
		plan, err := db.PlanOfDueKinds(t.Context(), jobKinds, now)
		Check(t, err)
		if !strings.Contains(plan, "jobs_due") || strings.Contains(plan, "Seq Scan") || strings.Contains(plan, "SCAN jobs") {
			t.Errorf("the plan is %s", plan)
		}
		for wait, want := range map[time.Duration]int{0: 0, 2 * time.Minute: 2} {
			due, err := db.DueKinds(t.Context(), jobKinds, model.At(now.Add(wait)))
			Check(t, err)
			Equal(t, "kinds due", len(due), want)
		}
	})
}

func BenchmarkIdleWakeUp(b *testing.B) {
	for name, empty := range map[string]func(testing.TB) string{"sqlite": SQLite, "postgres": Postgres} {
		b.Run(name, func(b *testing.B) {
			db, now := withFutureJobs(b, empty(b))
			for b.Loop() {
				if due, err := db.DueKinds(b.Context(), jobKinds, now); err != nil || len(due) > 0 {
					b.Fatal(due, err)
				}
			}
		})
	}
}

func TestADrawFromBeforeThereWereJobsGetsOne(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		driver, folder, dialect := "sqlite", "sqlite", goose.DialectSQLite3
		if store.IsPostgres(source) {
			driver, folder, dialect = "pgx", "postgres", goose.DialectPostgres
		}
		raw, err := sql.Open(driver, source)
		Check(t, err)
		files, err := fs.Sub(migrations.Files, folder)
		Check(t, err)
		old, err := goose.NewProvider(dialect, raw, files)
		Check(t, err)
		_, err = old.UpTo(t.Context(), 2)
		Check(t, err)
		_, err = raw.ExecContext(t.Context(), `INSERT INTO clubs VALUES ('c', 'cc', 'C', 'c', '', 'UTC', 1500, TRUE, FALSE, 1);
			INSERT INTO tournaments VALUES ('t', 'c', 'Cup', '', 'short', '{}', TRUE, 'swiss', 7, '{}', '{}', 's', 0, 'registration', FALSE, 5, 5, NULL, NULL, 1)`)
		Check(t, cmp.Or(err, raw.Close()))

		_, err = store.Migrate(t.Context(), source, t.TempDir(), NewClock().Now())
		Check(t, err)
		db, err := store.Open(t.Context(), source)
		Check(t, err)
		defer db.Close()
		Check(t, db.Read(t.Context(), func(tx store.Tx) error {
			cup, badCup := tx.Tournaments().Get("t")
			job, badJob := tx.Jobs().Get(model.TournamentJob, "t")
			Equal(t, "the job", []any{cup.Name, job.DueAt.UnixMicro()}, []any{"Cup", int64(5)})
			return cmp.Or(badCup, badJob)
		}))
	})
}
