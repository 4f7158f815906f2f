package api

import (
	"context"
	"net/http"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/study"
	"github.com/zaryclub/zary/internal/bot/analysis"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/transport"
)

func analysisRoutes(r router, env txn.Env) {
	const fairPlay = "It is 403 for a position in the caller's own running match against a person."
	s := study.New(env)

	answer(r, operation{id: "analyse", route: "GET /analysis", summary: "Weigh a position", public: true, notes: fairPlay},
		func(ctx context.Context, in *struct{ wire.PositionQuery }) (weighed wire.WeighedPosition, _ error) {
			at, err := in.Situation()
			if err == nil {
				weighed.Situation = wire.SituationOf(at)
				weighed.Analysis, err = s.Analyse(ctx, at, transport.ClientOf(ctx).Address)
			}
			return weighed, err
		})
	type rollout struct {
		wire.PositionQuery
		Games int `query:"games" default:"324" doc:"For each choice, up to 1296."`
	}
	answer(r, operation{
		id: "roll-out", route: "GET /analysis/rollout", summary: "Play a position out many times", public: true,
		notes: "After 25 seconds it answers with the games that it has. To stop it, close the connection. " + fairPlay,
	}, func(ctx context.Context, in *rollout) (analysis.Rollout, error) {
		at, err := in.Situation()
		if err != nil {
			return analysis.Rollout{}, err
		}
		return s.RollOut(ctx, at, in.Games, transport.ClientOf(ctx).Address, nil)
	})
	answer(r, operation{
		id: "play-on", route: "POST /analysis/play", summary: "Play a position on against the computer", status: http.StatusCreated, public: true,
		notes: "The caller has the bottom side of an online match. A position for money becomes one at 0-0 in a match to 15. " + forGuestsToo,
	}, func(ctx context.Context, in *body[wire.PlayOn]) (wire.State, error) {
		at, err := situation.Parse(in.Body.ID)
		if err != nil {
			return wire.State{}, err
		}
		return as(wire.StateOf)(online.New(env).Seek(ctx, online.Seek{Start: &at, Level: in.Body.Level}, transport.ClientOf(ctx).Address))
	})
}

func libraryRoutes(r router, env txn.Env) {
	s := study.New(env)

	answer(r, operation{id: "get-library", route: "GET /me/library", summary: "Your PR, and how your library stands"},
		func(ctx context.Context, _ *nothing) (wire.Library, error) { return as(wire.LibraryOf)(s.Library(ctx)) })
	act(r, operation{id: "set-own-names", route: "PUT /me/library/names", summary: "Say which names are yours"},
		func(ctx context.Context, in *body[wire.OwnNames]) error { return s.SetNames(ctx, in.Body.Names) })
	act(r, operation{id: "review-library", route: "POST /me/library/review", summary: "Have all your matches reviewed", notes: "From now on those that you play here are too. An upload does the same."},
		func(ctx context.Context, _ *nothing) error { return s.ReviewAll(ctx) })
	answer(r, operation{id: "list-library", route: "GET /me/library/matches", summary: "Your matches, the latest first"},
		func(ctx context.Context, in *pageOnly) (wire.List[wire.LibraryMatch], error) {
			l, err := s.Library(ctx)
			return wire.ListAll(in.Paging, l.Matches, err, wire.LibraryMatchOf)
		})
	type upload struct {
		Name    string `query:"name" default:"match" doc:"The file's."`
		RawBody []byte
	}
	answer(r, operation{
		id: "upload-to-library", route: "POST /me/library/matches", summary: "Upload a match, or a ZIP of them", adjust: r.takesFile(study.MaxUploadBytes),
		notes: "The body is a .mat, .txt, .sgf or .xg file, or a ZIP of up to 1,000 of them and 64 MiB. A file that is refused leaves the others as they are.",
	}, func(ctx context.Context, in *upload) (wire.UploadReport, error) {
		report, err := s.Upload(ctx, []study.File{{Name: in.Name, Content: in.RawBody}})
		return wire.UploadReportOf(report, i18n.From(ctx)), err
	})
	answer(r, operation{id: "get-library-match", route: "GET /me/library/matches/{id}", summary: "An upload, with its review"},
		func(ctx context.Context, in *byID) (wire.LibraryReview, error) {
			return as(wire.LibraryReviewOf)(s.Replay(ctx, in.ID))
		})
	handle(r, operation{id: "download-library-match", route: "GET /me/library/matches/{id}/transcript", summary: "Download an upload's transcript", adjust: givesTranscript},
		func(ctx context.Context, in *byID) (*download, error) {
			return as(func(r study.Replay) *download { return transcriptFile(r.FileName(), r.Transcript) })(s.Replay(ctx, in.ID))
		})
	answer(r, operation{id: "change-library-match", route: "PATCH /me/library/matches/{id}", summary: "Say which side was yours, or that it was for money"},
		func(ctx context.Context, in *idBody[wire.LibraryMatchChange]) (wire.LibraryMatch, error) {
			return as(wire.LibraryMatchOf)(s.Amend(ctx, in.ID, study.Amendment{Whose: in.Body.Side, Money: in.Body.Money}))
		})
	act(r, operation{id: "delete-library-match", route: "DELETE /me/library/matches/{id}", summary: "Delete an upload"},
		func(ctx context.Context, in *byID) error { return s.Delete(ctx, in.ID) })

	answer(r, operation{id: "get-practice", route: "GET /me/practice", summary: "Your next problem"},
		func(ctx context.Context, _ *nothing) (wire.Practice, error) {
			return as(wire.PracticeOf)(s.Practice(ctx))
		})
	answer(r, operation{id: "answer-problem", route: "POST /me/practice/{id}/answer", summary: "Answer a problem", notes: "An answer to one that is not due changes nothing."},
		func(ctx context.Context, in *idBody[wire.PuzzleAnswer]) (wire.Solution, error) {
			return as(wire.SolutionOf)(s.Answer(ctx, in.ID, in.Body.Answer))
		})
}

