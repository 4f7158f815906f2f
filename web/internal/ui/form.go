package ui

import (
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// Form is what a form holds, and why it was refused.
type Form struct {
	url.Values
	Fault *fault.Error
}

// Or fills a form that was not posted. Fields alternate names and values.
func (f Form) Or(fields ...string) Form {
	if f.Values != nil {
		return f
	}
	f.Values = url.Values{}
	for i := 0; i+1 < len(fields); i += 2 {
		if fields[i+1] != "" {
			f.Set(fields[i], fields[i+1])
		}
	}
	return f
}

// Tick is the value of a checkbox, for [Form.Or].
func Tick(checked bool) string { return lo.Ternary(checked, "on", "") }

// Given is a field's value, or nil if the form had no such field.
func (f Form) Given(name string) *string {
	if !f.Has(name) {
		return nil
	}
	return new(f.Get(name))
}

// ID is a field's value as an id.
func (f Form) ID(name string) model.ID { return model.ID(f.Get(name)) }

// FaultOf is what is wrong with one field, or nil.
func (f Form) FaultOf(name string) *fault.Error {
	if f.Fault == nil {
		return nil
	}
	for _, e := range append([]*fault.Error{f.Fault}, f.Fault.Causes...) {
		// A series or a league has its tournament's settings in the same form.
		if strings.TrimPrefix(e.Field, "tournament.") == name {
			return e
		}
	}
	return nil
}

// AllFaultsOnTop is for a form with no place for a message beside each field: all are
// then shown together.
func (f Form) AllFaultsOnTop() Form {
	if f.Fault != nil {
		f.Fault = f.Fault.At("")
		f.Fault.Causes = lo.Map(f.Fault.Causes, func(cause *fault.Error, _ int) *fault.Error { return cause.At("") })
	}
	return f
}

// Field describes an input.
type Field struct {
	Name  string
	Label string // a message's key
	Hint  string // text
	Kind  string // the input's type, text unless set
	Extra Attrs
}

// Attributes are those of the field's input, with its hint and its fault.
func (i Field) Attributes(f Form) templ.Attributes {
	all := templ.Attributes{"class": "input", "id": i.Name, "name": i.Name}
	var describedBy []string
	if f.FaultOf(i.Name) != nil {
		all["aria-invalid"], all["autofocus"] = "true", true
		describedBy = append(describedBy, i.Name+"-fault")
	}
	if i.Hint != "" {
		describedBy = append(describedBy, i.Name+"-hint")
	}
	if describedBy != nil {
		all["aria-describedby"] = strings.Join(describedBy, " ")
	}
	for name, value := range i.Extra {
		if value != false { // false must not undo the autofocus of a fault
			all[name] = value
		}
	}
	return all
}

// Choice is an option of a select.
type Choice struct{ Value, Label string }

// Choices labels each value by the message that has its name after the prefix.
func Choices[S ~string](ctx context.Context, prefix string, values ...S) []Choice {
	return lo.Map(values, func(value S, _ int) Choice { return Choice{string(value), T(ctx, prefix+string(value))} })
}

// Attrs are an element's attributes.
type Attrs = templ.Attributes

// LocalTime writes an instant for a date and time input.
func LocalTime(at model.Instant, zone *time.Location) string {
	if at.IsZero() {
		return ""
	}
	return at.In(zone).Format(wallclock.LocalLayout)
}

const pickedSuffix = "_picked"

// DropStalePicks removes the id of each picker whose name has been typed over. Without a script
// the id stays as the page had it, and would win over the name.
func DropStalePicks(values url.Values) {
	for field := range values {
		picker, isPicker := strings.CutSuffix(field, pickedSuffix)
		id, name, _ := strings.Cut(values.Get(field), " ")
		if isPicker && values.Get(picker+"_id") == id && values.Get(picker) != name {
			values.Del(picker + "_id")
		}
	}
}
