package federations

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view/index"
)

// Person is somebody in a register, as the caller may see them.
type Person struct {
	ID            model.ID
	Number        int
	Name          string
	City, Country string
	// Club is their home club, and zero if that is a private one.
	Club   model.Club
	Titles []model.Title
	Erased bool
	// Mine says that they are the caller.
	Mine bool
	// Private is nil for all but officers and the person.
	Private *Private
}

// Private is what only officers and the person see.
type Private struct {
	model.Particulars
	AccountID model.ID
}

// show is the one way by which a register's records reach a caller.
func (f Federation) show(tx *txn.Tx, people ...model.Registrant) ([]Person, error) {
	clubs, err := f.visibleClubs(tx, lo.Map(people, func(p model.Registrant, _ int) model.ID { return p.ClubID }))
	return lo.Map(people, func(p model.Registrant, _ int) Person {
		shown := Person{ID: p.ID, Number: p.Number, Name: p.Name, City: p.City, Country: p.Country, Club: clubs[p.ClubID], Titles: p.Titles, Erased: p.Erased, Mine: tx.Caller.Is(p.AccountID)}
		if shown.Mine || f.Officer() {
			shown.Private = &Private{p.Particulars, p.AccountID}
		}
		return shown
	}), err
}

func (f Federation) showOne(tx *txn.Tx, p model.Registrant) (Person, error) {
	shown, err := f.show(tx, p)
	return shown[0], err
}

// Filter narrows a register or a list. Zero fields do not.
type Filter struct {
	// Text is a number, or words of a name. Club is a slug.
	Text, Club, City string
	Category         model.Category
}

func (f Federation) selection(tx *txn.Tx, by Filter) (index.Selection, error) {
	s := index.Selection{Text: by.Text, City: by.City, Category: by.Category, Year: f.thisYear(tx)}
	if err := by.Category.Check("category"); err != nil {
		return s, err
	}
	if by.Category != "" && !f.Officer() && !slices.Contains(f.Categories, by.Category) {
		return s, fault.OneOf("category", f.Categories...)
	}
	if by.Club == "" {
		return s, nil
	}
	club, err := f.findClub(tx, by.Club)
	s.ClubID = club.ID
	return s, err
}

// People lists a register for anybody, by number.
func (fs Federations) People(ctx context.Context, slug string, by Filter, page model.Page) ([]Person, error) {
	return txn.Read(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) ([]Person, error) { return f.people(tx, by, page) }))
}

func (f Federation) people(tx *txn.Tx, by Filter, page model.Page) ([]Person, error) {
	s, err := f.selection(tx, by)
	if err != nil {
		return nil, err
	}
	people, err := tx.Env.Indexes.Register(tx.Tx, f.Federation, s, page)
	if err != nil {
		return nil, err
	}
	return f.show(tx, people...)
}

// Details are a person's. A nil field keeps its value.
type Details struct {
	// Number is the next free one unless set.
	Number, BirthYear              *int
	Name, City, Country, DuesUntil *string
	// Club is a slug, or empty for none.
	Club   *string
	Sex    *model.Sex
	Titles *[]model.Title
	// ForgetAccount parts them from their account.
	ForgetAccount bool
}

func (d Details) apply(tx *txn.Tx, f Federation, p *model.Registrant) (err error) {
	model.Patch(&p.Number, d.Number)
	model.Patch(&p.Name, d.Name)
	model.Patch(&p.City, d.City)
	model.Patch(&p.Country, d.Country)
	model.Patch(&p.BirthYear, d.BirthYear)
	model.Patch(&p.Sex, d.Sex)
	model.Patch(&p.DuesUntil, d.DuesUntil)
	model.Patch(&p.Titles, d.Titles)
	if d.ForgetAccount {
		p.AccountID = ""
	}
	if *p, err = p.Checked(f.thisYear(tx)); err != nil || d.Club == nil {
		return err
	}
	var home affiliate
	if *d.Club != "" {
		if home, err = f.findClub(tx, *d.Club); fault.Is(err, fault.KindNotFound) || err == nil && !home.InForce() && home.ID != p.ClubID {
			return fault.Invalid("club", "error.not_affiliated")
		}
	}
	p.ClubID = home.ID
	return err
}

