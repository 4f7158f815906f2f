package chouettes

import (
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// End lets a player or a scorekeeper end play. Whoever does so confirms as much as they may, and the other losers are asked.
func (c Chouettes) End(ctx context.Context, ref Ref) (Chouette, error) {
	return c.change(ctx, ref, func(may Powers) bool { return may.Keep }, (*sheet).end)
}

func (s *sheet) end() error {
	if len(s.Play.Games) == 0 {
		return fault.Invalid("games", "error.no_games")
	}
	if s.State = model.SheetReported; s.Own >= 0 {
		s.Seats[s.Own].Confirmed = true
	}
	if err := s.save("chouette-ended"); err != nil {
		return err
	}
	if settled, err := s.settleIfAgreed(); settled || err != nil {
		return err
	}
	return s.ask()
}

// ask asks the losers to confirm, and the officials where a loser has no account.
func (s *sheet) ask() error {
	awaited := s.Awaited(s.Play)
	if err := s.tell(model.ChouetteToConfirm, awaited); err != nil || !slices.ContainsFunc(awaited, func(seat model.ChouetteSeat) bool { return seat.AccountID == "" }) {
		return err
	}
	officials, err := s.impartialOfficials(s.tx)
	if err != nil {
		return err
	}
	return outbox.Send(s.tx, s.ClubID, outbox.Message{
		Kind: model.ChouetteToConfirm, Facts: model.Facts{Chouette: s.ID, Actor: s.tx.Caller.Account.ID},
		To: lo.Map(officials, func(m model.Membership, _ int) model.ID { return m.AccountID }),
	})
}

// Confirm lets a loser accept their own loss, and an official who did not play accept them all. The last word posts the totals.
func (c Chouettes) Confirm(ctx context.Context, ref Ref) (Chouette, error) {
	return c.change(ctx, ref, func(may Powers) bool { return may.Confirm || may.Uphold }, func(s *sheet) error {
		if s.Own >= 0 {
			s.Seats[s.Own].Confirmed = true
		}
		if err := s.store("chouette-confirmed"); err != nil {
			return err
		}
		if settled, err := s.settleIfAgreed(); settled || err != nil {
			return err
		}
		return outbox.Retract(s.tx, []model.ID{s.ID}, []model.NoticeKind{model.ChouetteToConfirm}, func(n model.Notice) bool { return s.tx.Caller.Is(n.AccountID) })
	})
}

func (s *sheet) settleIfAgreed() (settled bool, _ error) {
	may, err := s.powers(s.tx)
	if err != nil || !may.Uphold && len(s.Awaited(s.Play)) > 0 {
		return false, err
	}
	billing.HoldToCredit(s.tx, lo.Map(s.Seats, func(seat model.ChouetteSeat, _ int) model.ID { return seat.PlayerID })...)
	return true, s.turn(model.SheetSettled, "chouette-settled", model.ChouetteSettled)
}

// Reopen lets a player or a scorekeeper take back the end of play, to mend a game. Once the chouette counts or is void
// that takes a director, and reverses its postings.
func (c Chouettes) Reopen(ctx context.Context, ref Ref) (Chouette, error) {
	return c.change(ctx, ref, func(may Powers) bool { return may.Reopen }, func(s *sheet) error {
		for i := range s.Seats {
			s.Seats[i].Confirmed = false
		}
		return s.turn(model.SheetOpen, "chouette-reopened", model.ChouetteReopened)
	})
}

// Discard makes an open chouette void. Once it has a game, that takes a director who is not losing in it.
func (c Chouettes) Discard(ctx context.Context, ref Ref) (Chouette, error) {
	return c.change(ctx, ref, func(may Powers) bool { return may.Discard }, func(s *sheet) error {
		return s.turn(model.SheetVoid, "chouette-discarded", model.ChouetteDiscarded)
	})
}

// turn stores the chouette in another state, brings the ledger in line with that, and tells the players.
func (s *sheet) turn(state model.SheetState, action string, news model.NoticeKind) error {
	s.State = state
	if err := s.save(action); err != nil {
		return err
	}
	if err := billing.Reconcile(s.tx, s.ClubID, s.ID, s.Movements(s.Play)); err != nil {
		return err
	}
	if err := outbox.RetractAll(s.tx, s.ID, model.ChouetteToConfirm, model.ChouetteSettled, model.ChouetteReopened, model.ChouetteDiscarded); err != nil {
		return err
	}
	return s.tell(news, s.Seats)
}

// tell tells those players but the caller, and gives each their own amount once play has ended.
func (s *sheet) tell(kind model.NoticeKind, seats []model.ChouetteSeat) error {
	totals := s.Play.Totals()
	return outbox.SendToPlayers(s.tx, s.ClubID, lo.Map(seats, func(seat model.ChouetteSeat, _ int) outbox.Message {
		facts := model.Facts{Chouette: s.ID, By: seat.PlayerID, Actor: s.tx.Caller.Account.ID}
		if s.State == model.SheetReported || s.State == model.SheetSettled {
			facts.Amount = totals[seat.Number] * s.Stake
		}
		return outbox.Message{Kind: kind, Facts: facts}
	}))
}
