package results

import (
	"context"
	"slices"
	"strings"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/view"
)

// Claim is how somebody says that a match ended: by a report, or by a transcript.
type Claim struct {
	model.Report
	Upload *Upload
}

// Upload is a transcript's file.
type Upload struct {
	File []byte
	// Left is the player in the left column. It is needed only if the names do not say.
	Left model.ID
}

// Entered is a match that has just been given a result.
type Entered struct {
	view.Match
	// Warnings are about its transcript, if the result came as one.
	Warnings []transcript.Warning
}

// expected is the match that a transcript must agree with.
type expected struct {
	model.Terms
	players model.Opponents
	names   [2]string
	// winner is known if the match has a result already, which need not be corrected.
	winner model.ID
}

// reading is a claim whose transcript, if it had one, has been read. That takes too
// long to do under a lock, so it is done first, for the players as they were then.
type reading struct {
	model.Report
	players    model.Opponents
	transcript *model.Moves
	warnings   []transcript.Warning
}

// read reads a claim about a match that exists.
func (r Results) read(ctx context.Context, id model.ID, c Claim, correcting bool) (reading, error) {
	if c.Upload == nil {
		return reading{Report: c.Report}, nil
	}
	m, err := r.Get(ctx, id)
	if err != nil {
		return reading{}, err
	}
	if !m.May.Report && m.SideOf(txn.CallerOf(ctx).Account.ID) >= 0 {
		return reading{}, matches.ErrPlayedOnline
	}
	if !m.May.Report || m.Sides[0] == nil || m.Sides[1] == nil {
		return reading{}, nil // and the use case refuses it, as it would any claim
	}
	about := expected{
		Terms:   m.Terms(),
		players: m.Players(), names: [2]string{m.Sides[0].Name, m.Sides[1].Name},
	}
	if winner := m.Winner(); winner != nil && !correcting {
		about.winner = winner.PlayerID
	}
	return about.read(c)
}

func (c expected) read(claim Claim) (reading, error) {
	switch {
	case claim.Upload == nil:
		return reading{Report: claim.Report}, nil
	case claim.WinnerID != "" || claim.LoserScore != nil || claim.Walkover || claim.DoubleNoShow || len(claim.Games) > 0:
		return reading{}, fault.Invalid("transcript", "error.transcript_and_score")
	}
	t, err := transcript.Read(claim.Upload.File, transcript.Defaults{Variant: c.Variant, Rules: c.Rules, Binding: true})
	if err == nil {
		err = c.fits(t, transcript.LikelyVariant(claim.Upload.File, t))
	}
	if err != nil {
		return reading{}, err
	}
	left, err := c.leftSide(t, claim.Upload.Left)
	if err != nil {
		return reading{}, err
	}
	if winner, _ := t.Winner(); !slices.ContainsFunc(t.Games, func(g transcript.Game) bool { return len(g.Turns) > 0 }) && t.Score == [2]int64{} {
		// With no moves at all, the match was forfeited.
		return reading{Report: model.Report{WinnerID: c.players[left^int(winner)], Walkover: true}, warnings: t.Warnings}, nil
	}
	// The roster is where names are kept; a download gets them from there.
	t.Names = [2]string{}
	return reading{
		Report: c.report(t, model.Opponents{c.players[left], c.players[1-left]}), players: c.players,
		transcript: &model.Moves{Text: string(transcript.Write(t)), Left: left}, warnings: t.Warnings,
	}, nil
}

func (c expected) fits(t transcript.Transcript, likely engine.Variant) error {
	_, finished := t.Winner()
	switch score := t.FinalScore(); {
	case likely != c.Variant:
		return fault.Invalid("", "error.transcript_variant", "Theirs", i18n.Key("variant."+string(likely)), "Ours", i18n.Key("variant."+string(c.Variant)))
	case t.Length == 0:
		return fault.Invalid("", "error.transcript_money")
	case t.Length != c.Length:
		return fault.Invalid("", "error.transcript_length", "Theirs", t.Length, "Ours", c.Length)
	case !finished:
		return fault.Invalid("", "error.transcript_unfinished", "Left", score[0], "Right", score[1])
	case c.winner == "" && slices.ContainsFunc(t.Games, func(g transcript.Game) bool { return g.Result != nil && g.Result.Guessed }):
		return fault.Invalid("", "error.transcript_guessed")
	}
	return nil
}

// leftSide goes by what the caller says, else by the names, else by who won.
func (c expected) leftSide(t transcript.Transcript, said model.ID) (int, error) {
	if said != "" {
		if side := slices.Index(c.players[:], said); side >= 0 {
			return side, nil
		}
		return 0, fault.Invalid("left_id", "error.left_not_playing")
	}
	fit := func(left int) bool { return alike(t.Names[0], c.names[left]) || alike(t.Names[1], c.names[1-left]) }
	column, _ := t.Winner()
	switch {
	case fit(0) && !fit(1):
		return 0, nil
	case fit(1) && !fit(0):
		return 1, nil
	case c.winner != "":
		return slices.Index(c.players[:], c.winner) ^ int(column), nil
	}
	score := t.FinalScore()
	return 0, fault.Invalid("left_id", "error.which_column", "Left", t.Names[0], "Right", t.Names[1], "LeftScore", score[0], "RightScore", score[1])
}

// alike also takes a name's words in any order.
func alike(a, b string) bool {
	words := func(name string) []string {
		all := strings.Fields(name)
		for i, word := range all {
			all[i] = usertext.NameKey(word)
		}
		return slices.Sorted(slices.Values(all))
	}
	return usertext.NameKey(a) == usertext.NameKey(b) || slices.Equal(words(a), words(b))
}

// report is the transcript's score sheet where the match's rules make the same score
// of that, and otherwise, as for a match begun at a score, the score alone.
func (c expected) report(t transcript.Transcript, columns model.Opponents) model.Report {
	winner, _ := t.Winner()
	report := model.SheetReport(columns, t.Sheet())
	report.WinnerID, report.LoserScore = columns[winner], new(int(t.FinalScore()[winner.Other()]))
	if _, err := report.Judge(c.players, c.Terms); err != nil {
		report.Games = nil
	}
	return report
}

// judge checks a reading against a locked match.
func (r reading) judge(m *matches.Locked) (matches.Ending, error) {
	if r.transcript != nil && r.players != m.Sides.Players() {
		return matches.Ending{}, fault.Conflict("error.changed_meanwhile")
	}
	score, err := r.ByFirstNamed(m.Sides).Judge(m.Sides.Players(), m.Terms)
	return matches.Ending{Score: score, Transcript: r.transcript}, err
}
