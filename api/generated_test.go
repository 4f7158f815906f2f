package api_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

var (
	generatedSites  = flag.Int("sites", 1, "how many sites get generated requests, on each database")
	generatedPasses = flag.Int("passes", 6, "how many times each operation is tried on each site")
	generatedSeed   = flag.Uint64("seed", 1, "the seed of the first site's requests")
)

// described is an operation of the OpenAPI document.
type described struct {
	JSON
	method, path string
	// prepared are paths on which it can succeed.
	prepared []string
}

func (op described) String() string { return op.method + " " + op.path }

// These could leave nothing for the others to work on, or nobody to do it, and so come after them.
var ruinous = []string{"DELETE /clubs/{slug}", "DELETE /accounts/{id}", "POST /me/delete", "PUT /me/password", "DELETE /me/tokens/{id}", "DELETE /sessions/current"}

// No scheduler runs here and no channel is set up, so whatever address is generated is only stored.
func TestGeneratedRequestsNeverFailTheServer(t *testing.T) {
	t.Parallel()
	for name, empty := range map[string]func(testing.TB) string{"sqlite": SQLite, "postgres": Postgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			succeeded, statuses := map[string]bool{}, map[int]int{}
			for seed := *generatedSeed; seed < *generatedSeed+uint64(*generatedSites); seed++ {
				t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
					p := populate(t, NewSite(t, empty(t)), seed)
					p.answered = func(op described, status int) {
						succeeded[op.String()] = succeeded[op.String()] || status/100 == 2
						statuses[status]++
					}
					p.tryAll()
				})
			}
			if len(succeeded) == 0 {
				t.SkipNow()
			}
			never := lo.Filter(slices.Sorted(maps.Keys(succeeded)), func(op string, _ int) bool { return !succeeded[op] })
			t.Logf("%d of %d operations succeeded. Answers by status: %v\nNever: %s", len(succeeded)-len(never), len(succeeded), statuses, strings.Join(never, ", "))
			if len(never) > len(succeeded)/3 {
				t.Error("too few operations get past their checks for this test to mean much")
			}
		})
	}
}

// prober sends generated requests to a site.
type prober struct {
	*generator
	t          *testing.T
	site       *Site
	callers    []*Client
	names      map[*Client]string
	operations []described
	answered   func(op described, status int)
}

func populate(t *testing.T, s *Site, seed uint64) *prober {
	club := s.Account("Owner").Club("ararat", "A", "B")
	admin, member, guest := s.Admin(), club.Member("member", "member"), s.Guest()
	p := &prober{
		generator: &generator{Rand: rand.New(rand.NewPCG(seed, 0)), document: guest.Get("/openapi.json"), far: lore{}},
		t:         t, site: s, callers: []*Client{club.Client, member, admin, guest, club.Client, admin},
		names: map[*Client]string{club.Client: "owner", admin: "administrator", member: "member", guest: "guest"},
	}
	attempts := slices.Concat(directing(club), scheduling(club), staking(club), playingInSides(club), moving(s, club), playingOnline(club))
	recorded := club.Play("A", "B", Object{"length": 3})
	club.Do("POST "+recorded+"/transcript", []byte(Transcript("B", "A")))
	tables := []Table{Meet(club.Client, member, Object{"club": "ararat"}).Begin(), AgainstComputer(club.Client, Object{"variant": "kubo", "length": 1, "level": 1})}
	routes := append(lo.Map(attempts, func(a attempt, _ int) string { return a.route }),
		"GET "+recorded+"/transcript", "PUT "+recorded+"/transcript", "GET "+recorded+"/replay", "GET "+recorded+"/review", "POST "+recorded+"/review",
		"POST "+tables[0].Path+"/actions", "POST "+tables[1].Path+"/actions", "GET "+tables[1].Path+"/hint", "GET "+tables[0].Path+"/state/changes",
		"POST "+club.Cup(5, nil)+"/start", "GET /lessons/short")
	for _, format := range []string{"double-elimination", "round-robin", "groups", "swiss-lives"} {
		cup := club.StartedCup(6, Object{"format": format, "fee": 5})
		ready := club.Ready(cup)
		club.Do("POST "+ResultOf(ready[0]), WonBy(ready[0], 0))
		routes = append(routes, "PUT "+ResultOf(ready[0]), "DELETE "+ResultOf(ready[0]), "POST "+ResultOf(ready[1]))
	}

	paths := p.document.At("paths").(Object)
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		for _, method := range slices.Sorted(maps.Keys(paths[path].(Object))) {
			op := described{JSON: JSON{Value: paths[path].(Object)[method]}, method: strings.ToUpper(method), path: path}
			pattern := regexp.MustCompile("^" + op.method + " (" + placeholder.ReplaceAllString(path, "[^/?]+") + `)(\?|$)`)
			for _, route := range routes {
				if found := pattern.FindStringSubmatch(route); found != nil && !strings.Contains(route, "/none") {
					op.prepared = append(op.prepared, found[1])
				}
			}
			p.operations = append(p.operations, op)
		}
	}
	for list := range strings.FieldsSeq("players tournaments matches sheets events series leagues seasons postings webhooks imports merges announcements members") {
		p.far.learn(idOf(list), "", admin.Get(club.Path+"/"+list).Value)
	}
	p.far.learn(idOf("seeks"), "", club.Get("/seeks").Value)
	return p
}

