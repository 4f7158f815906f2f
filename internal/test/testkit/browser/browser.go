// Package browser drives Chromium in tests as a person would: by what is written
// on the page, with a real pointer and real keys.
package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/zaryclub/zary/internal/test/testkit"
)

// Widths of the window.
const (
	Phone   = 360
	Desktop = 1280
)

const height = 850

// patience is the timeout of every wait. It is only there to end a test that would hang.
const patience = time.Minute

// Tab is one person's browser.
type Tab struct {
	t   testing.TB
	ctx context.Context // chromedp's handle of the tab
}

// Open starts the Chromium in ZARY_TEST_BROWSER, until the test ends. Each has its
// own cookies, and its page is always in the foreground.
func Open(t testing.TB, width int64, language string) *Tab {
	t.Helper()
	return open(t, width, chromedp.Flag("accept-lang", language))
}

// OpenDark is [Open] for somebody whose system prefers dark pages.
func OpenDark(t testing.TB, width int64, language string) *Tab {
	t.Helper()
	tab := open(t, width, chromedp.Flag("accept-lang", language), chromedp.Flag("blink-settings", "preferredColorScheme=0"))
	Await[bool](tab, `matchMedia("(prefers-color-scheme: dark)").matches`)
	return tab
}

func open(t testing.TB, width int64, preferences ...chromedp.ExecAllocatorOption) *Tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testkit.Need(t, "ZARY_TEST_BROWSER")), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, preferences...)...)
	t.Cleanup(stop)
	return newTab(allocator, t, width)
}

func newTab(parent context.Context, t testing.TB, width int64) *Tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent)
	t.Cleanup(closeTab)
	testkit.Check(t, chromedp.Do(ctx, chromedp.EmulateViewport(width, height)))
	return (&Tab{t: t, ctx: ctx}).Prepare(noteLeaving)
}

// Beside opens another tab of the same browser.
func (b *Tab) Beside() *Tab {
	b.t.Helper()
	return newTab(b.ctx, b.t, Phone)
}

// Prepare has a script run in every page that the tab opens, before the page's own.
func (b *Tab) Prepare(script string) *Tab {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	testkit.Check(b.t, err)
	return b
}

// Resize gives the window another width.
func (b *Tab) Resize(width int64) *Tab {
	b.t.Helper()
	return b.do(chromedp.EmulateViewport(width, height))
}

func (b *Tab) do(steps ...chromedp.Action[chromedp.Void]) *Tab {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	testkit.Check(b.t, chromedp.Do(ctx, steps...))
	return b
}

// noteLeaving gives a page isLeaving(), since the browser may still answer for it after a click that leads away.
// A form is sent a moment after its event, unless a script has taken that for itself.
const noteLeaving = `{
	let sending, going;
	addEventListener("submit", (event) => { sending = event }, true);
	window.navigation?.addEventListener("navigate", (event) => {
		if (!event.destination.sameDocument && event.downloadRequest === null) [sending, going] = [undefined, event];
	});
	addEventListener("pageshow", (event) => { if (event.persisted) sending = going = undefined });
	window.isLeaving = () => sending?.defaultPrevented === false || going?.signal.aborted === false;
}`

// loaded holds once a page and its scripts are there, and until it begins to leave.
const loaded = `document.readyState === "complete" && !window.isLeaving?.() &&
	("scripted" in document.documentElement.dataset || !document.querySelector("script[type=module]"))`

