package stored

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the list of this format's names in testdata")

// A golden campaign holds only the names that its fights happened to use. This holds every one.
func TestEveryStoredNameIsAsRecorded(t *testing.T) {
	names, file := storedNames(t), fmt.Sprintf("testdata/format-%d.txt", Format)
	if *update {
		if err := os.WriteFile(file, []byte(strings.Join(names, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, name := range recorded {
		if !slices.Contains(names, name) {
			t.Errorf("gone: %s", name)
		}
	}
	for _, name := range names {
		if !slices.Contains(recorded, name) {
			t.Errorf("new:  %s", name)
		}
	}
	if t.Failed() {
		t.Log("To change a quoted name that has been released takes a new Format and an upgrade. For a Go name, or an addition, run this with -update.")
	}
}

// storedNames reads from the source each key of a stored.go and each entry of a Words, with the field or constant that it stands for.
func storedNames(t *testing.T) (names []string) {
	source := os.DirFS("..")
	err := fs.WalkDir(source, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(source, file)
		if err != nil {
			return err
		}
		tree, err := parser.ParseFile(token.NewFileSet(), file, text, parser.SkipObjectResolution)
		for node := range ast.Preorder(tree) {
			found := wordsIn(node)
			if path.Base(file) == "stored.go" {
				found = append(found, keysIn(node)...)
			}
			for _, name := range found {
				names = append(names, path.Dir(file)+" "+name)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(names)
	return names
}

func keysIn(node ast.Node) (keys []string) {
	spec, is := node.(*ast.TypeSpec)
	if !is {
		return nil
	}
	record, is := spec.Type.(*ast.StructType)
	if !is {
		return nil
	}
	for _, field := range record.Fields.List {
		if field.Tag != nil && field.Names != nil {
			key, _, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
			keys = append(keys, fmt.Sprintf("%s.%s %q", spec.Name, field.Names[0], key))
		}
	}
	return keys
}

func wordsIn(node ast.Node) (words []string) {
	list, is := node.(*ast.CompositeLit)
	if !is || list.Type == nil {
		return nil
	}
	of, is := strings.CutPrefix(types.ExprString(list.Type), "stored.Words[")
	if !is {
		return nil
	}
	for _, element := range list.Elts {
		entry := element.(*ast.KeyValueExpr)
		words = append(words, fmt.Sprintf("%s.%s %s", strings.TrimSuffix(of, "]"), types.ExprString(entry.Key), types.ExprString(entry.Value)))
	}
	return words
}
