// Package api serves zary's JSON API under /api/v1, with its OpenAPI document and
// a reference page. Its handlers only translate: use cases check and decide.
package api

import (
	"log/slog"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"
	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui/v5emb"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/transport"
)

const (
	prefix   = "/api/v1"
	docsPath = "/api/docs"
)

const description = `Tournaments, results and ratings of nardy clubs.

Reading needs no token, except in a private club. For the rest, make a token on your account page and send it as ` + "`Authorization: Bearer TOKEN`" + `.
Every POST takes an ` + "`Idempotency-Key`" + `, under which it is carried out once.
Errors are RFC 9457 problems, in the language of ` + "`Accept-Language`" + `. Ids and cursors are opaque.
Answers may gain fields and values in later releases, and never lose them.`

// Mount adds the API's routes to a server. It is for zary's own wiring.
func Mount(e *echo.Echo, env txn.Env, limits *transport.Limits, log *slog.Logger) {
	adaptHuma()
	config := huma.DefaultConfig("zary", "1")
	config.Info.Description = description
	config.Servers = []*huma.Server{{URL: prefix}}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{bearer: {Type: "http", Scheme: "bearer"}}
	// By default huma adds $schema to every answer, and a page that loads from a CDN.
	config.CreateHooks, config.DocsPath, config.SchemasPath = nil, "", ""

	group := e.Group(prefix, transport.Reuse(env, sameCaller), problems(log), identify(accounts.New(env)), limits.Guard)
	group.RouteNotFound("/*", noRoute)
	r := router{api: humaecho.NewV4WithGroup(e, group, config), env: env, log: log}
	searchRoutes(r.under("Search"), env)
	clubRoutes(r.under("Clubs"), env)
	pictureRoutes(r.under("Logos and pictures"), env)
	admissionRoutes(r.under("Joining and claiming"), env)
	playerRoutes(r.under("Players"), env)
	ratingRoutes(r.under("Ratings"), env)
	identityRoutes(r.under("Merging and deleting"), env)
	tournamentRoutes(r.under("Tournaments"), env)
	entryRoutes(r.under("Entries"), env)
	pairRoutes(r.under("Pairs"), env)
	teamRoutes(r.under("Teams"), env)
	directingRoutes(r.under("Directing"), env)
	matchRoutes(r.under("Matches"), env)
	sheetRoutes(r.under("Score sheets and confirmation"), env)
	onlineRoutes(r.under("Online play"), env)
	lobbyRoutes(r.under("The lobby"), env)
	lessonRoutes(r.under("Lessons"))
	analysisRoutes(r.under("Analysis"), env)
	libraryRoutes(r.under("Your matches and practice"), env)
	clubStudyRoutes(r.under("A club's study"), env)
	stakesRoutes(r.under("Stakes and the ledger"), env)
	chouetteRoutes(r.under("Chouettes"), env)
	appointmentRoutes(r.under("Deadlines and times"), env)
	eventRoutes(r.under("Events and calendars"), env)
	festivalRoutes(r.under("Festivals"), env)
	seriesRoutes(r.under("Series"), env)
	ladderRoutes(r.under("Ladders"), env)
	leagueRoutes(r.under("Leagues"), env)
	seasonRoutes(r.under("Season points"), env)
	federationRoutes(r.under("Federations"), env)
	registerRoutes(r.under("A federation's register"), env)
	sanctionRoutes(r.under("Sanctions"), env)
	messageRoutes(r.under("Messages"), env)
	noticeRoutes(r.under("Notices"), env)
	transcriptRoutes(r.under("Transcripts"), env)
	importRoutes(r.under("Imports"), env)
	exportRoutes(r.under("Exports"), env)
	changeRoutes(r.under("Live changes"), env)
	accountRoutes(r.under("Accounts"), env)
	adminRoutes(r.under("Site"), env)
	jobRoutes(r.under("Timed work"), env)
	mountReference(e)
}

func mountReference(e *echo.Echo) {
	page := v5emb.New("zary API", prefix+"/openapi.json", docsPath+"/")
	serve := func(c echo.Context) error {
		// The library's page has an inline script and inline styles.
		c.Response().Header().Set("Content-Security-Policy", "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'")
		page.ServeHTTP(c.Response(), c.Request())
		return nil
	}
	e.GET(docsPath+"/*", serve)
	e.GET(docsPath, func(c echo.Context) error { return c.Redirect(http.StatusMovedPermanently, docsPath+"/") })
}

// identify puts the reader's language and the token's holder into the context.
// Cookies count for nothing here, so no other site can forge a request.
func identify(a accounts.Accounts) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			ctx := i18n.With(request.Context(), i18n.Negotiate(request.Header.Get("Accept-Language")))
			c.SetRequest(request.WithContext(ctx))
			var caller txn.Caller
			if header := request.Header.Get("Authorization"); header != "" {
				scheme, token, _ := strings.Cut(header, " ")
				if !strings.EqualFold(scheme, "Bearer") {
					return fault.SignedOut("error.not_bearer")
				}
				var err error
				if caller, err = a.Authenticate(ctx, strings.TrimSpace(token)); err != nil {
					return err
				}
			}
			c.SetRequest(request.WithContext(txn.WithCaller(ctx, caller.WithGuestKey(request.Header.Get(guestHeader)))))
			return next(c)
		}
	}
}
