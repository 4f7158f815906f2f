package pools_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// eachDraftingSite runs a test on sites that take a draft for a replay of more than two results.
func eachDraftingSite(t *testing.T, test func(*testing.T, *Site)) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		test(t, NewSite(t, source, func(env *txn.Env) { env.ShortReplay = 2 }))
	})
}

// randomTable has results between players named from a prefix, on random days of a year.
func randomTable(random *rand.Rand, prefix string, players, rows int) []byte {
	var table strings.Builder
	table.WriteString("date,winner,loser,length\n")
	for range rows {
		winner := random.IntN(players)
		loser := (winner + 1 + random.IntN(players-1)) % players
		fmt.Fprintf(&table, "%s,%s%d,%s%d,%d\n", randomTime(random), prefix, winner, prefix, loser, 1+random.IntN(9))
	}
	return []byte(table.String())
}

func randomTime(random *rand.Rand) string {
	return time.Date(2025, 1, 1, 0, random.IntN(500_000), 0, 0, time.UTC).Format(time.RFC3339)
}

// onShow is all that a visitor can read of a club's results, ratings and roster, and its owner of the imports.
func onShow(club *Club) (texts []string) {
	for _, list := range []string{"/leaderboard", "/matches", "/players", "/imports"} {
		texts = append(texts, club.Do("GET "+club.Path+list+"?limit=1000", nil).Text)
	}
	return texts
}

func TestLongChangesLeaveTheRatingsOfAReplay(t *testing.T) {
	eachDraftingSite(t, func(t *testing.T, s *Site) {
		random := rand.New(rand.NewPCG(16, 2))
		club := s.Account("Owner").Club("ararat")
		club.Do("POST "+club.Path+"/imports/results", randomTable(random, "P", 8, 30))
		pick := func(list string) JSON {
			items := club.Items(club.Path + list + "?limit=1000")
			if len(items) == 0 {
				return JSON{}
			}
			return items[random.IntN(len(items))]
		}
		ratingOf := func(player string) any {
			for _, row := range club.Items(club.Path + "/leaderboard?limit=1000") {
				if row.String("player_id") == player {
					return row.At("rating")
				}
			}
			return nil
		}
		previewed := func(effects Reply) {
			for _, change := range effects.List("ratings") {
				if now := ratingOf(change.String("player_id")); now != nil {
					Equal(t, "a previewed rating", change.At("after"), now)
				}
			}
		}
		for turn := range 60 {
			match := pick("/matches")
			one := pick("/players")
			other := pick("/players")
			switch turn % 9 {
			case 0:
				club.Do("POST "+club.Path+"/imports/results", randomTable(random, fmt.Sprint("P", turn%2), 6, 8))
			case 1:
				correction := WonBy(match, 1)
				correction["played_at"] = randomTime(random)
				effects := club.Do("POST "+ResultOf(match)+"/preview", correction)
				club.Do("PUT "+ResultOf(match), correction)
				previewed(effects)
			case 2:
				club.Do("DELETE "+ResultOf(match), nil)
			case 3:
				club.Do("PUT /players/"+one.ID()+"/opening", Object{"rating": 1400 + random.IntN(300), "experience": random.IntN(500)})
			case 4:
				merges, from := "POST /players/"+one.ID()+"/merges", Object{"player_id": other.ID(), "partial": true}
				if one.ID() != other.ID() {
					preview := club.Do(merges+"?preview=true", from)
					club.Do(merges, from)
					Equal(t, "the previewed rating of a merge", preview.At("ratings.short"), ratingOf(one.ID()))
				}
			case 5:
				if one.ID() != other.ID() {
					club.Do("POST "+club.Path+"/matches", Object{
						"variant": "short", "length": 5, "player_ids": []string{one.ID(), other.ID()}, "result": Object{"winner_id": one.ID()}, "played_at": randomTime(random),
					})
				}
			case 6:
				if merges := club.Items(club.Path + "/merges"); len(merges) > 0 && turn%2 == 0 {
					club.Do("DELETE /merges/"+merges[0].ID(), nil)
				}
			case 7:
				if made := club.Items(club.Path + "/imports"); len(made) > 1 && turn%2 == 0 {
					club.Do("DELETE /imports/"+made[0].ID(), nil)
				}
			case 8:
				club.Do("PATCH "+club.Path, Object{"rating": Object{"start": 1400 + turn}})
			}
			s.Audit()
		}
	})
}

// importing brings a table into a club, and calls meanwhile once all its rows are stored and none is published.
func importing(ctx context.Context, s *Site, slug string, table []byte, meanwhile func()) error {
	_, err := imports.New(s.Env).Import(ctx, slug, imports.Upload{Kind: model.ResultsImport, Variant: engine.Short, File: table, Progress: func(p imports.Progress) {
		if p.Total > 0 && p.Done == p.Total {
			meanwhile()
		}
	}})
	return err
}

func TestAnImportUnderWayIsUnseenAndHoldsUpNoOtherClub(t *testing.T) {
	eachDraftingSite(t, func(t *testing.T, s *Site) {
		random := rand.New(rand.NewPCG(16, 3))
		club, other := s.Account("Owner").Club("ararat", "Anna", "Boris"), s.Account("Neighbour").Club("sevan", "Vera", "Gleb")
		club.Do("POST "+club.Path+"/imports/results", randomTable(random, "P", 4, 10))
		before, entered := onShow(club), make(chan struct{})

		Check(t, importing(s.Operator(), s, "ararat", randomTable(random, "P", 8, 20), func() {
			go func() {
				defer close(entered)
				club.Play("Anna", "Boris", nil)
			}()
			other.Play("Vera", "Gleb", nil)
			Equal(t, "the club meanwhile", onShow(club), before)
			s.Audit()
		}))
		<-entered
		Equal(t, "the results, with the one that waited", len(club.Items(club.Path+"/matches")), 31)
	})
}

