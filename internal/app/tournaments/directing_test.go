package tournaments_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestSettingsAreCheckedAgainstTheFormat(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat")
	create := "POST " + club.Path + "/tournaments"
	for code, settings := range map[string]Object{
		"not_in_format": {"rounds": 3}, "between": {"format": "round-robin", "capacity": 129}, "no_tables": {"reserved_tables": []int{1}},
		"one_of": {"format": "swiss", "tie_breaks": []string{"height"}}, "repeats": {"format": "swiss", "tie_breaks": []string{"lot", "lot"}},
		"several": {"format": "swiss-lives", "lives": 0, "lengths": []int{7, 100}},
	} {
		settings["name"] = "Cup"
		club.Refused(422, code, create, settings)
	}
	for _, preset := range club.Items("/tournament-presets") {
		settings := preset.At("settings").(Object)
		settings["name"] = preset.String("name")
		Equal(t, "format", club.Do(create, settings).At("format"), settings["format"])
	}
	Equal(t, "estimate", club.Do("POST /tournament-estimates", Object{"format": "consolation", "entries": 13}).Number("matches"), 22)
	club.Refused(422, "between", "POST /tournament-estimates", Object{"format": "round-robin", "entries": 129})

	cup := club.Cup(4, Object{"format": "swiss", "rounds": 2, "tie_breaks": []string{}})
	Equal(t, "tie-breaks", len(club.Get(cup).List("tie_breaks")), 0)
	changed := club.Do("PATCH "+cup, Object{"format": "groups"})
	Equal(t, "another format's settings", []any{changed.At("rounds"), changed.At("group_size"), changed.At("tie_breaks.0")}, []any{0.0, 4.0, "head-to-head"})
	club.Do("POST "+cup+"/start", nil)
	club.Refused(409, "settings_frozen", "PATCH "+cup, Object{"qualifiers": 1, "tables": 2})
	club.Do("PATCH "+cup, Object{"tables": 1})
	Equal(t, "called", len(club.Items(cup+"/matches?state=playing")), 1)
}

func TestARoundRobinTakesNoMoreThan128(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat")
	cup := club.Cup(128, Object{"format": "round-robin"})
	Contains(t, club.Refused(409, "field_full", "POST "+cup+"/entries", Object{}).Text, "128")
}

func TestTheWaitingListAndCheckIn(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(6, Object{"capacity": 3, "check_in": true})
		entries := club.Items(cup + "/entries")
		statuses := func() string { return strings.Join(club.Items(cup+"/entries").Strings("state"), " ") }
		club.Do("DELETE "+cup+"/entries/"+entries[0].ID(), nil)
		Equal(t, "after a withdrawal", statuses(), "entered entered entered waiting waiting")
		club.Refused(409, "too_few_present", "POST "+cup+"/start", nil)
		for _, i := range []int{1, 3, 4, 5} {
			club.Do("PUT "+cup+"/entries/"+entries[i].ID()+"/check-in", nil)
		}
		club.Do("POST "+cup+"/start", nil)
		Equal(t, "after the draw", statuses(), "entered absent entered entered waiting")
		Equal(t, "standings", len(club.Items(cup+"/standings")), 3)
		club.Do("DELETE "+cup+"/draw", nil)
		Equal(t, "with the draw undone", statuses(), "entered entered entered waiting waiting")
		club.Do("POST "+cup+"/start", nil)

		late := Object{"player_id": entries[2].String("player_id")}
		club.Refused(409, "at_capacity", "POST "+cup+"/entries", late)
		club.Do("PATCH "+cup, Object{"capacity": 4})
		Equal(t, "the late entry's id", club.Do("POST "+cup+"/entries", late).ID(), entries[2].ID())
		Equal(t, "matches", club.PlayOut(cup), 3)
	})
}

func TestRatingLimitsAndADrawByRating(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Strong", "Weak")
		club.Play("Strong", "Weak", nil)
		cup := club.Cup(2, Object{"min_rating": 1500, "draw": "rating"})
		club.Refused(409, "rating_too_low", "POST "+cup+"/entries", Object{"name": "Weak"})
		club.Do("POST "+cup+"/entries", Object{"name": "Strong"})
		seed := club.Do("POST "+cup+"/start", nil).String("seed")

		// As anybody can check it: the best rating first, then by lot.
		lot := func(i int) string { return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s:%d", seed, i))) }
		want := map[bool][]int{true: {2, 3, 1}, false: {3, 2, 1}}[lot(1) < lot(2)]
		Equal(t, "numbers", s.Guest().Items(cup+"/entries").Ints("draw_number"), want)
	})
}

