package cube_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zaryclub/zary/cube"
)

func chouetteOf(t *testing.T, players int, rules cube.ChouetteRules) cube.Chouette {
	t.Helper()
	rules.Rules = cube.Rules{Scoring: cube.Koks, Cube: true, Progression: cube.Geometric, Jacoby: true}
	c, err := cube.NewChouette(rules, players)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func playChouette(t *testing.T, c cube.Chouette, g cube.ChouetteGame) (cube.Chouette, []int64) {
	t.Helper()
	points, rotation, err := c.Score(g)
	if err == nil {
		c, err = c.Record(g, rotation)
	}
	if err != nil {
		t.Fatal(err)
	}
	return c, points
}

func at(player int, value int64, droppedBy cube.Party) cube.CrewCube {
	return cube.CrewCube{Player: player, Cube: value, DroppedBy: droppedBy}
}

func chouetteGame(winner cube.Party, kind cube.Kind, cubes ...cube.CrewCube) cube.ChouetteGame {
	return cube.ChouetteGame{Winner: winner, Kind: kind, Cubes: cubes}
}

func TestAChouetteScoresEachCubeAndFollowsTheCaptain(t *testing.T) {
	const a, b, c, d = 0, 1, 2, 3
	table := chouetteOf(t, 4, cube.ChouetteRules{})
	for _, want := range []struct {
		game   cube.ChouetteGame
		points []int64
		order  []int
	}{
		{chouetteGame(cube.Crew, cube.Oin, at(b, 2, ""), at(c, 2, ""), at(d, 1, cube.Crew)), []int64{-3, 2, 2, -1}, []int{b, c, d, a}},
		{chouetteGame(cube.Box, cube.Mars, at(c, 2, ""), at(d, 1, ""), at(a, 1, cube.Box)), []int64{1, 4, -4, -1}, []int{b, d, a, c}},
		{chouetteGame(cube.Crew, cube.Oin, at(d, 1, cube.Crew), at(a, 4, ""), at(c, 2, "")), []int64{4, -5, 2, -1}, []int{b, a, c, d}},
	} {
		var points []int64
		if table, points = playChouette(t, table, want.game); !slices.Equal(points, want.points) || !slices.Equal(table.Order(), want.order) {
			t.Fatalf("got %v and the order %v, want %v", points, table.Order(), want)
		}
	}
	if got := table.Totals(); !slices.Equal(got, []int64{2, 1, 0, -3}) {
		t.Errorf("the totals are %v", got)
	}
}

func TestABoxWhoMustBreakEvenSharesTheLossWithAPartner(t *testing.T) {
	game := chouetteGame(cube.Crew, cube.Oin, at(1, 1, cube.Crew), at(3, 4, ""))
	game.Partner = new(2)
	table, points := playChouette(t, chouetteOf(t, 4, cube.ChouetteRules{BreakEven: true, PartnerFrom: 4}), game)
	if !slices.Equal(points, []int64{-2, -1, -1, 4}) || !slices.Equal(table.Order(), []int{2, 3, 1, 0}) {
		t.Errorf("got %v and the order %v", points, table.Order())
	}
}

func TestWhoeverSitsOutKeepsTheirPlace(t *testing.T) {
	table, _ := chouetteOf(t, 4, cube.ChouetteRules{}).Set(2, cube.SittingOut)
	table, _ = playChouette(t, table, chouetteGame(cube.Box, cube.Oin, at(1, 1, ""), at(3, 1, "")))
	table, _ = table.Set(4, cube.Playing)
	if table, _ = table.Set(2, cube.Playing); !slices.Equal(table.Order(), []int{0, 2, 3, 1, 4}) {
		t.Errorf("the order is %v", table.Order())
	}
}

func TestAChouetteRefusesWhatCannotHaveBeenPlayed(t *testing.T) {
	partnered := chouetteGame(cube.Box, cube.Oin, at(1, 1, ""))
	partnered.Partner = new(2)
	for _, c := range []struct {
		game cube.ChouetteGame
		want error
	}{
		{chouetteGame(cube.Box, cube.Oin, at(1, 3, ""), at(2, 1, "")), cube.ErrValue},
		{chouetteGame(cube.Box, cube.Oin, at(1, 1, ""), at(1, 1, "")), cube.ErrCrew},
		{chouetteGame(cube.Box, cube.Oin, at(0, 1, ""), at(1, 1, ""), at(2, 1, "")), cube.ErrCrew},
		{chouetteGame(cube.Box, cube.Drop, at(1, 1, cube.Crew), at(2, 1, "")), cube.ErrEnding},
		{chouetteGame("", cube.Oin, at(1, 1, ""), at(2, 1, "")), cube.ErrEnding},
		{chouetteGame(cube.Box, cube.Oin, at(1, 1<<61, ""), at(2, 1<<61, "")), cube.ErrOverflow},
		{partnered, cube.ErrPartner},
	} {
		if _, _, err := chouetteOf(t, 3, cube.ChouetteRules{PartnerFrom: 4}).Score(c.game); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.game, err, c.want)
		}
	}
}

func TestARandomChouetteSumsToNothingAndKeepsEachPlayerInTheOrderOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 0))
	parties := []cube.Party{cube.Box, cube.Crew, "", ""}
	for range 200 {
		table := chouetteOf(t, 3+random.IntN(10), cube.ChouetteRules{BreakEven: random.IntN(2) == 0, PartnerFrom: random.IntN(8)})
		for range 40 {
			if order := table.Order(); len(order) < 2 || random.IntN(4) == 0 {
				presence := []cube.Presence{cube.Playing, cube.Playing, cube.SittingOut, cube.Left}[random.IntN(4)]
				table, _ = table.Set(random.IntN(len(table.Totals())+1), presence) // a full table stays as it is
			} else {
				game := chouetteGame(parties[random.IntN(2)], []cube.Kind{cube.Oin, cube.Mars, cube.Koks}[random.IntN(3)])
				if table.MayTakePartner() && random.IntN(2) == 0 {
					game.Partner, order = new(order[len(order)-1]), order[:len(order)-1]
				}
				for _, player := range order[1:] {
					game.Cubes = append(game.Cubes, at(player, 1<<random.IntN(4), parties[random.IntN(4)]))
				}
				table, _ = playChouette(t, table, game)
			}
			var sum int64
			var playing []int
			for player, presence := range table.Presences() {
				if sum += table.Totals()[player]; presence == cube.Playing {
					playing = append(playing, player)
				}
			}
			if sum != 0 || !slices.Equal(slices.Sorted(slices.Values(table.Order())), playing) {
				t.Fatalf("the totals are %v, and the order %v of %v", table.Totals(), table.Order(), playing)
			}
		}
	}
}
