package spreadsheet_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/zaryclub/zary/internal/spreadsheet"
)

// describe reads a file, and gives its matches or its refusal as text.
func describe(file string, options spreadsheet.Options) string {
	table, err := spreadsheet.ReadResults([]byte(file), options)
	if err := cmp.Or(err, table.Bad.Err()); err != nil {
		return err.Error()
	}
	var lines []string
	for _, m := range table.Matches {
		lines = append(lines, fmt.Sprint(m.PlayedAt.UTC().Format("2006-01-02 15:04 "), table.People[m.Winner].Name, ">", table.People[m.Loser].Name, " ", m.Length))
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
		"clean":               clean,
		"BOM and CRLF":        "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Mac":             strings.ReplaceAll(clean, "\n", "\r"),
		"Windows-1251":        encoded(charmap.Windows1251, clean),
		"UTF-16 with tabs":    encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(clean, ",", "\t")),
		"KOI8-R":              encoded(charmap.KOI8R, clean),
		"CP866":               encoded(charmap.CodePage866, clean),
		"Mac Cyrillic":        encoded(charmap.MacintoshCyrillic, clean),
		"Russian Excel":       "Итоги сезона;;;;\n\n№;Длина матча;Проигравший;ПОБЕДИТЕЛЬ;Дата\n1;7,0;Борис;Анна;27.03.2026\n;;;;\n2;5 очков; анна\u00a0;Борис;03.04.26\n",
		"Markdown":            "# Season\n\n| Date | Winner | Loser | Length |\n|---|:--|--:|---|\n| 27 March 2026 | Анна | Борис | 7 pt |\n| Apr 3, 2026 | Борис | Анна | 5 |\n",
		"American":            "sep=,\n" + header + "4/3/2026,\"Борис\",\"Анна\",5\n3/27/2026 0:00,Анна,Борис,7.0",
		"fenced":              "```\n" + header + "2026-03-27,Анна,Борис,7E+00\n2026-04-03,Борис.,Анна,５\n```\n",
		"remarks":             "Season\n" + header + "March\n2026-03-27,Анна,Борис,7\n# a note\nwinner,date,loser,length\nБорис,2026-04-03,Анна,5\nTotal,,,12\n",
		"a stray quote":       "date,winner,loser,length,note\n2026-03-27,Анна,Борис,7,\"close\n2026-04-03,Борис,Анна,5,\"good\ngame, \"\"close\"\"\"",
		"lined up":            "date        winner  loser  match length\n27 Mar 2026  Анна    Борис  7\n3 Apr 2026  Борис   Анна   5",
		"month first, dots":   header + "03.27.2026,Анна,Борис,7\n04.03.2026,Борис,Анна,5",
		"two languages":       "Дата / Date;Победитель / Winner;Проигравший / Loser;Длина, очков\nпт, 27.03.2026;Анна;Борис;7\n03.04.2026;Борис;Анна;5",
		"two scores":          "Дата\tИгрок\tОчки\tОчки\tИгрок\n27.03.2026\tАнна\t7\t2\tБорис\n03.04.2026\tАнна\t0\t5\tБорис",
		"one score":           "Date,Player 1,Player 2,Score,Length\n2026-03-27,Анна,Борис,8–2,7\n2026-04-03,Анна,Борис,4:5,5",
		"a score's two cells": "Date,White,Score,,,Black\n2026-03-27,Анна,7,:,2,Борис\n2026-04-03,Анна,1,:,5,Борис",
		"a named winner":      "Date,Player A,Player B,Winner,To\n2026-03-27,Анна,Борис,анна,7\n2026-04-03,Анна,Борис,2,5",
		"serial dates":        header + "46108,Анна,Борис,7\n" + header + "46115,Борис,Анна,5\n",
	} {
		if got := describe(file, spreadsheet.Options{}); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
	if got := describe(encoded(charmap.Windows1252, header+"2026-03-27,José,Jürgen,7"), spreadsheet.Options{}); !strings.Contains(got, "José>Jürgen") {
		t.Errorf("Windows-1252: %s", got)
	}
}

func TestTimesAreTheClubs(t *testing.T) {
	options := spreadsheet.Options{Zone: time.FixedZone("", 4*3600), Hints: spreadsheet.Hints{Habits: spreadsheet.Habits{DateOrder: spreadsheet.DayFirst}}}
	for cell, want := range map[string]string{
		"03/04/2026": "08:00", "3 апреля 2026 г.": "08:00", "20260403": "08:00", "2026-04-03 19:30": "15:30",
		"3/4/26 7:30 PM": "15:30", "03.04.2026 19.30": "15:30", `"03,04,2026"`: "08:00", "2026-04-03T19:30:00Z": "19:30", "2026-04-03 19:30:00+03": "16:30", "46115.75": "14:00",
	} {
		if got := describe(header+cell+",A,B,1", options); got != "2026-04-03 "+want+" A>B 1" {
			t.Errorf("%s: %s", cell, got)
		}
	}
}

func TestRefusalsNameTheLineAndTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"":                           "The file is empty",
		"PK\x03\x04":                 "damaged or cut short",
		"\x89PNG\x00\x00\x01\x02":    "neither a text table",
		"one,two\n1,2":               "Say what the columns are",
		"\ndate,winner\n1,2":         "Not found: “Loser”, “Length”",
		header:                       "no rows",
		header + "03/04/2026,A,B,5":  "Line 2: 03/04/2026 can be read two ways",
		clean + "2026-02-30,A,B,5":   "Line 4: “2026-02-30” is not a date",
		clean + "2026-04-04,A,a,5":   "Line 4: A match needs two different players",
		clean + "2026-04-04,A,B,0":   "Line 4: “0” is not a match length",
		clean + "2026-04-04,A,B,5.5": "Line 4: “5.5” is not a match length",
		clean + "2026-04-04,A":       "Line 4: “Loser” is empty",
		clean + "2026-04-04;A;B;5":   "Line 4: “2026-04-04;A;B;5” is not a date",
		header + "13/01/2026,A,B,5\n01/13/2026,A,B,5":                                     "13/01/2026 in line 2 has the day first, and 01/13/2026 in line 3 the month",
		header + "26/03/27,A,B,5\n26/04/03,A,B,5":                                         "may have the year first",
		header + "27/03/2026,A,B,5\n2026-03-04,A,B,5\n13/04/2026,A,B,5\n2026-01-05,A,B,5": "seems to have exchanged",
		clean + ",A,B,5":                                            "Line 4: The date is missing",
		clean + "2026-04-04,,,5":                                    "Line 4: “Winner” is empty",
		clean + "2026-04-04,#Н/Д,B,5":                               "Line 4: “Winner” has a formula's error, #Н/Д",
		clean + "2026-04-04,????,B,5":                               "has lost its letters",
		"date,length,winner,loser\n2026-04-04,5,Smith, John,B":      "more cells than the header",
		"date,winner,loser\n2026-04-04,A,B":                         "Give one length",
		"date,player 1,player 2,score\n2026-04-04,A,B,3:3":          "“3:3” does not show a winner",
		"date,player 1,player 2,score,winner\n2026-04-04,A,B,5:3,B": "does not agree",
		"date,winner,loser,length,game\n2026-04-04,A,B,5,short\n2026-04-04,A,B,5,Длинные": "another game",
		header + strings.Repeat("x,A,B,5\n", 10_001):                                      "more than 10000 bad rows",
		header + strings.Repeat("1\n", 2_000_100):                                         "too long",
	} {
		if got := describe(file, spreadsheet.Options{}); !strings.Contains(got, want) {
			t.Errorf("%.200q: got %.300q, want %q", file, got, want)
		}
	}
}

func TestHintsSettleWhatATableLeavesOpen(t *testing.T) {
	const want = "2026-03-27 12:00 A>B 5; 2026-04-03 12:00 B>A 5"
	for file, habits := range map[string]spreadsheet.Habits{
		header + "26/03/27,A,B,5\n26/04/03,B,A,5":           {DateOrder: spreadsheet.YearFirst},
		header + "27/03/2026,A,B,5\n2026-03-04,B,A,5":       {DateOrder: spreadsheet.Swapped},
		"date,winner,loser\n2026-03-27,A,B\n2026-04-03,B,A": {Length: 5},
		header + "2026-03-27\n,A,B,5\n3 April 2026\n,B,A,5": {RepeatDates: true},
	} {
		if got := describe(file, spreadsheet.Options{Hints: spreadsheet.Hints{Habits: habits}}); got != want {
			t.Errorf("%q: %s", file, got)
		}
	}
}

func TestEveryBadRowIsListed(t *testing.T) {
	table, err := spreadsheet.ReadResults([]byte(clean+strings.Repeat("2026-04-04,A,B,0\n", 500)), spreadsheet.Options{})
	if bad := table.Bad.List(); err != nil || len(table.Matches) != 2 || len(bad) != 500 || bad[499].Line != 503 {
		t.Errorf("%d matches and %d bad rows, with %v", len(table.Matches), len(bad), err)
	}
}

func FuzzReadResults(f *testing.F) {
	f.Add(clean)
	f.Add("a|Игрок|Счёт||Игрок|date\n|**A**|7|3|B|46108.5")
	f.Add("дата;победитель;проигравший;длина\n3 мая 26 7:30 pm +03;\"A\";B;7,0")
	f.Fuzz(func(t *testing.T, file string) {
		table, _ := spreadsheet.ReadResults([]byte(file), spreadsheet.Options{})
		for _, m := range table.Matches {
			if m.Winner == m.Loser || m.Length < 1 || table.People[m.Winner].Name == "" || m.PlayedAt.IsZero() {
				t.Errorf("accepted %+v", m)
			}
		}
	})
}
