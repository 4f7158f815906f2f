package transcript_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/platform/i18n"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

var clean = Transcript("Anna", "Boris")

func warnings(t transcript.Transcript) (all []string) {
	for _, w := range t.Warnings {
		all = append(all, w.In(i18n.English))
	}
	return all
}

func read(t *testing.T, file string) transcript.Transcript {
	t.Helper()
	transcript, err := transcript.Read([]byte(file), transcript.Defaults{})
	Check(t, err)
	return transcript
}

func replace(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func TestEveryStyleReadsAsTheCleanOne(t *testing.T) {
	want := read(t, clean)
	Equal(t, "score", want.FinalScore(), [2]int64{1, 3})
	Equal(t, "warnings", warnings(want), nil)
	for name, file := range map[string]string{
		"joined moves":         replace("24/18 18/13", "24/13", "24/20* 24/20 13/9 13/9", "24/20*(2) 13/9(2)", "25/24", "Bar/24", "13/8 13/8 8/3 8/3", "13/3(2)"),
		"no marks, low die":    replace("*", "", "31:", "13:", "65:", "5-6:", " : ", ": "),
		"other words":          replace("Drops", "Rejects", "Takes", "Accepts", "3 point", "3-point", "????", "", " and the match", ""),
		"points clipped":       replace("4 points", "3 point"),
		"no Wins for a drop":   replace("      Wins 1 point\n", ""),
		"losses":               replace("  3) 61: ????     ", "  3) 61:\n  4)  Losses 4 point"),
		"CRLF and a BOM":       "\uFEFF" + replace("\n", "\r\n"),
		"shifted":              replace("\n", "\n"+strings.Repeat(" ", 20), "6/5      ", "6/5"+strings.Repeat(" ", 30)),
		"tabs":                 regexp.MustCompile(` {8,}`).ReplaceAllStringFunc(clean, func(s string) string { return strings.Repeat("\t", len(s)/8) }),
		"spacing lost":         regexp.MustCompile(` +`).ReplaceAllString(clean, " "),
		"wide":                 regexp.MustCompile(` {3,}`).ReplaceAllString(clean, "$0$0"),
		"headings and padding": replace("Game 2", "Game 2 of 2", "????  ", "\n  4) Resigns    Accepts\n"+strings.Repeat(" ", 14)) + "Passes on the prize.\n\x00\x00",
		"no-break spaces":      replace(" ", "\u00a0"),
		"in a letter":          "Hello,\nhere is our match.\n\n" + clean + "\nWell played: 1 of us wins again!\n",
		"ratings and remarks":  replace("Anna :", "Anna,1650.2/300 :", "8/5 6/5", "8/5 6/5!", "  4)", "; a hard cube\n  4)"),
	} {
		Equal(t, name, read(t, file), want)
	}
}

func TestEncodings(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{
		"Анна Ёлкина": charmap.Windows1251, "Я": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "José O’Brien": charmap.Windows1252,
		"Արամ": unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "Анна Петрова": charmap.KOI8R,
	} {
		file, err := e.NewEncoder().String(replace("Anna", name))
		Check(t, err)
		Equal(t, "the name", read(t, file).Names[0], name)
	}
	file, err := japanese.ShiftJIS.NewEncoder().String(strings.Repeat("; [Event \"第1回 名人戦 決勝 東京バックギャモンフェスティバル\"]\n", 2) + replace("Anna", "望月 まさゆき"))
	Check(t, err)
	Equal(t, "the name", read(t, file).Names[0], "望月 まさゆき")
}

func TestOtherKindsOfMatch(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"unfinished":                    {strings.Split(clean, "  3) 61")[0], "1 [1 0] false"},
		"a money session":               {replace("3 point match", "0 point match"), "2 [1 4] false"},
		"begun at a score":              {replace("3 point", "9 point", "Boris : 0", "Boris : 5"), "2 [1 9] true"},
		"begun after the Crawford game": {replace("Boris : 0", "Boris : 2"), "2 [1 3] true"},
		"a beaver, written as a double": {replace("3 point", "0 point", "Takes     ", "Doubles => 4   Takes\n  3)          ", "4 points", "8 points"), "2 [1 8] false"},
		"the players change columns":    {strings.Split(clean, " Anna : 1")[0] + " Boris : 0      Anna : 1\n  1) 42: 8/4 6/4\n      Wins 2 points", "2 [1 2] false"},
	} {
		got := read(t, c.file)
		_, finished := got.Winner()
		Equal(t, name, fmt.Sprint(len(got.Sheet()), got.FinalScore(), finished), c.want)
		Equal(t, name, warnings(got), nil)
	}
}

