//go:build linux

package main

import (
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestMain(m *testing.M) {
	if !serveBare() {
		m.Run()
	}
}

// It says nothing of speed, only that the benchmark still fits the product.
func TestEveryTrialRunsOnATinyFederation(t *testing.T) {
	tiny := size{clubs: 5, players: 5000, matches: 20_000, smallPlayers: 8, smallMatches: 40, entries: 8, pages: 20, phones: 12, newcomers: 2, rounds: 1, round: 20 * time.Millisecond}
	var table strings.Builder
	_, err := run(t.Context(), tiny, "", "", &table)
	Check(t, err)
	Contains(t, table.String(), "5 clubs", "beside bare Echo", "beside bare GORM", "oldest of 400", "20 live pages, 8 of them signed in", "12 signed-in phones", "A search", "2 people", "Memory when idle")
}
