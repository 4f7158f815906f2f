// Package faults_test runs zary as real processes, and takes away what they rely on: their lives,
// their database and their disk.
package crash_test

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/zaryclub/zary/internal/cli"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// asZary, in the environment, makes this test binary the zary command.
const asZary = "ZARY_TEST_AS_ZARY"

func TestMain(m *testing.M) {
	if os.Getenv(asZary) == "" {
		os.Exit(m.Run())
	}
	go func() { // a test that panics or times out must leave no server behind
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Terminal{Out: os.Stdout, Err: os.Stderr}))
}

// instance is zary serve in a process of its own.
type instance struct {
	*Site
	// name is what PostgreSQL knows its connections by.
	name    string
	process *os.Process
	// kill is SIGKILL. It gives the errors that the instance logged in its life.
	kill func() []string
}

func start(t *testing.T, source string) *instance {
	t.Helper()
	binary, err := os.Executable()
	Check(t, err)
	name := rand.Text()
	child := exec.CommandContext(t.Context(), binary, "serve", "--addr", "127.0.0.1:0", "--log-format", "json", "--db", source) //nolint:gosec // it is this test
	child.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ZARY_") }), asZary+"=1", "PGAPPNAME="+name)
	_, err = child.StdinPipe()
	Check(t, err)
	log, err := child.StderrPipe()
	Check(t, err)
	Check(t, child.Start())

	var errors []string
	address := make(chan string, 1)
	go func() {
		defer close(address)
		for lines := bufio.NewScanner(log); lines.Scan(); {
			var line struct{ Level, Msg, Addr string }
			if json.Unmarshal(lines.Bytes(), &line) != nil || line.Level == "ERROR" {
				errors = append(errors, lines.Text())
			} else if line.Msg == "serving" {
				address <- line.Addr
			}
		}
	}()
	kill := sync.OnceValue(func() []string {
		_ = child.Process.Kill() // it fails only if the process has gone
		<-address
		_ = child.Wait()
		return errors
	})
	t.Cleanup(func() { kill() })
	addr, serving := <-address
	if !serving {
		t.Fatalf("zary did not start: %s", kill())
	}
	return &instance{SiteAt(t, "http://"+addr, source), name, child.Process, kill}
}

// zary runs a command that must succeed, and gives what it printed.
func zary(t *testing.T, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	if code := cli.Run(t.Context(), args, cli.Terminal{Out: &out, Err: &out}); code != 0 {
		t.Fatalf("zary %s: %s", args[0], &out)
	}
	return strings.TrimSpace(out.String())
}

// newToken is that of a new account.
func newToken(t *testing.T, source, nick string, flags ...string) string {
	t.Helper()
	zary(t, append([]string{"user", "add", nick, "--db", source}, flags...)...)
	return zary(t, "token", nick, "--db", source)
}
