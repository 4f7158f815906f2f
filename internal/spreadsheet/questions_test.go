package spreadsheet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

const (
	russian = "Дата;Победитель;Проигравший;Длина"
	scored  = "Дата;Игрок 1;Игрок 2;Счёт"
	played  = "\n27.03.2026;Иванов;Петров;"
)

func TestWhatCouldBeMisreadIsRefused(t *testing.T) {
	for file, want := range map[string]string{
		russian + ";;" + russian + played + "5;;28.03.2026;Сидоров;Козлов;7":        "side by side: “Победитель” is there again in column G",
		scored + ";" + scored + played + "7:3;28.03.2026;Сидоров;Козлов;7:1":        "side by side",
		"Дата;Победитель;Проигравший;Очки;Счёт" + played + "2;7:3":                  "“Очки” may not be the length",
		"Date;Winner;Loser;Points;Score" + played + "1;7:0":                         "“Points” may not be the length",
		russian + ";Счёт" + played + "3;7:5":                                        "The loser cannot have 5 in a match to 3",
		russian + "\n27.03.2026;Иванов;BYE;5":                                       "“BYE” stands for no player",
		russian + "\n27.03.2026;Иванов;(свободен);5":                                "stands for no player",
		russian + "\n27.03.2026;Иванов;Пропуск;5":                                   "stands for no player",
		russian + "\n27.03.2026;-//-;Петров;5":                                      "is a ditto mark",
		russian + "\n27.03.2026;—\"—;Петров;5":                                      "is a ditto mark",
		russian + "\n27.03.2026;Иванов ivan@example.org;Петров;5":                   "“Winner” has an e-mail address",
		"Дата;Победитель;;Проигравший;;Длина\n27.03.2026;Иванов;Иван;Петров;Олег;5": "winner:B,name_part:C,loser:D,name_part:E",
		russian + "\n27.03.2026;\"Иванов;Петров;5\n27.03.2026;Сидоров\";Козлов;5":   "Line 2: A quotation mark is not closed",
		russian + ";Заметка" + played + "5;\"а" + played + "7;б\"":                  "Line 2: A quotation mark is not closed",
		scored + played + "46088":  "turned the score into a date",
		scored + played + "07.мар": "turned the score into a date",
		scored + played + "0.5":    "does not show a winner",
		russian + ";Тип игры" + played + "5;длинные" + played + "5;короткие":                  "another game",
		russian + ";Дисциплина" + played + "5;ДН" + played + "5;КН":                           "another game",
		russian + "\nДлинные нарды" + played + "5\nКороткие нарды" + played + "5":             "another game",
		"Длинные нарды\n" + russian + played + "5\nКороткие нарды\n" + russian + played + "5": "another game",
	} {
		if got := describe(file, spreadsheet.Options{}); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func TestLengthsScoresAndWalkovers(t *testing.T) {
	for file, want := range map[string]string{
		scored + ";Формат" + played + "8:3;до 7":                                     "Иванов 7 3 false",
		scored + ";Система;Формат" + played + "8:3;круговая;матч до 7, Кроуфорд":     "Иванов 7 3 false",
		scored + ";Формат" + played + "7:3;швейцарка":                                "Иванов 7 3 false",
		scored + ";Матч до скольки" + played + "8:3;7":                               "Иванов 7 3 false",
		scored + ";Очки" + played + "8:3;7":                                          "Иванов 7 3 false",
		"Дата;Победитель;Проигравший;До скольки очков" + played + "5":                "Иванов 5 -1 false",
		"Дата;Победитель;;Проигравший;;Длина\n27.03.2026;Иванов;1650;Петров;1600;5":  "Иванов 5 -1 false",
		russian + ";;" + russian + played + "5;;;;;":                                 "Иванов 5 -1 false",
		russian + ";Победитель (город);Проигравший (город)" + played + "5;Тула;Орёл": "Иванов 5 -1 false",
		scored + played + "0.29375":            "Иванов 7 3 false",
		scored + played + "0.1298611111111111": "Петров 7 3 false",
		scored + played + "7:00":               "Иванов 7 0 false",
		scored + played + "07:03:00":           "Иванов 7 3 false",
		scored + ";До" + played + "+:-;5":      "Иванов 5 -1 true",
		scored + ";До" + played + "–/+;5":      "Петров 5 -1 true",
		scored + played + "5:0 тех.":           "Иванов 5 -1 true",
		scored + played + "0:5 (неявка)":       "Петров 5 -1 true",
		russian + ";Счёт" + played + "5;w/o":   "Иванов 5 -1 true",
	} {
		table, err := spreadsheet.ReadResults([]byte(file), spreadsheet.Options{})
		if err != nil {
			t.Errorf("%q: %v", file, err)
			continue
		}
		m := table.Matches[0]
		Equal(t, file, fmt.Sprintf("%s %d %d %t", table.People[m.Winner].Name, m.Length, m.LoserScore, m.Walkover), want)
	}
}

func TestAHeadingNamesTheGameOfTheRowsUnderIt(t *testing.T) {
	const file = "Клуб длинных нард\n" + russian + played + "1\nТурнир по длинным нардам\nДлина;Дата;Победитель;Проигравший\n3;27.03.2026;А;Б\nКороткие\nТур 1\n5;27.03.2026;А;Б"
	table, err := spreadsheet.ReadResults([]byte(file), spreadsheet.Options{Variant: engine.Short})
	Check(t, err)
	Equal(t, "lengths", lo.Map(table.Matches, func(m spreadsheet.ResultRow, _ int) int { return m.Length }), []int{1, 5})
	Equal(t, "other games, remarks and bad rows", []int{table.OtherGames, table.Remarks, len(table.Bad.List())}, []int{1, 3, 0})
	Equal(t, "ratings", listed(spreadsheet.ReadRatings([]byte("Игрок;Рейтинг\nДлинные нарды\nА;1600\nКороткие нарды\nА;1700"), spreadsheet.Options{Variant: engine.Long})), "А 1600/0")
}

func TestWarnings(t *testing.T) {
	continued := workbook(t, func(b *excelize.File) {
		_, err := b.NewSheet("Ещё")
		Check(t, err)
		Check(t, b.SetSheetRow("Ещё", "B1", &[]any{"04.04.2026", "Вера", "Глеб", 5}))
	}, "Матчи")
	for file, want := range map[string]string{
		scored + played + "7:3" + played + "7:3\n27.03.2026;Петров;Иванов;7:3": "",
		russian + ";Игра" + played + "5;короткие" + played + "5;гюльбара":      "not known: гюльбара",
		continued:                  "were not read: Ещё.",
		workbook(t, asIs, "Матчи"): "",
	} {
		table, err := spreadsheet.ReadResults([]byte(file), spreadsheet.Options{})
		Check(t, err)
		got := strings.Join(lo.Map(table.Warnings, func(w i18n.Phrase, _ int) string { return w.In(i18n.English) }), " ")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%.80q: got %q, want %q", file, got, want)
		}
	}
}

func TestDoubtfulLists(t *testing.T) {
	for file, want := range map[string]string{
		"Игрок;Рейтинг;Изменение;Рейтинг\nА;1600;+5;1605": "“Рейтинг” (B) and “Рейтинг” (D)",
		"Игрок;Рейтинг 2025;Рейтинг 2026\nА;1600;1605":    "“Рейтинг 2025” (B) and “Рейтинг 2026” (C)",
		"Игрок;Рейтинг;Новый рейтинг\nА;1600;1605":        "Two columns may be the rating",
		"Игрок;Рейтинг;;Игрок;Рейтинг\nА;1600;;Б;1600":    "side by side",
		"Рейтинг;ФИО;Очки\n1;Иванов;1650\n2;Петров;1600":  "“Рейтинг” has places",
		"Игрок;Рейтинг\nА;#Н/Д":                           "a formula's error",
		"Игрок;Рейтинг;Рейтинг (изменение)\nА;1600;+5":    "А 1600/0",
		"Игрок;Старый рейтинг;Новый рейтинг\nА;1500;1600": "А 1600/0",
		"Игрок;Рейтинг 2026\nА;1600":                      "А 1600/0",
	} {
		Contains(t, listed(spreadsheet.ReadRatings([]byte(file), spreadsheet.Options{})), want)
	}
	Contains(t, listed(spreadsheet.ReadNames([]byte("№;ФИО;;№;ФИО\n1;Анна;;2;Борис"), spreadsheet.Options{})), "side by side")
	for file, want := range map[string]string{
		"Список участников турнира\nАнна\nЗапасные:\nБорис (первый турнир)": "Анна; Борис (первый турнир)",
		"Иванов Иван ivan@example.org\nАнна <anna@example.org>\nLong":       "Иванов Иван; Анна; Long",
		"Анна\nivan@example.org": "The table is refused for 1 bad row. Line 2: “Player” has an e-mail address, which others would see. Leave only a name there.",
	} {
		Equal(t, file, listed(spreadsheet.ReadNames([]byte(file), spreadsheet.Options{})), want)
	}
}