// Await is the value of a JavaScript expression, once the page has loaded and the
// value is truthy. Args fill the expression's %s, as JSON.
func Await[T any](b *Tab, expression string, args ...any) T {
	b.t.Helper()
	for i, arg := range args {
		quoted, err := json.Marshal(arg)
		testkit.Check(b.t, err)
		args[i] = quoted
	}
	expression = fmt.Sprintf(expression, args...)
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	// It fails while a page is being replaced, which is one more reason to wait.
	for ; ctx.Err() == nil; time.Sleep(25 * time.Millisecond) {
		found, err := chromedp.Run(ctx, chromedp.Evaluate[[]T](
			`[`+loaded+` && (`+expression+`)].filter(Boolean)`))
		if err == nil && len(found) > 0 {
			return found[0]
		}
	}
	shown, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText`))
	b.t.Fatalf("never true: %s\non the page %s", expression, shown)
	panic("unreachable")
}

// Visit goes to an address.
func (b *Tab) Visit(url string) *Tab {
	b.t.Helper()
	return b.do(chromedp.Navigate(url))
}

// Sees waits until the page holds the text.
func (b *Tab) Sees(text string) *Tab {
	b.t.Helper()
	return b.SeesIn("body", text)
}

// SeesIn waits until a part of the page holds the text.
func (b *Tab) SeesIn(selector, text string) *Tab {
	b.t.Helper()
	Await[bool](b, `document.querySelector(%s)?.textContent.includes(%s)`, selector, text)
	return b
}

// Press clicks the first link, button, label or option that holds the text.
func (b *Tab) Press(text string) *Tab {
	b.t.Helper()
	return b.PressIn("main", text)
}

// PressIn is [Tab.Press] within a part of the page.
func (b *Tab) PressIn(selector, text string) *Tab {
	b.t.Helper()
	at := b.Find(selector, text)
	return b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// Find scrolls to what [Tab.PressIn] would click, and gives its place in the window. It waits until
// a tap there would no longer be taken for the second half of a double tap.
func (b *Tab) Find(selector, text string) [2]float64 {
	b.t.Helper()
	return Await[[2]float64](b, `!document.documentElement.hasAttribute("data-guarded") && (() => {
		const target = [...document.querySelector(%s).querySelectorAll("a, button, label, summary, [role=option]")]
			.find((e) => e.textContent.includes(%s) && e.checkVisibility());
		const aim = target?.querySelector("input[type=checkbox]") ?? target;
		aim?.scrollIntoView({ block: "center", inline: "center" });
		const box = aim?.getBoundingClientRect();
		return box && [box.x + box.width / 2, box.y + box.height / 2];
	})()`, selector, text)
}

// Type puts the cursor in the field with that label, and types. A \r is Enter.
func (b *Tab) Type(label, keys string) *Tab {
	b.t.Helper()
	b.field(label, `(field.focus(), field.select(), true)`, nil)
	return b.Keys(keys)
}

// Keys presses keys, wherever the focus is.
func (b *Tab) Keys(keys string) *Tab {
	b.t.Helper()
	return b.do(chromedp.KeyEvent(keys, wholePress))
}

// wholePress sends the character of a key that pages take for themselves together with its press, as a
// keyboard does. Sent apart, it would be typed, or submit a form, although the page had prevented that.
func wholePress(event *input.DispatchKeyEventParams) {
	text, taken := map[string]string{"Enter": kb.Enter, "/": "/"}[event.Key]
	switch {
	case !taken:
	case event.Type == kb.KeyDown:
		event.Text = text
	case event.Type == kb.KeyChar:
		event.Type = kb.KeyUp
	}
}

// Drag presses at one fraction of an element's width, and lets go at another.
func (b *Tab) Drag(selector string, from, to float64) *Tab {
	b.t.Helper()
	box := Await[struct{ X, Y, Width, Height float64 }](b, `document.querySelector(%s)?.getBoundingClientRect().toJSON()`, selector)
	y := box.Y + box.Height/2
	return b.Point([2]float64{box.X + from*box.Width, y}, [2]float64{box.X + to*box.Width, y})
}

// Point presses at one spot of the window and lets go at another, or at the same.
func (b *Tab) Point(from, to [2]float64) *Tab {
	b.t.Helper()
	left := []chromedp.MouseOption{chromedp.ButtonLeft, chromedp.ClickCount(1)}
	if b.do(chromedp.MouseEvent("mousePressed", from[0], from[1], left...)); to != from {
		b.do(chromedp.MouseEvent("mouseMoved", to[0], to[1], chromedp.ButtonLeft))
	}
	return b.do(chromedp.MouseEvent("mouseReleased", to[0], to[1], left...))
}

// Set gives a value to a field whose keys depend on the machine, such as a date.
func (b *Tab) Set(label, value string) *Tab {
	b.t.Helper()
	b.field(label, `(field.value = value)`, value)
	return b
}

// Choose waits for a file field, and picks a file for it. It holds the field as a script does, because
// chromedp's own handles of nodes may still be those of the page before.
func (b *Tab) Choose(path string) *Tab {
	b.t.Helper()
	const query = `document.querySelector("input[type=file]")`
	Await[bool](b, "!!"+query)
	field, err := chromedp.Run(b.ctx, chromedp.Evaluate[*runtime.RemoteObject](query))
	testkit.Check(b.t, err)
	call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: field.ObjectID})
	return b
}

func (b *Tab) field(label, action string, value any) {
	b.t.Helper()
	Await[any](b, `((field, value) => field && `+action+`)(
		[...document.querySelectorAll("label")].find((l) => l.textContent.includes(%s))?.control, %s)`, label, value)
}
