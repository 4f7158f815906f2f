package home

import (
	"encoding/json"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/static"
)

// installRoutes are what a phone needs to keep the site as an app.
func installRoutes(rt kit.Router) {
	rt.Page("/offline", func(r *kit.Request) error { return r.Show(offlinePage()) })
	rt.Page("/manifest.webmanifest", func(r *kit.Request) error {
		icon := func(side, purpose string) map[string]string {
			return map[string]string{"src": static.URL("img/icon-" + side + ".png"), "sizes": side + "x" + side, "type": "image/png", "purpose": purpose}
		}
		manifest, err := json.Marshal(map[string]any{
			"id": "/", "name": "zary", "short_name": "zary", "description": r.T("nav.tagline"), "lang": i18n.From(r.Ctx()),
			"start_url": "/", "scope": "/", "display": "standalone", "theme_color": "#38220f", "background_color": "#17503a",
			"icons": []any{icon("192", "any"), icon("512", "any"), icon("512", "maskable")},
		})
		if err != nil {
			return err
		}
		return r.Send("application/manifest+json", manifest)
	})
}
