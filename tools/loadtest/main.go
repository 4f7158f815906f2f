// Loadtest builds a national federation's worth of records in an empty database, serves them with
// this checkout's zary, loads that over loopback, and prints each figure beside its baseline and
// its target. It reads memory from /proc, and so needs Linux.
//
//	go run ./tools/loadtest [-db postgres://…]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"
)

// size is how much to build, and how hard to load it.
type size struct {
	clubs, players, matches int
	// The large club has ten times the players and matches of the small one, and its brackets ten times the entries.
	smallPlayers, smallMatches, entries int
	// Pages are mostly guests'. Phones are all signed in, and newcomers all come from one address.
	pages, phones, newcomers int
	// Each figure is the median of rounds measurements. Round is how long one of them reads for.
	rounds int
	round  time.Duration
	// buildEnv is added to the compiler's environment.
	buildEnv []string
}

var national = size{
	clubs: 500, players: 100_000, matches: 1_000_000, smallPlayers: 200, smallMatches: 10_000, entries: 128,
	pages: 10_000, phones: 2000, newcomers: 300, rounds: 5, round: 2 * time.Second, buildEnv: []string{"CGO_ENABLED=0"},
}

func main() {
	if serveBare() {
		return
	}
	z := national
	source := flag.String("db", "", "an empty database: a postgres:// URL or a file's path (default a temporary file)")
	only := flag.String("only", "", "the trials to run, out of "+strings.Join(trialNames(), ",")+" (default all)")
	flag.IntVar(&z.clubs, "clubs", z.clubs, "stop building after so many clubs, at least 5")
	flag.IntVar(&z.rounds, "rounds", z.rounds, "each figure is the median of so many")
	flag.Parse()

	debug.SetGCPercent(400) // the clients share the server's cores
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	missed, err := run(ctx, z, *source, *only, os.Stdout)
	if stop(); err == nil && missed > 0 {
		err = fmt.Errorf("targets missed: %d", missed)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}

// A trial measures a federation, and adds lines to its table.
type trial struct {
	name string
	run  func(*federation, context.Context) error
}

var trials = []trial{
	{"leaderboard", (*federation).leaderboards},
	{"result", (*federation).results},
	{"correction", (*federation).correction},
	{"live", (*federation).livePages},
	{"phones", (*federation).signedInPages},
	{"search", (*federation).search},
	{"door", (*federation).door},
	{"idle", (*federation).idle},
}

func trialNames() (names []string) {
	for _, t := range trials {
		names = append(names, t.name)
	}
	return names
}

func run(ctx context.Context, z size, source, only string, out io.Writer) (missed int, err error) {
	folder, err := os.MkdirTemp("", "zary-loadtest")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if source == "" {
		source = filepath.Join(folder, "zary.db")
	}
	f := &federation{size: z, source: source, folder: folder, table: table{out: out}}
	if err := f.compile(ctx); err != nil {
		return 0, err
	}
	defer f.stop()
	if err := f.build(ctx); err != nil {
		return 0, fmt.Errorf("building: %w", err)
	}
	for _, t := range trials {
		if !strings.Contains(only, t.name) && only != "" {
			continue
		}
		// Each has a new process, whose memory is its own.
		if err = f.restart(ctx); err == nil {
			err = t.run(f, ctx)
		}
		if err != nil {
			return 0, fmt.Errorf("%s: %w", t.name, err)
		}
	}
	return f.missed, nil
}
