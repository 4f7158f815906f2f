package web

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

type objectionPages struct{ notices notices.Notices }

func objectionRoutes(rt router, env txn.Env) {
	h := objectionPages{notices.New(env)}
	rt.form("/notices/:id", h.showNotice, h.object)
	rt.form("/clubs/:slug/objections", inClub(clubs.New(env), model.Member, h.list), h.answer)
}

func (h objectionPages) showNotice(r *request) error {
	n, err := h.notices.Get(r.ctx(), r.id())
	if err != nil {
		return err
	}
	return r.show(page.Notice(n, r.form))
}

func (h objectionPages) object(r *request) error {
	_, _, err := h.notices.Object(r.ctx(), r.id(), r.form.Get("text"))
	return r.doneUnless(err, view.NoticePath(r.id()), "notice.objected")
}

func (h objectionPages) list(r *request, club access.Club) error {
	list, err := paged(r, func(p model.Page) ([]view.Objection, error) { return h.notices.Objections(r.ctx(), club.Slug, p) })
	if err != nil {
		return err
	}
	return r.show(page.Objections(club, list, r.form))
}

func (h objectionPages) answer(r *request) error {
	_, err := h.notices.Answer(r.ctx(), r.form.ID("objection"), r.form.Get("text"))
	return r.doneUnless(err, page.ClubPath(r.slug(), "objections"), "notice.objection_answered")
}

// objectionWaits reports whether the visitor is a director who has one to answer.
func objectionWaits(r *request, n notices.Notices, club access.Club) (bool, error) {
	if !club.May(model.Director) {
		return false, nil
	}
	first, err := n.Objections(r.ctx(), club.Slug, model.Page{Limit: 1})
	return len(first) > 0 && first[0].Open(), err
}
