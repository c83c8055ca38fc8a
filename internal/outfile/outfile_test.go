//go:build unix

package outfile

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, text string, mode os.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	info, err := os.Lstat(path)
	if must(t, err); string(data) != text || info.Mode() != mode {
		t.Errorf("%s holds %.20q with mode %v, want %q and %v", path, data, info.Mode(), text, mode)
	}
}

func TestFailedWriteKeepsTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("good"), 0o600))
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	for _, name := range []string{"old", "new"} {
		if err := Write(name, make([]byte, 2<<20)); err == nil || !strings.HasPrefix(err.Error(), name+" was not written") {
			t.Errorf("got %v", err)
		}
	}
	wantFile(t, "old", "good", 0o600)
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestModesAndLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, os.Mkdir("links", 0o700))
	must(t, os.Symlink("../page", "links/latest"))
	must(t, Write("links/latest", []byte("one")))
	wantFile(t, "page", "one", 0o640)
	must(t, os.Chmod("page", 0o664))
	must(t, Write("links/latest", []byte("two")))
	wantFile(t, "page", "two", 0o664)

	must(t, os.Symlink("loop", "loop"))
	must(t, os.Chmod("page", 0o444))
	for path, refused := range map[string]bool{"loop": true, "links": true, "nowhere/page": true, "page": os.Geteuid() != 0} {
		if err := Write(path, nil); (err != nil) != refused {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestPipesAndDescriptorsAreWrittenTo(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipe, 0o600))
	fromPipe, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	redirected, err := os.Create(filepath.Join(t.TempDir(), "out"))
	must(t, err)
	must(t, Write(pipe, []byte("page")))
	must(t, Write(fmt.Sprint("/dev/fd/", redirected.Fd()), []byte("page")))
	for _, reader := range []io.ReadCloser{fromPipe, io.NopCloser(io.NewSectionReader(redirected, 0, 9))} {
		if got, err := io.ReadAll(reader); string(got) != "page" {
			t.Errorf("got %q, %v", got, err)
		}
		must(t, reader.Close())
	}
	must(t, redirected.Close())
}
