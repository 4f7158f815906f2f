package spreadsheet_test

import (
	"strings"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

func TestHomeMadeLayoutsAreReadRightlyOrAskedAbout(t *testing.T) {
	with := func(h spreadsheet.Hints) spreadsheet.Options {
		return spreadsheet.Options{Hints: h, Variant: engine.Short}
	}
	columns := func(choice string) spreadsheet.Hints {
		return spreadsheet.Hints{Habits: spreadsheet.Habits{Columns: choice}}
	}
	const (
		log     = "Date,Player,Winner,Loser,Length\n2026-03-01,Ann,Ann,Bob,5\n2026-03-01,Bob,Ann,Bob,5"
		pair    = "Дата;Матч;Счёт\n01.03.2026;Иванов - Петров-Водкин;3:5"
		byWords = "Date,Player,Opponent,Result,Score\n2026-03-01,Ann,Bob,Won,5-3\n2026-03-01,Ann,Cy,"
	)
	onDay := spreadsheet.Hints{Date: "2026-03-01"}
	for _, c := range []struct {
		file  string
		hints spreadsheet.Hints
		want  string
	}{
		{file: byWords + "Lost,5-2", want: "Ann>Bob 5; Cy>Ann 5"},
		{file: byWords + "L,2-5", want: "Ann>Bob 5; Cy>Ann 5"},
		{file: byWords + "Won,2-5", want: "does not agree"},
		{file: log, want: "listed"},
		{log, spreadsheet.Hints{Habits: spreadsheet.Habits{Listed: spreadsheet.Twice}}, "=Ann>Bob 5"},
		{"Date,Winner,Loser,Length\n20 Dec,A,B,5\n10 Jan,C,B,5\n28 Dec,A,C,5\n17 Jan,C,A,5", spreadsheet.Hints{Year: 2024}, "2024-12-28 A>C 5; 2025-01-10 C>B 5; 2025-01-17 C>A 5"},
		{"Short nardy,,,,,Long nardy,,,\nDate,Winner,Loser,Length,,Date,Winner,Loser,Length\n2026-03-01,Ann,Bob,5,,2026-04-01,Cy,Dan,7",
			columns("date:A,winner:B,loser:C,length:D,date:F,winner:G,loser:H,length:I"), "=Ann>Bob 5"},
		{file: "01.03.2026;Иванов;3;5;Петров\n01.03.2026;Сидоров;5;1;Петров", want: "date:A,first_player:B,first_score:C,second_score:D,second_player:E"},
		{file: russian + "\n01.03.2026;Иванов (1520);Петров (неявка);5\n01.03.2026;Иванов (1985);Петров;5", want: "Иванов>Петров 5; Иванов (1985)>Петров 5"},
		{file: "Дата;Победитель;Проигравший;Очки\n01.03.2026;Иванов;Петров;2", want: "points that a win earns"},
		{file: "Победитель;Проигравший;Счёт\n01.03.2026;;\nИванов;Петров;5:3\nТур 2 (08.03.2026);;\nСидоров;Петров;5:1", want: "Иванов>Петров 5; 2026-03-08 Сидоров>Петров 5"},
		{"Name,Cy,Ann,Bob\nAnn,2-5,,5-3\nBob,5-1,3-5,\nCy,,5-2,1-5", onDay, "Bob>Cy 5"},
		{"№,Name,1,2,3\n2,Bob,5-3,,5-1\n1,Ann,,3-5,5-2\n3,Cy,2-5,1-5,", onDay, "Bob>Ann 5"},
		{file: pair, want: "both_players:B"},
		{pair, columns("both_players:B"), "=Петров-Водкин>Иванов 5"},
		{"Year,Month,Day,Winner,Loser,Length\n2026,3,1,Ann,Bob,5", columns("date:A,name_part:B,name_part:C"), "=Ann>Bob 5"},
		{file: "Турнир по длинным нардам\n" + russian + played + "5", want: "variant=long"},
	} {
		got := strings.NewReplacer("2026-03-01 12:00 ", "", " 12:00", "").Replace(describe(c.file, with(c.hints)))
		if whole, exact := strings.CutPrefix(c.want, "="); exact && got != whole || !strings.Contains(got, whole) {
			t.Errorf("%q: got %q, want %q", c.file, got, c.want)
		}
	}
	table, err := spreadsheet.ReadResults([]byte(russian+"\n01.03.2026;Иванов;Петров (w/o);5"), spreadsheet.Options{})
	if err != nil || !table.Matches[0].Walkover {
		t.Errorf("a walkover in a name's cell: got %+v, %v", table.Matches, err)
	}
}
