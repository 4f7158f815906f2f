package accounts

import (
	"cmp"
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// Mails reports whether the site can send mail.
func (a Accounts) Mails() bool { return a.env.Switched(model.ByMail) }

var errNoMail = fault.Conflict("error.no_mail")

// mailLimit keeps anybody from filling a stranger's mailbox.
func mailLimit(what, who string) access.Limit {
	return access.Limit{Name: what + " " + usertext.Key(who), Most: 5, Window: time.Hour}
}

// readdress marks a changed address as unverified, and revokes the links that were sent to the old one.
func (a Accounts) readdress(ctx context.Context, tx *txn.Tx, account *model.Account) error {
	account.EmailVerifiedAt, account.UnsubscribeKey = model.Instant{}, ""
	if err := tx.Credentials().Revoke(account.ID, model.VerifyLink, model.ResetLink); err != nil || !a.Mails() {
		return err
	}
	return askToVerify(ctx, tx, account)
}

func askToVerify(ctx context.Context, tx *txn.Tx, account *model.Account) error {
	account.SeenLanguage = cmp.Or(account.SeenLanguage, string(i18n.From(ctx)))
	if err := access.Throttle(tx, mailLimit("verify", string(account.ID)), mailLimit("verify", account.Email)); err != nil {
		return err
	}
	return tx.Jobs().Set(model.VerificationJob, account.ID, tx.Now())
}

// AskToVerify has a link mailed to the caller's address, unless that is verified already.
func (a Accounts) AskToVerify(ctx context.Context) error {
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error {
		account, err := access.OwnAccount(tx)
		switch {
		case err != nil || account.Reachable(model.ByMail):
			return err
		case !a.Mails():
			return errNoMail
		case account.Email == "":
			return fault.Conflict("error.no_address")
		}
		if err := askToVerify(ctx, tx, &account); err != nil {
			return err
		}
		return tx.Accounts().Update(account)
	})
}

// Verify lets whoever holds a mailed link say that the address is theirs. The link goes on
// working, since mail programs open links by themselves.
func (a Accounts) Verify(ctx context.Context, secret string) error {
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error {
		find := func() (model.Credential, error) {
			link, err := tx.Credentials().Valid(model.HashSecret(secret), tx.Now(), model.VerifyLink)
			return link, txn.Missing(err, "error.bad_verify_link")
		}
		link, err := find()
		if err != nil {
			return err
		}
		account, err := tx.Accounts().Lock(link.AccountID)
		if err != nil {
			return err
		}
		// The address may have changed while we waited for the lock.
		if _, err := find(); err != nil {
			return err
		}
		markVerified(tx, &account)
		return tx.Accounts().Update(account)
	})
}

func markVerified(tx *txn.Tx, account *model.Account) {
	account.EmailVerifiedAt, account.UnsubscribeKey = cmp.Or(account.EmailVerifiedAt, tx.Now()), cmp.Or(account.UnsubscribeKey, model.NewKey())
}

// AskToReset has a link that sets a new password mailed to the account with that nickname or
// address. It does not tell whether there is one. Address is the client's, for throttling.
func (a Accounts) AskToReset(ctx context.Context, login, address string) error {
	if !a.Mails() {
		return errNoMail
	}
	if _, err := usertext.Name("login", login, maxEmail); err != nil {
		return err
	}
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error {
		if err := access.Throttle(tx, mailLimit("reset", login), access.Limit{Name: "reset from " + access.Network(address), Most: 50, Window: time.Hour}); err != nil {
			return err
		}
		account, err := byLogin(tx, login)
		if found, err := store.Found(err); !found || account.Email == "" {
			return err
		}
		return tx.Jobs().Set(model.ResetJob, account.ID, tx.Now())
	})
}

// SendVerification is the job that mails a link to verify an address.
func (a Accounts) SendVerification(ctx context.Context, account model.ID) error {
	return a.mailLink(ctx, account, model.VerifyLink, "letter.verify_subject", "letter.verify", "/verify/")
}

// SendReset is the job that mails a link to set a new password.
func (a Accounts) SendReset(ctx context.Context, account model.ID) error {
	return a.mailLink(ctx, account, model.ResetLink, "letter.reset_subject", "letter.reset", "/link/")
}

// mailLink makes the link only now, since the outbox must hold no secret.
func (a Accounts) mailLink(ctx context.Context, id model.ID, kind model.CredentialKind, subject, text, path string) error {
	var letter notify.Letter
	err := txn.Attend(ctx, a.env, func(tx *txn.Tx) error {
		account, err := tx.Accounts().Lock(id)
		if err != nil || kind == model.VerifyLink && account.Reachable(model.ByMail) {
			return err
		}
		secret, err := access.IssueSecret(tx, model.Credential{Kind: kind, AccountID: id})
		l, site := account.Reads(), a.env.Channels.Site
		letter = notify.Letter{
			ID: string(secret.ID), To: account.Email, Date: secret.CreatedAt.Time, Subject: l.T(subject),
			Text: l.T(text, "Nick", account.Nick, "Site", site, "Link", site+path+secret.Text),
		}
		return err
	})
	if err != nil || letter.To == "" {
		return err
	}
	return outbox.Unsent(a.env.Channels.Mail.Send(ctx, letter), a.env.Now())
}
