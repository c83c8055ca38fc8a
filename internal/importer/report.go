package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/sheet"
)

// Result is what an import found.
type Result struct {
	Combatants []sheet.Combatant // each has a name of its own
	Readings   []Reading         // one for each combatant
	Problems   []string          // what belongs to no combatant: refused files, skipped blocks and text that wasn't read
	Warnings   []string          // problems, doubts, notes and offers, in the order met, each with its file and line
	Skipped    int               // blocks and rows that gave no combatant
	Refused    int               // files that gave no combatant

	kinds []kind // of each warning
}

// Reading is how a combatant was read.
type Reading struct {
	From   string         `json:"from" doc:"Its file and line."`
	Game   string         `json:"game" doc:"The name of the game that it was taken for."`
	Unsure []Doubt        `json:"unsure,omitempty" doc:"What may have been misread, and should be checked against its source."`
	Notes  []string       `json:"notes,omitempty" doc:"What was guessed, changed or not understood."`
	Offers []SpecialOffer `json:"offers,omitempty" doc:"Ready triggers that match its text abilities. None is on the sheet."`
}

// Doubt is a part of a sheet that may have been misread.
type Doubt struct {
	Of  Part   `json:"of" enum:"name,hp,armor,scores,attacks,block"`
	Why string `json:"why"`
}

// Part is what a doubt is about.
type Part string

// The parts of a sheet, and the block as a whole.
const (
	OfName    Part = "name"
	OfHP      Part = "hp"
	OfArmor   Part = "armor"
	OfScores  Part = "scores"
	OfAttacks Part = "attacks"
	OfBlock   Part = "block"
)

func (d Doubt) String() string { return fmt.Sprintf("unsure of its %s: %s", d.Of, d.Why) }

// Marked returns the combatants with their doubts in their notes, for a file that will outlast the warnings.
func (r Result) Marked() []sheet.Combatant {
	marked := slices.Clone(r.Combatants)
	for i, reading := range r.Readings {
		for _, doubt := range reading.Unsure {
			marked[i].Notes = strings.TrimSpace(marked[i].Notes + "\n" + sheet.Sentence(doubt.String()))
		}
	}
	return marked
}

// Summary gives the counts in a sentence.
func (r Result) Summary() string {
	text := "Imported " + counted(len(r.Combatants), "combatant")
	if unsure := len(slices.DeleteFunc(slices.Clone(r.Readings), func(each Reading) bool { return each.Unsure == nil })); unsure > 0 {
		text += "; unsure of " + strconv.Itoa(unsure)
	}
	if r.Skipped > 0 {
		text += "; skipped " + strconv.Itoa(r.Skipped)
	}
	if r.Refused > 0 {
		text += "; " + counted(r.Refused, "file") + " gave none"
	}
	return text + "; " + counted(len(r.Warnings), "warning") + "."
}

// ReadAs says which games the combatants were taken for, the commonest first.
func (r Result) ReadAs() string {
	count := map[string]int{}
	for _, reading := range r.Readings {
		count[reading.Game]++
	}
	found := slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return count[g.Name] == 0 })
	slices.SortStableFunc(found, func(a, b *Game) int { return count[b.Name] - count[a.Name] })
	titles := make([]string, len(found))
	for i, g := range found {
		if titles[i] = g.Title; len(found) > 1 {
			titles[i] += fmt.Sprintf(" (%d)", count[g.Name])
		}
	}
	if len(titles) == 0 {
		return ""
	}
	return "Read as: " + strings.Join(titles, ", ") + "."
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// kind is what warnings are grouped by.
type kind struct {
	weight weight
	form   string // the same for warnings that differ only in their details
}

type weight uint8

const (
	ofProblem weight = iota
	ofDoubt
	ofOffer
	ofNote
)

// Screenful is the most lines that Grouped gives, which leaves room for a summary on a small terminal.
const Screenful = 10

// Grouped returns the warnings if they are few, and otherwise the first of each kind with a count, the gravest first.
func (r Result) Grouped() (lines []string, whole bool) {
	if len(r.Warnings) <= Screenful {
		return r.Warnings, true
	}
	var firsts []int
	count := map[kind]int{}
	for i, k := range r.kinds {
		if count[k]++; count[k] == 1 {
			firsts = append(firsts, i)
		}
	}
	slices.SortStableFunc(firsts, func(a, b int) int { return cmp.Compare(r.kinds[a].weight, r.kinds[b].weight) })
	for _, i := range firsts[:min(len(firsts), Screenful)] {
		text := r.Warnings[i]
		if more := count[r.kinds[i]] - 1; more > 0 {
			text += fmt.Sprintf(" (and %d more like it)", more)
		}
		lines = append(lines, text)
	}
	return lines, false
}

// origin is where something was read.
type origin struct {
	file string
	line int
}

// String is in the form that editors follow.
func (o origin) String() string {
	switch {
	case o.file != "" && o.line > 0:
		return fmt.Sprintf("%s:%d", o.file, o.line)
	case o.line > 0:
		return fmt.Sprintf("line %d", o.line)
	}
	return o.file
}

func (r *reader) warn(at origin, k kind, message string) {
	message = strings.TrimPrefix(at.String()+": "+squeeze(printable(message)), ": ")
	r.Warnings, r.kinds = append(r.Warnings, message), append(r.kinds, k)
	if k.weight == ofProblem {
		r.Problems = append(r.Problems, message)
	}
}

func (r *reader) problem(at origin, format string, args ...any) {
	r.problemOf(at, format, fmt.Sprintf(format, args...))
}

func (r *reader) problemOf(at origin, form, message string) {
	if len(r.Problems) >= maxProblems {
		r.unlisted++
		return
	}
	r.warn(at, kind{ofProblem, form}, message)
}

func (r *reader) skip(at origin, name string, why error) {
	r.Skipped++
	reason := strings.TrimPrefix(why.Error(), name+": ")
	r.problemOf(at, formOf(reason), fmt.Sprintf("skipped %q: %s", excerpt(name), reason))
}

// formOf stands for the kind of an error, whose details come after its first words.
func formOf(message string) string {
	all := words(message)
	return strings.Join(all[:min(len(all), 3)], " ")
}
