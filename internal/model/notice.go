package model

import "github.com/zaryclub/zary/internal/platform/i18n"

// Notice is one message to an account or to a webhook.
type Notice struct {
	ID                   ID
	AccountID, WebhookID ID
	ClubID               ID
	Kind                 NoticeKind
	Facts                Facts `gorm:"serializer:json"`
	// SubjectID is what the notice is chiefly about, by which it is found when its cause ends.
	SubjectID ID
	// StaleAt is when the notice ends by itself, or zero.
	StaleAt           Instant
	ReadAt, CreatedAt Instant
}

// Facts are what a notice is about. They name people by id only. The tags are part of the stored format.
type Facts struct {
	Tournament   ID `json:"tournament,omitempty"`
	Match        ID `json:"match,omitempty"`
	Event        ID `json:"event,omitempty"`
	League       ID `json:"league,omitempty"`
	Announcement ID `json:"announcement,omitempty"`
	Import       ID `json:"import,omitempty"`
	Posting      ID `json:"posting,omitempty"`
	Objection    ID `json:"objection,omitempty"`
	Message      ID `json:"message,omitempty"`
	Chouette     ID `json:"chouette,omitempty"`
	// Actor is the account that did it, if somebody did.
	Actor ID `json:"actor,omitempty"`
	// Players are by side, where the notice is about a match. By is the one who acted, or
	// who was given a place, a walkover or a charge.
	Players []ID `json:"players,omitempty"`
	By      ID   `json:"by,omitempty"`
	// Partners go with Players in a match of pairs.
	Partners Opponents `json:"partners,omitzero"`
	// Tie is that of a notice about line-ups.
	Tie ID `json:"tie,omitempty"`

	Round    int     `json:"round,omitempty"`
	Length   int     `json:"length,omitempty"`
	Table    int     `json:"table,omitempty"`
	Count    int     `json:"count,omitempty"`
	StartsAt Instant `json:"starts_at,omitzero"`
	Deadline Instant `json:"deadline,omitzero"`

	// Outcome is how a match ended, and Was how it stood before.
	Outcome *Outcome `json:"outcome,omitempty"`
	Was     *Outcome `json:"was,omitempty"`

	PostingKind PostingKind `json:"posting_kind,omitempty"`
	SidePool    string      `json:"side_pool,omitempty"`
	Amount      int64       `json:"amount,omitempty"`
	WasAmount   int64       `json:"was_amount,omitempty"`
}

// Outcome is a result as a notice tells it. The tags are part of the stored format.
type Outcome struct {
	Winner int `json:"winner"`
	// Points are by side, or nil if the loser's are not known.
	Points       *[2]int64 `json:"points,omitempty"`
	Walkover     bool      `json:"walkover,omitempty"`
	DoubleNoShow bool      `json:"double_no_show,omitempty"`
	// Amount is what the loser pays the winner.
	Amount int64 `json:"amount,omitempty"`
}

// Objection is somebody's complaint to the directors about what a notice told them.
type Objection struct {
	ID, ClubID, AccountID ID
	// NoticeID may be gone. Kind and Facts are copied from it.
	NoticeID ID
	Kind     NoticeKind
	Facts    Facts `gorm:"serializer:json"`

	Text, Answer          string
	AnsweredAt, CreatedAt Instant
}

// Open reports whether the objection waits for a director.
func (o Objection) Open() bool { return o.AnsweredAt.IsZero() }

// Webhook is an address to which a club's notices are posted.
type Webhook struct {
	ID, ClubID  ID
	URL, Secret string
	Language    i18n.Language
	Topics      []Topic `gorm:"serializer:json"`
	Active      bool
	// Failure is empty if the last try, at TriedAt, got through.
	TriedAt   Instant
	Failure   string
	CreatedAt Instant
}

// Subscription is a browser that takes an account's notices by Web Push.
type Subscription struct {
	ID, AccountID ID
	// CredentialID is the session or token that asked for it, and with which it ends.
	CredentialID ID
	// Endpoint is the browser's address at its push service. The other two are its keys, in base64url.
	Endpoint, PublicKey, Secret string
	// Site is the origin at which the browser has zary.
	Site      string
	CreatedAt Instant
}
