package web_test

import (
	"bytes"
	"cmp"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// press is one button of a form that posts, with all that a browser would send for it.
type press struct {
	address, label string
	// fields lack the button's own name and value.
	fields      url.Values
	name, value string
	// unnamed is set if some button of the form sends nothing of its own.
	unnamed bool
	upload  bool
	file    string
}

// pressesIn finds every button of a page that posts. A field that is empty gets its sample, if it has one.
func pressesIn(t testing.TB, p shown, samples map[string]string) (all []press) {
	t.Helper()
	document, err := html.Parse(strings.NewReader(p.html))
	Check(t, err)
	base, err := url.Parse(p.uri)
	Check(t, err)
	for _, form := range elements(document, "form") {
		if attribute(form, "method") != "post" {
			continue
		}
		buttons := slices.DeleteFunc(elements(form, "button"), func(b *html.Node) bool {
			return attribute(b, "type") == "button" || marked(b, "hidden") || marked(b, "formmethod")
		})
		unnamed := slices.ContainsFunc(buttons, func(b *html.Node) bool { return !marked(b, "name") })
		for _, button := range buttons {
			address, err := base.Parse(cmp.Or(attribute(button, "formaction"), attribute(form, "action")))
			Check(t, err)
			all = append(all, press{
				address: address.RequestURI(), label: textOf(button), fields: fieldsIn(form, samples), unnamed: unnamed,
				name: attribute(button, "name"), value: attribute(button, "value"), upload: marked(form, "enctype"),
			})
		}
	}
	return all
}

// button is the first on a page that has the words.
func (v *visitor) button(p shown, words string, samples map[string]string) press {
	v.t.Helper()
	all := pressesIn(v.t, p, samples)
	i := slices.IndexFunc(all, func(p press) bool { return strings.Contains(p.label, words) })
	if i < 0 {
		v.t.Fatalf("no button %q at %s", words, p.uri)
	}
	return all[i]
}

// lastOption is the sample that picks the last option of a list.
const lastOption = "the last option"

func fieldsIn(form *html.Node, samples map[string]string) url.Values {
	fields := url.Values{}
	for _, field := range elements(form, "input", "select", "textarea") {
		name, value := attribute(field, "name"), attribute(field, "value")
		switch kind := cmp.Or(attribute(field, "type"), field.Data); kind {
		case "file":
		case "hidden":
			fields.Add(name, value)
		case "checkbox":
			if marked(field, "checked") || marked(field, "required") {
				fields.Add(name, cmp.Or(value, "on"))
			}
		case "radio":
			if marked(field, "checked") || !fields.Has(name) {
				fields.Set(name, value)
			}
		case "select":
			options := elements(field, "option")
			chosen := slices.IndexFunc(options, func(o *html.Node) bool { return marked(o, "selected") })
			if samples[name] == lastOption {
				fields.Add(name, attribute(options[len(options)-1], "value"))
			} else if len(options) > 0 {
				fields.Add(name, cmp.Or(samples[name], attribute(options[max(chosen, 0)], "value")))
			}
		default:
			fields.Add(name, cmp.Or(value, textOf(field), samples[name]))
		}
	}
	return fields
}

func elements(within *html.Node, names ...string) (found []*html.Node) {
	for node := range within.Descendants() {
		if node.Type == html.ElementNode && slices.Contains(names, node.Data) {
			found = append(found, node)
		}
	}
	return found
}

func marked(node *html.Node, name string) bool {
	return slices.ContainsFunc(node.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for part := range node.Descendants() {
		if part.Type == html.TextNode {
			text.WriteString(part.Data)
		}
	}
	return strings.TrimSpace(text.String())
}

func (v *visitor) press(p press) shown {
	v.t.Helper()
	fields := maps.Clone(p.fields)
	if p.name != "" {
		fields.Set(p.name, p.value)
	}
	if !p.upload {
		return v.send(http.MethodPost, p.address, fields.Encode())
	}
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name := range fields {
		Check(v.t, parts.WriteField(name, fields.Get(name)))
	}
	file, err := parts.CreateFormFile("file", "upload")
	Check(v.t, err)
	_, err = io.WriteString(file, p.file)
	Check(v.t, err)
	Check(v.t, parts.Close())
	return v.sendAs(parts.FormDataContentType(), http.MethodPost, p.address, body.String())
}
