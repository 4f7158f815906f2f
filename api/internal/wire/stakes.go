package wire

import (
	"cmp"
	"time"

	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/ledger"
	"github.com/zaryclub/zary/internal/setup"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// StakesOptions are what a tournament is played for, in club points up to 100,000,000.
type StakesOptions struct {
	Fee       *int64              `json:"fee,omitempty" doc:"Charged on entering the field, and refunded to those who leave it before the draw."`
	RebuyFee  *int64              `json:"rebuy_fee,omitempty" doc:"The same as the fee unless set otherwise."`
	Added     *int64              `json:"added,omitempty" doc:"What the club adds to the pot. It may change during play."`
	Retention *int                `json:"retention,omitempty" doc:"The percent of the income that the club keeps."`
	Prizes    *[]tournament.Prize `json:"prizes,omitempty" doc:"Percents that total 100. The section is overall or, in a consolation, main, consolation or last-chance. With none, first place takes all. They may change during play."`
	SidePools *[]SidePool         `json:"side_pools,omitempty" doc:"Up to 5."`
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
		Fee: o.Fee, RebuyFee: o.RebuyFee, Added: o.Added, Retention: o.Retention, Prizes: o.Prizes,
		SidePools: ifAny(o.SidePools, func(pools []SidePool) []store.Pot {
			return sift.Each(pools, func(p SidePool) store.Pot { return store.Pot(p) })
		}),
	}
}

// Stakes are what a tournament is played for.
type Stakes struct {
	Fee       int64              `json:"fee"`
	RebuyFee  int64              `json:"rebuy_fee"`
	Added     int64              `json:"added"`
	Retention int                `json:"retention"`
	Prizes    []tournament.Prize `json:"prizes"`
	SidePools []SidePool         `json:"side_pools"`
}

func stakesOf(s store.Stakes) Stakes {
	return Stakes{s.Fee, *cmp.Or(s.RebuyFee, &s.Fee), s.Added, s.Retention, orEmpty(s.Prizes), sift.Each(s.SidePools, func(p store.Pot) SidePool {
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
	EntryID  store.ID `json:"entry_id"`
	PlayerID store.ID `json:"player_id"`
	Name     string   `json:"name"`
	Amount   int64    `json:"amount"`
}

// PotOf converts a pot.
func PotOf(p conduct.Pot) Pot {
	return Pot{
		SidePool: orNull(p.Name), Entries: len(p.Fees), Income: p.Income, Retained: p.Retained, Amount: p.Amount,
		Prizes:  sift.Each(p.Offers(), func(o conduct.Offer) PrizeOffer { return PrizeOffer(o) }),
		Payouts: sift.Each(p.Payouts, func(s conduct.Share) Payout { return Payout{s.ID, s.PlayerID, s.Name, s.Amount} }),
	}
}

// Balance is a player's club points.
type Balance struct {
	PlayerID store.ID `json:"player_id"`
	Name     string   `json:"name"`
	Balance  int64    `json:"balance"`
}

// BalanceOf converts a balance.
func BalanceOf(b store.Balance) Balance { return Balance{b.PlayerID, b.Name, b.Amount} }

// Books sum up a ledger. The three balances add up to zero.
type Books struct {
	Players  int64     `json:"players"`
	Club     int64     `json:"club"`
	Pots     int64     `json:"pots" doc:"Fees not yet paid out."`
	SettleUp []Payment `json:"settle_up" doc:"Settlements that would clear every player's balance."`
}

// BooksOf converts a club's books.
func BooksOf(b stakes.Books) Books {
	shown := Books{Club: b.Club, Pots: b.Pots, SettleUp: sift.Each(b.SettleUp(), func(t ledger.Transfer[store.Balance]) Payment {
		return Payment{Kind: store.Settlement, From: t.From.PlayerID, To: t.To.PlayerID, Amount: t.Amount}
	})}
	for _, p := range b.Players {
		shown.Players += p.Amount
	}
	return shown
}

// Payment is a posting for a director to make.
type Payment struct {
	Kind   store.PostingKind `json:"kind" enum:"settlement,transfer" doc:"In a settlement the one has paid the other outside zary, so that the payer's balance rises. In a transfer the one's points go to the other."`
	From   store.ID          `json:"from_id,omitempty" doc:"A player, or absent for the club."`
	To     store.ID          `json:"to_id,omitempty" doc:"A player, or absent for the club."`
	Amount int64             `json:"amount"`
	Note   string            `json:"note,omitempty" doc:"Up to 200 characters."`
}

// Payment converts the request.
func (p Payment) Payment(requestKey string) stakes.Payment {
	return stakes.Payment{Kind: p.Kind, From: stakes.Party{ID: p.From}, To: stakes.Party{ID: p.To}, Amount: p.Amount, Note: p.Note, RequestKey: requestKey}
}

// Posting is a line of a ledger: an amount that leaves the debit holder and reaches the credit holder.
type Posting struct {
	ID           store.ID          `json:"id"`
	Kind         store.PostingKind `json:"kind" doc:"Fee, rebuy, added, retention, prize, stake, session, settlement or transfer."`
	Debit        Holder            `json:"debit"`
	Credit       Holder            `json:"credit"`
	Amount       int64             `json:"amount"`
	TournamentID *store.ID         `json:"tournament_id"`
	SidePool     *string           `json:"side_pool"`
	SheetID      *store.ID         `json:"sheet_id"`
	ReversesID   *store.ID         `json:"reverses_id"`
	Reversed     bool              `json:"reversed"`
	Note         string            `json:"note"`
	CreatedAt    time.Time         `json:"created_at"`
}

// Holder is an account of the ledger.
type Holder struct {
	Kind     store.HolderKind `json:"kind" enum:"player,club,pot"`
	PlayerID store.ID         `json:"player_id,omitempty"`
	Name     string           `json:"name,omitempty"`
}

// PostingOf converts a posting.
func PostingOf(l stakes.Line) Posting {
	return Posting{
		ID: l.ID, Kind: l.Kind, Debit: Holder{l.Debit.Kind, l.Debit.PlayerID, l.DebitName}, Credit: Holder{l.Credit.Kind, l.Credit.PlayerID, l.CreditName},
		Amount: l.Amount, TournamentID: orNull(l.TournamentID), SidePool: orNull(l.SidePool), SheetID: orNull(l.SheetID),
		ReversesID: orNull(l.ReversesID), Reversed: l.Reversed, Note: l.Note, CreatedAt: l.CreatedAt.Time,
	}
}

// StatementLine is a posting as one player sees it.
type StatementLine struct {
	Posting
	Change  int64 `json:"change"`
	Balance int64 `json:"balance" doc:"After it."`
}
