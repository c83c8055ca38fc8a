// Package importer turns other games' stat blocks, and parties kept in spreadsheets, into combatants.
//
// It works out the format from the content, and says what it guessed and what it didn't understand.
// The conversions are ours, and docs/import.md gives them.
package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/sheet"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = encounter.MaxFileSize

// The other limits, all well above real use.
const (
	maxBlocks   = sheet.MaxCombatants // blocks and rows in one import, as in one bestiary file
	maxBlock    = 8000                // bytes in one of them
	maxParts    = 200                 // in the lists of one of them
	maxLines    = 100_000             // in a text
	maxUnzipped = 32 << 20            // bytes in a workbook
	maxCells    = 500_000             // in a worksheet
	maxColumns  = 200
	maxProblems = 1000 // that are listed
)

var errTooLong = fmt.Errorf("it is longer than %d bytes, or lists more than %d things", maxBlock, maxParts)

// tooLong reports whether a block's or row's text is past the limits.
func tooLong(text string) bool {
	return len(text) > maxBlock || len(attackSeparator.FindAllString(text, maxParts+1))+strings.Count(text, "/") > maxParts
}

// File is something to import. Its name is only for messages.
type File struct {
	Name string
	Read func() ([]byte, error) // it may stop just past MaxBytes
}

// InMemory is a File that has been read already.
func InMemory(name string, data []byte) File {
	return File{name, func() ([]byte, error) { return data, nil }}
}

// Result is what an import found. Every combatant has a name of its own, and passes encounter.Check.
type Result struct {
	Combatants []sheet.Combatant
	Notes      [][]string // for each combatant: what was guessed, changed or not understood
	Problems   []string   // what belongs to no combatant: refused files, skipped blocks and text that wasn't read
	Warnings   []string   // Problems and Notes together, in the order met, each with its file and line
	Skipped    int        // blocks and rows that gave no combatant
	Refused    int        // files that gave no combatant
}

// Summary gives the counts in a sentence.
func (r Result) Summary() string {
	text := "Imported " + counted(len(r.Combatants), "combatant")
	if r.Skipped > 0 {
		text += "; skipped " + strconv.Itoa(r.Skipped)
	}
	if r.Refused > 0 {
		text += "; " + counted(r.Refused, "file") + " gave none"
	}
	return text + "; " + counted(len(r.Warnings), "warning") + "."
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Read imports one text or workbook. A bad block is skipped with a warning, and never costs the others.
func Read(name string, data []byte, rules sheet.Rules) Result {
	return ReadAll([]File{InMemory(name, data)}, rules)
}

// ReadAll imports several files as one bestiary.
func ReadAll(files []File, rules sheet.Rules) Result {
	r := reader{rules: rules, names: map[string]*named{}}
	for _, f := range files {
		name, found, skipped := squeeze(printable(f.Name)), len(r.Combatants), r.Skipped
		err := r.readFile(name, f)
		switch {
		case r.overflowed:
			err = fmt.Errorf("stopped after %d stat blocks; import the rest separately", maxBlocks)
		case err == nil && found == len(r.Combatants) && skipped == r.Skipped:
			err = errors.New(`found no stat block, such as "Wolf: 6 HP, 12 STR, 14 DEX, 8 WIL, bite (d8)", and no header row with Name and HP`)
		}
		if err != nil {
			r.report(origin{file: name}, printable(err.Error()))
		}
		if found == len(r.Combatants) {
			r.Refused++
		}
	}
	if r.unlisted > 0 {
		r.report(origin{}, fmt.Sprintf("%d more problems are not listed", r.unlisted))
	}
	return r.Result
}

type reader struct {
	Result
	rules      sheet.Rules
	names      map[string]*named // by name in lower case
	unlisted   int
	overflowed bool
}

func (r *reader) readFile(name string, f File) error {
	data, err := f.Read()
	switch {
	case err != nil:
		return err
	case len(data) > MaxBytes:
		return fmt.Errorf("larger than %d MB; split it", MaxBytes>>20)
	case isWorkbook(data):
		return r.readWorkbook(name, data)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return err
	}
	if bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte("%PDF")) {
		return errors.New("neither UTF-8 text nor an xlsx workbook; copy its text out, or save it as xlsx or CSV UTF-8")
	}
	text := printable(string(data))
	if strings.Count(text, "\n") > maxLines {
		return fmt.Errorf("more than %d lines; split it", maxLines)
	}
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 {
		r.problem(origin{name, 1 + strings.Count(text[:at], "\n")}, "some characters are not UTF-8 and were lost; save the file as UTF-8")
	}
	return r.readText(name, text)
}

