package web_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
)

var (
	everyLook   = flag.Bool("every-look", false, "audit more states of the pages, and each in both themes, languages and widths")
	shots       = flag.String("shots", "", "save a screenshot of each audit in this `folder`")
	onlyScreens = flag.String("screens", "", "audit only the routes and states whose names match this `regexp`")
)

// look is how a page is shown.
type look struct {
	dark     bool
	language string
	width    int64
}

// The looks are in an order in which any few neighbours differ in every way.
var looks = []look{
	{false, "ru", browser.Phone}, {true, "en", browser.Desktop}, {false, "en", browser.Phone}, {true, "ru", browser.Phone},
	{false, "ru", browser.Desktop}, {true, "en", browser.Phone}, {false, "en", browser.Desktop}, {true, "ru", browser.Desktop},
}

func TestEveryPageIsAccessible(t *testing.T) {
	Need(t, "ZARY_TEST_AXE")
	wanted := regexp.MustCompile(*onlyScreens)
	screens := slices.DeleteFunc(everyScreen(t), func(seen screen) bool { return !wanted.MatchString(seen.name) })
	if len(screens) == 0 {
		t.Fatalf("nothing is named like %s", wanted)
	}
	for theme, open := range map[string]func(testing.TB, int64, string) *browser.Tab{"light": browser.Open, "dark": browser.OpenDark} {
		t.Run(theme, func(t *testing.T) {
			t.Parallel()
			tab, audits := open(t, browser.Phone, "en").Visit(screens[0].site.URL+"/terms"), 0
			for i, seen := range screens {
				for j, l := range looks {
					if l.dark == (theme == "dark") && (*everyLook || j == i%len(looks)) {
						audit(t, tab, seen, l)
						audits++
					}
				}
			}
			t.Logf("%d audits of %d screens", audits, len(screens))
		})
	}
}

// cutTexts lists those that are wider than a box which hides the rest.
const cutTexts = `[...document.querySelectorAll("body *:not(.unseen, .skip, .unseen *, input, select, textarea, svg *)")]
	.filter((box) => getComputedStyle(box).overflowX === "hidden" && box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
	.map((box) => box.className + ": " + box.innerText.slice(0, 60))`

func audit(t *testing.T, tab *browser.Tab, seen screen, l look) {
	// Cookies know no ports, so these hold on every site of the test.
	browser.Await[string](tab, `(document.cookie = "zary_session=" + %s + "; path=/", document.cookie = "zary_language=" + %s + "; path=/")`, seen.as.Token, l.language)
	tab.Resize(l.width).Visit(seen.site.URL + seen.path)
	if seen.then != nil {
		seen.then(tab)
	}
	if *shots != "" {
		name := regexp.MustCompile(`\W+`).ReplaceAllString(fmt.Sprint(l.width, " ", l.language, " ", seen.name, " ", l.dark), "-")
		Check(t, os.WriteFile(filepath.Join(*shots, name+".png"), tab.Screenshot(), 0o600))
	}
	browser.Await[bool](tab, `(document.querySelectorAll("details").forEach((folded) => { folded.open = true; }), true)`)

	where := fmt.Sprintf("%s in %s at %d px", seen.name, l.language, l.width)
	for _, v := range tab.Violations() {
		if slices.Contains([]string{"serious", "critical"}, v.Impact) {
			t.Errorf("%s: %s %s: %s: %q", where, v.Impact, v.Rule, v.Help, v.Places)
		} else {
			t.Logf("%s: %s %s: %s: %q", where, v.Impact, v.Rule, v.Help, v.Places)
		}
	}
	if width := browser.Await[int64](tab, `document.documentElement.scrollWidth`); width > l.width {
		t.Errorf("%s: the page is %d px wide, and scrolls sideways", where, width)
	}
	if cut := browser.Await[[]string](tab, cutTexts); len(cut) > 0 {
		t.Errorf("%s: these are cut short: %q", where, cut)
	}
}
