package web_test

import (
	"fmt"
	"testing"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
	"github.com/zaryclub/zary/internal/test/testkit/post"
)

// BenchmarkFirstVisit opens pages in a new browser on a slow phone. It reports when their content, which all comes in the page itself, was drawn, and
// all that they fetched but pictures.
func BenchmarkFirstVisit(b *testing.B) {
	s := NewSite(b, SQLite(b), post.WithPush)
	club := s.Account("Owner").Club("ararat")
	played := club.Cup(63, nil)
	player := entered(club, played, "Anna")[0]
	club.Do("POST "+played+"/start", nil)
	club.PlayOut(played)
	cup := club.Cup(63, Object{"format": "consolation", "tables": 16})
	player.Do("POST "+cup+"/entries", nil)
	club.Do("POST "+cup+"/start", nil)
	club.Cup(5, nil)

	for _, page := range [][2]string{{"home", "/"}, {"tournament", cup}, {"leaderboard", club.Path + "/leaderboard"}} {
		for _, token := range []string{"", player.Token} {
			b.Run(fmt.Sprint(page[0], lo.Ternary(token == "", "/guest", "/player")), func(b *testing.B) {
				var shown, bytes float64
				for b.Loop() {
					tab := browser.Open(b, browser.Phone, "ru").Visit(s.URL + "/healthz")
					browser.Await[string](tab, `document.cookie = "zary_session=" + %s`, token)
					tab.Slow().Visit(s.URL + page[1])
					browser.Await[bool](tab, `"kept" in document.documentElement.dataset`)
					shown += browser.Await[float64](tab, firstPaint)
					bytes += browser.Await[float64](tab, fetched)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(shown/float64(b.N), "ms-to-content")
				b.ReportMetric(bytes/float64(b.N)/1000, "kB")
			})
		}
	}
}

const (
	firstPaint = `performance.getEntriesByName("first-contentful-paint")[0]?.startTime`
	fetched    = `[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
		.filter(({ name }) => !/\.(svg|png)$|pictures/.test(name)).reduce((sum, { transferSize }) => sum + transferSize, 0)`
)
