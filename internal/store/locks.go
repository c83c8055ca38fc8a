//go:build !windows

package store

import (
	"os"
	"syscall"

	"github.com/gofrs/flock"
)

func (f folder) lock() *flock.Flock { return flock.New(string(f), flock.SetFlag(os.O_RDONLY)) }

// held reports whether another process has a lock on a file, as SQLite has for as long as a database is open.
func held(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // It was only looked at.
	lock := syscall.Flock_t{Type: syscall.F_WRLCK}
	return syscall.FcntlFlock(file.Fd(), syscall.F_GETLK, &lock) == nil && lock.Type != syscall.F_UNLCK
}
