package wire

import (
	"net/url"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/study"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/analysis"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// PositionQuery is the parameters that say which position is meant.
type PositionQuery struct {
	ID string `query:"id" doc:"An XGID, GNU Backgammon's Position ID and Match ID, or the address of an analysis board. In its place the parameters of such an address may be given."`

	query url.Values
}

// Resolve keeps the parameters that the document does not list one by one.
func (q *PositionQuery) Resolve(ctx huma.Context) []error {
	q.query = new(ctx.URL()).Query()
	return nil
}

func (q *PositionQuery) Situation() (situation.Situation, error) { return situation.FromQuery(q.query) }

// Situation is a position with its dice, cube, score and rules.
type Situation struct {
	Variant  Variant `json:"variant"`
	Position string  `json:"position" doc:"The bottom player's checkers, and then the top one's." example:"24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5"`
	Path     string  `json:"path" doc:"The address of its analysis board within the site, which says all about it. It is taken wherever an id is."`
	Picture  string  `json:"picture" doc:"The address of its picture within the site."`
	XGID     string  `json:"xgid,omitempty" doc:"In short nardy with the usual cube."`
	GNUID    string  `json:"gnu_id,omitempty" doc:"Likewise: the Position ID, a colon and the Match ID."`
}

func SituationOf(s situation.Situation) Situation {
	shown := Situation{Variant: Variant(s.Variant), Position: s.Pieces.Position.String(), Path: s.Path(), Picture: s.PicturePath()}
	if s.HasIDs() {
		shown.XGID, shown.GNUID = s.XGID(), s.GNUID()
	}
	return shown
}

// WeighedPosition is what zary analyse prints, and the position that it is of.
type WeighedPosition struct {
	analysis.Analysis
	Situation Situation `json:"situation"`
}

// PlayOn asks to play a position on against the computer.
type PlayOn struct {
	ID    string    `json:"id" doc:"An XGID, GNU Backgammon's IDs, or the address of an analysis board."`
	Level bot.Level `json:"level,omitempty" doc:"From 1 to 5; 2 unless set."`
}

// PR is a performance rating.
type PR struct {
	PR        float64 `json:"pr" doc:"500 times the equity given up for each decision that was not forced."`
	Decisions int     `json:"decisions"`
}

func prOf(s review.Sum) PR { return PR{s.PR(), s.Decisions} }

// PRs are a performance rating and its parts.
type PRs struct {
	PR
	Parts map[review.Aspect]PR `json:"parts" doc:"For checkers and cube, and for the phases opening, middle, ending and race. One with no decision is left out."`
}

func prsOf(t review.Tally) PRs {
	return PRs{prOf(t.All()), lo.MapValues(t, func(s review.Sum, _ review.Aspect) PR { return prOf(s) })}
}

// LibraryMatch is one of the caller's own matches. Pairs are the left column's, and then the right's.
type LibraryMatch struct {
	ID       *model.ID  `json:"id" doc:"Null for one that was played here."`
	MatchID  *model.ID  `json:"match_id" doc:"Of one that was played here, whose moves and review are under /matches."`
	File     string     `json:"file,omitempty"`
	Variant  Variant    `json:"variant"`
	Length   int        `json:"length" doc:"0 for money."`
	Players  [2]string  `json:"players"`
	Score    [2]int64   `json:"score"`
	PlayedAt time.Time  `json:"played_at" doc:"A file's own date, taken as UTC, or else when it was uploaded."`
	Side     *cube.Seat `json:"side" doc:"The caller's: 0 or 1, or null if that is not known."`
	Reviewed bool       `json:"reviewed"`
	PRs      *PRs       `json:"performance" doc:"The caller's, once it has been reviewed and their side is known."`
}

func LibraryMatchOf(m study.Match) LibraryMatch {
	return LibraryMatch{
		ID: ifSo(m.ID, m.ResultID == ""), MatchID: orNull(m.PlayedHere), File: m.File, Variant: Variant(m.Variant), Length: m.PlayedTo(),
		Players: m.Names, Score: m.Score, PlayedAt: m.PlayedAt.Time, Side: m.Side, Reviewed: m.Reviewed, PRs: ifSo(prsOf(m.Own()), m.Own() != nil),
	}
}

// LibraryReview is an uploaded match with the computer's verdicts so far.
type LibraryReview struct {
	LibraryMatch
	AllTurns int              `json:"all_turns" doc:"How many turns it has once it has been reviewed."`
	Turns    []review.Verdict `json:"turns"`
}

func LibraryReviewOf(r study.Replay) LibraryReview {
	return LibraryReview{LibraryMatchOf(r.Match), review.Turns(r.Transcript), orEmpty(r.Verdicts)}
}

// LibraryMatchChange is what the owner of an upload says of it.
type LibraryMatchChange struct {
	Side  study.Whose `json:"side,omitempty" enum:"by-name,left,right,neither" doc:"Which was yours."`
	Money *bool       `json:"money,omitempty" doc:"It was a money session, whatever length its file gives."`
}

// UploadReport says what became of each file.
type UploadReport struct {
	Files []UploadedFile `json:"files"`
}

type UploadedFile struct {
	File    string        `json:"file"`
	Outcome string        `json:"outcome" enum:"added,known,refused"`
	Match   *LibraryMatch `json:"match,omitempty" doc:"Of one that was added."`
	Code    string        `json:"code,omitempty" doc:"Of a refusal, as in a problem."`
	Detail  string        `json:"detail,omitempty"`
}

func UploadReportOf(files []study.Uploaded, l i18n.Language) UploadReport {
	return UploadReport{lo.Map(files, func(u study.Uploaded, _ int) UploadedFile {
		switch {
		case u.Refusal != nil:
			return UploadedFile{File: u.File, Outcome: "refused", Code: u.Refusal.Code(), Detail: u.Refusal.Detail(l)}
		case u.Known:
			return UploadedFile{File: u.File, Outcome: "known"}
		}
		return UploadedFile{File: u.File, Outcome: "added", Match: new(LibraryMatchOf(u.Match))}
	})}
}

// OwnNames are those under which the caller plays elsewhere.
type OwnNames struct {
	Names []string `json:"names"`
}

// Library is how the caller's library stands.
type Library struct {
	OwnNames
	Strangers    []string     `json:"unclaimed_names" doc:"Those in the uploads where the caller's side is not known, the most frequent first."`
	Matches      int          `json:"matches"`
	Unreviewed   int          `json:"unreviewed"`
	Performances []VariantPRs `json:"performances"`
}

type VariantPRs struct {
	Variant Variant `json:"variant"`
	Matches int     `json:"matches"`
	PRs
}

func LibraryOf(l study.Library) Library {
	return Library{
		OwnNames{orEmpty(l.Names)}, orEmpty(l.Strangers()), len(l.Matches), l.Unreviewed(),
		lo.Map(l.Performances(), func(p study.Performance, _ int) VariantPRs {
			return VariantPRs{Variant(p.Variant), len(p.Matches), prsOf(p.Tally)}
		}),
	}
}

// Puzzle is a decision to be made by the player at the bottom.
type Puzzle struct {
	Situation Situation `json:"situation"`
	Answers   []string  `json:"answers" doc:"Plays, or two of roll, double, take and drop."`
}

func puzzleOf(p review.Problem) Puzzle {
	return Puzzle{SituationOf(p.Situation), lo.Map(p.Answers, func(a review.Answer, _ int) string { return a.Text })}
}

// Practice is how the caller's practice stands.
type Practice struct {
	New     int        `json:"new"`
	Due     int        `json:"due"`
	Resting int        `json:"resting"`
	NextAt  *time.Time `json:"next_at" doc:"When the first of those that rest comes due."`
	Next    *OwnPuzzle `json:"next" doc:"The one to answer now."`
}

type OwnPuzzle struct {
	ID model.ID `json:"id"`
	Puzzle
}

func PracticeOf(p study.Practice) Practice {
	return Practice{p.New, p.Due, p.Resting, timeOrNull(p.NextAt), ifAny(p.Next, func(p study.Problem) OwnPuzzle { return OwnPuzzle{p.ID, puzzleOf(p.Problem)} })}
}

// PuzzleAnswer is one of a puzzle's answers.
type PuzzleAnswer struct {
	Answer string `json:"answer"`
}

// Solution says how good an answer was.
type Solution struct {
	Right   bool            `json:"right" doc:"It gives up less than 0.02."`
	Answers []review.Answer `json:"answers"`
	Made    string          `json:"made" doc:"What was done in the match."`
	DueAt   time.Time       `json:"due_at" doc:"When the problem comes back."`
}

func SolutionOf(s study.Solved) Solution {
	return Solution{s.Answer.Right(), s.Problem.Problem.Answers, s.Made, s.DueAt.Time}
}

// ClubStudy is what a club studies together.
type ClubStudy struct {
	Position *WeeklyPosition `json:"position"`
	ShowsPRs bool            `json:"shows_prs"`
	Agrees   bool            `json:"agrees" doc:"The caller lets the club show their PR."`
	PRs      []MembersPR     `json:"prs" doc:"Over the last year's matches against people, the lowest first."`
}

type WeeklyPosition struct {
	Puzzle
	Note   string          `json:"note"`
	SetAt  time.Time       `json:"set_at"`
	Answer string          `json:"answer,omitempty" doc:"The caller's. The two below come with it."`
	Losses []review.Answer `json:"losses,omitempty"`
	Votes  map[string]int  `json:"votes,omitempty"`
}

type MembersPR struct {
	PlayerID *model.ID `json:"player_id"`
	Name     string    `json:"name"`
	Variant  Variant   `json:"variant"`
	Matches  int       `json:"matches"`
	PR
}

func ClubStudyOf(c study.Club) ClubStudy {
	return ClubStudy{
		Position: ifAny(c.Problem, func(p review.Problem) WeeklyPosition {
			return WeeklyPosition{puzzleOf(p), c.Note, c.SetAt.Time, c.Answer, lo.Ternary(c.Answer != "", p.Answers, nil), c.Votes}
		}),
		ShowsPRs: c.ShowsPRs, Agrees: c.Agrees,
		PRs: lo.Map(c.PRs, func(m study.MembersPR, _ int) MembersPR {
			return MembersPR{orNull(m.PlayerID), m.Name, Variant(m.Variant), m.Matches, prOf(m.Sum)}
		}),
	}
}

// NewWeeklyPosition is a club's next position of the week.
type NewWeeklyPosition struct {
	ID   string `json:"id" doc:"An XGID, GNU Backgammon's IDs, or the address of an analysis board."`
	Note string `json:"note,omitempty"`
}
