// Package outbox stores notices in the transaction that causes them, with a job for each that is to be sent, and retracts
// those whose cause has ended.
package outbox
