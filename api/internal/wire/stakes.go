package wire

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct/pots"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// StakesOptions are what a tournament is played for, in the club's unit, up to 100,000,000.
type StakesOptions struct {
	Fee             *int64         `json:"fee,omitempty" doc:"Charged on entering the field, and refunded to those who leave it before the draw."`
	RegistrationFee *int64         `json:"registration_fee,omitempty" doc:"Charged and refunded with the fee. It goes to the club, outside the pot."`
	RebuyFee        *int64         `json:"rebuy_fee,omitempty" doc:"The same as the fee unless set otherwise."`
	Added           *int64         `json:"added,omitempty" doc:"What the club adds to the pot. It may change during play."`
	Retention       *int           `json:"retention,omitempty" doc:"The percent of the income that the club keeps."`
	Prizes          *[]NewPrize    `json:"prizes,omitempty" doc:"Percents total 100. With none, first place takes all. They may change during play."`
	SidePools       *[]NewSidePool `json:"side_pools,omitempty" doc:"Up to 5."`
}

// NewPrize is what one place is to win.
type NewPrize struct {
	Section string  `json:"section,omitempty" doc:"Overall unless set. A consolation also has main, consolation and last-chance."`
	Place   int     `json:"place"`
	Percent float64 `json:"percent,omitempty" doc:"Of what the fixed prizes leave, with up to two decimals."`
	Fixed   int64   `json:"fixed,omitempty" doc:"An amount that is taken first, in place of a percent."`
}

func prizesOf(given []NewPrize) []tournament.Prize {
	return lo.Map(given, func(p NewPrize, _ int) tournament.Prize {
		p.Section = cmp.Or(p.Section, tournament.Overall)
		return tournament.Prize(p)
	})
}

// NewSidePool is a [SidePool] as it is asked for.
type NewSidePool struct {
	SidePool
	Prizes []NewPrize `json:"prizes" required:"false" doc:"In the section overall, by place among its members."`
}

// SidePool is a further pot that entries may join.
type SidePool struct {
	Name      string             `json:"name"`
	Fee       int64              `json:"fee"`
	Retention int                `json:"retention" required:"false"`
	Prizes    []tournament.Prize `json:"prizes" required:"false" doc:"In the section overall, by place among its members."`
}

func (o StakesOptions) stakes() setup.StakesChange {
	return setup.StakesChange{
		Fee: o.Fee, RegistrationFee: o.RegistrationFee, RebuyFee: o.RebuyFee, Added: o.Added, Retention: o.Retention, Prizes: ifAny(o.Prizes, prizesOf),
		SidePools: ifAny(o.SidePools, func(pools []NewSidePool) []model.Pot {
			return lo.Map(pools, func(p NewSidePool, _ int) model.Pot {
				return model.Pot{Name: p.Name, Fee: p.Fee, Retention: p.Retention, Prizes: prizesOf(p.Prizes)}
			})
		}),
	}
}

// Stakes are what a tournament is played for.
type Stakes struct {
	Fee             int64              `json:"fee"`
	RegistrationFee int64              `json:"registration_fee"`
	RebuyFee        int64              `json:"rebuy_fee"`
	Added           int64              `json:"added"`
	Retention       int                `json:"retention"`
	Prizes          []tournament.Prize `json:"prizes"`
	SidePools       []SidePool         `json:"side_pools"`
}

func stakesOf(s model.Stakes) Stakes {
	return Stakes{s.Fee, s.RegistrationFee, *cmp.Or(s.RebuyFee, &s.Fee), s.Added, s.Retention, orEmpty(s.Prizes), lo.Map(s.SidePools, func(p model.Pot, _ int) SidePool {
		return SidePool{p.Name, p.Fee, p.Retention, orEmpty(p.Prizes)}
	})}
}

// SidePoolChoice is the side pools that an entry is to be in.
type SidePoolChoice struct {
	Names []string `json:"names" maxItems:"5"`
}

// Pot is a tournament's own pot or a side pool, as it stands.
type Pot struct {
	SidePool *string      `json:"side_pool" doc:"Its name, or null for the tournament's own pot."`
	Entries  int          `json:"entries" doc:"Those that pay in, re-buys included."`
	Income   int64        `json:"income"`
	Retained int64        `json:"retained"`
	Amount   int64        `json:"amount" doc:"What is to be won."`
	Prizes   []PrizeOffer `json:"prizes" doc:"What each place wins, if it is taken and not tied."`
	Payouts  []Payout     `json:"payouts" doc:"None until the tournament has finished with no dispute open."`
}

// PrizeOffer is a prize with what it comes to.
type PrizeOffer struct {
	tournament.Prize
	Amount int64 `json:"amount"`
}

// Payout is what an entry has won.
type Payout struct {
	EntryID  model.ID `json:"entry_id"`
	PlayerID model.ID `json:"player_id"`
	Name     string   `json:"name"`
	Amount   int64    `json:"amount"`
}

func PotOf(p pots.Pot) Pot {
	return Pot{
		SidePool: orNull(p.Name), Entries: len(p.Fees), Income: p.Income, Retained: p.Retained, Amount: p.Amount,
		Prizes:  lo.Map(p.Offers(), func(o pots.Offer, _ int) PrizeOffer { return PrizeOffer(o) }),
		Payouts: lo.Map(p.Payouts, func(s pots.Share, _ int) Payout { return Payout{s.ID, s.PlayerID, s.Name, s.Amount} }),
	}
}
