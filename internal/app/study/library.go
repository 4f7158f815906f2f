package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// MostMatches is how many uploads a library holds. It shows as many of those played here, the latest.
const MostMatches = 2000

// Match is one in a library. One that was played here has no ID until it has been reviewed.
type Match struct {
	store.LibraryMatch
	// PlayedHere is the id of its page on the site, and OpponentsKey says whether that was against a guest or the computer.
	PlayedHere   model.ID
	OpponentsKey string
}

// Own is how the owner played, which is nothing until the match has been reviewed and their side is known.
func (m Match) Own() review.Tally {
	if m.Side == nil {
		return nil
	}
	return m.Tallies[*m.Side]
}

// PlayedTo is the match's length, or 0 for money.
func (m Match) PlayedTo() int { return lo.Ternary(m.Money, 0, m.Length) }

// Unfinished reports whether nobody has reached the length, as in a file that has been cut short.
func (m Match) Unfinished() bool { return m.PlayedTo() > 0 && !finished(m.LibraryMatch) }

// MayBeMoney reports whether the match looks like a money session as Backgammon Galaxy writes one.
func (m Match) MayBeMoney() bool {
	const galaxysLength = 16
	return m.PlayedHere == "" && m.PlayedTo() == galaxysLength
}

// Library is all of one person's matches.
type Library struct {
	// Matches are the latest first.
	Matches []Match
	Names   []string
	// Working says that the computer is going through those that have not been reviewed.
	Working  bool
	Practice model.Practice
}

// Unreviewed counts the matches that have yet to be reviewed.
func (l Library) Unreviewed() int {
	return lo.CountBy(l.Matches, func(m Match) bool { return !m.Reviewed })
}

// Strangers are the names in the matches where the owner's side is not known, the most frequent first.
func (l Library) Strangers() []string {
	var names []string
	for _, m := range l.Matches {
		if m.Side == nil && !m.SideSaid {
			names = append(names, lo.Compact(m.Names[:])...)
		}
	}
	times := lo.CountValuesBy(names, usertext.NameKey)
	names = lo.UniqBy(names, usertext.NameKey)
	slices.SortStableFunc(names, func(a, b string) int { return times[usertext.NameKey(b)] - times[usertext.NameKey(a)] })
	return names
}

// Performance is how somebody has played one game.
type Performance struct {
	Variant engine.Variant
	Tally   review.Tally
	// Matches are those that count, the oldest first.
	Matches []Match
}

// Performances has one for each game in which the owner has made a decision, the most played first.
func (l Library) Performances() (all []Performance) {
	counted := lo.Filter(l.Matches, func(m Match, _ int) bool { return m.Own().All().Decisions > 0 })
	for _, matches := range lo.PartitionBy(counted, func(m Match) engine.Variant { return m.Variant }) {
		p := Performance{matches[0].Variant, review.Tally{}, matches}
		for _, m := range matches {
			p.Tally.Add(m.Own())
		}
		slices.Reverse(p.Matches)
		all = append(all, p)
	}
	slices.SortStableFunc(all, func(a, b Performance) int { return len(b.Matches) - len(a.Matches) })
	return all
}

// Library is the caller's own. Nobody else can see it.
func (s Study) Library(ctx context.Context) (Library, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (l Library, err error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return l, err
		}
		owner := tx.Caller.Account.ID
		student, missing := tx.Library().Student(owner)
		_, noJob := tx.Jobs().Get(model.LibraryJob, owner)
		var errs [4]error
		_, errs[0] = store.Found(missing)
		l.Working, errs[1] = store.Found(noJob)
		l.Matches, errs[2] = matchesOf(tx, owner)
		l.Practice, errs[3] = tx.Problems().Count(owner, tx.Now())
		l.Names = student.Names
		return l, cmp.Or(errs[:]...)
	})
}

