package model

import "slices"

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

	// LibraryJob reviews the matches in an account's library.
	LibraryJob JobKind = "library"

	// SweepJob removes what a dead [Draft] has left. Its subject is a club.
	SweepJob JobKind = "sweep"

	// FederationJob has a federation's rating follow its clubs. Its subject is a [FederationChange].
	FederationJob JobKind = "federation"

	// TurnJob tells a player that an online match waits for them.
	TurnJob JobKind = "turn"

	// The subject of these four is a notice.
	PushJob     JobKind = "push"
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
	return slices.Contains([]JobKind{PushJob, MailJob, TelegramJob, WebhookJob, VerificationJob, ResetJob}, k)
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
