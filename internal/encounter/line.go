package encounter

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fray/dice"
	"fray/internal/sheet"
	"fray/internal/spelling"
)

// ParseLine reads a combatant typed on one line: a count, a name, then fields and weapons in any order.
//
//	6 goblins
//	ogre hp 20 armor 2 str 16 club d10 bludgeoning
//	three cave rats hp d4 bite d4 morale 5 hidden
//	"Salt and Pepper" x2 hp 5
//
// A name in known, or else in the starter bestiary, brings its sheet, unless the line gives both HP and a weapon.
// What a weapon leaves out of its type and range is guessed from its name.
func ParseLine(words []string, rules sheet.Rules, book *sheet.Book, known []sheet.Combatant) (sheet.Combatant, error) {
	r := newReader(rules, book)
	r.known = known
	c := r.line(words, &node{})
	return c, r.err()
}

const maxLineWords = 200

// line turns the words into the fields that they stand for, in n, and reads those.
func (r *reader) line(words []string, n *node) sheet.Combatant {
	return r.checked(r.uncheckedLine(words, n), n)
}

func (r *reader) uncheckedLine(words []string, n *node) sheet.Combatant {
	n.kind = mapping
	if len(words) > maxLineWords {
		r.refuse(n, "the line is too long: the limit is %d words", maxLineWords)
		return NewCombatant(r.game.Name)
	}
	l := lineReader{r, n, lineWords(strings.Join(words, " "))}
	count := l.count()
	if len(l.words) > 1 && l.words[0] == "hidden" && l.keyAt(1) == nil && l.knownName() == 0 {
		l.field()
	}
	name, asWritten := l.name()
	weapons := n.beside(list, "")
	for len(l.words) > 0 && !n.unread {
		if times := l.times(); times > 0 {
			count = times
		} else if len(l.words) > 0 && !l.field() {
			weapons.items = append(weapons.items, l.weapon())
		}
	}

	c, found := NewCombatant(r.game.Name), false
	if n.get("hp") == nil || len(weapons.items) == 0 {
		c, found = r.lookUp(name)
		r.countSummons(len(c.Summons()), n)
	}
	switch {
	case name == "":
		r.refuse(n, "give a name, as in `6 goblins` or `ogre hp 20 club d10`")
	case !found && !asWritten && r.typed && r.secondCreature(name) != "":
		r.refuse(n, "%s looks like two creatures; put a comma before %s, or the name in quotes if it is one", quote(name), quote(r.secondCreature(name)))
	case !found && n.get("hp") == nil:
		hint := ""
		if near := spelling.Suggest(Singular(name), r.creatureNames()); near != "" {
			hint = "did you mean " + quote(near) + "? If not, "
		}
		r.refuse(n, "no creature is called %s; %sgive its HP, as in %s. A count goes first, as in `6 goblins`", quote(name), hint, quote(name+" hp 8"))
	case !found && count > 1 && !asWritten:
		c.Name = capital(Singular(name))
	case !found:
		c.Name = capital(name)
	}
	if n.get("count") != nil && !r.countDice.IsZero() && !n.unread {
		r.refuse(n, "`count` is given twice")
	}
	if n.unread {
		return c
	}
	c.Count, c.Hidden = sheet.Number{}, false
	own := c.Weapons
	c.Weapons = nil
	n.put("weapons", weapons)
	read(r, n, &c, "combatant")
	typed := names(c.Weapons, weaponName)
	if slices.ContainsFunc(typed, func(name string) bool { return indexFold(names(own, weaponName), name) < 0 }) {
		c.Routine = nil // or the new weapon would never be used
	}
	c.Weapons = append(c.Weapons, slices.DeleteFunc(own, func(w sheet.Weapon) bool { return indexFold(typed, w.Name) >= 0 })...)
	return c
}

