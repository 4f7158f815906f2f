package club

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type objectionPages struct{ notices notices.Notices }

func objectionRoutes(rt kit.Router, env txn.Env) {
	h := objectionPages{notices.New(env)}
	rt.Form("/notices/:id", h.showNotice, h.object)
	rt.Form("/clubs/:slug/objections", kit.InClub(clubs.New(env), model.Member, h.list), h.answer)
}

func (h objectionPages) showNotice(r *kit.Request) error {
	n, err := h.notices.Get(r.Ctx(), r.ID())
	return r.ShowUnless(err, noticePage(n, r.Form))
}

func (h objectionPages) object(r *kit.Request) error {
	_, _, err := h.notices.Object(r.Ctx(), r.ID(), r.Form.Get("text"))
	return r.DoneUnless(err, view.NoticePath(r.ID()), "notice.objected")
}

func (h objectionPages) list(r *kit.Request, club access.Club) error {
	list, err := kit.Paged(r, func(p model.Page) ([]view.Objection, error) { return h.notices.Objections(r.Ctx(), club.Slug, p) })
	return r.ShowUnless(err, objectionsPage(club, list, r.Form))
}

func (h objectionPages) answer(r *kit.Request) error {
	_, err := h.notices.Answer(r.Ctx(), r.Form.ID("objection"), r.Form.Get("text"))
	return r.DoneUnless(err, paths.Club(r.Slug(), "objections"), "notice.objection_answered")
}
