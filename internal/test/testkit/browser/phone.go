package browser

import (
	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"

	"github.com/zaryclub/zary/internal/test/testkit"
)

func call[Params, Result any](b *Tab, command cdp.Command[Params, Result], params Params) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	testkit.Check(b.t, err)
}

// InZone puts the tab in a time zone, such as Asia/Yerevan.
func (b *Tab) InZone(zone string) *Tab {
	b.t.Helper()
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
	return b
}

// Slow gives the tab the line of Chromium's preset "Slow 4G", and a processor that is four times slower.
func (b *Tab) Slow() *Tab {
	b.t.Helper()
	line := &network.Conditions{Latency: 562.5, DownloadThroughput: 180_000, UploadThroughput: 84_375}
	call(b, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{line}})
	call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	return b
}

// AllowNotifications answers yes to a site's asking for them.
func (b *Tab) AllowNotifications(origin string) *Tab {
	b.t.Helper()
	call(b, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: "notifications"}, Setting: browser.PermissionSettingGranted, Origin: origin})
	return b
}

// Push hands an opened push to the first service worker that the browser has registered.
func (b *Tab) Push(origin string, data []byte) *Tab {
	b.t.Helper()
	call(b, serviceworker.Enable, cdp.Empty{})
	call(b, serviceworker.DeliverPushMessage, serviceworker.DeliverPushMessageParams{Origin: origin, RegistrationID: "0", Data: string(data)})
	return b
}

// Screenshot is a PNG of the whole page.
func (b *Tab) Screenshot() []byte {
	b.t.Helper()
	shot, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
	testkit.Check(b.t, err)
	return shot
}
