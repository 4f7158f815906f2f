package api_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// lore is values that have been seen in answers, by what they are.
type lore map[string][]any

// meaning gives one name to the fields that hold the same sort of value.
func meaning(field string) string {
	switch field {
	case "player_ids", "winner_id", "left_id", "opponent_id", "from_id", "to_id", "challenger_id", "defender_id":
		return "player_id"
	case "entry_ids":
		return "entry_id"
	case "actions":
		return "action"
	case "offers":
		return "tap"
	case "login":
		return "nick"
	case "next":
		return "cursor"
	case "club":
		return "slug"
	}
	return field
}

func (l lore) add(field string, value any) {
	const most = 60
	name := meaning(field)
	if text, is := value.(string); is && (text == "" || len(text) > 100 || slices.Contains(l[name], value)) {
		return
	}
	l[name] = append(l[name][max(len(l[name])-most, 0):], value)
}

// learn takes in an answer about things whose ids go by that name.
func (l lore) learn(id, field string, value any) {
	switch value := value.(type) {
	case Object:
		if field == "actions" || field == "offers" {
			l.add(field, value)
		}
		for _, name := range slices.Sorted(maps.Keys(value)) {
			if name == "id" && (field == "" || field == "items") {
				l.add(id, value[name])
			} else {
				l.learn(id, name, value[name])
			}
		}
	case []any:
		for _, item := range value {
			l.learn(id, field, item)
		}
	case string, float64:
		l.add(field, value)
	}
}

// generator makes values from the schemas of an OpenAPI document.
type generator struct {
	*rand.Rand
	document JSON
	// near is what is known of the request's own subject, and far of the whole site.
	near, far lore
	// turn goes round what is near, so that a pair is of two different players.
	turn int
	// slots are the places of all that has been made for this request.
	slots []slot
}

type slot struct {
	field  string
	schema JSON
	set    func(any)
	value  any
}

