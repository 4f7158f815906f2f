package study

import (
	"cmp"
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

	moves store.LibraryMoves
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
				return changeIn(tx, func(tx *txn.Tx, student store.Student) error { return keepAll(tx, student, part) })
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
	if err == nil && t.Trace() == "" {
		err = fault.Conflict("error.review_no_turns")
	}
	if err != nil {
		return u, err
	}
	u.Match.LibraryMatch = store.LibraryMatch{
		ID: model.NewID(), Fingerprint: t.Fingerprint(), File: p.name, Variant: t.Variant, Length: t.Length, Names: t.Names, Score: t.FinalScore(), PlayedAt: model.At(t.PlayedAt()),
	}
	u.moves = store.LibraryMoves{MatchID: u.Match.ID, Text: string(transcript.Write(t)), Trace: t.Trace()}
	return u, nil
}

func keepAll(tx *txn.Tx, student store.Student, read []Uploaded) (err error) {
	for i := 0; i < len(read) && err == nil; i++ {
		if read[i].Refusal == nil {
			err = read[i].keep(tx, student)
		}
	}
	return err
}

// keep stores a match that was read, unless the library has it already. It takes the place of an earlier upload of its start.
func (u *Uploaded) keep(tx *txn.Tx, student store.Student) error {
	m := &u.Match.LibraryMatch
	same, badSame := tx.Library().WithFingerprint(student.AccountID, m.Fingerprint)
	longer, shorter, badOverlapping := tx.Library().Overlapping(student.AccountID, m.Names, u.moves.Trace)
	held, err := tx.Library().CountUploads(student.AccountID)
	// A match that was played to its end is not the start of another, however alike they began.
	if shorter = slices.DeleteFunc(shorter, finished); finished(*m) {
		longer = nil
	}
	switch known := slices.Concat(same, longer); {
	case cmp.Or(badSame, badOverlapping, err) != nil:
		return cmp.Or(badSame, badOverlapping, err)
	case len(known) > 0:
		*m, u.Known = known[0], true
		return nil
	case held-len(shorter) >= MostMatches:
		u.Match, u.Refusal = Match{}, fault.Conflict("error.library_full", "Max", MostMatches)
		return nil
	}
	// A file with no date, or with one that is yet to come, counts as played now.
	m.AccountID, m.Side, m.PlayedAt = student.AccountID, sideByName(student.Names, m.Names), model.Sooner(m.PlayedAt, tx.Now())
	for _, start := range shorter {
		m.Side, m.SideSaid, m.Money = start.Side, start.SideSaid, start.Money
		if err := tx.Library().Delete(start); err != nil {
			return err
		}
	}
	if err := tx.Library().Put(*m); err != nil {
		return err
	}
	return tx.Library().PutMoves(u.moves)
}

func finished(m store.LibraryMatch) bool {
	return m.Length > 0 && max(m.Score[0], m.Score[1]) >= int64(m.Length)
}
