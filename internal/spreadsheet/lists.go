package spreadsheet

import (
	"cmp"
	"math"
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

// List is a table with a person in each row: a roster, an entry list or a rating list.
type List struct {
	Layout
	People []Person
	Rows   []Listed
	Bad    BadRows
}

// Listed is a row of a list.
type Listed struct {
	Line int
	// Person indexes [List.People].
	Person int
	// Number is the person's in a federation's register, or 0.
	Number int
	// The rest is zero unless the list is of ratings.
	rating.Standing
	LastPlayedAt time.Time
}

func locateName(h *header) []Column {
	if h.take(playerID); !h.at.has(givenName) && !h.at.has(surname) {
		h.take(name)
	}
	if !h.at.has(name) {
		h.take(givenName, surname)
	}
	if h.at.has(givenName) || h.at.has(surname) {
		return nil
	}
	return h.at.lacking(name)
}

// ReadNames reads a roster or an entry list, which needs no header if it has nothing but names.
func ReadNames(file []byte, o Options) (List, error) {
	k := kind{meanings: []Column{name, givenName, surname, namePart, playerID, Ignored}, needs: "needs.names", headerless: true, locate: locateName}
	if o.Numbered {
		k.meanings, k.locate = append(k.meanings, registerNumber), func(h *header) []Column {
			h.take(registerNumber)
			return locateName(h)
		}
	}
	return readList(file, o, k)
}

// ReadRatings reads a rating list, with experience and records if it has them.
func ReadRatings(file []byte, o Options) (List, error) {
	meanings := []Column{name, givenName, surname, namePart, ratingPoints, experience, wins, losses, lastPlayed, game, playerID, Ignored}
	return readList(file, o, kind{meanings: meanings, needs: "needs.ratings", ofOneGame: true, ownSheet: "table.openings", locate: func(h *header) []Column {
		if h.take(ratingPoints, experience, wins, losses, lastPlayed, game); !h.at.has(ratingPoints) {
			h.keys[0] = lo.Map(h.keys[0], func(s string, _ int) string { return undated(s) })
			h.take(ratingPoints)
		}
		return append(locateName(h), h.at.lacking(ratingPoints)...)
	}})
}

func readList(file []byte, o Options, k kind) (List, error) {
	t, err := findTable(file, func(Hints) kind { return k }, &o)
	r := listReader{List: List{Layout: t.layout(o.Habits)}, people: newPeople(), lines: map[int]int{}, diary: newDiary(t), games: newGames(o.Variant)}
	if err == nil {
		err = r.readTable(t, o)
	}
	if err != nil {
		return List{Layout: r.Layout}, err
	}
	return r.List, nil
}

func (r *listReader) readTable(t *table, o Options) (err error) {
	if err := t.each(o, &r.Layout, &r.Bad, r.read); err != nil {
		return err
	}
	if err := r.games.check(o.Variant, len(r.Rows), &r.Layout); err != nil {
		return err
	}
	if len(r.Rows) == 0 {
		return cmp.Or[error](r.Bad.Err(), fault.Invalid("", "error.import_no_rows"))
	}
	if t.at.has(ratingPoints) && !t.chosen && places(r.Rows, len(r.Bad.rows)) {
		return fault.Invalid("columns", "error.import_places", "Header", t.title(t.at[ratingPoints]))
	}
	if r.DateOrder, err = r.diary.settle(o.DateOrder); err != nil {
		return err
	}
	for i, s := range r.stamps {
		// The day of a last match only says who is active, so a bad one is left out.
		if s.day != nil && !s.day.yearless {
			if at, _ := s.at(r.DateOrder, o.Zone); o.Latest.IsZero() || at.Before(o.Latest) {
				r.Rows[i].LastPlayedAt = at
			}
		}
	}
	r.People = r.people.all
	return nil
}

type listReader struct {
	List
	people *people
	diary  diary
	games  *games
	stamps []stamp
	// lines has each person's row.
	lines map[int]int
}

func (r *listReader) read(row row) verdict {
	if picked := r.games.picks(row); !picked && row.section != "" {
		return verdict{finding: rowOfOtherGame}
	} else if !picked {
		r.OtherGames++
		return verdict{}
	}
	listed, text := Listed{Line: row.line}, row.name()
	if totalPattern.MatchString(text) || row.isTitle(text) {
		r.Remarks++
		return verdict{}
	}
	if rest := withoutAddress(text); filled(rest) {
		text = rest
	}
	var problem *fault.Error
	if listed.Person, problem = r.people.find(text, row.get(playerID), name); problem != nil {
		return blameRow(problem)
	}
	if listed.Number, problem = row.number(); problem != nil {
		return blameRow(problem)
	}
	if row.at.has(ratingPoints) {
		if listed.Standing, problem = row.standing(); problem != nil {
			return blameRow(problem)
		}
	}
	if line, repeated := r.lines[listed.Person]; repeated {
		return blameRow(fault.Invalid("", "error.row_repeats", "Name", usertext.Excerpt(text), "Line", line))
	}
	last, _ := r.diary.read(row.get(lastPlayed), row.line)
	r.lines[listed.Person], r.Rows, r.stamps = row.line, append(r.Rows, listed), append(r.stamps, last)
	return verdict{}
}

var titlePattern = regexp.MustCompile(`(?i)(?:^|\PL)(?:спис(?:ок|ки)|участник(?:и|ов)|игрок(?:и|ов)|состав|заявки|турнира?|чемпионата?|первенств[оа]|куб(?:ок|ка)|нард(?:ы|ам)|` +
	`list of|(?:entry|player|waiting) list|participants|players|entrants|entries|roster|tournament|championship)(?:\PL|$)|:$`)

// isTitle reports whether the only cell of a row heads the names, and is not one of them.
func (r row) isTitle(text string) bool {
	alone := !slices.ContainsFunc(r.cells[slices.IndexFunc(r.cells, filled)+1:], filled)
	if i := strings.IndexByte(text, '('); i > 0 {
		text = text[:i]
	}
	return alone && !bullet.MatchString(r.get(name)) && titlePattern.MatchString(withoutAddress(text))
}

var bullet = regexp.MustCompile(`^(?:\d+[.)]\s*|[-•*–—]\s+)`)

// name joins a given name and a surname in the order of their columns.
func (r row) name() string {
	switch {
	case r.header == nil && r.at.has(name):
		return bullet.ReplaceAllString(r.get(name), "")
	case r.at.has(name):
		return r.get(name)
	}
	parts := []string{r.get(givenName), r.get(surname)}
	if r.at[surname] < r.at[givenName] {
		slices.Reverse(parts)
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (r row) standing() (s rating.Standing, _ *fault.Error) {
	cell := r.get(ratingPoints)
	if cell == "" {
		return s, fault.Invalid("", "error.row_missing", "Column", ratingPoints)
	}
	if problem := failed(cell, ratingPoints); problem != nil {
		return s, problem
	}
	var ok bool
	if s.Rating, ok = readNumber(cell); !ok || s.Rating < model.MinRating || s.Rating > model.MaxRating {
		return s, fault.Invalid("", "error.row_rating", "Value", usertext.Excerpt(cell), "Min", model.MinRating, "Max", model.MaxRating)
	}
	for i, count := range []*int{&s.Experience, &s.Wins, &s.Losses} {
		c := []Column{experience, wins, losses}[i]
		n, ok := readNumber(r.get(c))
		if filled(r.get(c)) && (!ok || n != math.Trunc(n) || n > model.MaxCount) {
			return s, fault.Invalid("", "error.row_count", "Value", usertext.Excerpt(r.get(c)), "Column", c)
		}
		*count = int(n)
	}
	return s, nil
}
