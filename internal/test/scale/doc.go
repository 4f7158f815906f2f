// Package scale has only tests. They measure every read of the pages and the API in two clubs, one ten
// times the size of the other, to show that its cost follows its answer and not the club's history.
package scale
