package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/app/jobs"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
)

// Notice is a message to the caller.
type Notice struct {
	ID           model.ID         `json:"id"`
	Type         model.NoticeKind `json:"type" example:"paired"`
	Topic        model.Topic      `json:"topic"`
	Club         string           `json:"club" doc:"The club's slug."`
	Text         string           `json:"text" doc:"In the language of Accept-Language."`
	Path         string           `json:"path" doc:"The page on which to act on it."`
	TournamentID *model.ID        `json:"tournament_id"`
	MatchID      *model.ID        `json:"match_id"`
	EventID      *model.ID        `json:"event_id"`
	Actor        string           `json:"actor,omitempty" doc:"The name of whoever did it."`
	WinnerID     model.ID         `json:"winner_id,omitempty" doc:"In a notice about a result."`
	Amount       int64            `json:"amount,omitempty" doc:"The club points that it is about."`
	MayObject    bool             `json:"may_object" doc:"Whether you can put it before the directors, and have not yet."`
	Read         bool             `json:"read"`
	CreatedAt    time.Time        `json:"created_at"`
}

func NoticeIn(l i18n.Language) func(view.Notice) Notice {
	return func(n view.Notice) Notice {
		shown := Notice{
			ID: n.ID, Type: n.Kind, Topic: n.Kind.Topic(), Club: n.Club.Slug, Text: n.Text(l), Path: n.Path(), Read: !n.ReadAt.IsZero(),
			TournamentID: orNull(n.Facts.Tournament), MatchID: orNull(n.Facts.Match), EventID: orNull(n.Facts.Event), CreatedAt: n.CreatedAt.Time,
			Amount: n.Facts.Amount, MayObject: n.MayObject(),
		}
		if n.Kind.Objectable() {
			shown.Actor = n.Actor
		}
		if o := n.Facts.Outcome; o != nil && !o.DoubleNoShow && (o.Points == nil || o.Points[0] != o.Points[1]) {
			shown.WinnerID, shown.Amount = n.Players[o.Winner].ID, o.Amount
		}
		return shown
	}
}

// Objection is a complaint to the directors about what a notice told.
type Objection struct {
	ID         model.ID         `json:"id"`
	NoticeID   model.ID         `json:"notice_id"`
	Type       model.NoticeKind `json:"type" doc:"The notice's." example:"result-corrected"`
	About      string           `json:"about" doc:"What the notice said, in the language of Accept-Language."`
	Path       string           `json:"path" doc:"The page of what it is about."`
	MatchID    *model.ID        `json:"match_id"`
	PostingID  *model.ID        `json:"posting_id"`
	Name       string           `json:"name" doc:"Of whoever objects."`
	Text       string           `json:"text"`
	Answer     string           `json:"answer"`
	AnsweredAt *time.Time       `json:"answered_at" doc:"Null while it is open."`
	CreatedAt  time.Time        `json:"created_at"`
}

func ObjectionIn(l i18n.Language) func(view.Objection) Objection {
	return func(o view.Objection) Objection {
		return Objection{
			ID: o.ID, NoticeID: o.NoticeID, Type: o.Kind, About: o.To.Text(l), Path: o.To.Path(), MatchID: orNull(o.Facts.Match), PostingID: orNull(o.Facts.Posting),
			Name: o.Name, Text: o.Text, Answer: o.Answer, AnsweredAt: timeOrNull(o.AnsweredAt), CreatedAt: o.CreatedAt.Time,
		}
	}
}

// Remark is the words of a message, of an objection, or of its answer.
type Remark struct {
	Text string `json:"text,omitempty" doc:"Up to 500 characters."`
}

// Reading names notices that have been read.
type Reading struct {
	IDs []model.ID `json:"ids,omitempty" maxItems:"1000" doc:"All unless set."`
}

// Channel is the state of one of the caller's ways to get notices, such as mail.
type Channel struct {
	Channel   model.Channel `json:"channel" doc:"Mail, telegram or push, in lower case."`
	Available bool          `json:"available" doc:"Whether the site has it set up."`
	Linked    bool          `json:"linked" doc:"Whether the address is verified, the chat linked, or a browser subscribed."`
	Topics    []model.Topic `json:"topics"`
}

