package setup

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/tournament"
)

// Limits of a tournament's stakes.
const (
	MaxSidePools = 5
	maxPrizes    = 100
)

// SameAsFee is the re-buy fee that makes it follow the entry fee again.
const SameAsFee int64 = math.MinInt64

// StakesChange sets the fields of a [model.Stakes] that are not nil.
type StakesChange struct {
	Fee, RegistrationFee, RebuyFee, Added *int64
	Retention                             *int
	Prizes                                *[]tournament.Prize
	SidePools                             *[]model.Pot
	// Unreadable refuses amounts that were typed and could not be read, along with the other settings' faults.
	Unreadable error
}

func (c StakesChange) apply(t *model.Tournament, club model.Club) error {
	if c.Unreadable != nil {
		return c.Unreadable
	}
	s := t.Stakes
	model.Patch(&s.Fee, c.Fee)
	model.Patch(&s.RegistrationFee, c.RegistrationFee)
	model.Patch(&s.Added, c.Added)
	model.Patch(&s.Retention, c.Retention)
	model.Patch(&s.Prizes, c.Prizes)
	model.Patch(&s.SidePools, c.SidePools)
	if s.RebuyFee = cmp.Or(c.RebuyFee, s.RebuyFee); s.RebuyFee != nil && (*s.RebuyFee == s.Fee || *s.RebuyFee == SameAsFee) {
		s.RebuyFee = nil
	}
	err := fault.Join(
		checkPot(&s.Pot, model.PrizeSections(t.Format)), model.CheckStake("added", s.Added), model.CheckStake("registration_fee", s.RegistrationFee),
		model.CheckStake("rebuy_fee", *cmp.Or(s.RebuyFee, new(int64))), checkSidePools(&s.SidePools),
	)
	switch {
	case err != nil:
		return err
	case s.Any() && t.Format == model.Ladder:
		return fault.Invalid("fee", "error.not_in_format")
	case club.StakesOff && !model.Same(s, t.Stakes):
		return model.ErrStakesOff
	}
	t.Stakes = s
	return nil
}

// checkPot keeps an empty list of prizes as nil, which is how it reads back.
func checkPot(p *model.Pot, sections []string) error {
	p.Prizes = append([]tournament.Prize(nil), p.Prizes...)
	return fault.Join(model.CheckStake("fee", p.Fee), fault.Between("retention", p.Retention, 0, 100), checkPrizes(p.Prizes, sections))
}

func checkPrizes(prizes []tournament.Prize, sections []string) error {
	if len(prizes) > maxPrizes {
		return fault.Invalid("prizes", "error.too_many_items", "Limit", maxPrizes)
	}
	const whole = 100 * 100
	var total int64
	for i, p := range prizes {
		switch {
		case !slices.Contains(sections, p.Section):
			return fault.Invalid("prizes", "error.prize_section", "Choices", strings.Join(sections, ", "))
		case p.Place < 1 || p.Place > tournament.MaxField || !validPrize(p):
			return fault.Invalid("prizes", "error.prize_row", "Max", tournament.MaxField, "Most", ledger.MaxStake)
		case slices.ContainsFunc(prizes[:i], func(q tournament.Prize) bool { return q.Section == p.Section && q.Place == p.Place }):
			return fault.Invalid("prizes", "error.repeats")
		}
		total += p.Hundredths()
	}
	if total > 0 && total != whole {
		return fault.Invalid("prizes", "error.prizes_total", "Total", float64(total)/100)
	}
	return nil
}

func validPrize(p tournament.Prize) bool {
	if p.Fixed != 0 {
		return p.Percent == 0 && p.Fixed > 0 && p.Fixed <= ledger.MaxStake
	}
	return p.Percent > 0 && p.Percent <= 100 && float64(p.Hundredths())/100 == p.Percent
}

func checkSidePools(pools *[]model.Pot) error {
	if *pools = append([]model.Pot(nil), *pools...); len(*pools) > MaxSidePools {
		return fault.Invalid("side_pools", "error.too_many_items", "Limit", MaxSidePools)
	}
	for i := range *pools {
		p := &(*pools)[i]
		var badName, badFee error
		if p.Name, badName = usertext.Name("name", p.Name, usertext.MaxName); slices.ContainsFunc((*pools)[:i], func(q model.Pot) bool { return q.Name == p.Name }) {
			badName = fault.Invalid("name", "error.repeats")
		}
		if p.Fee == 0 {
			badFee = fault.Between("fee", 0, 1, ledger.MaxStake)
		}
		if err := fault.Join(badName, badFee, checkPot(p, []string{tournament.Overall})); err != nil {
			return fault.Within(fmt.Sprintf("side_pools[%d]", i), err)
		}
	}
	return nil
}
