// Package study runs a designer's own experiments and prose into one page.
//
// A study is Markdown. Fenced blocks hold its experiments and any files that they need, and {{…}} in the prose
// stands for their figures, tables and charts, or checks that the figures still support the words.
package study

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fray/examples"
	"fray/internal/encounter"
	"fray/internal/report"
	"fray/internal/spelling"
)

// Limits, well above real use. The file's size is limited as an encounter's is.
const (
	maxExperiments = 200
	maxFiles       = 200
	maxMentions    = 2000
)

// Study is a file that has been read and checked, and is ready to play.
type Study struct {
	name   string
	source []byte
	title  string
	disk   encounter.Files
	// own are the files that it holds itself, by name.
	own         map[string][]byte
	defaults    defaults
	experiments []*experiment
	// parts are the stretches of the source that are not prose, in order.
	parts []part
}

// Starter is a short study to begin from.
//
//go:embed starter.md
var Starter string

// Title is the study's first heading.
func (s *Study) Title() string { return cmp.Or(s.title, "A study") }

// A part is a block, a comment or a mention. With neither an experiment nor a mention it shows nothing.
type part struct {
	from, to   int
	experiment *experiment
	mention    *mention
}

// Read checks a study. The files that it names are found beside name, through files, which may be nil.
func Read(name string, data []byte, files encounter.Files) (*Study, error) {
	if len(data) > encounter.MaxFileSize {
		return nil, fmt.Errorf("%s: the file is too big: the limit is %d MB", name, encounter.MaxFileSize>>20)
	}
	decoded, _, err := transform.Bytes(utf.BOMOverride(utf.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; save it as UTF-8", name, err)
	}
	s := &Study{name: name, source: plain(decoded), disk: files, own: map[string][]byte{}}
	if i := bytes.IndexRune(s.source, unicode.ReplacementChar); i >= 0 {
		return nil, s.errorAt(i, errors.New("this line is not UTF-8; save the file as UTF-8"))
	}
	prose, err := s.readBlocks()
	if err != nil {
		return nil, err
	}
	if len(s.experiments) == 0 {
		return nil, fmt.Errorf("%s: it has no experiment; a study is Markdown, with blocks such as\n```experiment goblins\nencounters: toll-bridge\nvary: Goblin.count=2..8\n```", name)
	}
	for _, x := range s.experiments {
		if err := x.prepare(s); err != nil {
			return nil, s.errorAt(x.at, fmt.Errorf("%s: %w", x.name, err))
		}
	}
	return s, s.readMentions(prose)
}

// plain ends every line with \n, and drops what could steer a terminal.
func plain(source []byte) []byte {
	source = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(ansi.Strip(string(source))))
	return append(bytes.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.IsControl(r) {
			return -1
		}
		return r
	}, source), '\n')
}

func (s *Study) lineOf(offset int) int { return 1 + bytes.Count(s.source[:offset], []byte("\n")) }

func (s *Study) errorAt(offset int, err error) error {
	return fmt.Errorf("%s:%d: %w", s.name, s.lineOf(offset), err)
}

// lines widens a stretch of the source to whole lines.
func (s *Study) lines(from, to int) part {
	to = min(to, len(s.source)-1)
	return part{from: bytes.LastIndexByte(s.source[:from], '\n') + 1, to: to + bytes.IndexByte(s.source[to:], '\n') + 1}
}

// readBlocks takes the title and the study's own blocks. It returns the source with those and any other code blotted out, since {{ means nothing there.
func (s *Study) readBlocks() (prose []byte, err error) {
	prose = slices.Clone(s.source)
	mark := func(from, to int) { copy(prose[from:to], bytes.Repeat([]byte("x"), to-from)) }
	root := report.Markdown.Parser().Parse(text.NewReader(s.source))
	return prose, ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		var err error
		switch n := node.(type) {
		case *ast.Heading:
			if entering && n.Level == 1 && s.title == "" && n.Lines().Len() > 0 {
				line := n.Lines().At(0)
				p := s.lines(line.Start, n.Lines().At(n.Lines().Len()-1).Stop-1)
				if !bytes.HasPrefix(bytes.TrimSpace(s.source[p.from:p.to]), []byte("#")) {
					p = s.lines(p.from, p.to) // it is underlined
				}
				s.title, s.parts = strings.Join(strings.Fields(string(n.Lines().Value(s.source))), " "), append(s.parts, p)
				mark(p.from, p.to-1)
			}
		case *ast.Text:
			if n.Parent().Kind() == ast.KindCodeSpan {
				mark(n.Segment.Start, n.Segment.Stop)
			}
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			for _, line := range n.Lines().Sliced(0, n.Lines().Len()) {
				mark(line.Start, max(line.Stop-1, line.Start))
			}
			if fenced, ok := n.(*ast.FencedCodeBlock); ok && entering && fenced.Info != nil {
				if err = s.readBlock(fenced); err != nil {
					err = s.errorAt(fenced.Info.Segment.Start, err)
				}
			}
		}
		return ast.WalkContinue, err
	})
}

