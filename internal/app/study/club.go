package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// Club is what a club studies together, as the caller sees it.
type Club struct {
	Access access.Club
	store.ClubStudy
	// Answer is the caller's to the position, and Votes how many have given each. Both are empty until they have answered.
	Answer string
	Votes  map[string]int
	// Agrees says that the caller shows their PR. PRs are the lowest first, game by game.
	Agrees bool
	PRs    []MembersPR
}

// MembersPR is a row of a club's table.
type MembersPR struct {
	PlayerID model.ID
	Name     string
	Variant  engine.Variant
	Matches  int
	review.Sum
}

// FewestDecisions are as many as it takes to be in a club's table, where a lucky game or two would otherwise lead.
const FewestDecisions = 50

// Uses says what a club has: a position of the week, a table of PRs.
func (s Study) Uses(ctx context.Context, club access.Club) (position, table bool, _ error) {
	study, err := txn.Glance(ctx, s.env, func(tx *txn.Tx) (store.ClubStudy, error) { return tx.ClubStudies().Get(club.ID) })
	return study.Problem != nil, study.ShowsPRs, err
}

// Club shows it to anybody who may see the club.
func (s Study) Club(ctx context.Context, slug string) (Club, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (c Club, err error) {
		if c.Access, err = access.BySlug(tx, slug, access.Anybody); err != nil {
			return c, err
		}
		if c.ClubStudy, err = tx.ClubStudies().Get(c.Access.ID); err == nil && c.Problem != nil {
			err = c.readAnswers(tx)
		}
		if err == nil && c.ShowsPRs {
			err = c.readPRs(tx)
		}
		return c, err
	})
}

func (c *Club) readAnswers(tx *txn.Tx) error {
	answers, err := tx.ClubStudies().Answers(c.ClubID)
	unaided, failure := access.UnaidedOf(tx)
	own, answered := lo.Find(answers, func(a store.ClubAnswer) bool { return tx.Caller.Is(a.AccountID) })
	if answered && !unaided.Has(c.Problem.Situation.Position()) {
		c.Answer, c.Votes = own.Answer, lo.CountValuesBy(answers, func(a store.ClubAnswer) string { return a.Answer })
	}
	return cmp.Or(err, failure)
}

func (c *Club) readPRs(tx *txn.Tx) error {
	matches, err := tx.ClubStudies().MembersMatches(c.ClubID, model.At(tx.Now().AddDate(-1, 0, 0)))
	for _, own := range lo.PartitionBy(matches, func(m store.MembersMatch) string { return string(m.AccountID) + string(m.Variant) }) {
		tally := review.Tally{}
		for _, m := range own {
			tally.Add(m.Tallies[m.Side])
		}
		if tally.All().Decisions >= FewestDecisions {
			c.PRs = append(c.PRs, MembersPR{own[0].PlayerID, own[0].Name, own[0].Variant, len(own), tally.All()})
		}
	}
	slices.SortFunc(c.PRs, func(a, b MembersPR) int {
		return cmp.Or(slices.Index(engine.Variants(), a.Variant)-slices.Index(engine.Variants(), b.Variant), cmp.Compare(a.PR(), b.PR()), cmp.Compare(a.Name, b.Name))
	})
	var failure error
	c.Agrees, failure = tx.ClubStudies().Agrees(c.ClubID, tx.Caller.Account.ID)
	return cmp.Or(err, failure)
}

// changeClub runs fn with the club locked, for a caller with the role.
func (s Study) changeClub(ctx context.Context, slug string, role model.Role, fn func(*txn.Tx, access.Club, store.ClubStudy) error) error {
	return txn.Do(ctx, s.env, func(tx *txn.Tx) error {
		club, err := access.Lock(tx, slug, role)
		if err != nil {
			return err
		}
		study, err := tx.ClubStudies().Get(club.ID)
		if err != nil {
			return err
		}
		tx.Announce(live.Club(club.ID))
		return fn(tx, club, study)
	})
}

const maxNote = 1000

// SetPosition lets a director give the club its position of the week, in place of the last one and the answers to that.
// The id is what [situation.Parse] takes.
func (s Study) SetPosition(ctx context.Context, slug, id, note string) error {
	_, err := txn.Glance(ctx, s.env, func(tx *txn.Tx) (access.Club, error) { return access.BySlug(tx, slug, model.Director) })
	at, badID := situation.Parse(id)
	note, badNote := usertext.Paragraphs("note", note, maxNote)
	if err := cmp.Or(err, badID, badNote); err != nil {
		return err
	}
	weighed, err := s.Analyse(ctx, at, "")
	problem, exists := weighed.Problem(at)
	if err != nil || !exists {
		return cmp.Or[error](err, fault.Invalid("position", "error.position_no_choice"))
	}
	return s.replacePosition(ctx, slug, &problem, note)
}

// RemovePosition lets a director take it down.
func (s Study) RemovePosition(ctx context.Context, slug string) error {
	return s.replacePosition(ctx, slug, nil, "")
}

func (s Study) replacePosition(ctx context.Context, slug string, problem *review.Problem, note string) error {
	return s.changeClub(ctx, slug, model.Director, func(tx *txn.Tx, club access.Club, study store.ClubStudy) error {
		if problem == nil || study.Problem == nil || problem.Situation != study.Problem.Situation {
			if err := tx.ClubStudies().ForgetAnswers(club.ID); err != nil {
				return err
			}
			study.Problem, study.SetAt = problem, tx.Now()
		}
		study.Note = note
		return tx.ClubStudies().Put(study)
	})
}

// AnswerPosition takes a member's first answer to the position of the week.
func (s Study) AnswerPosition(ctx context.Context, slug, answer string) error {
	return s.changeClub(ctx, slug, model.Member, func(tx *txn.Tx, club access.Club, study store.ClubStudy) error {
		if study.Problem == nil {
			return fault.NotFound("error.no_problem")
		}
		if _, err := answerTo(tx, *study.Problem, answer); err != nil {
			return err
		}
		return tx.ClubStudies().Answer(store.ClubAnswer{ClubID: club.ID, AccountID: tx.Caller.Account.ID, Answer: answer})
	})
}

// ShowPRs lets a director turn the club's table on or off.
func (s Study) ShowPRs(ctx context.Context, slug string, shown bool) error {
	return s.changeClub(ctx, slug, model.Director, func(tx *txn.Tx, _ access.Club, study store.ClubStudy) error {
		study.ShowsPRs = shown
		return tx.ClubStudies().Put(study)
	})
}

// Agree lets a member put their PR into the club's table, or take it out.
func (s Study) Agree(ctx context.Context, slug string, agrees bool) error {
	return s.changeClub(ctx, slug, model.Member, func(tx *txn.Tx, club access.Club, study store.ClubStudy) error {
		record := func(tx *txn.Tx, _ store.Student) error {
			return tx.ClubStudies().Agree(club.ID, tx.Caller.Account.ID, agrees)
		}
		switch {
		case !agrees:
			return record(tx, store.Student{})
		case !club.Member:
			return fault.Forbidden("error.members_show_prs")
		case !study.ShowsPRs:
			return fault.Conflict("error.no_pr_table")
		}
		return changeIn(tx, record)
	})
}
