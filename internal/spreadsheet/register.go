package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/rating"
)

// MaxRegistered is the most rows of a federation's table, which is stored in one transaction.
const MaxRegistered = 20_000

// Register is a federation's table with a person in each row. Two rows with one name are two people.
type Register struct {
	Layout
	Rows []Registered
	Bad  BadRows
}

// Registered is a row of one. What its cells leave empty is zero.
type Registered struct {
	Line int
	model.Registrant
	// Club is their home club's name.
	Club    string
	Opening rating.Standing
	Place   int
}

// ReadRegister reads a federation's people, with opening ratings if it has them.
func ReadRegister(file []byte, o Options) (Register, error) {
	details := []Column{registerNumber, homeClub, city, country, birthYear, sex, duesUntil, titles, ratingPoints, experience}
	return readRegister(file, o, kind{
		meanings: slices.Concat([]Column{name, givenName, surname, namePart}, details, []Column{Ignored}), needs: "needs.names", headerless: true,
		locate: func(h *header) []Column {
			h.take(details...)
			// A column headed № counts the rows more often than not.
			for _, key := range []string{"number", "номер", "id"} {
				if !h.at.has(registerNumber) {
					h.at[registerNumber] = slices.Index(h.keys[0], key)
				}
			}
			return locateName(h)
		},
	})
}

// ReadPlaces reads the final places of an event.
func ReadPlaces(file []byte, o Options) (Register, error) {
	return readRegister(file, o, kind{
		meanings: []Column{finalPlace, name, givenName, surname, namePart, registerNumber, Ignored}, needs: "needs.places",
		locate: func(h *header) []Column {
			h.take(finalPlace, registerNumber)
			return append(locateName(h), h.at.lacking(finalPlace)...)
		},
	})
}

func readRegister(file []byte, o Options, k kind) (Register, error) {
	t, err := findTable(file, func(Hints) kind { return k }, &o)
	r := registerReader{Register: Register{Layout: t.layout(o.Habits)}, diary: newDiary(t), thisYear: o.Latest.Year()}
	if err == nil {
		err = t.each(o, &r.Layout, &r.Bad, r.read)
	}
	if err == nil && len(r.Rows) == 0 {
		err = cmp.Or[error](r.Bad.Err(), fault.Invalid("", "error.import_no_rows"))
	}
	if err == nil {
		r.DateOrder, err = r.diary.settle(o.DateOrder)
	}
	if err != nil {
		return Register{Layout: r.Layout}, err
	}
	rows := r.Rows[:0]
	for i, row := range r.Rows {
		if s := r.dues[i]; s.day != nil {
			day, problem := s.at(r.DateOrder, time.UTC)
			if row.DuesUntil = day.Format(time.DateOnly); problem != nil {
				r.Bad.Add(row.Line, problem)
				continue
			}
		}
		rows = append(rows, row)
	}
	r.Rows = rows
	r.warnOfUnread()
	return r.Register, nil
}

type registerReader struct {
	Register
	diary    diary
	dues     []stamp
	thisYear int
}

var (
	yearPattern  = regexp.MustCompile(`(?:^|\D)((?:19|20)\d\d)(?:\D|$)`)
	placePattern = regexp.MustCompile(`^=?(\d{1,6})(?:\D|$)`)
	awardPattern = regexp.MustCompile(`^(.*?)\s*\((\d{4}-\d\d-\d\d)\)$`)
	sexes        = map[string]model.Sex{
		"f": model.Female, "w": model.Female, "female": model.Female, "woman": model.Female, "ж": model.Female, "жен": model.Female, "женский": model.Female,
		"m": model.Male, "male": model.Male, "man": model.Male, "м": model.Male, "муж": model.Male, "мужской": model.Male,
	}
)

func (r row) unreadable(c Column) *fault.Error {
	return fault.Invalid("", "error.row_unreadable", "Value", usertext.Excerpt(r.get(c)), "Column", c)
}

