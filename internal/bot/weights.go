package bot

import (
	"bufio"
	"embed"
	"fmt"
	"sync"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/judge"
)

//go:embed weights/*.net
var weights embed.FS

// shipped are the nets of each game with a board, read when they are first needed.
var shipped = func() map[engine.Variant]func() judge.Nets {
	all := map[engine.Variant]func() judge.Nets{}
	for _, variant := range []engine.Variant{engine.Short, engine.Long, engine.American, engine.Dutch, engine.AceyDeucey} {
		all[variant] = sync.OnceValue(func() (nets judge.Nets) {
			file, err := weights.Open("weights/" + string(variant) + ".net")
			if err == nil {
				nets, err = judge.ReadNets(bufio.NewReader(file), variant)
			}
			if err != nil {
				panic(fmt.Errorf("the built-in weights of %s: %w", variant, err))
			}
			return nets
		})
	}
	all[engine.Caucasian] = all[engine.Short]
	return all
}()
