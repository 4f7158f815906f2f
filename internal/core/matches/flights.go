package matches

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// advance also draws a flight that is full. One whose pot is too small for its prizes is left to the directors.
func (c *WholeTournament) advance() error {
	if c.Plan.StartsWhen > 0 && c.FirstFlightID == "" {
		c.FirstFlightID, c.FlightNumber = c.ID, 1
	}
	if err := c.Advance(); err != nil || !c.Flights().Full() {
		return err
	}
	err := c.Draw()
	if _, refused := fault.As(err); refused {
		if !c.stored.Flights().Full() || !c.stored.DrawDueAt.IsZero() {
			c.Schedule().PutOffDraw()
		}
		return nil
	} else if err != nil {
		return err
	}
	return c.Advance()
}

// nextFlight gives what opens the flight after one that has just been drawn, or nil if none is to follow. That has to wait
// until this one has been written, and is no longer in use.
func (c *WholeTournament) nextFlight() (func() error, error) {
	if !c.Policy.Repeats || c.stored.State != model.Registration || c.State != model.Running {
		return nil, nil
	}
	if latest, err := c.tx.Tournaments().LatestFlight(c.FirstFlightID); c.DrawsUndone > 0 && (err != nil || latest.ID != c.ID) {
		return nil, err
	}
	settings, overflow := c.Flights().Next()
	return func() error {
		t, err := OpenTournament(c.tx, settings)
		if err != nil || len(overflow) == 0 {
			return err
		}
		next, err := LoadTournament(c.tx, t)
		if err != nil {
			return err
		}
		next.Flights().TakeOver(overflow)
		return next.Save()
	}, nil
}

// revision is the correction that a transaction makes in a tournament, with the director's choice for the matches that depend on it.
type revision struct {
	of         model.ID
	dependents tournament.Dependents
}

// planFeed has a change of winner carried to the tournament that this one feeds.
func (c *WholeTournament) planFeed() {
	winner := func(t *conduct.Tournament) model.ID { return lo.FromPtr(t.Flights().Winner()).Key() }
	if c.FeedsID != "" && (winner(c.Tournament) != winner(c.stored) || c.FeedsID != c.stored.FeedsID) {
		c.tx.BeforeCommit(c.feed)
	}
}

// feed never refuses a first result: the directors are told if its winner cannot be entered. A correction is refused if the
// earlier winner has played on, unless the director has said what is to become of that.
func (c *WholeTournament) feed() error {
	r := *txn.Local[revision](c.tx)
	if r.dependents == tournament.RecordOnly {
		return nil
	}
	t, err := c.tx.Tournaments().Get(c.FeedsID)
	if err != nil {
		return err
	}
	fed, err := LoadTournament(c.tx, t)
	if err != nil {
		return err
	}
	drawnIn := lo.SomeBy(fed.Entries, func(e model.Entry) bool { return e.FedByID == c.ID && e.Lot > 0 })
	winner := c.Flights().Winner()
	if err = fed.Flights().Feed(c.ID, winner, r.dependents); err == nil {
		err = fed.checkNewEntries()
	}
	if _, refused := fault.As(err); !refused || drawnIn && r.of != "" {
		if err != nil {
			return err
		}
		return fed.Save()
	}
	return c.tellNotFed(t, winner)
}

// tellNotFed also takes the place from an earlier winner who has not been drawn.
func (c *WholeTournament) tellNotFed(t model.Tournament, winner *model.Entry) error {
	fed, err := LoadTournament(c.tx, t)
	if err != nil {
		return err
	}
	if t.State == model.Registration {
		if err := fed.Flights().Feed(c.ID, nil, tournament.Refuse); err != nil {
			return err
		}
	}
	if winner != nil {
		fed.Log = append(fed.Log, conduct.LogEntry{Action: "not-fed", Details: model.Details{}.Naming(winner.Entrant)})
		fed.Alerts = append(fed.Alerts, conduct.Alert{Kind: model.NotFed, Entries: []model.Entry{*winner}})
	}
	return fed.Save()
}
