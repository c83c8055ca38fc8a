// Package handout writes out the rules in force, for a terminal or for paper: a rule set's page of the manual,
// then its options, triggers, conditions, stunts and wound tables. Rulings and house rules are marked.
package handout

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Handout is one set of rules in force.
type Handout struct{ markdown []byte }

// New writes the handout. A nil book is the built-in one. The triggers of any sheets are listed too.
func New(name sheet.Rules, options sheet.Settings, book *sheet.Book, sheets ...sheet.Combatant) Handout {
	w := &writer{mix: rules.MixOf(name, options)}
	if book == nil {
		book = encounter.BookOf(w.mix)
	}
	w.page()
	w.options(options)
	w.triggers(book)
	w.ownTriggers(sheets, book)
	w.conditions(book)
	w.stunts(book.Stunts)
	w.tables(book.Tables)
	return Handout{w.Bytes()}
}

// Markdown is the handout as GitHub-flavoured Markdown.
func (h Handout) Markdown() []byte { return h.markdown }

type writer struct {
	bytes.Buffer
	mix game.Mix
}

var (
	onlyInManual = regexp.MustCompile(`(?s)<!-- manual -->.*?<!-- /manual -->\n*`)
	manualLink   = regexp.MustCompile(`\[([^\]]*)\]\([^):]*\)`) // one with no scheme leads nowhere from a handout
)

// page writes the game's page. For a mix, the rules of the parts that are chosen take the place of those of its own.
func (w *writer) page() {
	page := w.mix.Game.Page
	if page == "" {
		page = "# " + literal(w.mix.Game.Title) + "\n"
	}
	if !w.mix.IsUsual() {
		page = mixedPage(page, w.mix)
	}
	page = manualLink.ReplaceAllString(inForce(onlyInManual.ReplaceAllString(page, ""), w.mix), "$1")
	fmt.Fprintf(w, "%s\n", strings.TrimSpace(page))
}

func (w *writer) table(heading string, columns ...string) {
	fmt.Fprintf(w, "\n%s\n\n", heading)
	w.row(columns...)
	w.row(slices.Repeat([]string{"---"}, len(columns))...)
}

