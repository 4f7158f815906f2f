// Package admissions holds the use cases by which people come into a club, and find their row of its roster.
package admissions

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view/index"
)

type Admissions struct{ env txn.Env }

func New(env txn.Env) Admissions { return Admissions{env} }

// Join makes the caller a member of an open club, and returns their row of the roster.
func (a Admissions) Join(ctx context.Context, slug string) (player model.Player, isNew bool, err error) {
	player, err = access.Write(ctx, a.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) (model.Player, error) {
		role, err := tx.Memberships().Role(club.ID, tx.Caller.Account.ID)
		if err != nil {
			return model.Player{}, err
		}
		isNew = role == ""
		return roster.Join(tx, club)
	})
	return player, isNew, err
}

// Status is how far the caller has got with a club.
type Status struct {
	Member bool
	// Player is zero for somebody who has never been a member.
	Player model.Player
	// Fresh says that the player has neither a result nor a rating. Only [Admissions.Status] sets it.
	Fresh bool
	// Application is nil unless one waits.
	Application *model.Application
}

func status(tx *txn.Tx, clubID model.ID) (s Status, err error) {
	account := tx.Caller.Account.ID
	role, err := tx.Memberships().Role(clubID, account)
	player, noPlayer := tx.Players().OfAccount(clubID, account)
	application, noApplication := tx.Applications().Get(clubID, account)
	_, badPlayer := store.Found(noPlayer)
	waits, badApplication := store.Found(noApplication)
	if s = (Status{Member: role != "", Player: player}); waits {
		s.Application = &application
	}
	return s, cmp.Or(err, badPlayer, badApplication)
}

func enter(tx *txn.Tx, slug string) (access.Club, error) {
	club, err := access.BySlug(tx, slug, access.Anybody)
	return club, cmp.Or(err, tx.Caller.NeedAccount())
}

// Status is for any account.
func (a Admissions) Status(ctx context.Context, slug string) (Status, error) {
	return txn.Read(ctx, a.env, func(tx *txn.Tx) (Status, error) {
		club, err := enter(tx, slug)
		if err != nil {
			return Status{}, err
		}
		s, err := status(tx, club.ID)
		if err != nil || s.Player.ID == "" {
			return s, err
		}
		ratings, badRatings := tx.Ratings().InAllVariants(s.Player.ID)
		results, err := tx.Results().List(store.ResultFilter{PlayerID: s.Player.ID}, model.Page{Limit: 1})
		s.Fresh = len(ratings)+len(results) == 0
		return s, cmp.Or(badRatings, err)
	})
}

const maxSimilar = 10

// Similar lists the players without an account who may be the caller: those whose name holds the
// text, and those whose name is like it or, with no text, like the caller's.
func (a Admissions) Similar(ctx context.Context, slug, text string) ([]model.Player, error) {
	return txn.Read(ctx, a.env, func(tx *txn.Tx) ([]model.Player, error) {
		club, err := enter(tx, slug)
		if err != nil {
			return nil, err
		}
		own, err := status(tx, club.ID)
		if err != nil {
			return nil, err
		}
		fits := index.Like(tx.Caller.Account.Nick, own.Player.Name)
		if text = usertext.Excerpt(text); usertext.Key(text) != "" {
			holding, like := index.Holding(text), index.Like(text)
			fits = func(n *index.Name) bool { return holding(n) || like(n) }
		}
		return a.env.Indexes.Players(tx.Tx, club.ID, index.Search{Fits: fits, Unclaimed: true}, model.Page{Limit: maxSimilar})
	})
}

// Apply joins the caller to a club as far as it lets them, and asks its directors for the rest:
// to be let in, and to be the player, if one is given. A director needs nobody's word, but approves
// their own claim where it joins two histories.
func (a Admissions) Apply(ctx context.Context, slug string, player model.ID) (after Status, isNew bool, err error) {
	var before Status
	after, err = txn.Write(ctx, a.env, func(tx *txn.Tx) (Status, error) {
		club, err := enter(tx, slug)
		if err != nil {
			return Status{}, err
		}
		if before, err = status(tx, club.ID); err != nil {
			return Status{}, err
		}
		switch wish := (model.Application{ClubID: club.ID, AccountID: tx.Caller.Account.ID, PlayerID: player}); {
		case club.May(model.Director):
			if err = grantUnseen(tx, wish); errors.Is(err, errTwoHistories) {
				err = file(tx, wish)
			} else if errors.Is(err, roster.ErrShared) {
				err = errClaimConflicts
			}
		case club.Admits() && player == "":
			_, err = roster.Join(tx, club)
		case club.Admits():
			if _, err = roster.Join(tx, club); err == nil {
				err = file(tx, wish)
			}
		default:
			err = file(tx, wish)
		}
		if err != nil {
			return Status{}, err
		}
		return status(tx, club.ID)
	})
	filed := after.Application != nil && (before.Application == nil || before.Application.PlayerID != after.Application.PlayerID)
	return after, filed || after.Member != before.Member || after.Player.ID != before.Player.ID, err
}

func unclaimed(tx *txn.Tx, club, id model.ID) error {
	player, err := roster.Player(tx, club, "player_id", id)
	if err == nil && player.AccountID != "" {
		return fault.Conflict("error.player_claimed", "Name", player.Name)
	}
	return err
}

