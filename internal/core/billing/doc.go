// Package billing posts to a club's ledger. It keeps fees, prizes and stakes in line with the tournaments and sheets that
// cause them, and holds players to the credit limit.
package billing
