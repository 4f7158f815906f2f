// Package model holds zary's records, their enums and their limits. A record may say what follows from its own
// fields. The package makes no queries: its struct tags only tell the store how a field is kept.
package model
