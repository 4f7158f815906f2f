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
	// Guest is the hash of the key that holds a row in the open club, for somebody who plays without an account.
	Guest     string
	CreatedAt Instant
}

const computerKey = "computer "

// ComputerKey stands for [Player.Guest] in the row of one level of the computer. No key hashes to it.
func ComputerKey(level int) string { return computerKey + strconv.Itoa(level) }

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
