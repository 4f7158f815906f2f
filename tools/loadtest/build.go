package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/store"
)

// federation is a database and the zary that serves it.
type federation struct {
	size
	process
	table
	source, folder string
	// admin is a token, which no rate limit holds back, and fans are those of ordinary accounts.
	admin string
	fans  []string
	// oldest is the large club's first match.
	oldest reply
}

// The first two clubs.
const small, large = "club-0", "club-1"

func slug(club int) string { return fmt.Sprint("club-", club) }

func playerName(i int) string {
	given := []string{"Aram", "Беслан", "Dilnoza", "Елена", "Farid", "Гиви", "Hasmik", "Ильдар"}
	return fmt.Sprintf("%s No%05d", given[i%len(given)], i)
}

func (f *federation) build(ctx context.Context) error {
	began := time.Now()
	if err := f.addAccounts(ctx); err != nil {
		return err
	}
	if err := f.restart(ctx); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // the same federation each time
	var players, matches int
	for club := range f.clubs {
		rest := national.clubs - club
		p, m := (f.players-players)/rest, (f.matches-matches)/rest
		if club < 2 {
			p, m = f.smallPlayers*(1+9*club), f.smallMatches*(1+9*club)
		}
		if err := f.addClub(ctx, slug(club), history(random, p, m)); err != nil {
			return err
		}
		players, matches = players+p, matches+m
	}
	f.note("Built, through the API", fmt.Sprintf("%d clubs, %d players and %d matches in %.0f s", f.clubs, players, matches, time.Since(began).Seconds()))
	return nil
}

func (f *federation) addAccounts(ctx context.Context) (err error) {
	db, err := store.Open(ctx, f.source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	a := accounts.New(txn.NewEnv(db))
	for i := range 1 + f.phones {
		account, err := a.Add(txn.WithCaller(ctx, txn.Operator()), fmt.Sprintf("Fan No%05d", i), i == 0)
		if err != nil {
			return fmt.Errorf("the database must be empty: %w", err)
		}
		token, err := a.CreateToken(txn.WithCaller(ctx, txn.Caller{Account: account}), "benchmark")
		if err != nil {
			return err
		}
		f.fans = append(f.fans, token.Text)
	}
	f.admin, f.fans = f.fans[0], f.fans[1:]
	return nil
}

// history is a table of the last five years' results, in which everybody plays. The first row is older than the rest.
func history(random *rand.Rand, players, matches int) []byte {
	table := bytes.NewBufferString("date,winner,loser,length\n")
	const days = 5 * 365
	for i := range matches {
		winner := cmp.Or(max(players-i, 0), 1+random.IntN(players)) - 1
		loser := (winner + 1 + random.IntN(players-1)) % players
		date := time.Now().AddDate(0, 0, -2-days+i*days/matches+min(i, 1)-1)
		fmt.Fprintf(table, "%s,%s,%s,%d\n", date.Format(time.DateOnly), playerName(winner), playerName(loser), 3+2*random.IntN(4))
	}
	return table.Bytes()
}

func (f *federation) addClub(ctx context.Context, slug string, history []byte) error {
	if _, err := f.ask(ctx, f.admin, "POST /clubs", object{"slug": slug, "name": slug}); err != nil {
		return err
	}
	if _, err := f.ask(ctx, f.admin, "POST /clubs/"+slug+"/imports/results?variant=short", history); err != nil || slug != large {
		return err
	}
	first, err := f.ask(ctx, f.admin, fmt.Sprintf("GET /clubs/%s/players?q=No%05d", large, 10*f.smallPlayers-1), nil)
	if err != nil {
		return err
	}
	matches, err := f.list(ctx, "/clubs/"+large+"/matches?limit=1000&player_id="+first.Items[0].ID)
	if err != nil {
		return err
	}
	f.oldest = matches[len(matches)-1]
	return nil
}

// list reads every page of a list. The path must have a query.
func (f *federation) list(ctx context.Context, path string) (items []reply, err error) {
	for page := (reply{}); err == nil; {
		page, err = f.ask(ctx, f.admin, "GET "+path+"&cursor="+page.Next, nil)
		if items = append(items, page.Items...); page.Next == "" {
			break
		}
	}
	return items, err
}

// bracket starts a knockout, which the accounts with those tokens join and the club's own players fill up.
func (f *federation) bracket(ctx context.Context, club string, entries int, joining []string) (path string, err error) {
	cup, badCup := f.ask(ctx, f.admin, "POST /clubs/"+club+"/tournaments", object{"name": "Cup", "variant": "short", "format": "single-elimination", "match_length": 7})
	roster, badRoster := f.list(ctx, "/clubs/"+club+"/players?limit=1000")
	path, err = "/tournaments/"+cup.ID, cmp.Or(badCup, badRoster)
	for i := 0; i < entries && err == nil; i++ {
		if i < len(joining) {
			_, err = f.ask(ctx, joining[i], "POST "+path+"/entries", object{})
		} else {
			_, err = f.ask(ctx, f.admin, "POST "+path+"/entries", object{"player_id": roster[i].ID})
		}
	}
	if err == nil {
		_, err = f.ask(ctx, f.admin, "POST "+path+"/start", nil)
	}
	return path, err
}

// win is the request in which a player wins a match.
func (f *federation) win(match, player string) []byte {
	return call(f.admin, "POST /matches/"+match+"/result", object{"winner_id": player, "loser_score": 3})
}
