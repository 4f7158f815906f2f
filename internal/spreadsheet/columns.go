package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Column is a meaning that a table's column can have.
type Column int

// Unused is the meaning of a column that has been given none.
const Unused Column = -1

const (
	date Column = iota
	exactTime
	winner
	loser
	firstPlayer
	secondPlayer
	winnerID
	loserID
	length
	format
	score
	firstScore
	secondScore
	winnerScore
	loserScore
	// wonOrLost says in a word how the first player did.
	wonOrLost
	// matchID is the same in the two rows of a match, where each row has one player.
	matchID
	game
	rated
	unrated
	walkover
	name
	givenName
	surname
	playerID
	ratingPoints
	experience
	wins
	losses
	lastPlayed
	// These are a federation's. Other tables may well have such headers, which say nothing there.
	registerNumber
	homeClub
	city
	country
	birthYear
	sex
	duesUntil
	titles
	finalPlace
	// namePart is the rest of the name, or of the date, on its left.
	namePart
	// bothPlayers has two names with a dash between them.
	bothPlayers
	// cross is the first opponent's column in a cross-table.
	cross
	// crossWins is the same where the cells count the matches won.
	crossWins
	// Ignored is for a column that somebody has looked at, and so is not asked about.
	Ignored
	columns
)

const (
	// vagueLength are headers that may as well be over the points that a win earns.
	vagueLength = "points очки очков pts"
	newRating   = "newrating finalrating новыйрейтинг итоговыйрейтинг"
)

// Each column goes by its own name in both languages, which our exports use, and then by its
// synonyms, the likeliest first. They are as headerKey gives them.
var known = [columns]struct{ code, synonyms string }{
	date:           {"date", "playedat playedon matchdate dateplayed gamedate датаматча датаигры датавстречи datetime dateandtime датаивремя датавремя timestamp played when когда day день число"},
	exactTime:      {"exact_time", ""},
	winner:         {"winner", "winnername winnersname winningplayer winners имяпобедителя фиопобедителя выиграл выигравший победил ктовыиграл ктопобедил won wonby victor"},
	loser:          {"loser", "losername losersname losingplayer losers имяпроигравшего фиопроигравшего проиграл ктопроиграл побежденный looser lost lostby defeated"},
	firstPlayer:    {"first_player", "playera playerone 1stplayer firstplayer p1 name1 player1name игрока игрокa первыйигрок 1игрок 1йигрок участник1 white белые home хозяин player игрок участник"},
	secondPlayer:   {"second_player", "playerb playertwo 2ndplayer secondplayer p2 name2 player2name игрокб игрокb игрокв второйигрок 2игрок 2йигрок участник2 black черные away гость opponent соперник противник оппонент"},
	winnerID:       {"winner_id", ""},
	loserID:        {"loser_id", ""},
	length:         {"length", "matchlength длинаматча matchto playedto playto lengthofmatch matchlen matchpoints pointstowin raceto матчдо иградо доочков доскольки доскольких досколькиочков досколькихочков матчдоскольки матчдоскольких матчдосколькиочков иградоскольки игралидо до to len ml " + vagueLength},
	format:         {"format", "matchformat форматматча format формат форматигры регламент"},
	score:          {"score", "finalscore matchscore счетматча итоговыйсчет result результат итог"},
	firstScore:     {"first_score", "scorea points1 pointsa pts1 s1 p1score player1score playerascore scoreplayer1 playerscore whitescore homescore счета счет1 очкиа очки1 очкиигрока1 счетигрока1 очкиигрока score счет points очки pts"},
	secondScore:    {"second_score", "scoreb points2 pointsb pts2 s2 p2score player2score playerbscore scoreplayer2 opponentscore blackscore awayscore счетб счет2 очкиб очки2 очкиигрока2 счетигрока2 очкисоперника"},
	winnerScore:    {"winner_score", "winnerscore winnerpoints winningscore счетпобедителя"},
	loserScore:     {"loser_score", "loserscore loserpoints losingscore счетпроигравшего"},
	wonOrLost:      {"won_or_lost", ""},
	matchID:        {"match_id", ""},
	bothPlayers:    {"both_players", ""},
	game:           {"game", "variant gametype вариант виднард видигры типигры типнард вид нарды дисциплина разновидность discipline тип"},
	rated:          {"rated", "рейтинговый врейтинг"},
	unrated:        {"unrated", ""},
	walkover:       {"walkover", "forfeit неявка"},
	name:           {"name", "fullname playername фио фамилияимя фамилияиимя имяфамилия имяифамилия фамилияимяотчество фи имяигрока фиоигрока фиоучастника players игроки participant participants участник участники entrant member members names"},
	givenName:      {"given_name", "name givenname forename nickname nick ник никнейм"},
	surname:        {"surname", "lastname familyname"},
	playerID:       {"player_id", ""},
	ratingPoints:   {"rating", "openingrating startrating startingrating initialrating currentrating elorating elo начальныйрейтинг стартовыйрейтинг текущийрейтинг рейтингэло эло " + newRating},
	experience:     {"experience", "exp xp"},
	wins:           {"wins", "won w побед выиграно"},
	losses:         {"losses", "lost l поражений проиграно"},
	lastPlayed:     {"last_played", "lastplayed lastgame последняяигра"},
	registerNumber: {"register_number", "registrationnumber membernumber membershipnumber membershipno memberid licence license licencenumber регистрационныйномер регномер номербилета лицензия номерлицензии"},
	homeClub:       {"club", "homeclub"},
	city:           {"city", "town населенныйпункт"},
	country:        {"country", "nation"},
	birthYear:      {"birth_year", "yearofbirth born birth birthdate dateofbirth birthday dob yob гр годрожд датарождения др"},
	sex:            {"sex", "gender"},
	duesUntil:      {"dues_until", "dues duespaid paiduntil paidto взнос взносы взносдо оплаченодо взносыдо взносоплачендо взносыоплаченыдо взносуплачендо взносыуплаченыдо членскийвзнос членскиевзносы duespaiduntil duespaidto"},
	titles:         {"titles", "title звание титул титулы разряд"},
	finalPlace:     {"place", "rank position pos finalplace итоговоеместо занятоеместо"},
	namePart:       {"name_part", ""},
	cross:          {"cross", ""},
	crossWins:      {"cross_wins", ""},
	Ignored:        {"ignore", ""},
}

