package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// This file judges the titles that stand between rows. The rows under one may be debts, whose amounts look like lengths.

// block is a run of rows under a title of their own, such as "Final" or "Debts".
type block struct {
	line    int
	title   string
	subject subject
}

// subject is what a title says of the rows under it.
type subject int

const (
	ofUnknown subject = iota
	ofPlay
	ofMoney
)

var (
	moneyPattern = regexp.MustCompile(`(?i)(?:^|\PL)(?:(?:debts?|owe[sd]?|owing|ious?|pay(?:ment|out)s?|(?:un)?paid|fees|dues|prizes|bets|stakes|loans|transfers|` +
		`kitty|cash|money|fines|outstanding|expenses|balances?|settlements?|долг(?:и|ов)?|призы|призовые|ставки|касса|деньги|штрафы|переводы|расходы)(?:\PL|$)|` +
		`долж[ен]|задолж|(?:о|у|вы)?плат[аеыё]|взнос|расч[её]т)`)
	// playPattern fits the names of tournaments and of their parts. "Open" is one only with a capital, after another word.
	playPattern = regexp.MustCompile(`(?i)(?:^|\PL)(?:(?:rounds?|(?:semi|quarter)?finals?|semis|play-?offs?|groups?|stage|flight|bracket|consolation|last chance|` +
		`(?:3rd|third) place|division|league|ladder|cup|trophy|tourn(?:ament|ey)s?|championships?|memorial|masters|classic|festival|grand prix|jackpot|blitz|swiss|` +
		`knockout|qualif\pL+|club night|match(?:es)?|games?|friendl(?:y|ies)|туры?|круг|раунд|этап|лиг[аи]|куб(?:ок|ка)|матчи?|игры|партии|встречи|блиц|опен|` +
		`плей-?офф|гран-при|сетка|место)(?:\PL|$)|(?:полу|четверть|супер)?финал|турнир|чемпионат|первенств|мемориал|фестивал|групп|дивизион|отбор|утешит|швейцар|товарищ)|` +
		`\S (?-i:Open|OPEN)(?:\PL|$)`)
	// calendarPattern fits a word that may be part of a date or a period.
	calendarPattern = regexp.MustCompile(`(?i)^(?:\d+|st|nd|rd|th|of|the|[qrw]|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|` +
		`oct(?:ober)?|(?:nov|dec)(?:ember)?|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|spring|summer|autumn|fall|winter|day|week|weekend|month|year|` +
		`season|session|morning|afternoon|evening|night|first|second|third|[ivx]+|[гйя]|года?|(?:янв|фев|мар|апр|ма|июн|июл|авг|сен|окт|ноя|дек)(?:ар|рал|ел|уст|тябр|ябр|бр|абр|т|р)?[аьяй]?|` +
		`понедельник|вторник|среда|четверг|пятница|суббота|воскресенье|пн|вт|ср|чт|пт|сб|вс|весна|лето|осень|зима|день|неделя|месяц|квартал|сезон|утро|вечер|перв(?:ый|ая)|втор(?:ой|ая)|трет(?:ий|ья))$`)
)

// onlyDates reports whether a text has nothing but numbers and words of the calendar.
func onlyDates(text string) bool {
	return lo.EveryBy(wordPattern.FindAllString(text, -1), calendarPattern.MatchString)
}

// blockUnder is the block of the rows under a remark, or nil where they plainly go on with the table. The remark itself stands
// in the block above, which a total, a comment or a date does not end.
func (r row) blockUnder() *block {
	title := usertext.Clip(strings.TrimSpace(r.cell(slices.IndexFunc(r.cells, filled))), 200)
	switch {
	case totalPattern.MatchString(title):
		return r.block
	case moneyPattern.MatchString(title):
		return &block{r.line, title, ofMoney}
	case r.block != nil && r.block.subject == ofMoney:
		return r.block
	case playPattern.MatchString(title) && strings.ContainsAny(title, "0123456789"):
		return nil
	case playPattern.MatchString(title):
		return &block{r.line, title, ofPlay}
	case onlyDates(title):
		return lo.Ternary(r.block != nil && r.block.subject == ofPlay, nil, r.block)
	case isComment(title):
		return r.block
	}
	return &block{r.line, title, ofUnknown}
}

// checkBlock asks about a row whose title speaks of money. Unless a score shows that it is a match, it also asks
// under a title that we do not know, and where the length is new to the table and more like an amount.
func (r *resultsReader) checkBlock(row row, m ResultRow) *fault.Error {
	const longestUsual = 25
	likeAmount := !r.lengths[m.Length] && (m.Length%10 == 0 || m.Length > longestUsual)
	r.lengths[m.Length] = true
	scored := m.LoserScore >= 0 || m.Walkover
	if b := row.block; b != nil && (b.subject == ofMoney || !scored && (b.subject == ofUnknown || likeAmount)) {
		return askAboutBlock(b.line, b.title)
	}
	return nil
}

func askAboutBlock(line int, title string) *fault.Error {
	return fault.Invalid("rows", "error.import_block", "Line", line, "Title", usertext.Excerpt(title), "Above", line-1)
}
