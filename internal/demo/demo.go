// Package demo fills an empty database with an invented club, through the same
// use cases that people reach.
package demo

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/site"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Login is a way into the demo.
type Login struct{ Nick, Password, Role string }

const (
	directorNick = "Anahit"
	playerNick   = "Timur"
)

// Prepare fills the database unless it holds the demo already, and gives the
// demo's accounts new passwords. It refuses a database that holds other data. The
// caller in ctx must be the operator.
func Prepare(ctx context.Context, env txn.Env) ([]Login, error) {
	fill, err := site.New(env).ClaimForDemo(ctx)
	if err == nil && fill {
		if err = playSeason(ctx, env); err == nil {
			err = site.New(env).DemoFilled(ctx)
		}
	}
	if err != nil {
		return nil, err
	}

	var logins []Login
	for _, login := range []Login{
		{Nick: directorNick, Role: "she runs the club and the site"},
		{Nick: playerNick, Role: "he has a match to report"},
	} {
		login.Password = strings.ToLower(rand.Text()[:10])
		switch err := setPassword(ctx, accounts.New(env), login); {
		case fault.Is(err, fault.KindNotFound): // a visitor has renamed the account
		case err != nil:
			return nil, err
		default:
			logins = append(logins, login)
		}
	}
	return logins, nil
}

func setPassword(ctx context.Context, a accounts.Accounts, login Login) error {
	account, err := a.ByNick(ctx, login.Nick)
	if err != nil {
		return err
	}
	link, err := a.IssueLink(ctx, account.ID)
	if err == nil {
		_, err = a.UseLink(ctx, link.Text, login.Password, true)
	}
	return err
}
