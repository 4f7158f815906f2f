package tournaments

import (
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/view"
)

var challengerWins = model.Score{WinnerSide: 0, Walkover: true}

// CreateLadder is for a director. A ladder is entered, left, changed and closed as any tournament is.
func (c Competitions) CreateLadder(ctx context.Context, slug string, s setup.Settings) (view.Tournament, error) {
	return step.Write(ctx, c.env, func(tx *step.Tx) (none view.Tournament, _ error) {
		club, err := tx.Club(slug, model.Director)
		if err != nil {
			return none, err
		}
		t := setup.LadderDefaults()
		t.ClubID = club.ID
		if err := s.Apply(&t, club.Club, tx.Now().Time); err != nil {
			return none, err
		}
		if t, err = tx.OpenTournament(t); err != nil {
			return none, err
		}
		d, err := runAtDesk(tx, t, club, func(d desk) error { d.OpenLadder(); return nil })
		if err != nil {
			return none, err
		}
		return d.shown()
	})
}

// Ladders lists a club's ladders for anybody.
func (c Competitions) Ladders(ctx context.Context, slug string, page model.Page) ([]view.Tournament, error) {
	return step.Read(ctx, c.env, func(tx *step.Tx) ([]view.Tournament, error) {
		club, err := tx.Club(slug, step.Anybody)
		if err != nil {
			return nil, err
		}
		ladders, err := tx.Tournaments().Ladders(club.ID, page)
		if err != nil {
			return nil, err
		}
		return view.Tournaments(tx.Tx, ladders)
	})
}

// Challenge is for the challenger in person, whose id may be left empty, or a scorekeeper. Both are players' ids.
func (c Competitions) Challenge(ctx context.Context, ladder, challenger, defender model.ID) (view.Match, error) {
	var match model.ID
	return conducted(ctx, c, ladder, step.Anybody, func(t desk) (err error) {
		own := slices.IndexFunc(t.Entries, func(e model.Entry) bool { return t.tx.Caller.Is(e.AccountID) })
		if challenger == "" && own >= 0 {
			challenger = t.Entries[own].PlayerID
		}
		from, to := t.LiveEntry(challenger), t.LiveEntry(defender)
		switch {
		case challenger == "":
			return t.tx.Caller.Refuse("error.not_on_ladder_yourself")
		case (from == nil || !t.tx.Caller.Is(from.AccountID)) && !t.club.May(model.Scorekeeper):
			return t.club.Need(model.Scorekeeper)
		case from == nil || from.Withdrawn():
			return fault.Invalid("challenger_id", "error.not_on_ladder")
		case to == nil || to.Withdrawn():
			return fault.Invalid("defender_id", "error.not_on_ladder")
		}
		match, err = t.Challenge(*from, *to)
		return err
	}, func(t desk) (view.Match, error) { return view.MatchByID(t.tx.Tx, match) })
}

// AnswerChallenge is for the defender in person or a scorekeeper. To decline is a walkover.
func (c Competitions) AnswerChallenge(ctx context.Context, match model.ID, accepted bool) (view.Match, error) {
	return c.changeMatch(ctx, match, step.Anybody, func(t desk, f *model.Fixture) error {
		if err := t.needSide(f, 1, model.Scorekeeper); err != nil {
			return err
		}
		if accepted {
			return t.AcceptChallenge(f)
		}
		if err := t.DeclineChallenge(f); err != nil {
			return err
		}
		return t.Award(match, challengerWins)
	})
}

// WithdrawChallenge is for the challenger until it is accepted, and for a director until it has a result.
func (c Competitions) WithdrawChallenge(ctx context.Context, match model.ID) error {
	return step.Do(ctx, c.env, func(tx *step.Tx) error {
		return atMatch(tx, match, step.Anybody, func(t desk, f *model.Fixture) error {
			if err := t.needSide(f, 0, model.Director); err != nil {
				return err
			}
			return t.WithdrawChallenge(f, t.club.May(model.Director))
		})
	})
}
