package imports

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/rating"
)

// list is a table with a player in each row.
type list struct {
	spreadsheet.List
	club access.Club
	who  *identities
}

func (b *list) layout() spreadsheet.Layout { return b.Layout }

// create stores the import with its new players.
func (b *list) create(tx *txn.Tx, r *Report) error {
	if err := lockClub(tx, b.club); err != nil {
		return err
	}
	if err := tx.Imports().Create(r.Import); err != nil {
		return err
	}
	if err := tx.Players().Create(b.who.newcomers(r.Import)...); err != nil {
		return err
	}
	return r.record(tx, b.who)
}

// sort keeps the rows that judge finds new and good.
func (b *list) sort(tx *txn.Tx, r *Report, judge func(model.Player, spreadsheet.Listed) (fresh bool, problem error)) (_ *identities, _ *spreadsheet.BadRows, err error) {
	if b.who, err = findPlayers(tx, b.club.Club, b.People); err != nil {
		return nil, nil, err
	}
	lines := map[model.ID]int{}
	b.Rows = slices.DeleteFunc(b.Rows, func(row spreadsheet.Listed) bool {
		player, problem := b.who.players[row.Person], b.who.check(row.Person)
		if line, repeated := lines[player.ID]; repeated && problem == nil {
			problem = fault.Invalid("", "error.row_repeats", "Name", player.Name, "Line", line)
		}
		fresh := false
		if lines[player.ID] = row.Line; problem == nil {
			var failure error
			fresh, failure = judge(player, row)
			if problem, _ = fault.As(failure); problem == nil {
				err = cmp.Or(err, failure)
			}
		}
		if problem != nil {
			b.Bad.Add(row.Line, problem)
		} else if !fresh {
			r.Overlap = append(r.Overlap, row.Line)
		}
		b.who.used[row.Person] = fresh && problem == nil
		return !b.who.used[row.Person]
	})
	r.Layout, r.RowCount = b.Layout, len(b.Rows)
	r.Sample = lo.Map(b.Rows[:min(len(b.Rows), sampleRows)], func(row spreadsheet.Listed, _ int) Row {
		return Row{Line: row.Line, Names: []string{b.who.players[row.Person].Name}, Rating: row.Rating}
	})
	return b.who, &b.Bad, err
}

// players is a roster. A register number links a player who is not linked yet.
type players struct {
	list
	links []model.PersonLink
}

func (b *players) check(tx *txn.Tx, r *Report) (*identities, *spreadsheet.BadRows, error) {
	federation := b.club.FederationID
	holders, err := tx.People().Holders(federation, b.club.ID)
	if err != nil {
		return nil, nil, err
	}
	linked := lo.Invert(holders)
	return b.sort(tx, r, func(p model.Player, row spreadsheet.Listed) (bool, error) {
		if row.Number == 0 {
			return isNew(p), nil
		}
		person, err := tx.People().Numbered(federation, row.Number)
		switch found, err := store.Found(err); {
		case err != nil || found && holders[person.HeadID] == p.ID:
			return false, err
		case !found || person.Erased:
			return false, fault.Invalid("", "error.row_no_number", "Number", row.Number)
		case holders[person.HeadID] != "":
			return false, fault.Invalid("", "error.person_taken", "Name", person.Name, "Number", row.Number)
		case linked[p.ID] != "" || !alike(p.Name, person.Name):
			return false, fault.Invalid("", "error.number_taken", "Number", row.Number, "Name", person.Name)
		}
		holders[person.HeadID] = p.ID
		b.links = append(b.links, model.PersonLink{PlayerID: p.ID, FederationID: federation, ClubID: b.club.ID, PersonID: person.ID})
		return true, nil
	})
}

func (b *players) store(held context.Context, env txn.Env, r *Report, accept func(*txn.Tx) error) error {
	if err := onSnapshot(held, env, accept); err != nil {
		return err
	}
	return txn.Do(held, env, func(tx *txn.Tx) error {
		if err := b.create(tx, r); err != nil {
			return err
		}
		return roster.Link(tx, b.links...)
	})
}

// ratings is an earlier rating list.
type ratings struct {
	list
	variant engine.Variant
}

