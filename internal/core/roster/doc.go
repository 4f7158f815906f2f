// Package roster finds, adds, merges and erases the players of a club.
package roster