func capital(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// A lineReader takes words off the front of a line, and puts fields in its node.
type lineReader struct {
	*reader
	node  *node
	words []string
}

func (l *lineReader) next(n int) string {
	text := strings.Join(l.words[:n], " ")
	l.words = l.words[n:]
	return text
}

func (l *lineReader) give(to *node, key, value string) {
	if to.get(key) != nil {
		l.refuse(l.node, "`%s` is given twice", key)
	}
	to.put(key, to.beside(scalar, value))
}

var lineWord = regexp.MustCompile(`"[^"]*"|“[^”]*”|(?:\{[^{}]*\}|\[[^\[\]]*\]|\S)+`)

// lineWords splits a line at its spaces. What is in quotes is one word, and keeps them.
// Braces and brackets join words too, for dice such as {d6, d8}kh.
func lineWords(line string) []string {
	return names(lineWord.FindAllString(line, -1), func(w string) string { return strings.TrimRight(w, ",;:") })
}

func unquoted(word string) (text string, quoted bool) {
	text = strings.Trim(word, `"“”`)
	return text, text != "" && !strings.HasPrefix(word, text) && !strings.HasSuffix(word, text)
}

// knownName counts the next words that are the longest name of a known creature.
func (l *lineReader) knownName() int {
	const mostWords = 8
	for n := min(len(l.words), mostWords); n > 0; n-- {
		if _, found := l.lookUp(strings.Join(l.words[:n], " ")); found {
			return n
		}
	}
	return 0
}

// name takes the words before the first field, weapon or count. That weapon's name is one word, unless the creature is known.
// It reports whether the name is to stand as it is written, plural or not.
func (l *lineReader) name() (name string, asWritten bool) {
	if len(l.words) == 0 {
		return "", false
	}
	if text, quoted := unquoted(l.words[0]); quoted && l.endsName(1) || quoted && len(l.words) > 2 && isAmount(l.words[2]) {
		l.next(1)
		return text, true
	}
	end := 1
	if known := l.knownName(); known > 0 && l.endsName(known) {
		end = known
	}
	for !l.endsName(end) && (!isAmount(l.words[end]) || l.isNumbering(end)) {
		end++
	}
	if l.endsName(end) || end == 1 {
		return l.next(end), false
	}
	for n := end - 1; n > 0; n-- {
		if _, found := l.lookUp(strings.Join(l.words[:n], " ")); found && !slices.ContainsFunc(l.words, func(w string) bool { return fieldName(w) == "hp" }) {
			return l.next(n), false
		}
	}
	return l.next(end - 1), false
}

// endsName reports whether a name can't go on at a word: the line ends there, or has a field or a count.
func (l *lineReader) endsName(i int) bool {
	_, words := timesIn(l.words[i:])
	return i == len(l.words) || l.keyAt(i) != nil || words > 0
}

// isNumbering reports whether a word is the number in a name such as Unit 7, rather than a weapon's damage or a field's value.
func (l *lineReader) isNumbering(i int) bool {
	if _, err := strconv.ParseUint(l.words[i], 10, 0); err != nil {
		return false
	}
	before := l.words[i-1]
	_, isWeapon := GuessWeapon(before)
	return i == 1 || before == capital(before) && before != strings.ToUpper(before) && !isWeapon && synonyms[fieldName(before)] == ""
}

func isAmount(word string) bool {
	_, err := dice.Parse(word)
	// What only starts like dice counts too, so that its mistake is reported as one in dice.
	if strings.Contains(word, "[sum]") || strings.Contains(word, "[dice]") {
		return true
	}
	word = strings.TrimLeft(word, "{[")
	rest := strings.TrimLeft(strings.ToLower(word), "d+-")
	return err == nil || rest != "" && len(word)-len(rest) <= 1 && rest[0] >= '0' && rest[0] <= '9'
}

// keyAt returns the field that a word names, if what follows could be its value.
func (l *lineReader) keyAt(i int) *field {
	key := fieldName(l.words[i])
	if key == "armour" {
		key = "armor"
	}
	f := l.fieldNamed(combatantType, key)
	if f == nil {
		return nil
	}
	value := ""
	if i+1 < len(l.words) {
		value = l.words[i+1]
	}
	switch t := pointee(f.typ); {
	case isFlag(f), key == "hp",
		isAmount(value) && (t.Kind() == reflect.Int || t == diceType || t == numberType || key == "regenerate"),
		value != "" && f.words(t) != nil,
		value != "" && f.isKey() && l.isType(strings.Split(value, ",")[0]):
		return f
	}
	return nil
}

func isFlag(f *field) bool { return f.typ.Kind() == reflect.Bool || pointee(f.typ) == shieldType }

func (l *lineReader) isType(word string) bool {
	return slices.Contains(l.damageTypes(), strings.ToLower(word))
}

// field takes a field and its value, if one comes next.
func (l *lineReader) field() bool {
	f := l.keyAt(0)
	if f == nil {
		return false
	}
	l.next(1)
	switch {
	case f.name == "shield" && len(l.words) > 0 && isAmount(l.words[0]):
		shield := l.node.beside(scalar, l.next(1))
		shield.nest("die")
		l.node.put(f.name, shield)
	case isFlag(f):
		value := "true"
		if len(l.words) > 0 {
			if _, ok := booleans[strings.ToLower(l.words[0])]; ok {
				value = l.next(1)
			}
		}
		l.give(l.node, f.name, value)
	case len(l.words) == 0:
		l.refuse(l.node, "`%s` needs a value after it, as in `%[1]s 8`", f.name)
	default:
		l.give(l.node, f.name, l.next(1))
	}
	return true
}

// weapon takes a name, its damage and the words that describe it.
func (l *lineReader) weapon() *node {
	w := l.node.beside(mapping, "")
	end := 0
	for end < len(l.words) && !isAmount(l.words[end]) && l.keyAt(end) == nil {
		end++
	}
	if end == 0 || end == len(l.words) || !isAmount(l.words[end]) {
		l.stray(l.words[0])
		return w
	}
	for ; l.typed && end > 1 && slices.Contains([]string{"with", "a", "an"}, l.words[0]); end-- {
		l.next(1)
	}
	name, damage := l.next(end), l.next(1)
	if text, quoted := unquoted(name); quoted {
		name = text
	}
	l.give(w, "name", name)
	l.give(w, "damage", damage)
	for len(l.words) > 0 && l.describe(w) {
	}
	if expr, err := dice.Parse(damage); err == nil && w.get("type") == nil {
		if i := slices.IndexFunc(expr.Labels(), l.isType); i >= 0 {
			l.give(w, "type", expr.Labels()[i])
		}
	}
	guess, sure := GuessWeapon(name)
	if _, err := strconv.Atoi(damage); err == nil && !sure && w.get("type") == nil {
		l.stray(name) // more likely a misspelt field than a weapon that does flat damage
	}
	if w.get("type") == nil && (sure || l.game.NeedsDamageType) {
		l.give(w, "type", guess.Type)
	}
	if w.get("range") == nil && w.get("kind") == nil {
		l.give(w, "range", guess.Range.String())
	}
	if w.get("natural") == nil && guess.Natural {
		l.give(w, "natural", "true")
	}
	return w
}

// describe takes the next word if it says something about a weapon.
func (l *lineReader) describe(w *node) bool {
	word := fieldName(l.words[0])
	switch {
	case w.get("type") == nil && l.isType(l.words[0]):
		l.give(w, "type", l.next(1))
	case slices.Contains(sheet.Far.Words(), word):
		l.give(w, "range", l.next(1))
	case word == "spell" || word == "miracle":
		l.give(w, "kind", l.next(1))
	case word == "natural" || word == "parry" || word == "two_handed":
		l.next(1)
		l.give(w, word, "true")
	case len(l.words) > 1 && slices.Contains([]string{"ammo", "ability", "type", "range"}, word):
		l.next(1)
		l.give(w, word, l.next(1))
	default:
		return false
	}
	return true
}

func (l *lineReader) stray(word string) {
	known := slices.Concat(l.damageTypes(), sheet.Far.Words())
	for _, f := range fieldsUnder(combatantType, l.game) {
		known = append(known, f.name)
	}
	hint := "write a field and then its value (`armor 2`), or a weapon and then its dice (`club d6`)"
	if near := synonyms[fieldName(word)]; slices.Contains(known, near) {
		hint = "did you mean " + quote(near) + "?"
	} else if near := spelling.Suggest(word, known); near != "" && near != fieldName(word) {
		hint = "did you mean " + quote(near) + "?"
	}
	l.refuse(l.node, "%s is not understood here; %s", quote(word), hint)
}
