package testkit

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/migrations"
)

// EachDatabase runs a test in parallel on an empty database of each kind.
func EachDatabase(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	onBoth(t, Postgres, test)
}

// EachSiteDatabase is [EachDatabase] for a test that calls [NewSite]. It is faster, since the schema is copied and not migrated.
func EachSiteDatabase(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	onBoth(t, func(t testing.TB) string { return copyPostgres(t, postgresTemplate(t)) }, test)
}

func onBoth(t *testing.T, postgres func(testing.TB) string, test func(t *testing.T, source string)) {
	t.Helper()
	t.Parallel()
	for name, create := range map[string]func(testing.TB) string{"sqlite": SQLite, "postgres": postgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, create(t))
		})
	}
}

// SQLite is the path of a file that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "zary.db") }

// Postgres is the URL of a new database on the server in ZARY_TEST_POSTGRES.
func Postgres(t testing.TB) string {
	t.Helper()
	return copyPostgres(t, "template1")
}

func copyPostgres(t testing.TB, template string) string {
	name := "zary_test_" + strings.ToLower(rand.Text())
	onServer(t, func(run func(string) bool) { run("CREATE DATABASE " + name + " TEMPLATE " + template) })
	t.Cleanup(func() { onServer(t, func(run func(string) bool) { run("DROP DATABASE " + name + " WITH (FORCE)") }) })
	return postgresURL(t, name)
}

func postgresURL(t testing.TB, name string) string {
	address, err := url.Parse(Need(t, "ZARY_TEST_POSTGRES"))
	Check(t, err)
	address.Path = "/" + name
	return address.String()
}

// onServer lends a session on the server. Its run reports whether a statement found or changed a row.
func onServer(t testing.TB, use func(run func(statement string) bool)) {
	conn, err := pgx.Connect(context.Background(), Need(t, "ZARY_TEST_POSTGRES"))
	Check(t, err)
	defer conn.Close(context.Background())
	use(func(statement string) bool {
		tag, err := conn.Exec(context.Background(), statement)
		Check(t, err)
		return tag.RowsAffected() > 0
	})
}

// templateName changes with the migrations, so that an outdated template is never used.
var templateName = sync.OnceValue(func() string {
	sum := sha256.New()
	for _, file := range lo.Must(fs.Glob(migrations.Files, "postgres/*")) {
		sum.Write(lo.Must(migrations.Files.ReadFile(file)))
	}
	return fmt.Sprintf("zary_template_%d_%.8x", store.KnownSchema(), sum.Sum(nil))
})

// postgresTemplate names a migrated database. It stays on the server, for other packages and later runs.
func postgresTemplate(t testing.TB) string {
	name := templateName()
	onServer(t, func(run func(string) bool) {
		run("SELECT pg_advisory_lock(hashtext('" + name + "'))")
		if run("SELECT FROM pg_database WHERE datname = '" + name + "'") {
			return
		}
		// It gets its name last, so that an interrupted run leaves no half-made template.
		run("DROP DATABASE IF EXISTS " + name + "_new WITH (FORCE)")
		run("CREATE DATABASE " + name + "_new")
		migrate(t, postgresURL(t, name+"_new"))
		run("ALTER DATABASE " + name + "_new RENAME TO " + name)
	})
	return name
}

var sqliteTemplate struct {
	sync.Mutex
	file []byte
}

// fillSQLite puts a migrated database at a path, unless there is a file already.
func fillSQLite(t testing.TB, path string) {
	sqliteTemplate.Lock()
	defer sqliteTemplate.Unlock()
	_, err := os.Stat(path)
	switch {
	case !errors.Is(err, fs.ErrNotExist):
	case sqliteTemplate.file == nil:
		migrate(t, path)
		sqliteTemplate.file, err = os.ReadFile(filepath.Clean(path))
		Check(t, err)
	default:
		Check(t, os.WriteFile(path, sqliteTemplate.file, 0o600))
	}
}

func migrate(t testing.TB, source string) {
	db, err := store.Open(t.Context(), source)
	Check(t, err)
	Check(t, db.Close())
}
