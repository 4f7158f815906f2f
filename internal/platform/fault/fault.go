// Package fault describes refusals that a person can act on. Any other error is
// zary's own failure: it is logged, and never shown.
package fault

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Kind sorts refusals by what the caller can do about them. Its values are the
// HTTP statuses that mean the same.
type Kind int

const (
	KindSignedOut Kind = http.StatusUnauthorized
	KindForbidden Kind = http.StatusForbidden
	KindNotFound  Kind = http.StatusNotFound
	KindConflict  Kind = http.StatusConflict
	KindTooLarge  Kind = http.StatusRequestEntityTooLarge
	KindInvalid   Kind = http.StatusUnprocessableEntity
	KindTooFast   Kind = http.StatusTooManyRequests
)

// Error is a refusal, not yet put into a language.
type Error struct {
	Kind Kind
	// Key and Args are a message, as for [i18n.Language.T].
	Key  string
	Args []any
	// Field is the input at fault, by its name in the API.
	Field string
	// Causes are the parts of a refusal that has several, such as bad rows.
	Causes []*Error
	// Line is that of a table's bad row.
	Line int
	// Choices are the values of Field that would settle the matter.
	Choices []string
	// Matches are the ids of matches that stand in the way.
	Matches    []string
	RetryAfter time.Duration
}

// Invalid refuses a value. Field may be empty when no single one is at fault.
func Invalid(field, key string, args ...any) *Error {
	return &Error{Kind: KindInvalid, Field: field, Key: key, Args: args}
}

// SignedOut refuses a caller who is not known.
func SignedOut(key string) *Error { return &Error{Kind: KindSignedOut, Key: key} }

// Forbidden refuses a known caller.
func Forbidden(key string, args ...any) *Error {
	return &Error{Kind: KindForbidden, Key: key, Args: args}
}

// NotFound says that what was asked for does not exist.
func NotFound(key string, args ...any) *Error {
	return &Error{Kind: KindNotFound, Key: key, Args: args}
}

// Conflict refuses what the present state does not allow.
func Conflict(key string, args ...any) *Error {
	return &Error{Kind: KindConflict, Key: key, Args: args}
}

// TooLarge refuses input past a limit in bytes.
func TooLarge(limit int64) *Error {
	return &Error{Kind: KindTooLarge, Key: "error.too_large", Args: []any{"MiB", limit >> 20}}
}

// TooFast refuses a caller who may try again after the wait.
func TooFast(wait time.Duration) *Error {
	minutes := int((wait + time.Minute - 1) / time.Minute)
	return &Error{Kind: KindTooFast, Key: "error.too_fast", Args: []any{"Count", minutes}, RetryAfter: wait}
}

// Malformed is what to say when HTTP itself refuses a request with that status,
// before any use case is reached.
func Malformed(status int) *Error {
	key := "error.bad_request"
	switch status {
	case http.StatusNotFound:
		key = "error.no_such_address"
	case http.StatusMethodNotAllowed:
		key = "error.wrong_method"
	case http.StatusUnsupportedMediaType:
		key = "error.not_json"
	case http.StatusRequestTimeout:
		key = "error.too_slow"
	}
	return &Error{Kind: Kind(status), Key: key}
}

// Internal is what to say in place of an error that is not a refusal. The log has that under the request's id.
func Internal(request string) *Error {
	return &Error{Kind: http.StatusInternalServerError, Key: "error.internal", Args: []any{"ID", request}}
}

// Unavailable is what to say while the database is away, full or too slow.
func Unavailable(key string) *Error {
	return &Error{Kind: http.StatusServiceUnavailable, Key: key, RetryAfter: 5 * time.Second}
}

// At returns a copy of the refusal that blames the field.
func (e *Error) At(field string) *Error {
	blamed := *e
	blamed.Field = field
	return &blamed
}

// In is the message without its field, as it stands beside a form's input.
func (e *Error) In(l i18n.Language) string { return l.T(e.Key, e.Args...) }

const maxDetailed = 20

// Detail is the whole refusal: its field, its message and those of its first causes.
func (e *Error) Detail(l i18n.Language) string {
	var parts []string
	switch {
	case e.Field != "":
		parts = append(parts, e.Field+": "+e.In(l))
	case e.Key != keySeveral:
		parts = append(parts, e.In(l))
	}
	for _, cause := range e.Causes[:min(len(e.Causes), maxDetailed)] {
		parts = append(parts, cause.Detail(l))
	}
	if len(e.Causes) > maxDetailed {
		parts = append(parts, "…")
	}
	return strings.Join(parts, " ")
}

func (e *Error) Error() string { return e.Detail(i18n.English) }

// Code names the refusal for programs.
func (e *Error) Code() string { return strings.TrimPrefix(e.Key, "error.") }

// As finds the refusal in err, if it holds one.
func As(err error) (*Error, bool) { return errors.AsType[*Error](err) }

// Is reports whether err is a refusal of that kind.
func Is(err error, kind Kind) bool {
	e, ok := As(err)
	return ok && e.Kind == kind
}

const keySeveral = "error.several"

// Join makes one refusal of several, so that a form shows all its faults at
// once. It skips nils. An error that is not a refusal is returned alone.
func Join(errs ...error) error {
	var causes []*Error
	for _, err := range errs {
		switch e, ok := As(err); {
		case err == nil:
		case !ok:
			return err
		case e.Key == keySeveral:
			causes = append(causes, e.Causes...)
		default:
			causes = append(causes, e)
		}
	}
	switch len(causes) {
	case 0:
		return nil
	case 1:
		return causes[0]
	}
	return &Error{Kind: causes[0].Kind, Key: keySeveral, Causes: causes}
}

// Within puts the fields that err blames inside a parent object.
func Within(parent string, err error) error {
	e, ok := As(err)
	if !ok {
		return err
	}
	if e.Key == keySeveral {
		causes := make([]error, len(e.Causes))
		for i, cause := range e.Causes {
			causes[i] = Within(parent, cause)
		}
		return Join(causes...)
	}
	return e.At(strings.TrimSuffix(parent+"."+e.Field, "."))
}

// For finds what a table has for the reason that err is or wraps.
func For[T any](err error, reasons map[error]T) (none T, found bool) {
	for reason, wording := range reasons {
		if errors.Is(err, reason) {
			return wording, true
		}
	}
	return none, false
}
