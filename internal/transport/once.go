package transport

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// A repeat waits this long for the first attempt's answer, and asks the database for it this often.
const (
	answerPatience = 10 * time.Second
	answerPoll     = 50 * time.Millisecond
)

// Once lets handle answer a request, unless an earlier attempt at it has stored something. Then it sends nothing, and
// returns that attempt's answer. A request that was refused or stored nothing leaves its key free.
func Once(c echo.Context, env txn.Env, keyed Keyed, handle func() error) (earlier *Answer, err error) {
	ctx := c.Request().Context()
	for {
		first, found, err := findRequest(ctx, env, keyed)
		if err != nil {
			return nil, err
		}
		if !found {
			if answered, err := attempt(c, env, keyed, handle); answered {
				return nil, err
			}
			continue
		}
		switch {
		case first.Fingerprint != keyed.fingerprint():
			return nil, fault.Conflict("error.request_key_used")
		case first.Answer != "":
			return keyed.open(first)
		case env.Now().Sub(first.CreatedAt.Time) > answerPatience:
			return nil, txn.ErrUnanswered
		}
		select {
		case <-time.After(answerPoll):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func findRequest(ctx context.Context, env txn.Env, keyed Keyed) (model.Request, bool, error) {
	request, err := txn.Glance(ctx, env, func(tx *txn.Tx) (model.Request, error) { return tx.Requests().Get(keyed.id()) })
	found, err := store.Found(err)
	return request, found, err
}

// attempt runs handle and sends its answer. If another attempt came first it drops that answer, which may be no more than
// a 404 for what the other has just removed.
func attempt(c echo.Context, env txn.Env, keyed Keyed, handle func() error) (answered bool, err error) {
	// A browser abandons the first send of a double click, which must not stop that half-way.
	ctx, cancel := detach(c.Request().Context())
	defer cancel()
	own := model.Request{ID: keyed.id(), Attempt: model.NewID(), Fingerprint: keyed.fingerprint()}
	claiming, try := txn.WithAttempt(ctx, own)
	held, failure := hold(claiming, c, handle)

	stored, found, err := findRequest(ctx, env, keyed)
	switch {
	case err != nil: // the answer stands, and a repeat is told that it was lost
	case try.Outrun() || found && stored.Attempt != own.Attempt:
		return false, nil
	case found:
		_ = settle(ctx, env, keyed, held.answer(), failure) // if this fails, too, a repeat is told that the answer was lost
	}
	_ = held.send() // it fails only if the client has gone
	return true, failure
}

// detach keeps a context's values and deadline, but not its cancellation.
func detach(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, limited := ctx.Deadline(); limited {
		return context.WithDeadline(context.WithoutCancel(ctx), deadline)
	}
	return context.WithCancel(context.WithoutCancel(ctx))
}

// settle stores the answer of a success, and frees the key of a refusal. After a failure nobody knows how much was done,
// so the request stays claimed.
func settle(ctx context.Context, env txn.Env, keyed Keyed, answer Answer, failure error) error {
	if refusal, refused := fault.As(failure); refused {
		answer.Status = int(refusal.Kind)
	} else if failure != nil {
		answer.Status = http.StatusInternalServerError
	}
	switch {
	case answer.Status >= http.StatusInternalServerError:
		return nil
	case answer.Status >= http.StatusBadRequest:
		return txn.Do(ctx, env, func(tx *txn.Tx) error { return tx.Requests().Delete(keyed.id()) })
	}
	sealed, err := keyed.seal(answer)
	if err != nil {
		return err
	}
	return txn.Do(ctx, env, func(tx *txn.Tx) error { return tx.Requests().SetAnswer(keyed.id(), sealed) })
}