func clubStudyRoutes(r router, env txn.Env) {
	const forMembers = "For members."
	s := study.New(env)

	answer(r, operation{id: "get-club-study", route: "GET /clubs/{slug}/study", summary: "The position of the week, and the table of PRs", public: true},
		func(ctx context.Context, in *inClub) (wire.ClubStudy, error) {
			return as(wire.ClubStudyOf)(s.Club(ctx, in.Slug))
		})
	act(r, operation{id: "set-weekly-position", route: "PUT /clubs/{slug}/study/position", summary: "Set the position of the week", notes: forDirectors},
		func(ctx context.Context, in *clubBody[wire.NewWeeklyPosition]) error {
			return s.SetPosition(ctx, in.Slug, in.Body.ID, in.Body.Note)
		})
	act(r, operation{id: "remove-weekly-position", route: "DELETE /clubs/{slug}/study/position", summary: "Take it down", notes: forDirectors},
		func(ctx context.Context, in *inClub) error { return s.RemovePosition(ctx, in.Slug) })
	act(r, operation{id: "answer-weekly-position", route: "PUT /clubs/{slug}/study/answer", summary: "Answer it", notes: forMembers + " Only the first answer counts."},
		func(ctx context.Context, in *clubBody[wire.PuzzleAnswer]) error {
			return s.AnswerPosition(ctx, in.Slug, in.Body.Answer)
		})
	act(r, operation{id: "show-prs", route: "PUT /clubs/{slug}/study/prs", summary: "Show a table of PRs", notes: forDirectors},
		func(ctx context.Context, in *inClub) error { return s.ShowPRs(ctx, in.Slug, true) })
	act(r, operation{id: "hide-prs", route: "DELETE /clubs/{slug}/study/prs", summary: "Show none", notes: forDirectors},
		func(ctx context.Context, in *inClub) error { return s.ShowPRs(ctx, in.Slug, false) })
	act(r, operation{id: "show-own-pr", route: "PUT /clubs/{slug}/study/prs/me", summary: "Put your PR into the table", notes: forMembers},
		func(ctx context.Context, in *inClub) error { return s.Agree(ctx, in.Slug, true) })
	act(r, operation{id: "hide-own-pr", route: "DELETE /clubs/{slug}/study/prs/me", summary: "Take it out", notes: forMembers},
		func(ctx context.Context, in *inClub) error { return s.Agree(ctx, in.Slug, false) })
}
