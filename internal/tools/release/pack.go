package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// file is one entry of an archive.
type file struct {
	name string
	data []byte
	mode fs.FileMode
}

// packed is every entry's date, so that the same source always gives the same checksums.
var packed = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// gather reads files and whole folders, but for Go source, tests' data and hidden files.
func gather(root fs.FS, names ...string) ([]file, error) {
	var files []file
	for _, name := range names {
		err := fs.WalkDir(root, name, func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			unwanted := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata" || path.Ext(name) == ".go"
			if unwanted && entry.IsDir() {
				return fs.SkipDir
			}
			if unwanted || entry.IsDir() {
				return nil
			}
			data, err := fs.ReadFile(root, name)
			files = append(files, file{name, data, 0o644})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// inFolder lists some files, by name, as those of a folder.
func inFolder(folder string, byName map[string][]byte) (files []file) {
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		files = append(files, file{path.Join(folder, name), byName[name], 0o644})
	}
	return files
}

func tarred(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	squeezed := gzip.NewWriter(&out)
	w := tar.NewWriter(squeezed)
	for _, f := range files {
		if err := w.WriteHeader(&tar.Header{Name: path.Join(folder, f.name), Size: int64(len(f.data)), Mode: int64(f.mode), ModTime: packed}); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), squeezed.Close())
	return out.Bytes(), err
}

func zipped(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: packed}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
