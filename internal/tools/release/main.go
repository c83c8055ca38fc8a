// Command release builds fray's archives, or rewrites NOTICES.md. Run it from the root of the repository:
//
//	go run ./internal/tools/release [-version V] [-out DIR] [OS/ARCH...]
//	go run ./internal/tools/release -notices
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fray/internal/outfile"
	"fray/internal/site"
)

const (
	program     = "./cmd/fray"
	noticesFile = "NOTICES.md"
)

// A target is a system and a processor, as Go names them: linux/amd64.
type target string

var targets = []target{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func (t target) windows() bool { return strings.HasPrefix(string(t), "windows/") }

// goTool is the go command, set to build for the target without cgo.
func (t target) goTool(args ...string) *exec.Cmd {
	system, processor, _ := strings.Cut(string(t), "/")
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	return cmd
}

func output(cmd *exec.Cmd) (string, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", strings.Join(cmd.Args[:2], " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

func main() {
	onlyNotices := flag.Bool("notices", false, "rewrite "+noticesFile+", and build nothing")
	version := flag.String("version", "", "the version to name the archives for (default: what git describe says)")
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()

	_, err := os.Stat(program)
	switch {
	case err != nil:
		err = errors.New("run this from the root of the repository")
	case *onlyNotices:
		err = writeNotices()
	default:
		err = release(*version, *out, flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

var versionForm = regexp.MustCompile(`^[\w.+-]+$`)

func release(version, out string, args []string) error {
	var chosen []target
	for _, arg := range args {
		if !slices.Contains(targets, target(arg)) {
			return fmt.Errorf("unknown target %q; after any flags, name some of %s", arg, targets)
		}
		chosen = append(chosen, target(arg))
	}
	if chosen == nil {
		chosen = targets
	}
	if version == "" {
		described, err := output(exec.Command("git", "describe", "--tags", "--always", "--dirty"))
		if version = described; err != nil {
			return fmt.Errorf("%w; give a -version", err)
		}
	}
	if !versionForm.MatchString(version) {
		return fmt.Errorf("the version %q can't be part of a file's name; write one such as v1.0.0", version)
	}

	papers, err := gather(os.DirFS("."), "README.md", "LICENSE", "docs", "examples", "experiments")
	if err != nil {
		return err
	}
	credits, err := notices() // afresh, so that an archive's are never stale
	if err != nil {
		return err
	}
	papers = append(papers, file{noticesFile, credits, 0o644})
	lab, err := site.Files()
	if err != nil {
		return err
	}
	papers = append(papers, inFolder("site", lab)...)
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}

	var sums bytes.Buffer
	for _, t := range chosen {
		name, data, err := t.archive(version, papers)
		if err == nil {
			err = outfile.Write(filepath.Join(out, name), data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(out, name))
	}
	return outfile.Write(filepath.Join(out, "SHA256SUMS"), sums.Bytes())
}

// archive builds the program and packs it with the papers.
func (t target) archive(version string, papers []file) (name string, data []byte, err error) {
	binary, err := t.build(version)
	if err != nil {
		return "", nil, err
	}
	folder := "fray-" + version + "-" + strings.ReplaceAll(string(t), "/", "-")
	if t.windows() {
		data, err = zipped(folder, append([]file{{"fray.exe", binary, 0o755}}, papers...))
		return folder + ".zip", data, err
	}
	data, err = tarred(folder, append([]file{{"fray", binary, 0o755}}, papers...))
	return folder + ".tar.gz", data, err
}

func (t target) build(version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "fray-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // it is only scratch
	binary := filepath.Join(scratch, "fray")
	if _, err := output(t.goTool("build", "-trimpath", "-ldflags", "-s -w -X fray/internal/cli.Version="+version, "-o", binary, program)); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}
