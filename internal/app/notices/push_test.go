package notices_test

import (
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/notices"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/post"
)

func bytesOf(text string) []byte { return lo.Must(base64.RawURLEncoding.DecodeString(text)) }

// The stand-in browser is held to the example in section 5 of RFC 8291, and zary to that browser.
func TestTheStandInBrowserReadsTheExampleOfRFC8291(t *testing.T) {
	key, err := ecdh.P256().NewPrivateKey(bytesOf("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
	Check(t, err)
	message := bytesOf("DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN")
	text, err := post.Decrypt(key, bytesOf("BTBZMqHH6r4Tts7J_aSIgg"), message)
	Check(t, err)
	Equal(t, "the text", string(text), "When I grow up, I want to be a watermelon")
}

func eachPushingSite(t *testing.T, test func(*testing.T, *Site)) {
	EachSiteDatabase(t, func(t *testing.T, source string) { test(t, NewSite(t, source, post.AllowLoopback, post.WithPush)) })
}

func subscribed(t *testing.T, c *Client) *post.Phone {
	phone := post.NewPhone(t)
	c.Do("POST /me/subscriptions", phone.Subscription)
	return phone
}

func titles(phone *post.Phone) []string {
	return lo.Map(phone.Take(), func(p post.Posted, _ int) string { return p.String("title") })
}

// checkVAPID verifies a push's signature by RFC 8292.
func checkVAPID(t *testing.T, header http.Header, siteKey, endpoint string) {
	token, key, _ := strings.Cut(strings.TrimPrefix(header.Get("Authorization"), "vapid t="), ", k=")
	Equal(t, "the key", key, siteKey)
	public, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), bytesOf(key))
	Check(t, err)
	parts := strings.Split(token, ".")
	digest, signature := sha256.Sum256([]byte(parts[0]+"."+parts[1])), bytesOf(parts[2])
	Equal(t, "the signature holds", ecdsa.Verify(public, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])), true)
	var claims struct{ Aud string }
	Check(t, json.Unmarshal(bytesOf(parts[1]), &claims))
	Equal(t, "the audience", claims.Aud+"/push/1", endpoint)
}

func TestACallToATableAndAResultToConfirmArePushed(t *testing.T) {
	eachPushingSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		anna.Do("PATCH /me", Object{"language": "ru"})
		anna.Do("PUT /me/channels/push", Object{"topics": []string{"call", "confirmation"}})
		phone, tablet := subscribed(t, anna), subscribed(t, anna)
		cup := club.Cup(0, Object{"tables": 1})
		anna.Do("POST "+cup+"/entries", nil)
		boris.Do("POST "+cup+"/entries", nil)
		club.Do("POST "+cup+"/start", nil)
		s.Wait(0)

		got := phone.Take()
		Equal(t, "pushes to each browser", []int{len(got), len(tablet.Take())}, []int{1, 1})
		call := got[0]
		Contains(t, call.String("title"), "тол 1", "Anna", "Boris")
		Equal(t, "where it leads", call.String("path"), "/matches/"+club.Items(cup + "/matches")[0].ID())
		Equal(t, "its headers", []string{call.Header.Get("Content-Encoding"), call.Header.Get("Urgency"), call.Header.Get("TTL")}, []string{"aes128gcm", "high", "1800"})
		checkVAPID(t, call.Header, s.Guest().Get("/push-key").String("key"), phone.Subscription["endpoint"].(string))

		boris.Do("POST "+club.Path+"/matches", club.Friendly("Boris", "Anna", nil))
		s.Wait(0)
		Contains(t, phone.Take()[0].String("path"), "/sheets/")
	})
}

func TestADeadBrowserIsDroppedAndABusyServiceIsTriedAgain(t *testing.T) {
	eachPushingSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna := club.Member("Anna", "member")
		gone, unknown, busy := subscribed(t, anna), subscribed(t, anna), subscribed(t, anna)
		gone.Status.Store(http.StatusGone)
		unknown.Status.Store(http.StatusNotFound)
		busy.Status.Store(http.StatusTooManyRequests)
		club.Do("POST "+club.Path+"/announcements", Object{"text": strings.Repeat("<", 1000)})
		s.Wait(0)
		Equal(t, "the browsers left", anna.Items("/me/subscriptions").Strings("endpoint"), []string{busy.Subscription["endpoint"].(string)})
		busy.Status.Store(0)
		s.Wait(time.Minute)
		s.Wait(time.Hour)
		Equal(t, "tries", []int{len(gone.Take()), len(busy.Take())}, []int{1, 2})
	})
}

