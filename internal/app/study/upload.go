package study

import (
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Uploaded is what became of one file.
type Uploaded struct {
	File string
	// Match is the one that was added or, if Known, the one that was there already. Both are zero beside a Refusal.
	Match   Match
	Known   bool
	Refusal *fault.Error

	text string
}

// storedAtOnce keeps each of an upload's transactions short.
const storedAtOnce = 50

// Upload adds matches to the caller's library. A file that is refused leaves the others as they would be without it.
func (s Study) Upload(ctx context.Context, files []File) (report []Uploaded, _ error) {
	caller := txn.CallerOf(ctx)
	if err := caller.NeedAccount(); err != nil {
		return nil, err
	}
	batch, err := unpack(files)
	if err != nil {
		return nil, err
	}
	err = s.env.Thinking.Share(ctx, access.ClientKey(caller, ""), func(yield func() bool) {
		for i := 0; i < len(batch) && yield(); i++ {
			u, err := read(batch[i])
			u.File = batch[i].name
			if refusal, refused := fault.As(err); refused {
				u.Refusal = refusal.At("")
			}
			report = append(report, u)
		}
	}, nil)
	for part := range slices.Chunk(report, storedAtOnce) {
		if err == nil {
			// Sending the same files again adds only what is missing, so the request needs no key to count once.
			err = txn.Background(ctx, s.env, func(tx *txn.Tx) error {
				return changeIn(tx, func(tx *txn.Tx, student store.Student) error { return keep(tx, student, part) })
			})
		}
	}
	return report, err
}

func read(p packed) (u Uploaded, _ error) {
	file, err := p.open()
	if err != nil {
		return u, err
	}
	t, err := transcript.Read(file, transcript.Defaults{})
	if likely := transcript.LikelyVariant(file, t); err == nil && likely != t.Variant {
		t, err = transcript.Read(file, transcript.Defaults{Variant: likely})
	}
	if err == nil {
		err = review.Check(t)
	}
	if err != nil {
		return u, err
	}
	u.text, u.Match.LibraryMatch = string(transcript.Write(t)), store.LibraryMatch{
		ID: model.NewID(), Fingerprint: t.Fingerprint(), File: p.name, Variant: t.Variant, Length: t.Length, Names: t.Names, Score: t.FinalScore(), PlayedAt: model.At(t.PlayedAt()),
	}
	return u, nil
}

// keep stores the matches that were read and are not in the library yet, and says so in their places.
func keep(tx *txn.Tx, student store.Student, read []Uploaded) error {
	held, err := tx.Library().CountUploads(student.AccountID)
	for i := 0; i < len(read) && err == nil; i++ {
		u := &read[i]
		if u.Refusal != nil {
			continue
		}
		var same []store.LibraryMatch
		switch same, err = tx.Library().WithFingerprint(student.AccountID, u.Match.Fingerprint); {
		case err != nil:
		case len(same) > 0:
			u.Match.LibraryMatch, u.Known = same[0], true
		case held >= MostMatches:
			u.Match, u.Refusal = Match{}, fault.Conflict("error.library_full", "Max", MostMatches)
		default:
			m := &u.Match.LibraryMatch
			// A file with no date, or with one that is yet to come, counts as played now.
			m.AccountID, m.Side, m.PlayedAt, held = student.AccountID, sideByName(student.Names, m.Names), model.Sooner(m.PlayedAt, tx.Now()), held+1
			if err = tx.Library().Put(*m); err == nil {
				err = tx.Library().PutMoves(store.LibraryMoves{MatchID: m.ID, Text: u.text})
			}
		}
	}
	return err
}