// matchesOf puts an account's uploads together with what it has played here.
func matchesOf(tx *txn.Tx, account model.ID) (all []Match, _ error) {
	stored, err := tx.Library().Matches(account)
	played, failure := tx.Library().PlayedHere(account, MostMatches)
	figures := map[model.ID]store.LibraryMatch{}
	for _, m := range stored {
		if m.ResultID == "" {
			all = append(all, Match{LibraryMatch: m})
		}
		figures[m.ResultID] = m
	}
	for _, p := range played {
		if own := figures[p.ID]; p.Variant.HasBoard() && (!own.Reviewed || own.Side != nil) {
			all = append(all, playedHere(account, p, own))
		}
	}
	slices.SortStableFunc(all, func(a, b Match) int { return b.PlayedAt.Compare(a.PlayedAt.Time) })
	return all, cmp.Or(err, failure)
}

// playedHere takes only its figures from the library, and all else from the result as it is now.
func playedHere(account model.ID, p store.PlayedHere, m store.LibraryMatch) Match {
	winner := cube.Seat(p.WinnerSide ^ p.TranscriptLeft)
	side := lo.Ternary(p.Won, winner, winner.Other())
	m.AccountID, m.ResultID, m.Variant, m.Length, m.PlayedAt, m.Side, m.SideSaid = account, p.ID, p.Variant, p.Length, p.PlayedAt, &side, true
	m.Names[side], m.Names[side.Other()] = p.Name, p.Opponent
	m.Score[winner], m.Score[winner.Other()] = int64(p.Length), int64(p.LoserScore)
	m.Computer = model.ComputerLevel(p.OpponentsKey) > 0
	return Match{m, cmp.Or(p.FixtureID, p.ID), p.OpponentsKey}
}

// change runs fn with the caller's library locked, and then has the computer look for work in it.
func (s Study) change(ctx context.Context, fn func(*txn.Tx, store.Student) error) error {
	return txn.Do(ctx, s.env, func(tx *txn.Tx) error { return changeIn(tx, fn) })
}

func changeIn(tx *txn.Tx, fn func(*txn.Tx, store.Student) error) error {
	if err := tx.Caller.NeedAccount(); err != nil {
		return err
	}
	student, err := tx.Library().Enrol(tx.Caller.Account.ID)
	if err == nil {
		err = fn(tx, student)
	}
	if err != nil {
		return err
	}
	tx.Announce(live.Library(student.AccountID))
	return tx.Think(model.LibraryJob, student.AccountID, 0)
}

// ReviewAll has the computer review the caller's matches, those that they play here from now on too.
func (s Study) ReviewAll(ctx context.Context) error {
	return s.change(ctx, func(*txn.Tx, store.Student) error { return nil })
}

const mostNames = 50

// SetNames says under which names the caller plays. That settles their side in every upload with one of those names.
func (s Study) SetNames(ctx context.Context, names []string) error {
	names = lo.UniqBy(lo.Compact(lo.Map(names, func(name string, _ int) string { return usertext.Excerpt(name) })), usertext.NameKey)
	if len(names) > mostNames {
		return fault.Invalid("names", "error.too_many_names", "Max", mostNames)
	}
	return s.change(ctx, func(tx *txn.Tx, student store.Student) error {
		student.Names = names
		matches, err := tx.Library().Matches(student.AccountID)
		if err != nil {
			return err
		}
		changed := lo.FilterMap(matches, func(m store.LibraryMatch, _ int) (store.LibraryMatch, bool) {
			was := lo.FromPtrOr(m.Side, -1)
			m.Side = sideByName(names, m.Names)
			return m, !m.SideSaid && lo.FromPtrOr(m.Side, -1) != was
		})
		if err := tx.Library().Put(changed...); err != nil {
			return err
		}
		return tx.Library().UpdateStudent(student)
	})
}

// sideByName is nil unless just one of a match's names is the owner's.
func sideByName(own []string, names [2]string) *cube.Seat {
	mine := func(name string) bool {
		return slices.ContainsFunc(own, func(one string) bool { return usertext.NameKey(one) == usertext.NameKey(name) })
	}
	if mine(names[0]) == mine(names[1]) {
		return nil
	}
	return new(lo.Ternary(mine(names[0]), cube.First, cube.Second))
}
