// Package web mounts zary's pages. They are rendered on the server and work without JavaScript. Each area under internal
// keeps its handlers beside their templates. Handlers only translate: use cases check and decide.
package web

import (
	"log/slog"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/account"
	"github.com/zaryclub/zary/web/internal/admin"
	"github.com/zaryclub/zary/web/internal/calendar"
	"github.com/zaryclub/zary/web/internal/chouette"
	"github.com/zaryclub/zary/web/internal/club"
	"github.com/zaryclub/zary/web/internal/desk"
	"github.com/zaryclub/zary/web/internal/federations"
	"github.com/zaryclub/zary/web/internal/hall"
	"github.com/zaryclub/zary/web/internal/help"
	"github.com/zaryclub/zary/web/internal/home"
	"github.com/zaryclub/zary/web/internal/imports"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/leagues"
	"github.com/zaryclub/zary/web/internal/learn"
	"github.com/zaryclub/zary/web/internal/ledger"
	"github.com/zaryclub/zary/web/internal/matches"
	"github.com/zaryclub/zary/web/internal/messages"
	"github.com/zaryclub/zary/web/internal/play"
	"github.com/zaryclub/zary/web/internal/players"
	"github.com/zaryclub/zary/web/internal/search"
	"github.com/zaryclub/zary/web/internal/sheets"
	"github.com/zaryclub/zary/web/internal/streams"
	"github.com/zaryclub/zary/web/internal/study"
	"github.com/zaryclub/zary/web/internal/teams"
	"github.com/zaryclub/zary/web/internal/tournaments"
)

//go:generate go tool templ generate

// Mount adds the pages' routes to a server. It is for zary's own wiring.
func Mount(e *echo.Echo, env txn.Env, limits *transport.Limits, log *slog.Logger) {
	rt := kit.NewRouter(e, env, limits, log)
	account.Routes(rt, env)
	home.Routes(rt, env)
	admin.Routes(rt, env)
	club.Routes(rt, env)
	players.Routes(rt, env)
	ledger.Routes(rt, env)
	imports.Routes(rt, env)
	tournaments.Routes(rt, env)
	desk.Routes(rt, env)
	hall.Routes(rt, env)
	teams.Routes(rt, env)
	leagues.Routes(rt, env)
	federations.Routes(rt, env)
	calendar.Routes(rt, env)
	matches.Routes(rt, env)
	sheets.Routes(rt, env)
	chouette.Routes(rt, env)
	play.Routes(rt, env)
	messages.Routes(rt, env)
	learn.Routes(rt, env)
	study.Routes(rt, env)
	search.Routes(rt, env)
	help.Routes(rt)
	streams.Routes(rt, env)
}
