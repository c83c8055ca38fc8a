// Command experiments rebuilds docs/study.md and its charts. Run it from the root of the repository:
//
//	go run ./experiments
//
// It plays experiments.yaml and fills in study.md.tmpl. Wherever the page draws a conclusion, the template
// tests it with `holds`, so that a change to the rules can't leave words that the figures no longer support.
package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"text/template"

	"github.com/dustin/go-humanize"

	"fray/internal/outfile"
	"fray/internal/report"
	"fray/internal/sim"
)

//go:embed experiments.yaml study.md.tmpl encounters
var files embed.FS

const seed = 1

func main() {
	log.SetFlags(0)
	pages, err := build(20_000, func(claims ...bool) (string, error) {
		for _, holds := range claims {
			if !holds {
				return "", errors.New("the figures no longer support this conclusion")
			}
		}
		return "", nil
	})
	if err != nil {
		log.Fatal(err)
	}
	for name, content := range pages {
		if err := outfile.Write(filepath.Join("docs", name), content.Bytes()); err != nil {
			log.Fatal(err)
		}
	}
}

// build returns the page and its charts, by their paths under docs.
func build(fights int, holds func(...bool) (string, error)) (map[string]*bytes.Buffer, error) {
	experiments, err := readExperiments()
	if err != nil {
		return nil, err
	}
	pages := map[string]*bytes.Buffer{"study.md": {}}
	page, err := template.New("study.md.tmpl").Funcs(template.FuncMap{
		"holds":  holds,
		"fights": func() string { return humanize.Comma(int64(fights)) },
		"seed":   func() int { return seed },
		"margin": func() string {
			return humanize.FtoaWithDigits(sim.ChanceOf(int64(fights/2), int64(fights)).Margin()*100+0.05, 1)
		},
		"points": func(a, b Share) string { return report.Signed(float64(a-b)*100, 0) },
		"gap":    func(a, b Share) string { return fmt.Sprintf("%.0f", float64(a-b)*100) },
		"play": func(name string) (*grid, error) {
			x, ok := experiments[name]
			if !ok {
				return nil, errors.New("there is no such experiment")
			}
			return x.play(fights)
		},
		"figure": func(name, title, x, y string, c report.Chart) (string, error) {
			path := "study/" + name + ".svg"
			c.Title, c.X, c.Y, pages[path] = title, x, y, &bytes.Buffer{}
			return "![" + title + "](" + path + ")", c.WriteSVG(pages[path])
		},
	}).ParseFS(files, "study.md.tmpl")
	if err != nil {
		return nil, err
	}
	return pages, page.Execute(pages["study.md"], nil)
}
