package rules_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fray/internal/rules"
)

// mayNameGames are the rule folders with their list, the migrations, the manual, the examples and the study, and the public package's doc comment.
var mayNameGames = []string{"internal/rules", "internal/upgrade", "docs", "examples", "experiments", "fray.go"}

func TestNothingElseNamesAGame(t *testing.T) {
	names := regexp.MustCompile(`(?i)` + strings.Join(rules.Names(), "|"))
	root, searched := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		exempt := slices.Contains(mayNameGames, name) || entry.Name() == "testdata" || name != "." && entry.Name()[0] == '.'
		switch {
		case err != nil:
			return err
		case exempt && entry.IsDir():
			return fs.SkipDir
		case exempt, strings.HasSuffix(name, "_test.go"), !slices.Contains([]string{".go", ".js", ".html", ".css", ".svg", ".sql"}, path.Ext(name)):
			return nil
		}
		text, err := fs.ReadFile(root, name)
		for i, line := range strings.Split(string(text), "\n") {
			if names.MatchString(line) {
				t.Errorf("%s:%d names a game; ask its declaration: %s", name, i+1, strings.TrimSpace(line))
			}
		}
		searched++
		return err
	})
	if err != nil || searched < 100 {
		t.Fatalf("searched %d files: %v", searched, err)
	}
}