func TestTheFileNamesItsGameOrTakesTheDefault(t *testing.T) {
	const long = "1 point match\nGame 1\nA : 0   B : 0\n1) 66: 24/18(2)   65: 24/13\n"
	for tag, want := range map[string]engine.Variant{"": engine.Dutch, `; [Variation "Backgammon"]`: engine.Dutch, `; [Variation "Длинные нарды"]`: engine.Long, `; [Nardy "long"]`: engine.Long} {
		got, err := transcript.Read([]byte(tag+"\n"+long), transcript.Defaults{Variant: engine.Dutch})
		Check(t, err)
		Equal(t, tag, []any{got.Variant, len(got.Warnings) == 0}, []any{want, want == engine.Long})
	}
}

func TestWhatIsAgainstTheRulesIsAWarning(t *testing.T) {
	const afterIllegalPlay = "Illegal play (3;0;0;1;0;Anna;Boris;0;0;0;1;0;0;-1;0;0;0;0;5;2;1;0;0;0;-6;5;0;0;0;-3;0;-5;0;0;0;0;2;0;0;0;)"
	for _, c := range []struct {
		file string
		want []string
	}{
		{replace("8/4 6/4", "8/4 6/3"), []string{"Game 2, row 1 (line 13): 42: 8/4 6/3 is an illegal play."}},
		{replace("31: 8/5 6/5", "31: "+afterIllegalPlay), []string{"Game 1, row 2 (line 6): 31: 8/7(2) is an illegal play."}},
		{replace("13/11 6/5", "14/12 6/5"), []string{"Game 1, row 2 (line 6): 21: 14/12 6/5 cannot be followed, so the rest of the game is not checked."}},
		{replace("4 points", "4016 points"), []string{"Game 2, row 3 (line 15): the rules do not give 4016 for this game."}},
		{replace("Anna : 1", "Anna : 2"), []string{
			"Game 2 (line 11): the score line differs from the games so far, which give 1–0.", "Game 2, row 1 (line 13): a double in the Crawford game.",
		}},
		{replace("  3) 61: ????                     ", ""), []string{"Game 2 (line 15): the file has lost its columns, so who resigned is a guess."}},
		{replace("      Wins 1", strings.Repeat(" ", 33)+"Wins 1"), []string{"Game 1 (line 9): the result stands in the loser's column."}},
		{clean + "  1) 31: 8/5 6/5", []string{"Game 2 (line 16): this line is not understood, and is left out."}},
		{clean + " Game 3\n Anna : 1   Boris : 4\n 1) 31: 8/5 6/5", []string{"Game 3 (line 16): the match is already over, so the rest is left out."}},
	} {
		got := read(t, c.file)
		Equal(t, "warnings", warnings(got), c.want)
		Equal(t, "the winner's score", got.FinalScore()[1], 3)
		Equal(t, "written and read again", read(t, string(transcript.Write(got))).Games[1].Turns, got.Games[1].Turns)
	}
}

func TestRefusalsNameTheLineAndTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"\x89PNG\x00\x00\x01\x02":                  "not a match that zary can read",
		"\n\n":                                     "The file is empty",
		"RGMH\x01\x00\x00\x00\x28\x20":             "The file is damaged",
		"\n<match></match>":                        "Line 2: This is not a match transcript",
		replace(" 3 point match", ""):              "Line 3: No line such as “7 point match”",
		replace("3 point", "300 point"):            "Line 1: “300” is not a match length",
		replace("Anna : 0", "Anna : 3"):            "Line 3: The game begins at a score",
		replace("Anna : 0", ""):                    "Line 3: The first game has no line with the players",
		clean + clean:                              "Line 16: A second match",
		`; [Scoring "x"]` + "\n" + clean:           "Line 1: The tags name a game or rules",
		clean + strings.Repeat("11:\n", 60000):     "at most 50000 turns",
		strings.Repeat(" ", transcript.MaxBytes+1): "the limit is 2 MiB",
	} {
		if _, err := transcript.Read([]byte(file), transcript.Defaults{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Whatever is read can be written, and then reads as the same games.
func FuzzRead(f *testing.F) {
	f.Add(clean)
	f.Add(replace("3 point", "0 point", "Takes", "Beavers => 4"))
	f.Add("; [Nardy \"kayles\"]\n1 point match\nGame 1\nA : 0   B : 0\n1) x4   x5-6\n2) x4")
	f.Add("; [Nardy \"acey-deucey\"]\n1 point match\nGame 1\nA : 0   B : 0\n1) 21: wait/22\n2) 66: 25/1")
	f.Fuzz(func(t *testing.T, file string) {
		first, err := transcript.Read([]byte(file), transcript.Defaults{})
		if err != nil {
			return
		}
		again := read(t, string(transcript.Write(first)))
		Equal(t, "score", again.FinalScore(), first.FinalScore())
		Equal(t, "games", len(again.Sheet()), len(first.Sheet()))
	})
}
