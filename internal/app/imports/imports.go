// Package imports holds the use cases that bring a club's tables in, and take them out again.
package imports

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

type Imports struct{ env txn.Env }

func New(env txn.Env) Imports { return Imports{env} }

// Upload is a table, and what to do with it.
type Upload struct {
	Kind model.ImportKind
	File []byte
	// Variant is for results and ratings, and TournamentID for entries.
	Variant      engine.Variant
	TournamentID model.ID
	// Event names one that was run elsewhere. Its Weight is 1, or stays what it is, unless set.
	Event  string
	Weight float64
	spreadsheet.Hints
	// Preview stores nothing, and reports bad rows without refusing.
	Preview     bool
	SkipBadRows bool
	// KeepOverlap stores every row of results as a new match, whatever the club has already.
	KeepOverlap bool
	// A changed row is left out, unless it is to correct its result or to be a new match.
	AcceptChanges, ChangesAreNew bool
	// KnownLines says which of the doubtful rows are stored already, as [spreadsheet.ParseRuns] reads it.
	KnownLines string
	// Progress may be nil.
	Progress func(Progress)
}

// Progress is how many rows have been dealt with. Total is 0 while the file is being read.
type Progress struct{ Done, Total int }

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
	model.Import
	spreadsheet.Layout
	Players    int
	NewPlayers []string
	// Alike are new names, each with another that may be the same person's. Only a preview has them.
	Alike   [][2]string
	BadRows []*fault.Error
	// Overlap are the lines that say what the club has stored already.
	Overlap []int
	// Changes are the rows that have changed since an earlier table, and Accepted counts those that are accepted.
	Changes  []Change
	Accepted int
	// Doubtful are the lines that may or may not be stored already. Declared counts those that the director says are.
	Doubtful []int
	Declared int
	// Updated counts the rows of a register that change people who are in it.
	Updated int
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
	// LoserScore is -1 where it is not known.
	LoserScore        int
	Walkover, Unrated bool
	Rating            float64
	// Number and Place are those of a person in a federation's table.
	Number, Place int
}

const sampleRows = 5

// batch is a table on its way into a club.
type batch interface {
	// layout is how the table was understood, even if it was refused.
	layout() spreadsheet.Layout
	// check finds the table's players, and sorts its rows into good, bad and stored already. It is called once.
	check(*txn.Tx, *Report) (*identities, *spreadsheet.BadRows, error)
	// store calls accept, which checks the table, and then stores it. The club is held meanwhile.
	store(held context.Context, env txn.Env, r *Report, accept func(*txn.Tx) error) error
}

// A large table takes hundreds of megabytes, so a process works on one at a time.
const largeFile = 4 << 20

var largeTurn = make(chan struct{}, 1)

