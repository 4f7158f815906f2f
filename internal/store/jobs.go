package store

import (
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/zaryclub/zary/internal/model"
)

// Jobs are all timed work, and the outbox.
type Jobs Tx

func (tx Tx) Jobs() Jobs { return Jobs(tx) }

func (s Jobs) of(kind model.JobKind, subject model.ID) *gorm.DB {
	return s.db.Model(&model.Job{}).Where("kind = ? AND subject_id = ?", kind, subject)
}

// Add stores jobs, and leaves alone those that are there already.
func (s Jobs) Add(jobs ...model.Job) error {
	return insert(s.db.Clauses(clause.OnConflict{DoNothing: true}), jobs...)
}

// Set schedules a subject's job for a time, or removes it if that is zero. Hold the subject's lock.
func (s Jobs) Set(kind model.JobKind, subject model.ID, at model.Instant) error {
	if at.IsZero() {
		return s.of(kind, subject).Delete(&model.Job{}).Error
	}
	return put(s.db, []string{"kind", "subject_id"}, model.Job{Kind: kind, SubjectID: subject, DueAt: at})
}

// Hasten schedules a subject's job for no later than a time. If it is running now, it will run again.
func (s Jobs) Hasten(kind model.JobKind, subject model.ID, at model.Instant) error {
	return s.db.Exec(`
		INSERT INTO jobs (kind, subject_id, due_at, attempts, failure) VALUES (?, ?, ?, 0, '')
		ON CONFLICT (kind, subject_id) DO UPDATE SET claim = NULL,
			due_at = CASE WHEN jobs.due_at < excluded.due_at THEN jobs.due_at ELSE excluded.due_at END`, kind, subject, at).Error
}

func (s Jobs) Get(kind model.JobKind, subject model.ID) (model.Job, error) {
	return one[model.Job](s.of(kind, subject))
}

const dueKindsSQL = "SELECT DISTINCT kind FROM jobs WHERE kind IN ? AND due_at <= ?"

// DueKinds lists those of some kinds that have a job due. It is all that an idle scheduler
// asks, so it is one statement.
func (s Jobs) DueKinds(kinds []model.JobKind, now model.Instant) ([]model.JobKind, error) {
	return rawAll[model.JobKind](s.db, dueKindsSQL, kinds, now)
}

// Claim takes the job of a kind that has been due longest, until a time. Of several who ask
// at once, each gets another job, or ErrNotFound.
func (s Jobs) Claim(kind model.JobKind, now model.Instant, until func(model.Job) model.Instant) (model.Job, error) {
	job, err := one[model.Job](s.db.Clauses(clause.Locking{Strength: "UPDATE", Options: "SKIP LOCKED"}).
		Where("kind = ? AND due_at <= ?", kind, now).Order("due_at"))
	if err != nil {
		return job, err
	}
	job.Attempts++
	job.Claim, job.TriedAt, job.DueAt = model.NewID(), now, until(job)
	return job, update(s.db, job)
}

// Done removes a claimed job, unless it has been set again since.
func (s Jobs) Done(job model.Job) error {
	return s.of(job.Kind, job.SubjectID).Where("claim = ?", job.Claim).Delete(&model.Job{}).Error
}

// Release stores the failure and the next time of a claimed job, unless it has been set again since.
func (s Jobs) Release(job model.Job) error {
	return s.of(job.Kind, job.SubjectID).Where("claim = ?", job.Claim).
		Updates(map[string]any{"claim": nil, "due_at": job.DueAt, "attempts": job.Attempts, "failure": job.Failure}).Error
}

func (s Jobs) in(state model.JobState, now model.Instant) *gorm.DB {
	return s.db.Where(`CASE WHEN claim IS NOT NULL AND due_at > ? THEN 'running' WHEN failure <> '' THEN 'failed'
		WHEN due_at <= ? THEN 'due' ELSE 'planned' END = ?`, now, now, state)
}

// List is the jobs in a state: those given up, then by when they are due.
func (s Jobs) List(state model.JobState, now model.Instant, page model.Page) ([]model.Job, error) {
	return all[model.Job](paged(page, s.in(state, now).Order("due_at NULLS FIRST, kind, subject_id")))
}

// Count is the number of jobs in a state.
func (s Jobs) Count(state model.JobState, now model.Instant) (int, error) {
	return count[model.Job](s.in(state, now))
}

// CountOf is the number of jobs of a kind.
func (s Jobs) CountOf(kind model.JobKind) (int, error) {
	return count[model.Job](s.db.Where("kind = ?", kind))
}

// Purge removes the jobs that were given up before a time, and those of notices that are gone.
func (s Jobs) Purge(before model.Instant) error {
	return s.db.Where("due_at IS NULL AND tried_at < ? OR kind IN ? AND NOT EXISTS (SELECT 1 FROM notices WHERE id = subject_id)",
		before, []model.JobKind{model.MailJob, model.TelegramJob, model.WebhookJob}).Delete(&model.Job{}).Error
}
