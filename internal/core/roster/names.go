package roster

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// HashName is the hash by which a club remembers the key of a name.
func HashName(club model.Club, key string) model.NameHash {
	mac := hmac.New(sha256.New, []byte(club.NameSalt))
	mac.Write([]byte(key))
	return model.NameHash(binary.BigEndian.Uint64(mac.Sum(nil))) //nolint:gosec // it keeps every bit
}

// Rename gives a player another name, which has been checked.
func Rename(tx *txn.Tx, club model.Club, p model.Player, name string) error {
	if err := KeepImportedName(tx, club, p); err != nil {
		return err
	}
	if err := tx.Players().Rename(p.ID, name); err != nil {
		return err
	}
	return tx.Record(txn.Change{Action: "player-renamed", Club: club.ID, Subject: p.ID})
}

// KeepImportedName is for a player who is about to lose their name. If they came from a table that left no record of its
// names, this makes one, so that the next table still finds them.
func KeepImportedName(tx *txn.Tx, club model.Club, p model.Player) error {
	if unnamed, err := tx.Sources().Unnamed(p); !unnamed || err != nil {
		return err
	}
	return keepName(tx, club, p.ID, p.Name)
}

func keepName(tx *txn.Tx, club model.Club, player model.ID, name string) error {
	return tx.Sources().AddNames(model.SourceName{ID: model.NewID(), ClubID: club.ID, Hash: HashName(club, usertext.NameKey(name)), PlayerID: player})
}

// Spelt picks, among players whose names compare as equal, those who spell theirs exactly as the text does. If none do, it
// returns them all.
func Spelt(namesakes []model.Player, text string) []model.Player {
	if len(namesakes) < 2 {
		return namesakes
	}
	if exact := lo.Filter(namesakes, func(p model.Player, _ int) bool { return usertext.Key(p.Name) == usertext.Key(text) }); len(exact) > 0 {
		return exact
	}
	return namesakes
}

// Lineage is a club's merges, the oldest first.
type Lineage []model.Merge

func ReadLineage(tx *txn.Tx, club model.ID) (Lineage, error) { return tx.Merges().Lineage(club) }

// Heir is the player who has another's history now.
func (l Lineage) Heir(player model.ID) model.ID {
	for _, m := range l {
		if m.FromID == player {
			player = m.IntoID
		}
	}
	return player
}

// Formerly has the players who were merged away, by the keys of their names. It leaves out those who had an account,
// since a nickname that claimed a name is no spelling of it.
func (l Lineage) Formerly() map[string]model.ID {
	named := map[string]model.ID{}
	for _, m := range l {
		if m.FromAccountID == "" && !m.Forgotten {
			named[usertext.NameKey(m.FromName)] = m.FromID
		}
	}
	return named
}

// playersNamed finds whom a typed name means. The name of somebody who was merged away means their heir.
func playersNamed(tx *txn.Tx, club model.ID, name string) ([]model.Player, error) {
	named, err := tx.Players().Named(club, name)
	if err != nil {
		return nil, err
	}
	lineage, err := ReadLineage(tx, club)
	if err != nil {
		return nil, err
	}
	ids := lo.Map(Spelt(named, name), func(p model.Player, _ int) model.ID { return p.ID })
	if former := lineage.Formerly()[usertext.NameKey(name)]; len(ids) == 0 && former != "" {
		ids = append(ids, former)
	}
	heirs, err := tx.Players().ByIDs(lo.Map(ids, func(id model.ID, _ int) model.ID { return lineage.Heir(id) }))
	return slices.DeleteFunc(slices.Collect(maps.Values(heirs)), func(p model.Player) bool { return p.Erased }), err
}
