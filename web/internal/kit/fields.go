package kit

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/web/internal/ui"
)

var amountFaults = map[error]string{
	ledger.ErrNotNumber: "refusal.amount_not_number", ledger.ErrFraction: "refusal.amount_fraction",
	ledger.ErrAmbiguous: "refusal.amount_ambiguous", ledger.ErrTooLarge: "refusal.amount_too_large",
}

// AmountIn reads the club points that were typed into a field. An empty field is 0.
func AmountIn(field, text string) (int64, error) {
	n, err := ledger.ParseAmount(text)
	if key, refused := fault.For(err, amountFaults); refused {
		return 0, fault.Invalid(field, key, "Text", usertext.Excerpt(text))
	}
	return n, err
}

// Number reads a whole number. Any other text gives -1, which every use case refuses.
func Number(text string) int64 {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return -1
	}
	return n
}

// NumberOrZero is [Number], with 0 for an empty field.
func NumberOrZero(text string) int { return int(Number(cmp.Or(strings.TrimSpace(text), "0"))) }

// NumberOrUsual is for a field in which use cases take 0 for the usual value. Only an empty field asks
// for that, and a typed 0 is refused.
func NumberOrUsual(text string) int {
	if strings.TrimSpace(text) == "" {
		return 0
	}
	return int(cmp.Or(Number(text), -1))
}

// Numbers reads a list such as "11, 9, 7".
func Numbers(text string) (list []int) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;/", r) }) {
		list = append(list, int(Number(part)))
	}
	return list
}

// BlankIfZero writes a number for a field that is empty by default.
func BlankIfZero[N int | int64](n N) string {
	return lo.Ternary(n == 0, "", strconv.FormatInt(int64(n), 10))
}

// Picked is the player in the form's picker, or the visitor if it has none.
func (r *Request) Picked() roster.Who {
	if id := r.Form.ID("name_id"); id != "" {
		return roster.Who{PlayerID: &id}
	}
	return roster.Who{Name: r.Form.Given("name")}
}

// PickedPlayer is the player whom a picker in the page's address names. A refusal goes into the form.
func (r *Request) PickedPlayer(c clubs.Clubs, slug, field string) (p model.Player, err error) {
	r.Form.Values = r.QueryParams()
	ui.DropStalePicks(r.Form.Values)
	if r.QueryParam(field)+r.QueryParam(field+"_id") != "" {
		p, err = c.Find(r.Ctx(), slug, field, model.ID(r.QueryParam(field+"_id")), r.QueryParam(field))
	}
	return p, r.RefuseField(err, field)
}

// RefuseField shows a refusal beside a field of a form that is sent by GET.
func (r *Request) RefuseField(err error, field string) error {
	if refusal, ok := fault.As(err); ok {
		r.Form.Fault = refusal.At(field)
		return nil
	}
	return err
}

// Decimal reads a number with either decimal mark. It is -1 for what is none, which every range then refuses.
func Decimal(text string) float64 {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || math.IsNaN(n) {
		return -1
	}
	return n
}

// DecimalIn is nil for a field that is empty.
func DecimalIn(f ui.Form, name string) *float64 {
	if strings.TrimSpace(f.Get(name)) == "" {
		return nil
	}
	return new(Decimal(f.Get(name)))
}
