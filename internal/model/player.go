package model

import (
	"strconv"
	"strings"
)

// Player is a row of one club's roster.
type Player struct {
	ID        ID
	ClubID    ID
	AccountID ID // empty for somebody who has never signed up
	Name      string
	NameKey   string
	// ImportID is the import that made the player, and OriginID their id in its file.
	ImportID, OriginID ID
	// Erased players have lost their name, and are left only in other people's records.
	Erased bool
	// Hidden players belong to an import that is being stored or has been undone.
	Hidden bool
	// Guest names the holder of a row in the open club who has no account. It is the hash of a guest's key, a
	// [ComputerKey] or a [BesideKey].
	Guest     string
	CreatedAt Instant
}

const computerKey = "computer "

// ComputerKey is the [Player.Guest] of the row for one level of the computer. It is not a hash, so no guest can hold it.
func ComputerKey(level int) string { return computerKey + strconv.Itoa(level) }

// BesideKey is the [Player.Guest] of whoever plays on the same device as a player. It is not a hash, so no guest can hold it.
func BesideKey(player ID) string { return HashSecret(string(player)) + " beside" }

// ComputerLevel is the level that a [Player.Guest] stands for, or 0.
func ComputerLevel(guest string) int {
	digits, _ := strings.CutPrefix(guest, computerKey)
	if level, _ := strconv.Atoi(digits); digits != guest {
		return level
	}
	return 0
}

// These queries let an index in memory catch up with the database.

// PlayerName is a player's name, and the revision of the roster that gave it.
type PlayerName struct {
	ID            ID
	Name, NameKey string
	Revision      int64
}
