package importer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
)

// node is a value in JSON or YAML. A nil one is a key that isn't there.
type node yaml.Node

// mostDepth is how deep a record may be. Foundry's are about ten.
const mostDepth = 64

// pairs yields the keys of a mapping with their values. Aliases are not followed, so nothing is read twice.
func (n *node) pairs() iter.Seq2[string, *node] {
	return func(yield func(string, *node) bool) {
		for i := 0; n != nil && n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
			if !yield(n.Content[i].Value, (*node)(n.Content[i+1])) {
				return
			}
		}
	}
}

// items are those of a list. Anything else is a list of one.
func (n *node) items() (all []*node) {
	if n != nil && n.Kind != yaml.SequenceNode {
		return []*node{n}
	}
	for i := 0; n != nil && i < len(n.Content); i++ {
		all = append(all, (*node)(n.Content[i]))
	}
	return all
}

// at follows the first of some paths, such as "damage.value", that leads to something. Keys are spelt as labelKey spells them.
func (n *node) at(paths ...string) *node {
	for _, path := range paths {
		found := n
		for step := range strings.SplitSeq(path, ".") {
			parent := found
			found = nil
			for key, value := range parent.pairs() {
				if found == nil && labelKey(key) == step {
					found = value
				}
			}
		}
		if found != nil && (len(found.Content) > 0 || found.text() != "") {
			return found
		}
	}
	return nil
}

var (
	// taggedText is 5etools' markup.
	taggedText = regexp.MustCompile(`\{@(\w+) ?([^{}|]*)[^{}]*\}`)
	tagWords   = map[string]string{"h": "Hit: ", "hit": "+", "dc": "DC ", "recharge": "Recharge ", "actSave": "save "}
)

// text is a scalar as plain text, or the scalars of a list.
func (n *node) text() string {
	switch {
	case n == nil || (*yaml.Node)(n).ShortTag() == "!!null" || len(n.Value) > maxBlock:
		return ""
	case n.Kind == yaml.SequenceNode:
		var parts []string
		for _, item := range n.items() {
			parts = append(parts, item.text())
		}
		return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
	case n.Kind != yaml.ScalarNode:
		return ""
	}
	raw := taggedText.ReplaceAllStringFunc(printable(n.Value), func(tag string) string {
		m := taggedText.FindStringSubmatch(tag)
		if strings.HasPrefix(m[1], "atk") {
			return map[bool]string{true: "Ranged", false: "Melee"}[strings.HasPrefix(m[2], "r")] + " Attack:"
		}
		return tagWords[m[1]] + m[2]
	})
	var parts []string
	for _, l := range (line{}).filledWith(raw) {
		parts = append(parts, l.text)
	}
	return strings.Join(parts, " ")
}

// amount is the number that a field holds, however it is wrapped: 13, {"value": 13}, [{"ac": 13}] or {"walk": 30}.
func (n *node) amount(f field) string {
	switch {
	case n == nil:
		return ""
	case n.Kind == yaml.SequenceNode && f.isCore() && len(n.Content) > 0:
		return n.items()[0].amount(f)
	case n.Kind != yaml.MappingNode:
		return n.text()
	case f == hitDice && n.at("number") != nil:
		return fmt.Sprintf("%s%s%+d", n.at("number").text(), cmp.Or(n.at("size").text(), "d8"), number(n.at("mod").text()))
	case f == armorClass && n.at("descending") != nil && n.at("ascending") != nil:
		return n.at("descending").text() + " [" + n.at("ascending").text() + "]"
	case f.isScore() && n.at("max", "value", "score", "base") == nil && n.at("mod", "modifier") != nil:
		return fmt.Sprintf("%+d", number(n.at("mod", "modifier").text()))
	case f == hitPoints || f.isScore():
		if most := n.at("max", "maximum").text(); number(most) > 0 {
			return most
		}
	}
	return n.at("average", "value", "flat", "score", "base", "total", "ascending", "ac", "cr", "formula", "walk").text()
}

// groups are the keys under which a creature's fields may be gathered.
var groups = strings.Fields("system data attributes abilities abilityscores scores stats statblock statistics details combat defenses defences traits properties")

// recordOf reads a mapping as a creature's fields.
func recordOf(n *node, first int) *block {
	b := &block{line: first + n.Line - 1, name: cmp.Or(n.at("name", "monstername", "creaturename", "title", "monster", "creature").text())}
	b.system = n.at("layout", "stats.systemid", "flags.exportsource.system", "system", "game", "ruleset").text()
	b.takeFields(n)
	if n.at("items") != nil && n.at("system", "data") != nil {
		b.takeItems(n)
		b.unknown = nil // Foundry's own settings
	}
	return b
}

