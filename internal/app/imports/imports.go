// Package imports holds the use cases that bring a club's tables in, and take them out again.
package imports

import (
	"cmp"
	"context"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

// Imports is the use cases.
type Imports struct{ env step.Env }

// New makes the use cases.
func New(env step.Env) Imports { return Imports{env} }

// Upload is a table, and what to do with it.
type Upload struct {
	Kind store.ImportKind
	File []byte
	// Variant is for results and ratings, and TournamentID for entries.
	Variant      engine.Variant
	TournamentID store.ID
	spreadsheet.Hints
	// Preview stores nothing, and reports bad rows without refusing.
	Preview                  bool
	SkipBadRows, SkipOverlap bool
	// Progress may be nil.
	Progress func(Progress)
}

// Progress is how many rows have been dealt with. Total is 0 while the file is being read.
type Progress struct{ Done, Total int }

// In implements [i18n.Phrase].
func (p Progress) In(l i18n.Language) string {
	switch p.Total {
	case 0:
		return l.T("import.reading", "Done", p.Done)
	case p.Done:
		return l.T("import.finishing")
	}
	return l.T("import.storing", "Done", p.Done, "Total", p.Total)
}

// Report is what an import did, or would do.
type Report struct {
	// Import has no id in a preview. Its count is of the rows that are stored.
	store.Import
	spreadsheet.Layout
	Players    int
	NewPlayers []string
	// Alike are new names, each with another that may be the same person's. Only a preview has them.
	Alike   [][2]string
	BadRows []*fault.Error
	// Overlap are the lines that say what the club has stored already.
	Overlap []int
	// Replayed counts the players of a rating list whose stored matches will be rated on top of it.
	Replayed int
	// Sample is the first rows, as they were understood.
	Sample      []Row
	First, Last time.Time
}

// Row is a row of any kind of table.
type Row struct {
	Line int
	// Names are the winner and the loser, or the one player of a list.
	Names    []string
	PlayedAt time.Time
	Length   int
	Rating   float64
}

const sampleRows = 5

// batch is a table on its way into a club.
type batch interface {
	// check finds the table's players, and sorts its rows into good, bad and stored already. It is called once.
	check(*step.Tx, *Report) (*roster, *spreadsheet.BadRows, error)
	// store calls accept, which checks the table, and then stores it. The club is held meanwhile.
	store(held context.Context, env step.Env, r *Report, accept func(*step.Tx) error) error
}

// A large table takes hundreds of megabytes, so a process works on one at a time.
const largeFile = 4 << 20

var largeTurn = make(chan struct{}, 1)

// Import lets a director store a table, whole or not at all. Unknown names become players.
func (i Imports) Import(ctx context.Context, slug string, u Upload) (Report, error) {
	club, err := step.Read(ctx, i.env, func(tx *step.Tx) (step.Access, error) { return tx.Club(slug, store.Director) })
	if err != nil {
		return Report{}, err
	}
	if len(u.File) > largeFile {
		select {
		case largeTurn <- struct{}{}:
			defer func() { <-largeTurn }()
		case <-ctx.Done():
			return Report{}, ctx.Err()
		}
	}
	if u.Progress == nil {
		u.Progress = func(Progress) {}
	}
	// Read the file before any lock is taken: a large one takes seconds.
	b, err := u.read(club, i.env.Now())
	if err != nil {
		return Report{}, err
	}
	r := Report{Import: store.Import{ClubID: club.ID, Kind: u.Kind}}
	if u.Kind.Rated() {
		r.Variant = u.Variant
	}
	if u.Preview {
		return step.Read(ctx, i.env, func(tx *step.Tx) (Report, error) { return r.preview(tx, b) })
	}
	return step.Hold(ctx, i.env, club.ID, func(held context.Context) (Report, error) {
		err := b.store(held, i.env, &r, func(tx *step.Tx) error { return r.accept(tx, b, u.SkipBadRows) })
		return r, err
	})
}

func (u Upload) read(club step.Access, now time.Time) (batch, error) {
	options := spreadsheet.Options{Hints: u.Hints, Zone: club.Zone(), Latest: step.Latest(now), Progress: func(rows int) { u.Progress(Progress{Done: rows}) }}
	if u.Kind.Rated() {
		if err := step.CheckVariant(u.Variant); err != nil {
			return nil, err
		}
		options.Variant = u.Variant
	}
	switch u.Kind {
	case store.ResultsImport:
		table, err := spreadsheet.ReadResults(u.File, options)
		return &results{Results: table, Upload: u, club: club, digest: digest(table)}, err
	case store.RatingsImport:
		table, err := spreadsheet.ReadRatings(u.File, options)
		return &ratings{list: list{List: table, club: club}, variant: u.Variant}, err
	case store.PlayersImport:
		table, err := spreadsheet.ReadNames(u.File, options)
		return &players{list{List: table, club: club}}, err
	case store.EntriesImport:
		table, err := spreadsheet.ReadNames(u.File, options)
		return &entries{list: list{List: table, club: club}, tournamentID: u.TournamentID}, err
	}
	return nil, step.OneOf("kind", store.ResultsImport, store.RatingsImport, store.PlayersImport, store.EntriesImport)
}

func (r Report) preview(tx *step.Tx, b batch) (Report, error) {
	roster, bad, err := b.check(tx, &r)
	if err != nil {
		return r, err
	}
	roster.report(&r)
	r.BadRows, r.Alike = bad.List(), roster.alike()
	if err := r.needRoom(tx); err != nil {
		return r, err
	}
	return r, bad.Unless(true)
}

// accept checks a table that is to be stored, and completes the record of its import.
func (r *Report) accept(tx *step.Tx, b batch, skipBadRows bool) error {
	roster, bad, err := b.check(tx, r)
	if err != nil {
		return err
	}
	if err := bad.Unless(skipBadRows); err != nil {
		return err
	}
	if r.RowCount == 0 {
		return cmp.Or[error](bad.Unless(len(r.Overlap) > 0), fault.Conflict("error.nothing_new"))
	}
	roster.report(r)
	r.ID, r.AccountID, r.CreatedAt, r.BadRows = store.NewID(), tx.Caller.Account.ID, tx.Now(), bad.List()
	r.Digest = cmp.Or(r.Digest, string(r.ID))
	return r.needRoom(tx)
}

func (r *Report) needRoom(tx *step.Tx) error {
	if err := tx.NeedRoom(r.ClubID, store.PlayerQuota, len(r.NewPlayers)); err != nil || !r.Kind.Rated() {
		return err
	}
	return tx.NeedRoom(r.ClubID, store.ResultQuota, r.RowCount)
}

func (r *Report) record(tx *step.Tx) error {
	return tx.Record(step.Change{Action: string(r.Kind) + "-imported", Club: r.ClubID, Subject: r.ID})
}

// onSnapshot runs accept with no lock.
func onSnapshot(held context.Context, env step.Env, accept func(*step.Tx) error) error {
	_, err := step.Read(held, env, func(tx *step.Tx) (struct{}, error) { return struct{}{}, accept(tx) })
	return err
}

// lockClub asks again for the role, which may have gone while the file was read.
func lockClub(tx *step.Tx, club step.Access) error {
	_, err := tx.LockClub(club.Slug, store.Director)
	return err
}
