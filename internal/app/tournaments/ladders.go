package tournaments

import (
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
)

var challengerWins = model.Score{WinnerSide: 0, Walkover: true}

// CreateLadder is for a director. A ladder is entered, left, changed and closed as any tournament is.
func (c Tournaments) CreateLadder(ctx context.Context, slug string, s setup.Settings) (view.Tournament, error) {
	return access.Write(ctx, c.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (none view.Tournament, err error) {
		t := setup.LadderDefaults()
		t.ClubID = club.ID
		if err := s.Apply(&t, club.Club, tx.Now().Time); err != nil {
			return none, err
		}
		if t, err = matches.OpenTournament(tx, t); err != nil {
			return none, err
		}
		d, err := changeTournament(tx, t, club, func(d lockedTournament) error { d.Ladder().Open(); return nil })
		if err != nil {
			return none, err
		}
		return d.shown()
	})
}

// Ladders lists a club's ladders for anybody.
func (c Tournaments) Ladders(ctx context.Context, slug string, page model.Page) ([]view.Tournament, error) {
	return access.Read(ctx, c.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]view.Tournament, error) {
		ladders, err := tx.Tournaments().Ladders(club.ID, page)
		if err != nil {
			return nil, err
		}
		return view.Tournaments(tx.Tx, ladders)
	})
}

// Challenge is for the challenger in person, whose id may be left empty, or a scorekeeper. Both are players' ids.
func (c Tournaments) Challenge(ctx context.Context, ladder, challenger, defender model.ID) (view.Match, error) {
	var match model.ID
	return conducted(ctx, c, ladder, access.Anybody, func(t lockedTournament) (err error) {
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
		match, err = t.Ladder().Challenge(*from, *to)
		return err
	}, func(t lockedTournament) (view.Match, error) { return view.MatchByID(t.tx.Tx, match) })
}

// AnswerChallenge is for the defender in person or a scorekeeper. To decline is a walkover.
func (c Tournaments) AnswerChallenge(ctx context.Context, match model.ID, accepted bool) (view.Match, error) {
	return c.changeMatch(ctx, match, access.Anybody, func(t lockedTournament, f *model.Fixture) error {
		if err := t.needSide(f, 1, model.Scorekeeper); err != nil {
			return err
		}
		if accepted {
			return t.Ladder().Accept(f)
		}
		if err := t.Ladder().Decline(f); err != nil {
			return err
		}
		return t.Award(match, challengerWins)
	})
}

// WithdrawChallenge is for the challenger until it is accepted, and for a director until it has a result.
func (c Tournaments) WithdrawChallenge(ctx context.Context, match model.ID) error {
	return txn.Do(ctx, c.env, func(tx *txn.Tx) error {
		return atMatch(tx, match, access.Anybody, func(t lockedTournament, f *model.Fixture) error {
			if err := t.needSide(f, 0, model.Director); err != nil {
				return err
			}
			return t.Ladder().Withdraw(f, t.club.May(model.Director))
		})
	})
}
