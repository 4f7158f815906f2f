// Package access decides what a caller may do: their role in a club, their authority over a match, and the quotas and
// throttles that bind them. It also issues the secrets by which callers are known.
package access
