package store

import (
	"errors"

	"github.com/gofrs/flock"
	"golang.org/x/sys/windows"
)

// lock is on an empty file, since Windows can't lock a folder.
func (f folder) lock() *flock.Flock { return flock.New(f.join("fray.lock")) }

// held reports whether another program has a file open, by asking to open it unshared.
func held(path string) bool {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return false
	}
	file, err := windows.CreateFile(name, windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if err == nil {
		_ = windows.CloseHandle(file) // It was only looked at.
	}
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION)
}
