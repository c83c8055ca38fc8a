package encounter

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// WriteOption returns a house-rules file with one option changed. It touches only that option's text, so that comments,
// blank lines and quoting stay, which they would not if the YAML library wrote the file afresh.
// An option that goes back to its default loses its line, if nothing else is on it.
func WriteOption(house string, name sheet.Rules, key, value string) (string, error) {
	r, key := newReader(name, nil), fieldName(key)
	if strings.TrimSpace(value) == "" {
		return "", fmt.Errorf("%s needs a value", quote(key))
	}
	var given sheet.Settings
	if r.setOption(&given, key, value); r.err() != nil {
		return "", r.err()
	}
	setting := game.Find(rules.AcceptedOptions(r.game), key)
	if setting == nil {
		return "", fmt.Errorf("unknown option %s; %s", quote(key), mend(key, optionKeys(AcceptedOptions(nil, name))))
	}
	option := describeOptions([]*sheet.Setting{setting}, given)[0]
	before := r.parse(CampaignHouse, []byte(house))
	if r.err() != nil {
		return "", r.err()
	}
	root, err := document([]byte(strings.ReplaceAll(house, "\u00a0", " ")))
	if err != nil {
		return "", err
	}
	for _, edited := range newSource(house).rewrites(root, option) {
		if changesOnly(before, edited, option) {
			return edited, nil
		}
	}
	return "", fmt.Errorf("`%s` can't be changed here without rewriting more of the file; write `%[1]s: %s` under `options` in its text", key, option.Value)
}

// changesOnly reports whether an edited file gives an option its value, and otherwise reads as it did.
func changesOnly(before *node, edited string, option Option) bool {
	r := &report{}
	after := r.parse(CampaignHouse, []byte(edited))
	if r.err() != nil {
		return false
	}
	old, _ := withoutOption(before, option.Key)
	rest, value := withoutOption(after, option.Key)
	if value == nil {
		return option.Value == option.Default && sameValue(old, rest)
	}
	return value.text == option.Value && sameValue(old, rest)
}

// withoutOption parts a file into the value of one option, or nil, and a copy of the rest, which always has `options` last.
func withoutOption(file *node, key string) (rest, value *node) {
	fieldsOf := func(n *node) *node {
		if n == nil || n.kind == null {
			return &node{kind: mapping}
		}
		return &node{kind: n.kind, text: n.text, keys: slices.Clone(n.keys), items: slices.Clone(n.items)}
	}
	rest = fieldsOf(file)
	options := fieldsOf(rest.take("options"))
	value = options.take(key)
	rest.put("options", options)
	return rest, value
}

func sameValue(a, b *node) bool {
	return a.kind == b.kind && a.text == b.text && slices.EqualFunc(a.keys, b.keys, sameValue) && slices.EqualFunc(a.items, b.items, sameValue)
}

// A source is a file's text, to be edited at the positions that the YAML library reports.
type source struct {
	mark    string   // its byte-order mark, which takes no column
	lines   []string // each with its ending
	newline string
}

func newSource(text string) source {
	rest := strings.TrimPrefix(text, "\ufeff")
	s := source{text[:len(text)-len(rest)], strings.SplitAfter(rest, "\n"), "\n"}
	if strings.Contains(text, "\r\n") {
		s.newline = "\r\n"
	}
	return s
}

// rewrites lists the edits that may give an option its value, the neatest first. None has been checked.
func (s source) rewrites(root *yaml.Node, option Option) (edits []string) {
	pair, isDefault := option.Key+": "+option.Value, option.Value == option.Default
	heading, options := pairIn(root, "options")
	key, value := pairIn(options, option.Key)
	if key == nil && isDefault {
		edits = append(edits, s.text())
	}
	switch {
	case key != nil:
		if isDefault && s.isAlone(key, key.Value+": "+value.Value) {
			if s.isAlone(heading, heading.Value+":") && len(options.Content) == 2 {
				edits = append(edits, s.without(key.Line).without(heading.Line).text())
			}
			edits = append(edits, s.without(key.Line).text())
		}
		return append(edits, s.replace(value, option.Value).text())
	case options == nil && root.Style&yaml.FlowStyle != 0:
		return append(edits, s.openWith(root, "options: {"+pair+"}").text())
	case options == nil:
		indent := ""
		if root.Kind == yaml.MappingNode {
			indent = strings.Repeat(" ", root.Column-1)
		}
		block := indent + "options:" + s.newline + indent + "  " + pair
		return append(edits, s.insert(len(s.lines), block).text(), s.insert(root.Line-1, block).text())
	case options.Style&yaml.FlowStyle != 0:
		return append(edits, s.openWith(options, pair).text())
	case options.Kind == yaml.MappingNode:
		line := strings.Repeat(" ", options.Content[0].Column-1) + pair
		return append(edits, s.insert(options.Content[len(options.Content)-1].Line, line).text(), s.insert(heading.Line, line).text())
	}
	return append(edits, s.insert(heading.Line, strings.Repeat(" ", heading.Column+1)+pair).text(), s.replace(options, "{"+pair+"}").text())
}

// pairIn finds a field of a mapping, which may be nil.
func pairIn(n *yaml.Node, field string) (key, value *yaml.Node) {
	if n != nil && n.Kind == yaml.MappingNode {
		for pair := range slices.Chunk(n.Content, 2) {
			if fieldName(pair[0].Value) == field {
				return pair[0], pair[1]
			}
		}
	}
	return nil, nil
}

func (s source) text() string { return s.mark + strings.Join(s.lines, "") }

// isAlone reports whether a node's line holds just that text.
func (s source) isAlone(n *yaml.Node, text string) bool {
	return n.Line <= len(s.lines) && strings.TrimSpace(s.lines[n.Line-1]) == text
}

func (s source) without(line int) source {
	s.lines = slices.Delete(slices.Clone(s.lines), line-1, line)
	return s
}

// insert adds a line after so many others.
func (s source) insert(after int, line string) source {
	after = min(max(after, 0), len(s.lines))
	if after > 0 && s.lines[after-1] != "" && !strings.HasSuffix(s.lines[after-1], "\n") {
		line = s.newline + line
	}
	s.lines = slices.Insert(slices.Clone(s.lines), after, line+s.newline)
	return s
}

// splice puts text in the place of the characters from one offset to another, both counted from where a node starts.
func (s source) splice(n *yaml.Node, from, to int, text string) source {
	if n.Line > len(s.lines) {
		return s
	}
	line := []rune(s.lines[n.Line-1])
	at := func(offset int) int { return min(n.Column-1+offset, len(line)) }
	s.lines = slices.Clone(s.lines)
	s.lines[n.Line-1] = string(line[:at(from)]) + text + string(line[at(to):])
	return s
}

// replace changes a scalar, within its quotes if it has any.
func (s source) replace(n *yaml.Node, text string) source {
	quote := 0
	if n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		quote = 1
	} else if n.Value == "" {
		text = " " + text
	}
	return s.splice(n, quote, quote+len([]rune(n.Value)), text)
}

// openWith gives a mapping in braces a new first field.
func (s source) openWith(n *yaml.Node, pair string) source {
	if len(n.Content) > 0 {
		pair += ", "
	}
	return s.splice(n, 1, 1, pair)
}
