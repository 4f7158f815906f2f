package results

import (
	"cmp"
	"context"
	"time"

	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// ReviewState is how far a review has got.
type ReviewState string

const (
	Unasked   ReviewState = "unasked"
	Reviewing ReviewState = "working"
	Reviewed  ReviewState = "done"
)

// Review is a replay with the computer's verdicts. Only a match that has its result has one,
// so it cannot help anybody who is still playing.
type Review struct {
	Replay
	Progress ReviewState
	// Verdicts are on the first turns, and on all once it is done.
	Verdicts []review.Verdict
}

// Topics are those to follow for the review's progress.
func (r Review) Topics() []live.Topic {
	return []live.Topic{live.Door(r.ClubID()), live.Review(r.Result.ID)}
}

// Review shows a match's review to anybody, as far as it has got.
func (r Results) Review(ctx context.Context, id model.ID) (Review, error) {
	var (
		shown   Review
		asked   bool
		unaided access.Unaided
	)
	text, err := txn.Read(ctx, r.env, func(tx *txn.Tx) (text string, err error) {
		if text, err = shown.find(tx, id); err != nil {
			return "", cmp.Or(needOver(tx, id), err)
		}
		stored, err := tx.Reviews().Get(shown.Result.ID)
		shown.Verdicts = stored.Verdicts
		if asked, err = store.Found(err); asked {
			unaided, err = access.UnaidedOf(tx)
		}
		return text, err
	})
	if err == nil {
		err = shown.read(text)
	}
	if err == nil {
		err = review.Check(shown.Transcript)
	}
	switch {
	case err != nil:
		return Review{}, err
	case !asked:
		shown.Progress = Unasked
	case len(shown.Verdicts) < review.Turns(shown.Transcript):
		shown.Progress = Reviewing
	default:
		shown.Progress = Reviewed
	}
	shown.Verdicts = unaided.Withhold(shown.Transcript, shown.Verdicts)
	return shown, nil
}

// needOver refuses an online match that may still be played.
func needOver(tx *txn.Tx, id model.ID) error {
	if playing, missing := tx.Online().Get(id); missing == nil && playing.State.Live() {
		_, hidden := access.ByID(tx, playing.ClubID, access.Anybody)
		return cmp.Or[error](hidden, fault.Conflict("error.review_not_over"))
	}
	return nil
}

// Limits on asking for reviews.
const (
	reviewsPerHour = 60 // by one account, or all guests at one address
	reviewsInLine  = 100
)

// AskReview lets anybody put a match in line to be reviewed. Asking again changes nothing.
func (r Results) AskReview(ctx context.Context, id model.ID, address string) (Review, error) {
	shown, err := r.Review(ctx, id)
	if err != nil || shown.Progress != Unasked {
		return shown, err
	}
	shown.Progress = Reviewing
	return shown, txn.Do(ctx, r.env, func(tx *txn.Tx) error {
		if waiting, err := tx.Jobs().CountOf(model.ReviewJob); err != nil || waiting >= reviewsInLine {
			return cmp.Or[error](err, fault.Conflict("error.reviews_busy"))
		}
		if !tx.Caller.Admin() {
			if err := access.Throttle(tx, access.Limit{Name: "review by " + access.ClientKey(tx.Caller, address), Most: reviewsPerHour, Window: time.Hour}); err != nil {
				return err
			}
		}
		if err := tx.Reviews().Begin(shown.Result.ID); err != nil {
			return err
		}
		return tx.Think(model.ReviewJob, shown.Result.ID, 0)
	})
}

// AttendReview is the job of a review: it weighs some more turns, outside any transaction.
func (r Results) AttendReview(ctx context.Context, result model.ID) error {
	if err := txn.CallerOf(ctx).NeedAdmin(); err != nil {
		return err
	}
	before, err := txn.Read(ctx, r.env, func(tx *txn.Tx) (reviewWork, error) { return workOn(tx, tx.Reviews().Get, result) })
	if found, err := store.Found(err); !found {
		return err
	}
	transcript, err := transcript.ReadStored(before.text)
	if err != nil || review.Check(transcript) != nil {
		return err
	}
	verdicts, err := review.Weigh(ctx, r.env.Thinking, transcript, len(before.Verdicts), review.TurnsAtOnce)
	if err != nil {
		return err
	}
	return txn.Do(ctx, r.env, func(tx *txn.Tx) error {
		now, err := workOn(tx, tx.Reviews().Lock, result)
		if found, err := store.Found(err); !found {
			return err
		}
		if now.text == before.text && len(now.Verdicts) == len(before.Verdicts) {
			now.Verdicts = append(now.Verdicts, verdicts...)
			tx.Announce(live.Review(result))
			if err := tx.Reviews().Update(now.Review); err != nil || len(now.Verdicts) >= review.Turns(transcript) {
				return err
			}
		}
		return tx.Think(model.ReviewJob, result, 0)
	})
}

// reviewWork is a review and the transcript that it is of.
type reviewWork struct {
	store.Review
	text string
}

func workOn(tx *txn.Tx, find func(model.ID) (store.Review, error), result model.ID) (w reviewWork, err error) {
	if w.Review, err = find(result); err == nil {
		w.text, err = tx.Transcripts().Get(result)
	}
	return w, err
}
