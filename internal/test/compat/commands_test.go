package compat

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/internal/cli"
)

// help is what kong prints of its model of a command.
func help(t *testing.T, command string) string {
	t.Helper()
	var out strings.Builder
	if cli.Run(t.Context(), append(strings.Fields(command), "--help"), cli.Terminal{Out: &out, Err: &out}) != 0 {
		t.Fatalf("zary %s --help: %s", command, &out)
	}
	return out.String()
}

var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*(?: [a-z][a-z-]*)*)`)
	flagStart   = regexp.MustCompile(`\n  (?:(-\w), |    )(--[\w-]+)(=?)|\(\$(\w+)\)`)
	usagePart   = regexp.MustCompile(`--[\w-]+|\[?<[\w-]+>(?: \.\.\.)?`)
)

// offers has a line for each thing that a script may rely on in a command, and one for each that it must give.
func offers(command, help string) (may, must []string) {
	command = "zary " + command
	may = append(may, command)
	usage, rest, _ := strings.Cut(help, "\n")
	position := 0
	for _, part := range usagePart.FindAllString(usage, -1) {
		if strings.HasPrefix(part, "--") {
			must = append(must, command+" needs "+part)
			continue
		}
		position++
		may = append(may, fmt.Sprint(command, " takes argument ", position))
		if strings.HasSuffix(part, "...") {
			may = append(may, fmt.Sprint(command, " repeats argument ", position))
		}
		if !strings.HasPrefix(part, "[") {
			must = append(must, fmt.Sprint(command, " needs argument ", position))
		}
	}
	var flag string
	for _, found := range flagStart.FindAllStringSubmatch(rest, -1) {
		short, long, valued, variable := found[1], found[2], found[3], found[4]
		if long != "" {
			flag = command + " " + long + valued
			may = append(may, flag)
		}
		if other := short + variable; other != "" {
			may = append(may, flag+" or "+other)
		}
	}
	return may, must
}

func TestBaselineOfCommands(t *testing.T) {
	may, must := []string{}, map[string][]string{}
	for _, found := range commandLine.FindAllStringSubmatch(help(t, ""), -1) {
		offered, needed := offers(found[1], help(t, found[1]))
		may, must["zary "+found[1]] = append(may, offered...), needed
	}
	promised := holdToBaseline(t, "commands.txt", may)

	// These lines bind the other way: they may go, but an old command gains none.
	var needs []string
	for command, needed := range must {
		if slices.Contains(promised, command) {
			needs = append(needs, needed...)
		}
	}
	neededBefore := baseline(t, "command-needs.txt", needs)
	for _, line := range needs {
		if !slices.Contains(neededBefore, line) {
			needUpgradeStep(t, line, line+", which it did not before")
		}
	}
}
