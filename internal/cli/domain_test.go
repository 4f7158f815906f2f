package cli_test

import (
	"bufio"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

const domain = "nardy.example.org"

// authority stands in for an ACME server. It checks an HTTP challenge on loopback, and no signatures. Its first certificate
// is nearly out of date.
type authority struct {
	*httptest.Server
	root *x509.Certificate
	key  *ecdsa.PrivateKey

	mu sync.Mutex
	// site is where the challenge is looked for.
	site      string
	validated bool
	issued    [][]byte
}

func newAuthority(t *testing.T) *authority {
	a := &authority{key: lo.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))}
	root := &x509.Certificate{SerialNumber: big.NewInt(1), NotAfter: time.Now().AddDate(1, 0, 0), IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign}
	root.Subject.CommonName = "Stand-in"
	a.root = lo.Must(x509.ParseCertificate(lo.Must(x509.CreateCertificate(rand.Reader, root, root, a.key.Public(), a.key))))
	a.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		a.mu.Lock()
		defer a.mu.Unlock()
		w.Header().Set("Replay-Nonce", rand.Text())
		a.answer(w, r)
	}))
	t.Cleanup(a.Close)
	return a
}

func (a *authority) answer(w http.ResponseWriter, r *http.Request) {
	reply := func(status int, body Object) {
		w.Header().Set("Location", a.URL+lo.Ternary(r.URL.Path == "/account", "/account", "/order"))
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body)
	}
	order := Object{"status": lo.Ternary(a.validated, "ready", "pending"), "authorizations": []string{a.URL + "/authorization"}, "finalize": a.URL + "/finalize"}
	switch r.URL.Path {
	case "/":
		reply(200, Object{"newNonce": a.URL + "/nonce", "newAccount": a.URL + "/account", "newOrder": a.URL + "/new-order"})
	case "/account":
		reply(201, Object{"status": "valid"})
	case "/new-order":
		reply(201, order)
	case "/order":
		reply(200, order)
	case "/authorization":
		challenge := Object{"type": "http-01", "url": a.URL + "/challenge", "token": "token"}
		reply(200, Object{"status": lo.Ternary(a.validated, "valid", "pending"), "identifier": Object{"type": "dns", "value": domain}, "challenges": []Object{challenge}})
	case "/challenge":
		check := lo.Must(http.NewRequestWithContext(r.Context(), http.MethodGet, a.site+"/.well-known/acme-challenge/token", nil))
		check.Host = domain
		proof := lo.Must(http.DefaultTransport.RoundTrip(check))
		defer proof.Body.Close()
		a.validated = strings.HasPrefix(string(lo.Must(io.ReadAll(proof.Body))), "token.")
		reply(200, Object{"status": "valid"})
	case "/finalize":
		a.issue(r.Body)
		reply(200, Object{"status": "valid", "certificate": a.URL + "/certificate"})
	case "/certificate":
		_ = pem.Encode(w, &pem.Block{Type: "CERTIFICATE", Bytes: lo.LastOrEmpty(a.issued)})
	}
}

func (a *authority) issue(signed io.Reader) {
	var message struct{ Payload, CSR string }
	lo.Must0(json.NewDecoder(signed).Decode(&message))
	lo.Must0(json.Unmarshal(lo.Must(base64.RawURLEncoding.DecodeString(message.Payload)), &message))
	wish := lo.Must(x509.ParseCertificateRequest(lo.Must(base64.RawURLEncoding.DecodeString(message.CSR))))
	until := time.Now().AddDate(0, 0, lo.Ternary(a.issued == nil, 1, 89))
	leaf := &x509.Certificate{SerialNumber: big.NewInt(int64(len(a.issued) + 1)), DNSNames: wish.DNSNames, NotBefore: until.AddDate(0, 0, -90), NotAfter: until}
	a.issued = append(a.issued, lo.Must(x509.CreateCertificate(rand.Reader, leaf, a.root, wish.PublicKey, a.key)))
}

// serve starts zary for the domain, and gives a client that finds the domain on loopback and trusts only this authority.
func (a *authority) serve(t *testing.T, db string) (client *http.Client, plain string, stop func()) {
	plain, shown, stop := serve(t, "--db", db, "--domain", domain, "--tls-addr", "127.0.0.1:0", "--acme-url", a.URL)
	a.mu.Lock()
	defer a.mu.Unlock()
	a.site = plain
	roots := x509.NewCertPool()
	roots.AddCert(a.root)
	return &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true, ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, shown.find(`"tls":"(.*?)"`))
		},
	}}, plain, stop
}

func TestServeGetsAndRenewsItsOwnCertificate(t *testing.T) {
	a, db := newAuthority(t), SQLite(t)
	client, plain, stop := a.serve(t, db)
	firstLine := func(address string) (line string, serial int64, err error) {
		answer, err := client.Do(lo.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)))
		if err != nil {
			return "", 0, err
		}
		defer answer.Body.Close()
		line, _ = bufio.NewReader(answer.Body).ReadString('\n')
		return fmt.Sprint(answer.Proto, " ", line), answer.TLS.PeerCertificates[0].SerialNumber.Int64(), nil
	}
	line, _, err := firstLine("https://" + domain + "/play/changes")
	Check(t, err)
	Contains(t, line, "HTTP/1.1 retry:")
	Eventually(t, "the renewal", func() bool { _, serial, _ := firstLine("https://" + domain + "/healthz"); return serial == 2 })
	if _, _, err := firstLine("https://other.example.org/"); err == nil {
		t.Error("another name was served")
	}
	Equal(t, "where plain HTTP leads", request(t, "GET", plain+"/clubs?q=a", "").Header.Get("Location"), "https://"+domain+"/clubs?q=a")
	Contains(t, run(t, "", "ready", "--addr", strings.TrimPrefix(plain, "http://")).out, "ready")

	stop()
	client, _, _ = a.serve(t, db)
	line, serial, err := firstLine("https://" + domain + "/api/v1/push-key")
	Check(t, err)
	Equal(t, "the certificate after a restart", serial, 2)
	Contains(t, line, `"key":"B`)
}