func (b *ratings) check(tx *txn.Tx, r *Report) (*identities, *spreadsheet.BadRows, error) {
	pool := model.Pool{ClubID: b.club.ID, Variant: b.variant}
	openings, badOpenings := tx.Openings().OfPool(pool)
	present, badRatings := tx.Ratings().OfPool(pool)
	if err := cmp.Or(badOpenings, badRatings); err != nil {
		return nil, nil, err
	}
	return b.sort(tx, r, func(p model.Player, row spreadsheet.Listed) (bool, error) {
		// A list of the club's present ratings says nothing new: as openings they would count each match twice.
		fresh := !same(openings[p.ID].Standing, row.Standing) && !same(present[p.ID].Standing, row.Standing)
		if fresh && present[p.ID].Standing != openings[p.ID].Standing {
			r.Replayed++
		}
		return fresh, nil
	})
}

// same allows for the digits that a spreadsheet drops.
func same(a, b rating.Standing) bool {
	near := math.Abs(a.Rating-b.Rating) < 0.01
	a.Rating = b.Rating
	return near && a == b
}

func (b *ratings) store(held context.Context, env txn.Env, r *Report, accept func(*txn.Tx) error) error {
	if err := onSnapshot(held, env, accept); err != nil {
		return err
	}
	return txn.Do(held, env, func(tx *txn.Tx) error {
		if err := b.create(tx, r); err != nil {
			return err
		}
		pool, err := pools.Lock(tx, r.Pool(), len(b.Rows))
		if err != nil {
			return err
		}
		return pool.Open(lo.Map(b.Rows, func(row spreadsheet.Listed, _ int) model.Opening {
			return model.Opening{PlayerID: b.who.players[row.Person].ID, ImportID: r.ID, Standing: row.Standing, LastPlayedAt: model.At(row.LastPlayedAt)}
		}))
	})
}

// entries is a tournament's entry list.
type entries struct {
	list
	tournamentID model.ID
	contest      *matches.WholeTournament
}

func (b *entries) check(tx *txn.Tx, r *Report) (*identities, *spreadsheet.BadRows, error) {
	t, err := tx.Tournaments().Get(b.tournamentID)
	switch {
	case err != nil || t.ClubID != b.club.ID:
		return nil, nil, txn.Missing(cmp.Or(err, store.ErrNotFound), "error.no_tournament")
	case !t.TakesEntries():
		return nil, nil, fault.Conflict("error.entries_closed")
	case t.Plan.Side != model.Singles:
		return nil, nil, model.Entrant{}.CheckKind(t.Plan.Side)
	}
	listed, err := tx.Players().OfClub(t.ClubID)
	if err != nil {
		return nil, nil, err
	}
	screening, err := view.ScreeningFor(tx.Tx, t, b.club.Club, tx.Now(), lo.Map(listed, func(p model.Player, _ int) model.ID { return p.ID })...)
	if err != nil {
		return nil, nil, err
	}
	if b.contest, err = matches.LoadTournament(tx, t); err != nil {
		return nil, nil, err
	}
	entered := lo.KeyBy(b.contest.Entries, func(e model.Entry) model.ID { return e.PlayerID })
	r.TournamentID = t.ID
	return b.sort(tx, r, func(p model.Player, _ spreadsheet.Listed) (bool, error) {
		if e, listed := entered[p.ID]; listed && !e.Withdrawn() {
			return false, nil
		}
		id, err := b.contest.Entrants().Enter(p.Entrant(), screening)
		if err == nil {
			r.Entries = append(r.Entries, id)
		}
		return true, err
	})
}

// store checks the list under the tournament's lock. In a club that is held, that transaction runs only once.
func (b *entries) store(held context.Context, env txn.Env, r *Report, accept func(*txn.Tx) error) error {
	return txn.Do(held, env, func(tx *txn.Tx) error {
		if _, err := tx.Tournaments().Lock(b.tournamentID); err != nil {
			return txn.Missing(err, "error.no_tournament")
		}
		if err := accept(tx); err != nil {
			return err
		}
		if err := b.create(tx, r); err != nil {
			return err
		}
		return b.contest.Save()
	})
}