// text is empty for a cell that has only a dash.
func (r row) text(c Column) string {
	if !filled(r.get(c)) {
		return ""
	}
	return strings.Clone(r.get(c))
}

func (r row) number() (int, *fault.Error) {
	n, ok := readNumber(strings.TrimLeft(r.get(registerNumber), "#№ "))
	if filled(r.get(registerNumber)) && (!ok || n < 1 || n > model.MaxNumber || n != float64(int(n))) {
		return 0, r.unreadable(registerNumber)
	}
	return int(n), nil
}

func (r *registerReader) read(row row) verdict {
	text := row.name()
	if totalPattern.MatchString(text) || row.isTitle(text) {
		r.Remarks++
		return verdict{}
	}
	if len(r.Rows) == MaxRegistered {
		return blameTable(TooManyRegistered())
	}
	p, problem := r.person(row, text)
	if problem != nil {
		return blameRow(problem)
	}
	var dues stamp
	switch cell := row.text(duesUntil); {
	case len(cell) == 4 && yearPattern.MatchString(cell):
		p.DuesUntil = cell + "-12-31"
	case cell != "":
		if dues, problem = r.diary.read(cell, row.line); problem != nil || dues.day.yearless {
			return blameRow(row.unreadable(duesUntil))
		}
	}
	r.Rows, r.dues = append(r.Rows, p), append(r.dues, dues)
	return verdict{}
}

// TooManyRegistered refuses a federation's table that is past [MaxRegistered].
func TooManyRegistered() *fault.Error {
	return &fault.Error{Kind: fault.KindTooLarge, Key: "error.import_in_parts", Args: []any{"Rows", MaxRegistered}}
}

func (r *registerReader) person(row row, text string) (p Registered, problem *fault.Error) {
	one := newPeople() // which refuses what is no name
	if _, problem := one.find(cmp.Or(withoutAddress(text), text), "", name); problem != nil {
		return p, problem
	}
	p = Registered{Line: row.line, Club: row.text(homeClub)}
	p.Name, p.City, p.Country, p.Sex = one.all[0].Name, row.text(city), row.text(country), sexes[headerKey(row.get(sex))]
	if p.Number, problem = row.number(); problem != nil {
		return p, problem
	}
	if filled(row.get(ratingPoints)) {
		if p.Opening, problem = row.standing(); problem != nil {
			return p, problem
		}
	}
	if year := yearPattern.FindStringSubmatch(row.get(birthYear)); year != nil {
		p.BirthYear = number(year[1])
	} else if day := readDay(row.get(birthYear), row.from1904); len(row.get(birthYear)) == 5 && !day.none() && !day.yearless { // a workbook's date
		p.BirthYear = day.dayFirst.Year()
	}
	if place := placePattern.FindStringSubmatch(row.get(finalPlace)); place != nil {
		p.Place = number(place[1])
	}
	for part := range strings.SplitSeq(row.text(titles), ";") {
		if dated := awardPattern.FindStringSubmatch(strings.TrimSpace(part)); dated != nil {
			p.Titles = append(p.Titles, model.Title{Name: dated[1], Date: dated[2]})
		} else if filled(part) {
			p.Titles = append(p.Titles, model.Title{Name: part})
		}
	}
	switch {
	case p.Sex == "" && filled(row.get(sex)):
		return p, row.unreadable(sex)
	case p.BirthYear == 0 && filled(row.get(birthYear)):
		return p, row.unreadable(birthYear)
	case p.Place == 0 && row.at.has(finalPlace):
		return p, row.unreadable(finalPlace)
	}
	var err error
	p.Registrant, err = p.Checked(r.thisYear)
	problem, _ = fault.As(err)
	return p, problem
}

// WriteTitles gives titles as a register's cell has them.
func WriteTitles(all []model.Title) string {
	return strings.Join(lo.Map(all, func(t model.Title, _ int) string {
		return t.Name + lo.Ternary(t.Date == "", "", " ("+t.Date+")")
	}), "; ")
}
