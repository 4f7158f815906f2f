package server

import (
	"context"
	"os"
	"runtime/debug"
	gauges "runtime/metrics"
	"time"
)

// headroom is the least garbage that a busy process may gather. By Go's own rule, one that
// holds 10 MB would collect ten times a second.
const headroom = 40 << 20

// tendMemory trades memory for speed while there is work, and gives it back to the system when that
// ends, which Go would take minutes over. It leaves all that to an operator who has set GOGC.
func tendMemory(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const quiet = 1 << 20 // bytes allocated between two looks
	read := []gauges.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
	var allocated, givenBack uint64
	for tick := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		gauges.Read(read)
		before, live := allocated, max(read[1].Value.Uint64(), 4<<20)
		switch allocated = read[0].Value.Uint64(); {
		case allocated-before > quiet:
			debug.SetGCPercent(max(100, int(100*headroom/live))) //nolint:gosec // it is at most 1,000
		case allocated-givenBack > 4*quiet:
			givenBack = allocated
			debug.SetGCPercent(100)
			debug.FreeOSMemory()
		}
	}
}
