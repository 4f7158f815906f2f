package imports

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/similar"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/rating"
)

func alike(a, b string) bool { return usertext.SameWords(a, b) || similar.Of(a).Like(similar.Of(b)) }

// wordsKey is the same for a name in any order of its words.
func wordsKey(name string) string {
	return strings.Join(slices.Sorted(slices.Values(usertext.NameWords(name))), " ")
}

// registered is a federation's register, to find a table's people in.
type registered struct {
	byID     map[model.ID]model.Registrant
	byNumber map[int]model.Registrant
	// byPart has those of three words under each two of them, as with no patronymic.
	byName, byPart map[string][]model.Registrant
}

// parts are the keys of a name of three words, each without one.
func parts(name string) []string {
	words := slices.Sorted(slices.Values(usertext.NameWords(name)))
	if len(words) != 3 {
		return nil
	}
	return lo.Uniq([]string{words[0] + " " + words[1], words[0] + " " + words[2], words[1] + " " + words[2]})
}

// nearly finds those whose names have one word more or less.
func (r registered) nearly(name string) []model.Registrant {
	return append(lo.FlatMap(parts(name), func(key string, _ int) []model.Registrant { return r.byName[key] }), r.byPart[wordsKey(name)]...)
}

func readRegistered(tx *txn.Tx, federation model.ID) (registered, error) {
	all, err := tx.People().OfFederation(federation)
	byPart := map[string][]model.Registrant{}
	for _, p := range all {
		for _, key := range parts(p.Name) {
			byPart[key] = append(byPart[key], p)
		}
	}
	return registered{
		lo.KeyBy(all, func(p model.Registrant) model.ID { return p.ID }), lo.KeyBy(all, func(p model.Registrant) int { return p.Number }),
		lo.GroupBy(all, func(p model.Registrant) string { return wordsKey(p.Name) }), byPart,
	}, err
}

// storeInFederation checks a federation's table and stores it in one transaction, under the federation's lock.
func storeInFederation(held context.Context, env txn.Env, club access.Club, r *Report, accept, store func(*txn.Tx) error) error {
	return txn.Do(held, env, func(tx *txn.Tx) error {
		if err := lockClub(tx, club); err != nil {
			return err
		}
		if _, err := tx.Federations().Lock(club.ID); err != nil {
			return err
		}
		if err := accept(tx); err != nil {
			return err
		}
		if err := tx.Imports().Create(r.Import); err != nil {
			return err
		}
		if err := store(tx); err != nil {
			return err
		}
		return r.record(tx, &identities{})
	})
}

// register is a table of a federation's people. A row with a number that is in use changes that person, and an empty cell changes nothing.
type register struct {
	spreadsheet.Register
	club    access.Club
	variant engine.Variant

	// These are set by check.
	stored   registered
	taken    map[model.ID]int
	people   []model.Registrant
	edits    []model.PersonEdit
	openings map[model.ID]rating.Standing
}

func (b *register) layout() spreadsheet.Layout { return b.Layout }

