package index_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/rating"
)

func TestASearchFollowsTheRoster(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Ivan Ivanov", "Boris Ivanov", "Пётр Сидоров", "Anna", "Zoe")
		s.Account("Other").Club("other", "Ivan Other")
		finds := func(text string, want ...string) {
			t.Helper()
			Equal(t, text, fmt.Sprint(club.Items(club.Path+"/players?q="+url.QueryEscape(text)).Strings("name")), fmt.Sprint(want))
		}
		finds("van", "Boris Ivanov", "Ivan Ivanov")
		finds("ivanov boris", "Boris Ivanov")
		finds("ПЕТР", "Пётр Сидоров")
		finds("%")

		added := club.Do("POST "+club.Path+"/players", Object{"name": "Carl Vanin"}).ID()
		finds("van", "Boris Ivanov", "Carl Vanin", "Ivan Ivanov")
		club.Do("PATCH /players/"+club.Players["Boris Ivanov"], Object{"name": "Boris Petrov"})
		finds("van", "Carl Vanin", "Ivan Ivanov")
		finds("boris", "Boris Petrov")
		club.Do("DELETE /players/"+added, nil)
		Equal(t, "a page of one, past a deleted player", club.Items(club.Path+"/players?q=van&limit=1").Strings("name"), []string{"Ivan Ivanov"})

		merge := club.Do("POST /players/"+club.Players["Anna"]+"/merges", Object{"player_id": club.Players["Ivan Ivanov"]}).ID()
		finds("van")
		club.Do("DELETE /merges/"+merge, nil)
		finds("van", "Ivan Ivanov")
		list := club.Do("POST "+club.Path+"/imports/players", []byte("Vanda")).ID()
		finds("van", "Ivan Ivanov", "Vanda")
		club.Do("DELETE /imports/"+list, nil)
		club.Do("POST /players/"+club.Players["Ivan Ivanov"]+"/erase", nil)
		finds("van")
	})
}

func TestClaimablePlayersAreFoundPastThoseWithAccounts(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Петров Иван", "Ivan Sidorov")
		for i := range 12 {
			club.Member(fmt.Sprint("Ivan Petrov ", i), "member")
		}
		Equal(t, "offered", s.Account("ivan_petrov").Items(club.Path+"/claimable-players").Strings("name"), []string{"Петров Иван"})
	})
}

