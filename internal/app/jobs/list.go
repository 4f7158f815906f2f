package jobs

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Job is a job with a name for its subject.
type Job struct {
	model.Job
	State model.JobState
	// About is the subject's name or the reader's, and Path its page, where there are such.
	About, Path string
	Club        model.Club
}

// Overview is how the site's timed work stands.
type Overview struct {
	Counts map[model.JobState]int
	// Channels says which the operator has set up.
	Channels        map[model.Channel]bool
	PrivateWebhooks bool
}

// Overview is for a site administrator.
func (j Jobs) Overview(ctx context.Context) (Overview, error) {
	return txn.Read(ctx, j.env, func(tx *txn.Tx) (Overview, error) {
		o := Overview{Counts: map[model.JobState]int{}, Channels: map[model.Channel]bool{}, PrivateWebhooks: j.env.Channels.Webhooks.AllowPrivate}
		for _, channel := range model.Channels() {
			o.Channels[channel] = j.env.Switched(channel)
		}
		err := tx.Caller.NeedAdmin()
		for _, state := range model.JobStates() {
			if err == nil {
				o.Counts[state], err = tx.Jobs().Count(state, tx.Now())
			}
		}
		return o, err
	})
}

// List is the jobs in a state, for a site administrator.
func (j Jobs) List(ctx context.Context, state model.JobState, page model.Page) ([]Job, error) {
	return txn.Read(ctx, j.env, func(tx *txn.Tx) ([]Job, error) {
		if err := cmp.Or(tx.Caller.NeedAdmin(), fault.Among("state", state, model.JobStates()...)); err != nil {
			return nil, err
		}
		stored, err := tx.Jobs().List(state, tx.Now(), page)
		if err != nil {
			return nil, err
		}
		describe, err := describer(tx, lo.Map(stored, func(job model.Job, _ int) model.ID { return job.SubjectID }))
		return lo.Map(stored, func(job model.Job, _ int) Job {
			named := describe(job)
			named.State = state
			return named
		}), err
	})
}

// describer looks up the names of the jobs' subjects. It searches every table for every id, which takes a fixed number of
// queries.
func describer(tx *txn.Tx, ids []model.ID) (func(model.Job) Job, error) {
	tournaments, badTournaments := tx.Tournaments().ByIDs(ids)
	events, badEvents := tx.Events().ByIDs(ids)
	series, badSeries := tx.Series().ByIDs(ids)
	leagues, badLeagues := tx.Leagues().ByIDs(ids)
	notices, badNotices := tx.Notices().ByIDs(ids)
	subjects := map[model.ID]subject{}
	for _, id := range ids {
		t, e, s, l, n := tournaments[id], events[id], series[id], leagues[id], notices[id]
		subjects[id] = subject{cmp.Or(t.Name, e.Name, s.Name, l.Name), cmp.Or(t.ClubID, e.ClubID, s.ClubID, l.ClubID, n.ClubID), cmp.Or(n.AccountID, id)}
	}
	all := slices.Collect(maps.Values(subjects))
	accounts, badAccounts := tx.Accounts().ByIDs(lo.Map(all, func(s subject, _ int) model.ID { return s.account }))
	clubs, badClubs := tx.Clubs().ByIDs(lo.Map(all, func(s subject, _ int) model.ID { return s.club }))
	return func(job model.Job) Job {
		s := subjects[job.SubjectID]
		named := Job{Job: job, About: cmp.Or(s.name, accounts[s.account].Nick), Club: clubs[s.club]}
		if pages, has := pagesOf[job.Kind]; has {
			named.Path = pages + string(job.SubjectID)
		}
		return named
	}, cmp.Or(badTournaments, badEvents, badSeries, badLeagues, badNotices, badAccounts, badClubs)
}

type subject struct {
	name          string
	club, account model.ID
}

var pagesOf = map[model.JobKind]string{
	model.TournamentJob: "/tournaments/", model.EventJob: "/events/", model.SeriesJob: "/series/", model.LeagueJob: "/leagues/", model.OnlineJob: "/play/",
	model.ComputerJob: "/play/", model.TurnJob: "/play/",
}
