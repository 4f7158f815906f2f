package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/zaryclub/zary/internal/store"
)

type versionCommand struct{}

func (versionCommand) Run(t Terminal) error {
	_, err := fmt.Fprintf(t.Out, "zary %s, schema %d, %s\n", version(), store.KnownSchema(), runtime.Version())
	return err
}

// version is the module's, which Go takes from the tag or the commit that was built.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
