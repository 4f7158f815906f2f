package cli

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/store"
)

type database struct {
	DB string `name:"db" env:"ZARY_DB" default:"zary.db" help:"A SQLite file or a postgres:// URL."`
}

// with runs fn as the operator on the database, which is created if it is missing. It never migrates an existing one.
func (d database) with(ctx context.Context, fn func(context.Context, txn.Env) error) (err error) {
	db, err := store.Open(ctx, d.DB)
	if err != nil {
		return fmt.Errorf("cannot open the database: %w", err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	env := txn.NewEnv(db)
	if line, has := db.Line(); has {
		defer env.Hub.Relay(ctx, line)()
	}
	return fn(txn.WithCaller(ctx, txn.Operator()), env)
}

// withExisting is like with, but refuses a missing database, so that a mistyped name does not create an empty one.
func (d database) withExisting(ctx context.Context, fn func(context.Context, txn.Env) error) error {
	if err := d.exists(); err != nil {
		return err
	}
	if err := store.NeedUsed(ctx, d.DB); err != nil {
		return fmt.Errorf("cannot open the database: %w", err)
	}
	return d.with(ctx, fn)
}

func (d database) exists() error {
	if _, err := os.Stat(d.DB); errors.Is(err, os.ErrNotExist) && !store.IsPostgres(d.DB) {
		return fmt.Errorf("there is no database at %s; name it with --db", d.DB)
	}
	return nil
}

// shown names the database without the password that a URL may hold.
func (d database) shown() string {
	if store.IsPostgres(d.DB) {
		return "this PostgreSQL database"
	}
	return d.DB
}

// baseURL is the site's public scheme and host.
type baseURL string

// UnmarshalText lets kong check the flag.
func (b *baseURL) UnmarshalText(text []byte) error {
	trimmed := strings.TrimSuffix(string(text), "/")
	parsed, err := url.Parse(trimmed)
	if trimmed != "" && (err != nil || parsed.Host == "" || trimmed != "http://"+parsed.Host && trimmed != "https://"+parsed.Host) {
		return errors.New("give a scheme and a host only, such as https://nardy.example.org")
	}
	*b = baseURL(trimmed)
	return nil
}
