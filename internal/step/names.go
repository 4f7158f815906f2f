package step

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
)

// HashName is the hash by which a club remembers the key of a name.
func HashName(club store.Club, key string) store.NameHash {
	mac := hmac.New(sha256.New, []byte(club.NameSalt))
	mac.Write([]byte(key))
	return store.NameHash(binary.BigEndian.Uint64(mac.Sum(nil))) //nolint:gosec // it keeps every bit
}

// KeepImportedName is for a player who is about to lose their name. If they came from a table that left no record of its
// names, this makes one, so that the next table still finds them.
func (tx *Tx) KeepImportedName(club store.Club, p store.Player) error {
	if unnamed, err := tx.Sources().Unnamed(p); !unnamed || err != nil {
		return err
	}
	return tx.keepName(club, p.ID, p.Name)
}

func (tx *Tx) keepName(club store.Club, player store.ID, name string) error {
	return tx.Sources().AddNames(store.SourceName{ID: store.NewID(), ClubID: club.ID, Hash: HashName(club, usertext.NameKey(name)), PlayerID: player})
}

// Spelt narrows players whose names compare as equal to those who spell theirs as the text does, if any do.
func Spelt(namesakes []store.Player, text string) []store.Player {
	if len(namesakes) < 2 {
		return namesakes
	}
	if exact := sift.Where(namesakes, func(p store.Player) bool { return usertext.Key(p.Name) == usertext.Key(text) }); exact != nil {
		return exact
	}
	return namesakes
}

// Lineage is a club's merges, the oldest first.
type Lineage []store.Merge

// Lineage reads it.
func (tx *Tx) Lineage(club store.ID) (Lineage, error) { return tx.Merges().Lineage(club) }

// Heir is the player who has another's history now.
func (l Lineage) Heir(player store.ID) store.ID {
	for _, m := range l {
		if m.FromID == player {
			player = m.IntoID
		}
	}
	return player
}

// Formerly has the players who were merged away, by the keys of their names. It leaves out those who had an account,
// since a nickname that claimed a name is no spelling of it.
func (l Lineage) Formerly() map[string]store.ID {
	named := map[string]store.ID{}
	for _, m := range l {
		if m.FromAccountID == "" && !m.Forgotten {
			named[usertext.NameKey(m.FromName)] = m.FromID
		}
	}
	return named
}

// playersNamed finds whom a typed name means. The name of somebody who was merged away means their heir.
func (tx *Tx) playersNamed(club store.ID, name string) ([]store.Player, error) {
	named, err := tx.Players().Named(club, name)
	if err != nil {
		return nil, err
	}
	lineage, err := tx.Lineage(club)
	if err != nil {
		return nil, err
	}
	ids := sift.Each(Spelt(named, name), func(p store.Player) store.ID { return p.ID })
	if former := lineage.Formerly()[usertext.NameKey(name)]; len(ids) == 0 && former != "" {
		ids = append(ids, former)
	}
	heirs, err := tx.Players().ByIDs(sift.Each(ids, lineage.Heir))
	return slices.DeleteFunc(slices.Collect(maps.Values(heirs)), func(p store.Player) bool { return p.Erased }), err
}
