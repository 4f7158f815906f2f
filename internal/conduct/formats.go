package conduct

import (
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

type bracketFormat interface {
	Fixtures(drawn []tournament.Entry) ([]tournament.Fixture, error)
	Standings([]tournament.Fixture) []tournament.Standing
}

type swissFormat interface {
	NextRound(s tournament.Stage, sittingOut []tournament.Entry) ([]tournament.Fixture, error)
	Standings(tournament.Stage) ([]tournament.Standing, error)
}

// formats turns the settings into the formats of package tournament.
type formats struct{ t *Tournament }

func (t *Tournament) formats() formats { return formats{t} }

// roundLength is the match length in a round of a Swiss or a round robin.
func (fm formats) roundLength(round int) int {
	lengths := fm.t.OrMatchLength(fm.t.Plan.RoundLengths)
	return lengths[min(round, len(lengths))-1]
}

func (fm formats) bracket(kind model.StageKind) bracketFormat {
	main, losers := fm.t.OrMatchLength(fm.t.Plan.Lengths), fm.t.OrMatchLength(fm.t.Plan.ConsolationLengths)
	switch {
	case kind == model.LastChanceStage:
		return tournament.SingleElimination{Lengths: losers[len(losers)-1:]}
	case fm.t.Format == model.Consolation:
		return tournament.Consolation{Lengths: main, ConsolationLengths: losers}
	case fm.t.Format == model.DoubleElimination:
		return tournament.DoubleElimination{Lengths: main, LowerLengths: losers, NoReset: !fm.t.Plan.Reset}
	}
	return tournament.SingleElimination{Lengths: main, ThirdPlace: fm.t.Plan.ThirdPlace}
}

func (fm formats) swiss(s model.Stage) swissFormat {
	if fm.t.Format == model.SwissLives {
		return tournament.SwissLives{Lives: fm.t.Plan.Lives, Length: fm.t.MatchLength, Playoff: fm.t.Plan.Playoff, TieBreaks: fm.t.Plan.TieBreaks}
	}
	return tournament.Swiss{Rounds: s.Rounds, Length: fm.t.MatchLength, TieBreaks: fm.t.Plan.TieBreaks}
}

func (fm formats) roundRobin() tournament.RoundRobin {
	return tournament.RoundRobin{Length: fm.t.MatchLength, TwoCycles: fm.t.Plan.TwoCycles, TieBreaks: fm.t.Plan.TieBreaks}
}

func (fm formats) addBracket(kind model.StageKind, drawn []tournament.Entry) error {
	layout, err := fm.bracket(kind).Fixtures(drawn)
	fm.t.addStage(model.Stage{Kind: kind, Entries: drawn}, layout)
	return err
}

// soFar is a Swiss or a round robin as package tournament takes it. Somebody who withdrew only after reaching the playoff does
// not count as withdrawn here.
func (fm formats) soFar(s model.Stage) tournament.Stage {
	fixtures := fm.t.fixturesOf(s.Number)
	stage := tournament.Stage{Entries: s.Entries, Withdrawn: fm.t.withdrawn(), Fixtures: model.Layout(fixtures), LoserScores: map[int]int{}}
	if playoff := fm.t.stageOf(model.PlayoffStage); playoff != nil {
		stage.Withdrawn = slices.DeleteFunc(stage.Withdrawn, func(key tournament.Entry) bool { return slices.Contains(playoff.Entries, key) })
	}
	stage.MatchPoints, stage.Boards = fm.t.DrawsStand(s.Kind), map[int][2]int{}
	for _, f := range fixtures {
		if f.IsTie() {
			stage.Boards[f.Number] = f.BoardsWon
		}
		if score, known := fm.t.LoserScores[f.ID]; known {
			stage.LoserScores[f.Number] = score
		}
	}
	return stage
}
