// Package txn runs a use case in a transaction. It knows who is calling, records what changed in the audit log, and wakes
// open pages after the commit.
package txn
