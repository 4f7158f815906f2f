package clubs

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/view/index"
)

// Player is a row of the roster with its ratings, the most played variant first.
type Player struct {
	model.Player
	Ratings []model.Rating
	// PictureID is their account's. Role is set only in lists for the club's members.
	PictureID model.ID
	Role      model.Role
}

// Roster lists a club's players by parts of their name, for anybody.
func (c Clubs) Roster(ctx context.Context, slug, text string, page model.Page) ([]Player, error) {
	return access.Read(ctx, c.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]Player, error) { return c.roster(tx, club, text, page) })
}

func (c Clubs) roster(tx *txn.Tx, club access.Club, text string, page model.Page) (_ []Player, err error) {
	var rows []model.Player
	if text == "" {
		rows, err = tx.Players().List(club.ID, page)
	} else {
		rows, err = c.env.Indexes.Players(tx.Tx, club.ID, index.Search{Fits: index.Holding(text)}, page)
	}
	if err != nil {
		return nil, err
	}
	return withRatings(tx, rows)
}

func withRatings(tx *txn.Tx, rows []model.Player) ([]Player, error) {
	players, ids, index := make([]Player, len(rows)), make([]model.ID, len(rows)), map[model.ID]int{}
	for i, row := range rows {
		players[i].Player, ids[i], index[row.ID] = row, row.ID, i
	}
	ratings, err := tx.Ratings().InAllVariants(ids...)
	for _, r := range ratings {
		p := &players[index[r.PlayerID]]
		p.Ratings = append(p.Ratings, r)
	}
	return players, err
}

// Named is a player who has just been given a name.
type Named struct {
	model.Player
	// Namesakes is how many others in the club have that name. That is allowed,
	// but worth a warning.
	Namesakes int
}

func withNamesakes(tx *txn.Tx, player model.Player) (Named, error) {
	named, err := tx.Players().Named(player.ClubID, player.Name)
	return Named{Player: player, Namesakes: len(named) - 1}, err
}

// AddPlayer lets a director add somebody who need not have an account.
func (c Clubs) AddPlayer(ctx context.Context, slug, name string) (Named, error) {
	return access.WriteLocked(ctx, c.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (_ Named, err error) {
		if name, err = usertext.Name("name", name, usertext.MaxName); err != nil {
			return Named{}, err
		}
		player, err := roster.AddPlayer(tx, model.Player{ClubID: club.ID, Name: name})
		if err != nil {
			return Named{}, err
		}
		return withNamesakes(tx, player)
	})
}

// RenamePlayer is for a director, or the player in person.
func (c Clubs) RenamePlayer(ctx context.Context, id model.ID, name string) (Named, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (Named, error) {
		player, club, err := access.Player(tx, id, access.Anybody)
		if err == nil && !club.MayRename(player) {
			err = club.Need(model.Director)
		}
		if err != nil {
			return Named{}, err
		}
		if player.Erased {
			return Named{}, fault.Conflict("error.player_erased")
		}
		if name, err = usertext.Name("name", name, usertext.MaxName); err != nil {
			return Named{}, err
		}
		if err := roster.Rename(tx, club.Club, player, name); err != nil {
			return Named{}, err
		}
		player.Name = name
		return withNamesakes(tx, player)
	})
}

// RemovePlayer lets a director take back a row that was added by mistake: one
// with no account, no result and no entry.
func (c Clubs) RemovePlayer(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, c.env, func(tx *txn.Tx) error {
		player, club, err := access.Player(tx, id, model.Director)
		if err != nil {
			return err
		}
		inUse := fault.Conflict("error.player_in_use")
		if player.AccountID != "" {
			return inUse
		}
		if used, err := tx.Players().HasHistory(id); used || err != nil {
			return cmp.Or[error](err, inUse)
		}
		if err := roster.DeletePlayer(tx, player); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "player-removed", Club: club.ID, Subject: id})
	})
}

// Find is the club's player with that id or, given none, that name, for anybody.
func (c Clubs) Find(ctx context.Context, slug, field string, id model.ID, name string) (model.Player, error) {
	return access.Read(ctx, c.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) (model.Player, error) {
		return roster.FindPlayer(tx, club.ID, field, id, name)
	})
}
