package jobs

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// Job is a job with a name for its subject.
type Job struct {
	store.Job
	State store.JobState
	// About is empty for the bot, and for a subject that is gone. Path is its page, if it has one.
	About, Path string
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
			about, path := describe(job)
			return Job{job, state, about, path}
		}), err
	})
}

// describer looks every subject up in every table, which is a few queries whatever the kinds.
func describer(tx *step.Tx, ids []store.ID) (func(store.Job) (about, path string), error) {
	tournaments, badTournaments := tx.Tournaments().ByIDs(ids)
	events, badEvents := tx.Events().ByIDs(ids)
	series, badSeries := tx.Series().ByIDs(ids)
	leagues, badLeagues := tx.Leagues().ByIDs(ids)
	notices, badNotices := tx.Notices().ByIDs(ids)
	for _, n := range notices {
		ids = append(ids, n.AccountID, n.ClubID)
	}
	accounts, badAccounts := tx.Accounts().ByIDs(ids)
	clubs, badClubs := tx.Clubs().ByIDs(ids)
	return func(job store.Job) (about, path string) {
		switch id := job.SubjectID; job.Kind {
		case store.TournamentJob:
			return tournaments[id].Name, "/tournaments/" + string(id)
		case store.EventJob:
			return events[id].Name, "/events/" + string(id)
		case store.SeriesJob:
			return series[id].Name, "/series/" + string(id)
		case store.LeagueJob:
			return leagues[id].Name, "/leagues/" + string(id)
		case store.WebhookJob:
			return clubs[notices[id].ClubID].Name, ""
		default:
			return accounts[cmp.Or(notices[id].AccountID, id)].Nick, ""
		}
	}, cmp.Or(badTournaments, badEvents, badSeries, badLeagues, badNotices, badAccounts, badClubs)
}
