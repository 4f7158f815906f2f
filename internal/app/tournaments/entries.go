package tournaments

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Entrant is who to enter. The zero value is the caller.
type Entrant struct {
	PlayerID *model.ID
	// Name finds the club's player of that name, or adds one.
	Name *string
	// Namesake adds a player of that name even if the roster has one.
	Namesake bool
	// Present checks the player in too, where the tournament has check-in.
	Present bool

	// Partner makes it a pair, which may have a Title.
	Partner *Entrant
	Title   string
	// TeamID enters a team in place of all the above.
	TeamID model.ID
}

// Entered is an entry, and whether this request is the one that made it.
type Entered struct {
	model.Entry
	New bool
	// NewPlayer says that the name was not in the roster before.
	NewPlayer bool
}

// find also reports whether it has added somebody to the roster.
func (who Entrant) find(tx *txn.Tx, club access.Club) (found model.Entrant, added bool, err error) {
	if who.Present {
		if err := club.Need(model.Scorekeeper); err != nil {
			return found, false, err
		}
	}
	if who.TeamID != "" {
		found, err = roster.TeamFor(tx, club, who.TeamID)
		return found, false, err
	}
	first, added, err := who.player(tx, club)
	if err != nil || who.Partner == nil {
		return first.Entrant(), added, err
	}
	second, addedToo, err := who.Partner.player(tx, club)
	if refusal, refused := fault.As(err); refused && refusal.Field == "name" {
		err = refusal.At("partner")
	}
	if err == nil {
		found, err = model.NewPair(first.Person(), second.Person(), who.Title)
	}
	return found, added || addedToo, err
}

func (who Entrant) player(tx *txn.Tx, club access.Club) (player model.Player, added bool, err error) {
	if !who.Namesake {
		return roster.PlayerFor(tx, club, roster.Who{PlayerID: who.PlayerID, Name: who.Name})
	}
	name, badName := usertext.Name("name", lo.FromPtr(who.Name), usertext.MaxName)
	if err = cmp.Or(club.Need(model.Director), badName); err == nil {
		player, err = roster.AddPlayer(tx, model.Player{ClubID: club.ID, Name: name})
	}
	return player, true, err
}

// Enter lets any account enter itself, which also makes it a member of an open club, a captain their team, and a director
// anybody, even after the draw. Entering again changes nothing. Any flight of a set that repeats leads to the open one.
func (c Tournaments) Enter(ctx context.Context, id model.ID, who Entrant) (Entered, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (Entered, error) {
		t, club, err := open(tx, tx.Tournaments().Lock, id, access.Anybody)
		if err == nil {
			t, err = openFlight(tx, t, tx.Tournaments().Lock)
		}
		if err != nil {
			return Entered{}, err
		}
		entrant, added, err := who.find(tx, club)
		if err != nil {
			return Entered{}, err
		}
		e, err := enter(tx, t, club, entrant, who.Present)
		e.NewPlayer = added
		return e, err
	})
}

func enter(tx *txn.Tx, t model.Tournament, club access.Club, who model.Entrant, present bool) (Entered, error) {
	if err := who.CheckKind(t.Plan.Side); err != nil {
		return Entered{}, err
	}
	e, err := lo.Ternary(t.Plan.StartsWhen > 0 && t.State == model.Registration, enterFlight, enterList)(tx, t, club, who, present)
	if err != nil || !e.New {
		return e, err
	}
	return e, endRequests(tx, t, who)
}

func enterList(tx *txn.Tx, t model.Tournament, club access.Club, who model.Entrant, present bool) (e Entered, err error) {
	live, err := tx.Entries().Live(t.ID, who)
	if err == nil && t.State == model.Registration {
		err = conduct.CheckApart(who, live)
	}
	if err != nil {
		return e, err
	}
	var listed bool
	e.Entry, listed = lo.Find(live, func(other model.Entry) bool { return who.Is(other.Entrant) })
	if e.New = !listed || t.State != model.Registration && (e.Lot == 0 || e.Withdrawn()); e.New {
		if e.Entry, err = admit(tx, t, club, who); err != nil {
			return e, err
		}
	}
	if present && t.Plan.CheckIn && !e.CheckedIn {
		e.CheckedIn = true
		if err := tx.Entries().Put(e.Entry); err != nil {
			return e, err
		}
		return e, record(tx, t, "checked-in", who)
	}
	return e, nil
}

// admit reads the whole tournament only after the draw.
func admit(tx *txn.Tx, t model.Tournament, club access.Club, who model.Entrant) (entry model.Entry, err error) {
	if t.State == model.Running && !t.TakesEntries() && !club.May(model.Director) {
		return entry, fault.Conflict("error.entries_closed")
	}
	if err := view.Admit(tx.Tx, t, club.Club, tx.Now(), who.People()...); err != nil {
		return entry, err
	}
	if t.State != model.Registration {
		_, err := changeTournament(tx, t, club, func(d lockedTournament) (err error) {
			entry.ID, err = d.Entrants().EnterLate(who)
			return err
		})
		if err != nil {
			return entry, err
		}
		return tx.Entries().Get(t.ID, entry.ID)
	}
	if err := matches.CheckDivision(tx, t, who.PlayerIDs()...); err != nil {
		return entry, err
	}
	field, err := tx.Entries().FieldBelow(t.ID, min(cmp.Or(t.Policy.Capacity, tournament.MaxField), model.GreatestField(t.Format)))
	if err != nil {
		return entry, err
	}
	if entry, err = conduct.NewEntry(t, field, who, tx.Now()); err != nil {
		return entry, err
	}
	if err := tx.Entries().Put(entry); err != nil {
		return entry, err
	}
	if err := record(tx, t, model.EntryAction(entry), who); err != nil {
		return entry, err
	}
	return entry, billing.BillEntry(tx, t, entry)
}

// Entries lists a tournament's entries in the order that they were made, for anybody.
func (c Tournaments) Entries(ctx context.Context, id model.ID, page model.Page) ([]model.Entry, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]model.Entry, error) {
		if _, _, err := open(tx, tx.Tournaments().Get, id, access.Anybody); err != nil {
			return nil, err
		}
		return tx.Entries().OfTournament(id, page)
	})
}
