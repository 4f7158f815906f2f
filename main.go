// Zary is a tournament and rating platform for nardy (backgammon) clubs.
//
// Run "zary serve" to start it, and "zary --help" for the other commands.
package main

import (
	"context"
	"os"

	"github.com/zaryclub/zary/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Terminal{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
