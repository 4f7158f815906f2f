package spreadsheet_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

type (
	hints  = spreadsheet.Hints
	habits = spreadsheet.Habits
)

func columns(choice string) hints { return hints{Habits: habits{Columns: choice}} }

// brief gives a table's matches, or the option that its refusal names.
func brief(file string, h hints) string {
	table, err := spreadsheet.ReadResults([]byte(file), spreadsheet.Options{Hints: h})
	if refusal, ok := fault.As(cmp.Or(err, table.Bad.Err())); ok {
		return cmp.Or(refusal.Field, refusal.Error())
	}
	var lines []string
	for _, m := range table.Matches {
		line := fmt.Sprint(m.PlayedAt.Format("060102 "), table.People[m.Winner].Name, ">", table.People[m.Loser].Name, " ", m.Length)
		lines = append(lines, line+map[bool]string{false: " unrated"}[m.Rated()])
	}
	return strings.Join(lines, "; ")
}

func TestARefusalNamesTheOptionThatSettlesIt(t *testing.T) {
	const (
		two   = "260327 A>B 5; 260403 B>C 7"
		three = "260327 A>B 5; 260327 C>A 5; 260327 B>C 5"
	)
	dated := hints{Date: "2026-03-27"}
	for name, c := range map[string]struct {
		file, asks string
		answer     hints
		want       string
	}{
		"no header":             {"5;B;2026-03-27;A\n7;C;2026-04-03;B", "columns", hints{Header: new(0), Habits: habits{Columns: "length:A,loser:B,date:C,winner:D"}}, two},
		"no header, unsaid":     {"Spring\n2026-03-27,A,B,5\n2026-04-03,B,C,7", "columns", columns("date:A,winner:B,loser:C,length:D"), two},
		"a player called Home":  {"2026-03-27,A,B,5\n2026-04-03,Home,Black,7", "columns", columns("date:A,winner:B,loser:C,length:D"), "260327 A>B 5; 260403 Home>Black 7"},
		"unknown headers":       {"Tarih;Kazanan;Kaybeden;Sayı\n27.03.2026;A;B;5\n03.04.2026;B;C;7", "columns", columns("date:Tarih,winner:kazanan,loser:C,length:SAYı"), two},
		"scores by letter":      {"Date,Home,Away,A Score,B Score\n2026-03-27,A,B,5,2\n2026-04-03,C,B,0,7", "columns", columns("first_score:A Score,second_score:B Score"), two},
		"names with no header":  {"Date,,,Length\n2026-03-27,A,B,5\n2026-04-03,B,C,7", "columns", columns("winner:B,loser:C"), two},
		"names in two cells":    {"Date,Winner,,Loser,,Length\n2026-03-27,Orlov,Ivan,Kim,Vera,5", "columns", columns("name_part:C,name_part:E"), "260327 Orlov Ivan>Kim Vera 5"},
		"no date":               {"Winner,Loser,Length\nA,B,5\nC,A,5\nB,C,5", "date", dated, three},
		"no year":               {header + "20.12,A,B,5\n27 Dec,B,C,5\n10.01,C,A,5", "year", hints{Year: 2025}, "251220 A>B 5; 251227 B>C 5; 260110 C>A 5"},
		"no year, newest first": {header + "17.01,A,B,5\n10.01,B,C,5\n20.12,C,A,5", "year", hints{Year: 2026}, "251220 C>A 5; 260110 B>C 5; 260117 A>B 5"},
		"no year, a long break": {header + "10.01,A,B,5\n15.09,B,C,5", "year", hints{Year: 2026}, "260110 A>B 5; 260915 B>C 5"},
		"side by side": {
			"Date,Winner,Loser,Length,,Winner,Loser,Length\n2026-03-27,A,B,5,,B,C,5\n2026-03-27,C,A,5", "columns",
			columns("date:A,winner:B,loser:C,length:D,winner:F,loser:G,length:H"), three,
		},
		"a log for each player": {
			"Date,Player,Opponent,Score\n2026-03-27,A,B,5:1\n2026-03-27,B,A,1:5\n2026-04-03,B,C,7:0\n2026-04-03,C,B,0:7", "listed", hints{Habits: habits{Listed: "twice"}}, two,
		},
		"a team's score":       {"Date,Player 1,Player 2,Score\n2026-03-27,A,B,3-1", "length", hints{Habits: habits{Length: 5}}, "260327 A>B 5"},
		"a match to 3":         {"Date,Player 1,Player 2,Score\n2026-03-27,A,B,3-1", "length", hints{Habits: habits{LengthFromScore: true}}, "260327 A>B 3"},
		"a score past length":  {"Date,Player 1,Player 2,Score\n2026-03-27,A,B,7-1\n2026-03-27,A,B,8-1", "length", hints{Habits: habits{Length: 7}}, "260327 A>B 7; 260327 A>B 7"},
		"a note of a forfeit":  {header[:24] + ",note\n2026-03-27,A,B,5,close\n2026-04-03,B,C,7,C forfeited", "columns", columns("walkover:E"), two + " unrated"},
		"a note to ignore":     {header[:24] + ",note\n2026-03-27,A,B,5,\n2026-04-03,B,C,7,nearly void", "columns", columns("ignore:note"), two},
		"a column of defaults": {header[:24] + ",Won by default?\n2026-03-27,A,B,5,no\n2026-04-03,B,C,7,x", "columns", columns("walkover:E"), two + " unrated"},
		"a cross-table":        {"№,Name,1,2,3,Points\n1,A,X,5:1,2:5,1\n2,B,1:5,X,5:0,1\n3,C,5:2,0:5,X,1", "date", dated, "260327 A>B 5; 260327 C>A 5; 260327 B>C 5"},
		"one headed by names":  {",A,B,C\nA,,5,2\nB,1,,5\nC,5,0,", "date", dated, three},
		"one with two lines for each player": {
			"№;Игрок;1;2;3;Очки\n1;A;;1;0;1\n;;;5:1;2:5\n2;B;0;;1;1\n;;1:5;;5:0\n3;C;1;0;;1\n;;5:2;0:5", "date", dated, three,
		},
		"one of wins alone": {"Name,1,2,3\nA,-,1,0\nB,0,-,1\nC,1,0,-", "date", hints{Date: "2026-03-27", Habits: habits{Length: 5}}, three},
	} {
		Equal(t, name+", as it is", brief(c.file, hints{}), c.asks)
		Equal(t, name, brief(c.file, c.answer), c.want)
	}
	const homeAndAway = "Name,1,2,3\nA,,5:1,\nB,5:2,,\nC,,,"
	Equal(t, "cells that differ", brief(homeAndAway, dated), "listed")
	Equal(t, "as matches of their own", brief(homeAndAway, hints{Date: "2026-03-27", Habits: habits{Listed: "once"}}), "260327 A>B 5; 260327 B>A 5")
	Equal(t, "rounds taken for opponents", brief("Name,1,2,3\nA,1,1,0\nB,0,1,1\nC,1,0,0", dated), "columns")
}

