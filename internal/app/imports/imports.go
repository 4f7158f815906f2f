// Package imports holds the use cases that bring a club's history in from files.
package imports

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/sheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/usertext"
)

// Imports is the use cases.
type Imports struct{ env step.Env }

// New makes the use cases.
func New(env step.Env) Imports { return Imports{env} }

// Upload is a results table for one variant.
type Upload struct {
	File      []byte
	Variant   engine.Variant
	DateOrder sheet.DateOrder
	// Preview checks the table and stores nothing.
	Preview bool
}

// Summary is what an import did, or would do.
type Summary struct {
	ID          store.ID // empty for a preview
	Results     int
	Players     int
	NewPlayers  []string
	First, Last time.Time
}

// Results lets a director import a results table, whole or not at all. Unknown
// names become players. A table with the same matches as an earlier one is refused.
func (i Imports) Results(ctx context.Context, slug string, u Upload) (Summary, error) {
	club, err := step.Read(ctx, i.env, func(tx *step.Tx) (step.Access, error) { return tx.Club(slug, store.Director) })
	if err == nil {
		err = step.CheckVariant(u.Variant)
	}
	if err != nil {
		return Summary{}, err
	}
	// Read the file before any lock is taken: a large one takes seconds.
	table, err := sheet.ReadResults(u.File, sheet.Options{Zone: club.Zone(), DateOrder: u.DateOrder, Latest: step.Latest(i.env.Now())})
	if err != nil {
		return Summary{}, err
	}
	b := &batch{Results: table, pool: store.Pool{ClubID: club.ID, Variant: u.Variant}, digest: digest(table)}
	if u.Preview {
		return step.Read(ctx, i.env, b.check)
	}
	return step.Write(ctx, i.env, func(tx *step.Tx) (Summary, error) {
		if _, err := tx.LockClub(slug, store.Director); err != nil {
			return Summary{}, err
		}
		summary, err := b.check(tx)
		if err == nil {
			summary.ID, err = b.store(tx)
		}
		return summary, err
	})
}

// digest is the same however the table was saved.
func digest(table sheet.Results) string {
	keys := make([]string, len(table.Names))
	for i, name := range table.Names {
		keys[i] = usertext.Key(name)
	}
	hash := sha256.New()
	for _, m := range table.Matches {
		fmt.Fprintln(hash, m.PlayedAt.Unix(), keys[m.Winner], keys[m.Loser], m.Length)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// batch is a table on its way into a pool.
type batch struct {
	sheet.Results
	pool   store.Pool
	digest string
	// players are the ids for Names: empty where a name fits several players.
	players   []store.ID
	newcomers []store.Player
}

func (b *batch) check(tx *step.Tx) (Summary, error) {
	_, err := tx.Imports().ByDigest(b.pool, b.digest)
	if found, err := step.Found(err); found || err != nil {
		return Summary{}, cmp.Or[error](err, fault.Conflict("error.imported_before"))
	}
	if err := b.findPlayers(tx); err != nil {
		return Summary{}, err
	}
	var bad sheet.BadRows
	for _, m := range b.Matches {
		switch {
		case b.players[m.Winner] == "":
			bad.Add(m.Line, fault.Invalid("", "error.row_namesakes", "Name", b.Names[m.Winner]))
		case b.players[m.Loser] == "":
			bad.Add(m.Line, fault.Invalid("", "error.row_namesakes", "Name", b.Names[m.Loser]))
		}
	}
	summary := Summary{
		Results: len(b.Matches), Players: len(b.Names),
		First: b.Matches[0].PlayedAt, Last: b.Matches[len(b.Matches)-1].PlayedAt,
	}
	for _, p := range b.newcomers {
		summary.NewPlayers = append(summary.NewPlayers, p.Name)
	}
	return summary, bad.Err()
}

func (b *batch) findPlayers(tx *step.Tx) error {
	roster, err := tx.Players().Search(b.pool.ClubID, "", store.Page{})
	if err != nil {
		return err
	}
	byKey := make(map[string]store.ID, len(roster))
	for _, p := range roster {
		if _, namesake := byKey[p.NameKey]; namesake {
			p.ID = ""
		}
		byKey[p.NameKey] = p.ID
	}
	for _, name := range b.Names {
		id, known := byKey[usertext.Key(name)]
		if !known {
			id = store.NewID()
			b.newcomers = append(b.newcomers, store.Player{ID: id, ClubID: b.pool.ClubID, Name: name, CreatedAt: tx.Now()})
		}
		b.players = append(b.players, id)
	}
	return nil
}

func (b *batch) store(tx *step.Tx) (store.ID, error) {
	record := store.Import{
		ID: store.NewID(), ClubID: b.pool.ClubID, Variant: b.pool.Variant,
		Digest: b.digest, Results: len(b.Matches), CreatedAt: tx.Now(),
	}
	if err := tx.Imports().Create(record); err != nil {
		return "", err
	}
	if err := tx.Players().Create(b.newcomers...); err != nil {
		return "", err
	}
	results := make([]store.Result, len(b.Matches))
	for i, m := range b.Matches {
		results[i] = store.Result{
			ImportID: record.ID, WinnerID: b.players[m.Winner], LoserID: b.players[m.Loser], Length: m.Length,
			Rateable: true, PlayedAt: store.At(m.PlayedAt), ReportedBy: tx.Caller.Account.ID,
		}
	}
	pool, err := tx.LockPool(b.pool, len(results))
	if err == nil {
		err = pool.Add(results)
	}
	if err != nil {
		return "", err
	}
	return record.ID, tx.Record(step.Change{Action: "results-imported", Club: b.pool.ClubID, Subject: record.ID})
}
