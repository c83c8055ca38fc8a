// Command site writes the lab as a static site, which any host can serve. Run it from within the repository:
//
//	go run ./cmd/site DIR
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fray/internal/outfile"
	"fray/internal/site"
)

func main() {
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "name the folder to write the site to, as in: go run ./cmd/site public")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

// write replaces the files of an earlier site, and refuses to replace anyone else's front page.
func write(folder string) error {
	front, err := os.ReadFile(filepath.Join(folder, "index.html"))
	if err == nil && !strings.Contains(string(front), "assets/site/main.js") {
		return fmt.Errorf("%s has an index.html that is not the lab's; name a folder of its own, such as %s", folder, filepath.Join(folder, "lab"))
	}
	files, err := site.Files()
	if err != nil {
		return err
	}
	size := 0
	for name, data := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := outfile.Write(path, data); err != nil {
			return err
		}
		size += len(data)
	}
	fmt.Printf("Wrote %d files, %.1f MB, to %s. Serve that folder from any web host.\n", len(files), float64(size)/1e6, folder)
	return nil
}
