package store

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

type sourcePart struct {
	ID, ImportID model.ID
	Number       int
	// Packed is rows of a fixed size, in base64. A row of the database for each would double the time of an import.
	Packed string
}

const (
	idSize        = 21
	sourceRowSize = idSize + 8 + 8 + 4 + 4
)

//nolint:gosec // The conversions keep every bit.
func packRows(rows []model.SourceRow) string {
	packed := make([]byte, 0, len(rows)*sourceRowSize)
	for _, r := range rows {
		packed = binary.BigEndian.AppendUint64(append(packed, r.ResultID...), uint64(r.Winner))
		packed = binary.BigEndian.AppendUint64(packed, uint64(r.Loser))
		packed = binary.BigEndian.AppendUint32(packed, uint32(r.Day))
		packed = append(packed, byte(r.Length), byte(r.LoserScore), lo.Ternary[byte](r.Walkover, 1, 0), lo.Ternary[byte](r.Unrated, 1, 0))
	}
	return base64.StdEncoding.EncodeToString(packed)
}

//nolint:gosec // The conversions keep every bit.
func unpackRows(text string, see func(model.SourceRow)) error {
	packed, err := base64.StdEncoding.DecodeString(text)
	if err != nil || len(packed)%sourceRowSize != 0 {
		return errors.New("the fingerprints of an import are damaged")
	}
	for row := range slices.Chunk(packed, sourceRowSize) {
		b := row[idSize:]
		see(model.SourceRow{
			ResultID: model.ID(row[:idSize]), Winner: model.NameHash(binary.BigEndian.Uint64(b)), Loser: model.NameHash(binary.BigEndian.Uint64(b[8:])),
			Day: int32(binary.BigEndian.Uint32(b[16:])), Length: int8(b[20]), LoserScore: int8(b[21]), Walkover: b[22] == 1, Unrated: b[23] == 1,
		})
	}
	return nil
}

// Sources are what clubs remember of the tables that they have imported. Write them while the club is held or locked.
type Sources Tx

func (tx Tx) Sources() Sources { return Sources(tx) }

// AddRows stores fingerprints under an import. They replace any earlier ones for the same results.
func (s Sources) AddRows(of model.ID, rows []model.SourceRow) error {
	if len(rows) == 0 {
		return nil
	}
	last, err := rawOne[int](s.db, "SELECT coalesce(max(number), 0) FROM source_parts WHERE import_id = ?", of)
	if err != nil {
		return err
	}
	return insert(s.db, sourcePart{model.NewID(), of, last + 1, packRows(rows)})
}

// Rows calls see for an import's fingerprints in the order of storing, so a later one for a result follows the one that it replaces.
func (s Sources) Rows(of model.ID, see func(model.SourceRow)) error {
	const partsAtOnce = 100
	for after := 0; ; {
		parts, err := all[sourcePart](s.db.Where("import_id = ? AND number > ?", of, after).Order("number").Limit(partsAtOnce))
		if err != nil || len(parts) == 0 {
			return err
		}
		for _, part := range parts {
			if err := unpackRows(part.Packed, see); err != nil {
				return err
			}
			after = part.Number
		}
	}
}

// AddNames stores which players the names in a table stood for.
func (s Sources) AddNames(names ...model.SourceName) error {
	return bulk(s.db, "INSERT INTO source_names (id, club_id, import_id, hash, player_id) %s", "text text text int8 text", names, func(args []any, n *model.SourceName) []any {
		return append(args, string(n.ID), string(n.ClubID), n.ImportID, int64(n.Hash), string(n.PlayerID))
	})
}

// Names lists which players the names in a club's tables stood for, the oldest first.
func (s Sources) Names(club model.ID) ([]model.SourceName, error) {
	return all[model.SourceName](s.db.Where("club_id = ? AND coalesce(import_id NOT IN (SELECT id FROM imports WHERE hidden), TRUE)", club).Order("id"))
}

// Unnamed reports whether a player has come from a table, and no name of theirs is remembered.
func (s Sources) Unnamed(p model.Player) (bool, error) {
	return rawOne[bool](s.db, `SELECT NOT EXISTS (SELECT 1 FROM source_names WHERE club_id = ? AND player_id = ?) AND (?
		OR EXISTS (SELECT 1 FROM results WHERE winner_id = ? AND import_id IS NOT NULL) OR EXISTS (SELECT 1 FROM results WHERE loser_id = ? AND import_id IS NOT NULL))`,
		p.ClubID, p.ID, p.ImportID != "", p.ID, p.ID)
}

// Habits lists a club's remembered choices for reading a kind of table.
func (s Sources) Habits(club model.ID, kind model.ImportKind) ([]model.ImportHabit, error) {
	return all[model.ImportHabit](s.db.Where("club_id = ? AND kind = ?", club, kind))
}

// PutHabit stores such choices, in place of any for the same header.
func (s Sources) PutHabit(h model.ImportHabit) error {
	return upsert(s.db, []string{"club_id", "kind", "signature"}, []string{"habits"}, h)
}
