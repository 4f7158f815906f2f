package step

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Tiding is something to tell some accounts, and the webhooks of its club.
type Tiding struct {
	Kind  model.NoticeKind
	Facts model.Facts
	// To may hold repeats, and empty ids.
	To []model.ID
	// StaleAt is when it ends by itself, or zero.
	StaleAt model.Instant
}

// subject is what the tiding is chiefly about. For a wish to join a club that is the applicant.
func (t Tiding) subject() model.ID {
	f := t.Facts
	if t.Kind == model.Approved || t.Kind == model.Declined {
		return t.To[0]
	}
	return cmp.Or(f.Objection, f.Posting, f.Import, f.Match, f.Announcement, f.Event, f.League, f.Tournament, f.Actor)
}

// Tell stores notices for the pages, with a job for each that is to be sent. Nothing leaves
// within the transaction, so a dead channel delays nobody.
func (tx *Tx) Tell(club model.ID, tidings ...Tiding) error {
	var ids []model.ID
	var public bool
	for i, t := range tidings {
		if t.Kind == model.Applied || t.Kind == model.Claimed {
			tidings[i].Facts.Actor = tx.Caller.Account.ID
		}
		if err := tx.retireReplaced(club, tidings[i]); err != nil {
			return err
		}
		ids, public = append(ids, t.To...), public || !t.Kind.Private()
	}
	accounts, err := tx.Notices().Addressees(club, lo.Compact(ids))
	if err != nil {
		return err
	}
	var hooks []model.Webhook
	if public && (tx.ground.ClubID != club || tx.ground.webhooks) {
		if hooks, err = tx.Webhooks().OfClub(club); err != nil {
			return err
		}
	}
	o := outbox{now: tx.Now()}
	for _, t := range tidings {
		notice := model.Notice{ClubID: club, Kind: t.Kind, Facts: t.Facts, SubjectID: t.subject(), StaleAt: t.StaleAt, CreatedAt: o.now}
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
func (tx *Tx) TellDirectors(club model.ID, t Tiding) (err error) {
	if t.To, err = tx.Memberships().Holders(club, model.Director); err != nil {
		return err
	}
	return tx.Tell(club, t)
}

// TestWebhook has a notice posted to one webhook.
func (tx *Tx) TestWebhook(hook model.Webhook) error {
	o := outbox{now: tx.Now()}
	o.addPost(model.Notice{ClubID: hook.ClubID, Kind: model.Test, CreatedAt: o.now}, hook.ID)
	return o.store(tx)
}

// Switched reports whether the operator has set a channel up.
func (env Env) Switched(channel model.Channel) bool {
	return channel == model.ByMail && env.Channels.Mail != nil || channel == model.ByTelegram && env.Channels.Telegram != nil
}

type outbox struct {
	now     model.Instant
	notices []model.Notice
	jobs    []model.Job
}

func (o *outbox) addPersonal(n model.Notice, to model.Account, switched func(model.Channel) bool) {
	n.ID, n.AccountID = model.NewID(), to.ID
	o.notices = append(o.notices, n)
	for _, channel := range model.Channels() {
		if switched(channel) && to.Reachable(channel) && to.Choices.Wants(channel, n.Kind.Topic()) {
			o.jobs = append(o.jobs, model.Job{Kind: model.JobKind(channel), SubjectID: n.ID, DueAt: o.now})
		}
	}
}

// addPost lets only a reminder go stale: a program may want to hear of a call however late.
func (o *outbox) addPost(n model.Notice, hook model.ID) {
	if n.ID, n.WebhookID = model.NewID(), hook; n.Kind.Topic() != model.Reminders {
		n.StaleAt = model.Instant{}
	}
	o.notices, o.jobs = append(o.notices, n), append(o.jobs, model.Job{Kind: model.WebhookJob, SubjectID: n.ID, DueAt: o.now})
}

func (o *outbox) store(tx *Tx) error {
	if err := tx.Notices().Create(o.notices...); err != nil {
		return err
	}
	return tx.Jobs().Add(o.jobs...)
}
