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

func (t *Tournament) orMatchLength(lengths []int) []int {
	if len(lengths) == 0 {
		return []int{t.MatchLength}
	}
	return lengths
}

// roundLength is the match length in a round of a Swiss or a round robin.
func (t *Tournament) roundLength(round int) int {
	lengths := t.orMatchLength(t.Plan.RoundLengths)
	return lengths[min(round, len(lengths))-1]
}

func (t *Tournament) bracketFormat(kind model.StageKind) bracketFormat {
	main, losers := t.orMatchLength(t.Plan.Lengths), t.orMatchLength(t.Plan.ConsolationLengths)
	switch {
	case kind == model.LastChanceStage:
		return tournament.SingleElimination{Lengths: losers[len(losers)-1:]}
	case t.Format == model.Consolation:
		return tournament.Consolation{Lengths: main, ConsolationLengths: losers}
	case t.Format == model.DoubleElimination:
		return tournament.DoubleElimination{Lengths: main, LowerLengths: losers, NoReset: !t.Plan.Reset}
	}
	return tournament.SingleElimination{Lengths: main, ThirdPlace: t.Plan.ThirdPlace}
}

func (t *Tournament) swissFormat(s model.Stage) swissFormat {
	if t.Format == model.SwissLives {
		return tournament.SwissLives{Lives: t.Plan.Lives, Length: t.MatchLength, Playoff: t.Plan.Playoff, TieBreaks: t.Plan.TieBreaks}
	}
	return tournament.Swiss{Rounds: s.Rounds, Length: t.MatchLength, TieBreaks: t.Plan.TieBreaks}
}

func (t *Tournament) roundRobin() tournament.RoundRobin {
	return tournament.RoundRobin{Length: t.MatchLength, TwoCycles: t.Plan.TwoCycles, TieBreaks: t.Plan.TieBreaks}
}

func (t *Tournament) addBracket(kind model.StageKind, drawn []tournament.Entry) error {
	layout, err := t.bracketFormat(kind).Fixtures(drawn)
	t.addStage(model.Stage{Kind: kind, Entries: drawn}, layout)
	return err
}

// soFar is a stage that counts points, as package tournament takes it. One who has left
// only since reaching the playoff saw this stage out.
func (t *Tournament) soFar(s model.Stage) tournament.Stage {
	fixtures := t.fixturesOf(s.Number)
	stage := tournament.Stage{Entries: s.Entries, Withdrawn: t.withdrawn(), Fixtures: model.Layout(fixtures), LoserScores: map[int]int{}}
	if playoff := t.stageOf(model.PlayoffStage); playoff != nil {
		stage.Withdrawn = slices.DeleteFunc(stage.Withdrawn, func(key tournament.Entry) bool { return slices.Contains(playoff.Entries, key) })
	}
	for _, f := range fixtures {
		if score, known := t.LoserScores[f.ID]; known {
			stage.LoserScores[f.Number] = score
		}
	}
	return stage
}

// LeastField is the fewest entries that a format can be drawn with.
func LeastField(format model.Format) int {
	if format == model.Consolation {
		return 3
	}
	return 2
}

// GreatestField is the most entries that a format takes.
func GreatestField(format model.Format) int {
	if format == model.RoundRobin {
		return tournament.MaxRoundRobin
	}
	return tournament.MaxField
}
