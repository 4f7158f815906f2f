package api

import (
	"context"
	"log/slog"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/transport"
)

func problemOf(ctx context.Context, log *slog.Logger, err error) *wire.Problem {
	return wire.ProblemOf(transport.Refusal(ctx, log, err), i18n.From(ctx))
}

func writeProblem(c echo.Context, log *slog.Logger, err error) {
	problem := problemOf(c.Request().Context(), log, err)
	if c.Response().Committed {
		return
	}
	maps.Copy(c.Response().Header(), problem.GetHeaders())
	c.Response().Header().Set("Content-Type", wire.ProblemType)
	_ = c.JSON(problem.Status, problem) // it fails only if the client has gone
}

// problems answers with an RFC 9457 problem for errors outside huma, such as an unknown route.
func problems(log *slog.Logger) echo.MiddlewareFunc {
	return transport.Catch(func(c echo.Context, err error) { writeProblem(c, log, err) })
}

// noRoute tells a wrong method from a wrong address, which Echo does not do within
// a group that has middleware.
func noRoute(c echo.Context) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		probe := c.Echo().NewContext(nil, nil)
		if c.Echo().Router().Find(method, echo.GetPath(c.Request()), probe); probe.Path() != c.Path() {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return echo.ErrNotFound
	}
	c.Response().Header().Set("Allow", strings.Join(allowed, ", "))
	return echo.ErrMethodNotAllowed
}

// adaptHuma sets huma's package-level hooks, the only ones that it offers.
var adaptHuma = sync.OnceFunc(func() {
	huma.DefaultArrayNullable = false
	huma.NewError = func(status int, _ string, _ ...error) huma.StatusError {
		return wire.ProblemOf(fault.Malformed(status), i18n.English)
	}
	huma.NewErrorWithContext = func(ctx huma.Context, status int, _ string, errs ...error) huma.StatusError {
		return wire.ProblemOf(rejected(ctx.Operation(), status, errs), i18n.From(ctx.Context()))
	}
})

const maxCauses = 20

// rejected says why huma would not pass a request to its handler.
func rejected(op *huma.Operation, status int, errs []error) *fault.Error {
	switch {
	case status == http.StatusRequestEntityTooLarge:
		return fault.TooLarge(op.MaxBodyBytes)
	case status == http.StatusInternalServerError: // the body could not be read
		return fault.Malformed(http.StatusBadRequest)
	case status != http.StatusBadRequest && status != http.StatusUnprocessableEntity:
		return fault.Malformed(status)
	case len(errs) == 0:
		return fault.Invalid("", "error.no_body")
	}
	causes := make([]error, min(len(errs), maxCauses))
	for i := range causes {
		detail := &huma.ErrorDetail{Message: errs[i].Error()}
		if detailer, ok := errs[i].(huma.ErrorDetailer); ok {
			detail = detailer.ErrorDetail()
		}
		if status == http.StatusBadRequest {
			return fault.Invalid("", "error.bad_json", "Cause", detail.Message)
		}
		causes[i] = invalid(detail)
	}
	refusal, _ := fault.As(fault.Join(causes...))
	return refusal
}

// These are the prefixes of huma's messages. The rest of such a message becomes the argument of our translated one.
var validationMessages = []struct{ prefix, key string }{
	{"unexpected property", "error.unknown_field"},
	{"unknown query parameter", "error.unknown_field"},
	{"expected value to be one of ", "error.one_of"},
	{"expected number >= ", "error.at_least"},
	{"expected number <= ", "error.at_most"},
	{"expected array length >= ", "error.too_few_items"},
	{"expected array length <= ", "error.too_many_items"},
	{"expected integer", "error.not_integer"},
	{"invalid integer", "error.not_integer"},
	{"expected number", "error.not_number"},
	{"expected boolean", "error.not_boolean"},
	{"invalid boolean", "error.not_boolean"},
	{"expected string", "error.not_string"},
	{"expected array", "error.not_array"},
	{"expected object", "error.not_object"},
}

func invalid(detail *huma.ErrorDetail) error {
	_, field, _ := strings.Cut(detail.Location, ".") // less body. or query.
	if rest, ok := strings.CutPrefix(detail.Message, "expected required property "); ok {
		name, _, _ := strings.Cut(rest, " ")
		return fault.Invalid(strings.TrimPrefix(field+"."+name, "."), "error.required")
	}
	for _, m := range validationMessages {
		if rest, ok := strings.CutPrefix(detail.Message, m.prefix); ok {
			return fault.Invalid(field, m.key, "Limit", rest, "Choices", strings.Trim(rest, `"`))
		}
	}
	// What is left passed the schema but not Go's decoder: 1e30 for an integer, say.
	if found := undecodable.FindStringSubmatch(detail.Message); found != nil {
		field = found[1]
	}
	return fault.Invalid(field, "error.bad_value")
}

var undecodable = regexp.MustCompile(`struct field (?:[A-Z]\w*\.)*([a-z][\w.]*) `)