func TestWhatNeedsNoOption(t *testing.T) {
	for file, want := range map[string]string{
		"Date,Winner,Loser,Length,Forfeit\n2026-03-27,A,B,5,\n2026-04-03,B,C,7,yes":              "260327 A>B 5; 260403 B>C 7 unrated",
		"Date,Winner,Loser,Length,Paid\n2026-03-27,A,B,5,yes":                                    "260327 A>B 5",
		"Date,Player 1,Name 1,Player 2,Name 2,Score\n2026-03-27,17,A,23,B,5:1":                   "260327 A>B 5",
		header + "2026-03-27,17,23,5":                                                            "260327 17>23 5",
		header + "2026-03-27,A,B,5\n\nDate,Player,Paid to,Amount\n2026-03-28,A,B,7":              "260327 A>B 5",
		encoded(charmap.Windows1254, header+"2026-03-27,İlker Aydın,Şükrü Çağlar,5"):             "260327 İlker Aydın>Şükrü Çağlar 5",
		header + "2026-03-27,İlker Aydın,B,5\n2026-03-28,İLKER AYDIN,B,5":                        "260327 İlker Aydın>B 5; 260328 İlker Aydın>B 5",
		header + "2026-03-27,A,B,5\n\nPlayer,Rating\nA,1600\n\n" + header + "2026-03-28,B,A,7\n": "260327 A>B 5; 260328 B>A 7",
	} {
		Equal(t, file, brief(file, hints{}), want)
	}
	Equal(t, "numbers of members", listed(spreadsheet.ReadRatings([]byte("Member,Name,Rating\n1001,Anna,1600\n1002,Boris,1550"), spreadsheet.Options{})), "Anna 1600/0; Boris 1550/0")

	list, err := spreadsheet.ReadRatings([]byte("Name,Rating\nAnna,1600\n\nPlayer,Wins\nBoris,12"), spreadsheet.Options{})
	Equal(t, "a second table", listed(list, err), "Anna 1600/0")
	Contains(t, list.Warnings[0].In(i18n.English), "Another kind of table begins in line 4")
}

