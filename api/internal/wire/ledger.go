package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/model"
)

// Balance is a player's club points.
type Balance struct {
	PlayerID model.ID `json:"player_id"`
	Name     string   `json:"name"`
	Balance  int64    `json:"balance"`
}

func BalanceOf(b model.Balance) Balance { return Balance{b.PlayerID, b.Name, b.Amount} }

// Books sum up a ledger. The three balances add up to zero.
type Books struct {
	Players  *int64    `json:"players,omitempty" doc:"Absent, as the next two are, for a member who sees only their own balance."`
	Club     *int64    `json:"club,omitempty"`
	Pots     *int64    `json:"pots,omitempty" doc:"Fees not yet paid out."`
	SettleUp []Payment `json:"settle_up" doc:"A page of the settlements that would clear the balances which the caller sees. Recording one leaves the others as they are."`
	Next     *string   `json:"next" doc:"The cursor of the next page of settlements, or null on the last."`
}

// BooksOf fetches and converts a page of a club's books.
func BooksOf(p Paging, fetch func(model.Page) (stakes.Books, error)) (shown Books, _ error) {
	list, err := ListOf(p, func(page model.Page) ([]stakes.Transfer, error) {
		b, err := fetch(page)
		if t := b.Totals; t != nil {
			shown.Players, shown.Club, shown.Pots = new(-t.Club-t.Pots), &t.Club, &t.Pots
		}
		return b.SettleUp, err
	}, func(t stakes.Transfer) Payment {
		return Payment{Kind: model.Settlement, From: t.From.PlayerID, To: t.To.PlayerID, Amount: t.Amount}
	})
	shown.SettleUp, shown.Next = list.Items, list.Next
	return shown, err
}

// Payment is a posting for a director to make.
type Payment struct {
	Kind   model.PostingKind `json:"kind" enum:"settlement,transfer" doc:"In a settlement the one has paid the other outside zary, so that the payer's balance rises. In a transfer the one's points go to the other."`
	From   model.ID          `json:"from_id,omitempty" doc:"A player, or absent for the club."`
	To     model.ID          `json:"to_id,omitempty" doc:"A player, or absent for the club."`
	Amount int64             `json:"amount"`
	Note   string            `json:"note,omitempty" doc:"Up to 200 characters."`
}

func (p Payment) Payment(requestKey string) stakes.Payment {
	return stakes.Payment{Kind: p.Kind, From: stakes.Party{ID: p.From}, To: stakes.Party{ID: p.To}, Amount: p.Amount, Note: p.Note, RequestKey: requestKey}
}

// Posting is a line of a ledger: an amount that leaves the debit holder and reaches the credit holder.
type Posting struct {
	ID           model.ID          `json:"id"`
	Kind         model.PostingKind `json:"kind" doc:"Fee, registration, rebuy, added, retention, prize, stake, session, chouette, settlement or transfer."`
	Debit        Holder            `json:"debit"`
	Credit       Holder            `json:"credit"`
	Amount       int64             `json:"amount"`
	TournamentID *model.ID         `json:"tournament_id"`
	SidePool     *string           `json:"side_pool"`
	SheetID      *model.ID         `json:"sheet_id"`
	ChouetteID   *model.ID         `json:"chouette_id"`
	ReversesID   *model.ID         `json:"reverses_id"`
	Reversed     bool              `json:"reversed"`
	Note         string            `json:"note"`
	CreatedAt    time.Time         `json:"created_at"`
}

// Holder is an account of the ledger.
type Holder struct {
	Kind     model.HolderKind `json:"kind" enum:"player,club,pot"`
	PlayerID model.ID         `json:"player_id,omitempty"`
	Name     string           `json:"name,omitempty"`
}

func PostingOf(l stakes.Line) Posting {
	return Posting{
		ID: l.ID, Kind: l.Kind, Debit: Holder{l.Debit.Kind, l.Debit.PlayerID, l.DebitName}, Credit: Holder{l.Credit.Kind, l.Credit.PlayerID, l.CreditName},
		Amount: l.Amount, TournamentID: orNull(l.TournamentID), SidePool: orNull(l.SidePool), SheetID: orNull(l.SheetID), ChouetteID: orNull(l.ChouetteID),
		ReversesID: orNull(l.ReversesID), Reversed: l.Reversed, Note: l.Note, CreatedAt: l.CreatedAt.Time,
	}
}

// StatementLine is a posting as one player sees it.
type StatementLine struct {
	Posting
	Change  int64 `json:"change"`
	Balance int64 `json:"balance" doc:"After it."`
}
