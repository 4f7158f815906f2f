package web

import (
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/page"
)

func transcriptRoutes(rt router, env txn.Env) {
	h := newMatchPages(env)
	rt.form("/matches/:id/transcript", h.with(h.showUpload), h.with(h.attach))
	rt.form("/matches/:id/transcript/delete", h.revising(func(r *request, m results.MatchView) error {
		return r.show(page.ConfirmTranscriptDeletion(m, r.form))
	}), h.deleteTranscript)
	rt.page("/matches/:id/transcript.mat", h.download)
	rt.page("/matches/:id/replay", h.replay)
}

func (matchPages) showUpload(r *request, m results.MatchView) error {
	switch {
	case !m.May.Report:
		return r.caller().Refuse("error.not_your_match")
	case m.Result == nil:
		return r.goTo(page.MatchPath(m.ID) + "?upload")
	}
	return r.show(page.AddTranscript(m, r.scoringOf(m).Names, r.form))
}

func (h matchPages) attach(r *request, m results.MatchView) error {
	attached, err := h.results.Report(r.ctx(), m.ID, r.claim(m.Players()))
	if err != nil {
		return err
	}
	return r.entered(page.MatchPath(m.ID), "notice.result_saved", attached)
}

func (h matchPages) deleteTranscript(r *request) error {
	if err := h.results.DeleteTranscript(r.ctx(), r.id()); err != nil {
		return err
	}
	return r.done(page.MatchPath(r.id()), "notice.transcript_deleted")
}

func (h matchPages) download(r *request) error {
	replay, err := h.results.Replay(r.ctx(), r.id())
	if err != nil {
		return err
	}
	r.Response().Header().Set("Content-Disposition", transport.Attachment(replay.FileName()))
	return r.send("text/plain; charset=utf-8", transcript.Write(replay.Transcript))
}

func (h matchPages) replay(r *request) error {
	replay, err := h.results.Replay(r.ctx(), r.id())
	if err != nil {
		return err
	}
	return r.show(page.ReplayPage(replay, r.replayView()))
}

func (r *request) replayView() page.ReplayView {
	query := r.QueryParams()
	return page.ReplayView{Game: int(number(query.Get("game"))), Move: int(number(query.Get("move"))), Flipped: query.Has("flip"), Better: query.Has("better")}
}
