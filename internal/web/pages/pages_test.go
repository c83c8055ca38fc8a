package pages

import (
	"io/fs"
	"regexp"
	"testing"
)

// tooNew matches the likeliest slips: what came after the oldest browsers that the manual names.
var tooNew = regexp.MustCompile(`\(\?<[=!]|\.(toSorted|toSpliced|toReversed|with|checkVisibility|requestSubmit|showPopover)\(|` +
	`AbortSignal\.(timeout|any)|\.groupBy\(|withResolvers|fromAsync|URL\.(canParse|parse)|color-mix\(|light-dark\(|@container|subgrid|\dlh\b`)

func TestNothingIsTooNewForTheOldestBrowsers(t *testing.T) {
	err := fs.WalkDir(Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(Files, path)
		if found := tooNew.FindAll(text, -1); found != nil {
			t.Errorf("%s uses %q; see Browsers in docs/remote.md", path, found)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
