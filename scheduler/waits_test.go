package scheduler_test

import (
	"errors"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/app/jobs"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

var errKilled = errors.New("whoever claimed the job never settles it")

func TestTheWaitsBetweenTries(t *testing.T) {
	for name, c := range map[string]struct {
		kind    model.JobKind
		outcome error
		seconds []int
	}{
		"a job that fails":                      {model.TournamentJob, errors.New("on purpose"), []int{3, 6, 12, 24, 48}},
		"a job that finds the disk full":        {model.TournamentJob, store.ErrUnavailable, []int{3, 3, 3, 3, 3}},
		"a job whose instances die":             {model.TournamentJob, errKilled, []int{3, 6, 12, 24, 48}},
		"a computer's turn whose instances die": {model.ComputerJob, errKilled, []int{3, 6, 6, 6, 6}},
		"a review whose instances die":          {model.ReviewJob, errKilled, []int{20, 20, 20, 24, 48}},
	} {
		s := NewSite(t, SQLite(t))
		Check(t, s.Env.DB.Write(t.Context(), func(tx store.Tx) error { return tx.Jobs().Set(c.kind, "subject", model.At(s.Clock.Now())) }))
		j := jobs.New(s.Env)
		var seconds []int
		for waited := 0; len(seconds) <= len(c.seconds); waited++ {
			job, found, err := j.Claim(s.Operator(), c.kind)
			Check(t, err)
			if found {
				seconds, waited = append(seconds, waited), 0
			}
			if found && !errors.Is(c.outcome, errKilled) {
				Check(t, j.Settle(s.Operator(), job, c.outcome))
			}
			s.Clock.Advance(time.Second)
		}
		Equal(t, name, seconds[1:], c.seconds)
	}
}
