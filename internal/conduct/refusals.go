package conduct

import (
	"errors"

	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

var messages = map[error]string{
	tournament.ErrWithdrawn:  "error.walkover_by_withdrawal",
	tournament.ErrRecordOnly: "error.record_only",
	tournament.ErrRebought:   "error.rebought",
	tournament.ErrNoRebuy:    "error.no_rebuy",
	tournament.ErrNoBye:      "error.no_bye",
	tournament.ErrBegun:      "error.match_begun",
}

// refusal puts an error of package tournament about those fixtures into the reader's words.
func (t *Tournament) refusal(err error, fixtures []model.Fixture) error {
	if dependents, ok := errors.AsType[*tournament.DependentsError](err); ok {
		var named []model.Fixture
		for _, number := range dependents.Fixtures {
			named = append(named, fixtures[indexOf(fixtures, number)])
		}
		return t.inTheWay("error.dependents", named)
	}
	if key, known := fault.For(err, messages); known {
		return fault.Conflict(key)
	}
	return err
}

// A refusal gives the ids of all the matches in the way, and the names of so many.
const maxNamed = 12

// inTheWay refuses with a message that counts some matches, and lists them.
func (t *Tournament) inTheWay(key string, fixtures []model.Fixture) error {
	refusal := fault.Conflict(key, "Count", len(fixtures))
	for _, f := range fixtures {
		if refusal.Matches = append(refusal.Matches, string(f.ID)); len(refusal.Causes) < maxNamed {
			names := t.Sides(f).Names()
			refusal.Causes = append(refusal.Causes, fault.Conflict("error.match_in_the_way", "First", names[0], "Second", names[1], "Round", naming.Round(f)))
		}
	}
	return refusal
}
