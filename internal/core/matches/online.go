package matches

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// NewOnline gives an online match a secret for its dice. It is not yet stored.
func NewOnline(tx *txn.Tx, id, club model.ID, terms model.Terms) model.OnlineMatch {
	return model.OnlineMatch{
		ID: id, ClubID: club, Variant: terms.Variant, Rules: terms.Rules, Length: terms.Length, Rated: terms.Rated,
		State: model.OnlineWaiting, Secret: tx.Env.Seed(), CreatedAt: tx.Now(),
	}
}

func FixtureOnline(tx *txn.Tx, t model.Tournament, f model.Fixture, players model.Opponents) model.OnlineMatch {
	m := NewOnline(tx, f.ID, t.ClubID, model.Terms{Variant: t.Variant, Rules: t.Rules, Length: f.Length, Rated: t.Rated})
	m.TournamentID, m.FixtureID, m.FirstID, m.SecondID, m.Pace, m.Listed = t.ID, f.ID, players[0], players[1], t.Clock(f.Length).Pace(f.Length), true
	m.Since = model.LateOnlineSince(t, f, m)
	return m
}

// SaveOnline stores an online match whole, with its job, and wakes its pages and the lobby.
func SaveOnline(tx *txn.Tx, m *model.OnlineMatch) error {
	m.DueAt = model.OnlineDeadline(*m, tx.Now())
	tx.Announce(live.Online(m.ID), live.Lobby)
	if err := tx.Online().Put(*m); err != nil {
		return err
	}
	if err := wakeBoardBefore(tx, *m); err != nil {
		return err
	}
	return tx.Jobs().Set(model.OnlineJob, m.ID, m.DueAt)
}

// wakeBoardBefore is for a match that no longer waits: the board of the one before may be offering it as the rematch.
func wakeBoardBefore(tx *txn.Tx, m model.OnlineMatch) error {
	if m.State == model.OnlineSought || m.State == model.OnlineWaiting {
		return nil
	}
	before, err := tx.Online().Rematched(m.ID)
	tx.Announce(lo.Map(before, func(id model.ID, _ int) live.Topic { return live.Online(id) })...)
	return err
}

// VoidOnline ends an online match with no result of its own.
func VoidOnline(tx *txn.Tx, m *model.OnlineMatch) error {
	m.State, m.Seq, m.Since = model.OnlineVoid, m.Seq+1, tx.Now()
	return SaveOnline(tx, m)
}

// ClearOnline makes room for a locked match to be played afresh. What has been played is kept,
// with its actions and its dice, as a void match under another id.
func ClearOnline(tx *txn.Tx, m model.OnlineMatch) error {
	tx.Announce(live.Online(m.ID), live.Lobby)
	if err := outbox.RetractAll(tx, m.ID, model.OpponentWaiting, model.Late); err != nil {
		return err
	}
	if m.Play != nil {
		kept := m
		kept.ID, kept.FixtureID, kept.RestartOf, kept.RematchID = model.NewID(), "", m.ID, ""
		kept.State, kept.Ending, kept.Since, kept.DueAt = model.OnlineVoid, "", tx.Now(), model.Instant{}
		if err := tx.Online().Put(kept); err != nil {
			return err
		}
		if err := tx.Online().MoveActions(m.ID, kept.ID); err != nil {
			return err
		}
	}
	return tx.Online().Delete(m.ID)
}

// keepOnline keeps what has been played online in fixtures that are about to be deleted.
func (c *tracked) keepOnline(gone ...model.ID) error {
	stored, err := c.tx.Online().LockMany(gone)
	if err != nil {
		return err
	}
	for _, m := range stored {
		if err := ClearOnline(c.tx, m); err != nil {
			return err
		}
	}
	return nil
}

// ExcuseOnline leaves the lateness of a locked tournament's match to the director from now on.
func ExcuseOnline(tx *txn.Tx, id model.ID) error {
	m, err := tx.Online().Lock(id)
	if found, err := store.Found(err); !found || m.State != model.OnlineWaiting {
		return err
	}
	m.Excused, m.Since = true, model.Instant{}
	return SaveOnline(tx, &m.OnlineMatch)
}

// writeOnline keeps the online matches in step with the fixtures that have changed.
func (c *tracked) writeOnline(changed []model.Fixture) error {
	if c.Policy.Online != c.stored.Policy.Online || c.State != c.stored.State || c.Break != c.stored.Break {
		changed = c.Fixtures
	}
	changed = lo.Filter(changed, func(f model.Fixture, _ int) bool {
		return c.stored.State != model.Registration || f.Ready() && c.Policy.Online
	})
	stored, err := c.tx.Online().LockMany(lo.Map(changed, func(f model.Fixture, _ int) model.ID { return f.ID }))
	if err != nil || len(stored) == 0 && !c.Policy.Online {
		return err
	}
	before, entries := lo.KeyBy(c.stored.Fixtures, fixtureID), lo.KeyBy(c.Entries, entryID)
	for _, f := range changed {
		m, has := stored[f.ID]
		open, was := f.Playable() && c.State == model.Running, before[f.ID]
		sides := f.Sides(entries)
		if has && (!f.SameSides(was) || open && (!was.Ready() || f.HeadStart != was.HeadStart)) {
			if has, err = false, ClearOnline(c.tx, m); err != nil {
				return err
			}
		}
		switch since := model.LateOnlineSince(c.Tournament.Tournament, f, m); {
		case !has && open && c.Policy.Online && !f.Early && sides.MayPlayOnline():
			err = SaveOnline(c.tx, new(FixtureOnline(c.tx, c.Tournament.Tournament, f, sides.Players())))
		case has && !open && m.State.Live():
			err = VoidOnline(c.tx, &m)
		case has && m.State == model.OnlineWaiting && since != m.Since:
			m.Since, m.Paused, m.Busy = since, 0, 0
			err = SaveOnline(c.tx, &m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ErrPlayedOnline refuses a player's own word about a match that the site is judging.
var ErrPlayedOnline = fault.Conflict("error.being_played_online")

func (m *Locked) needOffline(a access.Authority) error {
	if m.in == nil || a.MayReport(true) {
		return nil
	}
	online, err := m.tx.Online().Get(m.ID)
	if found, err := store.Found(err); !found || online.State != model.OnlinePlaying {
		return err
	}
	return ErrPlayedOnline
}