func (b *block) takeFields(n *node) {
	for key, value := range n.pairs() {
		s, known := labelled(key, cmp.Or(value.text(), "?"))
		in := sectionCalled(key)
		nested := value.Kind == yaml.MappingNode || slices.ContainsFunc(value.Content, func(item *yaml.Node) bool { return item.Kind != yaml.ScalarNode })
		switch grouped := slices.Contains(groups, labelKey(key)); {
		case strings.HasPrefix(key, "_"): // a program's own
		case len(b.stats)+len(b.passages) > maxParts:
			b.fault = errTooLong
		case grouped && value.Kind == yaml.MappingNode && (in != traits || hasCore(value) || value.at("size") != nil):
			b.takeFields(value)
		case grouped && !nested && (len(value.Content) == 6 || len(value.Content) == 3) && numeric.MatchString(value.items()[0].text()):
			for i, score := range value.items() {
				f := field(i)
				if len(value.Content) == 3 && i == 2 {
					f = willpower
				}
				b.stats = append(b.stats, stat{field: f, value: score.text()})
			}
		case grouped && !nested && len(marksIn(value.text())) > 1:
			stats, loose := statsIn(value.text(), marksIn(value.text()))
			b.stats, b.loose = append(b.stats, stats...), append(b.loose, loose...)
		case known && s.field == attackList && nested:
			b.takePassages(value, actions)
		case in != noSection && (nested || !known):
			b.takePassages(value, in)
		case known && s.field != creatureName:
			if s.value = value.amount(s.field); s.value != "" {
				b.stats = append(b.stats, s)
			}
			if rolled := value.at("hd").text(); s.field == hitPoints && rolled != "" {
				b.stats = append(b.stats, stat{field: hitDice, value: rolled})
			}
		case !known && !nested:
			b.takeUnknown(key, value.text())
		}
	}
}

func hasCore(n *node) bool {
	for key := range n.pairs() {
		if f, known := fieldCalled(key); known && f.isCore() {
			return true
		}
	}
	return false
}

// takePassages reads a list of traits or attacks: each a text, a pair, or a mapping with a name.
func (b *block) takePassages(list *node, in section) {
	add := func(name string, n *node) {
		text := cmp.Or(n.at("desc", "description", "text", "entries", "effect").text(), n.text())
		harm := n.at("damage", "dmg", "damagedice", "dice", "die")
		if harm != nil && harm.text() == "" {
			harm = harm.items()[0].at("damagedice", "dice", "value", "formula")
		}
		count := firstNumber.FindString(n.at("count", "number", "num", "quantity", "qty", "times", "attacks", "amount").text())
		switch {
		case in == actions && harm.text() != "" && !anyDie.MatchString(text):
			rolled := trim(harm.text() + " " + cmp.Or(n.at("damagetype").text(), n.at("special", "notes").text(), text))
			b.stats = append(b.stats, stat{field: attackList, value: squeeze(count + " " + cmp.Or(name, "attack") + " (" + rolled + ")")})
		case text == "" || name == "":
			b.passages = append(b.passages, passageOf(line{text: name + text, marker: "-"}, in))
		default:
			b.passages = append(b.passages, passage{section: in, name: strings.TrimRight(name, ".:"), text: text, listed: true})
		}
	}
	for _, item := range list.items() {
		switch name := item.at("name", "attack", "weapon", "title", "type").text(); {
		case item.Kind == yaml.SequenceNode && len(item.Content) == 2:
			add(item.items()[0].text(), item.items()[1])
		case name != "" || item.Kind != yaml.MappingNode || item.at("desc", "description", "damage") != nil:
			add(name, item)
		default:
			for key, value := range item.pairs() {
				add(key, value)
			}
		}
	}
}

// recordsIn finds the creatures in a document: itself, a list, or what is under its keys.
func recordsIn(n *node, first int, key string) (blocks []*block) {
	switch n.Kind {
	case yaml.MappingNode:
		b := recordOf(n, first)
		b.name = cmp.Or(b.name, strings.ReplaceAll(key, "_", " "))
		if !b.isCreature() && b.fault == nil {
			b.fault = errTooLittle
		}
		if kinds, life := b.evidence(); life || kinds > 1 {
			b.source = b.restated()
			return []*block{b}
		}
		for key, value := range n.pairs() {
			blocks = append(blocks, recordsIn(value, first, key)...)
		}
		if blocks == nil && n.at("name", "monster") != nil && key == "" {
			b.source = b.name
			return []*block{b}
		}
	case yaml.SequenceNode:
		for _, item := range n.items() {
			blocks = append(blocks, slices.DeleteFunc(recordsIn(item, first, ""), func(b *block) bool { return len(b.stats) == 0 && key != "" })...)
		}
	}
	return blocks
}

