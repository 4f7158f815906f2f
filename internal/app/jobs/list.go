package jobs

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// Job is a job with a name for its subject.
type Job struct {
	store.Job
	State store.JobState
	// About is the subject's name or the reader's, and Path its page, where there are such.
	About, Path string
	Club        store.Club
}

// Overview is how the site's timed work stands.
type Overview struct {
	Counts map[store.JobState]int
	// Channels says which the operator has set up.
	Channels        map[store.Channel]bool
	PrivateWebhooks bool
}

// Overview is for a site administrator.
func (j Jobs) Overview(ctx context.Context) (Overview, error) {
	return step.Read(ctx, j.env, func(tx *step.Tx) (Overview, error) {
		o := Overview{Counts: map[store.JobState]int{}, Channels: map[store.Channel]bool{}, PrivateWebhooks: j.env.Channels.Webhooks.AllowPrivate}
		for _, channel := range store.Channels() {
			o.Channels[channel] = j.env.Switched(channel)
		}
		err := tx.Caller.NeedAdmin()
		for _, state := range store.JobStates() {
			if err == nil {
				o.Counts[state], err = tx.Jobs().Count(state, tx.Now())
			}
		}
		return o, err
	})
}

// List is the jobs in a state, for a site administrator.
func (j Jobs) List(ctx context.Context, state store.JobState, page store.Page) ([]Job, error) {
	return step.Read(ctx, j.env, func(tx *step.Tx) ([]Job, error) {
		if err := cmp.Or(tx.Caller.NeedAdmin(), step.Among("state", state, store.JobStates()...)); err != nil {
			return nil, err
		}
		stored, err := tx.Jobs().List(state, tx.Now(), page)
		if err != nil {
			return nil, err
		}
		describe, err := describer(tx, sift.Each(stored, func(job store.Job) store.ID { return job.SubjectID }))
		return sift.Each(stored, func(job store.Job) Job {
			named := describe(job)
			named.State = state
			return named
		}), err
	})
}

// describer looks every subject up in every table, which is a few queries whatever the kinds.
func describer(tx *step.Tx, ids []store.ID) (func(store.Job) Job, error) {
	tournaments, badTournaments := tx.Tournaments().ByIDs(ids)
	events, badEvents := tx.Events().ByIDs(ids)
	series, badSeries := tx.Series().ByIDs(ids)
	leagues, badLeagues := tx.Leagues().ByIDs(ids)
	notices, badNotices := tx.Notices().ByIDs(ids)
	subjects := map[store.ID]subject{}
	for _, id := range ids {
		t, e, s, l, n := tournaments[id], events[id], series[id], leagues[id], notices[id]
		subjects[id] = subject{cmp.Or(t.Name, e.Name, s.Name, l.Name), cmp.Or(t.ClubID, e.ClubID, s.ClubID, l.ClubID, n.ClubID), cmp.Or(n.AccountID, id)}
	}
	all := slices.Collect(maps.Values(subjects))
	accounts, badAccounts := tx.Accounts().ByIDs(sift.Each(all, func(s subject) store.ID { return s.account }))
	clubs, badClubs := tx.Clubs().ByIDs(sift.Each(all, func(s subject) store.ID { return s.club }))
	return func(job store.Job) Job {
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
	club, account store.ID
}

var pagesOf = map[store.JobKind]string{
	store.TournamentJob: "/tournaments/", store.EventJob: "/events/", store.SeriesJob: "/series/", store.LeagueJob: "/leagues/", store.OnlineJob: "/play/",
	store.ComputerJob: "/play/",
}
