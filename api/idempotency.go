package api

import (
	"bytes"
	"cmp"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humaecho"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/transport"
)

const (
	keyHeader = "Idempotency-Key"
	maxKey    = 200
	// passwordRounds is the cost of PBKDF2. A request may hold a password, which must be slow to guess from the stored fingerprint
	// even when the key is simple.
	passwordRounds = 600_000
)

// keyParameter documents the Idempotency-Key header for operations whose input does not declare it.
var keyParameter = &huma.Param{
	Name: keyHeader, In: "header", Schema: &huma.Schema{Type: huma.TypeString},
	Description: "Any text unique to this request. The same request with the same key is stored once.",
}

// describeKey says in the document that a registered POST may be repeated.
func describeKey(op *huma.Operation) {
	if !storesKey(op) {
		op.Parameters = append(op.Parameters, keyParameter)
	}
	if made := op.Responses["201"]; made != nil {
		op.Responses["200"] = &huma.Response{Description: "Nothing new was stored", Content: made.Content}
	}
}

// storesKey reports whether an operation's input has the key, which its use case then stores with what it makes.
func storesKey(op *huma.Operation) bool {
	return slices.ContainsFunc(op.Parameters, func(p *huma.Param) bool { return p.Name == keyHeader && p != keyParameter })
}

// once carries a request out once for each Idempotency-Key. A repeat gets the first answer, with status 200 in place of 201. If
// that answer was lost, an operation that stores the key itself is asked to find what it made.
func (r router) once(ctx huma.Context, next func(huma.Context)) {
	if ctx.Header(keyHeader) == "" {
		next(ctx)
		return
	}
	c := humaecho.UnwrapV4(ctx)
	body, keyed, err := readKeyed(ctx)
	if err != nil {
		writeProblem(c, r.log, err)
		return
	}
	carryOut := func() error {
		c.Request().Body = io.NopCloser(bytes.NewReader(body))
		next(ctx)
		return nil
	}
	earlier, err := transport.Once(c, r.env, keyed, carryOut)
	switch {
	case errors.Is(err, txn.ErrUnanswered) && storesKey(ctx.Operation()):
		err = carryOut()
	case earlier != nil:
		if earlier.Status == http.StatusCreated {
			earlier.Status = http.StatusOK
		}
		err = earlier.Send(c)
	}
	if err != nil {
		writeProblem(c, r.log, err)
	}
}

// readKeyed reads a request's body, within its operation's limits, and identifies the request.
func readKeyed(ctx huma.Context) (body []byte, _ transport.Keyed, _ error) {
	key, err := usertext.Paragraphs(keyHeader, ctx.Header(keyHeader), maxKey)
	if err != nil {
		return nil, transport.Keyed{}, err
	}
	// An operation that has no body has no limits of its own.
	limit, timeout := cmp.Or(ctx.Operation().MaxBodyBytes, 1<<20), cmp.Or(ctx.Operation().BodyReadTimeout, 5*time.Second)
	_ = ctx.SetReadDeadline(time.Now().Add(timeout)) // a writer that has no deadlines, as in a test, works all the same
	if body, err = io.ReadAll(io.LimitReader(ctx.BodyReader(), limit+1)); err != nil {
		return nil, transport.Keyed{}, fault.Malformed(http.StatusBadRequest)
	}
	if int64(len(body)) > limit {
		return nil, transport.Keyed{}, fault.TooLarge(limit)
	}

	caller, address := txn.CallerOf(ctx.Context()), ctx.URL()
	owner := cmp.Or(string(caller.Account.ID), caller.Guest, access.Network(transport.ClientOf(ctx.Context()).Address))
	keyed := transport.Keyed{
		Key:     "api " + owner + " " + key,
		Content: transport.Digest([]byte(address.Path), []byte(address.Query().Encode()), canonical(body)),
		Secret:  ctx.Header("Authorization") + " " + ctx.Header(guestHeader),
	}
	if bytes.Contains(body, []byte(`"password"`)) {
		slow, err := pbkdf2.Key(sha256.New, keyed.Content, []byte(keyed.Key), passwordRounds, sha256.Size)
		if err != nil {
			return nil, transport.Keyed{}, err
		}
		keyed.Content = string(slow)
	}
	return body, keyed, nil
}

// canonical makes JSON the same whatever its spacing and the order of its fields. Any other body stays as it is.
func canonical(body []byte) []byte {
	if !json.Valid(body) {
		return body
	}
	var value any
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	if decoder.Decode(&value) != nil {
		return body
	}
	text, _ := json.Marshal(value) // what was decoded can be encoded
	return text
}
