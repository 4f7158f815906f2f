// Package study serves the analysis board, a player's own matches and practice, and what a club studies together.
package study

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/study"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type pages struct {
	study study.Study
	clubs clubs.Clubs
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := pages{study.New(env), clubs.New(env)}
	rt.Page("/study", h.hub)

	rt.Page("/study/board", h.board)
	rt.Page("/study/board.png", picture)
	rt.Page("/study/rollout", h.rollout)

	rt.Page(paths.Library(), h.library(nil))
	rt.Post(paths.Library(), kit.ForAccounts(readFiles), h.library(nil), h.upload)
	rt.Button("/study/review", func(r *kit.Request) error {
		return r.DoneUnless(h.study.ReviewAll(r.Ctx()), paths.Library(), "library.reviewing")
	})
	rt.Form("/study/names", h.names, h.setNames)
	rt.Page(paths.Library(":id"), h.inMatch(func(r *kit.Request, m study.Replay) error { return r.Show(matchPage(m)) }))
	rt.Page(paths.Library(":id", "transcript.mat"), h.inMatch(func(r *kit.Request, m study.Replay) error { return r.SendTranscript(m.FileName(), m.Transcript) }))
	rt.Form(paths.Library(":id", "edit"), h.inMatch(showAmendment), h.amend)
	rt.Form(paths.Library(":id", "delete"), h.inMatch(func(r *kit.Request, m study.Replay) error { return r.Show(confirmDeletion(m, r.Form)) }), h.delete)

	rt.Page("/study/practice", h.practice)
	rt.Page("/study/practice/:id", h.solution)
	rt.Button("/study/practice/:id", kit.NeedButton(h.answer, "answer"))

	h.clubRoutes(rt)
}

func (h pages) hub(r *kit.Request) (err error) {
	var practice study.Practice
	if r.Caller().SignedIn() {
		practice, err = h.study.Practice(r.Ctx())
	}
	return r.ShowUnless(err, hubPage(practice.Practice))
}
