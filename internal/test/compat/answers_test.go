package compat

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// answer is what the API said to one reader.
type answer struct {
	Reader, Path string
	Body         any
}

// unpromised matches a path, a space and the place of a value that a later release may give
// differently: a wording, a forecast, or a wrong result that it has corrected.
var unpromised = regexp.MustCompile(strings.Join([]string{
	`/(notices|log)\?\S* \.items\.\d+\.text$`,
	`\.(warnings|words)$`,
	`/desk\S* \.ends_at$`,
	`/ledger\S* \.settle_up$`,
	`^/leagues/\w+/players`, // the next season's lineup
	// A fallen flag was shown as a resignation.
	`^/matches/0phobhp1b1i5k6asgvo0a/replay\S* \.games\.0\.resigned$`,
	// The lot that parted a tie at a cut was not shown.
	`^/tournaments/0phobhoq2ds8kqkjucj1k/\S* \S*\.tie_breaks$`,
	// These two are still running, and somebody who never played was placed above those who did.
	`^/tournaments/(0phobhor0nd823h7sbmfo|0phobhou8febns12uv37e)/(standings|sections)`,
}, "|"))

// unordered matches the lists whose order is not promised where their items are level.
var unordered = regexp.MustCompile(`(/balances|^/me/agenda)\?\S* \.items$`)

// growing matches the lists of what zary offers, which may gain items at their end.
var growing = regexp.MustCompile(`^/me/channels\?\S* \.items$`)

func inSomeOrder(items []any) []any {
	key := func(item any) string {
		return JSON{Value: item}.String("player_id") + JSON{Value: item}.String("tournament.id")
	}
	return slices.SortedFunc(slices.Values(items), func(a, b any) int { return strings.Compare(key(a), key(b)) })
}

// read is an answer's body, with one name for whatever port the site has.
func read(t *testing.T, s *Site, as *Client, path string) (body any, ok bool) {
	reply := as.Send("GET "+path, nil)
	if reply.Status != http.StatusOK || reply.Value == nil {
		return reply.Text, false
	}
	Check(t, json.Unmarshal([]byte(strings.ReplaceAll(reply.Text, s.URL, "https://zary.test")), &body))
	return body, true
}

func checkAnswers(t *testing.T, d dump, s *Site) {
	for _, old := range d.answers {
		body, ok := read(t, s, d.as(s, old.Reader), old.Path)
		if !ok {
			t.Errorf("%s is no longer answered: %v", old.Path, body)
		} else if lost := missing(old.Path+" ", old.Body, body); len(lost) > 0 {
			t.Errorf("%d differences, such as %s", len(lost), lost[0])
		}
	}
}

// missing lists what an old value has and a new one has not. Objects may gain fields.
func missing(place string, old, now any) (lost []string) {
	if unpromised.MatchString(place) {
		return nil
	}
	switch old := old.(type) {
	case Object:
		if now, ok := now.(Object); ok {
			for _, field := range slices.Sorted(maps.Keys(old)) {
				if value, there := now[field]; there {
					lost = append(lost, missing(place+"."+field, old[field], value)...)
				} else {
					lost = append(lost, place+"."+field+" is gone")
				}
			}
			return lost
		}
	case []any:
		if now, ok := now.([]any); ok && (len(now) == len(old) || len(now) > len(old) && growing.MatchString(place)) {
			if unordered.MatchString(place) {
				old, now = inSomeOrder(old), inSomeOrder(now)
			}
			for i := range old {
				lost = append(lost, missing(fmt.Sprint(place, ".", i), old[i], now[i])...)
			}
			return lost
		}
	case float64:
		// Processors round what is worked out on the spot differently.
		if now, ok := now.(float64); ok && math.Abs(now-old) < 1e-6 {
			return nil
		}
	default:
		if old == now {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %.200s and is %.200s", place, fmt.Sprint(old), fmt.Sprint(now))}
}

func TestAnAnswerMayOnlyGain(t *testing.T) {
	const old = `{"name": "Anna", "table": null, "games": [{"cube": 2}], "words": "On Thursdays"}`
	for now, want := range map[string][]string{
		`{"name": "Anna", "table": null, "games": [{"cube": 2, "new": 1}], "words": "Every Thursday", "new": 1}`: nil,
		`{"name": "Anna", "games": [{"cube": 4}], "words": ""}`:                                                  {".games.0.cube was 2 and is 4", ".table is gone"},
		`{"name": ["Anna"], "table": null, "games": []}`:                                                         {".games was [map[cube:2]] and is []", ".name was Anna and is [Anna]", ".words is gone"},
	} {
		var before, after any
		Check(t, json.Unmarshal([]byte(old), &before))
		Check(t, json.Unmarshal([]byte(now), &after))
		Equal(t, now, missing("", before, after), want)
	}
}

// subjects says which stored columns hold the values of the first parameter of each kind of route.
var subjects = map[string][]string{
	"clubs": {"clubs.slug"}, "events": {"events.id"}, "invitations": {"invitations.secret"}, "leagues": {"leagues.id"},
	"players": {"ratings.player_id"}, "seasons": {"seasons.id"}, "series": {"series.id"}, "sheets": {"sheets.id"},
	"tournaments": {"tournaments.id"}, "matches": {"online_matches.id", "transcripts.result_id", "proposals.fixture_id"},
}

var (
	parameter = regexp.MustCompile(`\{\w+\}`)
	notStored = regexp.MustCompile(`/(changes|hint)$|^/(lessons|tournament-presets|me/export|me/calendar-link)`)
)

// recordAnswers asks every route that the OpenAPI document has for reading about every subject, and keeps the JSON.
func recordAnswers(t *testing.T, s *Site, d dump) (answers []answer) {
	ask := func(reader, path string) {
		if body, ok := read(t, s, d.as(s, reader), path); ok {
			answers = append(answers, answer{reader, path, body})
		}
	}
	routes := s.Guest().Get("/openapi.json").At("paths").(Object)
	for _, route := range slices.Sorted(maps.Keys(routes)) {
		operation := JSON{Value: routes[route].(Object)["get"]}
		if operation.Value == nil || notStored.MatchString(route) {
			continue
		}
		readers, queries := []string{administrator}, []string{"?limit=1000"}
		if strings.HasPrefix(route+"/", "/me/") {
			readers = slices.Sorted(maps.Keys(d.Tokens))
		}
		if slices.Contains(operation.List("parameters").Strings("name"), "variant") {
			queries = append(queries, "?limit=1000&variant=long")
		}
		for _, path := range d.pathsOf(route) {
			for _, reader := range readers {
				for _, query := range queries {
					ask(reader, path+query)
				}
			}
		}
	}
	for _, path := range []string{"/terms/en", "/terms/ru", "/jobs?state=running", "/jobs?state=planned&limit=1000"} {
		ask(administrator, path)
	}
	return answers
}

func (d dump) pathsOf(route string) (paths []string) {
	switch len(parameter.FindAllString(route, -1)) {
	case 0:
		return []string{route}
	case 1:
		for _, source := range subjects[strings.Split(route, "/")[1]] {
			table, column, _ := strings.Cut(source, ".")
			for _, row := range d.table(table).rows {
				paths = append(paths, parameter.ReplaceAllLiteralString(route, row[column].(string)))
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
