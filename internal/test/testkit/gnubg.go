package testkit

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// AskGNUBackgammon runs a script of that program's commands, and gives what it prints.
func AskGNUBackgammon(t testing.TB, script string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), Need(t, "ZARY_TEST_GNUBG"), "--tty", "--quiet", "--no-rc") //nolint:gosec // the tester names the program
	command.Env = append(os.Environ(), "HOME="+t.TempDir(), "LC_ALL=C.UTF-8")
	command.Stdin = strings.NewReader("set confirm new off\nset display off\nset gotofirstgame off\n" + script)
	output, err := command.CombinedOutput()
	Check(t, err)
	return string(output)
}
