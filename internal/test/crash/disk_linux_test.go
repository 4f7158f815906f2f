package crash_test

import (
	"math/rand/v2"
	"net/http"
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// disk fills up part of the way through some change, is then quite full, and is freed.
type disk struct{ nearlyFill, fill, free func() }

// sqliteDisk has the kernel refuse the instance's writes past some place in any file.
func sqliteDisk(t *testing.T, i *instance) disk {
	var usual unix.Rlimit
	Check(t, unix.Prlimit(i.process.Pid, unix.RLIMIT_FSIZE, nil, &usual))
	limit := func(size uint64) {
		Check(t, unix.Prlimit(i.process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}, nil))
	}
	return disk{
		nearlyFill: func() {
			log, err := os.Stat(i.Source + "-wal")
			Check(t, err)
			limit(uint64(log.Size()) + rand.New(rand.NewPCG(*seed, 0)).Uint64N(1<<20))
		},
		fill: func() { limit(0) },
		free: func() { limit(usual.Cur) },
	}
}

// postgresDisk only raises the error of a full disk, since a test cannot fill a server's. At first it
// does so in the tables that a change comes to after others.
func postgresDisk(t *testing.T, i *instance) disk {
	db := connect(t, i.Source)
	execute(t, db, `
		CREATE SCHEMA disk;
		CREATE TABLE disk.full_for (tables text);
		CREATE FUNCTION disk.refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			IF EXISTS (SELECT FROM disk.full_for WHERE tg_table_name ~ tables) THEN RAISE disk_full; END IF;
			RETURN NULL;
		END $$`)
	for table := range i.Dump() {
		execute(t, db, "CREATE TRIGGER refuse AFTER INSERT OR UPDATE OR DELETE ON "+table+" FOR EACH ROW EXECUTE FUNCTION disk.refuse()")
	}
	return disk{
		nearlyFill: func() { execute(t, db, "INSERT INTO disk.full_for VALUES ('audit_entries|postings|online_matches')") },
		fill:       func() { execute(t, db, "INSERT INTO disk.full_for VALUES ('.')") },
		free:       func() { execute(t, db, "DELETE FROM disk.full_for") },
	}
}

func TestAFullDiskRefusesChangesWholeAndIsOutlived(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		c := gather(t, source, 1)
		c.everyoneGetsOn(1)
		site := c.up[0]
		admin := site.Bearer(c.admin)
		club := admin.Club("sevan", "A", "B")
		cup := club.Cup(2, nil)
		club.Do("POST "+cup+"/start", nil)
		final := club.Ready(cup)[0]
		d := map[bool]func(*testing.T, *instance) disk{false: sqliteDisk, true: postgresDisk}[store.IsPostgres(source)](t, site)

		c.allowUnavailable = true
		d.nearlyFill()
		c.work(func() {
			Eventually(t, "a full disk", func() bool { return t.Failed() || c.unavailable.Load() >= 50 })
		})
		d.fill()
		c.audit(true)

		unchanged := site.Unchanged("jobs", "pulses", "instances") // the scheduler may have been about to commit
		refusedAsUnavailable(t, admin, "POST "+ResultOf(final), WonBy(final, 0))
		refusedAsUnavailable(t, admin, "POST "+club.Path+"/matches", club.Friendly("A", "B", nil))
		refusedAsUnavailable(t, admin, "POST "+club.Path+"/imports/results", []byte("date,winner,loser,length\n2026-01-01,X,Y,5\n"))
		for _, page := range []string{"/healthz", "/", sharedClub + "/leaderboard", cup} {
			Equal(t, page, statusOf(t, site, page), http.StatusOK)
		}
		unchanged("on a full disk")

		d.free()
		c.allowUnavailable = false
		Equal(t, "matches left to play", admin.PlayOut(cup), 1)
		c.everyoneGetsOn(3) // which takes a turn of the computer's
		c.audit(true)
		zary(t, "check", "--db", source)
	})
}
