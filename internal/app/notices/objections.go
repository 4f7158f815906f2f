package notices

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// MaxObjection is the most characters in an objection, or in its answer.
const MaxObjection = 500

// Get shows the caller one of their notices.
func (n Notices) Get(ctx context.Context, id model.ID) (view.Notice, error) {
	return txn.Read(ctx, n.env, func(tx *txn.Tx) (view.Notice, error) { return own(tx, id) })
}

func own(tx *txn.Tx, id model.ID) (view.Notice, error) {
	if err := tx.Caller.NeedAccount(); err != nil {
		return view.Notice{}, err
	}
	stored, err := tx.Notices().Current(id, tx.Now())
	if err == nil && !tx.Caller.Is(stored.AccountID) {
		err = store.ErrNotFound
	}
	if err != nil {
		return view.Notice{}, txn.Missing(err, "error.no_notice")
	}
	shown, err := view.Notices(tx.Tx, []model.Notice{stored})
	if err != nil {
		return view.Notice{}, err
	}
	return shown[0], nil
}

// Object puts before the directors what one of the caller's notices says was done to them. Objecting
// again changes nothing. The result or the charge stands until a director changes it.
func (n Notices) Object(ctx context.Context, notice model.ID, text string) (_ view.Objection, isNew bool, _ error) {
	shown, err := txn.Write(ctx, n.env, func(tx *txn.Tx) (none view.Objection, _ error) {
		told, err := own(tx, notice)
		if err != nil {
			return none, err
		}
		if isNew = told.Objection.ID == ""; !told.Kind.Objectable() {
			return none, fault.Conflict("error.nothing_to_object_to")
		}
		if !isNew {
			return showOne(tx, told.Objection)
		}
		o := model.Objection{
			ID: model.NewID(), ClubID: told.ClubID, AccountID: told.AccountID, NoticeID: notice, Kind: told.Kind, Facts: told.Facts, CreatedAt: tx.Now(),
		}
		if o.Text, err = usertext.Paragraphs("text", text, MaxObjection); err != nil {
			return none, err
		}
		if _, err := tx.Notices().MarkRead(o.AccountID, []model.ID{notice}, o.CreatedAt); err != nil {
			return none, err
		}
		if err := outbox.FileObjection(tx, o); err != nil {
			return none, err
		}
		return showOne(tx, o)
	})
	return shown, isNew, err
}

// Objections lists a club's objections for a director, and a member's own for them: the open ones first.
func (n Notices) Objections(ctx context.Context, slug string, page model.Page) ([]view.Objection, error) {
	return access.Read(ctx, n.env, slug, model.Member, func(tx *txn.Tx, club access.Club) ([]view.Objection, error) {
		stored, err := tx.Objections().List(club.ID, lo.Ternary(club.May(model.Director), "", tx.Caller.Account.ID), page)
		if err != nil {
			return nil, err
		}
		return view.Objections(tx.Tx, stored)
	})
}

// Answer lets a director close an objection, and tells whoever made it. The same answer again changes nothing.
func (n Notices) Answer(ctx context.Context, id model.ID, text string) (view.Objection, error) {
	return txn.Write(ctx, n.env, func(tx *txn.Tx) (none view.Objection, _ error) {
		o, _, err := access.Find(tx, tx.Objections().Lock, id, "error.no_objection", model.Director)
		if err != nil {
			return none, err
		}
		switch answer, err := usertext.Paragraphs("text", text, MaxObjection); {
		case err != nil:
			return none, err
		case o.Open():
			o.Answer, o.AnsweredAt = answer, tx.Now()
			if err := closeObjection(tx, o); err != nil {
				return none, err
			}
		case o.Answer != answer:
			return none, fault.Conflict("error.objection_answered")
		}
		return showOne(tx, o)
	})
}

func closeObjection(tx *txn.Tx, o model.Objection) error {
	if err := tx.Objections().Update(o); err != nil {
		return err
	}
	if err := outbox.RetractAll(tx, o.ID, model.Objected); err != nil {
		return err
	}
	tx.Announce(live.Club(o.ClubID))
	return outbox.Send(tx, o.ClubID, outbox.Message{Kind: model.ObjectionAnswered, To: []model.ID{o.AccountID}, Facts: model.Facts{Objection: o.ID, Actor: tx.Caller.Account.ID}})
}

func showOne(tx *txn.Tx, o model.Objection) (view.Objection, error) {
	shown, err := view.Objections(tx.Tx, []model.Objection{o})
	if err != nil {
		return view.Objection{}, err
	}
	return shown[0], nil
}