func (b *register) check(tx *txn.Tx, r *Report) (_ *identities, _ *spreadsheet.BadRows, err error) {
	clubs, badClubs := affiliatesByName(tx, b.club.ID)
	opened, badOpened := tx.People().Openings(b.club.ID, b.variant)
	if b.stored, err = readRegistered(tx, b.club.ID); cmp.Or(badClubs, badOpened, err) != nil {
		return nil, nil, cmp.Or(badClubs, badOpened, err)
	}
	b.taken, b.openings = map[model.ID]int{}, map[model.ID]rating.Standing{}
	size, unknown := len(b.stored.byID), map[string]bool{}
	last := max(lo.Max(lo.Keys(b.stored.byNumber)), lo.Max(lo.Map(b.Rows, func(row spreadsheet.Registered, _ int) int { return row.Number })))
	for _, row := range b.Rows {
		if row.ClubID = clubs[usertext.NameKey(row.Club)]; row.ClubID == "" && row.Club != "" && !unknown[row.Club] {
			unknown[row.Club] = true
			b.Warn("import.unknown_club", "Name", usertext.Excerpt(row.Club))
		}
		was, problem := b.find(row)
		if problem != nil {
			b.Bad.Add(row.Line, problem)
			continue
		}
		now := overlay(was, row.Registrant)
		if was.ID == "" {
			if now.ID, now.FederationID = model.NewID(), b.club.ID; now.Number == 0 {
				last++
				now.Number = last
			}
			now.HeadID, b.stored.byNumber[now.Number], size = now.ID, now, size+1
		}
		if b.taken[now.ID] = row.Line; row.Opening.Rating > 0 && !same(opened[now.ID].Standing, row.Opening) {
			b.openings[now.ID] = row.Opening
		} else if reflect.DeepEqual(was, now) {
			r.Overlap = append(r.Overlap, row.Line)
			continue
		}
		if b.people = append(b.people, now); was.ID != "" {
			r.Updated++
			b.edits = append(b.edits, was.EditsTo(now)...)
			b.warnOfLoss(row.Line, was, now)
		}
		r.sample(Row{Line: row.Line, Names: []string{now.Name}, Number: now.Number, Rating: row.Opening.Rating})
	}
	if r.Layout, r.RowCount = b.Layout, len(b.people); size > model.MaxRegister || last > model.MaxNumber {
		return nil, nil, fault.Conflict("error.register_full", "Max", model.MaxRegister)
	}
	return &identities{}, &b.Bad, nil
}

// warnOfLoss names what a row replaces, apart from dues, which are renewed all the time.
func (b *register) warnOfLoss(line int, was, now model.Registrant) {
	year := func(p model.Registrant) string { return lo.Ternary(p.BirthYear > 0, strconv.Itoa(p.BirthYear), "") }
	for _, v := range [][2]string{{was.Name, now.Name}, {year(was), year(now)}, {was.City, now.City}, {was.Country, now.Country}, {spreadsheet.WriteTitles(was.Titles), spreadsheet.WriteTitles(now.Titles)}} {
		if !agree(v[0], v[1]) {
			b.Warn("import.replaces", "Line", line, "Name", was.Name, "Number", was.Number, "Old", v[0], "New", v[1])
		}
	}
}

func (r *Report) sample(row Row) {
	if len(r.Sample) < sampleRows {
		r.Sample = append(r.Sample, row)
	}
}

// affiliatesByName finds a federation's clubs by the keys of their names and slugs. A name that two have finds neither.
func affiliatesByName(tx *txn.Tx, federation model.ID) (map[string]model.ID, error) {
	all, badAll := tx.Federations().Affiliations(federation, "")
	clubs, err := tx.Clubs().ByIDs(lo.FilterMap(all, func(a model.Affiliation, _ int) (model.ID, bool) { return a.ClubID, a.InForce() }))
	byName := lo.MapKeys(lo.MapValues(clubs, func(c model.Club, _ model.ID) model.ID { return c.ID }), func(id, _ model.ID) string { return usertext.NameKey(clubs[id].Slug) })
	for key, named := range lo.GroupBy(lo.Values(clubs), func(c model.Club) string { return c.NameKey }) {
		byName[key] = lo.Ternary(len(named) == 1, named[0].ID, "")
	}
	return byName, cmp.Or(badAll, err)
}

