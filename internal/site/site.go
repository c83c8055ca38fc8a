// Package site makes the lab into a static site: the table's own lab pages, with the Go lab compiled to WebAssembly in place of the server.
package site

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"fray/internal/web/pages"
)

// Program is the package that is compiled for the browser.
const Program = "fray/internal/site/wasm"

//go:embed index.html
var index []byte

// Files returns the site, by path. It runs the go command, and so must be called from within the repository.
func Files() (map[string][]byte, error) {
	files := map[string][]byte{"index.html": index}
	if err := addLinked(files, "index.html"); err != nil {
		return nil, err
	}
	folders, err := goTool("list", "-m", "-f", "{{.Dir}}", "fray")
	root, rootErr := goTool("env", "GOROOT")
	if err = errors.Join(err, rootErr); err != nil {
		return nil, err
	}
	licence, licenceErr := os.ReadFile(filepath.Join(folders, "LICENSE"))
	notices, noticesErr := os.ReadFile(filepath.Join(folders, "NOTICES.md"))
	files["notices.txt"] = bytes.Join([][]byte{[]byte("\ufeff"), licence, notices}, []byte("\n")) // the mark tells a browser that it is UTF-8
	var errs [3]error
	files["wasm_exec.js"], errs[0] = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	files["catalogue.json"], errs[1] = json.Marshal(newCatalogue())
	files["lab.wasm.bin"], errs[2] = packedProgram()
	return files, errors.Join(licenceErr, noticesErr, errors.Join(errs[:]...))
}

// linked finds the files that a page, a style sheet or a script asks for.
var linked = regexp.MustCompile(`(?m)(?:(?:href|src)="(assets/[^"]+)"|^@import "([^"]+)"|^import .*'(\.[^']+)';|new Worker\(new URL\('([^']+)')`)

// addLinked adds those of the table's files that one of the site's needs, and what they need in turn.
func addLinked(files map[string][]byte, from string) error {
	for _, found := range linked.FindAllSubmatch(files[from], -1) {
		name := path.Join(path.Dir(from), string(bytes.Join(found[1:], nil)))
		if files[name] != nil {
			continue
		}
		var err error
		if files[name], err = fs.ReadFile(pages.Files, name); err == nil {
			err = addLinked(files, name)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", from, err)
		}
	}
	return nil
}

func goTool(args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.Bytes())
	}
	return strings.TrimSpace(string(out)), nil
}

// inlined are the packages that a fight runs in. The rest are compiled without inlining, which makes them smaller.
var inlined = []string{
	"runtime/...", "internal/...", "math", "math/bits", "cmp", "slices", "sync/...",
	"fray/dice", "fray/internal/sheet", "fray/internal/engine", "fray/internal/rules/...", "fray/internal/sim", "fray/internal/smart",
}

// packedProgram is gzipped here, since many hosts serve WebAssembly as it is. Its name keeps a host from unpacking it on the way.
func packedProgram() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "fray-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // it is only scratch
	built := filepath.Join(scratch, "lab.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goTool(append(args, "-o", built, Program)...); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(built)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only a wrong level is an error
	_, err = w.Write(program)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}