func TestLeaderboardsFollowEveryKindOfChange(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		names := strings.Fields("Anna Boris Carl Dana Egor Fanny Gor Hanna Ivan Jana")
		club, random := s.Account("Owner").Club("ararat", names...), rand.New(rand.NewPCG(1, 1))
		daysAgo := func() string { return s.Clock.Now().AddDate(0, 0, -1-random.IntN(700)).Format(time.DateOnly) }
		pair := func() (string, string) {
			order := random.Perm(len(names))
			return names[order[0]], names[order[1]]
		}
		var matches []string
		play := func(changes Object) {
			winner, loser := pair()
			matches = append(matches, club.Play(winner, loser, changes))
		}
		check := func(after string) {
			t.Helper()
			s.Clock.Advance(time.Duration(random.IntN(3)) * 20 * time.Hour)
			for _, v := range []ratings.View{
				{Active: true}, {Established: true}, {Text: "an"}, {Text: "an", Active: true},
				{AsOf: daysAgo()}, {AsOf: daysAgo(), Active: true, Text: "a"}, {AsOf: "2100-01-01"},
			} {
				page := model.Page{Offset: random.IntN(2), Limit: 1 + random.IntN(10)}
				got, err := ratings.New(s.Env).Leaderboard(t.Context(), "ararat", engine.Short, v, page)
				Check(t, err)
				Equal(t, fmt.Sprintf("%+v after %s", v, after), fmt.Sprint(got), fmt.Sprint(model.Cut(replayed(t, s, v), page)))
			}
			for _, line := range replayed(t, s, ratings.View{}) {
				profile, err := ratings.New(s.Env).Profile(t.Context(), line.PlayerID)
				Check(t, err)
				Equal(t, "the rank of "+line.Name+" after "+after, profile.In(engine.Short).Rank, line.Rank)
			}
		}
		for round := range 3 {
			for range 6 {
				play(Object{"length": 25})
				check("a new result")
			}
			play(Object{"rated": false})
			check("an unrated result")
			play(Object{"played_at": daysAgo()})
			check("an old result")
			corrected := matches[len(matches)-3]
			club.Do("PUT "+corrected+"/result", Object{"winner_id": club.Get(corrected).String("sides.1.player_id")})
			check("a correction")
			club.Do("DELETE "+corrected+"/result", nil)
			check("a deletion")
			opened := "/players/" + club.Players[names[round]] + "/opening"
			club.Do("PUT "+opened, Object{"rating": 1600, "experience": 200})
			check("an opening rating")
			club.Do("PATCH "+club.Path, Object{"rating": Object{"start": 1400 + round}})
			check("a new formula")

			winner, loser := pair()
			table := fmt.Sprintf("date,winner,loser,length\n%s,%s,%s,7\n%s,Twin,Newman,9\n", daysAgo(), winner, loser, daysAgo())
			imported := club.Do("POST "+club.Path+"/imports/results", []byte(table)).ID()
			check("an import")
			twin := club.Items(club.Path + "/players?q=Twin")[0].ID()
			merge := club.Do("POST /players/"+club.Players[winner]+"/merges", Object{"player_id": twin}).ID()
			check("a merge")
			club.Do("DELETE /merges/"+merge, nil)
			check("an undone merge")
			club.Do("DELETE /imports/"+imported, nil)
			check("an undone import")

			listed := "/players/" + club.Do("POST "+club.Path+"/players", Object{"name": "Listed"}).ID()
			club.Do("PUT "+listed+"/opening", Object{"rating": 2000})
			check("a player with only an opening rating")
			club.Do("DELETE "+listed, nil)
			check("that player's removal")
		}
		club.Do("POST /players/"+string(replayed(t, s, ratings.View{})[0].PlayerID)+"/erase", nil)
		check("an erasure")
	})
}

// replayed works a leaderboard out the long way, from every opening and result.
func replayed(t *testing.T, s *Site, v ratings.View) []model.Rating {
	board, err := txn.Read(t.Context(), s.Env, func(tx *txn.Tx) (board []model.Rating, _ error) {
		club, err := access.BySlug(tx, "ararat", access.Anybody)
		Check(t, err)
		end, err := model.EndOfDay("as_of", v.AsOf, club.Club)
		Check(t, err)
		pool, ranking := model.Pool{ClubID: club.ID, Variant: engine.Short}, model.Ranking{Established: v.Established}
		if v.Active {
			ranking.ActiveSince = model.At(model.Sooner(end, tx.Now()).AddDate(-1, 0, 0))
		}
		openings, err := tx.Openings().OfPool(pool)
		Check(t, err)
		all := map[model.ID]model.Rating{}
		for id, opening := range openings {
			all[id] = opening.Rating()
		}
		note := func(player model.ID, p model.Played, change rating.Change, wins int) {
			was := all[player]
			all[player] = model.Rating{
				PlayerID: player, Pool: pool, LastChange: change.Delta(), LastPlayedAt: p.PlayedAt,
				Standing: rating.Standing{Rating: change.After, Experience: was.Experience + p.Length, Wins: was.Wins + wins, Losses: was.Losses + 1 - wins},
			}
		}
		Check(t, tx.Results().History(pool, store.Stretch{To: end}, func(p model.Played) {
			note(p.WinnerID, p, p.Winner(), 1)
			note(p.LoserID, p, p.Loser(), 0)
		}))
		for id, r := range all {
			p, err := tx.Players().Get(id)
			Check(t, err)
			if r.Name, r.AccountID, r.Erased = p.Name, p.AccountID, p.Erased; ranking.Has(r) {
				board = append(board, r)
			}
		}
		return board, nil
	})
	Check(t, err)
	slices.SortFunc(board, func(a, b model.Rating) int {
		return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.PlayerID, b.PlayerID))
	})
	for i := range board {
		board[i].Rank = 1 + slices.IndexFunc(board, func(r model.Rating) bool { return r.Rating == board[i].Rating })
	}
	return lo.Filter(board, func(r model.Rating, _ int) bool { return strings.Contains(usertext.Key(r.Name), v.Text) })
}
