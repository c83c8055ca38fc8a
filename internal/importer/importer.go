// Package importer turns other games' stat blocks, and parties kept in spreadsheets, into combatants.
//
// It finds a file's structure first (page.go, records.go, grid.go), and gathers from it a block of labelled fields
// for each creature (marks.go, blocks.go). A block is then converted as its game means it (games.go, creature.go).
// Whatever may have been misread is a Doubt. The conversions are ours, and docs/import.md gives them.
package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fray/internal/encounter"
	"fray/internal/sheet"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = encounter.MaxFileSize

// The other limits, all well above real use.
const (
	maxBlocks   = sheet.MaxCombatants // blocks and rows in one import, as in one bestiary file
	maxBlock    = 16_000              // bytes in one of them
	maxParts    = 200                 // in the lists of one of them
	maxLines    = 100_000             // in a text
	maxLives    = 10 * maxBlocks      // mentions of HP, Hit Dice or a level in a page
	maxUnzipped = 32 << 20            // bytes in a workbook, and in the text of its cells
	maxCells    = 500_000             // in a worksheet
	maxColumns  = 200
	maxProblems = 1000 // that are listed
)

var errTooLong = fmt.Errorf("it is longer than %d bytes, or lists more than %d things", maxBlock, maxParts)

// tooLong reports whether a list or a row's text is past the limits.
func tooLong(text string) bool {
	return len(text) > maxBlock || len(attackSeparator.FindAllString(text, maxParts+1))+strings.Count(text, "/") > maxParts
}

// Extensions are those of the files in a folder that are worth reading.
var Extensions = []string{".md", ".markdown", ".txt", ".csv", ".tsv", ".xlsx", ".json", ".yaml", ".yml"}

// File is something to import. Its name is for messages, and names a lone creature that has no other.
type File struct {
	Name string
	Read func() ([]byte, error) // it may stop just past MaxBytes
}

// InMemory is a File that has been read already.
func InMemory(name string, data []byte) File {
	return File{name, func() ([]byte, error) { return data, nil }}
}

// Options say how to import.
type Options struct {
	Rules sheet.Rules
	// Game is what every block is taken for. With none, each is told by its labels.
	Game *Game
	// Book has the house rules that the sheets will be used with. With none they are unknown, and a house damage type is taken on trust.
	Book *sheet.Book
	// TakeOffers puts on each sheet what would otherwise be offered.
	TakeOffers bool
}

// Read imports one text or workbook. A bad block is skipped with a warning, and never costs the others.
func Read(name string, data []byte, rules sheet.Rules) Result {
	return ReadAll([]File{InMemory(name, data)}, Options{Rules: rules})
}

var errNothing = errors.New(`found no stat block, such as "Wolf: 6 HP, 12 STR, 14 DEX, 8 WIL, bite (d8)", and no header row with Name and HP`)

// ReadAll imports several files as one bestiary.
func ReadAll(files []File, options Options) Result {
	r := reader{Options: options, names: map[string]*named{}}
	for _, f := range files {
		name, found, skipped := squeeze(printable(f.Name)), len(r.Combatants), r.Skipped
		err := r.readFile(name, f)
		switch {
		case r.overflowed:
			err = fmt.Errorf("stopped after %d stat blocks; import the rest separately", maxBlocks)
		case err == nil && found == len(r.Combatants) && skipped == r.Skipped:
			err = errNothing
		}
		if err != nil {
			r.warn(origin{file: name}, kind{ofProblem, formOf(err.Error())}, err.Error())
		}
		if found == len(r.Combatants) {
			r.Refused++
		}
	}
	if r.unlisted > 0 {
		r.warn(origin{}, kind{}, fmt.Sprintf("%d more problems are not listed", r.unlisted))
	}
	return r.Result
}

type reader struct {
	Result
	Options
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
			r.readGrid(tab, "", g)
		} else if len(s.rows) > 0 {
			r.problem(origin{file: tab}, "not read, since it has no header row with Name and HP")
		}
	}
	return err
}

var (
	markdownSign = regexp.MustCompile(`(?m)^(?:\s*\||#{1,6} \pL|` + "```)")
	lifeGiven    = regexp.MustCompile(lifeInProse.String() + `|\b(?:lvl?|level):? ?\d`)
	ownFile      = regexp.MustCompile(`(?m)^\s*"?combatants"?:`)
)

