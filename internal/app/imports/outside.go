package imports

import (
	"cmp"
	"context"
	"regexp"
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

// outside is what the two tables of an event that was run elsewhere share. They are of one event if its name, game and year are the same.
type outside struct {
	Upload
	club   access.Club
	event  model.OutsideEvent
	stored registered
}

// prepare finds the event, or makes it. The day may be zero if the other table has given it.
func (b *outside) prepare(tx *txn.Tx, day model.Instant) (err error) {
	name, badName := usertext.Name("name", b.Event, usertext.MaxName)
	if err := fault.Join(badName, model.CheckWeight(cmp.Or(b.Weight, 1))); err != nil {
		return err
	}
	events, err := tx.RankedEvents().Outside(b.club.ID)
	if err != nil {
		return err
	}
	year := func(at model.Instant) int { return at.In(b.club.Zone()).Year() }
	same := lo.Filter(events, func(e model.OutsideEvent, _ int) bool {
		return usertext.NameKey(e.Name) == usertext.NameKey(name) && e.Variant == b.Variant && (day.IsZero() || year(e.HeldAt) == year(day))
	})
	if day.IsZero() && len(same) != 1 {
		return fault.Invalid("date", "error.event_needs_date")
	}
	b.event = lo.FirstOr(same, model.OutsideEvent{ID: model.NewID(), FederationID: b.club.ID, Name: name, Variant: b.Variant, Weight: 1, HeldAt: day})
	if b.event.Weight = cmp.Or(b.Weight, b.event.Weight); lo.Ternary(b.Kind == model.MatchesImport, b.event.MatchesID, b.event.PlacesID) != "" {
		return fault.Conflict("error.event_imported", "Name", b.event.Name)
	}
	b.stored, err = readRegistered(tx, b.club.ID)
	return err
}

var numberedPattern = regexp.MustCompile(`^(.*?)[\s,(#№]*(\d{1,9})\)?$`)

// find gives the person with a number, which may also follow the name, or else the only one of that name.
func (b *outside) find(name string, number int) (model.Registrant, *fault.Error) {
	named := lo.UniqBy(b.stored.byName[wordsKey(name)], func(p model.Registrant) model.ID { return p.HeadID })
	if parts := numberedPattern.FindStringSubmatch(name); parts != nil && number == 0 && len(named) == 0 {
		name = parts[1]
		number, _ = strconv.Atoi(parts[2])
	}
	p, known := b.stored.byNumber[number]
	switch {
	case number > 0 && !known:
		return p, fault.Invalid("", "error.row_no_number", "Number", number)
	case known && name != "" && !p.Erased && !alike(name, p.Name):
		return p, fault.Invalid("", "error.number_taken", "Number", number, "Name", p.Name)
	case known:
		return p, nil
	case len(named) == 0:
		if near := b.stored.nearly(name); len(near) > 0 {
			return p, fault.Invalid("", "error.row_may_be", "Name", name, "Other", near[0].Name, "Number", near[0].Number)
		}
		return p, fault.Invalid("", "error.row_unregistered", "Name", name)
	case len(named) > 1:
		return p, fault.Invalid("", "error.row_two_people", "Name", name, "Number", named[0].Number)
	}
	return named[0], nil
}

// outsideMatches is such an event's table of results.
type outsideMatches struct {
	spreadsheet.Results
	outside
	matches []model.OutsideMatch
}

func (b *outsideMatches) layout() spreadsheet.Layout { return b.Layout }

func (b *outsideMatches) check(tx *txn.Tx, r *Report) (*identities, *spreadsheet.BadRows, error) {
	if len(b.Matches) > spreadsheet.MaxRegistered {
		return nil, nil, spreadsheet.TooManyRegistered()
	}
	if len(b.Matches) == 0 {
		return &identities{}, &b.Bad, nil
	}
	if err := b.prepare(tx, model.At(b.Matches[0].PlayedAt)); err != nil {
		return nil, nil, err
	}
	for i, m := range b.Matches {
		winner, badWinner := b.find(b.People[m.Winner].Name, 0)
		loser, badLoser := b.find(b.People[m.Loser].Name, 0)
		switch problem := cmp.Or(badWinner, badLoser); {
		case problem != nil || winner.HeadID == loser.HeadID:
			b.Bad.Add(m.Line, cmp.Or(problem, fault.Invalid("", "error.same_player")))
		case !m.Walkover:
			b.matches = append(b.matches, model.OutsideMatch{EventID: b.event.ID, Seq: i, WinnerID: winner.ID, LoserID: loser.ID, Length: m.Length, Rated: m.Rated(), PlayedAt: model.At(m.PlayedAt)})
			r.sample(Row{Line: m.Line, Names: []string{winner.Name, loser.Name}, PlayedAt: m.PlayedAt, Length: m.Length, LoserScore: m.LoserScore, Unrated: m.Unrated})
		}
	}
	r.RowCount = len(b.matches)
	return &identities{}, &b.Bad, nil
}

func (b *outsideMatches) store(held context.Context, env txn.Env, r *Report, accept func(*txn.Tx) error) error {
	return storeInFederation(held, env, b.club, r, accept, func(tx *txn.Tx) error {
		b.event.MatchesID = r.ID
		if err := tx.RankedEvents().PutOutside(b.event, b.matches, nil); err != nil {
			return err
		}
		return tx.FederationRatings().Note(tx.Now(), model.FederationChange{FederationID: b.club.ID, Variant: b.Variant, Since: b.matches[0].PlayedAt})
	})
}

// outsidePlaces is its list of final places.
type outsidePlaces struct {
	spreadsheet.Register
	outside
	places []model.OutsidePlace
}

func (b *outsidePlaces) layout() spreadsheet.Layout { return b.Layout }

func (b *outsidePlaces) check(tx *txn.Tx, r *Report) (*identities, *spreadsheet.BadRows, error) {
	day, err := model.ParseTime("date", b.Date, b.club.Club)
	if err == nil {
		err = b.prepare(tx, day)
	}
	if err != nil {
		return nil, nil, err
	}
	lines := map[model.ID]int{}
	for _, row := range b.Rows {
		p, problem := b.find(row.Name, row.Number)
		if problem == nil && lines[p.HeadID] > 0 {
			problem = fault.Invalid("", "error.row_repeats", "Name", p.Name, "Line", lines[p.HeadID])
		}
		if problem != nil {
			b.Bad.Add(row.Line, problem)
			continue
		}
		lines[p.HeadID], b.places = row.Line, append(b.places, model.OutsidePlace{EventID: b.event.ID, PersonID: p.ID, Place: row.Place})
		r.sample(Row{Line: row.Line, Names: []string{p.Name}, Number: p.Number, Place: row.Place})
	}
	r.RowCount = len(b.places)
	return &identities{}, &b.Bad, nil
}

func (b *outsidePlaces) store(held context.Context, env txn.Env, r *Report, accept func(*txn.Tx) error) error {
	return storeInFederation(held, env, b.club, r, accept, func(tx *txn.Tx) error {
		b.event.PlacesID = r.ID
		return tx.RankedEvents().PutOutside(b.event, nil, b.places)
	})
}

// undoOutside takes away an import's matches or places, and their event if it has nothing else.
func undoOutside(tx *txn.Tx, made model.Import) error {
	events, err := tx.RankedEvents().Outside(made.ClubID)
	e, found := lo.Find(events, func(e model.OutsideEvent) bool { return e.MatchesID == made.ID || e.PlacesID == made.ID })
	if !found {
		return err
	}
	if e.PlacesID == made.ID {
		e.PlacesID = ""
		return tx.RankedEvents().PutOutside(e, nil, nil)
	}
	e.MatchesID = ""
	if err := tx.RankedEvents().PutOutside(e, nil, nil); err != nil {
		return err
	}
	return federated.NoteAll(tx, made.ClubID)
}
