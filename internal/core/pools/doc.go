// Package pools keeps the ratings of a pool equal to a replay of its results from the first one. A short replay runs under
// the pool's lock. A long one holds the club with a draft, and is stored in batches that stay hidden until it is published.
package pools