func (w *writer) row(cells ...string) { fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | ")) }

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~#!]")

// literal keeps someone's text as text, on one line.
func literal(text string) string {
	return markup.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
}

const (
	oursMark  = "**Ours:** "
	houseMark = "**House rule:** "
)

// explain words an entry. A house rule's text is its author's to write, so what fray does with it is said too.
func explain(text, ours string, house bool, mechanics []string) string {
	var parts []string
	if text != "" {
		parts = append(parts, literal(text))
	}
	if ours != "" {
		parts = append(parts, oursMark+literal(ours))
	}
	if house && len(mechanics) > 0 {
		parts = append(parts, houseMark+literal(strings.Join(mechanics, "; "))+".")
	} else if house {
		parts = append(parts, houseMark+"for the GM to judge.")
	}
	return strings.Join(parts, " ")
}

func (w *writer) options(options sheet.Settings) {
	w.table("## Options in force\n\n"+oursMark+"Each picks one reading of a rule.", "Option", "Value", "Meaning")
	for _, o := range encounter.Options(options, w.mix.Game.Name) {
		value, meaning := "`"+o.Value+"`", literal(o.Doc)
		if o.Value != o.Default {
			value = fmt.Sprintf("**%s** (usually `%s`)", value, o.Default)
		} else if o.Ours {
			continue // it is no part of the game until it is turned on
		}
		if o.Ours {
			meaning = oursMark + meaning
		}
		w.row("`"+o.Key+"`", value, meaning)
	}
}

func (w *writer) conditions(book *sheet.Book) {
	if len(book.Conditions) == 0 {
		return
	}
	w.table("## Conditions in force", "Condition", "Effect")
	for _, c := range book.Conditions {
		parts := []string{explain(c.Text, c.Ours, c.House, conditionWords(&c, w.mix))}
		for i := range c.Triggers {
			parts = append(parts, "*"+literal(c.Triggers[i].Name)+":*", w.trigger(&c.Triggers[i], book))
		}
		w.row(literal(c.Key), strings.Join(parts, " "))
	}
}

func (w *writer) triggers(book *sheet.Book) {
	if len(book.Triggers) == 0 {
		return
	}
	w.table("## Triggers in force\n\nEach fires by itself, for everyone unless it says otherwise. The other is your opposite in the attack or blow at hand.", "Trigger", "Effect")
	for i := range book.Triggers {
		t := &book.Triggers[i]
		w.row(literal(t.Name), voice.When(t.House, houseMark)+w.trigger(t, book))
	}
}

func (w *writer) ownTriggers(sheets []sheet.Combatant, book *sheet.Book) {
	listed := map[[3]string]bool{} // several may share a sheet
	list := func(whose string, triggers []sheet.Trigger) {
		for i := range triggers {
			if len(listed) == 0 {
				w.table("## Triggers on sheets", "Whose", "Trigger", "Effect")
			}
			if row := [3]string{literal(whose), literal(triggers[i].Name), w.trigger(&triggers[i], book)}; !listed[row] {
				listed[row] = true
				w.row(row[:]...)
			}
		}
	}
	for i := range sheets {
		for _, s := range append([]*sheet.Combatant{&sheets[i]}, sheets[i].Summons()...) {
			list(s.Name, s.Triggers)
			for _, weapon := range s.Weapons {
				list(s.Name+"'s "+weapon.Name, weapon.Triggers)
			}
			for _, item := range s.Items {
				list(s.Name+"'s "+item.Name, item.Triggers)
			}
		}
	}
}

func (w *writer) trigger(t *sheet.Trigger, book *sheet.Book) string {
	return literal(voice.Joined(" ", t.Sentence(book), t.Text, voice.When(!w.mix.CanFire(t), "It never fires under these rules.")))
}

func (w *writer) stunts(stunts []sheet.Stunt) {
	if len(stunts) == 0 {
		return
	}
	w.table("## Stunts in force", "Stunt", "Effect")
	for _, s := range stunts {
		text, ours := s.Text, ""
		if !s.House { // M18: the author names stunts, and leaves their effects open
			text, ours = "", s.Text
		}
		w.row(literal(s.Key), explain(text, ours, s.House, sheet.Phrases(s.Effects)))
	}
}

func (w *writer) tables(tables []sheet.WoundTable) {
	if len(tables) > 0 {
		fmt.Fprint(w, "\n## Wound tables in force\n")
	}
	for _, t := range tables {
		heading := "### " + literal(voice.Capital(t.Type))
		if t.House {
			heading += " (house rules)"
		}
		w.table(heading, "Roll", "Wound", "Effect on the victim")
		w.wounds(&t, "Minor", t.Minor)
		w.wounds(&t, "Major", t.Major)
		if t.OnDeath != nil {
			w.wound(&t, "On death", t.OnDeath)
		}
	}
}

func (w *writer) wounds(t *sheet.WoundTable, severity string, wounds []sheet.Wound) {
	sides, face := 0, 1
	for _, wound := range wounds {
		sides += wound.Weight
	}
	for _, wound := range wounds {
		roll := severity
		if len(wounds) > 1 {
			roll = fmt.Sprintf("%s d%d: %d", severity, sides, face)
			if wound.Weight > 1 {
				roll += "–" + strconv.Itoa(face+wound.Weight-1)
			}
		}
		face += wound.Weight
		w.wound(t, roll, &wound)
	}
}

func (w *writer) wound(t *sheet.WoundTable, roll string, wound *sheet.Wound) {
	w.row(roll, literal(wound.Name), explain(wound.Text, wound.Ours, t.House && !w.isBuiltIn(wound), woundWords(wound)))
}

// isBuiltIn reports whether a wound of a house table is one of the game's own, as its text describes it.
func (w *writer) isBuiltIn(wound *sheet.Wound) bool {
	return slices.ContainsFunc(encounter.BookOf(w.mix).Tables, func(t sheet.WoundTable) bool {
		return slices.ContainsFunc(slices.Concat(t.Minor, t.Major), func(old sheet.Wound) bool {
			return old.Text == wound.Text && slices.Equal(woundWords(&old), woundWords(wound))
		})
	})
}