func ChannelOf(r notices.Route) Channel {
	return Channel{r.Channel, r.Available, r.Linked, orEmpty(r.Topics)}
}

// Topics are the kinds of notice that somebody wants.
type Topics struct {
	Topics []model.Topic `json:"topics" doc:"Of pairing, call, arrangement, confirmation, reminder, announcement and directing."`
}

// PushKey is what a browser subscribes to.
type PushKey struct {
	Key *string `json:"key" doc:"The applicationServerKey, in base64url. Null if the site sends no pushes."`
}

// NewSubscription is a browser's PushSubscription, as its toJSON gives it.
type NewSubscription struct {
	Endpoint       string   `json:"endpoint"`
	ExpirationTime *int64   `json:"expirationTime,omitempty" nullable:"true" doc:"Not used."`
	Keys           PushKeys `json:"keys"`
}

// PushKeys are a browser's, in base64url.
type PushKeys struct {
	P256dh string `json:"p256dh"`
	Auth   string `json:"auth"`
}

// Subscription is a browser that takes pushes.
type Subscription struct {
	ID        model.ID  `json:"id"`
	Endpoint  string    `json:"endpoint"`
	CreatedAt time.Time `json:"created_at"`
}

func SubscriptionOf(s model.Subscription) Subscription {
	return Subscription{s.ID, s.Endpoint, s.CreatedAt.Time}
}

// Unsubscription stops mail.
type Unsubscription struct {
	Key   string      `json:"key" doc:"The last part of the link in a mail."`
	Topic model.Topic `json:"topic,omitempty" doc:"All unless set."`
}

// Webhook is an address to which a club's notices are posted.
type Webhook struct {
	ID       model.ID      `json:"id"`
	URL      string        `json:"url"`
	Secret   string        `json:"secret" doc:"For checking signatures, as Standard Webhooks has it."`
	Language i18n.Language `json:"language"`
	Topics   []model.Topic `json:"topics"`
	Active   bool          `json:"active" doc:"An answer of 410 switches it off."`
	TriedAt  *time.Time    `json:"tried_at"`
	Failure  *string       `json:"failure" doc:"Why the last try failed, if it did."`
}

func WebhookOf(w model.Webhook) Webhook {
	return Webhook{w.ID, w.URL, w.Secret, w.Language, w.Topics, w.Active, timeOrNull(w.TriedAt), orNull(w.Failure)}
}

// WebhookSettings change the settings that they name. A new webhook needs a URL.
type WebhookSettings struct {
	URL      *string        `json:"url,omitempty" example:"https://example.org/zary"`
	Language *i18n.Language `json:"language,omitempty" enum:"en,ru" doc:"Of each post's text: that of Accept-Language unless set."`
	Topics   *[]model.Topic `json:"topics,omitempty" doc:"All unless set."`
	Active   *bool          `json:"active,omitempty"`
}

// Job is a piece of timed work.
type Job struct {
	Kind      model.JobKind  `json:"kind" example:"mail"`
	SubjectID model.ID       `json:"subject_id"`
	About     string         `json:"about" doc:"The name of its subject, or of whom it writes to."`
	Club      *string        `json:"club" doc:"The club's slug."`
	State     model.JobState `json:"state" enum:"failed,running,due,planned"`
	DueAt     *time.Time     `json:"due_at" doc:"Null once it has been given up. While it runs, when another may take it over."`
	Attempts  int            `json:"attempts"`
	TriedAt   *time.Time     `json:"tried_at"`
	Failure   *string        `json:"failure"`
}

func JobOf(j jobs.Job) Job {
	return Job{j.Kind, j.SubjectID, j.About, orNull(j.Club.Slug), j.State, timeOrNull(j.DueAt), j.Attempts, timeOrNull(j.TriedAt), orNull(j.Failure)}
}

// Work is the state of the site's scheduled jobs.
type Work struct {
	Jobs     map[model.JobState]int `json:"jobs" doc:"How many are in each state."`
	Channels map[model.Channel]bool `json:"channels" doc:"Which are set up."`
}
