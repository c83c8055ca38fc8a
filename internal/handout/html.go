package handout

import (
	"bytes"
	_ "embed"
	"html/template"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

//go:embed page.html
var pageTemplate string

func markdown() goldmark.Markdown { return goldmark.New(goldmark.WithExtensions(extension.Table)) }

func (h Handout) parse() ast.Node { return markdown().Parser().Parse(text.NewReader(h.markdown)) }

// HTML is the handout as one printable page. It has one style element, no script, and loads nothing.
func (h Handout) HTML() ([]byte, error) {
	var body, page bytes.Buffer
	document := h.parse()
	if err := markdown().Renderer().Render(&body, h.markdown, document); err != nil {
		return nil, err
	}
	err := template.Must(template.New("").Parse(pageTemplate)).Execute(&page, struct {
		Title string
		Body  template.HTML // goldmark leaves out raw HTML
	}{h.inline(document.FirstChild()), template.HTML(body.String())})
	return page.Bytes(), err
}
