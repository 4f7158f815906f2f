package step

import (
	"errors"
	"slices"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// bracket is some fixtures of a locked tournament, with all that they feed.
type bracket struct {
	*tournament.Bracket
	tx         *Tx
	tournament store.Tournament
	stored     map[int]store.Fixture // by number
	entries    map[store.ID]store.Entry
}

func (tx *Tx) openBracket(t store.Tournament, fixtures []store.Fixture) (b *bracket, err error) {
	b = &bracket{tx: tx, tournament: t, stored: make(map[int]store.Fixture, len(fixtures))}
	if b.entries, err = tx.Entries().ByIDs(store.EntriesOf(fixtures)); err != nil {
		return nil, err
	}
	var withdrawn []tournament.Entry
	for id, entry := range b.entries {
		if entry.Withdrawn() {
			withdrawn = append(withdrawn, tournament.Entry(id))
		}
	}
	for _, f := range fixtures {
		b.stored[f.Number] = f
	}
	b.Bracket, err = tournament.NewBracket(store.Layout(fixtures), withdrawn)
	return b, err
}

// save stores what has changed, and finishes or reopens the tournament to match.
// Pool may be nil if no decided fixture can have lost an entry.
func (b *bracket) save(pool *Pool) error {
	var changed []store.Fixture
	var refilled []store.ID
	for _, now := range b.Changed() {
		f := b.stored[now.Number]
		if f.Outcome != tournament.Undecided && f.Slots != now.Slots {
			refilled = append(refilled, f.ID)
		}
		f.Fixture = now
		changed = append(changed, f)
	}
	if err := b.release(pool, refilled); err != nil {
		return err
	}
	if err := b.tx.Fixtures().Put(changed); err != nil {
		return err
	}
	if b.tournament.State == store.Cancelled || b.tournament.State == store.Running && !b.Finished() {
		return nil
	}
	return b.tx.settle(b.tournament)
}

// release takes the results out of fixtures that now hold other entries. A match
// that was played stays rated; a walkover meant nothing outside its fixture.
func (b *bracket) release(pool *Pool, fixtures []store.ID) error {
	results, err := b.tx.Results().OfFixtures(fixtures...)
	if err != nil {
		return err
	}
	for _, r := range results {
		if r.Walkover {
			err = pool.Remove(r)
		} else {
			err = b.tx.Results().Detach(r.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// refusal puts an error of package tournament into the reader's words.
func (b *bracket) refusal(err error) error {
	if dependents, ok := errors.AsType[*tournament.DependentsError](err); ok {
		refusal := fault.Conflict("error.dependents", "Count", len(dependents.Fixtures))
		for _, number := range dependents.Fixtures {
			f := b.stored[number]
			entries := f.EntryIDs()
			refusal.Matches = append(refusal.Matches, string(f.ID))
			refusal.Causes = append(refusal.Causes, fault.Conflict("error.dependent",
				"First", b.entries[entries[0]].Name, "Second", b.entries[entries[1]].Name, "Round", view.Round(f)))
		}
		return refusal
	}
	switch {
	case errors.Is(err, tournament.ErrWithdrawn):
		return fault.Conflict("error.walkover_by_withdrawal")
	case errors.Is(err, tournament.ErrRecordOnly):
		return fault.Conflict("error.record_only")
	}
	return err
}

// settle gives a tournament the state and the final places that its fixtures say.
func (tx *Tx) settle(t store.Tournament) error {
	fixtures, err := tx.Fixtures().OfTournament(t.ID)
	if err != nil {
		return err
	}
	finished := !slices.ContainsFunc(fixtures, func(f store.Fixture) bool { return f.Outcome == tournament.Undecided })
	places := map[store.ID]int{}
	if finished {
		for _, standing := range t.Knockout().Standings(store.Layout(fixtures)) {
			places[store.ID(standing.Entry)] = standing.Place
		}
	}
	if err := tx.place(t.ID, places); err != nil {
		return err
	}
	switch {
	case finished == (t.State == store.Finished):
		return nil
	case finished:
		t.State, t.EndedAt = store.Finished, tx.Now()
	default:
		t.State, t.EndedAt = store.Running, store.Instant{}
	}
	return tx.Tournaments().Update(t)
}

func (tx *Tx) place(tournament store.ID, places map[store.ID]int) error {
	entries, err := tx.Entries().OfTournament(tournament, store.Page{})
	if err != nil {
		return err
	}
	var changed []store.Entry
	for _, entry := range entries {
		if entry.Place != places[entry.ID] {
			entry.Place = places[entry.ID]
			changed = append(changed, entry)
		}
	}
	return tx.Entries().Update(changed...)
}

// Withdraw makes an entry of a locked, running tournament lose by walkover
// wherever it stands or lands.
func (tx *Tx) Withdraw(t store.Tournament, entry store.Entry) error {
	entry.WithdrawnAt = tx.Now()
	if err := tx.Entries().Update(entry); err != nil {
		return err
	}
	next, err := tx.Fixtures().Undecided([]store.ID{entry.ID})
	if err != nil || len(next) == 0 {
		return err
	}
	onward, err := tx.Fixtures().Onward(next[0].ID)
	if err != nil {
		return err
	}
	b, err := tx.openBracket(t, onward)
	if err != nil {
		return err
	}
	b.Withdraw(tournament.Entry(entry.ID))
	return b.save(nil)
}
