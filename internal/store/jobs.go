package store

import (
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// JobKind says what a job's subject is, and so what is to be done about it.
type JobKind string

// The kinds. The subject of the first five is what they name.
const (
	TournamentJob JobKind = "tournament"
	EventJob      JobKind = "event"
	SeriesJob     JobKind = "series"
	LeagueJob     JobKind = "league"
	OnlineJob     JobKind = "online"

	// ComputerJob is the computer's turn in an online match, and ReviewJob the review of a result.
	ComputerJob JobKind = "computer"
	ReviewJob   JobKind = "review"

	// SweepJob removes what a dead [Draft] has left. Its subject is a club.
	SweepJob JobKind = "sweep"

	// The subject of these three is a notice.
	MailJob     JobKind = "mail"
	TelegramJob JobKind = "telegram"
	WebhookJob  JobKind = "webhook"

	// The subject of these two is an account.
	VerificationJob JobKind = "verification"
	ResetJob        JobKind = "password-reset"

	// BotJob listens to Telegram. There is one, whose subject is [TheBot].
	BotJob JobKind = "bot"
)

// TheBot is the subject of the [BotJob].
const TheBot ID = "bot"

// Sends reports whether a job of the kind only sends a message, so that nothing else is
// lost if it is given up.
func (k JobKind) Sends() bool {
	return slices.Contains([]JobKind{MailJob, TelegramJob, WebhookJob, VerificationJob, ResetJob}, k)
}

// Job is the next time at which a subject needs attention.
type Job struct {
	Kind      JobKind `gorm:"primaryKey"`
	SubjectID ID      `gorm:"primaryKey"`
	// DueAt is the end of the claim while the job runs, and zero once it has been given up.
	DueAt    Instant
	Attempts int
	// Claim is set by whoever runs the job, and cleared by any other change to it.
	Claim   ID
	TriedAt Instant
	Failure string
}

// JobState is how a job stands.
type JobState string

// The states. A failed job may still be tried again.
const (
	JobFailed  JobState = "failed"
	JobRunning JobState = "running"
	JobDue     JobState = "due"
	JobPlanned JobState = "planned"
)

// JobStates lists the states, the most pressing first.
func JobStates() []JobState { return []JobState{JobFailed, JobRunning, JobDue, JobPlanned} }

// Jobs are all timed work, and the outbox.
type Jobs Tx

// Jobs leads to the jobs.
func (tx Tx) Jobs() Jobs { return Jobs(tx) }

func (s Jobs) of(kind JobKind, subject ID) *gorm.DB {
	return s.db.Model(&Job{}).Where("kind = ? AND subject_id = ?", kind, subject)
}

// Add stores jobs, and leaves alone those that are there already.
func (s Jobs) Add(jobs ...Job) error {
	return insert(s.db.Clauses(clause.OnConflict{DoNothing: true}), jobs...)
}

// Set has a subject attended to at a time or, if that is zero, never. Hold the subject's lock.
func (s Jobs) Set(kind JobKind, subject ID, at Instant) error {
	if at.IsZero() {
		return s.of(kind, subject).Delete(&Job{}).Error
	}
	return put(s.db, []string{"kind", "subject_id"}, Job{Kind: kind, SubjectID: subject, DueAt: at})
}

// Hasten has a subject attended to no later than a time, and again if it is being attended to now.
func (s Jobs) Hasten(kind JobKind, subject ID, at Instant) error {
	return s.db.Exec(`
		INSERT INTO jobs (kind, subject_id, due_at, attempts, failure) VALUES (?, ?, ?, 0, '')
		ON CONFLICT (kind, subject_id) DO UPDATE SET claim = NULL,
			due_at = CASE WHEN jobs.due_at < excluded.due_at THEN jobs.due_at ELSE excluded.due_at END`, kind, subject, at).Error
}

// Get finds a job.
func (s Jobs) Get(kind JobKind, subject ID) (Job, error) { return one[Job](s.of(kind, subject)) }

const dueKindsSQL = "SELECT DISTINCT kind FROM jobs WHERE kind IN ? AND due_at <= ?"

// DueKinds lists those of some kinds that have a job due. It is all that an idle scheduler
// asks, so it is one statement.
func (s Jobs) DueKinds(kinds []JobKind, now Instant) ([]JobKind, error) {
	return pluck[JobKind](s.db, dueKindsSQL, kinds, now)
}

// Claim takes the job of a kind that has been due longest, until a time. Of several who ask
// at once, each gets another job, or ErrNotFound.
func (s Jobs) Claim(kind JobKind, now Instant, until func(Job) Instant) (Job, error) {
	job, err := one[Job](s.db.Clauses(clause.Locking{Strength: "UPDATE", Options: "SKIP LOCKED"}).
		Where("kind = ? AND due_at <= ?", kind, now).Order("due_at"))
	if err != nil {
		return job, err
	}
	job.Attempts++
	job.Claim, job.TriedAt, job.DueAt = NewID(), now, until(job)
	return job, update(s.db, job)
}

// Done removes a claimed job, unless it has been set again since.
func (s Jobs) Done(job Job) error {
	return s.of(job.Kind, job.SubjectID).Where("claim = ?", job.Claim).Delete(&Job{}).Error
}

// Release stores how a claimed job was left undone, unless it has been set again since.
func (s Jobs) Release(job Job) error {
	return s.of(job.Kind, job.SubjectID).Where("claim = ?", job.Claim).
		Updates(map[string]any{"claim": nil, "due_at": job.DueAt, "attempts": job.Attempts, "failure": job.Failure}).Error
}

func (s Jobs) in(state JobState, now Instant) *gorm.DB {
	return s.db.Where(`CASE WHEN claim IS NOT NULL AND due_at > ? THEN 'running' WHEN failure <> '' THEN 'failed'
		WHEN due_at <= ? THEN 'due' ELSE 'planned' END = ?`, now, now, state)
}

// List is the jobs in a state: those given up, then by when they are due.
func (s Jobs) List(state JobState, now Instant, page Page) ([]Job, error) {
	return all[Job](page.of(s.in(state, now).Order("due_at NULLS FIRST, kind, subject_id")))
}

// Count is the number of jobs in a state.
func (s Jobs) Count(state JobState, now Instant) (int, error) { return count[Job](s.in(state, now)) }

// CountOf is the number of jobs of a kind.
func (s Jobs) CountOf(kind JobKind) (int, error) { return count[Job](s.db.Where("kind = ?", kind)) }

// Purge removes the jobs that were given up before a time, and those of notices that are gone.
func (s Jobs) Purge(before Instant) error {
	return s.db.Where("due_at IS NULL AND tried_at < ? OR kind IN ? AND NOT EXISTS (SELECT 1 FROM notices WHERE id = subject_id)",
		before, []JobKind{MailJob, TelegramJob, WebhookJob}).Delete(&Job{}).Error
}
