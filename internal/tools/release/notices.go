package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"fray/internal/outfile"
)

//go:embed preface.md
var preface string

// module is a dependency, with the folders of its linked packages and of the files that they embed.
type module struct {
	files   fs.FS
	folders []string
}

func writeNotices() error {
	text, err := notices()
	if err != nil {
		return err
	}
	return outfile.Write(noticesFile, text)
}

func notices() ([]byte, error) {
	modules, err := linked()
	if err != nil {
		return nil, err
	}
	return noticesOf(modules)
}

// linked finds what is in the program for any target, by name and version.
func linked() (map[string]*module, error) {
	goRoot, err := output(targets[0].goTool("env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	modules := map[string]*module{"Go's standard library": {files: os.DirFS(goRoot)}}
	const form = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.ImportPath}}{{range $.EmbedFiles}}\t{{.}}{{end}}{{end}}{{end}}"
	for _, t := range targets {
		list, err := output(t.goTool("list", "-deps", "-f", form, program))
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			cells := strings.Split(line, "\t")
			name := cells[0] + " " + cells[1]
			if modules[name] == nil {
				modules[name] = &module{files: os.DirFS(cells[2])}
			}
			m, folder := modules[name], path.Clean("."+strings.TrimPrefix(cells[3], cells[0]))
			m.folders = append(m.folders, folder)
			for _, embedded := range cells[4:] {
				m.folders = append(m.folders, path.Dir(path.Join(folder, embedded)))
			}
		}
	}
	return modules, nil
}

var legalName = regexp.MustCompile(`(?i)(?:^|[-_])(?:licen[cs]es?|copying|copyright|notices?|patents|ofl)(?:$|[-_.])`)

// licences returns the legal files in and above a module's folders, and those in folders named for licences.
func (m *module) licences() ([]file, error) {
	folders := map[string]bool{".": true}
	for _, folder := range m.folders {
		for ; !folders[folder]; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	var names []string
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		entries, err := fs.ReadDir(m.files, folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if legalName.MatchString(entry.Name()) {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
	}
	return gather(m.files, names...)
}

// noticesOf gives each text once, and refers to it where it comes again.
func noticesOf(modules map[string]*module) ([]byte, error) {
	out := bytes.NewBufferString(preface)
	given := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		files, err := modules[name].licences()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file, so it can't be shipped", name)
		}
		fmt.Fprintf(out, "\n### %s\n", name)
		if strings.HasPrefix(name, "github.com/golang/freetype ") { // its licence asks for this credit
			out.WriteString("\nThis software is based in part on the work of the FreeType Team.\n")
		}
		for _, f := range files {
			text := strings.Trim(strings.ReplaceAll(strings.ToValidUTF8(string(f.data), "\uFFFD"), "\r\n", "\n"), "\n")
			if first, again := given[text]; again {
				fmt.Fprintf(out, "\n`%s` is the same as %s.\n", f.name, first)
				continue
			}
			given[text] = fmt.Sprintf("`%s` of %s", f.name, name)
			fmt.Fprintf(out, "\n`%s`:\n\n`````text\n%s\n`````\n", f.name, text)
		}
	}
	return out.Bytes(), nil
}
