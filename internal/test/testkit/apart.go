package testkit

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samber/lo"
)

// ServeApart builds zary and runs it as a process of its own, whose collector has only its own heap to mind.
func ServeApart(b *testing.B, source string) (url string) {
	binary := filepath.Join(b.TempDir(), "zary")
	Check(b, exec.CommandContext(b.Context(), "go", "build", "-o", binary, "github.com/zaryclub/zary").Run()) //nolint:gosec // our own source
	server := exec.CommandContext(b.Context(), binary, "serve", "--addr", "127.0.0.1:0", "--db", source)      //nolint:gosec // our own binary
	out := bufio.NewScanner(lo.Must(server.StdoutPipe()))
	Check(b, server.Start())
	b.Cleanup(func() { _ = server.Wait() }) // it has been killed
	for out.Scan() {
		if url, found := strings.CutPrefix(out.Text(), "zary is at "); found {
			return url
		}
	}
	b.Fatal("zary did not start")
	return ""
}
