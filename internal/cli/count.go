package cli

import (
	"fmt"
	"strconv"

	"github.com/alecthomas/kong"
)

// count is a flag's whole number that is not negative.
type count int

// Decode takes the next word whatever it is, since kong would take -1 for a flag.
func (c *count) Decode(ctx *kong.DecodeContext) error {
	text := ""
	if token := ctx.Scan.Pop(); !token.IsEOL() {
		text = token.String()
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return fmt.Errorf("give a whole number, 0 or more, and not %q", text)
	}
	*c = count(n)
	return nil
}
