package cube_test

import (
	"fmt"

	"github.com/zaryclub/zary/cube"
)

func ExampleMatch_RecordSheet() {
	rules, _ := cube.Options{}.Resolve(cube.Usual{Scoring: cube.Koks, Cube: true})
	match, _ := cube.NewMatch(rules, 5)

	_, err := match.RecordSheet([]cube.Game{
		{Winner: cube.First, Kind: cube.Mars, Cube: 2},
		{Winner: cube.Second, Kind: cube.Oin, Cube: 2},
	})
	fmt.Println(err)
	// Output: game 2: cube: there is no cube in the Crawford game
}

func ExampleMatch_Double() {
	rules, _ := cube.Options{Preset: cube.OinMars}.Resolve(cube.Usual{})
	match, _ := cube.NewMatch(rules, 7)

	match, _ = match.Throw()
	match, _ = match.BeginTurn(cube.Second)
	match, _ = match.Double(cube.Second)
	match, _ = match.Take()
	match, _ = match.Throw()
	match, _ = match.Win(cube.First, cube.Mars)
	fmt.Println(match.Score())
	// Output: [4 0]
}
