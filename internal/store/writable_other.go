//go:build !(linux || darwin || freebsd)

package store

// systemLetsWrite has nothing to add to a file's mode here.
func systemLetsWrite(string) error { return nil }
