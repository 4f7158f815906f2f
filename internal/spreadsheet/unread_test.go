package spreadsheet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"
	"golang.org/x/text/encoding/charmap"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func warnings(t *testing.T, file string, h hints) string {
	table, err := spreadsheet.ReadResults([]byte(file), spreadsheet.Options{Hints: h})
	Check(t, err)
	return strings.Join(lo.Map(table.Warnings, func(w i18n.Phrase, _ int) string { return w.In(i18n.English) }), " ")
}

func withColumn(title, first, second string) string {
	return fmt.Sprintf("date,winner,loser,length,%s\n2026-03-01,A,B,5,%s\n2026-03-02,C,D,5,%s", title, first, second)
}

func TestAColumnThatMarksSomeMatchesIsAskedAbout(t *testing.T) {
	for _, c := range [][4]string{
		{"Тех", "+", "", "walkover"}, {"FF", "x", "", "walkover"}, {"Hükmen", "1", "0", "walkover"}, {"Played", "no", "yes", "rated"}, {"Зачёт", "нет", "да", "rated"},
		{"Comment", "Boris did not come", "", "walkover"}, {"Примечание", "без игры", "", "walkover"}, {"Примечание", "Борис не пришёл", "", "walkover"},
		{"Comment", "Boris was ill", "", "walkover"}, {"Примечание", "Борис заболел", "", "walkover"},
	} {
		file, answer := withColumn(c[0], c[1], c[2]), c[3]+":E"
		Contains(t, describe(file, spreadsheet.Options{}), "Line 2 has “"+c[1]+"”", "columns="+answer)
		Equal(t, file, brief(file, columns(answer)), "260301 A>B 5 unrated; 260302 C>D 5")
		Equal(t, file+", ignored", brief(file, columns("ignore:E")), "260301 A>B 5; 260302 C>D 5")
	}
	for _, c := range [][3]string{{"Paid", "yes", "yes"}, {"Paid", "yes", "no"}, {"Оплачено", "+", ""}, {"Online", "", "x"}, {"Round", "1", "2"}, {"Venue", "Cafe", "Park"}, {"Default", "no", ""}} {
		Equal(t, c[0]+" is no question", warnings(t, withColumn(c[0], c[1], c[2]), hints{}), "")
	}
}

func TestANoteThatWeDoNotKnowIsAskedAbout(t *testing.T) {
	const both, first = "260301 A>B 5; 260302 C>D 5", "260301 A>B 5 unrated; 260302 C>D 5"
	for _, c := range [][3]string{
		{"Comment", "Boris overslept", ""}, {"", "не считать", ""}, {"Status", "scratched", "played"}, {"Заметка", "проспал", "отличная игра!"}, {"Rated", "friendly", "yes"},
	} {
		file := withColumn(c[0], c[1], c[2])
		Contains(t, describe(file, spreadsheet.Options{}), "Line 2 has the note “"+c[1]+"”", "with notes are 2.", "unrated_lines=2")
		for answer, want := range map[string]string{"2": first, "all": first, "none": both, "second": "unrated_lines"} {
			Equal(t, file+", "+answer, brief(file, hints{UnratedLines: answer}), want)
		}
		Equal(t, file+", ignored", brief(file, columns("ignore:E")), both)
	}
	Equal(t, "among chosen marks", brief(withColumn("Comment", "Boris overslept", "forfeit"), columns("walkover:E")), "unrated_lines")
	for _, c := range [][2]string{{"Comment", "Great match!"}, {"Remarks", "checked"}, {"Примечание", "финал"}, {"Venue", "Cafe"}, {"Турнир", "Арарат"}, {"Video", "https://example.org"}} {
		Equal(t, c[1], brief(withColumn(c[0], c[1], ""), hints{}), both)
	}
}

