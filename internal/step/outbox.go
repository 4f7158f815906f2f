package step

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
)

// Tiding is something to tell some accounts, and the webhooks of its club.
type Tiding struct {
	Kind  store.NoticeKind
	Facts store.Facts
	// To may hold repeats, and empty ids.
	To []store.ID
	// StaleAt is when it ends by itself, or zero.
	StaleAt store.Instant
}

// subject is what the tiding is chiefly about. For a wish to join a club that is the applicant.
func (t Tiding) subject() store.ID {
	f := t.Facts
	if t.Kind == store.Approved || t.Kind == store.Declined {
		return t.To[0]
	}
	return cmp.Or(f.Objection, f.Posting, f.Import, f.Match, f.Announcement, f.Event, f.League, f.Tournament, f.Actor)
}

// Tell stores notices for the pages, with a job for each that is to be sent. Nothing leaves
// within the transaction, so a dead channel delays nobody.
func (tx *Tx) Tell(club store.ID, tidings ...Tiding) error {
	var ids []store.ID
	var public bool
	for i, t := range tidings {
		if t.Kind == store.Applied || t.Kind == store.Claimed {
			tidings[i].Facts.Actor = tx.Caller.Account.ID
		}
		if err := tx.retireReplaced(club, tidings[i]); err != nil {
			return err
		}
		ids, public = append(ids, t.To...), public || !t.Kind.Private()
	}
	accounts, err := tx.Notices().Addressees(club, sift.Where(ids, func(id store.ID) bool { return id != "" }))
	if err != nil {
		return err
	}
	var hooks []store.Webhook
	if public && (tx.ground.ClubID != club || tx.ground.webhooks) {
		if hooks, err = tx.Webhooks().OfClub(club); err != nil {
			return err
		}
	}
	o := outbox{now: tx.Now()}
	for _, t := range tidings {
		notice := store.Notice{ClubID: club, Kind: t.Kind, Facts: t.Facts, SubjectID: t.subject(), StaleAt: t.StaleAt, CreatedAt: o.now}
		for _, id := range slices.Compact(slices.Sorted(slices.Values(t.To))) {
			if account, ok := accounts[id]; ok {
				o.addPersonal(notice, account, tx.env.Switched)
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

// TellDirectors is [Tx.Tell] for those who run the club.
func (tx *Tx) TellDirectors(club store.ID, t Tiding) (err error) {
	if t.To, err = tx.Memberships().Holders(club, store.Director); err != nil {
		return err
	}
	return tx.Tell(club, t)
}

// TestWebhook has a notice posted to one webhook.
func (tx *Tx) TestWebhook(hook store.Webhook) error {
	o := outbox{now: tx.Now()}
	o.addPost(store.Notice{ClubID: hook.ClubID, Kind: store.Test, CreatedAt: o.now}, hook.ID)
	return o.store(tx)
}

// Switched reports whether the operator has set a channel up.
func (env Env) Switched(channel store.Channel) bool {
	return channel == store.ByMail && env.Channels.Mail != nil || channel == store.ByTelegram && env.Channels.Telegram != nil
}

type outbox struct {
	now     store.Instant
	notices []store.Notice
	jobs    []store.Job
}

func (o *outbox) addPersonal(n store.Notice, to store.Account, switched func(store.Channel) bool) {
	n.ID, n.AccountID = store.NewID(), to.ID
	o.notices = append(o.notices, n)
	for _, channel := range store.Channels() {
		if switched(channel) && to.Reachable(channel) && to.Choices.Wants(channel, n.Kind.Topic()) {
			o.jobs = append(o.jobs, store.Job{Kind: store.JobKind(channel), SubjectID: n.ID, DueAt: o.now})
		}
	}
}

// addPost lets only a reminder go stale: a program may want to hear of a call however late.
func (o *outbox) addPost(n store.Notice, hook store.ID) {
	if n.ID, n.WebhookID = store.NewID(), hook; n.Kind.Topic() != store.Reminders {
		n.StaleAt = store.Instant{}
	}
	o.notices, o.jobs = append(o.notices, n), append(o.jobs, store.Job{Kind: store.WebhookJob, SubjectID: n.ID, DueAt: o.now})
}

func (o *outbox) store(tx *Tx) error {
	if err := tx.Notices().Create(o.notices...); err != nil {
		return err
	}
	return tx.Jobs().Add(o.jobs...)
}
