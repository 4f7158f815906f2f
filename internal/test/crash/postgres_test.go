package crash_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/jackc/pgx/v5"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func connect(t *testing.T, source string) *pgx.Conn {
	t.Helper()
	db, err := pgx.Connect(t.Context(), source)
	Check(t, err)
	t.Cleanup(func() { _ = db.Close(context.Background()) })
	return db
}

func execute(t *testing.T, db *pgx.Conn, statements string) {
	t.Helper()
	_, err := db.Exec(t.Context(), statements)
	Check(t, err)
}

func holds(t *testing.T, db *pgx.Conn, query string, args ...any) (so bool) {
	t.Helper()
	Check(t, db.QueryRow(t.Context(), query, args...).Scan(&so))
	return so
}

// cluster is a PostgreSQL server of one test's own, which it may therefore stop.
type cluster struct {
	t              *testing.T
	programs, home string
	port           int
	running        bool
}

func newCluster(t *testing.T) *cluster {
	c := &cluster{t: t, programs: Need(t, "ZARY_TEST_POSTGRES_BIN"), home: t.TempDir()}
	if os.Geteuid() == 0 {
		owner, err := user.Lookup("postgres")
		Check(t, err)
		id, err := strconv.Atoi(owner.Uid)
		Check(t, err)
		Check(t, os.Chown(c.home, id, -1))
		Check(t, os.Chmod(filepath.Dir(c.home), 0o711)) //nolint:gosec // that user must get through it
	}
	c.run("initdb", "--auth=trust", "--username=zary", "--encoding=UTF8", "--locale=C", "--no-sync")
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	Check(t, err)
	c.port = free.Addr().(*net.TCPAddr).Port
	Check(t, free.Close())
	t.Cleanup(func() {
		if c.running {
			c.crash()
		}
	})
	c.start()
	return c
}

func (c *cluster) source() string {
	return fmt.Sprintf("postgres://zary@127.0.0.1:%d/postgres", c.port)
}

// start does without fsync, which matters only if the machine goes down too.
func (c *cluster) start() {
	c.running = true
	c.run("pg_ctl", "start", "--wait", "--log="+filepath.Join(c.home, "log"),
		fmt.Sprintf("--options=-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c shared_buffers=16MB -c fsync=off", c.port))
}

// crash stops the server with no checkpoint, so that it recovers from its log at the next start.
func (c *cluster) crash() {
	c.running = false
	c.run("pg_ctl", "stop", "--wait", "--mode=immediate")
}

func (c *cluster) run(program string, args ...string) {
	c.t.Helper()
	line := append([]string{filepath.Join(c.programs, program), "--pgdata=" + filepath.Join(c.home, "data")}, args...)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		line = append([]string{"runuser", "-u", "postgres", "--"}, line...)
	}
	command := exec.CommandContext(context.WithoutCancel(c.t.Context()), line[0], line[1:]...) //nolint:gosec // whoever runs the tests names the programs
	command.Dir = c.home
	if out, err := command.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(c.home, "log"))
		c.t.Fatalf("%s: %v\n%s%s", program, err, out, log)
	}
}
