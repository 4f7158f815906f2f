package spreadsheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/zaryclub/zary/internal/spreadsheet"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// workbook has a cover sheet, and then the same three matches on each sheet named.
func workbook(t testing.TB, adjust func(*excelize.File), sheets ...string) string {
	book := excelize.NewFile()
	Check(t, book.SetCellStr("Sheet1", "A1", "Клуб «Арарат»"))
	adjust(book)
	for _, name := range sheets {
		_, err := book.NewSheet(name)
		Check(t, err)
		for cell, row := range map[string][]any{
			"A1": {"Сезон 2026"}, "B3": {"Дата", "Победитель", "Проигравший", "Длина"},
			"B4": {time.Date(2026, 3, 27, 0, 0, 0, 0, time.UTC), "Анна", "Борис", 7.0}, "C5": {"Борис", nil, "5 pt"}, "B7": {"03.04.2026", "Анна", 42, 1},
		} {
			Check(t, book.SetSheetRow(name, cell, &row))
		}
		Check(t, book.SetCellRichText(name, "D5", []excelize.RichTextRun{{Text: "Ан", Font: &excelize.Font{Bold: true}}, {Text: "на"}}))
		Check(t, book.MergeCell(name, "B4", "B5"))
		Check(t, book.SetSheetVisible(name, name != "Hidden"))
	}
	saved, err := book.WriteToBuffer()
	Check(t, err)
	return saved.String()
}

func asIs(*excelize.File) {}

// repacked passes the second sheet's XML through a function.
func repacked(t testing.TB, file string, change func(string) string) string {
	from, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	Check(t, err)
	var out bytes.Buffer
	to := zip.NewWriter(&out)
	for _, part := range from.File {
		content, err := fs.ReadFile(from, part.Name)
		Check(t, err)
		if part.Name == "xl/worksheets/sheet2.xml" {
			content = []byte(change(string(content)))
		}
		w, err := to.Create(part.Name)
		Check(t, err)
		_, err = io.Copy(w, bytes.NewReader(content))
		Check(t, err)
	}
	Check(t, to.Close())
	return out.String()
}

func TestWorkbooks(t *testing.T) {
	const matches = "2026-03-27 12:00 Анна>Борис 7; 2026-03-27 12:00 Борис>Анна 5; 2026-04-03 12:00 Анна>42 1"
	one, two := workbook(t, asIs, "Матчи", "Hidden"), workbook(t, asIs, "2025", "2026")
	from1904 := workbook(t, func(b *excelize.File) {
		Check(t, b.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)}))
	}, "Mac")
	for _, c := range []struct{ what, file, sheet, want string }{
		{"one that fits", one, "", matches},
		{"dates from 1904", from1904, "", matches},
		{"two that fit", two, "", "Several sheets have such a table: 2025, 2026"},
		{"a chosen sheet", two, "2026", matches},
		{"a wrong sheet", two, "2027", "The workbook has: Sheet1, 2025, 2026"},
		{"a cut file", one[:len(one)/2], "", "damaged"},
		{"a cut sheet", repacked(t, one, func(xml string) string { return strings.Split(xml, `<row r="7"`)[0] }), "", "damaged"},
		{"a bomb", repacked(t, one, func(xml string) string { return xml + strings.Repeat("<a/>", 10<<20) }), "", "unpacks to too much"},
		{"an endless cell", repacked(t, one, func(xml string) string { return strings.Repeat("x", 2<<20) + xml }), "", "unpacks to too much"},
	} {
		if got := describe(c.file, spreadsheet.Options{Hints: spreadsheet.Hints{Sheet: c.sheet}}); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s", c.what, got)
		}
	}
}

// withCell stores one of a workbook's cells another way.
func withCell(t *testing.T, file, name, kind, content string) string {
	return repacked(t, file, func(xml string) string {
		return regexp.MustCompile(`<c r="`+name+`".*?</c>`).ReplaceAllLiteralString(xml, fmt.Sprintf(`<c r=%q t=%q>%s</c>`, name, kind, content))
	})
}

func TestAStrictWorkbooksTimesAreThoseOnTheWall(t *testing.T) {
	zone := time.FixedZone("west", -5*60*60)
	for _, from1904 := range []bool{false, true} {
		file := workbook(t, func(b *excelize.File) {
			Check(t, b.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
		}, "Матчи")
		for stored, want := range map[string]string{
			"2026-03-27":                            "2026-03-27 12:00:00",
			"2026-03-27T00:00:00.000Z":              "2026-03-27 12:00:00",
			"2026-03-26T23:59:59.99999999999680250": "2026-03-27 12:00:00",
			"2026-03-27T19:29:59.99999999999680250": "2026-03-27 19:30:00",
			"2026-03-27T19:30:00.00000000000159875": "2026-03-27 19:30:00",
			"2026-03-27T19:30:07Z":                  "2026-03-27 19:30:07",
			"2026-03-27T19:30":                      "2026-03-27 19:30:00",
			"2026-03-27T19:30:00+01:00":             "2026-03-27 13:30:00",
		} {
			table, err := spreadsheet.ReadResults([]byte(withCell(t, file, "B4", "d", "<v>"+stored+"</v>")), spreadsheet.Options{Zone: zone})
			Check(t, err)
			Equal(t, stored, table.Matches[0].PlayedAt.In(zone).Format(time.DateTime), want)
		}
	}
}

func TestAWorkbooksEscapedCharactersAreReadWhole(t *testing.T) {
	file := workbook(t, asIs, "Матчи")
	for stored, want := range map[string]string{
		"Анна _xD83C__xDFB2_":         "Анна 🎲",
		"_xd842__xdfb7__x7530_":       "𠮷田",
		"Анна _x005F_xD83C_ _x0401_ж": "Анна _xD83C_ Ёж",
	} {
		changed := withCell(t, file, "C4", "inlineStr", "<is><t>"+stored+"</t></is>")
		Contains(t, describe(changed, spreadsheet.Options{}), " "+want+">Борис 7")
	}
}

func FuzzReadSheet(f *testing.F) {
	file := workbook(f, asIs, "Матчи")
	repacked(f, file, func(xml string) string {
		f.Add(xml)
		return xml
	})
	f.Fuzz(func(t *testing.T, xml string) {
		if describe(repacked(t, file, func(string) string { return xml }), spreadsheet.Options{}) == "" {
			t.Error("neither a match nor a refusal")
		}
	})
}
