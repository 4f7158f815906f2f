package ui

import (
	"net/url"
	"strings"
)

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
