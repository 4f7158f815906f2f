package cli

import (
	"context"
	"fmt"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

type userCommands struct {
	Add   userAddCommand   `cmd:"" help:"Create an account and print a one-time sign-in link."`
	Link  userLinkCommand  `cmd:"" help:"Print a one-time link with which an account chooses a new password."`
	Admin userAdminCommand `cmd:"" help:"Make an account a site administrator, or no longer one."`
}

type userLinkCommand struct {
	Nick string `arg:"" help:"The account's nickname."`
	database
	BaseURL baseURL `name:"base-url" env:"ZARY_BASE_URL" default:"http://127.0.0.1:8080" help:"The site's address, for the link."`
}

func (c userLinkCommand) Run(ctx context.Context, t Terminal) error {
	return c.withExisting(ctx, func(ctx context.Context, env txn.Env) error {
		account, err := accounts.New(env).ByNick(ctx, c.Nick)
		if err != nil {
			return err
		}
		return c.printLink(ctx, env, t, account)
	})
}

func (c userLinkCommand) printLink(ctx context.Context, env txn.Env, t Terminal, account model.Account) error {
	link, err := accounts.New(env).IssueLink(ctx, account.ID)
	if err == nil {
		_, err = fmt.Fprintln(t.Out, string(c.BaseURL)+link.Path())
	}
	return err
}

type userAddCommand struct {
	userLinkCommand
	Admin bool `help:"Make it a site administrator."`
}

func (c userAddCommand) Run(ctx context.Context, t Terminal) error {
	if c.exists() != nil {
		fmt.Fprintf(t.Err, "There was no database at %s, so this makes a new one.\n", c.DB)
	}
	return c.with(ctx, func(ctx context.Context, env txn.Env) error {
		account, err := accounts.New(env).Add(ctx, c.Nick, c.Admin)
		if err != nil {
			return err
		}
		return c.printLink(ctx, env, t, account)
	})
}

type userAdminCommand struct {
	Nick   string `arg:"" help:"The account's nickname."`
	Revoke bool   `help:"Take the powers away."`
	database
}

func (c userAdminCommand) Run(ctx context.Context, t Terminal) error {
	return c.withExisting(ctx, func(ctx context.Context, env txn.Env) error {
		account, err := accounts.New(env).ByNick(ctx, c.Nick)
		if err == nil {
			_, err = accounts.New(env).SetAdmin(ctx, account.ID, !c.Revoke)
		}
		if err == nil {
			_, err = fmt.Fprintf(t.Out, "%s is %s a site administrator.\n", account.Nick, lo.Ternary(c.Revoke, "not", "now"))
		}
		return err
	})
}

type tokenCommand struct {
	Nick  string `arg:"" help:"The account's nickname."`
	Label string `default:"zary token" help:"What the token is for, as the account page will show it."`
	database
}

func (c tokenCommand) Run(ctx context.Context, t Terminal) error {
	return c.withExisting(ctx, func(ctx context.Context, env txn.Env) error {
		a := accounts.New(env)
		account, err := a.ByNick(ctx, c.Nick)
		if err != nil {
			return err
		}
		token, err := a.CreateToken(txn.WithCaller(ctx, txn.Caller{Account: account}), c.Label)
		if err == nil {
			_, err = fmt.Fprintln(t.Out, token.Text)
		}
		return err
	})
}