func TestADrawIsUndoneVisiblyUntilTheFirstResult(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.StartedCup(5, Object{"format": "double-elimination", "draw": "manual", "tables": 2})
		entries := club.Items(cup + "/entries").Strings("id")
		club.Do("DELETE "+cup+"/entries/"+entries[0]+"?not_begun=true", nil)
		undone := club.Do("DELETE "+cup+"/draw", nil)
		Equal(t, "undone", []any{undone.At("state"), undone.At("draws_undone"), undone.At("entries"), undone.At("seed")}, []any{"registration", 1.0, 4.0, nil})
		Equal(t, "the log", s.Guest().Items(cup + "/log")[0].String("text"), "The draw was undone. Its seed was seed.")

		club.Refused(422, "listed_twice", "PUT "+cup+"/seeding", Object{"entry_ids": []string{entries[1], entries[1]}})
		club.Do("PUT "+cup+"/seeding", Object{"entry_ids": entries[1:]})
		club.Do("POST "+cup+"/start", nil)
		first := club.Items(cup + "/matches")[0]
		Equal(t, "the first match", []string{first.String("sides.0.name"), first.String("sides.1.name")}, []string{"P2", "P5"})
		club.Do("POST "+ResultOf(first), Object{"double_no_show": true})
		club.Refused(409, "results_entered", "DELETE "+cup+"/draw", nil)
	})
}

func TestALeaverConcedesOnlyAMatchThatHasBegun(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.StartedCup(4, Object{"format": "swiss", "tables": 2})
		playing := club.Items(cup + "/matches")
		club.Do("DELETE "+EntryOf(cup, playing[0], 0)+"?not_begun=true", nil)
		club.Do("DELETE "+EntryOf(cup, playing[1], 0), nil)
		after := club.Items(cup + "/matches")
		Equal(t, "outcomes", after.Strings("outcome"), []string{"walkover", "played", ""})
		Equal(t, "rated", len(club.Board()), 2)
		Equal(t, "the log", club.Items(cup + "/log").Strings("action")[:4], []string{"round-paired", "result-entered", "player-withdrew", "player-withdrew"})
	})
}

func TestNeitherPlayerComes(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B")
		player, cup := club.Member("Anna", "member"), club.Cup(1, nil)
		player.Do("POST "+cup+"/entries", nil)
		club.Do("POST "+cup+"/start", nil)
		final, neither := club.Ready(cup)[0], Object{"double_no_show": true}
		player.Refused(403, "needs_role", "POST "+ResultOf(final), neither)
		club.Refused(422, "no_winner", "PUT "+club.Play("A", "B", Object{"rated": false})+"/result", neither)
		club.Do("POST "+ResultOf(final), WonBy(final, 0))
		club.Do("PUT "+ResultOf(final), neither)
		club.Do("POST "+ResultOf(final), neither)
		Equal(t, "the end", []any{club.Get(cup).At("state"), club.Get(cup).At("winner_id"), len(club.Board())}, []any{"finished", nil, 0})
		Equal(t, "places", club.Items(cup+"/standings").Ints("place"), []int{2, 2})
	})
}

func TestAPreviewChangesNothingAndForetellsTheCorrection(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.StartedCup(4, Object{"format": "consolation"})
		first := club.Ready(cup)[0]
		club.PlayOut(cup)
		everything := func() []any { return []any{club.Board(), club.Items(cup + "/matches"), club.Items(cup + "/log")} }
		before := everything()
		preview := club.Do("POST "+ResultOf(first)+"/preview", WonBy(first, 1))
		Equal(t, "the deletion's matches", len(club.Do("POST "+ResultOf(first)+"/preview", nil).List("matches")), 3)
		Equal(t, "after previews", everything(), before)
		Equal(t, "what is in the way", []any{len(preview.List("dependent_match_ids")), preview.At("reopens")}, []any{2, true})

		replay := WonBy(first, 1)
		replay["dependents"] = "replay"
		club.Do("PUT "+ResultOf(first), replay)
		for _, change := range preview.List("matches") {
			Equal(t, "a match", club.Get("/matches/"+change.String("after.id")).Value, change.At("after"))
		}
		Contains(t, strings.Join(club.Items(cup + "/log").Strings("action")[:4], " "), "match-voided match-voided result-corrected")
		Equal(t, "a rating", club.Board()[preview.String("ratings.1.name")]["rating"], preview.At("ratings.1.after"))
	})
}

func TestAPlayoffThatIsSeededAgainKeepsItsResultsRated(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.StartedCup(4, Object{"format": "swiss", "rounds": 1, "playoff": 2, "tie_breaks": []string{"point-difference"}})
		round := club.Ready(cup)
		for i, match := range round {
			club.Do("POST "+ResultOf(match), Object{"winner_id": WonBy(match, 0)["winner_id"], "loser_score": i})
		}
		Equal(t, "terms", club.Items(cup + "/standings")[0].List("tie_breaks.0.terms").Ints("value"), []int{7})
		club.PlayOut(cup)
		club.Refused(409, "dependents", "DELETE "+ResultOf(round[0]), nil)
		club.Do("DELETE "+ResultOf(round[0])+"?dependents=replay", nil)
		Equal(t, "matches and results", []int{len(club.Items(cup + "/matches")), len(club.Items(club.Path + "/matches"))}, []int{2, 2})
		Equal(t, "left to play", club.PlayOut(cup), 2)
	})
}
