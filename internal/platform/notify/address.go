package notify

import (
	"net/url"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
)

func domainOf(address string) string { return address[strings.LastIndex(address, "@")+1:] }

// asciiHost writes an internationalised domain, such as почта.рф, as mail servers know it. It leaves
// ASCII alone, since IDNA would refuse IP addresses and the underscores of private names.
func asciiHost(host string) (string, error) {
	if !strings.ContainsFunc(host, func(r rune) bool { return r > unicode.MaxASCII }) {
		return host, nil
	}
	return idna.Lookup.ToASCII(host)
}

func asciiAddress(address string) (string, error) {
	domain := domainOf(address)
	ascii, err := asciiHost(domain)
	return strings.TrimSuffix(address, domain) + ascii, err
}

func asciiLink(link string) (string, error) {
	parsed, err := url.Parse(link)
	if err != nil {
		return "", err
	}
	ascii, err := asciiHost(parsed.Hostname())
	parsed.Host = strings.Replace(parsed.Host, parsed.Hostname(), ascii, 1)
	return parsed.String(), err
}
