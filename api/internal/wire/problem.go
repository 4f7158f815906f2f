package wire

import (
	"net/http"
	"strconv"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// ProblemType is the media type of a [Problem].
const ProblemType = "application/problem+json"

// Problem is an error as RFC 9457 describes it.
type Problem struct {
	Type     string   `json:"type"`
	Title    string   `json:"title"`
	Status   int      `json:"status"`
	Detail   string   `json:"detail" doc:"The cause, in the language of Accept-Language."`
	Code     string   `json:"code" doc:"The cause, for programs." example:"slug_taken"`
	Errors   []Cause  `json:"errors,omitempty" doc:"Each field or row at fault."`
	MatchIDs []string `json:"match_ids,omitempty" doc:"The ids of the matches that stand in the way of a correction."`

	retryAfter time.Duration
}

// Cause is one part of a problem.
type Cause struct {
	Field   string   `json:"field,omitempty"`
	Code    string   `json:"code"`
	Detail  string   `json:"detail"`
	Line    int      `json:"line,omitempty" doc:"Of a table's bad row."`
	Choices []string `json:"choices,omitempty" doc:"Values of the field that would settle it."`
}

func causeOf(c *fault.Error, l i18n.Language) Cause {
	return Cause{Field: c.Field, Code: c.Code(), Detail: c.In(l), Line: c.Line, Choices: c.Choices}
}

// ProblemOf puts a refusal into the reader's language.
func ProblemOf(refusal *fault.Error, l i18n.Language) *Problem {
	causes := refusal.Causes
	if refusal.Field != "" {
		causes = []*fault.Error{refusal}
	}
	status := int(refusal.Kind)
	return &Problem{
		Type: "about:blank", Title: http.StatusText(status), Status: status,
		Detail: refusal.Detail(l), Code: refusal.Code(), MatchIDs: refusal.Matches, retryAfter: refusal.RetryAfter,
		Errors: lo.Map(causes, func(c *fault.Error, _ int) Cause { return causeOf(c, l) }),
	}
}

func (p *Problem) Error() string { return p.Detail }

func (p *Problem) GetStatus() int { return p.Status }

func (*Problem) ContentType(string) string { return ProblemType }

func (p *Problem) GetHeaders() http.Header {
	switch p.Status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {strconv.Itoa(int((p.retryAfter + time.Second - 1) / time.Second))}}
	}
	return nil
}