func (s *Study) readBlock(n *ast.FencedCodeBlock) (err error) {
	kind, name, _ := strings.Cut(strings.Join(strings.Fields(string(n.Info.Segment.Value(s.source))), " "), " ")
	p := s.lines(n.Info.Segment.Start, n.Info.Segment.Stop)
	if n.Lines().Len() > 0 {
		p.to = n.Lines().At(n.Lines().Len() - 1).Stop
	}
	p = s.lines(p.from, p.to) // with the closing fence
	// Blank lines stand for those above, so that a line's number in an error is the study's.
	body := func() []byte {
		return slices.Concat(bytes.Repeat([]byte("\n"), s.lineOf(p.from)), n.Lines().Value(s.source))
	}
	switch kind = strings.ToLower(kind); kind {
	case "experiment":
		p.experiment, err = s.addExperiment(name, body(), p.from)
	case "file":
		if _, twice := s.own[name]; twice || name == "" {
			return errors.New("give each file a name of its own, as in ```file ogre.yaml")
		} else if len(s.own) == maxFiles {
			return fmt.Errorf("there are too many files: the limit is %d", maxFiles)
		}
		s.own[name] = body()
	case "defaults":
		if s.defaults != (defaults{}) {
			return errors.New("there is a block of defaults already, and it holds for the whole study")
		}
		err = load(body(), &s.defaults)
	default:
		if near := spelling.Suggest(kind, []string{"experiment", "defaults"}); near != "" {
			return fmt.Errorf("`%s` is no kind of block; did you mean `%s`?", kind, near)
		}
		return nil
	}
	s.parts = append(s.parts, p)
	return err
}

var mentionOrComment = regexp.MustCompile(`(?s)<!--.*?(?:-->|$)|\{\{(.*?)(?:\}\}|\n\n|$)`)

// readMentions searches prose, which is the source with its code blotted out.
func (s *Study) readMentions(prose []byte) error {
	for i, found := range mentionOrComment.FindAllSubmatchIndex(prose, maxMentions+1) {
		p := part{from: found[0], to: found[1]}
		var err error
		switch {
		case i == maxMentions:
			err = fmt.Errorf("there are too many {{…}} and comments: the limit is %d", maxMentions)
		case prose[p.to-1] == '\n':
			err = fmt.Errorf("this is never closed; end it with %s", map[bool]string{true: "}}", false: "-->"}[found[2] >= 0])
		case found[2] >= 0:
			p.mention, err = s.readMention(string(s.source[found[2]:found[3]]))
		}
		if err != nil {
			return s.errorAt(p.from, err)
		}
		if whole := s.lines(p.from, p.to); (p.mention == nil || p.mention.claim != nil) && len(bytes.TrimSpace(s.source[whole.from:whole.to])) == p.to-p.from {
			p.from, p.to = whole.from, whole.to // it shows nothing, so its line must not part a paragraph or a table
		}
		s.parts = append(s.parts, p)
	}
	slices.SortStableFunc(s.parts, func(a, b part) int { return cmp.Compare(a.from, b.from) })
	for i := 1; i < len(s.parts); i++ {
		if s.parts[i].from < s.parts[i-1].to {
			return s.errorAt(s.parts[i].from, errors.New("a block or the title can't stand within a comment or {{…}}; move it out, or remove it"))
		}
	}
	return nil
}

// files reads one of the study's own files, or else one from its folder.
func (s *Study) files(name string) ([]byte, error) {
	if data, found := s.own[filepath.ToSlash(name)]; found {
		return data, nil
	}
	if s.disk == nil {
		return nil, fmt.Errorf("no other file can be read from here; put it in the study, in a block that starts ```file %s", name)
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(filepath.Dir(s.name), name)
	}
	return s.disk(name)
}

// encounterText reads a file, or the example of that name.
func (s *Study) encounterText(name string) ([]byte, error) {
	data, err := s.files(filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")))
	if example, found := examples.Find(name); err != nil && found && !strings.Contains(name, ".") {
		return example.Data, nil
	}
	if near := spelling.Suggest(name, examples.Names()); err != nil && near != "" {
		return nil, fmt.Errorf("can't read %s; did you mean the example %s?", name, near)
	} else if err != nil {
		return nil, fmt.Errorf("can't read %s: %w", name, err)
	}
	return data, nil
}