func TestRowsAboveALaterHeader(t *testing.T) {
	const top, two = "05.03.2026;A;B;5\n05.03.2026;C;D;5\n\n", "260305 A>B 5; 260305 C>D 5"
	chosen := columns("date:A,winner:B,loser:C,length:D")
	for file, want := range map[string]string{
		top + "Дата;Кто;Кому;Сумма\n06.03.2026;A;C;10":                              two,
		"Когда;Кто;Кого;Сколько\n" + top + "Дата;Кто;Кому;Сумма\n06.03.2026;A;C;10": two,
		top + "Дата;Проигравший;Победитель;До\n06.03.2026;A;C;7":                    two + "; 260306 C>A 7",
	} {
		Equal(t, file, []string{brief(file, hints{}), brief(file, chosen)}, []string{"columns", want})
	}
	titled := "Report date,2026-04-01,Players,12\n" + header + "2026-03-01,A,B,5"
	Equal(t, "under a title", brief(titled, hints{}), "260301 A>B 5")
	Contains(t, warnings(t, titled, hints{}), "Line 1 may be a match")
}

func TestABlockUnderTheResults(t *testing.T) {
	const top, one = header + "2026-03-01,A,B,5\n", "260301 A>B 5"
	for _, file := range []string{
		top + "\nStill open\n2026-03-03,A,C,10", top + "Paid,Who,To,Amount\n2026-03-03,A,C,10",
		top + "\nDebts\n2026-03-03,A,C,5", top + "\nДолги за 2026\n2026-03-03,A,C,5", top + "Кто кому должен\n2026-03-03,A,C,7",
		top + "\nBar tab\n2026-03-03,A,C,5", top + "\nЗа пиво 2026\n2026-03-03,A,C,5", top + "\nMarket\n2026-03-03,A,C,5", top + "\nMarch dinner\n2026-03-03,A,C,5",
		top + "Bar tab\nMarch\n# in euros\n2026-03-03,A,C,5", top + "Debts\nRound 1\n2026-03-03,A,C,5", top + "\nCup kitty\n2026-03-03,A,C,5",
	} {
		Equal(t, file, []string{brief(file, hints{}), brief(file, hints{Rows: "1-2"})}, []string{"rows", one})
	}
	Equal(t, "all of it", brief(top+"\nFinal\n2026-03-03,A,C,10", hints{Rows: "1-"}), one+"; 260303 A>C 10")
	Contains(t, warnings(t, top+"\nPaid,Who,To,Amount\n2026-03-03,A,C,10", hints{}), "Another kind of table begins in line 4")
	for title := range strings.SplitSeq("Final|Semi-finals|Spring Open|Ararat Cup 2026|Кубок города|Мемориал Петросяна|2-й тур|1/4 финала|Сентябрь 2026 г.|Август|"+
		"Friday 3rd April|Week 12|Сезон 2025/26|Total: 1|# checked|Ararat\nRound 1", "|") {
		Equal(t, title, brief(top+"\n"+title+"\n2026-03-03,A,C,7", hints{}), one+"; 260303 A>C 7")
	}
	Equal(t, "scores under any title", brief(scored+played+"5:1\nДолгопрудный"+played+"3:5", hints{}), "260327 Иванов>Петров 5; 260327 Петров>Иванов 5")
	Equal(t, "rounds and months", warnings(t, top+"\nRound 2\n2026-03-03,A,C,4\n\nApril\n2026-04-03,A,C,6", hints{}), "")
}

func TestACrossTableOfBareNumbersIsAskedAbout(t *testing.T) {
	const file = "Player,A,B,C\nA,,2,0\nB,1,,\nC,2,,"
	for choice, want := range map[string]string{
		"":                    "columns",
		"name:A,cross:B":      "260301 A>B 5; 260301 C>A 5",
		"name:A,cross_wins:B": "260301 A>B 5; 260301 A>B 5; 260301 B>A 5; 260301 C>A 5; 260301 C>A 5",
	} {
		Equal(t, choice, brief(file, hints{Date: "2026-03-01", Habits: habits{Length: 5, Columns: choice}}), want)
	}
}

func TestRefusalsSayHowToGoOn(t *testing.T) {
	mac := encoded(charmap.MacintoshCyrillic, header+"2026-03-01,Иван Петров,Анна Смирнова,5\n2026-03-02,Юрий Яковлев,Иван Петров,5")
	for file, want := range map[string]string{
		mac: "x-mac-cyrillic: Иван Петров",
		"Date,Home,Away,Length\n2026-03-01,A,B,5": "length:D,score:?",
		clean + "2026-04-04,A\x00,B,5":            "Line 4 has a NUL",
	} {
		Contains(t, describe(file, spreadsheet.Options{}), want)
	}
	Contains(t, warnings(t, mac, hints{Encoding: "windows-1251"}), "looks garbled")
}
