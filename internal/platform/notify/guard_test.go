package notify

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"
)

// Addresses are only classified here. Nothing is dialled.
func TestWebhooksRefuseSpecialAddresses(t *testing.T) {
	special := strings.Fields(`127.0.0.1 127.8.8.8 0.0.0.0 0.1.2.3 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.64.0.1
		198.18.0.1 192.0.0.8 224.0.0.1 240.0.0.1 255.255.255.255 [::] [::1] [fe80::1] [fc00::1] [fd00:ec2::254] [ff02::1]
		[::ffff:127.0.0.1] [::ffff:10.0.0.1] [::127.0.0.1] [64:ff9b::a00:1] [2002:a00:1::] [2001::1] [2001:db8::1] [fec0::1]`)
	global := strings.Fields(`1.1.1.1 172.32.0.1 100.128.0.1 [2606:4700::1111] [::ffff:1.1.1.1]`)
	for _, host := range slices.Concat(special, global) {
		var want error
		if slices.Contains(special, host) {
			want = ErrPrivate
		}
		for _, got := range []error{Webhooks{}.CheckURL("https://" + host + "/hook"), Webhooks{}.checkDial(host + ":443")} {
			if !errors.Is(got, want) {
				t.Errorf("%s: got %v, want %v", host, got, want)
			}
		}
		if open := (Webhooks{AllowPrivate: true}); cmp.Or(open.CheckURL("http://"+host), open.checkDial(host+":80")) != nil {
			t.Errorf("%s is refused though the operator allows it", host)
		}
	}
}

func TestWebhooksNeedAWebAddress(t *testing.T) {
	for url, want := range map[string]error{
		"https://example.org/x?y": nil, "http://LOCALHOST.:80": ErrPrivate, "http://a.localhost": ErrPrivate, "http://[fe80::1%25eth0]": ErrPrivate,
		"file:///etc/hosts": errURL, "example.org": errURL, "https://": errURL, "http://a b": errURL,
	} {
		if got := (Webhooks{}).CheckURL(url); !errors.Is(got, want) {
			t.Errorf("%s: got %v, want %v", url, got, want)
		}
	}
}
