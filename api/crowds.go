package api

import (
	"slices"

	"github.com/labstack/echo/v4"
)

// crowded are the routes that many programs read at once, or one reads over and over.
var crowded = []string{
	prefix + "/clubs/:slug/leaderboard",
	prefix + "/tournaments/:id", prefix + "/tournaments/:id/matches", prefix + "/tournaments/:id/standings",
}

// sameCaller gives the key under which callers may share an answer. Revoking a token is a commit, so it empties the cache too.
func sameCaller(c echo.Context) (audience string, reusable bool) {
	if !slices.Contains(crowded, c.Path()) {
		return "", false
	}
	header := c.Request().Header
	return header.Get("Authorization") + "\n" + header.Get("Accept-Language"), true
}