var placeholder = regexp.MustCompile(`{\w+}`)

// idOf names the id of one of a collection, such as entry_id of entries.
func idOf(collection string) string {
	switch collection {
	case "entries":
		return "entry_id"
	case "series":
		return "series_id"
	case "matches", "challenges":
		return "match_id"
	case "ladders":
		return "tournament_id"
	}
	return strings.TrimSuffix(collection, "s") + "_id"
}

func lastPart(path string) string { return path[strings.LastIndex(path, "/")+1:] }

func (p *prober) tryAll() {
	ordinary := lo.Filter(p.operations, func(op described, _ int) bool { return !slices.Contains(ruinous, op.String()) })
	for pass := range *generatedPasses { // deletions join in half-way
		for _, i := range p.Perm(len(ordinary)) {
			if ordinary[i].method != http.MethodDelete || pass >= *generatedPasses/2 {
				p.try(ordinary[i], p.callers[(pass+i)%len(p.callers)])
			}
		}
	}
	for _, route := range ruinous {
		for _, caller := range p.callers {
			p.try(p.operations[slices.IndexFunc(p.operations, func(op described) bool { return op.String() == route })], caller)
		}
	}
}

// try makes up requests, the more the more fields there are. Each is sent with one thing
// after another spoilt, and then as it was made.
func (p *prober) try(op described, caller *Client) {
	schema := p.resolve(JSON{Value: op.At("requestBody.content.application/json.schema")})
	fields, _ := schema.At("properties").(Object)
	for range 1 + len(fields)/5 {
		r := p.compose(op, caller, schema)
		slots := p.slots
		for _, i := range p.Perm(len(slots))[:min(len(slots), 4)] {
			p.spoil(slots[i])
			status := p.exchange(r, true)
			if slots[i].set(slots[i].value); status == http.StatusUnauthorized {
				break
			}
		}
		if status := p.exchange(r, false); status == http.StatusUnauthorized || status == http.StatusForbidden {
			return
		}
	}
}

// probe is a request that can still be changed.
type probe struct {
	op     described
	caller *Client
	parts  []string
	query  url.Values
	header http.Header
	value  any
}

func (p *prober) compose(op described, caller *Client, schema JSON) *probe {
	p.near, p.slots, p.turn = lore{}, nil, p.IntN(1000)
	r := &probe{op: op, caller: caller, parts: p.address(op, caller), query: url.Values{}, header: http.Header{"Accept-Language": {pick(p.generator, "en", "ru")}}}
	if !p.oneIn(3) { // paths are much alike
		p.slots = nil
	}
	for _, parameter := range op.List("parameters") {
		name, in := parameter.String("name"), parameter.String("in")
		if in == "path" || parameter.At("required") != true && !p.oneIn(map[bool]int{true: 8, false: 2}[name == "cursor" || name == "limit"]) {
			continue
		}
		p.fill(name, JSON{Value: parameter.At("schema")}, func(v any) {
			if text := fmt.Sprint(v); in == "query" {
				r.query.Set(name, text)
			} else if !strings.ContainsAny(text, "\x00\r\n") { // which no client can send
				r.header.Set(name, text)
			}
		})
	}
	if set := func(v any) { r.value = v }; schema.Value != nil {
		p.fill("", schema, set)
	} else if op.At("requestBody") != nil {
		file := p.file(op.path)
		for range 3 { // it stands for many fields
			p.put("", JSON{Value: Object{"format": "binary"}}, set, file)
		}
	}
	return r
}