func file(tx *txn.Tx, wish model.Application) error {
	if _, err := tx.Clubs().Lock(wish.ClubID); err != nil {
		return err
	}
	earlier, err := tx.Applications().Get(wish.ClubID, wish.AccountID)
	if found, err := store.Found(err); err != nil || found && (earlier.PlayerID == wish.PlayerID || wish.PlayerID == "") {
		return err
	}
	kind := model.Applied
	if wish.CreatedAt = tx.Now(); wish.PlayerID != "" {
		if err := unclaimed(tx, wish.ClubID, wish.PlayerID); err != nil {
			return err
		}
		kind = model.Claimed
	}
	if err := access.Throttle(tx, access.Limit{Name: "apply " + string(wish.AccountID), Most: 20, Window: time.Hour}); err != nil {
		return err
	}
	if err := tx.Applications().Put(wish); err != nil {
		return err
	}
	if err := outbox.SendToDirectors(tx, wish.ClubID, outbox.Message{Kind: kind, Facts: model.Facts{By: wish.PlayerID}}); err != nil {
		return err
	}
	return tx.Record(txn.Change{Action: "member-applied", Club: wish.ClubID, Subject: wish.AccountID})
}

// grant gives an account the player that it has claimed, by merging the account's own row into that player, so that it can be
// undone.
func grant(tx *txn.Tx, wish model.Application) error {
	own, err := tx.Players().OfAccount(wish.ClubID, wish.AccountID)
	if _, err := store.Found(err); err != nil {
		return err
	}
	account, err := tx.Accounts().Get(wish.AccountID)
	if err != nil {
		return err
	}
	if err := roster.LockEntered(tx, own.ID); err != nil {
		return err
	}
	if own, err = roster.Enrol(tx, wish.ClubID, account, model.Member); err != nil || wish.PlayerID == "" || wish.PlayerID == own.ID {
		return err
	}
	if err := unclaimed(tx, wish.ClubID, wish.PlayerID); err != nil {
		return err
	}
	_, _, err = roster.Merge(tx, wish.ClubID, own.ID, wish.PlayerID, false)
	return err
}

var (
	errTwoHistories   = errors.New("the claim would join two rated players")
	errClaimConflicts = fault.Conflict("error.claim_conflicts")
)

// grantUnseen is [grant] for a claim that no director has reviewed. If both rows are rated it only admits the account to the
// club, since a director must first see what merging them does.
func grantUnseen(tx *txn.Tx, wish model.Application) error {
	own, err := tx.Players().OfAccount(wish.ClubID, wish.AccountID)
	if _, err := store.Found(err); err != nil {
		return err
	}
	ratings, err := tx.Ratings().InAllVariants(own.ID, wish.PlayerID)
	if err != nil {
		return err
	}
	if len(lo.GroupBy(ratings, func(r model.Rating) model.ID { return r.PlayerID })) < 2 {
		return grant(tx, wish)
	}
	wish.PlayerID = ""
	return cmp.Or(grant(tx, wish), errTwoHistories)
}

// approve is [grant] for a director, who can be told how to clear a conflict.
func approve(tx *txn.Tx, wish model.Application) error {
	err := grant(tx, wish)
	if errors.Is(err, roster.ErrShared) {
		return errClaimConflicts
	}
	return err
}

// Waiting lists a club's applications for its directors, the oldest first.
func (a Admissions) Waiting(ctx context.Context, slug string, page model.Page) ([]model.Application, error) {
	return access.Read(ctx, a.env, slug, model.Director, func(tx *txn.Tx, club access.Club) ([]model.Application, error) {
		return tx.Applications().OfClub(club.ID, page)
	})
}

// Application shows a director what an account has applied for. It is the zero value if there is none.
func (a Admissions) Application(ctx context.Context, slug string, account model.ID) (model.Application, error) {
	return access.Read(ctx, a.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (model.Application, error) {
		application, err := tx.Applications().Get(club.ID, account)
		_, err = store.Found(err)
		return application, err
	})
}

// Approve lets a director grant an account's application.
func (a Admissions) Approve(ctx context.Context, slug string, account model.ID) error {
	return a.answer(ctx, slug, account, model.Director, model.Approved, approve)
}

// Decline lets a director turn an application down, or its maker take it back.
func (a Admissions) Decline(ctx context.Context, slug string, account model.ID) error {
	role := lo.Ternary(txn.CallerOf(ctx).Is(account), access.Anybody, model.Director)
	return a.answer(ctx, slug, account, role, model.Declined, func(*txn.Tx, model.Application) error { return nil })
}

func (a Admissions) answer(ctx context.Context, slug string, account model.ID, role model.Role, news model.NoticeKind, act func(*txn.Tx, model.Application) error) error {
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error {
		club, err := access.BySlug(tx, slug, role)
		if err != nil {
			return err
		}
		wish, err := tx.Applications().Get(club.ID, account)
		if err != nil {
			return txn.Missing(err, "error.no_application")
		}
		if err := act(tx, wish); err != nil {
			return err
		}
		if !tx.Caller.Is(account) {
			err = outbox.Send(tx, club.ID, outbox.Message{Kind: news, To: []model.ID{account}})
		}
		if err != nil {
			return err
		}
		if err := tx.Applications().Delete(club.ID, account); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "application-" + string(news), Club: club.ID, Subject: account})
	})
}