// Import lets a director store what is new in a table, whole or not at all. Unknown names become players. The report has no id if
// nothing was stored, and has the table's layout even after a refusal.
func (i Imports) Import(ctx context.Context, slug string, u Upload) (Report, error) {
	var remembered map[string]spreadsheet.Habits
	club, err := txn.Read(ctx, i.env, func(tx *txn.Tx) (club access.Club, err error) {
		if club, err = access.BySlug(tx, slug, model.Director); err != nil {
			return club, err
		}
		if u.Kind.OfFederation() && !club.IsFederation() {
			return club, fault.NotFound("error.no_federation")
		}
		remembered, err = habitsOf(tx, club.ID, u.Kind)
		return club, err
	})
	if err != nil {
		return Report{}, err
	}
	if u.AcceptChanges && u.ChangesAreNew {
		return Report{}, fault.Invalid("changes_are_new", "error.import_changes_both")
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
	b, err := u.read(club, remembered, i.env.Now())
	r := Report{Import: model.Import{ClubID: club.ID, Kind: u.Kind}}
	if b != nil {
		r.Layout = b.layout()
	}
	if u.Kind.InVariant() {
		r.Variant = u.Variant
	}
	switch {
	case err != nil:
	case u.Preview:
		_, err = txn.Read(ctx, i.env, func(tx *txn.Tx) (none struct{}, _ error) { return none, r.preview(tx, b) })
	default:
		_, err = pools.Hold(ctx, i.env, club.ID, func(held context.Context) (none struct{}, _ error) {
			return none, b.store(held, i.env, &r, func(tx *txn.Tx) error { return r.accept(tx, b, u.SkipBadRows) })
		})
	}
	if errors.Is(err, errOnlyChanges) {
		return r, nil
	}
	return r, err
}

// errOnlyChanges ends an import that has nothing to store, but changes to list.
var errOnlyChanges = errors.New("the table has only changes that are not accepted")

func habitsOf(tx *txn.Tx, club model.ID, kind model.ImportKind) (map[string]spreadsheet.Habits, error) {
	stored, err := tx.Sources().Habits(club, kind)
	if err != nil {
		return nil, err
	}
	all := map[string]spreadsheet.Habits{}
	for _, row := range stored {
		var habits spreadsheet.Habits
		if err := json.Unmarshal([]byte(row.Habits), &habits); err != nil {
			return nil, err
		}
		all[row.Signature] = habits
	}
	return all, nil
}

func (u Upload) read(club access.Club, remembered map[string]spreadsheet.Habits, now time.Time) (batch, error) {
	options := spreadsheet.Options{Hints: u.Hints, Remembered: remembered, Zone: club.Zone(), Latest: model.Latest(now), Progress: func(rows int) { u.Progress(Progress{Done: rows}) }}
	if u.Kind.InVariant() {
		if err := model.CheckVariant(u.Variant); err != nil {
			return nil, err
		}
		options.Variant = u.Variant
	}
	switch u.Kind {
	case model.ResultsImport:
		table, err := spreadsheet.ReadResults(u.File, options)
		return &results{Results: table, Upload: u, club: club, zone: options.Zone}, err
	case model.RatingsImport:
		table, err := spreadsheet.ReadRatings(u.File, options)
		return &ratings{list: list{List: table, club: club}, variant: u.Variant}, err
	case model.PlayersImport:
		options.Numbered = club.FederationID != ""
		table, err := spreadsheet.ReadNames(u.File, options)
		return &players{list: list{List: table, club: club}}, err
	case model.RegisterImport:
		table, err := spreadsheet.ReadRegister(u.File, options)
		return &register{Register: table, club: club, variant: u.Variant}, err
	case model.MatchesImport:
		table, err := spreadsheet.ReadResults(u.File, options)
		return &outsideMatches{Results: table, outside: outside{Upload: u, club: club}}, err
	case model.PlacesImport:
		table, err := spreadsheet.ReadPlaces(u.File, options)
		return &outsidePlaces{Register: table, outside: outside{Upload: u, club: club}}, err
	case model.EntriesImport:
		table, err := spreadsheet.ReadNames(u.File, options)
		return &entries{list: list{List: table, club: club}, tournamentID: u.TournamentID}, err
	}
	return nil, fault.OneOf("kind", model.ResultsImport, model.RatingsImport, model.PlayersImport, model.EntriesImport)
}

func (r *Report) preview(tx *txn.Tx, b batch) error {
	who, bad, err := b.check(tx, r)
	if err != nil {
		return err
	}
	who.report(r)
	r.BadRows, r.Alike = bad.List(), who.alike()
	if err := r.needRoom(tx); err != nil {
		return err
	}
	return bad.Unless(true)
}

// accept checks a table that is to be stored, and completes the record of its import.
func (r *Report) accept(tx *txn.Tx, b batch, skipBadRows bool) error {
	who, bad, err := b.check(tx, r)
	if err != nil {
		return err
	}
	if err := bad.Unless(skipBadRows); err != nil {
		return err
	}
	who.report(r)
	switch r.BadRows = bad.List(); {
	case r.RowCount+r.Accepted+r.Declared > 0:
	case len(r.Changes) > 0:
		return errOnlyChanges
	case r.Kind == model.ResultsImport && len(r.Overlap) > 0 && r.BadRows == nil:
		return fault.Conflict("error.imported_before")
	default:
		return cmp.Or[error](bad.Unless(len(r.Overlap) > 0), fault.Conflict("error.nothing_new"))
	}
	r.ID, r.AccountID, r.CreatedAt = model.NewID(), tx.Caller.Account.ID, tx.Now()
	r.Digest = string(r.ID)
	return r.needRoom(tx)
}

func (r *Report) needRoom(tx *txn.Tx) error {
	if err := access.NeedRoom(tx, r.ClubID, model.PlayerQuota, len(r.NewPlayers)); err != nil || !r.Kind.Rated() {
		return err
	}
	return access.NeedRoom(tx, r.ClubID, model.ResultQuota, r.RowCount)
}

// record keeps for the next table whom this one's names meant, and how it was read.
func (r *Report) record(tx *txn.Tx, who *identities) error {
	if err := tx.Sources().AddNames(who.sourceNames(r.ID)...); err != nil {
		return err
	}
	if r.Signature != "" && r.Habits != (spreadsheet.Habits{}) {
		habits, err := json.Marshal(r.Habits)
		if err != nil {
			return err
		}
		if err := tx.Sources().PutHabit(model.ImportHabit{ClubID: r.ClubID, Kind: r.Kind, Signature: r.Signature, Habits: string(habits)}); err != nil {
			return err
		}
	}
	return tx.Record(txn.Change{Action: string(r.Kind) + "-imported", Club: r.ClubID, Subject: r.ID})
}

// onSnapshot runs accept with no lock.
func onSnapshot(held context.Context, env txn.Env, accept func(*txn.Tx) error) error {
	_, err := txn.Read(held, env, func(tx *txn.Tx) (struct{}, error) { return struct{}{}, accept(tx) })
	return err
}

// lockClub asks again for the role, which may have gone while the file was read.
func lockClub(tx *txn.Tx, club access.Club) error {
	_, err := access.Lock(tx, club.Slug, model.Director)
	return err
}
