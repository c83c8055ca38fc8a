package sheet

import (
	"go/build"
	"slices"
	"strings"
	"testing"
)

func TestSheetKnowsNoGameAndNoFile(t *testing.T) {
	self, err := build.ImportDir(".", 0)
	if err != nil || len(self.Imports) == 0 {
		t.Fatalf("found no imports: %v", err)
	}
	for _, path := range self.Imports {
		if strings.HasPrefix(path, "fray/internal/") || strings.Contains(path, "yaml") || slices.Contains([]string{"os", "io/fs", "embed"}, path) {
			t.Errorf("sheet imports %s; what needs a game or a file belongs in encounter", path)
		}
	}
}
