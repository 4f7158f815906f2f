// Package cli is zary's command line.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// Terminal is where a command reads and writes.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
}

type commands struct {
	Serve   serveCommand   `cmd:"" help:"Serve the pages and the API, and run the scheduler."`
	Ready   readyCommand   `cmd:"" help:"Ask a server on this machine whether it is ready."`
	User    userCommands   `cmd:"" help:"Manage accounts."`
	Token   tokenCommand   `cmd:"" help:"Print a new API token for an account."`
	Backup  backupCommand  `cmd:"" help:"Copy the whole database to a file, even while it is being served."`
	Restore restoreCommand `cmd:"" help:"Fill an empty database of either kind from a backup."`
	Migrate migrateCommand `cmd:"" help:"Back an older release's database up, and bring it up to date."`
	Check   checkCommand   `cmd:"" help:"Work out ratings, places and postings again, and report any that differ."`
	Ratings ratingsCommand `cmd:"" help:"Rate a table of results, with no database."`
	Import  importCommand  `cmd:"" help:"Store a table of results, ratings, players or entries in a club."`
	Export  exportCommand  `cmd:"" help:"Write one of a club's tables, or all, as CSV or XLSX."`
	Moves   movesCommand   `cmd:"" help:"List the legal plays of positions."`
	Hint    hintCommand    `cmd:"" help:"Print the computer's play of positions."`
	Analyse analyseCommand `cmd:"" help:"Weigh positions: the chances, the cube and the plays."`
	Duel    duelCommand    `cmd:"" help:"Measure two of the computer's levels against each other."`
	Train   trainCommand   `cmd:"" help:"Teach the computer a game by self-play."`
	Match   matchCommands  `cmd:"" help:"Work with match transcripts."`
	Dice    diceCommands   `cmd:"" help:"Check the dice of online matches."`
	Version versionCommand `cmd:"" help:"Print which zary this is."`
}

// Exit codes.
const (
	failed  = 1
	misused = 2
)

// Run carries out a command line, and returns the exit code.
func Run(ctx context.Context, args []string, t Terminal) int {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("zary"), kong.Description("Tournaments and ratings for nardy (backgammon) clubs."),
		kong.Writers(t.Out, t.Err), kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(t))
	if len(args) == 0 {
		args = []string{"--help"}
	} else if args[0] == "--version" {
		args = []string{"version"}
	}
	command, err := parser.Parse(args)
	switch {
	case helped:
		return 0
	case err != nil:
		fmt.Fprintf(t.Err, "zary: %v\nRun \"zary --help\" to see the commands.\n", err)
		return misused
	}
	if err := command.Run(); err != nil {
		fmt.Fprintln(t.Err, "zary:", explain(err))
		return failed
	}
	return 0
}

// explain puts each cause of a refusal on a line of its own.
func explain(err error) string {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		var lines []string
		for _, one := range several.Unwrap() {
			lines = append(lines, explain(one))
		}
		return strings.Join(lines, "\nzary: ")
	}
	refusal, ok := fault.As(err)
	if !ok || len(refusal.Causes) == 0 {
		return err.Error()
	}
	// The refusal's own text has only the first causes.
	text, _, _ := strings.Cut(err.Error(), " "+refusal.Causes[0].Error())
	if text == err.Error() {
		return text
	}
	return text + "\n\t" + strings.Join(lo.Map(refusal.Causes, func(e *fault.Error, _ int) string { return e.Error() }), "\n\t")
}

// untilSignalled ends a context at the first signal to stop. A second ends the process at once.
func untilSignalled(ctx context.Context) (_ context.Context, stop func()) {
	ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
