package matches

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// WholeTournament is a whole tournament that has been locked and read into memory, to be conducted and saved.
type WholeTournament struct{ tracked }

// LoadTournament reads all of a locked tournament.
func LoadTournament(tx *txn.Tx, t model.Tournament) (*WholeTournament, error) {
	whole, err := view.ReadTournament(tx.Tx, tx.Now(), t)
	if err != nil {
		return nil, err
	}
	c := &WholeTournament{tracked{Tournament: whole, tx: tx}}
	if err := c.readNeighbours(); err != nil {
		return nil, err
	}
	if err := c.readCredit(); err != nil {
		return nil, err
	}
	c.stored = c.Clone()
	return c, nil
}

// ReadNeighbours gives a tournament the open matches of its event's other tournaments, to show who can be called.
func ReadNeighbours(tx *txn.Tx, t *conduct.Tournament) error {
	return (&tracked{Tournament: t, tx: tx}).readNeighbours()
}

// Save advances the tournament, and stores whatever has changed.
func (c *WholeTournament) Save() error {
	if err := c.advance(); err != nil {
		return err
	}
	next, err := c.nextFlight()
	if err != nil {
		return err
	}
	if err := c.checkNewEntries(); err != nil {
		return err
	}
	c.planFeed()
	changed, err := c.writeChanges()
	if err != nil {
		return err
	}
	if alarm := c.Schedule().Alarm(); alarm != c.stored.Schedule().Alarm() {
		if err := c.tx.Jobs().Set(model.TournamentJob, c.ID, alarm); err != nil {
			return err
		}
	}
	if err := c.retractTournamentNotices(); err != nil {
		return err
	}
	if err := c.tell(changed); err != nil {
		return err
	}
	if err := c.tellWaiting(); err != nil {
		return err
	}
	if c.Stakes.Any() || c.stored.Stakes.Any() {
		billing.Bill(c.tx, c.ID)
	}
	if err := c.finishWriting(); err != nil || next == nil {
		return err
	}
	c.tx.BeforeCommit(next)
	return nil
}

// readCredit lets a tournament tell who on its waiting list could pay for a place.
func (c *WholeTournament) readCredit() error {
	waiting := lo.Filter(c.Entries, func(e model.Entry, _ int) bool { return e.Status == model.Waitlisted })
	if c.State != model.Registration || len(waiting) == 0 {
		return nil
	}
	club, err := c.tx.Clubs().Get(c.ClubID)
	if err != nil {
		return err
	}
	c.Credit, err = billing.CreditLeft(c.tx, club, model.PlayersOf(waiting))
	return err
}
