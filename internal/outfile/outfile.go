// Package outfile writes the files that users ask for, so that a failure never costs them the file that was there.
package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// mostLinks ends a loop of symbolic links.
const mostLinks = 40

// Write puts data in a file wholly, or leaves it as it was. The file keeps its mode, a new one obeys the umask,
// and a symbolic link is followed. A pipe, a device or a name for an open descriptor, such as /dev/stdout,
// can't be replaced and is simply written to.
func Write(path string, data []byte) error {
	target, replaceable := follow(path)
	if !replaceable {
		return os.WriteFile(path, data, 0o666)
	}
	// Replacing a file needs only its folder's permission, but one that is read-only was made so on purpose.
	old, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err == nil {
		err = old.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err = replace(target, data); err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // The path in it is the temporary file's.
	}
	return fmt.Errorf("%s was not written, and nothing has changed: can't make a file in %s: %w", path, filepath.Dir(target), err)
}

// follow returns where a path's links end, and whether that is a regular file or a place for a new one.
func follow(path string) (target string, replaceable bool) {
	for range mostLinks {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if ofProcess, _ := filepath.Match("/proc/*/fd", dir); err != nil || ofProcess || dir == "/dev/fd" {
			return "", false
		}
		path = filepath.Join(dir, name)
		link, err := os.Readlink(path)
		if err != nil {
			info, err := os.Stat(path)
			return path, errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular()
		}
		if path = link; !filepath.IsAbs(link) {
			path = dir + string(filepath.Separator) + link // Join would take out a ".." that follows another link.
		}
	}
	return "", false
}