func TestAnImportThatFailsAtItsEndLeavesNothing(t *testing.T) {
	eachDraftingSite(t, func(t *testing.T, s *Site) {
		random := rand.New(rand.NewPCG(16, 4))
		club := s.Account("Owner").Club("ararat")
		director := club.Member("Director", "director")
		club.Do("POST "+club.Path+"/imports/results", randomTable(random, "P", 4, 10))
		before, rows := onShow(club), s.Dump()

		// By the time that the role is found to have gone, the earlier results have their new rates too.
		ctx := txn.WithCaller(t.Context(), txn.Caller{Account: model.Account{ID: model.ID(director.AccountID)}})
		err := importing(ctx, s, "ararat", randomTable(random, "P", 8, 20), func() {
			club.Do("PUT "+club.Path+"/members/"+director.AccountID, Object{"role": "member"})
		})
		refusal, _ := fault.As(err)
		Equal(t, "the refusal", refusal.Kind, fault.KindForbidden)
		Equal(t, "the club before the sweep", onShow(club), before)

		second := club.Items(club.Path + "/matches")[1]
		club.Do("PUT "+ResultOf(second), WonBy(second, 1))
		s.Audit()
		before = onShow(club)
		s.Wait(0)
		Equal(t, "the club after the sweep", onShow(club), before)
		for _, table := range []string{"results", "players", "imports", "drafts"} {
			Equal(t, "rows of "+table, s.Count(table), len(rows[table]))
		}
	})
}

func TestAClubGoesOnWhenItsImportHasFallenSilent(t *testing.T) {
	eachDraftingSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Boris")
		table := randomTable(rand.New(rand.NewPCG(16, 5)), "P", 8, 20)
		err := importing(s.Operator(), s, "ararat", table, func() {
			s.Clock.Advance(time.Minute)
			club.Play("Anna", "Boris", nil)
		})
		refusal, _ := fault.As(err)
		Equal(t, "the refusal", refusal.Code(), "changed_meanwhile")
		Equal(t, "the results", len(club.Items(club.Path+"/matches")), 1)

		club.Do("POST "+club.Path+"/imports/results", table)
		Equal(t, "the results after another try", len(club.Items(club.Path+"/matches")), 21)
		Equal(t, "the stored results", s.Count("results"), 21)
	})
}

func TestAnUndoneImportIsGoneAtOnceAndSweptLater(t *testing.T) {
	eachDraftingSite(t, func(t *testing.T, s *Site) {
		random := rand.New(rand.NewPCG(16, 6))
		club := s.Account("Owner").Club("ararat")
		club.Do("POST "+club.Path+"/imports/results", randomTable(random, "P", 4, 10))
		before := onShow(club)
		club.Do("DELETE /imports/"+club.Do("POST "+club.Path+"/imports/results", randomTable(random, "P", 8, 20)).ID(), nil)
		Equal(t, "the club before the sweep", onShow(club), before)
		s.Wait(0)
		Equal(t, "the club after the sweep", onShow(club), before)
		Equal(t, "the stored results", s.Count("results"), 10)
		Equal(t, "the drafts", s.Count("drafts"), 0)
	})
}

func TestPreviewsAnswerWhileTheClubIsLocked(t *testing.T) {
	eachDraftingSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Twin")
		cup := club.Cup(4, Object{"fee": 10, "prizes": Prizes(70, 30)})
		club.Do("POST "+cup+"/start", nil)
		club.PlayOut(cup)
		final := club.Items(cup + "/matches")[2]

		Check(t, txn.Do(s.Operator(), s.Env, func(tx *txn.Tx) error {
			m, err := matches.Lock(tx, model.ID(final.ID()))
			Check(t, err)
			_, err = pools.LockAll(tx, m.Club.ID)
			club.Do("POST /players/"+club.Players["Twin"]+"/merges?preview=true", Object{"player_id": club.Players["P1"]})
			club.Do("POST "+club.Path+"/imports/results?preview=true", []byte("date,winner,loser,length\n2026-01-05,P1,P2,5"))

			winnings := club.Do("POST "+ResultOf(final)+"/preview", WonBy(final, 1)).List("winnings")
			Equal(t, "who would have prizes", winnings.Strings("name"), []string{final.String("sides.1.name"), final.String("sides.0.name")})
			Equal(t, "the prizes before", winnings.Ints("before"), []int{12, 28})
			Equal(t, "the prizes after", winnings.Ints("after"), []int{28, 12})
			return err
		}))
	})
}

func TestACorrectionsPreviewShowsTheStakeThatItMoves(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Boris")
		match := club.Play("Anna", "Boris", Object{"stake": 5})
		winnings := club.Do("POST "+match+"/result/preview", Object{"winner_id": club.Players["Boris"]}).List("winnings")
		Equal(t, "who", winnings.Strings("name"), []string{"Boris", "Anna"})
		Equal(t, "before", winnings.Ints("before"), []int{-5, 5})
		Equal(t, "after", winnings.Ints("after"), []int{5, -5})
	})
}