// put stores a person, with the next number if they have none. Hold the federation's lock.
func (f Federation) put(tx *txn.Tx, p *model.Registrant) error {
	size, last, err := tx.People().Size(f.ID)
	if p.Number = cmp.Or(p.Number, last+1); err != nil {
		return err
	}
	holder, err := tx.People().Numbered(f.ID, p.Number)
	switch taken, err := store.Found(err); {
	case err != nil:
		return err
	case taken && holder.ID != p.ID:
		return fault.Conflict("error.number_taken", "Number", p.Number, "Name", holder.Name).At("number")
	case p.Number > model.MaxNumber:
		return fault.Between("number", p.Number, 1, model.MaxNumber)
	case p.Revision == 0 && size >= model.MaxRegister:
		return fault.Conflict("error.register_full", "Max", model.MaxRegister)
	}
	if err := tx.People().Put(*p); err != nil {
		return err
	}
	return f.record(tx, "person-saved", p.ID)
}

func (f Federation) newPerson() model.Registrant {
	id := model.NewID()
	return model.Registrant{ID: id, FederationID: f.ID, HeadID: id}
}

// AddPerson is for an officer. A namesake is another person.
func (fs Federations) AddPerson(ctx context.Context, slug string, d Details) (Person, error) {
	return txn.Write(ctx, fs.env, within(slug, Officer, func(tx *txn.Tx, f Federation) (Person, error) {
		if _, err := tx.Federations().Lock(f.ID); err != nil {
			return Person{}, err
		}
		return f.save(tx, f.newPerson(), d)
	}))
}

// ChangePerson is for an officer.
func (fs Federations) ChangePerson(ctx context.Context, id model.ID, d Details) (Person, error) {
	return changing(ctx, fs.env, id, func(tx *txn.Tx, f Federation, p model.Registrant) (Person, error) {
		if p.Erased {
			return Person{}, fault.Conflict("error.person_erased")
		}
		if d.Number != nil && *d.Number == 0 {
			d.Number = nil
		}
		return f.save(tx, p, d)
	})
}

func (f Federation) save(tx *txn.Tx, p model.Registrant, d Details) (Person, error) {
	if err := d.apply(tx, f, &p); err != nil {
		return Person{}, err
	}
	if err := f.put(tx, &p); err != nil {
		return Person{}, err
	}
	return f.showOne(tx, p)
}

// findPerson finds one, who may be a duplicate, for a caller who must have the role in their federation.
func findPerson(tx *txn.Tx, id model.ID, role model.Role) (model.Registrant, Federation, error) {
	p, err := tx.People().Get(id)
	if err != nil {
		return p, Federation{}, txn.Missing(err, "error.no_person")
	}
	f, err := byID(tx, p.FederationID, role)
	return p, f, err
}

// changing runs an officer's change to a person under the federation's lock.
func changing[T any](ctx context.Context, env txn.Env, id model.ID, change func(*txn.Tx, Federation, model.Registrant) (T, error)) (T, error) {
	return txn.Write(ctx, env, func(tx *txn.Tx) (none T, _ error) {
		_, f, err := findPerson(tx, id, Officer)
		if err != nil {
			return none, err
		}
		if _, err := tx.Federations().Lock(f.ID); err != nil {
			return none, err
		}
		p, err := tx.People().Get(id)
		if err != nil {
			return none, txn.Missing(err, "error.no_person")
		}
		return change(tx, f, p)
	})
}

// Ref names a person by their id or else by their number.
type Ref struct {
	ID     model.ID
	Number int
}

// find gives the person whom a field names, or the one into whom they have been merged.
func (f Federation) find(tx *txn.Tx, field string, who Ref) (p model.Registrant, err error) {
	if who.ID != "" {
		p, err = tx.People().Get(who.ID)
	} else {
		p, err = tx.People().Numbered(f.ID, who.Number)
	}
	if err == nil && p.Merged() {
		p, err = tx.People().Get(p.HeadID)
	}
	if _, err := store.Found(err); err != nil || p.FederationID == f.ID && !p.Erased {
		return p, err
	}
	return p, fault.Invalid(field, "error.no_person")
}
