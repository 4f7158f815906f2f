package matches

import (
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

func transcriptRoutes(rt kit.Router, env txn.Env) {
	h := newMatchPages(env)
	rt.Form("/matches/:id/transcript", h.with(h.showUpload), h.with(h.attach))
	rt.Form("/matches/:id/transcript/delete", h.withFinished(func(r *kit.Request, m results.MatchView) error {
		return r.Show(confirmTranscriptDeletion(m, r.Form))
	}), h.deleteTranscript)
	rt.Page("/matches/:id/transcript.mat", h.download)
	rt.Page("/matches/:id/replay", h.replay)
}

func (matchPages) showUpload(r *kit.Request, m results.MatchView) error {
	switch {
	case !m.May.Report:
		return r.Caller().Refuse("error.not_your_match")
	case m.Result == nil:
		return r.GoTo(paths.Match(m.ID) + "?upload")
	}
	return r.Show(addTranscriptPage(m, scoringOf(r, m).Names, r.Form))
}

func (h matchPages) attach(r *kit.Request, m results.MatchView) error {
	attached, err := h.results.Report(r.Ctx(), m.ID, claimIn(r, m.Players()))
	if err != nil {
		return err
	}
	return matchui.DoneWithResult(r, paths.Match(m.ID), "notice.result_saved", attached)
}

func (h matchPages) deleteTranscript(r *kit.Request) error {
	return r.DoneUnless(h.results.DeleteTranscript(r.Ctx(), r.ID()), paths.Match(r.ID()), "notice.transcript_deleted")
}

func (h matchPages) download(r *kit.Request) error {
	replay, err := h.results.Replay(r.Ctx(), r.ID())
	if err != nil {
		return err
	}
	return r.SendTranscript(replay.FileName(), replay.Transcript)
}

func (h matchPages) replay(r *kit.Request) error {
	replay, err := h.results.Replay(r.Ctx(), r.ID())
	return r.ShowUnless(err, replayPage(replay))
}

func reviewRoutes(rt kit.Router, env txn.Env) {
	res := results.New(env)
	rt.Form("/matches/:id/review", func(r *kit.Request) error {
		review, err := res.Review(r.Ctx(), r.ID())
		return r.ShowUnless(err, reviewPage(review, r.Form))
	}, func(r *kit.Request) error {
		if _, err := res.AskReview(r.Ctx(), r.ID(), r.Client().Address); err != nil {
			return err
		}
		return r.GoTo(paths.Match(r.ID(), "review"))
	})
}
