package encounter

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fray/internal/rules"
	"fray/internal/sheet"
)

// Files reads a file that an encounter names. Nil reads none.
type Files func(path string) ([]byte, error)

// Disk is the Files of this computer. It stops reading just past MaxFileSize, and its errors leave out the path.
func Disk(path string) (data []byte, err error) {
	f, err := os.Open(path)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(f, MaxFileSize+1))
		err = errors.Join(err, f.Close())
	}
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	}
	return data, err
}

// IsFileName reports whether a text ends as the name of a file that this package reads does.
func IsFileName(text string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(text)))
}

// start parses the first file, and takes the rule set from it. It returns nil if there is no going on.
func (r *reader) start(name string, data []byte) *node {
	n := r.fieldsIn(name, data)
	if n == nil {
		return nil
	}
	named := n.get("rules")
	var under sheet.Rules
	if read(r, named, &under, "rules"); named != nil && named.unread {
		return nil
	}
	r.use(cmp.Or(under, rules.Default()))
	return n
}

func (r *reader) use(name sheet.Rules) { r.game, r.book = rules.Of(name), Book(name) }

func (r *reader) fieldsIn(name string, data []byte) *node { return r.fieldsOf(r.parse(name, data)) }

// fieldsOf returns a whole file if it holds fields, and otherwise nil.
func (r *reader) fieldsOf(n *node) *node {
	switch {
	case n == nil:
	case n.kind == null:
		r.refuse(n, "the file is empty")
	case n.kind != mapping:
		r.refuse(n, "the file must hold fields, such as `rules: %s`, not %s", rules.Default(), n)
	default:
		return n
	}
	return nil
}

// openBeside opens the file that a node names, from the folder of the file that the node is in.
func (r *reader) openBeside(name *node) *node {
	if name.kind != scalar {
		r.refuse(name, "this must be a file's name, not %s", name)
		return nil
	}
	path := filepath.FromSlash(strings.ReplaceAll(name.text, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(name.file), path)
	}
	return r.open(path, placeOf(name))
}

func (r *reader) open(path string, at place) *node {
	if r.files == nil {
		r.fail(at, "no other file can be read from here; write what is in %s into the encounter itself", quote(filepath.Base(path)))
		return nil
	}
	if r.opened++; r.opened > maxFiles {
		r.fail(at, "too many files are named: the limit is %d", maxFiles)
		return nil
	}
	data, err := r.files(path)
	if err != nil {
		r.fail(at, "can't read %s: %v", path, err)
		return nil
	}
	return r.fieldsIn(path, data)
}

// Kind is what a file holds.
type Kind uint8

// The kinds of file.
const (
	EncounterFile Kind = iota
	RosterFile
	HouseRulesFile
)

func (k Kind) String() string {
	return [...]string{"an encounter", "a bestiary or party file", "a house-rules file"}[k]
}

// hallmarks are the fields that tell the kinds apart. The first kind that has one of a file's fields is its kind.
var hallmarks = [...][]string{
	EncounterFile: {"party", "foes"}, RosterFile: {"combatants"}, HouseRulesFile: {"tables", "conditions", "stunts", "triggers", "options"},
}

func kindOf(n *node, otherwise Kind) Kind {
	for kind, keys := range hallmarks {
		if slices.ContainsFunc(keys, func(key string) bool { return n.get(key) != nil }) {
			return Kind(kind)
		}
	}
	return otherwise
}

// isKind refuses a file that is plainly of another kind, in place of complaining about each of its fields.
func (r *reader) isKind(n *node, want Kind) bool {
	kind := kindOf(n, want)
	if kind != want {
		r.refuse(n, "this is %s, not %s, which has `%s`", kind, want, strings.Join(hallmarks[want], "`, `"))
	}
	return kind == want
}

// Inspect reads a file of any kind. An encounter needs no party. A bestiary comes back as the foes of an encounter,
// and house rules as the book and options of an empty one, under assumed if they name no rule set.
func Inspect(name string, data []byte, files Files, assumed sheet.Rules) (*sheet.Encounter, Kind, error) {
	r := &reader{files: files}
	n := r.start(name, data)
	if n == nil {
		return nil, EncounterFile, r.err()
	}
	kind := kindOf(n, EncounterFile)
	if kind == HouseRulesFile && n.get("rules") == nil {
		r.use(assumed)
	}
	e := Empty(r.game.Name)
	switch kind {
	case EncounterFile:
		e = r.encounter(n, true)
	case RosterFile:
		e.Foes = r.ownRoster(n)
	case HouseRulesFile:
		read(r, n.get("title"), &e.Title, "title")
		r.book = BookOf(rules.MixOf(e.Rules, r.partsIn(n)))
		r.layBook(n, &e.Options, true)
	}
	e.Book, e.Title = r.book, oneLine(e.Title)
	e, err := r.result(e)
	return e, kind, err
}
