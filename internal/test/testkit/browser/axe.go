package browser

import (
	"context"
	"os"

	"github.com/chromedp/chromedp"

	"github.com/zaryclub/zary/internal/test/testkit"
)

// Violation is a rule of axe-core that a page breaks.
type Violation struct {
	Rule, Help string
	// Impact is minor, moderate, serious or critical.
	Impact string
	// Places are the first elements at fault, each with what is wrong.
	Places []string
}

const audit = `axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations.map((v) => ({
	Rule: v.id, Help: v.help, Impact: v.impact,
	Places: v.nodes.slice(0, 3).map((node) => node.html.slice(0, 200) + " " + node.failureSummary.replace(/\s+/g, " ")),
})))`

// Violations runs the axe-core script in ZARY_TEST_AXE on the page. The script goes in by
// the DevTools protocol, which the content security policy does not bind.
func (b *Tab) Violations() []Violation {
	b.t.Helper()
	script, err := os.ReadFile(testkit.Need(b.t, "ZARY_TEST_AXE"))
	testkit.Check(b.t, err)
	b.do(chromedp.Evaluate[chromedp.Void](string(script)))
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	found, err := chromedp.Run(ctx, chromedp.Evaluate[[]Violation](audit, chromedp.EvalAwaitPromise))
	testkit.Check(b.t, err)
	return found
}
