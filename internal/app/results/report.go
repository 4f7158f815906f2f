package results

import (
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Powers are what a caller may do about one match.
type Powers struct {
	Report, Correct bool
	// Official says that the caller may call the match, and enter a double no-show.
	Official bool
	// Walkover says for each side whether the caller may award it one. A player
	// may give a walkover but not claim one.
	Walkover [2]bool
}

func powersOver(a access.Authority) Powers {
	impartial := a.May(model.Scorekeeper)
	return Powers{
		Report:   a.Club.Keeps(a.Side),
		Official: a.Club.May(model.Scorekeeper),
		Correct:  a.Club.May(model.Director),
		Walkover: [2]bool{impartial || a.Side == 1, impartial || a.Side == 0},
	}
}

// Report enters the first result of a match, for either player or a scorekeeper. The same
// result again changes nothing, or confirms it if it is the opponent's; a different one is refused.
// A transcript may also be added to any result that agrees with it.
func (r Results) Report(ctx context.Context, id model.ID, claim Claim) (Entered, error) {
	read, err := r.read(ctx, id, claim, false)
	if err != nil {
		return Entered{}, err
	}
	shown, err := r.change(ctx, id, func(tx *txn.Tx, m *matches.Locked) error {
		a, err := m.Authority()
		if err != nil {
			return err
		}
		may := powersOver(a)
		if !may.Report {
			return tx.Caller.Refuse("error.not_your_match")
		}
		if err := m.Contested(); err != nil {
			return err
		}
		ending, err := read.judge(m)
		switch {
		case err != nil:
			return err
		case m.Decided() && ending.Transcript != nil:
			return m.Attach(ending)
		case m.Score != nil && model.Repeats(ending.Score, *m.Score):
			if m.Sheet.Asks(m.Side()) {
				return m.Confirm()
			}
			return nil
		case m.Score != nil && ending.Walkover && !m.Score.Walkover && !m.Score.DoubleNoShow && claim.Upload != nil:
			return fault.Conflict("error.walkover_disagrees")
		case m.Decided():
			return fault.Conflict("error.other_result")
		case ending.DoubleNoShow && m.TournamentID() == "":
			return fault.Invalid("double_no_show", "error.no_winner")
		case ending.DoubleNoShow && !a.May(model.Scorekeeper):
			return a.Need(model.Scorekeeper)
		case ending.Walkover && !may.Walkover[ending.WinnerSide] && may.Official:
			return access.ErrOwnMatch
		case ending.Walkover && !may.Walkover[ending.WinnerSide]:
			return fault.Forbidden("error.walkover_claimed")
		}
		return m.Submit(ending)
	})
	return Entered{Match: shown, Warnings: read.warnings}, err
}
