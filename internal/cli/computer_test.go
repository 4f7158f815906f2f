package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestHint(t *testing.T) {
	got := run(t, "short 4HPwATDgc/ABMA 31\nshort\tbar:1/6:2\t66\nkubo\t000/020/000\nkayles\t00000000000/0\n", "hint")
	Equal(t, "answers", got.out, "24:2,13:5,8:2,6:4,5:2/24:2,13:5,8:3,6:5\n\n000/000/000\n\n")
	Contains(t, run(t, "", "hint", "--level", "6").err, "--level must be from 1 to 5")
	Contains(t, run(t, "short\t6:1/19:1\t65", "hint").err, "line 1: impossible position")
}

func TestAnalyse(t *testing.T) {
	lines := strings.Split(run(t, Opening+"\r\nnonsense\nposition=1:4/1:4\n", "analyse", "--json").out, "\n")
	Contains(t, lines[0], `{"odds":{"win":0.5`, `"plays":[{"play":"8/5 6/5"`)
	Contains(t, lines[1], `{"error":"`, "No position was found")
	Contains(t, lines[2], `"win":0.8611,"win_mars":0,`, `"cube":{"no_double":0.7222,"double_take":1.4444`)
	Contains(t, run(t, "position=1:4/1:4", "analyse").out, "wins 86.1%", "double, drop")
}

func TestMatchAnalyse(t *testing.T) {
	file := Blundered("Анна", "Boris")
	Contains(t, run(t, file, "match", "analyse", "-").out, "Error rate", "blunder", "42: 8/2", "8/4 6/4")
	Contains(t, run(t, file, "match", "analyse", "--json", "-").out, `"players":["Анна","Boris"]`, `"error_rate":`, `"made":"drop"`)
	Contains(t, run(t, file, "match", "analyse", "--variant", "kubo", "-").err, "Only games with checkers")
}

func TestTrainedWeightsCanDuel(t *testing.T) {
	out := filepath.Join(t.TempDir(), "long.net")
	Contains(t, run(t, "", "train", "long", "--out", out, "--width", "8", "--games", "60", "--look-ahead", "0").out, "60 of 60 games")
	Contains(t, run(t, "", "duel", "long", "4", "heuristic", "--games", "4", "--weights", out).out, "of 4 games against heuristic")
	Contains(t, run(t, "", "duel", "short", "4", "1", "--weights", out).err, "not the weights of a net")
	Contains(t, run(t, "", "duel", "short", "4", "heuristic").err, "only long nardy")
	Check(t, os.WriteFile(out+".checkpoint", []byte("something else"), 0o600))
	Contains(t, run(t, "", "train", "long", "--out", out).err, "it is not a checkpoint")
	Contains(t, run(t, "", "train", "kubo", "--out", out).err, "not a game with a board")
}
