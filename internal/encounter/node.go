package encounter

import "slices"

// A node is a piece of YAML with its aliases and merge keys expanded, so that it is in one place only.
type node struct {
	kind   nodeKind
	text   string  // a scalar's
	quoted bool    // it was in double quotes, as all of JSON's words are
	items  []*node // a list's, or a mapping's values
	keys   []*node // a mapping's, spelled by fieldName
	unread bool    // it has been reported as unreadable
	// partial is set on a mapping that is laid over a whole record, and so needn't give any field.
	partial bool

	file         string
	line, column int
}

type nodeKind uint8

const (
	null nodeKind = iota
	scalar
	list
	mapping
)

func (n *node) find(key string) int {
	return slices.IndexFunc(n.keys, func(k *node) bool { return k.text == key })
}

// get returns a mapping's value, or nil.
func (n *node) get(key string) *node {
	if i := n.find(key); i >= 0 {
		return n.items[i]
	}
	return nil
}

// take removes a mapping's value and returns it, or nil if it is absent or null.
func (n *node) take(key string) *node {
	i := n.find(key)
	if i < 0 {
		return nil
	}
	value := n.items[i]
	n.keys, n.items = slices.Delete(n.keys, i, i+1), slices.Delete(n.items, i, i+1)
	if value.kind == null {
		return nil
	}
	return value
}

func (n *node) put(key string, value *node) {
	n.keys, n.items = append(n.keys, n.beside(scalar, key)), append(n.items, value)
}

// beside makes a node that has the same position.
func (n *node) beside(kind nodeKind, text string) *node {
	return &node{kind: kind, text: text, file: n.file, line: n.line, column: n.column}
}

// nest turns a shorthand into the mapping that it stands for: rope becomes {name: rope}.
func (n *node) nest(key string) {
	value := *n
	*n = *n.beside(mapping, "")
	n.put(key, &value)
}

// asList turns one value into a list of one, and returns the items.
func (n *node) asList() []*node {
	if n == nil || n.kind == null {
		return nil
	}
	if n.kind != list {
		value := *n
		*n = *n.beside(list, "")
		n.items = []*node{&value}
	}
	return n.items
}

func (n *node) String() string {
	return [...]string{null: "nothing", scalar: quote(n.text), list: "a list", mapping: "a set of fields"}[n.kind]
}

// isPlaceholder reports whether a node is [sum] or [dice], which YAML takes for a list.
func (n *node) isPlaceholder() bool {
	return n.kind == list && len(n.items) == 1 && (n.items[0].text == "sum" || n.items[0].text == "dice")
}
