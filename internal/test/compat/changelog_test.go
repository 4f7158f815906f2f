package compat

import (
	"flag"
	"os"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

var breaks = flag.String("breaks", "", "a `file` of the breaks that other tools have found: on each line a name, a tab and what has changed")

// announces reports whether a changelog has the name, in backticks, among the upgrade steps of the coming release.
func announces(changelog, name string) bool {
	_, unreleased, _ := strings.Cut(changelog, "## Unreleased\n")
	unreleased, _, _ = strings.Cut(unreleased, "\n## ")
	_, steps, _ := strings.Cut(unreleased, "### Upgrading\n")
	steps, _, _ = strings.Cut(steps, "\n### ")
	return strings.Contains(steps, "`"+name+"`")
}

// needUpgradeStep fails on a break that the changelog does not name.
func needUpgradeStep(t *testing.T, name, change string) {
	t.Helper()
	changelog, err := os.ReadFile("../../../CHANGELOG.md")
	Check(t, err)
	if !announces(string(changelog), name) {
		t.Errorf("%s\nIf users gain by that, give `%s` an upgrade step in CHANGELOG.md.", change, name)
	}
}

func TestBaselinesOfOtherTools(t *testing.T) {
	if *breaks == "" {
		return // .ci/baselines runs those tools
	}
	found, err := os.ReadFile(*breaks)
	Check(t, err)
	for line := range strings.Lines(string(found)) {
		name, change, _ := strings.Cut(strings.TrimSpace(line), "\t")
		needUpgradeStep(t, name, change)
	}
}

func TestOnlyAComingUpgradeStepExcusesABreak(t *testing.T) {
	const changelog = "## Unreleased\n\n### What you gain\n\n- `gained`\n\n### Upgrading\n\n- Send `GET /new` for `GET /old`.\n\n## v1\n\n### Upgrading\n\n- `earlier`\n"
	for name, want := range map[string]bool{"GET /old": true, "GET /ol": false, "gained": false, "earlier": false} {
		Equal(t, name, announces(changelog, name), want)
	}
}