// restated writes what was read from a record, which may itself be thousands of lines, or a part of one.
func (b *block) restated() string {
	parts := []string{b.name}
	for _, s := range b.stats {
		label, _, _ := strings.Cut(labels[s.field], " ")
		parts = append(parts, cmp.Or(s.label, label)+": "+s.value)
	}
	parts = append(parts, b.loose...)
	for _, p := range b.passages {
		parts = append(parts, p.String())
	}
	return strings.Join(parts, "\n")
}

// yamlDocuments parses YAML.
func yamlDocuments(text string) (all []*node, err error) {
	loader, err := yaml.NewLoader(strings.NewReader(text), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(mostDepth))))
	for err == nil {
		var doc yaml.Node
		if err = loader.Load(&doc); err == nil && len(doc.Content) > 0 {
			all = append(all, (*node)(doc.Content[0]))
		}
	}
	if errors.Is(err, io.EOF) {
		return all, nil
	}
	return nil, fmt.Errorf("its YAML can't be read: %w", err)
}

var jsonOpening = regexp.MustCompile(`^\s*(?:\[\s*)?\{\s*"`)

// jsonDocuments parses one JSON value, or several in a row as in Foundry's packs.
func jsonDocuments(text string) (all []*node, err error) {
	decoder, offset, lineAt := json.NewDecoder(strings.NewReader(text)), 0, 1
	decoder.UseNumber()
	open := []*yaml.Node{{}}
	for {
		token, err := decoder.Token()
		lineAt += bytes.Count([]byte(text[offset:decoder.InputOffset()]), []byte("\n"))
		offset = int(decoder.InputOffset())
		switch {
		case errors.Is(err, io.EOF) && len(open) == 1:
			return (&node{Kind: yaml.SequenceNode, Content: open[0].Content}).items(), nil
		case errors.Is(err, io.EOF):
			return nil, errors.New("its JSON stops short; copy all of it")
		case err != nil:
			return nil, fmt.Errorf("its JSON can't be read after line %d: %w", lineAt, err)
		case len(open) > mostDepth:
			return nil, fmt.Errorf("its JSON is nested more than %d deep", mostDepth)
		case token == json.Delim('}') || token == json.Delim(']'):
			open = open[:len(open)-1]
			continue
		}
		n, parent := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Line: lineAt}, open[len(open)-1]
		switch parent.Content = append(parent.Content, n); token {
		case json.Delim('{'):
			n.Kind, open = yaml.MappingNode, append(open, n)
		case json.Delim('['):
			n.Kind, open = yaml.SequenceNode, append(open, n)
		case nil:
		default:
			n.Value = fmt.Sprint(token)
		}
	}
}

// readRecords finds the creatures in JSON or YAML whose first line has the given number.
func readRecords(text string, first int, isJSON bool) (blocks []*block, err error) {
	parse := yamlDocuments
	if isJSON || jsonOpening.MatchString(text) {
		parse = jsonDocuments
	}
	documents, err := parse(text)
	for _, n := range documents {
		blocks = append(blocks, recordsIn(n, first, "")...)
	}
	return blocks, err
}

var yamlOpening = regexp.MustCompile(`^(?:\s*(?:#.*|---)\n)*\s*(?:- +)?[a-z_]+:(?: .*)?\n\s*(?:- +)?[\w "]+:`)

// fencedRecords reads a code block that holds data. Any other is text.
func fencedRecords(language, code string, first int) (blocks []*block, isData bool) {
	declared := slices.Contains([]string{"statblock", "yaml", "yml", "json"}, language)
	if !declared && !jsonOpening.MatchString(code) && (!yamlOpening.MatchString(code) || strings.HasPrefix(language, "ad-")) {
		return nil, false
	}
	blocks, err := readRecords(code, first, false)
	if err != nil && declared {
		return []*block{{line: first, source: code, fault: err}}, true
	}
	if len(blocks) == 1 && len(code) <= maxBlock {
		blocks[0].source = strings.TrimSpace(code)
	}
	return blocks, len(blocks) > 0
}

// frontRecord reads a page's front matter. It is nil if that is text between two rules after all.
func frontRecord(text, source string) *block {
	documents, err := yamlDocuments(text)
	if err != nil || len(documents) != 1 || documents[0].Kind != yaml.MappingNode || !yamlKey.MatchString(text) && documents[0].at("name", "title", "tags") == nil {
		return nil
	}
	b := recordOf(documents[0], 1)
	b.source = source
	return b
}

var yamlKey = regexp.MustCompile(`^(?:#.*\n)*[a-z][\w-]*:`)