func (r *probe) body() []byte {
	switch {
	case r.op.At("requestBody") == nil:
		return nil
	case r.op.At("requestBody.content.application/json") == nil:
		return []byte(r.value.(string))
	}
	// The encoder has mended what was meant to be invalid.
	return bytes.ReplaceAll(lo.Must(json.Marshal(r.value)), []byte(`\ufffd`), []byte("\xff"))
}

// exchange sends a request, and learns from a success. Of a spoilt one it keeps only what leads back to it.
func (p *prober) exchange(r *probe, spoilt bool) (status int) {
	p.site.Clock.Advance(100 * time.Millisecond) // for the limits on how fast a client may ask
	target, body := strings.Join(lo.Map(r.parts, func(s string, _ int) string { return url.PathEscape(s) }), "/")+"?"+r.query.Encode(), r.body()
	if spoilt && len(body) > 0 && p.oneIn(40) {
		body = body[:p.IntN(len(body))]
	}
	status, answer, err := p.send(r.caller, r.op.method, target, r.header.Clone(), body)
	if err != nil || status >= http.StatusInternalServerError {
		p.t.Errorf("%s: %s %.300s %.600q: %d %v", p.names[r.caller], r.op.method, target, body, status, err)
	}
	p.answered(r.op, status)
	if spoilt {
		answer = Object{"id": JSON{Value: answer}.ID()}
	}
	if status/100 == 2 {
		p.far.learn(idOf(lastPart(r.op.path)), "", answer)
	}
	return status
}

// address fills in an operation's path, part by part, and learns about what it leads to.
func (p *prober) address(op described, caller *Client) []string {
	parts := strings.Split(op.path, "/")
	var prepared []string
	if len(op.prepared) > 0 && !p.oneIn(4) {
		prepared = strings.Split(pick(p.generator, op.prepared...), "/")
	}
	for i, part := range parts {
		at := slices.IndexFunc(op.List("parameters"), func(parameter JSON) bool { return "{"+parameter.String("name")+"}" == part })
		if at < 0 {
			continue
		}
		name := strings.Trim(part, "{}")
		if name == "id" {
			name = idOf(parts[i-1])
		}
		if i > 2 && prepared == nil && strings.HasSuffix(name, "_id") {
			p.look(caller, strings.Join(parts[:i], "/"), name)
		}
		schema, set := JSON{Value: op.List("parameters")[at].At("schema")}, func(v any) { parts[i] = fmt.Sprint(v) }
		switch {
		case prepared != nil:
			p.put(name, schema, set, prepared[i])
		case parts[i-1] == "clubs" && !p.oneIn(12):
			p.put(name, schema, set, "ararat")
		default:
			p.fill(name, schema, set)
		}
	}
	if op.At("requestBody") != nil && strings.Contains(op.path, "{") {
		subject := strings.Join(parts[:3], "/")
		switch {
		case lastPart(op.path) == "actions":
			p.look(caller, subject+"/state", "match_id")
		case parts[1] == "tournaments":
			p.look(caller, subject+"/entries", "entry_id")
		case parts[1] == "matches" || parts[1] == "sheets":
			p.look(caller, subject, "match_id")
		case parts[1] == "clubs":
			p.look(caller, subject+"/players?limit=12", "player_id")
			p.near["player_id"] = []any{p.recall("player_id"), p.recall("player_id")}
		}
	}
	return parts
}

func (p *prober) look(caller *Client, path, id string) {
	if reply := caller.Send("GET "+strings.ReplaceAll(path, " ", "%20"), nil); reply.Status == http.StatusOK {
		p.near.learn(id, "", reply.Value)
	}
}

// send reads no more of a stream than its status. Its limit only ends a request that would hang.
func (p *prober) send(caller *Client, method, target string, header http.Header, body []byte) (status int, answer any, err error) {
	ctx, cancel := context.WithTimeout(p.t.Context(), time.Minute)
	defer cancel()
	request := lo.Must(http.NewRequestWithContext(ctx, method, p.site.URL+"/api/v1"+target, bytes.NewReader(body)))
	request.Header = header
	if header.Set("Content-Type", "application/json"); caller.Token != "" {
		header.Set("Authorization", "Bearer "+caller.Token)
	} else if !p.oneIn(3) {
		header.Set("Zary-Guest", "a key that only this guest has")
	}
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer reply.Body.Close()
	kind := reply.Header.Get("Content-Type")
	if kind == "text/event-stream" {
		return reply.StatusCode, nil, nil
	}
	text, err := io.ReadAll(reply.Body)
	if err == nil && strings.Contains(kind, "json") {
		err = json.Unmarshal(text, &answer)
	}
	return reply.StatusCode, answer, err
}
