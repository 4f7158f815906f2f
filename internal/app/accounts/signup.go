package accounts

import (
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Application is what a newcomer fills in.
type Application struct {
	Nick, Email, Password string
	AcceptTerms           bool
}

// SignUp creates an account for anybody, and signs it in. Address is the
// client's, for throttling.
func (a Accounts) SignUp(ctx context.Context, form Application, address string) (Session, error) {
	if err := a.attempt(ctx, signUpLimit(address)); err != nil {
		return Session{}, err
	}
	account, err := form.account(ctx)
	if err != nil {
		return Session{}, err
	}
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (Session, error) { return a.welcome(tx, account) })
}

func (form Application) account(ctx context.Context) (account model.Account, err error) {
	var badNick, badEmail error
	account.Nick, badNick = checkNick(form.Nick)
	account.Email, badEmail = checkEmail(form.Email)
	if err := fault.Join(badNick, badEmail, checkPassword(form.Password), checkTerms(form.AcceptTerms)); err != nil {
		return account, err
	}
	account.SeenLanguage = string(i18n.From(ctx))
	account.PasswordHash, err = hashPassword(ctx, form.Password)
	return account, err
}

func checkTerms(accepted bool) error {
	if !accepted {
		return fault.Invalid("accept_terms", "error.terms_not_accepted")
	}
	return nil
}

func (a Accounts) welcome(tx *txn.Tx, account model.Account) (Session, error) {
	account.TermsAcceptedAt = tx.Now()
	account, err := create(tx, account)
	if err == nil && a.Mails() {
		err = tx.Jobs().Set(model.VerificationJob, account.ID, tx.Now())
	}
	if err != nil {
		return Session{}, err
	}
	return startSession(tx, account)
}

// OfferSetup gives the operator the secret of a link that creates the first site
// administrator, or "" if there is one. Earlier links stay good until they expire.
func (a Accounts) OfferSetup(ctx context.Context) (string, error) {
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (string, error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return "", err
		}
		if admins, err := tx.Accounts().CountAdmins(); admins > 0 || err != nil {
			return "", err
		}
		secret, err := access.IssueSecret(tx, model.Credential{Kind: model.SetupLink})
		return secret.Text, err
	})
}

// CheckSetup refuses a first-run link that no longer works, without using it up.
func (a Accounts) CheckSetup(ctx context.Context, secret string) error {
	_, err := txn.Read(ctx, a.env, func(tx *txn.Tx) (model.Credential, error) { return setupLink(tx, secret) })
	return err
}

func setupLink(tx *txn.Tx, secret string) (model.Credential, error) {
	link, err := tx.Credentials().Valid(model.HashSecret(secret), tx.Now(), model.SetupLink)
	if err != nil {
		return link, txn.Missing(err, "refusal.bad_setup_link")
	}
	admins, err := tx.Accounts().CountAdmins()
	if admins > 0 {
		return link, fault.NotFound("refusal.bad_setup_link")
	}
	return link, err
}

// SetUp creates the first site administrator for the holder of a first-run link.
func (a Accounts) SetUp(ctx context.Context, secret string, form Application) (Session, error) {
	if err := a.CheckSetup(ctx, secret); err != nil {
		return Session{}, err
	}
	account, err := form.account(ctx)
	if err != nil {
		return Session{}, err
	}
	account.Admin = true
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (Session, error) {
		// Holders of two different links take turns here.
		if err := tx.Settings().Set("set-up", "yes"); err != nil {
			return Session{}, err
		}
		if _, err := setupLink(tx, secret); err != nil {
			return Session{}, err
		}
		if err := tx.Credentials().RevokeAll(model.SetupLink); err != nil {
			return Session{}, err
		}
		return a.welcome(tx, account)
	})
}
