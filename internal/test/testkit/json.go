package testkit

import (
	"strconv"
	"strings"
)

// Object is a JSON object to send.
type Object = map[string]any

// JSON is a decoded value. Tests read it by name, and not through the API's own
// types, so that a renamed field fails them.
type JSON struct{ Value any }

// At follows a path such as sides.0.name. What is not there is nil.
func (j JSON) At(path string) any {
	value := j.Value
	for part := range strings.SplitSeq(path, ".") {
		switch inner := value.(type) {
		case Object:
			value = inner[part]
		case []any:
			i, err := strconv.Atoi(part)
			if err != nil || i >= len(inner) {
				return nil
			}
			value = inner[i]
		default:
			return nil
		}
	}
	return value
}

// String is the string at a path.
func (j JSON) String(path string) string {
	s, _ := j.At(path).(string)
	return s
}

// Number is the number at a path.
func (j JSON) Number(path string) float64 {
	n, _ := j.At(path).(float64)
	return n
}

// ID is the object's id.
func (j JSON) ID() string { return j.String("id") }

// List is a decoded array.
type List []JSON

// List is the array at a path.
func (j JSON) List(path string) (list List) {
	items, _ := j.At(path).([]any)
	for _, item := range items {
		list = append(list, JSON{item})
	}
	return list
}

// Strings is the string at a path in each item.
func (l List) Strings(path string) (all []string) {
	for _, item := range l {
		all = append(all, item.String(path))
	}
	return all
}

// Ints is the whole number at a path in each item.
func (l List) Ints(path string) (all []int) {
	for _, item := range l {
		all = append(all, int(item.Number(path)))
	}
	return all
}
