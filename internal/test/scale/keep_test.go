package scale

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

var keep = flag.String("keep", "", "keep the clubs in this `folder` for the next run; on PostgreSQL they are the databases zary_scale_*")

// open starts a site with a club of that size, which it builds unless one has been kept.
func open(b *testing.B, database string, n size) running {
	if *keep == "" {
		empty := SQLite
		if database == "postgres" {
			empty = Postgres
		}
		return filled(b, empty(b), n)
	}
	name := fmt.Sprint("zary_scale_", n.players)
	path := filepath.Join(*keep, name+"."+database+".json")
	kept, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		source := filepath.Join(*keep, name+".db")
		if database == "postgres" {
			source = createDatabase(b, name)
		}
		r := filled(b, source, n)
		kept, err = json.Marshal(r.club)
		Check(b, err)
		Check(b, os.WriteFile(path, kept, 0o600))
		return r
	}
	Check(b, err)
	var r running
	Check(b, json.Unmarshal(kept, &r.club))
	r.site = NewSite(b, r.Source)
	r.site.Clock.Advance(r.Now.Sub(r.site.Clock.Now()))
	return r
}

func filled(b *testing.B, source string, n size) running {
	site := NewSite(b, source)
	return running{build(b, site, n), site}
}

func createDatabase(b *testing.B, name string) string {
	server := Need(b, "ZARY_TEST_POSTGRES")
	conn, err := pgx.Connect(b.Context(), server)
	Check(b, err)
	defer conn.Close(b.Context())
	_, err = conn.Exec(b.Context(), "CREATE DATABASE "+name)
	Check(b, err)
	address, err := url.Parse(server)
	Check(b, err)
	address.Path = "/" + name
	return address.String()
}
