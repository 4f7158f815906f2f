package cli_test

import (
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestDiceAreVerified(t *testing.T) {
	s := NewSite(t, SQLite(t))
	b := Meet(s.Account("Sami"), s.Account("Tove"), nil).Begin()
	b.Reach(0)
	early := s.Guest().Do("GET "+b.Path+"/dice", nil).Text
	b.Send(0, Object{"type": "resign", "kind": "match"})
	record := s.Guest().Do("GET "+b.Path+"/dice", nil).Text

	Contains(t, run(t, "\ufeff"+record, "dice", "verify", "-").out, "The dice are as committed to")
	for text, cause := range map[string]string{
		early: "no secret", "[1": "not a dice record",
		strings.Replace(record, `"rolls":[`, `"rolls":[[7,7],`, 1): "Roll 1 is recorded as 7-7",
	} {
		got := run(t, text, "dice", "verify", "-")
		Equal(t, "exit code", got.code, 1)
		Contains(t, got.err, cause)
	}
	Contains(t, run(t, record, "dice", "verify", "-", "--commitment", "00").err, "not the one that was committed to")
}
