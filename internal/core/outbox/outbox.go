// Package outbox stores notices in the transaction that causes them, with a job for each that is to be sent, and retracts
// those whose cause has ended.
package outbox

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/notify"
)

// Unsent turns a failure of a channel into a setback for the job.
func Unsent(err error, now time.Time) error {
	failure, ok := errors.AsType[*notify.Failure](err)
	if !ok {
		return err
	}
	return &txn.Setback{
		Err: err, Until: now.Add(failure.RetryAfter),
		Wide: failure.Verdict == notify.Down, Final: failure.Verdict == notify.Rejected || failure.Verdict == notify.Gone,
	}
}

// Message is something to tell some accounts, and the webhooks of its club.
type Message struct {
	Kind  model.NoticeKind
	Facts model.Facts
	// To may hold repeats, and empty ids.
	To []model.ID
	// StaleAt is when it ends by itself, or zero.
	StaleAt model.Instant
}

// subject is the id by which the notice is found when it has to be retracted. For an answer to an application it is the
// applicant.
func (t Message) subject() model.ID {
	f := t.Facts
	if t.Kind == model.Approved || t.Kind == model.Declined {
		return t.To[0]
	}
	return cmp.Or(f.Objection, f.Posting, f.Import, f.Chouette, f.Tie, f.Match, f.Announcement, f.Event, f.League, f.Tournament, f.Actor)
}

// Send stores notices for the pages, with a job for each that is also to be sent by mail, Telegram, push or webhook. Nothing is sent
// inside the transaction, so a dead channel delays nobody.
func Send(tx *txn.Tx, club model.ID, messages ...Message) error {
	var ids []model.ID
	var public bool
	for i, t := range messages {
		if t.Kind == model.Applied || t.Kind == model.Claimed {
			messages[i].Facts.Actor = tx.Caller.Account.ID
		}
		if err := retractReplaced(tx, club, messages[i]); err != nil {
			return err
		}
		ids, public = append(ids, t.To...), public || !t.Kind.Private()
	}
	accounts, err := tx.Notices().Addressees(club, lo.Compact(ids))
	if err != nil {
		return err
	}
	var hooks []model.Webhook
	if public {
		if hooks, err = tx.Webhooks().OfClub(club); err != nil {
			return err
		}
	}
	o := batch{now: tx.Now()}
	for _, t := range messages {
		notice := model.Notice{ClubID: club, Kind: t.Kind, Facts: t.Facts, SubjectID: t.subject(), StaleAt: t.StaleAt, CreatedAt: o.now}
		for _, id := range slices.Compact(slices.Sorted(slices.Values(t.To))) {
			if account, ok := accounts[id]; ok {
				o.addPersonal(notice, account, tx.Env.Switched)
				tx.Announce(live.Account(id))
			}
		}
		for _, hook := range hooks {
			if hook.Active && !t.Kind.Private() && slices.Contains(hook.Topics, t.Kind.Topic()) {
				o.addPost(notice, hook.ID)
			}
		}
	}
	return o.store(tx)
}

// SendToDirectors is [Send] for those who run the club.
func SendToDirectors(tx *txn.Tx, club model.ID, t Message) (err error) {
	if t.To, err = tx.Memberships().Holders(club, model.Director); err != nil {
		return err
	}
	return Send(tx, club, t)
}

// TestWebhook has a notice posted to one webhook.
func TestWebhook(tx *txn.Tx, hook model.Webhook) error {
	o := batch{now: tx.Now()}
	o.addPost(model.Notice{ClubID: hook.ClubID, Kind: model.Test, CreatedAt: o.now}, hook.ID)
	return o.store(tx)
}

type batch struct {
	now     model.Instant
	notices []model.Notice
	jobs    []model.Job
}

func (o *batch) addPersonal(n model.Notice, to model.Account, switched func(model.Channel) bool) {
	n.ID, n.AccountID = model.NewID(), to.ID
	o.notices = append(o.notices, n)
	for _, channel := range model.Channels() {
		if switched(channel) && channel.Carries(n.Kind) && to.Reachable(channel) && to.Choices.Wants(channel, n.Kind.Topic()) {
			o.jobs = append(o.jobs, model.Job{Kind: model.JobKind(channel), SubjectID: n.ID, DueAt: o.now})
		}
	}
}

// addPost keeps a webhook's notice from expiring, unless it is a reminder: a program may want to hear of a call however late.
func (o *batch) addPost(n model.Notice, hook model.ID) {
	if n.ID, n.WebhookID = model.NewID(), hook; n.Kind.Topic() != model.Reminders {
		n.StaleAt = model.Instant{}
	}
	o.notices, o.jobs = append(o.notices, n), append(o.jobs, model.Job{Kind: model.WebhookJob, SubjectID: n.ID, DueAt: o.now})
}

func (o *batch) store(tx *txn.Tx) error {
	if err := tx.Notices().Create(o.notices...); err != nil {
		return err
	}
	return tx.Jobs().Add(o.jobs...)
}

// SendToPlayers sends each message to the player in its Facts.By, unless that is the caller.
func SendToPlayers(tx *txn.Tx, club model.ID, messages []Message) error {
	players, err := tx.Players().WithAccounts(lo.Map(messages, func(t Message, _ int) model.ID { return t.Facts.By }))
	if err != nil {
		return err
	}
	var addressed []Message
	for _, t := range messages {
		if account := players[t.Facts.By].AccountID; account != "" && !tx.Caller.Is(account) {
			t.To = []model.ID{account}
			addressed = append(addressed, t)
		}
	}
	return Send(tx, club, addressed...)
}

func SendToEach(tx *txn.Tx, club model.ID, kind model.NoticeKind, facts model.Facts, players []model.ID) error {
	return SendToPlayers(tx, club, lo.Map(players, func(id model.ID, _ int) Message {
		facts.By = id
		return Message{Kind: kind, Facts: facts}
	}))
}