// readText reads data, a spreadsheet or a page, whichever the text is.
func (r *reader) readText(name, text string) error {
	extension := strings.ToLower(filepath.Ext(name))
	const top = 400 // bytes in which a page may say what game it is for
	mentioned := gamesNamed(filepath.Base(name) + " " + text[:min(len(text), top)])
	isData := jsonOpening.MatchString(text) || slices.Contains([]string{".json", ".yaml", ".yml"}, extension) && !strings.HasPrefix(text, "```")
	if isData || yamlOpening.MatchString(text) && !frontMatter.MatchString(text) {
		if ownFile.MatchString(text) {
			return errors.New("this is one of fray's own files, which an encounter can `use` as it is")
		}
		if blocks, err := readRecords(text, 1, extension == ".json"); isData || slices.ContainsFunc(blocks, (*block).isCreature) {
			r.readBlocks(name, blocks, mentioned)
			return err
		}
	}
	table, err := separated(text)
	if table.listsCombatants() && !markdownSign.MatchString(text) {
		r.readGrid(name, titleAbove(text), table)
		return err
	}
	if len(lifeGiven.FindAllStringIndex(text, maxLives+1)) > maxLives {
		return fmt.Errorf("it gives HP, Hit Dice or a level more than %d times, and one import takes %d stat blocks; split it", maxLives, maxBlocks)
	}
	title := ""
	if slices.Contains(Extensions, extension) {
		title = strings.NewReplacer("_", " ", "-", " ").Replace(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)))
	}
	blocks := readPage(text, title)
	if table != nil && !slices.ContainsFunc(blocks, func(b *block) bool { return b.fault == nil && !b.inProse }) && (table.listsCombatants() || !markdownSign.MatchString(text)) {
		r.readGrid(name, titleAbove(text), table) // which says what its header lacks
		return err
	}
	r.readBlocks(name, blocks, mentioned)
	return nil
}

var (
	sideBySide    = regexp.MustCompile(`^-?\d[\d+/-]*(?: ?[(\[][^)\]]*[)\]])? -?\d[\d+/-]*(?:$| ?[(\[]| -?\d)`)
	gutter        = regexp.MustCompile(`\S {4,}\S`)
	errSideBySide = errors.New("it has several creatures side by side; put tabs or bars between the columns, or write a block for each")
	ascendingAC   = regexp.MustCompile(highAC)
)

func (r *reader) readBlocks(file string, blocks []*block, mentioned []*Game) {
	// A low AC among high ones may be a poor ascending one, unless its block shows otherwise.
	high := len(slices.DeleteFunc(slices.Clone(blocks), func(b *block) bool { return !ascendingAC.MatchString(b.value(armorClass)) }))
	for _, b := range blocks {
		at := origin{file, b.line}
		switch {
		case b.inProse:
			r.problem(at, "not read, since its stats are in a sentence: %q", excerpt(b.source))
		case r.full():
			return
		case b.table != nil:
			r.readGrid(file, b.family, b.table)
		case b.fault != nil:
			r.skip(at, cmp.Or(b.name, b.source), b.fault)
		case slices.ContainsFunc(b.stats, func(s stat) bool { return s.field >= attackList && s.field <= damageList && tooLong(s.value) }) || slices.ContainsFunc(b.loose, tooLong) || len(b.passages) > maxParts:
			r.skip(at, b.name, errTooLong)
		case sideBySide.MatchString(b.value(armorClass)) && sideBySide.MatchString(b.value(hitDice)), gutter.MatchString(b.source) && b.repeated() != "":
			r.skip(at, b.name, errSideBySide)
		default:
			g := r.Game
			if g == nil || g == party {
				g = gameOf(b, mentioned)
			}
			weak := g != r.Game && b.value(saves) == "" && !spelt(0, "noofattacks").isIn(b) && !slices.Contains(append(gamesNamed(b.system), mentioned...), g)
			r.add(at, draftOf(b, setting{game: g, told: g == r.Game, weaklyTold: weak, amongAscending: 2*high >= len(blocks) && b.value(toHit) == ""}))
		}
	}
}

// full reports whether there is no room for the block in hand.
func (r *reader) full() bool {
	r.overflowed = len(r.Combatants)+r.Skipped >= maxBlocks
	return r.overflowed
}
