package spreadsheet_test

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func listed(list spreadsheet.List, err error) string {
	if err := cmp.Or(err, list.Bad.Err()); err != nil {
		return err.Error()
	}
	return strings.Join(lo.Map(list.Rows, func(r spreadsheet.Listed, _ int) string {
		return strings.TrimSuffix(fmt.Sprintf("%s %v/%d", list.People[r.Person].Name, r.Rating, r.Experience), " 0/0")
	}), "; ")
}

func TestListsOfNames(t *testing.T) {
	for file, want := range map[string]string{
		"Петрова, Анна\n\nБорис":                       "Петрова, Анна; Борис",
		"1. Анна\n2) Борис\n- Sum Lee":                 "Анна; Борис; Sum Lee",
		"Игроки\n№;ФИО;Телефон\n1;Анна;+7\nВсего: 1;;": "Анна",
		"Name\nSmith, John\nPlayer 1":                  "Smith, John; Player 1",
		"Фамилия\tИмя\nПетрова\tАнна":                  "Петрова Анна",
		"Anna,1500\nBoris,1400":                        "columns: No header was recognised. Say which columns have the names (columns=name:A).",
		"Anna\nanna":                                   "The table is refused for 1 bad row. Line 2: anna is in line 1 already.",
	} {
		Equal(t, file, listed(spreadsheet.ReadNames([]byte(file), spreadsheet.Options{})), want)
	}
}

func TestRatingsAsPeopleWriteThem(t *testing.T) {
	for cell, want := range map[string]string{
		"1642.5": "1642.5", "1642,5": "1642.5", "1\u00a0642,50": "1642.5", "1,642.5": "1642.5", "1.642,5": "1642.5", "1,642": "1642", "1.642": "1642",
		"950.125": "950.125", "1642?": "1642", "1.642E+03": "1642",
	} {
		Equal(t, cell, listed(spreadsheet.ReadRatings([]byte("Игрок;Рейтинг;Опыт\nA;"+cell+";1 200"), spreadsheet.Options{})), "A "+want+"/1200")
	}
	for _, cell := range []string{"NaN", "-5", "0", "10001", "1,64,2"} {
		Contains(t, listed(spreadsheet.ReadRatings([]byte("name;elo\nA;"+cell), spreadsheet.Options{})), "is not a rating")
	}
}

func TestWhatIsWrittenStaysTextAndReadsBack(t *testing.T) {
	names := []string{"=1+1", "+7 Анна", "-Борис", "@all", "'=quoted", `Ёж "Ёжик"; Jr, III`}
	table := spreadsheet.Table{Name: "ratings", Title: "Ratings", Columns: "name rating", Rows: func(add func(...any)) error {
		for _, name := range names {
			add(name, 1642.125)
		}
		return nil
	}}
	for _, l := range i18n.Languages() {
		for _, format := range []spreadsheet.Format{spreadsheet.CSV, spreadsheet.XLSX} {
			file, err := spreadsheet.Write("list", format, l, table)
			Check(t, err)
			Equal(t, file.Name, listed(spreadsheet.ReadRatings(file.Content, spreadsheet.Options{})), strings.Join(names, " 1642.125/0; ")+" 1642.125/0")
		}
	}
	text, _ := spreadsheet.Write("list", spreadsheet.CSV, i18n.Russian, table)
	Contains(t, string(text.Content), "\uFEFFИгрок;Рейтинг\r\n'=1+1;1642,125\r\n'+7 Анна;", "\n'-Борис;", "\n'@all;")

	saved, _ := spreadsheet.Write("list", spreadsheet.XLSX, i18n.Russian, table)
	book, err := excelize.OpenReader(bytes.NewReader(saved.Content))
	Check(t, err)
	formula, _ := book.GetCellFormula("Ratings", "A2")
	value, _ := book.GetCellValue("Ratings", "A2")
	Equal(t, "formula and value", [2]string{formula, value}, [2]string{"", "=1+1"})
}
