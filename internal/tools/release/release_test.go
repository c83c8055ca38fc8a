package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tree is a folder of files, each holding its own name.
func tree(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("text of " + name)}
	}
	return files
}

func TestArchivesHoldTheProgramAndPapersInOneFolder(t *testing.T) {
	source := tree("README.md", "examples/a.yaml", "examples/examples.go", "examples/.swap", "examples/testdata/x")
	files := append([]file{{"fray", []byte("code"), 0o755}}, must(gather(source, "README.md", "examples"))...)
	want := []string{"top/fray 755 code", "top/README.md 644 text of README.md", "top/examples/a.yaml 644 text of examples/a.yaml"}
	describe := func(name string, mode fs.FileMode, content io.Reader) string {
		return fmt.Sprintf("%s %o %s", name, mode, must(io.ReadAll(content)))
	}

	var inTar, inZip []string
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(tarred("top", files))))))
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		inTar = append(inTar, describe(header.Name, header.FileInfo().Mode(), r))
	}
	data := must(zipped("top", files))
	for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		inZip = append(inZip, describe(f.Name, f.Mode(), must(f.Open())))
	}
	if !slices.Equal(inTar, want) || !slices.Equal(inZip, want) {
		t.Errorf("tar: %q\nzip: %q\nwant %q", inTar, inZip, want)
	}
	if _, err := gather(source, "LICENSE"); err == nil {
		t.Error("a missing paper went unnoticed")
	}
}

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	text := string(must(noticesOf(map[string]*module{
		"a v1": {tree("LICENSE", "THIRD_PARTY_LICENSES/B", "x/COPYING.txt", "x/y/y.go", "x/y/license.go", "unused/LICENSE"), []string{"x/y"}},
		"b v2": {tree("LICENSE"), []string{"."}},
	})))
	for part, want := range map[string]int{
		"text of LICENSE": 1, "text of THIRD_PARTY_LICENSES/B": 1, "text of x/COPYING.txt": 1, "unused/": 0, "license.go": 0,
		"### b v2\n\n`LICENSE` is the same as `LICENSE` of a v1.": 1,
	} {
		if got := strings.Count(text, part); got != want {
			t.Errorf("%q is there %d times, not %d", part, got, want)
		}
	}
	if _, err := noticesOf(map[string]*module{"c v3": {tree("c.go"), []string{"."}}}); err == nil {
		t.Error("a module with no licence went unnoticed")
	}
}