// String is the column's name in the API.
func (c Column) String() string {
	if c == Unused {
		return ""
	}
	return known[c].code
}

// ForExports reports whether only an export of ours has such a column.
func (c Column) ForExports() bool {
	return slices.Contains([]Column{exactTime, winnerID, loserID, playerID}, c)
}

// holdsNames leaves out the winner, whose column may say 1 or 2.
func (c Column) holdsNames() bool {
	return slices.Contains([]Column{loser, firstPlayer, secondPlayer, name, givenName, surname}, c)
}

func (c Column) In(l i18n.Language) string { return l.T("column." + c.String()) }

var headersOf = sync.OnceValue(func() (headers [columns][]string) {
	for c := range columns {
		headers[c] = append([]string{headerKey(c.In(i18n.English)), headerKey(c.In(i18n.Russian))}, strings.Fields(known[c].synonyms)...)
	}
	headers[format] = strings.Fields(known[format].synonyms) // in our exports it is a tournament's
	return headers
})

// headerKey ignores case, spacing, punctuation and a remark in brackets.
func headerKey(cell string) string {
	if i := strings.IndexAny(cell, "(["); i > 0 {
		cell = cell[:i]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, usertext.Key(cell[:min(len(cell), 200)]))
}

var datedPattern = regexp.MustCompile(`^(рейтинг|rating)(?:на|за|on|asof)?\d{4,8}(?:г|года?)?$`)

// undated takes the year or the day off the key of a header such as "Rating 2026".
func undated(key string) string { return datedPattern.ReplaceAllString(key, "$1") }

// positions say where each column is, or -1.
type positions [columns]int