func (r *reader) readWorkbook(name string, data []byte) error {
	sheets, err := readWorkbook(data)
	for _, s := range sheets {
		tab := fmt.Sprintf("%s[%s]", name, excerpt(s.name))
		if g := s.rows.upright(); g != nil {
			r.readGrid(tab, g)
		} else if len(s.rows) > 0 {
			r.problem(origin{file: tab}, "not read, since it has no header row with Name and HP")
		}
	}
	return err
}

func (r *reader) readText(name, text string) error {
	lines := strings.Split(text, "\n")
	if top := frontMatter.FindString(text); len(oldSchoolMarks(squeeze(top))) == 0 { // a web page's settings
		clear(lines[:strings.Count(top, "\n")])
	}
	tables := takeTables(lines)
	if tables == nil {
		if g, err := separated(text); g != nil {
			r.readGrid(name, g)
			return err
		}
	}
	for _, table := range tables {
		r.readGrid(name, table)
	}
	blocks, unread := splitBlocks(lines)
	for _, b := range blocks {
		if r.full() {
			break
		}
		r.readBlock(origin{name, b.first}, b, strings.TrimSpace(strings.Join(lines[b.first-1:b.last], "\n")))
	}
	if blocks == nil && tables == nil {
		return nil // the whole file is refused
	}
	for _, run := range unread {
		more := ""
		if len(run) > 1 {
			more = fmt.Sprintf(" to line %d", run[len(run)-1].number)
		}
		r.problem(origin{name, run[0].number}, "not part of a stat block: %q%s", excerpt(run[0].text), more)
	}
	return nil
}

var (
	nameLabel   = regexp.MustCompile(`(?i)^name ?: ?`)
	sideBySide  = regexp.MustCompile(`^-?\d[\d+/-]*(?: ?[(\[][^)\]]*[)\]])?(?: ,)? -?\d`)
	frontMatter = regexp.MustCompile(`^\s*---\n(?:[a-z_]+:.*\n(?: .*\n)*)+---\n`)
)

func (r *reader) readBlock(at origin, b *block, source string) {
	text := b.text()
	if b.length > maxBlock || tooLong(text) {
		r.skip(at, cmp.Or(b.name, source), errTooLong)
		return
	}
	marks, cairn := marksIn(text)
	if len(marks) == 0 || len(marks) == 1 && (b.name == "" || !marks[0].field.opens()) {
		r.skip(at, cmp.Or(b.name, source), errors.New("too little of a stat block to go on"))
		return
	}
	d := newDraft(nameLabel.ReplaceAllString(b.name, ""), source, game.Scores)
	d.readCount()
	if cairn {
		d.readCairn(text, marks)
	} else if fields := values(text, marks); sideBySide.MatchString(fields[armorClass]) && sideBySide.MatchString(fields[hitDice]) {
		r.skip(at, d.Name, errors.New("it has several creatures side by side; import that table alone with tabs between its columns, or write a block for each"))
		return
	} else {
		d.readOldSchool(fields)
	}
	for _, remark := range b.remarks {
		d.keepAsText(remark)
	}
	r.add(at, d)
}

// full reports whether there is no room for the block in hand.
func (r *reader) full() bool {
	r.overflowed = len(r.Combatants)+r.Skipped >= maxBlocks
	return r.overflowed
}

// origin is where something was read.
type origin struct {
	file string
	line int
}

// say puts a message after its origin, in the form that editors follow.
func (o origin) say(message string) string {
	switch {
	case o.file != "" && o.line > 0:
		return fmt.Sprintf("%s:%d: %s", o.file, o.line, message)
	case o.file != "":
		return o.file + ": " + message
	case o.line > 0:
		return fmt.Sprintf("line %d: %s", o.line, message)
	}
	return message
}

func (r *reader) report(at origin, message string) {
	r.Problems, r.Warnings = append(r.Problems, at.say(message)), append(r.Warnings, at.say(message))
}

func (r *reader) problem(at origin, format string, args ...any) {
	if len(r.Problems) >= maxProblems {
		r.unlisted++
		return
	}
	r.report(at, fmt.Sprintf(format, args...))
}

func (r *reader) skip(at origin, name string, why error) {
	r.Skipped++
	r.problem(at, "skipped %q: %s", excerpt(name), squeeze(strings.TrimPrefix(why.Error(), name+": ")))
}
