package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/tournament"
)

func transcriptRoutes(r router, env txn.Env) {
	res := results.New(env)
	file := r.takesFile(transcript.MaxBytes)

	type upload struct {
		ID      model.ID `path:"id"`
		Left    model.ID `query:"left_id" doc:"The player in the left column, where the names do not say."`
		RawBody []byte
	}
	answer(r, operation{
		id: "upload-transcript", route: "POST /matches/{id}/transcript", summary: "Report a result as a transcript", adjust: file,
		notes: "The body is a .mat, .txt, .sgf or .xg file of up to 2 MiB, of the whole match. Whoever may report the match may send it, " +
			"also to add it to a result that agrees. It is 422 with the code which_column if left_id is needed.",
	}, func(ctx context.Context, in *upload) (wire.Match, error) {
		return entered(ctx)(res.Report(ctx, in.ID, results.Claim{Upload: &results.Upload{File: in.RawBody, Left: in.Left}}))
	})

	type replacement struct {
		ID         model.ID              `path:"id"`
		Left       model.ID              `query:"left_id" doc:"The player in the left column, where the names do not say."`
		Dependents tournament.Dependents `query:"dependents" enum:"replay,record-only" doc:"As for correcting a result."`
		RawBody    []byte
	}
	answer(r, operation{id: "replace-transcript", route: "PUT /matches/{id}/transcript", summary: "Correct a result by a transcript", notes: forDirectors, adjust: file},
		func(ctx context.Context, in *replacement) (wire.Match, error) {
			claim := results.Claim{Upload: &results.Upload{File: in.RawBody, Left: in.Left}}
			return entered(ctx)(res.Correct(ctx, in.ID, results.Correction{Claim: claim, Dependents: in.Dependents}))
		})

	handle(r, operation{id: "download-transcript", route: "GET /matches/{id}/transcript", summary: "Download a transcript", public: true, adjust: givesTranscript},
		func(ctx context.Context, in *byID) (*download, error) {
			return as(func(r results.Replay) *download { return transcriptFile(r.FileName(), r.Transcript) })(res.Replay(ctx, in.ID))
		})

	act(r, operation{id: "delete-transcript", route: "DELETE /matches/{id}/transcript", summary: "Delete a transcript, and leave the result", notes: forDirectors},
		func(ctx context.Context, in *byID) error { return res.DeleteTranscript(ctx, in.ID) })

	answer(r, operation{id: "get-replay", route: "GET /matches/{id}/replay", summary: "A match move by move", public: true},
		func(ctx context.Context, in *byID) (wire.Replay, error) {
			return as(func(replay results.Replay) wire.Replay { return wire.ReplayOf(replay, i18n.From(ctx)) })(res.Replay(ctx, in.ID))
		})
	answer(r, operation{id: "get-review", route: "GET /matches/{id}/review", summary: "The computer's review of a match", public: true},
		func(ctx context.Context, in *byID) (wire.Review, error) {
			return as(wire.ReviewOf)(res.Review(ctx, in.ID))
		})
	answer(r, operation{
		id: "ask-review", route: "POST /matches/{id}/review", summary: "Have the computer review a match", public: true,
		notes: "For any match with a transcript. It is put in line, and takes some seconds; read it until it is done. Asking again changes nothing.",
	}, func(ctx context.Context, in *byID) (wire.Review, error) {
		return as(wire.ReviewOf)(res.AskReview(ctx, in.ID, transport.ClientOf(ctx).Address))
	})
}

func entered(ctx context.Context) func(results.Entered, error) (wire.Match, error) {
	return as(func(e results.Entered) wire.Match { return wire.EnteredOf(e, i18n.From(ctx)) })
}

func givesTranscript(op *huma.Operation) {
	op.Responses = map[string]*huma.Response{"200": {
		Description: "A .mat file", Content: map[string]*huma.MediaType{"text/plain": {Schema: &huma.Schema{Type: huma.TypeString}}},
	}}
}

func transcriptFile(name string, t transcript.Transcript) *download {
	return &download{"text/plain; charset=utf-8", transport.Attachment(name), transcript.Write(t)}
}