func (p positions) has(wanted ...Column) bool {
	return !slices.ContainsFunc(wanted, func(c Column) bool { return p[c] < 0 })
}

// named lists the columns that have people's names.
func (p positions) named() []Column {
	if p.has(firstPlayer) {
		return []Column{firstPlayer, secondPlayer}
	}
	return lo.Filter([]Column{winner, loser, name, givenName, surname}, func(c Column, _ int) bool { return p[c] >= 0 })
}

func (p positions) lacking(wanted ...Column) []Column {
	return lo.Filter(wanted, func(c Column, _ int) bool { return p[c] < 0 })
}

// header is a row whose cells are being given to columns. Each cell goes to one.
type header struct {
	at positions
	// keys has each cell whole, and then its start, for such as "Дата / Date" and "Длина, очков".
	keys [2][]string
	// nameless marks the cells that have no letters under them.
	nameless []bool
}

// newHeader starts from the meanings that some columns have already.
func newHeader(cells []string, meanings []Column) *header {
	h := &header{}
	for c := range h.at {
		h.at[c] = -1
	}
	for c := range namePart {
		h.at[c] = slices.Index(meanings, c)
	}
	if both := slices.Index(meanings, bothPlayers); both >= 0 {
		h.at[firstPlayer], h.at[secondPlayer] = both, both
	}
	h.at[cross], cells = max(slices.Index(meanings, cross), slices.Index(meanings, crossWins)), slices.Clone(cells)
	for i := range cells {
		if meanings[i] != Unused {
			cells[i] = ""
		}
	}
	h.keys[0] = lo.Map(cells, func(s string, _ int) string { return headerKey(s) })
	h.keys[1] = lo.Map(cells, func(cell string, _ int) string {
		if i := strings.IndexAny(cell, "/,\n"); i > 0 && !strings.ContainsAny(cell, ";\t|") && strings.Count(cell, ",") < 2 {
			return headerKey(cell[:i])
		}
		return ""
	})
	return h
}

func (h *header) take(wanted ...Column) {
	for _, keys := range h.keys {
		for _, c := range wanted {
			for _, text := range headersOf()[c] {
				if i := slices.Index(keys, text); i >= 0 && h.at[c] < 0 && (!h.nameless[i] || !c.holdsNames()) {
					h.at[c], h.keys[0][i], h.keys[1][i] = i, "", ""
				}
			}
		}
	}
}

// takeBoth takes two columns only if both are there.
func (h *header) takeBoth(a, b Column) {
	trial := header{h.at, [2][]string{slices.Clone(h.keys[0]), slices.Clone(h.keys[1])}, h.nameless}
	if trial.take(a, b); trial.at.has(a, b) {
		*h = trial
	}
}

// takeTwice gives two columns the same header, where a row has it twice.
func (h *header) takeTwice(a, b Column, texts string) {
	for text := range strings.FieldsSeq(texts) {
		first := slices.Index(h.keys[0], text)
		if next := slices.Index(h.keys[0][first+1:], text); next >= 0 && h.at[a] < 0 {
			h.at[a], h.at[b] = first, first+1+next
			h.keys[0][h.at[a]], h.keys[0][h.at[b]] = "", ""
		}
	}
}

// kind is a sort of table.
type kind struct {
	// locate gives a row's cells to columns, and lists those that are needed and missing.
	locate func(*header) []Column
	// meanings are those that its columns can be given.
	meanings []Column
	// needs says in words which columns it must have.
	needs i18n.Key
	// headerless lets a plain list of names do.
	headerless bool
	// ofOneGame has a heading that names a game hold for the rows under it.
	ofOneGame bool
	// ownSheet, unless empty, is the title of the only sheet of our own workbooks that will do.
	ownSheet i18n.Key
}

// columnNames is a list of columns, as a phrase.
type columnNames []Column

func (n columnNames) In(l i18n.Language) string {
	return strings.Join(lo.Map(n, func(c Column, _ int) string { return "“" + c.In(l) + "”" }), ", ")
}