func TestLinesAndEncodingsCanBeNamed(t *testing.T) {
	const file = "Old\ndate,winner,loser,length\n2026-03-27,A,B,5\n2026-03-28,B,C,5\n2026-03-29,C,A,5\n"
	for want, h := range map[string]hints{
		"260328 B>C 5": {Rows: "4-4"}, "260328 B>C 5; 260329 C>A 5": {Rows: "4–", Header: new(2)}, "rows": {Rows: "5-4"}, "date": {Date: "27.03"},
		"columns": columns("winer:B"), "encoding": {Encoding: "klingon"},
	} {
		Equal(t, fmt.Sprint(h), brief(file, h), want)
	}
	for _, choice := range []string{"winner:Z", "winner:B,loser:B", "date:A,winner:B,loser:C,length:D,date:E"} {
		Equal(t, choice, brief(file, columns(choice)), "columns")
	}
	short := encoded(charmap.Windows1251, header+"2026-03-27,Петров,Яков,5")
	Equal(t, "too few words for the detector", []string{brief(short, hints{}), brief(short, hints{Encoding: "cp1251"})}, []string{"encoding", "260327 Петров>Яков 5"})
	Equal(t, "Icelandic", brief(encoded(charmap.Windows1252, header+"2026-03-27,Þór,B,5"), hints{Encoding: "windows-1252"}), "260327 Þór>B 5")
}

func TestARefusedTableShowsOurGuess(t *testing.T) {
	table, err := spreadsheet.ReadResults([]byte("27.03.2026;Анна;Борис;7\n28.03.2026;Борис;Анна;5"), spreadsheet.Options{})
	Equal(t, "refused, with its guess and its lines", []any{err != nil, table.Choice(), len(table.Top)}, []any{true, "date:A,winner:B,loser:C,length:D", 2})
}

func ods(t *testing.T, rows string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create("content.xml")
	Check(t, err)
	_, err = fmt.Fprint(part, `<office:document-content><style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>
		<office:spreadsheet><table:table table:name="Hidden" table:style-name="ta2">`, rows, `</table:table><table:table table:name="Матчи">`, rows,
		`</table:table></office:spreadsheet></office:document-content>`)
	Check(t, cmp.Or(err, archive.Close()))
	return file.String()
}

func TestAnODSWorkbook(t *testing.T) {
	text := func(cells ...string) string {
		return "<table:table-cell><text:p>" + strings.Join(cells, "</text:p></table:table-cell><table:table-cell><text:p>") + "</text:p></table:table-cell>"
	}
	const gap = `<table:table-cell table:number-columns-repeated="2"/>`
	top := `<table:table-row table:number-rows-repeated="3"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>
		<table:table-row>` + gap + text("Date", "Player 1", "Player 2", "Score") + `</table:table-row>`
	rows := top + `<table:table-row>` + gap + `<table:table-cell office:date-value="2026-03-27" table:number-rows-spanned="3"><text:p>03/27</text:p></table:table-cell>
		<table:table-cell><office:annotation><text:p>a comment</text:p></office:annotation><text:p>Anna<text:s/><text:span>Kim</text:span></text:p></table:table-cell>` +
		text("B") + `<table:table-cell office:time-value="PT07H03M00S"><text:p>07:03 AM</text:p></table:table-cell></table:table-row>
		<table:table-row table:number-rows-repeated="2">` + gap + `<table:covered-table-cell/>` + text("B", "C", "5-0") + `</table:table-row>
		<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>`
	Equal(t, "matches", brief(ods(t, rows), hints{}), "260327 Anna Kim>B 7; 260327 B>C 5; 260327 B>C 5")

	endless := top + `<table:table-row table:number-rows-repeated="999999999">` + gap + text("2026-03-27", "B", "C", "5-0") + `</table:table-row>`
	Contains(t, brief(ods(t, endless), hints{}), "unpacks to too much")
}
