package sheet_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/zaryclub/zary/internal/sheet"
)

// describe reads a file, and gives its matches or its refusal as text.
func describe(file string, options sheet.Options) string {
	table, err := sheet.ReadResults([]byte(file), options)
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, m := range table.Matches {
		lines = append(lines, fmt.Sprint(m.PlayedAt.UTC().Format("2006-01-02 15:04 "), table.Names[m.Winner], ">", table.Names[m.Loser], " ", m.Length))
	}
	return strings.Join(lines, "; ")
}

func encoded(e encoding.Encoding, text string) string {
	saved, _ := e.NewEncoder().String(text)
	return saved
}

const (
	header = "date,winner,loser,length\n"
	clean  = header + "2026-03-27,Анна,Борис,7\n2026-04-03,Борис,Анна,5\n"
)

func TestAFileAsPeopleSaveItReadsAsTheCleanOne(t *testing.T) {
	const want = "2026-03-27 12:00 Анна>Борис 7; 2026-04-03 12:00 Борис>Анна 5"
	for name, file := range map[string]string{
		"clean":             clean,
		"BOM and CRLF":      "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Mac":           strings.ReplaceAll(clean, "\n", "\r"),
		"Windows-1251":      encoded(charmap.Windows1251, clean),
		"UTF-16 with tabs":  encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(clean, ",", "\t")),
		"UTF-16 and no BOM": encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Russian Excel":     "Итоги сезона;;;;\n\n№;Длина матча;Проигравший;ПОБЕДИТЕЛЬ;Дата\n1;7,0;Борис;Анна;27.03.2026\n;;;;\n2;5 очков; анна\u00a0;Борис;03.04.26\n",
		"Markdown":          "# Season\n\n| Date | Winner | Loser | Length |\n|---|:--|--:|---|\n| 27 March 2026 | Анна | Борис | 7 pt |\n| Apr 3, 2026 | Борис | Анна | 5 |\n",
		"American":          "sep=,\n" + header + "4/3/2026,\"Борис\",\"Анна\",5\n3/27/2026 0:00,Анна,Борис,7.0",
		"fenced":            "```\n" + header + "2026-03-27,Анна,Борис,7E+00\n2026-04-03,Борис.,Анна,５\n```\n",
		"serial dates":      header + "46108,Анна,Борис,7\n" + header + "46115,Борис,Анна,5\n",
	} {
		if got := describe(file, sheet.Options{}); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
	if got := describe(encoded(charmap.Windows1252, header+"2026-03-27,José,Jürgen,7"), sheet.Options{}); !strings.Contains(got, "José>Jürgen") {
		t.Errorf("Windows-1252: %s", got)
	}
}

func TestTimesAreTheClubs(t *testing.T) {
	options := sheet.Options{Zone: time.FixedZone("", 4*3600), DateOrder: sheet.DayFirst}
	for cell, want := range map[string]string{
		"03/04/2026": "08:00", "3 апреля 2026 г.": "08:00", "20260403": "08:00", "2026-04-03 19:30": "15:30",
		"3/4/26 7:30 PM": "15:30", "2026-04-03T19:30:00Z": "19:30", "2026-04-03 19:30:00+03": "16:30", "46115.75": "14:00",
	} {
		if got := describe(header+cell+",A,B,1", options); got != "2026-04-03 "+want+" A>B 1" {
			t.Errorf("%s: %s", cell, got)
		}
	}
}

func TestRefusalsNameTheLineAndTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"":                             "The file is empty",
		"PK\x03\x04":                   "Save the sheet as CSV",
		"\x89PNG\x00\x00\x01\x02":      "not a text table",
		"one,two\n1,2":                 "No header row",
		"\ndate,winner\n1,2":           "line 2 lacks: loser, length",
		header:                         "no matches",
		header + "03/04/2026,A,B,5":    "Line 2: 03/04/2026 can be read two ways",
		clean + "2026-02-30,A,B,5":     "Line 4: “2026-02-30” is not a date",
		clean + "2026-04-04,A,a,5":     "Line 4: A match needs two different players",
		clean + "2026-04-04,A,B,0":     "Line 4: “0” is not a match length",
		clean + "2026-04-04,A,B,5.5":   "Line 4: “5.5” is not a match length",
		clean + "2026-04-04,A":         "Line 4: The loser is missing",
		clean + "2026-04-04,\"A,B,5\n": "Line 4: The loser is missing",
		header + "13/01/2026,A,B,5\n01/13/2026,A,B,5": "Line 3: “01/13/2026” is not a date",
	} {
		if got := describe(file, sheet.Options{}); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func FuzzReadResults(f *testing.F) {
	f.Add(clean)
	f.Add("дата;победитель;проигравший;длина\n3 мая 26 7:30 pm +03;\"A\";B;7,0")
	f.Fuzz(func(t *testing.T, file string) {
		table, _ := sheet.ReadResults([]byte(file), sheet.Options{})
		for _, m := range table.Matches {
			if m.Winner == m.Loser || m.Length < 1 || table.Names[m.Winner] == "" || m.PlayedAt.IsZero() {
				t.Errorf("accepted %+v", m)
			}
		}
	})
}
