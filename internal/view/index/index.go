// Package index keeps in memory what no index of the database can answer without reading a whole club or site:
// the players whose name holds some text, and the order of ratings now or on a past date.
//
// Each read first asks the database what has changed, and fetches only that. So an answer is never
// out of date, on any instance. Use only transactions that read: an index would keep a change that
// was rolled back.
package index

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// How many of each index are kept. A player takes about 300 bytes in a roster and 200 in a pool,
// and a result 100 in a history.
const (
	keptRosters   = 200
	keptPools     = 200
	keptHistories = 4
	// A person in a federation's register takes about 700 bytes.
	keptRegisters = 8
)

// Indexes are those of the clubs that were asked about last.
type Indexes struct {
	rosters          *lru.Cache[model.ID, *roster]
	pools, histories *lru.Cache[model.Pool, *Board]
	registers        *lru.Cache[model.ID, *register]
	players, people  *directory
}

// New makes empty indexes.
func New() *Indexes {
	return &Indexes{
		newCache[model.ID, *roster](keptRosters), newCache[model.Pool, *Board](keptPools), newCache[model.Pool, *Board](keptHistories),
		newCache[model.ID, *register](keptRegisters),
		newDirectory(func(tx store.Tx, club model.ID, revision int64) ([]model.PlayerName, error) {
			return tx.Players().NamedFrom(club, revision)
		}),
		newDirectory(func(tx store.Tx, federation model.ID, revision int64) ([]model.PlayerName, error) {
			return tx.People().NamedFrom(federation, revision)
		}),
	}
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // It fails only for a size below 1.
	return cache
}