// find gives the person whom a row means, or zero for a new one.
func (b *register) find(row spreadsheet.Registered) (none model.Registrant, _ *fault.Error) {
	if row.Number == 0 {
		return b.recognise(row.Registrant)
	}
	p, known := b.stored.byNumber[row.Number]
	namesake, mistaken := lo.Find(b.stored.byName[wordsKey(row.Name)], func(other model.Registrant) bool {
		return !agree(p.BirthYear, row.BirthYear) && other.BirthYear == row.BirthYear
	})
	switch {
	case known && b.taken[p.ID] > 0:
		return none, fault.Invalid("", "error.row_repeats", "Name", p.Name, "Line", b.taken[p.ID])
	case known && (p.Erased || !alike(p.Name, row.Name)):
		return none, fault.Invalid("", "error.number_taken", "Number", row.Number, "Name", p.Name)
	case mistaken:
		return none, fault.Invalid("", "error.row_which_person", "Name", row.Name, "Number", namesake.Number)
	}
	return p, nil
}

// recognise finds somebody who has all that a row says, or the only one with its name, its birth year and its club or city.
func (b *register) recognise(row model.Registrant) (none model.Registrant, _ *fault.Error) {
	city := usertext.SearchKey(row.City)
	sameYear := func(p model.Registrant) bool { return row.BirthYear > 0 && p.BirthYear == row.BirthYear }
	sameHome := func(p model.Registrant) bool {
		return row.ClubID != "" && p.ClubID == row.ClubID || city != "" && usertext.SearchKey(p.City) == city
	}
	mayBe := func(p model.Registrant, _ int) bool {
		return b.taken[p.ID] == 0 && agree(p.BirthYear, row.BirthYear) && (sameYear(p) || sameHome(p) || agree(p.ClubID, row.ClubID) && agree(usertext.SearchKey(p.City), city))
	}
	named := lo.Filter(b.stored.byName[wordsKey(row.Name)], mayBe)
	for _, p := range named {
		said := row
		if said.Name = p.Name; reflect.DeepEqual(p, overlay(p, said)) || len(named) == 1 && sameYear(p) && sameHome(p) {
			return p, nil
		}
	}
	if possible := slices.Concat(named, lo.Filter(b.stored.nearly(row.Name), mayBe)); len(possible) > 0 {
		return none, fault.Invalid("", "error.row_which_person", "Name", row.Name, "Number", possible[0].Number)
	}
	return none, nil
}

// agree reports whether two values are the same, or either is not known.
func agree[T comparable](a, b T) bool { return cmp.Or(a, b) == cmp.Or(b, a) }

// overlay is a person with all that a row says of them.
func overlay(p, row model.Registrant) model.Registrant {
	p.Number, p.Name, p.ClubID, p.City, p.Country = cmp.Or(p.Number, row.Number), row.Name, cmp.Or(row.ClubID, p.ClubID), cmp.Or(row.City, p.City), cmp.Or(row.Country, p.Country)
	p.Particulars = model.Particulars{BirthYear: cmp.Or(row.BirthYear, p.BirthYear), Sex: cmp.Or(row.Sex, p.Sex), DuesUntil: cmp.Or(row.DuesUntil, p.DuesUntil)}
	if row.Titles != nil {
		p.Titles = row.Titles
	}
	return p
}

func (b *register) store(held context.Context, env txn.Env, r *Report, accept func(*txn.Tx) error) error {
	return storeInFederation(held, env, b.club, r, accept, func(tx *txn.Tx) error {
		for i, p := range b.people {
			if p.Revision == 0 {
				b.people[i].ImportID = r.ID
			}
		}
		for i := range b.edits {
			b.edits[i].ImportID = r.ID
		}
		if err := tx.People().PutEdits(b.edits...); err != nil {
			return err
		}
		if err := tx.People().Put(b.people...); err != nil || len(b.openings) == 0 {
			return err
		}
		if err := tx.People().Open(lo.MapToSlice(b.openings, func(id model.ID, s rating.Standing) model.PersonOpening {
			return model.PersonOpening{PersonID: id, Variant: b.variant, FederationID: b.club.ID, ImportID: r.ID, Standing: s, CreatedAt: r.CreatedAt}
		})...); err != nil {
			return err
		}
		return federated.NoteAll(tx, b.club.ID)
	})
}
