package crash_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func (c *cluster) takeWrites(takes bool) {
	db := connect(c.t, c.source())
	execute(c.t, db, fmt.Sprint("ALTER SYSTEM SET default_transaction_read_only = ", !takes))
	execute(c.t, db, "SELECT pg_reload_conf()")
	Eventually(c.t, "the reload", func() bool {
		return holds(c.t, db, "SELECT current_setting('transaction_read_only')::boolean") != takes
	})
}

func TestAnInstanceLeavesAServerThatHasBecomeReadOnly(t *testing.T) {
	t.Parallel()
	old, promoted := newCluster(t), newCluster(t)
	token, backup := newToken(t, old.source(), "Anna"), filepath.Join(t.TempDir(), "zary.backup")
	zary(t, "backup", backup, "--db", old.source())
	zary(t, "restore", backup, "--db", promoted.source())
	promoted.takeWrites(false)

	site := start(t, fmt.Sprintf("postgres://zary@127.0.0.1:%d,127.0.0.1:%d/postgres", old.port, promoted.port))
	ready := func() bool {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+"/readyz", nil)
		Check(t, err)
		answer, err := http.DefaultClient.Do(request)
		Check(t, err)
		Check(t, answer.Body.Close())
		return answer.StatusCode == http.StatusOK
	}
	Equal(t, "ready at first", ready(), true)
	old.takeWrites(false)
	Equal(t, "ready while neither takes writes", ready(), false)

	promoted.takeWrites(true)
	Eventually(t, "being ready again", ready)
	Eventually(t, "a write", func() bool {
		return site.Bearer(token).Send("POST /clubs", Object{"slug": "ararat", "name": "Ararat"}).Status == http.StatusCreated
	})
	Equal(t, "the club is on the new primary", holds(t, connect(t, promoted.source()), "SELECT count(*) = 1 FROM clubs"), true)
}