func TestPushesEndWithTheSessionAndFollowThePhonesUser(t *testing.T) {
	eachPushingSite(t, func(t *testing.T, s *Site) {
		anna, boris := s.SignedIn(s.Guest().Do("POST /accounts", SignUpRequest("anna"))), s.Account("Boris")
		phone := subscribed(t, boris)
		anna.Do("POST /me/subscriptions", phone.Subscription)
		Equal(t, "subscriptions once another has the phone", []int{len(boris.Items("/me/subscriptions")), len(anna.Items("/me/subscriptions"))}, []int{0, 1})
		anna.Do("DELETE /sessions/current", nil)
		boris.Do("POST /seeks", Object{"variant": "short", "length": 1, "nick": "anna"})
		s.Wait(0)
		Equal(t, "pushes after signing out", titles(phone), []string{})
	})
}

func TestAnEndpointPassesTheGuardOfWebhooks(t *testing.T) {
	s := NewSite(t, SQLite(t), post.WithPush)
	anna, good := s.Account("Anna"), post.NewPhone(t).Subscription
	with := func(changes Object) Object {
		request := maps.Clone(good)
		maps.Copy(request, changes)
		return request
	}
	// No scheduler runs, so none of these is ever dialled.
	for endpoint, code := range map[string]string{
		"https://127.0.0.1/x": "private_url", "https://10.1.2.3/x": "private_url", "https://[::1]/x": "private_url", "https://localhost/x": "private_url",
		"http://push.example.org/x": "bad_endpoint", "file:///x": "bad_endpoint",
	} {
		anna.Refused(422, code, "POST /me/subscriptions", with(Object{"endpoint": endpoint}))
	}
	anna.Refused(422, "bad_push_keys", "POST /me/subscriptions", Object{"endpoint": "https://push.example.org/x", "keys": Object{"p256dh": "AAAA", "auth": "AAAA"}})
	for n := range 12 {
		s.Clock.Advance(time.Second)
		anna.Do("POST /me/subscriptions", with(Object{"endpoint": fmt.Sprint("https://push.example.org/", n), "expirationTime": nil}))
	}
	kept := anna.Items("/me/subscriptions").Strings("endpoint")
	Equal(t, "how many are kept, and the oldest", []any{len(kept), kept[9]}, []any{10, "https://push.example.org/2"})
}

func TestAPlayerWhoLeavesTheBoardIsToldOfTheirTurn(t *testing.T) {
	eachPushingSite(t, func(t *testing.T, s *Site) {
		table := Meet(s.Account("Anna"), s.Account("Boris"), Object{"pace": "none"}).Begin()
		first := table.Turn()
		other := table.Seats[1-first]
		other.Notices()
		phone := subscribed(t, other)
		table.Act(first, "play")
		s.Wait(10 * time.Second)
		Equal(t, "pushes at first", len(phone.Take()), 0)
		s.Wait(10 * time.Second)
		Contains(t, fmt.Sprint(titles(phone)), "Your turn against")
		s.Wait(time.Minute)
		Equal(t, "further pushes", len(phone.Take()), 0)

		table.Act(1-first, "roll")
		Equal(t, "notices once they are back", len(other.Notices()), 0)
		table.Act(1-first, "play")
		table.Reach(1 - first)
		s.Wait(5 * time.Second)
		table.Act(1-first, "roll")
		s.Wait(10 * time.Second)
		s.Wait(time.Minute)
		Equal(t, "pushes to one who is thinking", len(phone.Take()), 0)
	})
}

func TestASitesPushKeysAreMadeOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		first, err := notices.New(s.Env).OpenPush(s.Operator())
		Check(t, err)
		again, err := notices.New(s.Env).OpenPush(s.Operator())
		Check(t, err)
		Equal(t, "the keys", again, first)
		Equal(t, "the public key's length", len(bytesOf(first.PublicKey)), 65)
	})
}
