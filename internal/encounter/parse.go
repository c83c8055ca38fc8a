package encounter

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
)

// Limits on what is read, all well above real use. Package sheet has those on what it means.
const (
	MaxFileSize = 2 << 20 // bytes

	maxValues   = 300_000 // in one file, with aliases expanded
	maxDepth    = 40
	maxFiles    = 32   // named by one encounter
	maxWounds   = 1000 // in all of its house rules
	maxProblems = 200
)

// parse reads YAML or JSON. It returns nil if it has reported that it can't.
func (r *report) parse(file string, data []byte) *node {
	if len(data) > MaxFileSize {
		r.add(Problem{File: file, Message: fmt.Sprintf("the file is too big: the limit is %d MB", MaxFileSize>>20)})
		return nil
	}
	marks := 0 // about one for each value: counting them spares the time that the library would take
	for _, mark := range []byte("\n,[{-") {
		marks += bytes.Count(data, []byte{mark})
	}
	if marks > maxValues {
		r.add(Problem{File: file, Message: fmt.Sprintf("the file is too big: the limit is %d values or lines", maxValues)})
		return nil
	}
	if utf8.Valid(data) { // text copied from a web page has no-break spaces, which YAML takes for letters
		data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" "))
	}
	root, err := document(data)
	if err != nil {
		r.add(syntaxProblem(file, data, err))
		return nil
	}
	x := expander{report: r, file: file, values: maxValues, bytes: 4 * MaxFileSize}
	n := x.expand(root, 0)
	if x.stopped {
		return nil
	}
	return n
}

var errDocuments = errors.New("the file holds more than one YAML document; remove the `---` between them, or split the file")

func document(data []byte) (*yaml.Node, error) {
	loader, err := yaml.NewLoader(bytes.NewReader(data), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(maxDepth))))
	if err != nil {
		return nil, err
	}
	root := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: 1, Column: 1}
	for found := false; ; {
		var doc yaml.Node
		switch err := loader.Load(&doc); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, err
		case len(doc.Content) == 0 || doc.Content[0].ShortTag() == "!!null":
		case found:
			return nil, errDocuments
		default:
			root, found = doc.Content[0], true
		}
	}
}

// syntaxMends are the usual causes of the YAML library's complaints.
var syntaxMends = [][2]string{
	{"UTF-", "save the file as UTF-8"},
	{"control characters", "remove them, and save the file as UTF-8 text"},
	{"max depth", "the file is nested too deeply"},
	{"tab", "indent with spaces"},
	{"cannot start any token", "indent with spaces, not tabs, and put text that starts with a symbol in quotes"},
	{"mapping values are not allowed", "check the indentation, and put text that holds `: ` in quotes"},
	{"expected ',' or", "close each { and [, and put text that holds a comma or colon in quotes"},
	{"expected ':'", "write `field: value`, with a space after the colon"},
	{"did not find expected", "check that this line is indented like its neighbours"},
	{"end of stream", "close the quotes"},
}

// bracketedDice matches a value such as {d6,d8}kh or d8[fire]+2, whose brackets YAML takes for its own.
var bracketedDice = regexp.MustCompile(`: +((?:\{[^:{}]+\}[kd][hl]|\d*d\d[^\s,\[]*\[[^\]]*\]|\[\[[^:]+\]\]|\[(?:sum|dice)\])[^\s,}]*)`)

func syntaxProblem(file string, data []byte, err error) Problem {
	var bad *yaml.LoadError
	if !errors.As(err, &bad) {
		return Problem{File: file, Message: err.Error()}
	}
	message := "not valid YAML: " + bad.Message
	if from := bad.ContextMark.Line; from > 0 && from != bad.Mark.Line {
		message += fmt.Sprintf(" (in what starts on line %d)", from)
	}
	if lines := bytes.Split(data, []byte("\n")); bytes.HasPrefix(lines[min(max(bad.Mark.Line, 1), len(lines))-1], []byte("```")) {
		message += "; remove the lines of backticks, which belong to Markdown"
	} else if found := bracketedDice.FindSubmatch(lines[min(max(bad.Mark.Line, 1), len(lines))-1]); found != nil {
		message += "; put dice that hold braces or brackets in quotes, as in " + strconv.Quote(string(found[1]))
	} else if i := slices.IndexFunc(syntaxMends, func(m [2]string) bool { return strings.Contains(bad.Message, m[0]) }); i >= 0 {
		message += "; " + syntaxMends[i][1]
	}
	return Problem{file, bad.Mark.Line, max(bad.Mark.Column, 1), message}
}

// An expander turns the library's nodes into ours, within a budget.
type expander struct {
	*report
	file          string
	values, bytes int // left to spend
	stopped       bool
}

func (x *expander) expand(y *yaml.Node, depth int) *node {
	n := &node{file: x.file, line: y.Line, column: y.Column}
	x.values--
	x.bytes -= len(y.Value)
	switch {
	case x.stopped:
	case depth > maxDepth:
		x.fail(placeOf(n), "nested more than %d deep, or an alias holds itself", maxDepth)
		x.stopped = true
	case x.values < 0 || x.bytes < 0:
		x.fail(placeOf(n), "the file is too big with its aliases expanded: the limit is %d values and %d MB", maxValues, 4*MaxFileSize>>20)
		x.stopped = true
	case y.Kind == yaml.AliasNode:
		return x.expand(y.Alias, depth+1)
	case y.Kind == yaml.SequenceNode:
		n.kind = list
		for _, item := range y.Content {
			n.items = append(n.items, x.expand(item, depth+1))
		}
	case y.Kind == yaml.MappingNode:
		x.mapping(n, y, depth+1)
	case y.ShortTag() != "!!null":
		n.kind, n.text, n.quoted = scalar, y.Value, y.Style&yaml.DoubleQuotedStyle != 0
	}
	return n
}

func (x *expander) mapping(n *node, y *yaml.Node, depth int) {
	n.kind = mapping
	lines := map[string]int{}
	add := func(key, value *node) {
		lines[key.text] = key.line
		n.keys, n.items = append(n.keys, key), append(n.items, value)
	}
	var merged []*node
	for i := 0; i+1 < len(y.Content) && !x.stopped; i += 2 {
		key, value := x.expand(y.Content[i], depth), x.expand(y.Content[i+1], depth)
		key.text = fieldName(key.text)
		switch first, twice := lines[key.text]; {
		case x.stopped:
		case key.kind != scalar:
			x.fail(placeOf(key), "a field's name must be a word, not %s", key)
		case key.text == "<<":
			merged = append(merged, value.asList()...)
		case twice:
			x.fail(placeOf(key), "duplicate key %s, first given on line %d; keep one, or start a new list entry with `- `", key, first)
		default:
			add(key, value)
		}
	}
	for _, from := range merged {
		if from.kind != mapping && !x.stopped {
			x.fail(placeOf(from), "`<<` merges a set of fields, not %s", from)
		}
		for i, key := range from.keys {
			if _, given := lines[key.text]; !given {
				add(key, from.items[i])
			}
		}
	}
}
