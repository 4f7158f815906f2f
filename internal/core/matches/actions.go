package matches

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/pots"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// OpenTournament stores a new tournament of a club, with its settings, and has it drawn at its time.
func OpenTournament(tx *txn.Tx, t model.Tournament) (model.Tournament, error) {
	if err := access.NeedRoom(tx, t.ClubID, model.TournamentQuota, 1); err != nil {
		return t, err
	}
	t.ID, t.Seed, t.State, t.DrawDueAt, t.CreatedAt = model.NewID(), tx.Env.Seed(), model.Registration, t.StartsAt, tx.Now()
	club, err := tx.Clubs().Get(t.ClubID)
	if err != nil {
		return t, err
	}
	if club.StakesOff { // a league may have them from before
		t.Stakes = model.Stakes{}
	}
	if t.Plan.StartsWhen > 0 && t.FirstFlightID == "" {
		t.FirstFlightID, t.FlightNumber = t.ID, 1
	}
	created := &conduct.Tournament{Tournament: t, Now: t.CreatedAt}
	created.Schedule().NoteChanges(model.Tournament{})
	if err := tx.Tournaments().Create(created.Tournament); err != nil {
		return t, err
	}
	if err := federated.SanctionNew(tx, club, t); err != nil {
		return t, err
	}
	if err := tx.Jobs().Set(model.TournamentJob, t.ID, created.Schedule().Alarm()); err != nil {
		return t, err
	}
	if t.LeagueID != "" { // its season has started
		if err := outbox.RetractAll(tx, t.LeagueID, model.SeasonPutOff, model.SeasonDisputed, model.FeeRaised, model.TimesMoved); err != nil {
			return t, err
		}
	}
	return created.Tournament, tx.Record(txn.Change{Action: "tournament-created", Club: t.ClubID, Tournament: t.ID, Subject: t.ID})
}

// CheckDraw says why a tournament cannot be drawn as it stands, or is nil. A league's division is drawn whatever its pot.
func CheckDraw(t *conduct.Tournament, club model.Club) error {
	if err := cmp.Or(t.Need(model.Registration), t.Drawing().CheckField()); err != nil || t.LeagueID != "" || club.StakesOff {
		return err
	}
	return pots.CheckFixedPrizes(t.Tournament, t.Drawing().Field(), club.Currency)
}

// Draw makes the draw of the whole tournament, with the ratings if it goes by them.
func (c *WholeTournament) Draw() error {
	club, err := c.tx.Clubs().Get(c.ClubID)
	if err != nil {
		return err
	}
	if err := CheckDraw(c.Tournament, club); err != nil {
		return err
	}
	if c.Plan.Draw != model.ByRating {
		return c.Tournament.Drawing().Make(nil)
	}
	screening, err := view.ScreeningFor(c.tx.Tx, c.Tournament.Tournament, club, c.Now, model.PlayersOf(c.Entries)...)
	if err != nil {
		return err
	}
	return c.Tournament.Drawing().Make(screening.RatingOf)
}

// Award ends a match of the whole tournament with a score that nobody has reported, and tells its players.
// An alert about that result, if the tournament holds one, gives the notice its kind.
func (c *WholeTournament) Award(match model.ID, score model.Score) error {
	m, err := c.Match(match)
	if err != nil {
		return err
	}
	t := m.message(model.ResultEntered, &score)
	if i := slices.IndexFunc(c.Alerts, func(a conduct.Alert) bool { return a.Match.ID == match && slices.Contains(model.ResultKinds(), a.Kind) }); i >= 0 {
		t.Kind = c.Alerts[i].Kind
		if side := m.fixture.SideOf(c.Alerts[i].By); side >= 0 {
			t.Facts.By = m.Sides[side].PlayerID
		}
		c.Alerts = slices.Delete(c.Alerts, i, i+1)
	}
	// A player who wins only by coming on time has not entered the result, and must be told too.
	if !score.DoubleNoShow && m.Side() == score.WinnerSide && m.Club.Role == model.Member {
		t.To, t.Facts.Actor = m.Sides.Accounts(), ""
	}
	if err := m.Finish(Ending{Score: score}); err != nil {
		return err
	}
	return outbox.Send(c.tx, c.ClubID, t)
}

// Withdraw takes an entry out of the whole tournament. A match that it is playing is
// conceded, and so rated, unless play had not begun.
func (c *WholeTournament) Withdraw(e *model.Entry, notBegun bool) error {
	side := tournament.Entry(e.ID)
	playing, err := c.Tournament.Entrants().Withdraw(e)
	if err != nil || notBegun {
		return err
	}
	return c.concede(side, playing)
}

// concede ends the matches that an entry which has withdrawn was playing. It stands as entered until the last of them, or
// the first result would turn a team's other boards into walkovers.
func (c *WholeTournament) concede(side tournament.Entry, playing []model.Fixture) error {
	for i, f := range playing {
		e, err := c.Entry(model.ID(side))
		if err != nil {
			return err
		}
		e.WithdrawnAt = lo.Ternary(i == len(playing)-1, c.Now, model.Instant{})
		if err := c.Award(f.ID, model.Score{WinnerSide: 1 - f.SideOf(side)}); err != nil {
			return err
		}
	}
	return nil
}

// Penalise applies the penalty for lateness to a match of the whole tournament, which may end it.
func (c *WholeTournament) Penalise(f *model.Fixture, late [2]time.Duration) error {
	d, err := c.Tournament.Hall().Penalise(f, late)
	if err != nil || d.Outcome == tournament.Undecided {
		return err
	}
	absent := d.Outcome == tournament.DoubleNoShow
	return c.Award(f.ID, model.Score{WinnerSide: d.Winner, Walkover: !absent, DoubleNoShow: absent})
}

// WithdrawAll takes some entries out of a locked tournament. A match that has been called is a walkover.
func WithdrawAll(tx *txn.Tx, tournament model.ID, leaves func(model.Entry) bool) error {
	t, err := tx.Tournaments().Get(tournament)
	if err != nil {
		return err
	}
	c, err := LoadTournament(tx, t)
	for _, listed := range slices.Clone(c.Entries) {
		if e, missing := c.Entry(listed.ID); err == nil && missing == nil && leaves(listed) && e.Status != model.Replaced {
			err = c.Withdraw(e, true)
		}
	}
	if err != nil {
		return err
	}
	return c.Save()
}

// StrikeOut takes a player who is being erased out of a locked tournament. Their team plays on without them.
func StrikeOut(tx *txn.Tx, t model.Tournament, player model.ID) error {
	if t.Plan.Side != model.Teams {
		return WithdrawAll(tx, t.ID, func(e model.Entry) bool { return e.Has(player) })
	}
	c, err := LoadTournament(tx, t)
	if err != nil {
		return err
	}
	if e := c.LiveEntry(player); e != nil {
		c.Entrants().Strike(e, player)
	}
	return c.Save()
}
