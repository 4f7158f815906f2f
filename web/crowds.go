package web

import (
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/step"
)

// crowded are the pages that many ask for at once, and that are the same for every guest.
var crowded = []string{
	"/clubs/:slug/leaderboard", "/clubs/:slug/leaderboard/embed",
	"/tournaments/:id", "/tournaments/:id/find", "/tournaments/:id/wall",
}

// guests names those who may be given each other's copy of a page.
func guests(c echo.Context) (audience string, reusable bool) {
	r := &request{Context: c}
	if !slices.Contains(crowded, c.Path()) || r.cookie(sessionCookie) != "" || r.cookie(noticeCookie) != "" {
		return "", false
	}
	compressed := strings.Contains(c.Request().Header.Get("Accept-Encoding"), "gzip")
	return string(r.language(step.Caller{})) + strconv.FormatBool(compressed), true
}
