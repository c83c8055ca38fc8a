package importer

import (
	"regexp"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/sheet"
)

// A party sheet gives a count as "3 torches", "3 x torch", "torch x3" or "torches (3)". A number before a unit, as in "10 foot poles", is no count.
var (
	timesFirst  = regexp.MustCompile(`^(?P<count>[1-9]\d{0,3}) ?[x×] (?P<name>\pL.*)$`)
	timesLast   = regexp.MustCompile(`^(?P<name>\pL.*?) \(?[x×] ?(?P<count>[1-9]\d{0,3})\)?$`)
	pluralFirst = regexp.MustCompile(`^(?P<count>[1-9]\d{0,3}) (?P<name>\pL.*)$`)
	pluralLast  = regexp.MustCompile(`^(?P<name>\pL.*) \((?P<count>[1-9]\d{0,3})\)$`)
	rations     = regexp.MustCompile(`(?i)^(?:(\d{1,4}) ?(?:[x×]|days?'?(?: of)?)? ?)?(?:(?:iron|trail|standard|dry|dried) )?rations?(?: ?[(:]? ?[x×]? ?(\d{1,4})(?: days?)?\)?)?$`)
	measure     = regexp.MustCompile(`(?i)^(?:f(?:oo|ee)?t|inch(?:es)?|y(?:ar)?ds?|m|met(?:re|er)s?|lbs?|pounds?|oz|kg|days?|weeks?|hours?|[gscep]p|gold|silver|copper)\b`)
)

// ItemIn reads an item, with its count if that is beyond doubt.
func ItemIn(text string) sheet.Item {
	for _, form := range []*regexp.Regexp{timesFirst, timesLast, pluralFirst, pluralLast} {
		m := form.FindStringSubmatch(text)
		if m == nil {
			continue
		}
		name, count := m[form.SubexpIndex("name")], number(m[form.SubexpIndex("count")])
		isPlural := encounter.Singular(name) != name
		if count > 1 && (form == timesFirst || form == timesLast || isPlural && (form == pluralLast || !measure.MatchString(name))) {
			return sheet.Item{Name: encounter.Singular(name), Count: count}
		}
	}
	return sheet.Item{Name: text}
}

// RationsIn counts the rations that an item such as "rations (7)" is. It is 0 for anything else.
func RationsIn(text string) int {
	if m := rations.FindStringSubmatch(text); m != nil {
		return max(1, number(m[1]+m[2]))
	}
	return 0
}

// readItems reads a list of items. Rations go to their own field, unless a column has filled it. One that has a count takes in any others of its name.
func (d *draft) readItems(list string) {
	var counted []string
	inColumn := d.Rations > 0
	entries := slices.DeleteFunc(split(list, commas), func(entry piece) bool {
		n := RationsIn(entry.text)
		if n > 0 && !inColumn {
			d.Rations += n
			d.note("took %q for its rations, which rests eat", excerpt(entry.text))
		}
		return n > 0 && !inColumn
	})
	for _, entry := range entries {
		if item := ItemIn(entry.text); item.Count > 0 {
			counted = append(counted, item.Name)
			d.note("took %q for %d × %s, a slot each", excerpt(entry.text), item.Count, excerpt(item.Name))
		}
	}
	for _, entry := range entries {
		item := ItemIn(entry.text)
		if i := slices.IndexFunc(d.Items, func(other sheet.Item) bool { return other.Name == item.Name }); i >= 0 && slices.Contains(counted, item.Name) {
			d.Items[i].Count = max(d.Items[i].Count, 1) + max(item.Count, 1)
		} else {
			d.Items = append(d.Items, item)
		}
	}
}

// readTriggers reads the names of ready triggers. Any other words are kept for the GM.
func (d *draft) readTriggers(list string, under sheet.Rules) {
	for _, entry := range split(list, commas) {
		t, err := encounter.ReadyTrigger(entry.text, under)
		if err != nil {
			d.note("%v", err)
			d.keepAsText(entry.text)
		} else if !slices.ContainsFunc(d.Triggers, func(other sheet.Trigger) bool { return other.Name == t.Name }) {
			d.Triggers = append(d.Triggers, t)
		}
	}
}

var hoard = regexp.MustCompile(`(?i)^(\d{1,3}(?:[, ]\d{3})+|\d+) ?(?:xp|gp|gold)?$`)

// withoutGrouping turns "1,250 gp" into 1250, and leaves other text alone.
func withoutGrouping(text string) string {
	if m := hoard.FindStringSubmatch(text); m != nil {
		return strings.NewReplacer(",", "", " ", "").Replace(m[1])
	}
	return text
}
