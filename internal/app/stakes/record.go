package stakes

import (
	"cmp"
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

const maxNote = 200

// Payment is what a director records. In a settlement From has paid To outside zary, so that From's
// balance rises. In a transfer From's points go to To.
type Payment struct {
	Kind     model.PostingKind
	From, To Party
	Amount   int64
	Note     string
	// RequestKey, if not empty, makes sending the same payment again harmless.
	RequestKey string
}

// Party is a player, as somebody picked or typed them. The zero value is the club.
type Party struct {
	ID   model.ID
	Name string
}

func (p Party) holder(tx *txn.Tx, club model.ID, field string) (model.Holder, error) {
	if p.ID == "" && usertext.Tidy(p.Name) == "" {
		return model.HolderOf(""), nil
	}
	// Somebody who has been erased is in no roster, and may still owe or be owed.
	player, err := tx.Players().Get(p.ID)
	if found, err := store.Found(err); err != nil || found && player.ClubID == club {
		return model.HolderOf(player.ID), err
	}
	player, err = roster.FindPlayer(tx, club, field, p.ID, p.Name)
	return model.HolderOf(player.ID), err
}

func (p Payment) posting(tx *txn.Tx, club model.ID) (posting model.Posting, err error) {
	from, badFrom := p.From.holder(tx, club, "from")
	to, badTo := p.To.holder(tx, club, "to")
	posting.Movement = model.Movement{Kind: p.Kind, Debit: from, Credit: to, Amount: p.Amount}
	if p.Kind == model.Settlement {
		posting.Debit, posting.Credit = posting.Credit, posting.Debit
	}
	var badNote, badKey, badPair error
	posting.Note, badNote = usertext.Paragraphs("note", p.Note, maxNote)
	if posting.RequestKey, badKey = tx.RequestKey(p.RequestKey); from == to && badFrom == nil && badTo == nil {
		badPair = fault.Invalid("to_id", "error.same_holder")
	}
	return posting, fault.Join(fault.Among("kind", p.Kind, model.Settlement, model.Transfer), fault.Between("amount", p.Amount, 1, ledger.MaxAmount),
		badFrom, badTo, badPair, badNote, badKey)
}

// Posted is a posting, and whether this request is the one that made it.
type Posted struct {
	Line
	New bool
}

// Record lets a director post a settlement or a transfer.
func (s Stakes) Record(ctx context.Context, slug string, p Payment) (Posted, error) {
	return txn.Write(ctx, s.env, func(tx *txn.Tx) (Posted, error) {
		club, err := enter(tx, slug, model.Director)
		if err != nil {
			return Posted{}, err
		}
		posting, err := p.posting(tx, club.ID)
		if err != nil {
			return Posted{}, err
		}
		billing.HoldToCredit(tx, posting.Debit.PlayerID)
		return postOnce(tx, club.ID, posting, func() (model.Posting, error) { return tx.Postings().ByRequestKey(club.ID, posting.RequestKey) })
	})
}

// Reverse lets a director undo a settlement or a transfer. Reversing it again changes nothing.
func (s Stakes) Reverse(ctx context.Context, id model.ID) (Posted, error) {
	return txn.Write(ctx, s.env, func(tx *txn.Tx) (Posted, error) {
		posting, club, err := access.Find(tx, tx.Postings().Get, id, "error.no_posting", access.Anybody)
		if err := cmp.Or(err, club.NeedStakes(model.Director)); err != nil {
			return Posted{}, err
		}
		if !posting.ByHand() {
			return Posted{}, fault.Conflict("error.not_by_hand")
		}
		return postOnce(tx, club.ID, posting.Reversal(), func() (model.Posting, error) { return tx.Postings().ReversalOf(id) })
	})
}

// needImpartial refuses a director a posting that raises their own balance at the cost of somebody with an account. A
// club's only director may still record that they have paid a debt, or mend a slip, since nobody else could.
func needImpartial(tx *txn.Tx, club model.ID, p model.Posting) error {
	players, err := tx.Players().ByIDs([]model.ID{p.Credit.PlayerID, p.Debit.PlayerID})
	if err != nil || !tx.Caller.Is(players[p.Credit.PlayerID].AccountID) || players[p.Debit.PlayerID].AccountID == "" {
		return err
	}
	directors, err := tx.Memberships().Holders(club, model.Director)
	alone := !slices.ContainsFunc(directors, func(id model.ID) bool { return !tx.Caller.Is(id) })
	if err != nil || alone && (p.Kind == model.Settlement || p.ReversesID != "") {
		return err
	}
	return fault.Forbidden("error.own_posting")
}

// postOnce stores a posting, unless the function earlier finds that it has been stored already. That runs under the ledger's
// lock.
func postOnce(tx *txn.Tx, club model.ID, posting model.Posting, earlier func() (model.Posting, error)) (Posted, error) {
	if _, err := tx.Postings().Lock(club, 0); err != nil {
		return Posted{}, err
	}
	was, err := earlier()
	found, err := store.Found(err)
	postings := []model.Posting{was}
	switch {
	case found && was.Movement != posting.Movement:
		err = fault.Conflict("error.request_key_used")
	case !found && err == nil:
		if err := needImpartial(tx, club, posting); err != nil {
			return Posted{}, err
		}
		if postings[0] = posting; posting.ReversesID == "" {
			err = access.NeedRoom(tx, club, model.PostingQuota, 1)
		}
		if err == nil {
			err = billing.Post(tx, club, postings)
		}
	}
	if err != nil {
		return Posted{}, err
	}
	lines, err := linesOf(tx, postings...)
	return Posted{Line: lines[0], New: !found}, err
}
