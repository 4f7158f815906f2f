//go:build linux || darwin || freebsd

package store

import (
	"os"

	"golang.org/x/sys/unix"
)

// systemLetsWrite finds another user's file, a read-only mount and a full disk.
func systemLetsWrite(file string) error {
	if err := unix.Access(file, unix.W_OK); err != nil {
		return err
	}
	var volume unix.Statfs_t
	if err := unix.Statfs(file, &volume); err != nil {
		return err
	}
	// Some file systems report no size at all, and root may use the blocks that are reserved.
	if volume.Blocks > 0 && (volume.Bfree == 0 || volume.Bavail <= 0 && os.Geteuid() != 0) {
		return unix.ENOSPC
	}
	return nil
}