func pick[T any](g *generator, among ...T) T { return among[g.IntN(len(among))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func typeOf(schema JSON) string { return schema.String("type") + schema.String("type.0") }

// fill sets a value that fits the schema and, as far as can be told, makes sense.
func (g *generator) fill(field string, schema JSON, set func(any)) {
	g.put(field, schema, set, g.value(field, g.resolve(schema)))
}

func (g *generator) put(field string, schema JSON, set func(any), value any) {
	g.slots = append(g.slots, slot{field, g.resolve(schema), set, value})
	set(value)
}

func (g *generator) resolve(schema JSON) JSON {
	if ref, is := strings.CutPrefix(schema.String("$ref"), "#/"); is {
		return JSON{Value: g.document.At(strings.ReplaceAll(ref, "/", "."))}
	}
	return schema
}

func (g *generator) value(field string, schema JSON) any {
	switch kind := typeOf(schema); {
	case kind == "object":
		return g.object(field, schema)
	case kind == "array":
		items := make([]any, max(int(schema.Number("minItems")), g.IntN(1+min(cmp.Or(int(schema.Number("maxItems")), 3), 3))))
		for i := range items {
			g.fill(field, JSON{Value: schema.At("items")}, func(v any) { items[i] = v })
		}
		return items
	case schema.At("enum") != nil:
		return pick(g, schema.List("enum")...).Value
	case kind == "boolean":
		return g.oneIn(2)
	case kind == "string":
		return g.text(field, schema)
	}
	return g.number(field, schema)
}

func (g *generator) object(field string, schema JSON) Object {
	made := Object{}
	properties, _ := schema.At("properties").(Object)
	required, _ := schema.At("required").([]any)
	offered, _ := g.recall(field).(Object)
	// Settings refuse one another, so most requests have only a few.
	optional := pick(g, 0, 1, 1, 2, 2, 3, 6)
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		property, set := JSON{Value: properties[name]}, func(v any) { made[name] = v }
		// Some fields are needed although the schema cannot say so.
		likely := name == "winner_id" || len(properties) <= 6 && property.At("examples") != nil
		if value, has := offered[name]; has {
			g.put(name, property, set, value)
		} else if slices.Contains(required, any(name)) || offered == nil && (g.IntN(len(properties)+1) < optional || likely && !g.oneIn(4)) {
			g.fill(name, property, set)
		}
	}
	return made
}

func (g *generator) recall(field string) any {
	if near := g.near[meaning(field)]; len(near) > 0 && !g.oneIn(12) {
		g.turn++
		return near[g.turn%len(near)]
	}
	if far := g.far[meaning(field)]; len(far) > 0 {
		return pick(g, far...)
	}
	return nil
}

func (g *generator) text(field string, schema JSON) string {
	known, is := g.recall(field).(string)
	switch example := schema.String("examples.0"); {
	case slices.Contains([]string{"name", "nick", "slug", "email"}, field) && !g.oneIn(5):
		return fmt.Sprint("n", g.IntN(1e6), example)
	case example != "" && (!is || !g.oneIn(4)):
		return example
	case field == "played_at" || field == "as_of":
		return pick(g, "2026-01-15", "2026-03-01T20:00:00+04:00")
	case slices.Contains([]string{"starts_at", "deadline", "from", "to", "round_times"}, field) || strings.HasSuffix(field, "_date"):
		return fmt.Sprintf("2026-%02d-%02d%s", 3+g.IntN(2), 6+g.IntN(24), pick(g, "", "T19:00:00Z"))
	case field == "kind":
		return pick(g, "oin", "mars", "koks", "drop")
	case field == "transcript":
		return Transcript("A", "B")
	case is:
		return known
	}
	return "six and five"
}

func (g *generator) number(field string, schema JSON) any {
	if known, is := g.recall(field).(float64); is && (field == "seq" || field == "report_seq" || g.oneIn(3)) && (typeOf(schema) == "number" || known == float64(int64(known))) {
		return json.Number(fmt.Sprintf("%.0f", known))
	}
	if example := schema.At("examples.0"); example != nil && g.oneIn(2) {
		return example
	}
	return max(int(schema.Number("minimum")), pick(g, 0, 1, 1, 1, 2, 2, 3, 4, 5, 8, 100))
}

var (
	oddNumbers = strings.Fields(`-1 0 -0 1 2 25 64 99 100 101 127 128 256 365 1000 4096 4097 10000 65536 100000000 1000000000000 1000000000000000
		2147483647 2147483648 -2147483648 -2147483649 4294967296 9007199254740993 9223372036854775807 -9223372036854775808 9223372036854775808
		0.5 1e-320 1e30 1.7e308 -1.7e308 1e999`)
	oddTimes = strings.Fields(`0000-01-01 0001-01-01 0001-01-01T00:00:00Z 0000-01-01T00:00:00+23:59 1899-12-31 1900-01-01 1969-12-31T23:59:59.999999999Z
		1970-01-01T00:00:00Z 2026-02-29 2026-03-29T01:30 2026-12-31T23:59:60Z 2038-01-19T03:14:08Z 2262-04-12 2500-01-01 9999-12-31 9999-12-31T23:59
		9999-12-31T23:59:59Z 9999-12-31T23:59:59-23:59 10000-01-01 24:00 00:00`)
	oddTexts = []string{
		"", " ", "\x00", "a\x00b", "\xff\xfe", "a\xc3", "\r\n", "\u202e\u200b", "İẞǅ", "🎲", "%", "_", `\`, "'", `"`, "{{.Name}}", "%s%d", "<b>", "=1+1", "null", "-1",
		"Local", "* * * * *", "0 0 30 2 *", "@every 1s", "TZ=UTC", "*/0 * * * *", "OTk5OTk5OTk5",
		strings.Repeat("я", 80), strings.Repeat("ﷺ", 40), strings.Repeat("x", 201), strings.Repeat("long ", 4001),
	}
)

// spoil replaces something that has been made, mostly with what still fits its type and so gets past the schema.
func (g *generator) spoil(s slot) {
	switch kind := typeOf(s.schema); {
	case s.schema.String("format") == "binary":
		s.set(g.oddFile(s.value.(string)))
	case g.oneIn(6) || kind == "boolean":
		s.set(pick[any](g, nil, nil, true, 7, "seven", []any{}, []any{nil}, Object{}, Object{"unheard_of": 1}))
	case kind == "object":
		s.set(pick[any](g, nil, Object{}))
	case kind == "array":
		item := g.value(s.field, g.resolve(JSON{Value: s.schema.At("items")}))
		s.set(slices.Repeat([]any{pick(g, item, item, item, nil)}, pick(g, 0, 1, 2, 5, 101, 1000, 5000)))
	case kind == "string":
		s.set(g.oddText(s.field))
	default:
		s.set(json.Number(pick(g, oddNumbers...)))
	}
}

func (g *generator) oddText(field string) string {
	timely := strings.HasSuffix(field, "_at") || strings.HasSuffix(field, "_date") || slices.Contains(strings.Fields("from to as_of deadline time round_times occurrence"), field)
	switch {
	case timely && !g.oneIn(4):
		return pick(g, oddTimes...)
	case strings.HasSuffix(meaning(field), "id") && g.oneIn(2): // an id of something else
		id, _ := g.recall(pick(g, "player_id", "entry_id", "match_id", "tournament_id", "account_id", "event_id")).(string)
		return id
	case g.oneIn(3):
		return pick(g, "\x00", "a\xff")
	}
	return pick(g, oddTexts...)
}

// file is for an operation whose body is a file's own bytes.
func (g *generator) file(path string) string {
	switch name := fmt.Sprint("N", g.IntN(1000)); {
	case strings.HasSuffix(path, "/results"):
		return "date,winner,loser,length,score\n2026-01-13,A," + name + ",5,5-3\n2026-02-14," + name + ",B,7,7-0\n"
	case strings.Contains(path, "/imports/"):
		return "name,rating,experience\n" + name + ",1600,40\nB,1450,7\n"
	}
	return pick(g, Transcript("A", "B"), Transcript("B", "A"))
}

func (g *generator) oddFile(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,:\n", r) })
	odd := pick(g, pick(g, oddNumbers...), pick(g, oddTimes...), pick(g, oddTexts...))
	return pick(g, strings.Replace(text, pick(g, words...), odd, 1), strings.ReplaceAll(text, pick(g, words...), odd), text[:g.IntN(len(text))], "PK\x03\x04"+odd)
}
