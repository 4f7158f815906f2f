// Package matches is the one path by which a match is reported, finished, corrected or deleted, and by which its tournament
// then advances and is saved. A match and its tournament call each other, so they share the package.
package matches
