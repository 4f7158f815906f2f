package spreadsheet_test

import (
	"testing"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestATableWithARowForEachPlayer(t *testing.T) {
	const (
		top = "Match,Date,Player,Score,Length\n"
		two = "260301 A>B 5; 260302 C>B 7"
	)
	for file, choice := range map[string]string{
		top + "1,2026-03-01,A,5,5\n1,2026-03-01,B,2,5\n2,2026-03-02,B,0,7\n2,2026-03-02,C,8,7":                         "match_id:A",
		top + "1,2026-03-01,A,W,5\n2,2026-03-02,B,lost,7\n1,2026-03-01,B,L,5\n2,2026-03-02,C,won,7":                    "match_id:Match,first_player:C",
		top + "1,2026-03-01,A,5:2,5\n,,B,2:5,\n\nRound 2\n1,2026-03-02,B,0:7,7\n1,,C,7:0,\nTotal,,,14":                 "match_id:A",
		"Матч;Дата;Игрок;Очки\nа;01.03.2026;B;3\nа;01.03.2026;A;5\nб;02.03.2026;C;7\nб;02.03.2026;B;1":                 "match_id:A",
		"ID,Date,Player,Won?,Length\n7,2026-03-01,A,yes,5\n7,2026-03-01,B,no,5\n8,2026-03-02,B,,7\n8,2026-03-02,C,1,7": "match_id:A,won_or_lost:D",
		"1,2026-03-01,A,1,5\n1,2026-03-01,B,0,5\n2,2026-03-02,B,0,7\n2,2026-03-02,C,1,7":                               "match_id:A,date:B,name:C,score:D,length:E",
	} {
		Equal(t, file, []string{brief(file, hints{}), brief(file, columns(choice))}, []string{"columns", two})
	}
	const one = top + "1,2026-03-01,A,5,5\n1,2026-03-01,B,2,5\n"
	Contains(t, describe(one, spreadsheet.Options{}), "two rows", "columns=match_id:A")

	for rows, cause := range map[string]string{
		"2,2026-03-02,C,7,7": "Line 4: Match “2” has only one row",
		"2,2026-03-02,C,7,7\n2,2026-03-02,B,1,7\n2,2026-03-02,D,0,7": "Line 4: Match “2” has more than two rows: lines 4-6",
		"2,2026-03-02,C,7,7\n2,2026-03-02,B,1,9":                     "Line 5: This row and line 4 are one match, but do not agree in “Length”",
		"2,2026-03-02,C,W,7\n2,2026-03-02,B,W,7":                     "do not agree",
		"2,2026-03-02,C,7:1,7\n2,2026-03-02,B,7:1,7":                 "do not agree in “Score”",
		"2,2026-03-02,C,3,7\n2,2026-03-02,B,3,7":                     "does not show a winner",
		",2026-03-02,C,7,7":                                          "is empty",
	} {
		table, err := spreadsheet.ReadResults([]byte(one+rows), spreadsheet.Options{Hints: columns("match_id:A")})
		Check(t, err)
		Equal(t, rows+": matches, bad rows and the loser's score", []int{len(table.Matches), len(table.Bad.List()), table.Matches[0].LoserScore}, []int{1, 1, 2})
		Contains(t, table.Bad.List()[0].In(i18n.English), cause)
	}
}

func TestEitherRowOfAMatchMaySayThatItDoesNotCount(t *testing.T) {
	const file = "Match,Date,Player,Result,Length,Note\n1,2026-03-01,A,W,5,\n1,2026-03-01,B,L,5,"
	Equal(t, "a forfeit", []string{brief(file+"forfeit", columns("match_id:A")), brief(file+"forfeit", columns("match_id:A,walkover:F"))}, []string{"columns", "260301 A>B 5 unrated"})
	Equal(t, "in place of a score", brief("Match,Date,Player,Result,Score,Length\n1,2026-03-01,A,W,w/o,5\n1,2026-03-01,B,L,,5", columns("match_id:A")), "260301 A>B 5 unrated")
	noted := columns("match_id:A")
	Contains(t, describe(file+"overslept", spreadsheet.Options{Hints: noted}), "Line 3 has the note", "unrated_lines=3")
	for _, noted.UnratedLines = range []string{"2", "3", "all"} {
		Equal(t, "lines "+noted.UnratedLines, brief(file+"overslept", noted), "260301 A>B 5 unrated")
	}
}
