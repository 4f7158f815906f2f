// Package compat has only tests: those that hold this zary to what earlier releases
// offered programs, and to the data that they stored. See docs/compatibility.md.
package compat
